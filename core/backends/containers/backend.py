"""Deploying a Network as containers, through an emulator such as Kathará or Containerlab."""

import contextlib
import platform
from typing import TYPE_CHECKING

from netdrill.core import settings
from netdrill.core.backends.containers import claims, endpoint, engine, prober
from netdrill.core.backends.containers.lab import ContainerLab, Emulator
from netdrill.core.errors import LabError, Unsupported
from netdrill.core.features.kubernetes.nodes import Cluster
from netdrill.core.lab import Lab, Prerequisite, Progress, require_fit
from netdrill.core.system.concurrency import together
from netdrill.core.system.files import locked

if TYPE_CHECKING:
    from netdrill.core.network import Network

_ARCHITECTURES = {"x86_64": "amd64", "aarch64": "arm64"}  # Docker's names for them


class ContainerBackend:
    # Short commands such as `exec` only attach, so what the other methods need is imported there.

    def __init__(self, emulator: Emulator) -> None:
        self._emulator = emulator

    async def examine(self) -> list[Prerequisite]:
        from netdrill.core.backends.image.node_image import Image

        own = await self._emulator.examine()
        return (
            own if any(prerequisite.fatal for prerequisite in own) else [*own, await _docker(), Image().prerequisite()]
        )

    async def prepare(self, progress: Progress, network: "Network | None" = None) -> str:
        from netdrill.core.backends.image.node_image import Image

        if network and network.having(Cluster):
            raise Unsupported(
                f"{network.name} would need privileged containers for Kubernetes; use `--backend embedded`"
            )
        require_fit(await self.examine())
        image = Image.of(network)
        digest = await image.ensure(progress)
        if not await engine.has_image(_image_name(digest)):
            async with locked(settings.cache_dir() / "import.lock"):
                if not await engine.has_image(_image_name(digest)):
                    progress("Giving the node image to Docker", 0.0)
                    await engine.import_image([layer.root for layer in image.layers()], _image_name(digest))
                    progress("Giving the node image to Docker", 1.0)
        return digest

    async def deploy(self, name: str, network: "Network") -> Lab:
        from netdrill.core.backends.containers.provisioning import configure_appliance, name_ports, provision
        from netdrill.core.backends.image.node_image import Image

        emulator, image = self._emulator, _image_name(Image.of(network).digest())
        appliances = [node for node in network.nodes if node.platform in emulator.platforms]
        ours = [node for node in network.nodes if node.platform not in emulator.platforms]
        await self._sweep()
        claim = claims.Claim(emulator.backend, name)
        lab = ContainerLab(emulator, name, claim)
        try:
            made = await emulator.create(name, network, image, claim.fd)
            if missing := [node.name for node in network.nodes if node.name not in made]:
                raise LabError(f"{emulator.backend} left no running container for {missing[0]}")
            listed = prober.Containers(network.name, made, tuple(node.name for node in appliances))
            jobs = [prober.add(name, listed, image), *(provision(emulator, node, made[node.name]) for node in ours)]
            await together(jobs, limit=engine.AT_ONCE)
            await together(name_ports(lab, emulator, network, node) for node in ours)
            await together(configure_appliance(lab, node) for node in appliances)
        except BaseException:
            with contextlib.suppress(LabError):  # if Docker is gone, the claim stays for a later clean-up
                await lab.close()
            raise
        return lab

    def attach(self, name: str) -> Lab:
        return ContainerLab(self._emulator, name)

    async def _sweep(self) -> None:
        """Remove abandoned labs whose reaper process died along with their owner, as happens at a reboot."""
        for name in list(claims.abandoned(self._emulator.backend)):
            with contextlib.suppress(LabError):  # a failed clean-up mustn't block a new lab
                await self.attach(name).close()


def _image_name(digest: str) -> str:
    return f"netdrill-node:{digest.partition(':')[2][:12]}"


async def _docker() -> Prerequisite:
    try:
        version = await engine.call("GET", "/version")
    except LabError as error:
        remedy = "Start Docker, make sure that you may use its socket, or point DOCKER_HOST at it."
        return Prerequisite("Docker", str(error), remedy, fatal=True)
    theirs, ours = f"{version['Os']}/{version['Arch']}", _ARCHITECTURES.get(platform.machine(), platform.machine())
    if theirs != f"linux/{ours}":
        remedy = f"The node image is built here, so use an engine for linux/{ours}."
        return Prerequisite("Docker", f"the engine runs {theirs}", remedy, fatal=True)
    return Prerequisite("Docker", f"engine {version['Version']} at {endpoint.current().address}")
