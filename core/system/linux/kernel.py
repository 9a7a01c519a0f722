"""The system calls that Python 3.11 doesn't wrap."""

import ctypes
import os
import resource

NEWNS, NEWUTS, NEWIPC = 0x00020000, 0x04000000, 0x08000000
NEWUSER, NEWPID, NEWNET = 0x10000000, 0x20000000, 0x40000000
ALL_NAMESPACES = NEWNS | NEWUTS | NEWIPC | NEWUSER | NEWPID | NEWNET
NEWCGROUP = 0x02000000  # only the nodes of a Kubernetes cluster get a cgroup namespace

RDONLY, NOSUID, NODEV, NOEXEC = 1, 2, 4, 8
BIND, REC, PRIVATE = 1 << 12, 1 << 14, 1 << 18

SET_DUMPABLE, SET_NAME, SET_SECCOMP, SET_SUBREAPER, SET_NO_NEW_PRIVS = 4, 15, 22, 36, 38

MACHINE = os.uname().machine
_PIVOT_ROOT = {"x86_64": 155, "aarch64": 41}
_SIGACTION = {"x86_64": 13, "aarch64": 134}
_DETACH = 2
_MOUNT_SETATTR, _AT_FDCWD, _AT_RECURSIVE = 442, -100, 0x8000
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
    result = _libc.mount(*map(os.fsencode, (source, target, kind)), ctypes.c_ulong(flags), options.encode())
    _checked(result, f"mount {kind or source} on {target}")


def make_read_only(target: str, *, recursive: bool = False) -> None:
    """Make a mount read-only, and with `recursive` the mounts under it too."""
    attributes = (ctypes.c_uint64 * 4)(RDONLY)  # struct mount_attr: set, clear, propagation, id map
    flags, size = _AT_RECURSIVE * recursive, ctypes.c_size_t(ctypes.sizeof(attributes))
    result = _libc.syscall(_MOUNT_SETATTR, _AT_FDCWD, os.fsencode(target), flags, attributes, size)
    _checked(result, f"make {target} read-only")


def pivot_into(root: str) -> None:
    """Make `root` the root, and leave no way back to the old one."""
    os.chdir(root)
    _checked(_libc.syscall(_PIVOT_ROOT[MACHINE], b".", b"."), "pivot_root")
    _checked(_libc.umount2(b".", _DETACH), "detach the old root")
    os.chdir("/")


def unshare_as_root() -> None:
    """Enter new namespaces of every kind, as their root. The next child is PID 1."""
    unshare_as(0, ALL_NAMESPACES)


def unshare_as(user: int, namespaces: int) -> None:
    uid, gid = os.geteuid(), os.getegid()
    prctl(SET_DUMPABLE, 1)  # or the map files would belong to the host's root
    unshare(namespaces | NEWUSER)
    for name, text in (("setgroups", "deny"), ("uid_map", f"{user} {uid} 1"), ("gid_map", f"{user} {gid} 1")):
        with open(f"/proc/self/{name}", "wb") as file:
            file.write(text.encode())


def drop_root(owner: int) -> None:
    """Switch from root to the uid `owner`, if running as root.

    A namespace's root that mapped to the real root could write host-wide sysctls.
    """
    if os.geteuid() == 0 and owner:
        os.setgroups([])
        os.setresgid(owner, owner, owner)
        os.setresuid(owner, owner, owner)


def lower_limit(limit: int, value: int) -> None:
    ceiling = resource.getrlimit(limit)[1]
    lowest = value if ceiling == resource.RLIM_INFINITY else min(value, ceiling)
    resource.setrlimit(limit, (lowest, lowest))


def ignore_libc_signals() -> None:
    """Ignore signals 32 and 33, which the C library reserves for threads and so refuses to change."""
    ignore = (ctypes.c_uint64 * 4)(1)  # struct sigaction: SIG_IGN, and no flags or mask
    for number in (32, 33):
        _checked(_libc.syscall(_SIGACTION[MACHINE], number, ignore, None, ctypes.c_size_t(8)), "sigaction")


def volunteer_for_oom() -> None:
    """Make this process and its children the first that the kernel kills if the host runs out of memory."""
    with open("/proc/self/oom_score_adj", "wb") as file:
        file.write(b"1000")


def rename_process(name: bytes) -> None:
    """Replace the command line, which a node could read in a child that hasn't yet called exec."""
    with open("/proc/self/stat", "rb") as file:
        start, end = map(int, file.read().rpartition(b")")[2].split()[45:47])
    ctypes.memset(start, 0, end - start)
    ctypes.memmove(start, name, min(len(name), end - start - 1))
    title = ctypes.create_string_buffer(name)
    prctl(SET_NAME, ctypes.addressof(title))
