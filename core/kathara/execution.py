"""One `docker exec`, on the event loop."""

import asyncio
import contextlib
import socket
import struct
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass

from netdrill.core.errors import LabError
from netdrill.core.kathara import engine
from netdrill.core.lab import ENVIRONMENT

_ANNOUNCE = ("sh", "-c", 'echo $$; exec "$@"', "sh")  # Docker can't signal an exec, so we learn its pid
STDOUT = 1


@dataclass
class Execution:
    container: str
    id: str
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter
    pid: int = 0  # in the container; it leads a session

    async def frame(self) -> tuple[int, bytes] | None:
        """The next piece of output and the stream that it is from, or None at the end. Not for a terminal."""
        try:
            stream, size = struct.unpack(">BxxxI", await self.reader.readexactly(8))
            return stream, await self.reader.readexactly(size)
        except (asyncio.IncompleteReadError, ConnectionError):
            return None

    async def exit_code(self) -> int:
        def inspect() -> int | None:
            with engine.api() as client:
                code: int | None = client.exec_inspect(self.id)["ExitCode"]
                return code

        while (code := await asyncio.to_thread(inspect)) is None:  # noqa: ASYNC110 - it has closed its output early
            await asyncio.sleep(0.02)
        return code

    async def signal(self, name: str) -> None:
        """Signal the command and what it started."""
        if self.pid:
            with contextlib.suppress(LabError):
                async with execute(self.container, ["pkill", f"-{name}", "--session", str(self.pid)]) as pkill:
                    await pkill.reader.read()

    async def kill(self) -> None:
        self.writer.transport.abort()  # first: while output waits to be read, Docker serves the container no further
        await self.signal("KILL")

    async def resize(self, rows: int, columns: int) -> None:
        def resize() -> None:
            with contextlib.suppress(LabError), engine.api() as client:
                client.exec_resize(self.id, rows, columns)

        await asyncio.to_thread(resize)


def announced(argv: Sequence[str]) -> list[str]:
    """`argv`, made to print its pid on a line first."""
    return [*_ANNOUNCE, *argv]


@contextlib.asynccontextmanager
async def execute(container: str, argv: Sequence[str], *, terminal: bool = False) -> AsyncIterator[Execution]:
    environment = ENVIRONMENT | ({"TERM": "xterm-256color"} if terminal else {})

    def start() -> tuple[str, socket.socket]:
        with engine.api() as client:
            made = client.exec_create(container, list(argv), stdin=True, tty=terminal, environment=environment)
            # The client reads its reply through a buffer, which can swallow the first output. So ask by hand.
            channel = _connect(client)
            body = b'{"Tty": true}' if terminal else b"{}"
            head = f"POST /v{client.api_version}/exec/{made['Id']}/start HTTP/1.1\r\nHost: docker\r\n"
            head += "Connection: Upgrade\r\nUpgrade: tcp\r\nContent-Type: application/json\r\n"
            channel.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
            return made["Id"], channel

    exec_id, channel = await asyncio.to_thread(start)
    reader, writer = await asyncio.open_connection(sock=channel)
    try:
        try:
            status = (await reader.readuntil(b"\r\n\r\n")).split(b"\r\n")[0].decode()
        except (asyncio.IncompleteReadError, ConnectionError) as error:
            raise LabError("Docker hung up while starting a command") from error
        if " 101 " not in status and " 200 " not in status:
            raise LabError(f"Docker couldn't start a command: {status}")
        yield Execution(container, exec_id, reader, writer)
    finally:
        writer.transport.abort()


def _connect(client: object) -> socket.socket:
    path = getattr(getattr(client, "_custom_adapter", None), "socket_path", None)
    if not path:
        raise LabError("netdrill reaches Docker only through a Unix socket; set DOCKER_HOST to unix://PATH")
    channel = socket.socket(socket.AF_UNIX)
    try:
        channel.connect(path)
    except OSError as error:
        channel.close()
        raise LabError(f"Docker doesn't answer at {path}: {error.strerror}") from error
    return channel
