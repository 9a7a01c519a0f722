"""The file systems that the supervisor and its nodes see."""

import os
import stat

from netdrill.core.backends.embedded.supervisor import limits
from netdrill.core.system.linux import kernel
from netdrill.core.system.linux.devices import mount_proc_and_dev
from netdrill.core.system.linux.kernel import BIND, NODEV, NOEXEC, NOSUID, RDONLY, mount

_LAYERS = "/run/layers"
_TUN = "/dev/net/tun"


def secure_tun() -> None:
    """Make sure that the lab can open /dev/net/tun. As root, create a private one that the host never sees."""
    if os.geteuid() == 0 and not (os.path.exists(_TUN) and os.stat(_TUN).st_mode & stat.S_IWOTH):
        kernel.unshare(kernel.NEWNS)
        mount("", "/", flags=kernel.REC | kernel.PRIVATE)
        mount("tmpfs", os.path.dirname(_TUN), "tmpfs", NOSUID | NOEXEC, "size=4k,mode=755")
        os.mknod(_TUN, stat.S_IFCHR, os.makedev(10, 200))
        os.chmod(_TUN, 0o666)
    os.close(os.open(_TUN, os.O_RDWR))


def enter_image(layers: list[str], *, tun: bool) -> None:
    """Replace the host's file system with a read-only view of the image, whose `layers` are listed from the top down.

    Their paths are relative, because the unprivileged user may have no right to traverse the path to the cache.
    """
    root = "/tmp"
    mount("", "/", flags=kernel.REC | kernel.PRIVATE)
    if len(layers) == 1:  # an overlay needs two
        mount(layers[0], root, flags=BIND)
    else:
        mount("overlay", root, "overlay", options=f"lowerdir={':'.join(layers)},userxattr")
    kernel.make_read_only(root)
    mount("tmpfs", f"{root}/run", "tmpfs", options="size=1m")
    # Nodes are given the layers and not that overlay: the kernel stacks only two, and the cache may be on one already.
    for number, layer in enumerate(layers):
        os.makedirs(target := f"{root}{_LAYERS}/{number}")
        mount(layer, target, flags=BIND)
        kernel.make_read_only(target)
    _mount_kernel_views(root, tun)
    kernel.pivot_into(root)


def enter_node(files: dict[str, str], *, tun: bool) -> None:
    """Move into a private, size-capped overlay of the image, and write the node's files."""
    mount("tmpfs", "/mnt", "tmpfs", options=f"size={limits.DISK},nr_inodes={limits.FILES}")
    for folder in ("upper", "work", "root"):
        os.mkdir(f"/mnt/{folder}")
    lower = ":".join(f"{_LAYERS}/{number}" for number in sorted(os.listdir(_LAYERS)))
    mount(
        "overlay", "/mnt/root", "overlay", options=f"lowerdir={lower},upperdir=/mnt/upper,workdir=/mnt/work,userxattr"
    )
    _mount_kernel_views("/mnt/root", tun)
    kernel.pivot_into("/mnt/root")
    for path, text in files.items():
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "wb") as file:
            file.write(text.encode())
        os.chmod(path, 0o755 if text.startswith("#!") else 0o644)


def publish_stack(path: str, pid: int) -> None:
    """Give a process's network namespace a name, as `ip netns` does."""
    os.makedirs(os.path.dirname(path), exist_ok=True)
    os.close(os.open(path, os.O_CREAT))
    mount(f"/proc/{pid}/ns/net", path, flags=BIND)


def _mount_kernel_views(root: str, tun: bool) -> None:
    mount("sysfs", f"{root}/sys", "sysfs", NOSUID | NODEV | NOEXEC | RDONLY)
    mount_proc_and_dev(root, ["net/tun"] * tun)
