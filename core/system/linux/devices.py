"""Mounting /proc and a minimal /dev in a new root file system."""

import os
from collections.abc import Sequence

from netdrill.core.system.linux.kernel import BIND, NODEV, NOEXEC, NOSUID, make_read_only, mount

_DEVICES = ("null", "zero", "full", "random", "urandom", "tty")
_SHORTCUTS = {
    "fd": "/proc/self/fd",
    "stdin": "/proc/self/fd/0",
    "stdout": "/proc/self/fd/1",
    "stderr": "/proc/self/fd/2",
    "ptmx": "pts/ptmx",
    "shm": "/run/shm",
}


def mount_proc_and_dev(root: str, more: Sequence[str] = ()) -> None:
    mount("proc", f"{root}/proc", "proc", NOSUID | NODEV | NOEXEC)
    mount("tmpfs", f"{root}/dev", "tmpfs", NOSUID, "size=64k,mode=755")
    for device in (*_DEVICES, *more):
        os.makedirs(os.path.dirname(f"{root}/dev/{device}"), exist_ok=True)
        os.close(os.open(f"{root}/dev/{device}", os.O_CREAT))
        mount(f"/dev/{device}", f"{root}/dev/{device}", flags=BIND)
    for name, target in _SHORTCUTS.items():
        os.symlink(target, f"{root}/dev/{name}")
    os.mkdir(f"{root}/dev/pts")
    mount("devpts", f"{root}/dev/pts", "devpts", NOSUID | NOEXEC, "newinstance,ptmxmode=666,max=32")
    make_read_only(f"{root}/dev")
