"""Making the user's terminal the screen of a console."""

import asyncio
import contextlib
import os
import shutil
import signal
import termios
import tty
from collections.abc import Iterator

from netdrill.console.hosting import consoles
from netdrill.console.hosting.consoles import Connection
from netdrill.console.hosting.protocol import ENTER, LEAVE, Farewell
from netdrill.core.system.concurrency import first_of
from netdrill.core.system.files import readable

_LEAVING_TIME = 5  # seconds to wait, after a signal, for a console that has no work to close its labs


async def show(name: str) -> Farewell:
    """Show a console until the user leaves it. If this is cancelled, the console is told that its screen has gone."""
    async with consoles.connected(name) as connection:
        try:
            with _full_screen(connection):
                await first_of(connection.relay(_draw), _pass_keys(connection))
        except asyncio.CancelledError:
            connection.leave()
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(connection.farewell(), _LEAVING_TIME)
            raise
        connection.leave()
        return await connection.farewell()


@contextlib.contextmanager
def _full_screen(connection: Connection) -> Iterator[None]:
    def resize() -> None:
        connection.resize(*shutil.get_terminal_size())

    loop, saved = asyncio.get_running_loop(), termios.tcgetattr(0)
    loop.add_signal_handler(signal.SIGWINCH, resize)
    try:
        tty.setraw(0, termios.TCSANOW)  # keys that were typed ahead are kept
        _write(ENTER)
        resize()
        yield
    finally:
        loop.remove_signal_handler(signal.SIGWINCH)
        _write(LEAVE)
        with contextlib.suppress(termios.error):
            termios.tcsetattr(0, termios.TCSAFLUSH, saved)


async def _pass_keys(connection: Connection) -> None:
    """Send the console what is typed, until the terminal is closed."""
    with contextlib.suppress(OSError):
        while True:
            await readable(0)
            if not (keys := os.read(0, 4096)):
                return
            connection.type(keys)


async def _draw(data: bytes) -> None:
    _write(data)


def _write(data: bytes) -> None:
    with contextlib.suppress(OSError), open(1, "wb", closefd=False) as screen:  # the terminal may have gone
        screen.write(data)
