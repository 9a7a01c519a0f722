"""The Lab implementation of the embedded backend, which sends requests to the supervisor's socket."""

import asyncio
import contextlib
import json
import os
import select
import signal
import socket
import struct
from collections.abc import AsyncIterator, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from netdrill.core.backends.embedded.streams import Streams
from netdrill.core.backends.embedded.supervisor.messages import MAX_BYTES, Reply, Request
from netdrill.core.errors import BadInput, LabError, unknown
from netdrill.core.lab import (
    CPU_PERIOD,
    DEAD,
    DEFAULT_TIMEOUT,
    GRACE,
    KILLED,
    SHELL,
    Output,
    PeriodicCommand,
    check_command,
    unresponsive,
)
from netdrill.core.system.files import readable

_TIMEOUT = 30.0  # seconds for the supervisor to answer


class EmbeddedLab:
    def __init__(self, path: Path, lifeline: int | None = None) -> None:
        """`lifeline` is a pipe that ends the lab when it closes. Only the process that deployed the lab has it."""
        self._path = path
        self._lifeline = lifeline

    async def run(
        self, node: str, argv: Sequence[str], *, stdin: str = "", timeout: float = DEFAULT_TIMEOUT, unseen: bool = False
    ) -> Output:
        check_command(argv)
        async with self._ask({"op": "run", "node": node, "argv": list(argv), "unseen": unseen}) as (channel, fds):
            if not fds:
                return unresponsive(node)
            with Streams(fds, stdin.encode(errors="replace"), lambda: channel.shutdown(socket.SHUT_RDWR)) as streams:
                try:
                    code = await _exit_code(channel, timeout)
                    timed_out = code is None
                    if timed_out:
                        with contextlib.suppress(ConnectionError):
                            channel.send(b"interrupt")
                        code = await _exit_code(channel, GRACE)
                except LabError:
                    if not streams.overflowed:
                        raise
                    code, timed_out = None, False
        code = KILLED if code is None else code
        return Output(code, bytes(streams.stdout), bytes(streams.stderr), timed_out, streams.overflowed)

    @contextlib.asynccontextmanager
    async def shell(self, node: str) -> AsyncIterator["_Terminal"]:
        async with self._ask({"op": "shell", "node": node, "argv": list(SHELL)}) as (channel, fds):
            if not fds:
                raise LabError(unresponsive(node).text.strip())
            try:
                yield _Terminal(fds[0], channel)
            finally:
                os.close(fds[0])

    async def start_activity(self, name: str, node: str, commands: Sequence[PeriodicCommand]) -> None:
        steps = [(list(command.argv), command.stdin, command.pause) for command in commands]
        await self._tell({"op": "start", "name": name, "node": node, "beats": steps})

    async def stop_activity(self, name: str) -> None:
        await self._tell({"op": "stop", "name": name})

    async def limit_cpu(self, node: str, share: float) -> None:
        await self._tell({"op": "cpu_limit", "node": node, "turn": share * CPU_PERIOD, "period": CPU_PERIOD})

    async def alive(self) -> bool:
        try:
            with self._connect():
                return True
        except LabError:
            return False

    async def detach(self) -> None:
        await self._tell({"op": "detach"})
        self._cut_lifeline()

    async def close(self) -> None:
        """Kill the supervisor, which takes its namespaces with it.

        No pid is ever recorded. The kernel names the process that listens on the lab's socket, and a
        connection that is still open after pidfd_open proves that the pid hadn't been reused by then.
        """
        with contextlib.suppress(LabError, ProcessLookupError), self._connect() as channel:
            pid, _, _ = struct.unpack("3i", channel.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))
            if pid == 0:
                raise BadInput("this lab was started outside this container; close it from there")
            supervisor = os.pidfd_open(pid)
            try:
                hung_up = select.poll()
                hung_up.register(channel, select.POLLHUP)
                if not hung_up.poll(0):
                    signal.pidfd_send_signal(supervisor, signal.SIGKILL)
                    await readable(supervisor)  # PID 1 exits after every other process in its namespace
            finally:
                os.close(supervisor)
        self._cut_lifeline()
        self._path.unlink(missing_ok=True)

    def _cut_lifeline(self) -> None:
        if self._lifeline is not None:
            os.close(self._lifeline)
            self._lifeline = None

    @contextlib.contextmanager
    def _connect(self) -> Iterator[socket.socket]:
        with socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET | socket.SOCK_NONBLOCK) as channel:
            try:
                fd = os.open(self._path, os.O_PATH)  # the whole path may be too long for a socket's address
                try:
                    channel.connect(f"/proc/self/fd/{fd}")
                finally:
                    os.close(fd)
            except (FileNotFoundError, ConnectionError, BlockingIOError) as error:
                raise LabError(DEAD) from error
            yield channel

    @contextlib.asynccontextmanager
    async def _ask(self, request: Request) -> AsyncIterator[tuple[socket.socket, list[int]]]:
        message = json.dumps(request).encode()
        with self._connect() as channel:
            try:
                channel.send(message)
                async with asyncio.timeout(_TIMEOUT):
                    reply, fds = await _receive(channel)
            except ConnectionError as error:
                raise LabError(DEAD) from error
            except TimeoutError as error:
                raise LabError(f"the lab hasn't answered for {_TIMEOUT:.0f} s") from error
            if "nodes" in reply:
                raise unknown("node", request["node"], reply["nodes"], reply["lab"])
            yield channel, fds

    async def _tell(self, request: Request) -> None:
        async with self._ask(request):
            pass


@dataclass(frozen=True)
class _Terminal:
    fd: int
    channel: socket.socket

    async def wait(self) -> int:
        return (await _receive(self.channel))[0]["code"]


async def _receive(channel: socket.socket) -> tuple[Reply, list[int]]:
    await readable(channel.fileno())
    try:
        message, fds, _, _ = socket.recv_fds(channel, MAX_BYTES, 3)
    except ConnectionResetError:  # the supervisor closed with a message unread; its reply may still be queued
        message, fds, _, _ = socket.recv_fds(channel, MAX_BYTES, 3)
    if not message:
        raise LabError(DEAD)
    for fd in fds:
        os.set_inheritable(fd, False)
    if "error" in (reply := json.loads(message)):
        raise LabError(f"the lab couldn't start a process: {reply['error']}")
    return reply, fds


async def _exit_code(channel: socket.socket, timeout: float) -> int | None:
    try:
        async with asyncio.timeout(timeout):
            return (await _receive(channel))[0]["code"]
    except TimeoutError:
        return None
