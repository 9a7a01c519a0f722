"""Connecting the user's terminal to a shell in a node.

Bytes are relayed in both directions, so that the node never has access to the real terminal.
"""

import asyncio
import contextlib
import os
import signal
import termios
import tty
from collections.abc import Iterator

from netdrill.core.backends.shell import Shell
from netdrill.core.sessions.session import Session
from netdrill.core.system.files import readable

_END_OF_INPUT = b"\x04"


async def run_shell(session: Session, node: str) -> int:
    """Run an interactive shell in a node, and return its exit code."""
    async with session.shell(node) as shell:
        with _raw(shell):
            return await shell.relay(_typed, _show)


@contextlib.contextmanager
def _raw(shell: Shell) -> Iterator[None]:
    if not os.isatty(0):
        yield
        return

    def resize(*_: object) -> None:
        shell.resize(*os.get_terminal_size(0))

    saved, handler = termios.tcgetattr(0), signal.signal(signal.SIGWINCH, resize)
    try:
        resize()
        tty.setraw(0)
        yield
    finally:
        termios.tcsetattr(0, termios.TCSADRAIN, saved)
        signal.signal(signal.SIGWINCH, handler)


async def _typed() -> bytes:
    with contextlib.suppress(PermissionError):  # A regular file can't be polled, but is always ready to read.
        await readable(0)
    # Piped input has ended. Keep sending Ctrl-D, so that each program that reads it sees the end.
    if not (typed := os.read(0, 1024)):
        await asyncio.sleep(0.2)
    return typed or _END_OF_INPUT


def _show(output: bytes) -> None:
    with open(1, "wb", closefd=False) as screen:
        screen.write(output)
