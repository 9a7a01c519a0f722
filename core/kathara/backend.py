"""Turning a Network into containers, through Kathará."""

import asyncio
import importlib.util
import re
import subprocess
import sys
from typing import TYPE_CHECKING

from netdrill.core.background import together
from netdrill.core.errors import LabError, Unsupported
from netdrill.core.image.build import Image
from netdrill.core.lab import Finding, Lab, Progress, must, require_fit

if TYPE_CHECKING:
    from netdrill.core.network import Network, Node

_INSTALL = "Install netdrill's `kathara` extra: run `pip install '.[kathara]'` in the clone."
# Kathará starts its own script in each node without waiting for it. The script ends by making /tmp/EOS.
_TIDY = "until [ -e /tmp/EOS ]; do sleep 0.05; done; rm -rf /tmp/EOS /hostlab /shared /hosthome"
_TUN = "[ -c /dev/net/tun ] || { mkdir -p /dev/net && mknod /dev/net/tun c 10 200; }"
_WRITE = 'mkdir -p "${1%/*}" && cat >"$1" && chmod "$2" "$1"'


class KatharaBackend:
    # The packages are an extra, so what needs them is imported only once they are known to be there.

    def __init__(self) -> None:
        self._image = ""

    async def examine(self) -> list[Finding]:
        if not _installed():
            return [Finding("Kathará", "not installed", _INSTALL, fatal=True)]
        from netdrill.core.kathara import engine

        try:
            docker = Finding("Docker", f"engine {await asyncio.to_thread(engine.version)}")
        except LabError:
            remedy = "Start Docker, make sure that you may use its socket, or point DOCKER_HOST at it."
            docker = Finding("Docker", "no engine answers", remedy, fatal=True)
        return [Finding("Kathará", "installed"), docker, Image().finding()]

    async def prepare(self, progress: Progress, packages: tuple[str, ...] = ()) -> str:
        require_fit(await self.examine())
        from netdrill.core.kathara import engine

        digest = await Image(packages).ensure(progress)
        self._image = await asyncio.to_thread(engine.import_image, Image(packages).root, digest)
        return digest

    async def deploy(self, name: str, network: "Network") -> Lab:
        from netdrill.core.kathara import engine
        from netdrill.core.kathara.lab import KatharaLab

        _require_kathara_names(network)
        reaper = subprocess.Popen(  # noqa: ASYNC220 - it must outlive this loop
            [sys.executable, "-m", "netdrill.core.kathara.reaper", name],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        lab = KatharaLab(name, reaper)
        try:
            await asyncio.to_thread(engine.deploy, name, network, self._image)
            await together((_furnish(lab, node) for node in network.nodes), limit=8)
        except BaseException:
            await lab.close()
            raise
        return lab

    def attach(self, name: str) -> Lab:
        if not _installed():
            raise Unsupported(f"session {name} runs on Kathará. {_INSTALL}")
        from netdrill.core.kathara.lab import KatharaLab

        return KatharaLab(name)


def _installed() -> bool:
    return all(map(importlib.util.find_spec, ("Kathara", "docker")))


def _require_kathara_names(network: "Network") -> None:
    for node in network.nodes:
        if not re.fullmatch(r"[a-z0-9_]{1,30}", node.name):
            raise Unsupported(f"Kathará takes node names of up to 30 of a-z, 0-9 and _, and not {node.name}")
        if any(interface.name != f"eth{number}" for number, interface in enumerate(node.interfaces)):
            raise Unsupported(f"Kathará names interfaces eth0, eth1 and so on, and {node.name} doesn't")


async def _furnish(lab: Lab, node: "Node") -> None:
    """Files go in directly: those that Kathará delivers also stay under /hostlab, as clean copies to compare with."""
    await must(lab, node.name, ["sh", "-c", _TIDY])
    await must(lab, node.name, ["nft", "flush", "ruleset"])  # Docker's rules, which send DNS queries out of the lab
    if node.needs_tun:
        await must(lab, node.name, ["sh", "-c", _TUN])
    for path, text in node.files.items():
        await must(lab, node.name, ["sh", "-c", _WRITE, "sh", path, "755" if text[:2] == "#!" else "644"], stdin=text)
