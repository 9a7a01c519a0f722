"""The system-call filter on every process in a node or a sandbox."""

import ctypes
import errno
import socket
import struct

from netdrill.core.system.linux import kernel

# name: (x86-64, arm64). Only uid 0 is mapped, so daemons that change user or owner are told that they did.
_PRETENDED = {
    "setuid": (105, 146), "setgid": (106, 144), "setreuid": (113, 145), "setregid": (114, 143),
    "setresuid": (117, 147), "setresgid": (119, 149), "setgroups": (116, 159),
    "chown": (92, None), "lchown": (94, None), "fchown": (93, 55), "fchownat": (260, 54),
}  # fmt: skip
# FRR insists on CAP_SYS_ADMIN. These are the calls with which that capability could escape the node's namespaces or its
# disk limit.
_CONTAINING = {
    "mount": (165, 40), "umount2": (166, 39), "pivot_root": (155, 41), "unshare": (272, 97),
    "setns": (308, 268), "open_tree": (428, 428), "move_mount": (429, 429), "fsopen": (430, 430),
    "fspick": (433, 433), "mount_setattr": (442, 442), "open_tree_attr": (467, 467),
}  # fmt: skip
_REFUSED = {
    "open_by_handle_at": (304, 265), "bpf": (321, 280), "perf_event_open": (298, 241),
    "add_key": (248, 217), "request_key": (249, 218), "keyctl": (250, 219), "userfaultfd": (323, 282),
}  # fmt: skip
# Calls whose arguments a filter can't read, or whose memory no limit counts. Programs fall back from ENOSYS.
_ABSENT = {
    "clone3": (435, 435), "io_uring_setup": (425, 425),
    "memfd_create": (319, 279), "memfd_secret": (447, 447), "shmget": (29, 194),
}  # fmt: skip
_CLONE, _SOCKET, _ARCHITECTURE = (56, 220), (41, 198), (0xC000003E, 0xC00000B7)
MACHINES = ("x86_64", "aarch64")

_LOAD, _EQUAL, _AT_LEAST, _ANY_BIT, _RETURN = 0x20, 0x15, 0x35, 0x45, 0x06
_NUMBER, _ARCH, _FIRST_ARGUMENT = 0, 4, 16
_ALLOW, _ERRNO, _X32 = 0x7FFF0000, 0x00050000, 0x40000000
_MODE_FILTER = 2


def _op(code: int, value: int, if_true: int = 0, if_false: int = 0) -> bytes:
    return struct.pack("HBBI", code, if_true, if_false, value)


def _answer(test: int, value: int, error: int) -> bytes:
    return _op(test, value, if_false=1) + _op(_RETURN, _ERRNO | error)


def _program(column: int, containers: bool) -> bytes:
    code = _op(_LOAD, _ARCH) + _op(_EQUAL, _ARCHITECTURE[column], if_true=1) + _op(_RETURN, _ERRNO | errno.ENOSYS)
    code += _op(_LOAD, _NUMBER) + _answer(_AT_LEAST, _X32, errno.ENOSYS)
    refused = _REFUSED if containers else _CONTAINING | _REFUSED
    for calls, error in ((_PRETENDED, 0), (refused, errno.EPERM), (_ABSENT, errno.ENOSYS)):
        for numbers in calls.values():
            if (number := numbers[column]) is not None:
                code += _answer(_EQUAL, number, error)
    # A node's processes are identified by their user namespace, so no node may create another.
    barred = kernel.NEWUSER if containers else kernel.ALL_NAMESPACES
    for call, test, value in (
        (_CLONE, _ANY_BIT, barred),
        (_CONTAINING["unshare"], _ANY_BIT, barred),
        (_SOCKET, _EQUAL, socket.AF_VSOCK),  # vsock reaches a VM's host from any network namespace
    ):
        code += _op(_EQUAL, call[column], if_false=4) + _op(_LOAD, _FIRST_ARGUMENT)
        code += _answer(test, value, errno.EPERM) + _op(_RETURN, _ALLOW)
    return code + _op(_RETURN, _ALLOW)


class Filter:
    """A compiled seccomp filter. It is built once, so that a child only has to load it.

    With `containers`, it allows the mounts and namespaces that a node needs to run containers.
    """

    def __init__(self, *, containers: bool = False) -> None:
        code = _program(MACHINES.index(kernel.MACHINE), containers)
        self._code = ctypes.create_string_buffer(code)
        self._header = ctypes.create_string_buffer(struct.pack("HP", len(code) // 8, ctypes.addressof(self._code)))

    def load(self) -> None:
        kernel.prctl(kernel.SET_NO_NEW_PRIVS, 1)
        kernel.prctl(kernel.SET_SECCOMP, _MODE_FILTER, ctypes.addressof(self._header))
