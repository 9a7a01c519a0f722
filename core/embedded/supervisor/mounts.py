"""The file systems that the supervisor and its nodes see."""

import os

from netdrill.core.embedded.supervisor import kernel, limits
from netdrill.core.embedded.supervisor.kernel import BIND, NODEV, NOEXEC, NOSUID, RDONLY, mount

_IMAGE = "/run/image"
_DEVICES = ("null", "zero", "full", "random", "urandom", "tty")
_SHORTCUTS = {
    "fd": "/proc/self/fd",
    "stdin": "/proc/self/fd/0",
    "stdout": "/proc/self/fd/1",
    "stderr": "/proc/self/fd/2",
    "ptmx": "pts/ptmx",
    "shm": "/run/shm",
}


def enter_image() -> None:
    """Leave the host's files for a read-only view of the image, which is the working folder.

    It is named "." because the unprivileged user may have no right to walk its path.
    """
    root = "/tmp"
    mount("", "/", flags=kernel.REC | kernel.PRIVATE)
    mount(".", root, flags=BIND)
    kernel.make_read_only(root)
    mount("tmpfs", f"{root}/run", "tmpfs", options="size=1m")
    os.mkdir(root + _IMAGE)
    mount(root, root + _IMAGE, flags=BIND)
    _mount_kernel_views(root)
    kernel.pivot_into(root)


def enter_node(files: dict[str, str]) -> None:
    """Move into a private, size-capped overlay of the image, and write the node's files."""
    mount("tmpfs", "/mnt", "tmpfs", options=f"size={limits.DISK},nr_inodes={limits.FILES}")
    for folder in ("upper", "work", "root"):
        os.mkdir(f"/mnt/{folder}")
    layers = f"lowerdir={_IMAGE},upperdir=/mnt/upper,workdir=/mnt/work,userxattr"
    mount("overlay", "/mnt/root", "overlay", options=layers)
    _mount_kernel_views("/mnt/root")
    kernel.pivot_into("/mnt/root")
    for path, text in files.items():
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "wb") as file:
            file.write(text.encode())
        os.chmod(path, 0o755 if text.startswith("#!") else 0o644)


def _mount_kernel_views(root: str) -> None:
    mount("proc", f"{root}/proc", "proc", NOSUID | NODEV | NOEXEC)
    mount("sysfs", f"{root}/sys", "sysfs", NOSUID | NODEV | NOEXEC | RDONLY)
    mount("tmpfs", f"{root}/dev", "tmpfs", NOSUID, "size=64k,mode=755")
    for device in _DEVICES:
        os.close(os.open(f"{root}/dev/{device}", os.O_CREAT))
        mount(f"/dev/{device}", f"{root}/dev/{device}", flags=BIND)
    for name, target in _SHORTCUTS.items():
        os.symlink(target, f"{root}/dev/{name}")
    os.mkdir(f"{root}/dev/pts")
    mount("devpts", f"{root}/dev/pts", "devpts", NOSUID | NOEXEC, "newinstance,ptmxmode=666,max=32")
    kernel.make_read_only(f"{root}/dev")
