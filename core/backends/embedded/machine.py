"""Whether this machine can run embedded labs, and what to do if it can't."""

import asyncio
import os
import platform
import re
import sys
from pathlib import Path

from netdrill.core.backends.image.layers import owner
from netdrill.core.backends.image.node_image import Image
from netdrill.core.lab import Prerequisite

_OLDEST_KERNEL = (5, 14)  # needed for overlays in a user namespace, and a process limit for each namespace
_NEIGHBOURS_NEEDED = 4096
_TRIAL = """
import os, sys
sys.path.append(sys.argv[1])
from netdrill.core.system.linux import kernel
if os.geteuid() == 0:
    os.setresgid(*[int(sys.argv[2])] * 3)
    os.setresuid(*[int(sys.argv[2])] * 3)
try:
    kernel.unshare_as_root()
    if os.fork():
        sys.exit(os.waitstatus_to_exitcode(os.wait()[1]))
    kernel.mount("proc", "/proc", "proc", kernel.NOSUID | kernel.NODEV | kernel.NOEXEC)
except OSError as error:
    sys.exit(error.strerror)
"""
_SWITCHES = (  # each entry is a sysctl, the value that blocks user namespaces, and the value to set
    ("kernel.apparmor_restrict_unprivileged_userns", "1", "0"),
    ("kernel.unprivileged_userns_clone", "0", "1"),
    ("user.max_user_namespaces", "0", "15000"),
)


async def examine() -> list[Prerequisite]:
    kernel = _kernel()
    if kernel.fatal:
        return [kernel]
    return [kernel, await _namespaces(), Image().prerequisite(), _neighbour_table()]


def _kernel() -> Prerequisite:
    found = f"{platform.system()} {platform.release()} on {platform.machine()}"
    version = tuple(map(int, re.findall(r"\d+", platform.release())[:2]))
    if sys.platform == "linux" and version >= _OLDEST_KERNEL and platform.machine() in ("x86_64", "aarch64"):
        return Prerequisite("kernel", found)
    remedy = "Labs need Linux {}.{} or later on x86-64 or arm64; a virtual machine will do.".format(*_OLDEST_KERNEL)
    return Prerequisite("kernel", found, remedy, fatal=True)


async def _namespaces() -> Prerequisite:
    trial = await asyncio.create_subprocess_exec(
        *(sys.executable, "-I", "-S", "-c", _TRIAL, str(Path(__file__).parents[4]), str(owner())),
        stderr=asyncio.subprocess.PIPE,
    )
    _, complaint = await trial.communicate()
    if trial.returncode == 0:
        return Prerequisite("user namespaces", "available" + (f", as uid {owner()}" if os.geteuid() == 0 else ""))
    remedies = [f"Run: sudo sysctl -w {name}={good}" for name, bad, good in _SWITCHES if _sysctl(name) == bad]
    remedy = " ".join(remedies) or (
        "In Docker, start the container with --security-opt seccomp=unconfined "
        "--security-opt apparmor=unconfined --security-opt systempaths=unconfined"
    )
    return Prerequisite("user namespaces", f"barred ({complaint.decode(errors='replace').strip()})", remedy, fatal=True)


def _neighbour_table() -> Prerequisite:
    size = int(_sysctl("net.ipv4.neigh.default.gc_thresh3") or _NEIGHBOURS_NEEDED)  # a container can't read it
    if size >= _NEIGHBOURS_NEEDED:
        return Prerequisite("ARP table", "large enough for labs of size l")
    remedy = (
        "All labs share it, and one of size l needs over 800 entries. Before running those, run: sudo sysctl -w "
        f"net.ipv4.neigh.default.gc_thresh2={_NEIGHBOURS_NEEDED} "
        f"net.ipv4.neigh.default.gc_thresh3={_NEIGHBOURS_NEEDED * 2}"
    )
    return Prerequisite("ARP table", f"{size} entries", remedy)


def _sysctl(name: str) -> str | None:
    try:
        return Path("/proc/sys", *name.split(".")).read_text().strip()
    except OSError:
        return None
