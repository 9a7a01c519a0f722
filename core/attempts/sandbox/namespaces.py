"""Entering the namespaces of an agent's sandbox, as its PID 1. This module uses only the standard library.

The mounts are made in one user namespace and the agent runs in another below it, so it can't undo them.
"""

import fcntl
import os
import resource
import select
import signal
import socket
import stat
import struct
from collections.abc import Callable
from typing import NoReturn, TypedDict

from netdrill.core.attempts.sandbox import memory
from netdrill.core.system.linux import kernel
from netdrill.core.system.linux.devices import mount_proc_and_dev
from netdrill.core.system.linux.kernel import BIND, NODEV, NOSUID, REC, mount
from netdrill.core.system.linux.seccomp import Filter

HOME, USER, UID = "/home/agent", "agent", 1000
DISK = 2 << 30
FILES = 1 << 18
PROCESSES = 2048  # threads count as processes

_ROOT = "/tmp"
_COVERS = "/run/covers"  # holds an empty folder to mount over each hidden one
_SMALL = 1 << 20
_LONGEST_SILENCE = 3600  # seconds
_SET_FLAGS, _UP = 0x8914, 1
_FILES = {
    "/etc/passwd": f"{USER}:x:{UID}:{UID}::{HOME}:/bin/sh\n",
    "/etc/group": f"{USER}:x:{UID}:\n",
    "/etc/hosts": "127.0.0.1 localhost sandbox\n",
}


class Namespaces(TypedDict):
    """What a sandbox contains, and its limits. Every path is absolute, and has no symlink in it."""

    shown: list[str]  # host paths that are mounted read-only
    hidden: list[str]  # paths to cover, if they lie inside a shown one
    links: dict[str, str]
    workspace: str
    ports: list[int]  # ports to listen on, on the sandbox's own loopback
    owner: int  # the uid to become, if started as root
    memory: int  # bytes


def enter(spec: Namespaces, on_too_much_memory: Callable[[], None]) -> list[socket.socket]:
    """Create the sandbox, and return in a new process inside it, with a listener for each port.

    The calling process never returns. It stays outside and watches the sandbox's memory.
    """
    kernel.volunteer_for_oom()
    owner = spec["owner"] if os.geteuid() == 0 else 0
    if owner:
        _unshare_with(owner)
    else:
        kernel.unshare_as_root()
    wait, root_ready = os.pipe()
    if child := os.fork():
        os.close(root_ready)
        _watch(child, wait, spec["memory"], on_too_much_memory)
    kernel.rename_process(b"sandbox")
    socket.sethostname("sandbox")
    _build_root(spec, owner)
    os.write(root_ready, b".")
    listeners = _listen(spec["ports"])
    kernel.drop_root(owner)
    kernel.unshare_as(UID, kernel.NEWNS)
    kernel.prctl(kernel.SET_DUMPABLE, 0)
    for limit, value in ((resource.RLIMIT_NPROC, PROCESSES), (resource.RLIMIT_CORE, 0)):
        kernel.lower_limit(limit, value)
    Filter().load()
    return listeners


def _unshare_with(owner: int) -> None:
    """Enter new namespaces in which both root and `owner` are mapped.

    The agent's software may be where only root can read it, so the process stays root until that is mounted.
    """
    wait, go = os.pipe()
    if not (mapper := os.fork()):
        try:
            os.close(go)
            os.read(wait, 1)
            for name in ("uid_map", "gid_map"):
                with open(f"/proc/{os.getppid()}/{name}", "wb") as file:
                    file.write(f"0 0 1\n{owner} {owner} 1".encode())
        finally:
            os._exit(0)
    try:
        kernel.unshare(kernel.ALL_NAMESPACES)
    finally:
        os.close(go)
        os.waitpid(mapper, 0)


def _watch(child: int, root_ready: int, limit: int, on_too_much_memory: Callable[[], None]) -> NoReturn:
    """Kill the sandbox if it passes its memory limit, and exit when it does. The agent can't see this process."""
    ended = select.poll()
    ended.register(os.pidfd_open(child))
    if os.read(root_ready, 1):  # the child's pivot_root has changed this process's root too
        while not ended.poll(memory.CHECK_SECONDS * 1000):
            if memory.exceeds(limit):
                os.kill(child, signal.SIGKILL)
                on_too_much_memory()
                break
    os._exit(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) % 256)


def _build_root(spec: Namespaces, owner: int) -> None:
    os.umask(0o022)
    mount("", "/", flags=REC | kernel.PRIVATE)
    # The sources are opened before the tmpfs covers _ROOT.
    sources = {path: f"/proc/self/fd/{os.open(path, os.O_PATH)}" for path in spec["shown"]}
    mount("tmpfs", _ROOT, "tmpfs", NOSUID | NODEV, f"size={DISK},nr_inodes={FILES},mode=755")
    for folder in ("/proc", "/dev", "/etc", _COVERS):
        os.makedirs(_ROOT + folder)
    for path, text in _FILES.items():
        _write(_ROOT + path, text.encode(), 0o644)
    for folder in ("/tmp", "/var/tmp", "/run/shm", HOME):
        _make_writable(_ROOT + folder, owner)
    for path in sorted({*sources, *spec["hidden"], spec["workspace"]}, key=lambda path: path.count("/")):
        if path in spec["hidden"]:
            _hide(_ROOT + path)
        elif path in sources:
            _show(sources[path], _ROOT + path)
        if path == spec["workspace"] and (path in spec["hidden"] or path not in sources):
            _make_writable(_ROOT + path, owner)
    for path, target in spec["links"].items():
        if not os.path.lexists(_ROOT + path):
            os.makedirs(os.path.dirname(_ROOT + path), exist_ok=True)
            os.symlink(target, _ROOT + path)
    mount_proc_and_dev(_ROOT)
    for source in sources.values():
        os.close(int(os.path.basename(source)))
    kernel.pivot_into(_ROOT)
    os.chdir(spec["workspace"])


def _show(source: str, target: str) -> None:
    about = os.stat(source)
    is_folder = stat.S_ISDIR(about.st_mode)
    if os.path.exists(target) and os.path.samestat(about, os.stat(target)):
        return  # it is inside a folder that is already shown
    os.makedirs(target if is_folder else os.path.dirname(target), exist_ok=True)
    if stat.S_ISREG(about.st_mode) and about.st_size <= _SMALL:  # a copy can be read, whoever owns the file
        with open(source, "rb") as file:
            _write(target, file.read(), 0o555 if about.st_mode & 0o111 else 0o444)
        return
    if not is_folder:
        _write(target, b"", 0o444)
    mount(source, target, flags=BIND | REC)
    kernel.make_read_only(target, recursive=True)


def _hide(target: str) -> None:
    if not os.path.exists(target) or not os.statvfs(target).f_flag & os.ST_RDONLY:
        return  # it isn't inside any of the host's folders
    if os.path.isdir(target):  # a separate tmpfs would add to the memory that the agent can fill
        os.mkdir(cover := f"{_ROOT}{_COVERS}/{os.urandom(8).hex()}")
        mount(cover, target, flags=BIND)
    else:
        mount(os.devnull, target, flags=BIND)


def _make_writable(target: str, owner: int) -> None:
    _hide(target)
    os.makedirs(target, exist_ok=True)
    os.chown(target, owner, owner)


def _write(path: str, content: bytes, mode: int) -> None:
    with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, mode), "wb") as file:
        file.write(content)


def _listen(ports: list[int]) -> list[socket.socket]:
    with socket.socket() as control:
        fcntl.ioctl(control, _SET_FLAGS, struct.pack("16sH22x", b"lo", _UP))
    listeners = [socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP) for _ in ports]
    for listener, port in zip(listeners, ports, strict=True):
        listener.bind(("127.0.0.1", port))
        # A connection that has sent nothing yet must not take the turn of one that has.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_DEFER_ACCEPT, _LONGEST_SILENCE)
        listener.listen(socket.SOMAXCONN)
    return listeners
