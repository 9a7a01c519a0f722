"""Running an async command: signals, errors and exit codes."""

import contextlib
import functools
import os
import signal
import sys
from collections.abc import Callable, Coroutine
from typing import Any, ParamSpec

import typer

from netdrill.console.cli.output import note
from netdrill.core.errors import BadInput, NetdrillError

P = ParamSpec("P")

_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def group(summary: str) -> typer.Typer:
    """Create a group of subcommands, with `summary` as its help."""
    return typer.Typer(help=summary, no_args_is_help=True, rich_markup_mode=None)


def command(function: Callable[P, Coroutine[Any, Any, int | None]]) -> Callable[P, None]:
    """Turn a coroutine that returns an exit code into a Typer command, with signals and errors handled."""

    @functools.wraps(function)
    def run(*args: P.args, **kwargs: P.kwargs) -> None:
        import asyncio

        try:
            code = asyncio.run(_interruptible(function(*args, **kwargs)))
        except BrokenPipeError:
            raise  # Typer exits quietly on a broken pipe
        except (NetdrillError, OSError) as error:
            note(f"netdrill: {error}")
            code = 2 if isinstance(error, BadInput) else 1
        sys.exit(code or 0)

    return run


def on_signal(shut_down: Callable[[int], object]) -> None:
    """Call `shut_down` on the first SIGINT, SIGTERM or SIGHUP, and exit at once on a second signal.

    Labs that this process owns end with it. SIGHUP never counts as the second signal, because a closing window sends it
    twice: once from the shell and once from the kernel.
    """
    import asyncio

    def first(number: int) -> None:
        for other in _SIGNALS:
            signal.signal(other, lambda again, _: again == signal.SIGHUP or os._exit(128 + again))
        loop.call_soon_threadsafe(shut_down, number)

    loop = asyncio.get_running_loop()
    for number in _SIGNALS:
        # Under nohup, SIGHUP is ignored, and must stay so.
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda received, _: first(received))


async def confirm(question: str, yes: bool) -> None:
    """Ask the user a yes-or-no question, unless `yes` is set. Raises an error on any answer but yes."""
    from netdrill.core.system.concurrency import off_loop

    if yes:
        return
    note(f"{question} [y/N] ", end="")
    answer = await off_loop(lambda: os.read(0, 256))
    if not answer:
        note("")
        raise BadInput("there is nobody to confirm this; add -y")
    if answer.strip().lower() not in (b"y", b"yes"):
        raise NetdrillError("nothing was done")


async def _interruptible(work: Coroutine[Any, Any, int | None]) -> int | None:
    import asyncio

    task, received = asyncio.ensure_future(work), 0

    def cancel(number: int) -> None:
        nonlocal received
        received = number
        task.cancel()

    on_signal(cancel)
    with contextlib.suppress(asyncio.CancelledError):
        code = await task
        if not received:  # Textual sometimes absorbs the cancellation, and then ends as if the user had quit
            return code
    note("netdrill: interrupted")
    return 128 + (received or signal.SIGINT)
