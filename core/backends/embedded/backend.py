"""Deploying a Network by starting a supervisor process for it."""

import asyncio
import contextlib
import json
import os
import subprocess
from pathlib import Path
from typing import TYPE_CHECKING

from netdrill.core import settings
from netdrill.core.backends.embedded.lab import EmbeddedLab
from netdrill.core.backends.embedded.supervisor.messages import NO_TUN, LabSpec
from netdrill.core.errors import LabError, Unsupported
from netdrill.core.lab import ENVIRONMENT, OUTSIDE, PYTHON_SOURCE, STACKS, Prerequisite, Progress, require_fit
from netdrill.core.system.files import readable
from netdrill.core.system.linux.bare import bare_environment, bare_python

if TYPE_CHECKING:
    from netdrill.core.network import Network


class EmbeddedBackend:
    # Short commands such as `exec` only attach, so what the other methods need is imported there.

    async def examine(self) -> list[Prerequisite]:
        from netdrill.core.backends.embedded import machine

        return await machine.examine()

    async def prepare(self, progress: Progress, network: "Network | None" = None) -> str:
        from netdrill.core.backends.image.node_image import Image

        image = Image.of(network)
        if not image.is_built():
            require_fit(await self.examine())
        return await image.ensure(progress)

    async def deploy(self, name: str, network: "Network") -> EmbeddedLab:
        path = _socket(name)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        spec, (stdin, lifeline) = _lab_spec(network, path), os.pipe()
        lab = EmbeddedLab(path, lifeline)
        try:
            answer = await _launch(spec, stdin, lifeline)
            if answer.startswith(NO_TUN):
                remedy = "Run `sudo chmod 666 /dev/net/tun`, as most distributions have it, or use `--backend kathara`."
                raise Unsupported(f"{network.name} runs WireGuard or Open vSwitch, and there is {answer}. {remedy}")
            if answer != "ready":
                require_fit(await self.examine())
                raise LabError(f"the lab couldn't be made: {answer or 'its supervisor was killed'}")
        except BaseException:
            await lab.close()
            raise
        return lab

    def attach(self, name: str) -> EmbeddedLab:
        return EmbeddedLab(_socket(name))


def _socket(name: str) -> Path:
    return settings.state_dir() / "labs" / f"{name[-80:]}.sock"


def _lab_spec(network: "Network", path: Path) -> LabSpec:
    from netdrill.core.backends.image import layers
    from netdrill.core.backends.image.node_image import Image

    image = Image.of(network).layers()
    return {
        "name": network.name,
        "image_folder": str(layers.folder()),
        "layers": [f"{layer.name}/root" for layer in reversed(image)],
        "locks": [f"{layer.name}/{layers.MANIFEST}" for layer in image],
        "socket": str(path),
        "environment": ENVIRONMENT,
        "outside": OUTSIDE,
        "stacks": STACKS,
        "python_source": list(PYTHON_SOURCE),
        "owner": layers.owner(),
        "nodes": [
            {"name": node.name, "files": dict(node.files), "tun": node.needs_tun, "clustered": node.is_clustered}
            for node in network.nodes
        ],
        "links": [
            [(end.node, end.interface, network.node(end.node).interface(end.interface).mac) for end in (link.a, link.b)]
            for link in network.links
        ],
    }


async def _launch(spec: LabSpec, stdin: int, lifeline: int) -> str:
    """Start a supervisor and return what it prints. The process started here exits once it has forked PID 1."""
    try:
        launcher = subprocess.Popen(  # noqa: ASYNC220 - asyncio would tie the pipes to this loop's lifetime
            bare_python("netdrill.core.backends.embedded.supervisor.main"),
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=bare_environment(),
            start_new_session=True,  # Ctrl-C is for netdrill, which then closes the lab in order
        )
    finally:
        os.close(stdin)
    with launcher:
        assert launcher.stdout
        try:
            with contextlib.suppress(BrokenPipeError), open(lifeline, "wb", closefd=False) as pipe:  # noqa: ASYNC230
                await asyncio.to_thread(pipe.write, json.dumps(spec).encode() + b"\n")
            answer = b""
            while True:
                await readable(launcher.stdout.fileno())
                if not (more := os.read(launcher.stdout.fileno(), 4096)):
                    return answer.decode(errors="replace").strip()
                answer += more
        finally:
            launcher.kill()
