"""How much of this machine a process may use."""

import os
import re
import resource
import time
from pathlib import Path

_SHORTEST_SAMPLE = 0.5  # seconds
_OPEN_FILES = 65536


class CpuMeter:
    """Measures how busy the cores that this process may use are, whoever keeps them busy."""

    def __init__(self) -> None:
        self._since = time.monotonic(), _busy_seconds()

    def was_below(self, share: float) -> bool:
        """Whether less than `share` of the CPU was used since the last measurement. False if that was only just now."""
        began, busy = self._since
        if (elapsed := time.monotonic() - began) < _SHORTEST_SAMPLE:
            return False
        self._since = time.monotonic(), _busy_seconds()
        return self._since[1] - busy < share * elapsed * cores()


def cores() -> int:
    """The number of cores that this process may use, given its CPU affinity and its cgroup's quota."""
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(count, _quota() or count)


def allow_many_open_files() -> None:
    """Raise this process's limit on open files. With the usual 1,024, a few busy attempts would starve the others."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft < _OPEN_FILES:
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(_OPEN_FILES, hard), hard))


def free_megabytes() -> float | None:
    available = re.search(r"MemAvailable: +(\d+)", _read("/proc/meminfo"))
    limits = [int(available[1]) / 1000] if available else []
    limits += [int(limit) / 1e6] if (limit := _read("/sys/fs/cgroup/memory.max")).isdecimal() else []
    return min(limits, default=None)


def inotify_instances() -> int | None:
    """The most inotify instances that a user's processes may have in all, or None if it is unknown."""
    return int(limit) if (limit := _read("/proc/sys/fs/inotify/max_user_instances")).isdecimal() else None


def inotify_watches() -> int | None:
    """The most files that a user's processes may watch in all, or None if it is unknown."""
    return int(limit) if (limit := _read("/proc/sys/fs/inotify/max_user_watches")).isdecimal() else None


def arp_entries() -> int | None:
    """The size of the kernel's ARP table, which all network namespaces share. None inside a container."""
    return int(limit) if (limit := _read("/proc/sys/net/ipv4/neigh/default/gc_thresh3")).isdecimal() else None


def _quota() -> int | None:
    quota = re.fullmatch(r"(\d+) (\d+)", _read("/sys/fs/cgroup/cpu.max"))
    return max(int(quota[1]) // int(quota[2]), 1) if quota else None


def _busy_seconds() -> float:
    """The CPU time used so far: by the cgroup if it has a quota, and otherwise on the cores that we may run on."""
    if _quota() and (used := re.search(r"usage_usec (\d+)", _read("/sys/fs/cgroup/cpu.stat"))):
        return int(used[1]) / 1e6
    all_but_idle_and_iowait = r"(?m)^cpu(\d+) (\d+) (\d+) (\d+) \d+ \d+ (\d+) (\d+) (\d+)"
    rows = re.findall(all_but_idle_and_iowait, _read("/proc/stat"))
    ticks = sum(sum(map(int, busy)) for core, *busy in rows if int(core) in os.sched_getaffinity(0))
    return ticks / os.sysconf("SC_CLK_TCK")


def _read(path: str) -> str:
    try:
        return Path(path).read_text().strip()
    except OSError:
        return ""
