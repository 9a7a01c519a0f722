"""The parent of an agent's command, and PID 1 of its sandbox. It uses the standard library alone.

Its standard input is a socket, from which it reads a SandboxSpec. It replies `ready`, with a listener for each port,
or else says why the sandbox couldn't be made. It later sends `memory` if the sandbox is killed for using too much. When
the command exits or the socket closes, everything that the command started is killed.
"""

import _thread
import array  # noqa: F401 - socket.send_fds imports it on first use, when no module is in reach
import contextlib
import json
import os
import signal
import socket
import sys
import warnings  # noqa: F401 - as does os.execvpe
from typing import NoReturn, TypedDict

from netdrill.core.attempts.sandbox import namespaces
from netdrill.core.attempts.sandbox.namespaces import Namespaces
from netdrill.core.system.linux import kernel

READY, TOO_MUCH_MEMORY = b"ready", b"memory"

_BROKEN = 126


class SandboxSpec(TypedDict):
    """The command to run, and the sandbox to run it in, if any."""

    argv: list[str]
    environment: dict[str, str]
    namespaces: Namespaces | None


def main() -> None:
    channel = socket.socket(fileno=os.dup(0))
    spec: SandboxSpec = json.loads(channel.makefile("rb").readline())
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a PID 1 with no handlers can't be signalled from inside
    try:
        listeners = (
            namespaces.enter(spec["namespaces"], lambda: channel.sendall(TOO_MUCH_MEMORY)) if spec["namespaces"] else []
        )
        if sys.platform == "linux":
            kernel.prctl(kernel.SET_SUBREAPER, 1)
    except OSError as error:
        channel.sendall(f"{error.strerror}{f': {error.filename}' if error.filename else ''}".encode(errors="replace"))
        os._exit(_BROKEN)
    socket.send_fds(channel, [READY], [listener.fileno() for listener in listeners])
    for listener in listeners:
        listener.close()
    command = os.fork() or _exec_command(spec)
    _thread.start_new_thread(_end_on_hang_up, (channel, command))
    while (ended := os.wait())[0] != command:
        pass
    if os.getpid() != 1:  # when a PID 1 exits, the kernel kills the rest itself
        _end_the_rest(command)
    code = os.waitstatus_to_exitcode(ended[1])
    os._exit(code if code >= 0 else 128 - code)


def _exec_command(spec: SandboxSpec) -> NoReturn:
    try:
        os.setsid()
        for number in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(number, signal.SIG_DFL)
        os.execvpe(spec["argv"][0], spec["argv"], spec["environment"])
    except (OSError, ValueError) as error:
        os.write(2, f"{spec['argv'][0]}: {getattr(error, 'strerror', error)}\n".encode(errors="replace"))
    finally:
        os._exit(_BROKEN)


def _end_on_hang_up(channel: socket.socket, command: int) -> None:
    with contextlib.suppress(OSError):
        channel.recv(1)
    os.kill(command, signal.SIGKILL)


def _end_the_rest(command: int) -> None:
    """Kill everything that the command started. On Linux, orphans become this process's children, so none escapes."""
    with contextlib.suppress(OSError):
        os.killpg(command, signal.SIGKILL)
    while children := [int(pid) for pid in _pids() if _parent(pid) == os.getpid()]:
        for child in children:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)


def _pids() -> list[str]:
    return [name for name in os.listdir("/proc") if name.isdigit()] if sys.platform == "linux" else []


def _parent(pid: str) -> int | None:
    try:
        with open(f"/proc/{pid}/stat", "rb") as file:
            return int(file.read().rpartition(b")")[2].split()[1])
    except (OSError, IndexError):
        return None
