"""Starting commands in a node without forking the supervisor, as a fork is most of what a short command costs.

A spawner is a child of the supervisor that has joined a node's namespaces and taken on its limits. Only its children
are in the node's PID namespace, so the node can't see it. It starts each command with posix_spawn.
"""

import contextlib
import json
import os
import select
import socket
import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from netdrill.core.backends.embedded.supervisor.messages import MAX_BYTES
from netdrill.core.backends.embedded.supervisor.nodes import Nodes, exit_code

T = TypeVar("T")

_IDLE_SECONDS = 3.0  # after which a spawner is ended, to free its memory
_STUCK_SECONDS = 5.0  # without an answer. A node can stop a child before its exec, and posix_spawn then never returns


class Spawner(Generic[T]):
    """The supervisor's side of a node's spawner. It never waits for it, because a node can hold a spawner up."""

    def __init__(self, nodes: Nodes, node: str) -> None:
        self.channel, far = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        with far:
            self.pid = nodes.fork_spawner(node, far.fileno(), lambda: _serve(far, nodes.spawn_here))
        self.channel.setblocking(False)
        self.asked: deque[T] = deque()  # the commands that it hasn't yet started, in order
        self._running = 0
        self._used_at = time.monotonic()

    @property
    def is_idle(self) -> bool:
        return not (self.asked or self._running) and time.monotonic() - self._used_at > _IDLE_SECONDS

    @property
    def is_stuck(self) -> bool:
        return bool(self.asked) and time.monotonic() - self._used_at > _STUCK_SECONDS

    def ask(self, command: T, argv: Sequence[str], streams: Sequence[int]) -> bool:
        """Ask for a command to be started. Returns False if the spawner can't take it now."""
        try:
            socket.send_fds(self.channel, [json.dumps(argv).encode()], streams)
        except OSError:
            return False
        if not self.asked:
            self._used_at = time.monotonic()
        self.asked.append(command)
        return True

    def handle_message(self, started: Callable[[T, int | None], None], ended: Callable[[int, int], None]) -> bool:
        """Handle one message: a command has started or couldn't be, or one has ended. False if the spawner is gone."""
        message = b""
        with contextlib.suppress(ConnectionError):
            message = self.channel.recv(MAX_BYTES)
        if not message:
            return False
        pid, code = json.loads(message)
        self._used_at = time.monotonic()
        if code is None:
            self._running += pid is not None
            started(self.asked.popleft(), pid)
        else:
            self._running -= 1
            ended(pid, code)
        return True


def _serve(channel: socket.socket, spawn: Callable[[list[str], list[int]], int]) -> None:
    """The spawner's own loop. It answers each request with the pid or None, and later sends the pid and exit code."""
    children: dict[int, int] = {}  # pids, by pidfd
    poller = select.epoll()
    poller.register(channel, select.EPOLLIN)
    while True:
        for fd, _ in poller.poll():
            if fd in children:
                os.close(fd)
                pid, status = os.waitpid(children.pop(fd), 0)
                channel.send(json.dumps([pid, exit_code(status)]).encode())
                continue
            request, streams, _, _ = socket.recv_fds(channel, MAX_BYTES, 3)
            if not request:
                return
            child = None
            with contextlib.suppress(OSError, ValueError):
                for stream in streams:
                    os.set_inheritable(stream, False)
                child = spawn(json.loads(request), streams)
            for stream in streams:
                os.close(stream)
            channel.send(json.dumps([child, None]).encode())
            if child:
                children[handle := os.pidfd_open(child)] = child
                poller.register(handle, select.EPOLLIN)
