"""Resource limits for nodes. An unprivileged process has no cgroups, so it uses rlimits and a periodic memory check."""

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
MEMORY_CHECK_SECONDS = 0.5

_PAGE = resource.getpagesize()


def apply(*, clustered: bool) -> None:
    """Set the rlimits of this process and its children. Processes are counted per user namespace, so per node."""
    for limit, value in ((resource.RLIMIT_NPROC, PROCESSES), (resource.RLIMIT_DATA, MEMORY), (resource.RLIMIT_CORE, 0)):
        kernel.lower_limit(limit, value * (CLUSTER_FACTOR if clustered else 1))


def user_namespace_of(pid: int | str) -> str:
    """The id of a process's user namespace, which identifies its node even inside the node's containers."""
    return os.readlink(f"/proc/{pid}/ns/user")


def enforce_memory(clustered: Collection[str]) -> None:
    """Kill the largest processes of any node that is over its memory limit.

    `clustered` holds the user namespaces of the Kubernetes nodes, whose limit is higher.
    """
    sizes = {int(name): _resident(name) for name in os.listdir("/proc") if name.isdigit() and name != "1"}
    if sum(sizes.values()) <= MEMORY:
        return
    held: dict[str, int] = {}
    for pid in sorted(sizes, key=sizes.__getitem__):
        with contextlib.suppress(OSError):  # the process has just ended
            node = user_namespace_of(pid)
            held[node] = held.get(node, 0) + sizes[pid]
            if held[node] > MEMORY * (CLUSTER_FACTOR if node in clustered else 1):
                os.kill(pid, signal.SIGKILL)


def _resident(pid: str) -> int:
    """A process's resident memory in bytes, without the pages that are backed by a file."""
    try:
        with open(f"/proc/{pid}/statm", "rb", buffering=0) as file:
            _, resident, shared, *_ = file.read(128).split()
    except (OSError, ValueError):
        return 0
    return (int(resident) - int(shared)) * _PAGE
