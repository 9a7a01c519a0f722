"""The `netdrill exec` and `netdrill shell` commands, which run programs inside a node."""

import shlex
import sys
from typing import Annotated

import typer

from netdrill.console.cli import options
from netdrill.console.cli.output import note, say_json
from netdrill.console.cli.running import command
from netdrill.core.system.text import printable

_TIMED_OUT = 124  # the exit code that timeout(1) uses


@command
async def exec_(
    node: str,
    words: Annotated[list[str], typer.Argument(metavar="COMMAND...")],
    timeout: options.Timeout = 10,
    session_id: options.SessionId = None,
    as_json: options.Json = False,
) -> int:
    """Run a shell command in a node, and pass on its output and exit code.

    Put -- before a command that has a --, --timeout, --json or --help of its own.
    """
    from netdrill.core.lab import OUTPUT_LIMIT
    from netdrill.core.sessions.session import find_session

    output = await (await find_session(session_id)).exec(node, _line(words), timeout)
    code = _TIMED_OUT if output.timed_out else output.code
    if as_json:
        stdout, stderr = (data.decode(errors="replace") for data in (output.stdout, output.stderr))
        ending = {"timed_out": output.timed_out, "truncated": output.overflowed}
        say_json({"exit_code": code, "stdout": stdout, "stderr": stderr, **ending})
        return code
    for data, stream in ((output.stdout, sys.stdout), (output.stderr, sys.stderr)):
        stream.buffer.write(printable(data.decode(errors="replace")).encode() if stream.isatty() else data)
        stream.flush()
    if output.timed_out:
        note(f"netdrill: the command was stopped after {timeout:g} s; --timeout allows more")
    if output.overflowed:
        note(f"netdrill: the command was stopped for printing over {OUTPUT_LIMIT >> 20} MiB")
    return code


@command
async def shell(node: str, session_id: options.SessionId = None) -> int:
    """Open an interactive shell in a node."""
    from netdrill.console.terminal import run_shell
    from netdrill.core.sessions.session import find_session

    return await run_shell(await find_session(session_id), node)


def _line(words: list[str]) -> str:
    """Join arguments into a shell command line, as NIKA does. If there are several, those with spaces are quoted."""
    if len(words) == 1:
        return words[0]
    return " ".join(word if word.split() == [word] else shlex.quote(word) for word in words)
