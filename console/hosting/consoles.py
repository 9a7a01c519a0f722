"""Starting consoles' processes, finding those that are running, and connecting a screen to one."""

import asyncio
import contextlib
import json
import os
import pickle
import secrets
import socket
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, replace
from pathlib import Path

from netdrill.console.hosting.protocol import END_OF_SCREEN, Farewell, Launch, Status, kept_seconds, size_report
from netdrill.core import settings
from netdrill.core.errors import NetdrillError
from netdrill.core.system.files import is_locked, locked

_ANSWER_TIME = 3  # seconds after which a console that doesn't give its status is left out of a listing


class ConsoleEnded(NetdrillError):
    """The console that was asked for is no longer running."""


@dataclass
class Connection:
    """A connection to a running console."""

    status: Status
    _reader: asyncio.StreamReader
    _writer: asyncio.StreamWriter
    _after_screen: bytes = b""

    def resize(self, columns: int, rows: int) -> None:
        """Report the screen's size. The first report makes this connection the console's screen."""
        self.type(size_report(columns, rows))

    def type(self, keys: bytes) -> None:
        self._writer.write(keys)

    def leave(self) -> None:
        """Tell the console that its screen has gone. It still sends its farewell."""
        with contextlib.suppress(OSError):
            self._writer.write_eof()

    async def relay(self, show: Callable[[bytes], Awaitable[None]]) -> None:
        """Pass on what the console draws, until it has finished with this screen."""
        with contextlib.suppress(ConnectionError):
            while not self._after_screen and (data := await self._reader.read(1 << 16)):
                drawn, end, rest = data.partition(END_OF_SCREEN)
                self._after_screen = end + rest
                await show(drawn)

    async def farewell(self) -> Farewell:
        """Wait for the console's last message to this screen."""
        with contextlib.suppress(ConnectionError, ValueError):
            said = self._after_screen + await self._reader.read()
            return Farewell(**json.loads(said.partition(END_OF_SCREEN)[2]))
        return Farewell(1, _last_words(self.status.id))


def _start(launch: Launch) -> str:
    """Start a console in a process that no terminal owns, and return its id. It can be connected to at once."""
    kept_seconds()  # a bad setting is reported here, where the user can see it
    _folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    name = secrets.token_hex(3)
    with socket.socket(socket.AF_UNIX) as listener, tempfile.TemporaryFile() as request, log_of(name).open("wb") as log:
        with _short_path(f"{name}.new") as path:
            listener.bind(path)
        listener.listen()
        (_folder() / f"{name}.new").rename(socket_of(name))  # until it listens, it would be cleared away as dead
        pickle.dump(launch, request)
        request.seek(0)
        # setsid forks, so that the console is no child of this process, which would have to wait for it.
        command = ["setsid", "--fork", sys.executable, "-P", "-m", "netdrill.console.tui", name, str(listener.fileno())]
        subprocess.run(command, stdin=request, stdout=log, stderr=log, pass_fds=[listener.fileno()], check=True)
    return name


@contextlib.asynccontextmanager
async def connected(name: str) -> AsyncIterator[Connection]:
    """Connect to a console. Raises ConsoleEnded if it isn't running."""
    try:
        with _short_path(socket_of(name).name) as path:
            reader, writer = await asyncio.open_unix_connection(path)
    except (FileNotFoundError, ConnectionError):
        raise ConsoleEnded(_last_words(name)) from None
    with contextlib.closing(writer):
        try:
            status = Status(**json.loads(await reader.readline()))
        except (ConnectionError, ValueError):
            raise ConsoleEnded(_last_words(name)) from None
        yield Connection(status, reader, writer)


async def status_of(name: str) -> Status | None:
    with contextlib.suppress(ConsoleEnded, TimeoutError):
        async with asyncio.timeout(_ANSWER_TIME), connected(name) as connection:
            return connection.status
    return None


async def with_work() -> list[Status]:
    """The consoles that have work to go on with, those that lost their screens most recently first."""
    found = await asyncio.gather(*(status_of(path.stem) for path in _folder().glob("*.sock")))
    return sorted((each for each in found if each and each.work), key=lambda each: -(each.detached_at or 0))


async def resume_or_start(launch: Launch, on_resume: Callable[[Status], None]) -> str:
    """Return the id of a console that is waiting for this launch, or else start one.

    A console without a screen waits for the command that started it, or for its person to open a plain console.
    """
    found = (each for each in await with_work() if each.detached_at and each.role == launch.role)
    detached = [each for each in found if not await is_locked(log_of(each.id))]
    for each in detached:
        is_plain = not (launch.opening or launch.session_id)
        if each.person == launch.person and (is_plain or each.command == launch.command):
            on_resume(each)
            return each.id
    notice = f"`netdrill resume {detached[0].id}` goes back to {detached[0].work}." if detached else ""
    return _start(replace(launch, notice=notice * (launch.role != "trainee")))


def reserved(name: str) -> AbstractAsyncContextManager[None]:
    """While this is held, no other command takes the console for one that is waiting, although it has no screen."""
    return locked(log_of(name))


def socket_of(name: str) -> Path:
    return _folder() / f"{name}.sock"


def log_of(name: str) -> Path:
    """The file that has whatever a console's process printed, which is nothing unless it has crashed."""
    return _folder() / f"{name}.log"


def _last_words(name: str) -> str:
    """Clear away the files of a console that has ended without a farewell, and return what is known of why."""
    printed = ""
    with contextlib.suppress(OSError):
        socket_of(name).unlink(missing_ok=True)
        printed = log_of(name).read_text(errors="replace")
        log_of(name).unlink()
    return f"{printed}the console's process has ended unexpectedly"


def _folder() -> Path:
    return settings.state_dir() / "consoles"


@contextlib.contextmanager
def _short_path(file: str) -> Iterator[str]:
    """A path to one of the consoles' files that fits a socket's address, which has only 108 bytes."""
    folder = os.open(_folder(), os.O_PATH)
    try:
        yield f"/proc/self/fd/{folder}/{file}"
    finally:
        os.close(folder)
