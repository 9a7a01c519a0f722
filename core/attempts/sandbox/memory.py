"""Measuring the memory that a sandbox holds. It uses the standard library alone, and runs with the sandbox's root.

An unprivileged process has no cgroups, and an rlimit counts address space, of which Node, Bun and Go reserve far more
than they use. So the sandbox's parent measures what is in use, several times a second.
"""

import os

CHECK_SECONDS = 0.05

_RESIDENT = (b"RssAnon:", b"RssShmem:", b"VmSwap:")
_PROPORTIONAL = (b"Pss_Anon:", b"Pss_Shmem:", b"SwapPss:")


def exceeds(limit: int) -> bool:
    """Whether the sandbox's processes and its files in memory together hold more than `limit` bytes."""
    disk = os.statvfs("/")
    room = limit - (disk.f_blocks - disk.f_bfree) * disk.f_frsize
    sizes = {pid: _total(f"/proc/{pid}/status", _RESIDENT) or 0 for pid in os.listdir("/proc") if pid.isdigit()}
    if sum(sizes.values()) <= room:
        return False
    # Forked processes share pages, which the quick figures above count once for each of them.
    return sum(_share_of(pid) for pid in sizes) > room


def _share_of(pid: str) -> int:
    share = _total(f"/proc/{pid}/smaps_rollup", _PROPORTIONAL)
    return (_total(f"/proc/{pid}/status", _RESIDENT) or 0) if share is None else share


def _total(path: str, fields: tuple[bytes, ...]) -> int | None:
    """The sum of those fields in bytes, or None if the file can't be read."""
    try:
        with open(path, "rb") as file:
            return sum(int(line.split()[1]) << 10 for line in file if line.startswith(fields))
    except OSError:
        return None
