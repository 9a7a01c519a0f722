"""The supervisor's entry point, which enters new namespaces and becomes PID 1 of a lab.

It prints one line: `ready`, or why the lab couldn't be made.
"""

import fcntl
import gc
import json
import os
import resource
import socket
import sys
import warnings  # noqa: F401 - subprocess imports it on first use, when no module is in reach

from netdrill.core.backends.embedded.supervisor import mounts
from netdrill.core.backends.embedded.supervisor.messages import NO_TUN, LabSpec
from netdrill.core.backends.embedded.supervisor.nodes import Nodes, fork
from netdrill.core.backends.embedded.supervisor.server import Server
from netdrill.core.system.linux import kernel


def main() -> None:
    spec: LabSpec = json.loads(sys.stdin.buffer.readline())
    try:
        listener = _bind(spec["socket"])
        os.chdir(spec["image_folder"])
        for path in spec["locks"]:
            fcntl.flock(os.open(path, os.O_RDONLY), fcntl.LOCK_SH)
        if _needs_tun(spec):
            _secure_tun()
        _drop_privileges(spec["owner"])
        kernel.unshare_as_root()
    except OSError as error:
        sys.exit(error.strerror)
    fork(lambda: _supervise(spec, listener))


def _bind(path: str) -> socket.socket:
    os.chdir(os.path.dirname(path))  # the whole path may be too long for a socket's address
    os.umask(0o077)
    listener = socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET)
    listener.bind(os.path.basename(path))
    os.umask(0o022)
    return listener


def _needs_tun(spec: LabSpec) -> bool:
    return any(node["tun"] for node in spec["nodes"])


def _secure_tun() -> None:
    try:
        mounts.secure_tun()
    except OSError as error:
        sys.exit(f"{NO_TUN} ({error.strerror})")


def _drop_privileges(owner: int) -> None:
    kernel.volunteer_for_oom()
    kernel.lower_limit(resource.RLIMIT_NOFILE, 4096)
    kernel.drop_root(owner)


def _supervise(spec: LabSpec, listener: socket.socket) -> None:
    listener.listen(1024)  # called in PID 1, because clients learn the pid of whoever calls listen()
    kernel.rename_process(b"lab-init")
    mounts.enter_image(spec["layers"], tun=_needs_tun(spec))
    nodes = Nodes(spec)
    kernel.prctl(kernel.SET_DUMPABLE, 0)  # so that a node can't inspect a child that hasn't yet called exec
    os.write(1, b"ready\n")
    null = os.open("/dev/null", os.O_WRONLY)
    os.dup2(null, 1)
    os.dup2(null, 2)
    gc.freeze()
    Server(spec["name"], nodes, listener).serve()
