"""The supervisor's event loop, which serves clients' requests and reports the exit codes of their commands."""

import array  # noqa: F401 - socket.send_fds imports it on first use, when no module is in reach
import contextlib
import json
import os
import selectors
import signal
import socket
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from netdrill.core.backends.embedded.supervisor import limits
from netdrill.core.backends.embedded.supervisor.cpu_limits import CpuLimits
from netdrill.core.backends.embedded.supervisor.messages import MAX_BYTES, Reply, Request
from netdrill.core.backends.embedded.supervisor.nodes import Nodes, exit_code
from netdrill.core.backends.embedded.supervisor.spawners import Spawner


class _Command(NamedTuple):
    request: Request
    client: socket.socket
    streams: list[int]  # the command's ends of its pipes or its terminal


class Server:
    def __init__(self, name: str, nodes: Nodes, listener: socket.socket) -> None:
        self._name = name
        self._nodes = nodes
        self._listener = listener
        self._selector = selectors.DefaultSelector()
        self._commands: dict[int, socket.socket] = {}
        self._activities: dict[str, int] = {}
        self._spawners: dict[str, Spawner[_Command]] = {}
        self._cpu_limits = CpuLimits(nodes.within)

    def serve(self) -> None:
        wake, waker = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        signal.set_wakeup_fd(waker, warn_on_full_buffer=False)
        self._watch(wake, partial(self._reap, wake))
        self._watch(self._listener, self._accept)
        self._watch(0, partial(os._exit, 0))  # the process that deployed the lab has ended
        checked = time.monotonic()
        while True:
            for key, _ in self._selector.select(self._cpu_limits.advance(limits.MEMORY_CHECK_SECONDS)):
                if self._selector.get_map().get(key.fd) is key:  # an earlier handler may have dropped it
                    key.data()
                self._cpu_limits.advance(0)  # a batch of requests can take longer than the time until a node's turn
            if time.monotonic() - checked >= limits.MEMORY_CHECK_SECONDS:
                limits.enforce_memory(self._nodes.clustered_namespaces)
                self._end_unwanted_spawners()
                checked = time.monotonic()

    def _watch(self, source: socket.socket | int, handler: Callable[[], object]) -> None:
        self._selector.register(source, selectors.EVENT_READ, handler)

    def _accept(self) -> None:
        client, _ = self._listener.accept()
        self._watch(client, partial(self._answer, client))

    def _answer(self, client: socket.socket) -> None:
        self._selector.unregister(client)
        try:
            request: Request = json.loads(_receive(client))
            reply = self._handle(request, client)
        except (OSError, ValueError) as error:
            reply = {"error": str(error)}
        if reply is not None:
            _send(client, reply)
            client.close()

    def _handle(self, request: Request, client: socket.socket) -> Reply | None:
        """Carry out a request and return the reply, or None if the reply has to wait for a command to end."""
        unseen = request.get("unseen") or request["op"] == "start"
        if "node" in request and request["node"] not in self._nodes.names + [self._nodes.outside] * unseen:
            return {"lab": self._name, "nodes": self._nodes.names}
        match request["op"]:
            case "run" | "shell" if not unseen and self._cpu_limits.is_halted(request["node"]):
                pass
            case "run":
                (stdin, feed), (out, stdout), (err, stderr) = os.pipe(), os.pipe(), os.pipe()
                self._start(request, client, [stdin, stdout, stderr], [feed, out, err])
                return None
            case "shell":
                master, slave = self._nodes.open_terminal(request["node"])
                self._start(request, client, [slave] * 3, [master])
                return None
            case "start":
                self._stop(request["name"])
                self._activities[request["name"]] = self._nodes.repeat(request["node"], request["beats"])
            case "stop":
                self._stop(request["name"])
            case "cpu_limit":
                self._cpu_limits.set(request["node"], request["turn"], request["period"])
            case "detach":
                with contextlib.suppress(KeyError):
                    self._selector.unregister(0)
        return {}

    def _start(self, request: Request, client: socket.socket, inner: list[int], outer: list[int]) -> None:
        _send(client, {}, outer)
        for fd in outer:
            os.close(fd)
        command, node = _Command(request, client, inner), request["node"]
        # A spawner can't give a command a terminal, and would be stopped along with a node whose CPU is limited.
        is_plain = request["op"] == "run" and not request.get("unseen") and not self._cpu_limits.is_limited(node)
        if not (is_plain and self._ask_spawner(command)):
            self._started(command, None)

    def _ask_spawner(self, command: _Command) -> bool:
        if (node := command.request["node"]) not in self._spawners:
            try:
                self._spawners[node] = Spawner(self._nodes, node)
            except OSError:
                return False
            self._watch(self._spawners[node].channel, partial(self._read_spawner, node))
        return self._spawners[node].ask(command, command.request["argv"], command.streams)

    def _read_spawner(self, node: str) -> None:
        if not self._spawners[node].handle_message(self._started, self._ended):
            self._drop_spawner(node)  # it was killed, and the supervisor has inherited its children

    def _end_unwanted_spawners(self) -> None:
        for node, spawner in list(self._spawners.items()):
            if spawner.is_stuck:
                _signal(spawner.pid, signal.SIGKILL)  # it is dropped when its channel closes
            elif spawner.is_idle:
                self._drop_spawner(node)

    def _drop_spawner(self, node: str) -> None:
        spawner = self._spawners.pop(node)
        self._selector.unregister(spawner.channel)
        spawner.channel.close()
        for command in spawner.asked:
            self._started(command, None)

    def _started(self, command: _Command, pid: int | None) -> None:
        """Follow a command that a spawner has started, or else start it from here.

        That works even if the node has used up its processes, and it prints the reason if the program can't be run.
        """
        request, client, streams = command
        try:
            pid = pid or self._nodes.spawn(
                request["node"], request["argv"], streams, unseen=request.get("unseen", False)
            )
        except (OSError, ValueError) as error:
            _send(client, {"error": str(error)})
            client.close()
            return
        finally:
            for fd in set(streams):
                os.close(fd)
        if not request.get("unseen"):
            self._cpu_limits.admit(request["node"], pid)
        self._commands[pid] = client
        self._watch(client, partial(self._interrupt, pid))

    def _interrupt(self, pid: int) -> None:
        if _receive(self._commands[pid]):
            _signal(pid, signal.SIGINT)
        else:
            _kill_session(pid)
            self._release(pid)

    def _stop(self, activity: str) -> None:
        if pid := self._activities.pop(activity, None):
            _kill_session(pid)

    def _reap(self, wake: int) -> None:
        os.read(wake, 4096)
        with contextlib.suppress(ChildProcessError):
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                self._activities = {name: pid for name, pid in self._activities.items() if pid != ended[0]}
                self._ended(ended[0], exit_code(ended[1]))

    def _ended(self, pid: int, code: int) -> None:
        if pid in self._commands:
            _send(self._commands[pid], {"code": code})
            self._release(pid)

    def _release(self, pid: int) -> None:
        self._cpu_limits.forget(pid)
        client = self._commands.pop(pid)
        self._selector.unregister(client)
        client.close()


def _receive(client: socket.socket) -> bytes:
    try:
        return client.recv(MAX_BYTES)
    except ConnectionError:
        return b""


def _send(client: socket.socket, reply: Reply, fds: Sequence[int] = ()) -> None:
    with contextlib.suppress(ConnectionError):
        socket.send_fds(client, [json.dumps(reply).encode()], fds)


def _signal(leader: int, number: int) -> None:
    try:
        os.killpg(leader, number)
    except ProcessLookupError:  # the process hasn't created its process group yet
        with contextlib.suppress(ProcessLookupError):
            os.kill(leader, number)


def _kill_session(leader: int) -> None:
    """Kill every process in a command's session, including the groups that `timeout` and job control create."""
    _signal(leader, signal.SIGKILL)
    for name in filter(str.isdigit, os.listdir("/proc")):
        with contextlib.suppress(ProcessLookupError):
            if os.getsid(int(name)) == leader:
                os.kill(int(name), signal.SIGKILL)
