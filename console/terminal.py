"""Joining this process's terminal to a shell in a node.

Bytes are relayed, so the node never holds the real terminal.
"""

import asyncio
import contextlib
import fcntl
import os
import signal
import termios
import tty
from collections.abc import Iterator

from netdrill.core.background import first_of
from netdrill.core.files import readable
from netdrill.core.session import Session

_END_OF_INPUT = b"\x04"


async def run_shell(session: Session, node: str) -> int:
    async with session.shell(node) as shell:
        os.set_blocking(shell.fd, False)
        with _raw(shell.fd):
            try:
                return await first_of(shell.wait(), _type(shell.fd), _show(shell.fd))
            finally:
                while _show_some(shell.fd):
                    pass


@contextlib.contextmanager
def _raw(master: int) -> Iterator[None]:
    if not os.isatty(0):
        yield
        return

    def resize(*_: object) -> None:
        fcntl.ioctl(master, termios.TIOCSWINSZ, fcntl.ioctl(0, termios.TIOCGWINSZ, bytes(8)))

    saved, handler = termios.tcgetattr(0), signal.signal(signal.SIGWINCH, resize)
    try:
        resize()
        tty.setraw(0)
        yield
    finally:
        termios.tcsetattr(0, termios.TCSADRAIN, saved)
        signal.signal(signal.SIGWINCH, handler)


async def _type(master: int) -> int:
    while True:
        with contextlib.suppress(PermissionError):  # a plain file, which is always ready
            await readable(0)
        typed = os.read(0, 1024)
        if not typed:  # a script has ended: go on saying so, to whatever reads next
            await asyncio.sleep(0.2)
        pending = typed or _END_OF_INPUT
        while pending:
            try:
                pending = pending[os.write(master, pending) :]
            except OSError:  # full, or the shell has just ended
                await asyncio.sleep(0.01)


async def _show(master: int) -> int:
    while True:
        await readable(master)
        if not _show_some(master):
            await asyncio.sleep(0.01)


def _show_some(master: int) -> bool:
    try:
        output = os.read(master, 65536)
    except OSError:
        return False
    with open(1, "wb", closefd=False) as screen:
        screen.write(output)
    return bool(output)
