"""A private Docker engine: unpacked into the cache, in namespaces of its own, with no route out."""

import asyncio
import contextlib
import json
import os
import platform
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import docker
import pytest

from netdrill.core import settings
from netdrill.core.backends.image import archive, build
from netdrill.core.system.files import locked
from tests.support.labs import eventually

PLUGIN = f"kathara/katharanp_vde:{'arm64' if platform.machine() == 'aarch64' else 'amd64'}"
# Whatever the engine writes outside its own folders lands on these.
_START = """
for folder in /run /opt; do mount -t tmpfs tmpfs $folder; done
mount --bind "$2/usr" /usr  # the engine needs Debian 13's libraries, whatever the host has
echo 0 > /proc/sys/net/bridge/bridge-nf-call-iptables || true
exec dockerd --config-file "$1"
"""


def why_not():
    return "a private Docker engine needs root" if os.geteuid() else None


async def _programs():
    home = settings.cache_dir() / "test-docker-2"
    async with locked(settings.cache_dir() / "test-docker.lock"):
        if not (home / "done").exists():
            shutil.rmtree(home, ignore_errors=True)
            (home / "root").mkdir(parents=True)
            async with archive.debian() as debian:
                wanted = ("docker.io", "docker-cli", "python3", "iproute2", "dash")
                await build.unpack_packages(debian, wanted, home / "root", lambda *_: None)
            (home / "done").touch()
    return home / "root"


@contextlib.asynccontextmanager
async def private_engine():
    """Yields a DOCKER_HOST."""
    programs = await _programs()
    with tempfile.TemporaryDirectory(prefix="dockerd") as scratch:
        home, host = Path(scratch), f"unix://{scratch}/docker.sock"
        config = {"hosts": [host], "data-root": f"{home}/data", "iptables": False, "bridge": "none"}
        config |= {"cgroup-parent": f"/{home.name}"}
        (home / "daemon.json").write_text(json.dumps(config))
        environment = {"PATH": "/usr/sbin:/usr/bin"}
        alone = ["setpriv", "--pdeathsig", "KILL", "unshare", "--net", "--mount", "--pid", "--mount-proc"]
        command = [*alone, "--kill-child", "sh", "-ec", _START, "sh", home / "daemon.json", programs]
        with (
            (home / "log").open("w") as log,
            subprocess.Popen(command, env=environment, stdout=log, stderr=log) as daemon,
        ):
            try:
                await eventually(lambda: daemon.poll() is not None or _answers(host))
                assert daemon.poll() is None, (home / "log").read_text()
                await asyncio.to_thread(_install_plugin, host, home / "plugin", programs)
                yield host
            finally:
                daemon.kill()
                await eventually(lambda: _remove_cgroups(home.name))


@contextlib.asynccontextmanager
async def engine_in_use():
    """A private engine as DOCKER_HOST, with the stand-in for Containerlab on the PATH. Skips where there is none."""
    if reason := why_not():
        pytest.skip(reason)
    async with private_engine() as host:
        with pytest.MonkeyPatch.context() as patch, tempfile.TemporaryDirectory() as folder:
            script = shlex.join([sys.executable, str(Path(__file__).with_name("containerlab.py"))])
            Path(folder, "containerlab").write_text(f'#!/bin/sh\nexec {script} "$@"\n')
            Path(folder, "containerlab").chmod(0o755)
            [loader] = (programs := await _programs()).glob("usr/lib/*-linux-gnu/ld-linux-*")
            client = shlex.join(map(str, [loader, "--library-path", loader.parent, programs / "usr/bin/docker"]))
            Path(folder, "docker").write_text(f'#!/bin/sh\nexec {client} "$@"\n')
            Path(folder, "docker").chmod(0o755)
            patch.setenv("PATH", folder, prepend=os.pathsep)
            patch.setenv("DOCKER_HOST", host)
            yield host


def _answers(host):
    with contextlib.suppress(Exception), contextlib.closing(docker.APIClient(host, version="1.41")) as client:
        return client.ping()
    return False


def _install_plugin(host, folder, programs):
    (folder / "rootfs/usr").mkdir(parents=True)
    for name in ("bin", "sbin", "lib", "lib64"):
        (folder / "rootfs" / name).symlink_to(f"usr/{name}")
    shutil.copy(Path(__file__).with_name("network_plugin.py"), folder / "rootfs")
    config = {
        "entrypoint": ["/usr/bin/python3", "/network_plugin.py"],
        "interface": {"types": ["docker.networkdriver/1.0"], "socket": "plugin.sock"},
        "network": {"type": "host"},  # the engine's, which is private
        "linux": {"capabilities": ["CAP_NET_ADMIN"]},
        "mounts": [{"source": f"{programs}/usr", "destination": "/usr", "type": "bind", "options": ["rbind", "ro"]}],
    }
    (folder / "config.json").write_text(json.dumps(config))
    with contextlib.closing(docker.APIClient(host, version="1.41")) as client:
        client.create_plugin(PLUGIN, str(folder))
        client.enable_plugin(PLUGIN, timeout=30)


def _remove_cgroups(name):
    """Whether they are all gone, which they can be only once the engine's processes are."""
    root = Path("/sys/fs/cgroup")
    for top in [*root.glob(name), *root.glob(f"*/{name}")]:
        for folder, _, _ in os.walk(top, topdown=False):
            with contextlib.suppress(OSError):
                os.rmdir(folder)
    return not [*root.glob(name), *root.glob(f"*/{name}")]


def leftovers(session_id):
    """The containers and networks of a session that are on the engine."""
    labels = [f"lab_hash=netdrill-{session_id}", f"containerlab=netdrill-{session_id}", f"netdrill.lab={session_id}"]
    with contextlib.closing(docker.from_env(version="1.41")) as client:
        filters = [{"label": label} for label in labels]
        return [
            item
            for f in filters
            for item in (*client.api.containers(all=True, filters=f), *client.api.networks(filters=f))
        ]
