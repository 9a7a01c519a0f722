"""How much of this machine a process may use."""

import os
import re
from pathlib import Path


def cores() -> int:
    """The number of cores that this process may use, given its CPU affinity and its cgroup's quota."""
    quota = re.fullmatch(r"(\d+) (\d+)", _read("/sys/fs/cgroup/cpu.max"))
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(count, max(int(quota[1]) // int(quota[2]), 1)) if quota else count


def free_megabytes() -> float | None:
    available = re.search(r"MemAvailable: +(\d+)", _read("/proc/meminfo"))
    limits = [int(available[1]) / 1000] if available else []
    limits += [int(limit) / 1e6] if (limit := _read("/sys/fs/cgroup/memory.max")).isdecimal() else []
    return min(limits, default=None)


def inotify_instances() -> int | None:
    """The most inotify instances that a user's processes may have in all, or None if it is unknown."""
    return int(limit) if (limit := _read("/proc/sys/fs/inotify/max_user_instances")).isdecimal() else None


def arp_entries() -> int | None:
    """The size of the kernel's ARP table, which all network namespaces share. None inside a container."""
    return int(limit) if (limit := _read("/proc/sys/net/ipv4/neigh/default/gc_thresh3")).isdecimal() else None


def _read(path: str) -> str:
    try:
        return Path(path).read_text().strip()
    except OSError:
        return ""
