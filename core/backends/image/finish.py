"""Finishing an unpacked layer: do the work of the packages' maintainer scripts, and add netdrill's own files."""

import contextlib
import os
import shutil
import stat
import subprocess
from pathlib import Path

OWN_FILES = Path(__file__).with_name("rootfs")
# The paths that aren't unpacked.
UNWANTED = (
    "etc/bind", "etc/dhcp", "etc/frr", "etc/init.d", "etc/nginx", "etc/os-ken", "etc/pam.d", "usr/lib/systemd/system",
    "usr/share/doc", "usr/share/info", "usr/share/locale", "usr/share/man",
)  # fmt: skip
# AppArmor attaches the host's profiles by a program's real path, in every namespace. A profile for /usr/sbin/dhclient
# or /usr/lib/frr/bgpd would confine a node's copy. So /usr is a symlink to this folder, which no profile names.
REAL_USR = "debian"

_MERGED = ("bin", "sbin", "lib", "lib64")
_FOLDERS = (
    "dev", "etc", "mnt", "proc", "root", "run/lock", "run/network", "run/shm", "sys", "tmp", "var/log", "var/tmp",
)  # fmt: skip
_UNUSED_PROGRAMS = ("usr/local/bin/kube-aggregator", "usr/local/bin/kubeadm", "usr/local/bin/kubectl-convert")
_LINKS = {"etc/mtab": "../proc/self/mounts", "var/lock": "../run/lock", "var/run": "../run"}
# What `update-alternatives` would set up, in the layer that has the program.
_ALTERNATIVES = {
    "usr/bin/awk": "mawk",
    "usr/bin/editor": "nano",
    "usr/bin/nc": "nc.openbsd",
    "usr/bin/pager": "less",
    "usr/bin/traceroute": "traceroute.db",
    "usr/bin/vi": "vim.tiny",
    "usr/bin/which": "which.debianutils",
    "usr/sbin/arptables": "arptables-nft",
    "usr/sbin/iptables": "iptables-nft",
    "usr/sbin/iptables-restore": "iptables-nft-restore",
    "usr/sbin/iptables-save": "iptables-nft-save",
    "usr/sbin/ovs-vswitchd": "../lib/openvswitch-switch/ovs-vswitchd",
}


def finish(root: Path, base: Path) -> None:
    """Turn the unpacked packages in `root` into a layer over `base`, which is `root` itself for the base layer."""
    _merge_usr(root)
    for name in _UNUSED_PROGRAMS:
        _clear(root / name)
    for name in _FOLDERS if root == base else ():  # in a layer, they would replace the modes of the base's
        (root / name).mkdir(parents=True, exist_ok=True)
    present = {name: target for name, target in _ALTERNATIVES.items() if (root / name).parent.joinpath(target).exists()}
    for name, target in (_LINKS | present if root == base else present).items():
        _clear(root / name)
        (root / name).symlink_to(target)
    for source in own_files():
        path = root / source.relative_to(OWN_FILES)
        path.parent.mkdir(parents=True, exist_ok=True)
        _clear(path)
        path.write_bytes(content := source.read_bytes())
        path.chmod(0o755 if content.startswith(b"#!") else 0o644)
    _compile_python(root, base)
    if root == base:
        _run(root / "usr/sbin/ldconfig", "-r", root)  # without its cache, every program searches for every library
    (root / "usr").rename(root / REAL_USR)
    (root / "usr").symlink_to(REAL_USR)


def own_files() -> list[Path]:
    return sorted(path for path in OWN_FILES.rglob("*") if path.is_file())


def give_to(root: Path, owner: int) -> None:
    """Give every file to the user that labs run as, and clear set-id bits.

    An overlay can copy up only files whose owner is mapped, and a set-id program doesn't belong in a cache.
    """
    group = owner if os.geteuid() == 0 else os.getegid()
    os.chown(root, owner, group)
    for _, folders, files, parent in os.fwalk(root):
        for name in (*folders, *files):
            os.chown(name, owner, group, dir_fd=parent, follow_symlinks=False)
            if (mode := os.lstat(name, dir_fd=parent).st_mode) & (stat.S_ISUID | stat.S_ISGID):
                os.chmod(name, mode & 0o777, dir_fd=parent)


def _merge_usr(root: Path) -> None:
    """Move what a package put in /bin, /sbin, /lib or /lib64 under /usr, or it would hide the base's symlink."""
    for name in _MERGED:
        if (root / name).is_dir() and not (root / name).is_symlink():
            shutil.copytree(root / name, root / "usr" / name, symlinks=True, dirs_exist_ok=True)
            shutil.rmtree(root / name)


def _clear(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def _compile_python(root: Path, base: Path) -> None:
    """Compile a layer's Python modules, with the base's own Python.

    Without bytecode, a large program takes several times as long to start.
    """
    modules = list(root.glob("usr/lib/python3*"))
    for loader in base.glob("usr/lib/*-linux-gnu/ld-linux-*") if modules else ():
        python = (loader, "--library-path", loader.parent, base / "usr/bin/python3", "-I", "-S", "-B")
        options = ("-qq", "-x", "/tests?/", "-s", root, "-p", "/")
        _run(*python, "-m", "compileall", *options, *modules)


def _run(*argv: str | Path) -> None:
    """Run one of the image's programs on the host, for a step that only makes the image faster."""
    with contextlib.suppress(OSError):  # the cache is on a file system that doesn't allow it
        subprocess.run(argv, capture_output=True, check=False)
