"""Running a command under its keeper, and carrying its connections out of the sandbox."""

import asyncio
import contextlib
import json
import socket
import subprocess
from collections.abc import AsyncIterator, Callable

from netdrill.core.background import first_of, uninterrupted
from netdrill.core.command.keeper import READY, Plan
from netdrill.core.errors import Unsupported
from netdrill.core.files import readable
from netdrill.core.linux.bare import bare_environment, bare_python

_CHUNK = 1 << 16
_MOST_CONNECTIONS = 128  # each costs us three descriptors


async def run(plan: Plan, on_output: Callable[[bytes], None]) -> int:
    """Its exit code. If this is cancelled, all that it started has ended by the time that takes effect."""
    ours, theirs = socket.socketpair()
    ours.setblocking(False)
    with ours:
        with theirs:
            keeper = await asyncio.create_subprocess_exec(
                *bare_python("netdrill.core.command.keeper"),
                stdin=theirs.fileno(),
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                env=bare_environment(),
                start_new_session=True,
            )
        reading = asyncio.create_task(_read(keeper, on_output))
        try:
            async with contextlib.AsyncExitStack() as stack:
                for listener in await _begin(ours, plan):
                    await stack.enter_async_context(_carrying(listener))
                return await asyncio.shield(reading)
        finally:
            ours.close()
            await uninterrupted(_ended(keeper, reading))


async def _read(keeper: asyncio.subprocess.Process, on_output: Callable[[bytes], None]) -> int:
    assert keeper.stdout
    while output := await keeper.stdout.read(_CHUNK):
        on_output(output)
    return await keeper.wait()


async def _ended(keeper: asyncio.subprocess.Process, reading: asyncio.Task[int]) -> None:
    await asyncio.gather(reading, return_exceptions=True)
    await keeper.communicate()


async def _begin(channel: socket.socket, plan: Plan) -> list[socket.socket]:
    try:
        await asyncio.get_running_loop().sock_sendall(channel, json.dumps(plan).encode() + b"\n")
        await readable(channel.fileno())
        answer, fds, _, _ = socket.recv_fds(channel, _CHUNK, len(plan["walls"]["ports"]) if plan["walls"] else 0)
    except ConnectionError:
        answer, fds = b"", []
    if answer != READY:
        raise Unsupported(answer.decode(errors="replace") or "its first process died")
    return [socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP, fd) for fd in fds]


@contextlib.asynccontextmanager
async def _carrying(listener: socket.socket) -> AsyncIterator[None]:
    """Each connection goes to the same port of our own loopback."""
    port, open_ones = listener.getsockname()[1], set[asyncio.Task[None]]()

    def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if len(open_ones) >= _MOST_CONNECTIONS:
            writer.close()
            return
        open_ones.add(task := asyncio.create_task(_carry(reader, writer, port)))
        task.add_done_callback(open_ones.discard)

    with contextlib.closing(await asyncio.start_server(accept, sock=listener)):
        try:
            yield
        finally:
            for task in open_ones:
                task.cancel()
            await asyncio.gather(*open_ones, return_exceptions=True)


async def _carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, port: int) -> None:
    with contextlib.closing(writer), contextlib.suppress(OSError):
        answers, requests = await asyncio.open_connection("127.0.0.1", port)
        with contextlib.closing(requests):
            await first_of(_pour(reader, requests), _pour(answers, writer))


async def _pour(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    while data := await reader.read(_CHUNK):
        writer.write(data)
        await writer.drain()
