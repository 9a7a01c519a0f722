"""The system calls that Python 3.11 doesn't wrap."""

import ctypes
import os

NEWNS, NEWUTS, NEWIPC = 0x00020000, 0x04000000, 0x08000000
NEWUSER, NEWPID, NEWNET = 0x10000000, 0x20000000, 0x40000000
ALL_NAMESPACES = NEWNS | NEWUTS | NEWIPC | NEWUSER | NEWPID | NEWNET

RDONLY, NOSUID, NODEV, NOEXEC, REMOUNT = 1, 2, 4, 8, 32
BIND, REC, PRIVATE = 1 << 12, 1 << 14, 1 << 18

SET_DUMPABLE, SET_NAME, SET_SECCOMP, SET_NO_NEW_PRIVS = 4, 15, 22, 38

MACHINE = os.uname().machine
_PIVOT_ROOT = {"x86_64": 155, "aarch64": 41}
_DETACH = 2
_libc = ctypes.CDLL(None, use_errno=True)


def _checked(result: int, what: str) -> None:
    if result < 0:
        number = ctypes.get_errno()
        raise OSError(number, f"{what}: {os.strerror(number)}")


def setns(fd: int, flags: int) -> None:
    _checked(_libc.setns(fd, flags), "setns")


def unshare(flags: int) -> None:
    _checked(_libc.unshare(flags), "unshare")


def prctl(option: int, first: int, second: int = 0) -> None:
    _checked(_libc.prctl(option, *map(ctypes.c_ulong, (first, second, 0, 0))), "prctl")


def mount(source: str, target: str, kind: str = "", flags: int = 0, options: str = "") -> None:
    result = _libc.mount(source.encode(), target.encode(), kind.encode(), ctypes.c_ulong(flags), options.encode())
    _checked(result, f"mount {kind or source} on {target}")


def make_read_only(target: str) -> None:
    # A user namespace may not drop the flags that a mount came with. These have the same values in statvfs.
    kept = os.statvfs(target).f_flag & (NOSUID | NODEV | NOEXEC)
    mount("", target, flags=REMOUNT | BIND | RDONLY | kept)


def pivot_into(root: str) -> None:
    """Make `root` the root, and leave no way back to the old one."""
    os.chdir(root)
    _checked(_libc.syscall(_PIVOT_ROOT[MACHINE], b".", b"."), "pivot_root")
    _checked(_libc.umount2(b".", _DETACH), "detach the old root")
    os.chdir("/")


def unshare_as_root() -> None:
    """Enter new namespaces of every kind, as their root. The next child is PID 1."""
    uid, gid = os.geteuid(), os.getegid()
    prctl(SET_DUMPABLE, 1)  # or the map files would belong to the host's root
    unshare(ALL_NAMESPACES)
    for name, text in (("setgroups", "deny"), ("uid_map", f"0 {uid} 1"), ("gid_map", f"0 {gid} 1")):
        with open(f"/proc/self/{name}", "wb") as file:
            file.write(text.encode())


def rename_process(name: bytes) -> None:
    """Replace the command line, which a node could read in a child that hasn't yet called exec."""
    with open("/proc/self/stat", "rb") as file:
        start, end = map(int, file.read().rpartition(b")")[2].split()[45:47])
    ctypes.memset(start, 0, end - start)
    ctypes.memmove(start, name, min(len(name), end - start - 1))
    title = ctypes.create_string_buffer(name)
    prctl(SET_NAME, ctypes.addressof(title))
