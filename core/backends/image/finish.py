"""Finishing an unpacked image: do the work of the packages' maintainer scripts, and add netdrill's own files."""

import contextlib
import os
import shutil
import stat
import subprocess
from pathlib import Path

OWN_FILES = Path(__file__).with_name("rootfs")

_MERGED = ("bin", "sbin", "lib", "lib64")
_FOLDERS = ("dev", "mnt", "proc", "root", "run/lock", "run/shm", "sys", "tmp", "var/log", "var/tmp")
_UNWANTED = (
    "etc/bind", "etc/dhcp", "etc/frr", "etc/init.d", "etc/nginx", "etc/os-ken", "etc/pam.d", "usr/lib/systemd",
    "usr/share/doc", "usr/share/info", "usr/share/locale", "usr/share/man",
    "usr/local/bin/kube-aggregator", "usr/local/bin/kubeadm", "usr/local/bin/kubectl-convert",
)  # fmt: skip
_LINKS = {
    "etc/mtab": "../proc/self/mounts",
    "usr/bin/awk": "mawk",
    "usr/bin/nc": "nc.openbsd",
    "usr/bin/pager": "less",
    "usr/bin/traceroute": "traceroute.db",
    "usr/bin/which": "which.debianutils",
    "usr/sbin/arptables": "arptables-nft",
    "usr/sbin/iptables": "iptables-nft",
    "usr/sbin/iptables-restore": "iptables-nft-restore",
    "usr/sbin/iptables-save": "iptables-nft-save",
    "usr/sbin/ovs-vswitchd": "../lib/openvswitch-switch/ovs-vswitchd",
    "var/lock": "../run/lock",
    "var/run": "../run",
}


def merge_usr(root: Path) -> None:
    """Move /bin, /sbin, /lib and /lib64 under /usr, and leave symlinks in their place."""
    for name in _MERGED:
        if (root / name).is_dir() and not (root / name).is_symlink():
            _merge(root / name, root / "usr" / name)
            (root / name).symlink_to(f"usr/{name}")


def finish(root: Path, owner: int) -> None:
    """Turn the unpacked packages in `root` into a usable node image that `owner` owns."""
    merge_usr(root)
    for name in _UNWANTED:
        _clear(root / name)
    for name in _FOLDERS:
        (root / name).mkdir(parents=True, exist_ok=True)
    for name, target in _LINKS.items():
        _clear(root / name)
        (root / name).symlink_to(target)
    for name in _LINKS:
        if name.startswith("usr/") and not (root / name).exists():  # its package isn't in this image
            (root / name).unlink()
    for source in own_files():
        path = root / source.relative_to(OWN_FILES)
        path.parent.mkdir(parents=True, exist_ok=True)
        _clear(path)
        path.write_bytes(content := source.read_bytes())
        path.chmod(0o755 if content.startswith(b"#!") else 0o644)
    _compile_python(root)
    _set_ownership(root, owner)


def own_files() -> list[Path]:
    return sorted(path for path in OWN_FILES.rglob("*") if path.is_file())


def _clear(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def _merge(source: Path, target: Path) -> None:
    target.mkdir(exist_ok=True)
    for entry in list(source.iterdir()):
        twin = target / entry.name
        if entry.is_symlink() and os.path.lexists(twin):
            entry.unlink()  # a compatibility link to the same file under /usr
        elif entry.is_dir() and not entry.is_symlink():
            _merge(entry, twin)
        else:
            entry.replace(twin)
    source.rmdir()


def _compile_python(root: Path) -> None:
    """Compile the image's Python modules, with the image's own Python.

    Without bytecode, a large program takes several times as long to start.
    """
    for loader in root.glob("usr/lib/*-linux-gnu/ld-linux-*"):
        python = (loader, "--library-path", loader.parent, root / "usr/bin/python3", "-I", "-S")
        options = ("-qq", "-j0", "-x", "/tests?/", "-s", root, "-p", "/")
        with contextlib.suppress(OSError):  # this machine can't run the image's programs itself
            argv = [*python, "-m", "compileall", *options, *root.glob("usr/lib/python3*")]
            subprocess.run(list(map(str, argv)), capture_output=True, check=False)


def _set_ownership(root: Path, owner: int) -> None:
    """Give every file to the user that labs run as, and clear set-id bits.

    An overlay can copy up only files whose owner is mapped, and a set-id program doesn't belong in a cache.
    """
    group = owner if os.geteuid() == 0 else os.getegid()
    for path in [root, *root.rglob("*")]:
        os.chown(path, owner, group, follow_symlinks=False)
        mode = path.lstat().st_mode
        if not stat.S_ISLNK(mode) and mode & (stat.S_ISUID | stat.S_ISGID):
            path.chmod(mode & 0o777)
