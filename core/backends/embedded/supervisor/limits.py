"""What a node may use. An unprivileged process has no cgroups, so these are rlimits and a patrol."""

import contextlib
import os
import resource
import signal
from collections.abc import Collection

from netdrill.core.system.linux import kernel

DISK = 64 << 20
FILES = 16384
PROCESSES = 256
MEMORY = 512 << 20
CLUSTER_FACTOR = 3  # on processes and memory, for a node of a Kubernetes cluster
PATROL_SECONDS = 0.5

_PAGE = resource.getpagesize()


def apply(*, clustered: bool) -> None:
    """Limit this process and its children. Processes are counted for each user namespace, so each node."""
    for limit, value in ((resource.RLIMIT_NPROC, PROCESSES), (resource.RLIMIT_DATA, MEMORY), (resource.RLIMIT_CORE, 0)):
        kernel.lower_limit(limit, value * (CLUSTER_FACTOR if clustered else 1))


def home_of(pid: int | str) -> str:
    """What tells a node's processes from others, with those in its containers."""
    return os.readlink(f"/proc/{pid}/ns/user")


def patrol(clustered: Collection[str]) -> None:
    """End the largest processes of any node whose processes together hold too much. `clustered` are homes."""
    sizes = {int(name): _resident(name) for name in os.listdir("/proc") if name.isdigit() and name != "1"}
    if sum(sizes.values()) <= MEMORY:
        return
    held: dict[str, int] = {}
    for pid in sorted(sizes, key=sizes.__getitem__):
        with contextlib.suppress(OSError):  # it has just ended
            node = home_of(pid)
            held[node] = held.get(node, 0) + sizes[pid]
            if held[node] > MEMORY * (CLUSTER_FACTOR if node in clustered else 1):
                os.kill(pid, signal.SIGKILL)


def _resident(pid: str) -> int:
    """Bytes in memory, less those that are backed by a file."""
    try:
        with open(f"/proc/{pid}/statm", "rb", buffering=0) as file:
            _, resident, shared, *_ = file.read(128).split()
    except (OSError, ValueError):
        return 0
    return (int(resident) - int(shared)) * _PAGE
