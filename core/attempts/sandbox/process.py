"""Running a command under the sandbox's init process, and forwarding its connections out of the sandbox."""

import asyncio
import contextlib
import json
import socket
import subprocess
from collections.abc import Callable
from typing import NoReturn

from netdrill.core.attempts.sandbox.init_process import READY, TOO_MUCH_MEMORY, SandboxSpec
from netdrill.core.errors import Unsupported
from netdrill.core.system.capacity import allow_many_open_files
from netdrill.core.system.concurrency import first_of, uninterrupted
from netdrill.core.system.files import readable
from netdrill.core.system.linux.bare import bare_environment, bare_python
from netdrill.core.system.local_server import KEPT_CONNECTIONS

_CHUNK = 1 << 16
# Each connection costs three descriptors. Idle ones can take only half of the slots.
_MOST_CONNECTIONS = 2 * KEPT_CONNECTIONS


class TooMuchMemory(Exception):
    """The sandbox was ended because it held more memory than its limit."""


async def run(spec: SandboxSpec, on_output: Callable[[bytes], None]) -> int:
    """Run a command and return its exit code. On cancellation, first end everything that the command started."""
    allow_many_open_files()
    ours, theirs = socket.socketpair()
    ours.setblocking(False)
    with ours:
        with theirs:
            init = await asyncio.create_subprocess_exec(
                *bare_python("netdrill.core.attempts.sandbox.init_process"),
                stdin=theirs.fileno(),
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                env=bare_environment(),
                start_new_session=True,
            )
        reading = asyncio.create_task(_read(init, on_output))
        try:
            with contextlib.ExitStack() as stack:
                listeners = [stack.enter_context(listener) for listener in await _begin(ours, spec)]
                code = await first_of(_exit_code(reading), *map(_forward_all, listeners))
            with contextlib.suppress(OSError):
                if ours.recv(_CHUNK) == TOO_MUCH_MEMORY:
                    raise TooMuchMemory
            return code
        finally:
            ours.close()
            await uninterrupted(_ended(init, reading))


async def _read(init: asyncio.subprocess.Process, on_output: Callable[[bytes], None]) -> int:
    assert init.stdout
    while output := await init.stdout.read(_CHUNK):
        on_output(output)
    return await init.wait()


async def _exit_code(reading: asyncio.Task[int]) -> int:
    return await asyncio.shield(reading)


async def _ended(init: asyncio.subprocess.Process, reading: asyncio.Task[int]) -> None:
    await asyncio.gather(reading, return_exceptions=True)
    await init.communicate()


async def _begin(channel: socket.socket, spec: SandboxSpec) -> list[socket.socket]:
    try:
        await asyncio.get_running_loop().sock_sendall(channel, json.dumps(spec).encode() + b"\n")
        await readable(channel.fileno())
        answer, fds, _, _ = socket.recv_fds(
            channel, _CHUNK, len(spec["namespaces"]["ports"]) if spec["namespaces"] else 0
        )
    except ConnectionError:
        answer, fds = b"", []
    if answer != READY:
        raise Unsupported(answer.decode(errors="replace") or "its first process died")
    return [socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP, fd) for fd in fds]


async def _forward_all(listener: socket.socket) -> NoReturn:
    """Forward each connection to the same port on the host's loopback. Those over the limit wait in the backlog."""
    loop, turns = asyncio.get_running_loop(), asyncio.Semaphore(_MOST_CONNECTIONS)
    port = listener.getsockname()[1]
    listener.setblocking(False)
    async with asyncio.TaskGroup() as group:
        while True:
            await turns.acquire()
            try:
                connection, _ = await loop.sock_accept(listener)
            except OSError:  # this process is out of descriptors, so the connection stays in the queue
                loop.call_later(1, turns.release)
                continue
            group.create_task(_forward(connection, port)).add_done_callback(lambda _: turns.release())


async def _forward(connection: socket.socket, port: int) -> None:
    with contextlib.suppress(OSError):
        reader, writer = await asyncio.open_connection(sock=connection)
        with contextlib.closing(writer):
            answers, requests = await asyncio.open_connection("127.0.0.1", port)
            with contextlib.closing(requests):
                await first_of(_copy(reader, requests), _copy(answers, writer))


async def _copy(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    while data := await reader.read(_CHUNK):
        writer.write(data)
        await writer.drain()
