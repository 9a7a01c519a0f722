"""Creating nodes and links, and starting processes in them."""

import contextlib
import fcntl
import os
import signal
import socket
import subprocess
import termios
import time
from collections.abc import Callable, Sequence
from typing import NoReturn

from netdrill.core.backends.embedded.supervisor import limits, mounts, python
from netdrill.core.backends.embedded.supervisor.messages import LabSpec, NodeSpec
from netdrill.core.system.linux import kernel
from netdrill.core.system.linux.seccomp import Filter

_OPEN_PEER = 0x5441  # TIOCGPTPEER
_UNLOCK_PEER = 0x40045431  # TIOCSPTLCK
# The signals whose handlers are reset in a child.
_SIGNALS = (signal.SIGPIPE, signal.SIGXFSZ, signal.SIGCHLD, signal.SIGINT, signal.SIGQUIT, signal.SIGHUP)


def fork(child: Callable[[], object], report_to: int = 2) -> int:
    """Run `child` in a new process, which never returns into the supervisor's code."""
    if pid := os.fork():
        return pid
    code = 126
    try:
        child()
        code = 0
    except (OSError, ValueError, subprocess.SubprocessError) as error:
        os.write(report_to, f"{getattr(error, 'strerror', None) or error}\n".encode())
    finally:
        os._exit(code)


class Nodes:
    """A lab's nodes. Each has namespaces of every kind, held open by an idle PID 1."""

    def __init__(self, spec: LabSpec) -> None:
        self._environment = spec["environment"]
        self._python_source = spec["python_source"]
        self._clustered = {node["name"] for node in spec["nodes"] if node["clustered"]}
        self._filters = {containers: Filter(containers=containers) for containers in (False, True)}
        self._home = os.open("/proc/self/ns/pid", os.O_RDONLY)
        self._stack = os.open("/proc/self/ns/net", os.O_RDONLY)
        self._pids = self._create(spec["nodes"])
        self._handles = {name: os.pidfd_open(pid) for name, pid in self._pids.items()}
        self.clustered_namespaces = {limits.user_namespace_of(self._pids[name]) for name in self._clustered}
        self._connect(spec["links"])
        self.outside = spec["outside"]
        for name, pid in (self._pids | {self.outside: os.getpid()}).items():
            mounts.publish_stack(f"{spec['stacks']}/{name}", pid)

    @property
    def names(self) -> list[str]:
        return list(self._pids)

    def spawn(self, node: str, argv: Sequence[str], streams: Sequence[int], *, unseen: bool) -> int:
        """Start a command as a session leader, with `streams` as its stdin, stdout and stderr. Return its pid."""
        if unseen and list(argv[:2]) == self._python_source:
            return self._spawn_python(node, argv[2], argv[3:], streams)
        if unseen:
            return self._spawn_unseen(node, argv, streams)

        def child() -> None:
            _attach_streams(streams)
            environment = self._environment
            self._enter(node, without=kernel.NEWPID)
            _go_home()
            if os.isatty(0):
                fcntl.ioctl(0, termios.TIOCSCTTY, 0)
                environment = environment | {"TERM": "xterm-256color"}
            _execute(argv, environment)

        # Joining a PID namespace moves only the next child, so doing it here saves a second fork.
        kernel.setns(self._handles[node], kernel.NEWPID)
        try:
            return fork(child)
        finally:
            kernel.setns(self._home, kernel.NEWPID)

    def _spawn_unseen(self, node: str, argv: Sequence[str], streams: Sequence[int]) -> int:
        """Start a command that shares only the node's network namespace.

        The supervisor joins that namespace and calls posix_spawn. That avoids a fork, which is most of a short
        command's cost.
        """
        # If the program isn't found, `env` prints the error.
        command = list(argv) if (path := _find(argv[0], self._environment)) else ["env", "--", *argv]
        self._join_stack(node)
        try:
            return self._posix_spawn(path or "/usr/bin/env", command, streams)
        finally:
            kernel.setns(self._stack, kernel.NEWNET)

    def fork_spawner(self, node: str, keep: int, serve: Callable[[], None]) -> int:
        """Run `serve` in a child whose own children are in a node, and return its pid. It keeps only `keep` open."""

        def child() -> None:
            kernel.rename_process(b"spawner")
            self._enter(node)
            _attach_streams([])
            os.closerange(0, keep)
            os.closerange(keep + 1, os.sysconf("SC_OPEN_MAX"))
            for _ in range(3):  # a command's streams mustn't arrive under the numbers that they will be given
                os.open("/", os.O_PATH)
            serve()

        return fork(child)

    def spawn_here(self, argv: Sequence[str], streams: Sequence[int]) -> int:
        """Start a command from a child of `fork_spawner`, and return its pid."""
        _go_home()
        return self._posix_spawn(_find(argv[0], self._environment) or "", argv, streams)

    def _posix_spawn(self, path: str, argv: Sequence[str], streams: Sequence[int]) -> int:
        actions = [(os.POSIX_SPAWN_DUP2, stream, number) for number, stream in enumerate(streams)]
        return os.posix_spawn(
            path, list(argv), self._environment, file_actions=actions, setsid=True, setsigdef=_SIGNALS
        )

    def _spawn_python(self, node: str, source: str, arguments: Sequence[str], streams: Sequence[int]) -> int:
        program = python.compiled(source)

        def child() -> None:
            self._detach(node, streams)
            python.run(program, arguments)

        return fork(child)

    def _detach(self, node: str, streams: Sequence[int]) -> None:
        """Set up a child that never calls exec: on a node's network stack, with no descriptors but `streams`."""
        self._join_stack(node)
        _attach_streams(streams)
        os.closerange(3, os.sysconf("SC_OPEN_MAX"))

    def repeat(self, node: str, commands: Sequence[tuple[list[str], str, float]]) -> int:
        """Start a process that repeats the commands for ever in a node's network namespace, and return its pid."""

        def child() -> None:
            self._detach(node, [os.open("/dev/null", os.O_RDWR)] * 3)
            while True:
                for argv, stdin, pause in commands:
                    subprocess.run(argv, input=stdin.encode(), env=self._environment, check=False)
                    time.sleep(pause)

        return fork(child)

    def open_terminal(self, node: str) -> tuple[int, int]:
        """Open a pseudo-terminal in a node, and return its master and slave descriptors."""
        flags = os.O_RDWR | os.O_NOCTTY | os.O_CLOEXEC
        master = os.open(f"/proc/{self._pids[node]}/root/dev/pts/ptmx", flags)
        fcntl.ioctl(master, _UNLOCK_PEER, bytes(4))
        return master, fcntl.ioctl(master, _OPEN_PEER, flags)

    def within(self, node: str, pids: set[int]) -> list[int]:
        """Filter `pids` to the processes that are in a node, oldest first."""
        home, found = limits.user_namespace_of(self._pids[node]), []
        for pid in sorted(pids):
            with contextlib.suppress(OSError):  # the process has just ended, or hasn't yet called exec
                if limits.user_namespace_of(pid) == home:
                    found.append(pid)
        return found

    def _join_stack(self, node: str) -> None:
        if node != self.outside:
            kernel.setns(self._handles[node], kernel.NEWNET)

    def _enter(self, node: str, without: int = 0) -> None:
        """Join a node's namespaces, and take on its limits."""
        namespaces = kernel.ALL_NAMESPACES | kernel.NEWCGROUP * (node in self._clustered)
        kernel.setns(self._handles[node], namespaces & ~without)
        self._confine(node)

    def _confine(self, node: str) -> None:
        limits.apply(clustered=node in self._clustered)
        self._filters[node in self._clustered].load()

    def _create(self, specs: list[NodeSpec]) -> dict[str, int]:
        reports = {}
        for spec in specs:
            reports[spec["name"]], writer = os.pipe()
            fork(lambda: self._start_node(spec, writer), writer)  # noqa: B023 - called at once
            os.close(writer)
        pids = {}
        for name, reader in reports.items():
            with open(reader, "rb") as file:  # the pipe closes when the node's PID 1 calls exec
                report = file.read().decode().strip()
            if not report.isdigit():
                raise OSError(0, f"node {name}: {' '.join(w for w in report.split() if not w.isdigit())}")
            pids[name] = int(report)
        return pids

    def _start_node(self, spec: NodeSpec, report: int) -> None:
        def init() -> None:
            socket.sethostname(spec["name"])
            mounts.enter_node(spec["files"], tun=spec["tun"])
            _attach_streams([os.open("/dev/null", os.O_RDWR)] * 3)
            self._confine(spec["name"])
            # Ignoring SIGCHLD reaps orphans, and a PID 1 with no handlers can't be killed from inside.
            signal.signal(signal.SIGCHLD, signal.SIG_IGN)
            _execute(["sleep", "infinity"], self._environment)

        kernel.unshare_as(0, kernel.ALL_NAMESPACES | kernel.NEWCGROUP * spec["clustered"])
        os.write(report, f"{fork(init, report)}\n".encode())

    def _connect(self, links: list[list[tuple[str, str, str]]]) -> None:
        lines = []
        for number, ends in enumerate(links, start=1):
            # The kernel reports a veth's carrier up to a second late if both its ends have the same index.
            a, b = (
                f"name {interface} index {2 * number + side} address {mac} netns {self._pids[node]}"
                for side, (node, interface, mac) in enumerate(ends)
            )
            lines.append(f"link add {a} type veth peer {b}\n")
        batch = "".join(lines).encode()
        done = subprocess.run(
            ["ip", "-batch", "-"], input=batch, env=self._environment, capture_output=True, check=False
        )
        if done.returncode:
            raise OSError(0, f"creating links: {done.stderr.decode().strip()}")


def exit_code(status: int) -> int:
    """A process's exit code as a shell gives it, from its wait status."""
    return code if (code := os.waitstatus_to_exitcode(status)) >= 0 else 128 - code


def _go_home() -> None:
    os.chdir("/root" if os.path.isdir("/root") else "/")


def _attach_streams(streams: Sequence[int]) -> None:
    os.setsid()
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
    signal.set_wakeup_fd(-1)
    for inherited in _SIGNALS:
        signal.signal(inherited, signal.SIG_DFL)


def _find(program: str, environment: dict[str, str]) -> str | None:
    paths = [program] if "/" in program else [f"{folder}/{program}" for folder in environment["PATH"].split(":")]
    return next((path for path in paths if os.access(path, os.F_OK)), None)


def _execute(argv: Sequence[str], environment: dict[str, str]) -> NoReturn:
    if path := _find(argv[0], environment):
        kernel.ignore_libc_signals()  # as posix_spawn does, or the way that a command was started would show in /proc
        os.execve(path, list(argv), environment)
    os.write(2, f"{argv[0]}: command not found\n".encode())
    os._exit(127)
