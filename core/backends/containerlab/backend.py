"""The backend that creates containers and links with Containerlab."""

import contextlib
import json
import re
import shutil
from pathlib import Path
from typing import TYPE_CHECKING

from netdrill.core import settings
from netdrill.core.backends.containers import endpoint
from netdrill.core.backends.containers.backend import ContainerBackend
from netdrill.core.backends.containers.deployer import output_of
from netdrill.core.errors import LabError
from netdrill.core.lab import Prerequisite

if TYPE_CHECKING:
    from netdrill.core.network import Network

_OLDEST = (0, 78)  # older releases run every node as a privileged container
_INSTALL = "Install Containerlab {}.{} or later; see https://containerlab.dev/install.".format(*_OLDEST)


class ContainerlabBackend(ContainerBackend):
    def __init__(self) -> None:
        super().__init__(_Containerlab())


class _Containerlab:
    backend = "containerlab"
    platforms: tuple[str, ...] = ("srl",)
    wait_script = ""

    async def examine(self) -> list[Prerequisite]:
        if not shutil.which("containerlab"):
            return [Prerequisite("Containerlab", "not installed", _INSTALL, fatal=True)]
        try:
            version = str(json.loads(await _run("version", "--json"))["version"])
        except (LabError, ValueError, LookupError, TypeError):
            return [
                Prerequisite("Containerlab", "`containerlab version --json` gives no version", _INSTALL, fatal=True)
            ]
        if (0, 0) < tuple(map(int, re.findall(r"\d+", version)[:2])) < _OLDEST:  # a build from source says 0.0.0
            return [Prerequisite("Containerlab", f"{version} is too old", _INSTALL, fatal=True)]
        if not endpoint.current().is_local:
            remedy = "Run netdrill on that machine, or use `--backend kathara`."
            return [
                Prerequisite("Containerlab", f"can't wire a lab at {endpoint.current().address}", remedy, fatal=True)
            ]
        return [Prerequisite("Containerlab", version)]

    def label(self, name: str) -> str:
        return f"containerlab={_lab_name(name)}"

    def port(self, number: int, interface: str) -> str:
        return interface

    async def create(self, name: str, network: "Network", image: str, claim: int) -> dict[str, str]:
        import yaml

        from netdrill.core.backends.containerlab.topology import render
        from netdrill.core.backends.containers.layout import aliases

        lab, path = _lab_name(name), _topology_file(name)
        text = yaml.safe_dump(render(lab, network, image), sort_keys=False)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.write_text(text)
        said = await _run("deploy", *_about(path), "--format", "json", folder=path.parent, claim=claim)
        try:
            running = {row["name"]: row["container_id"] for row in json.loads(said)[lab] if row["state"] == "running"}
        except (ValueError, LookupError, TypeError) as error:
            raise LabError(f"`containerlab deploy` didn't list the lab's containers: {said[:200]!r}") from error
        names = {node: f"clab-{lab}-{alias}" for node, alias in aliases(network).items()}
        return {node: running[container] for node, container in names.items() if container in running}

    async def tidy(self, name: str) -> None:
        """Destroy the lab and remove its topology file.

        The lab is always named by that file, because `--cleanup` removes any clab-* folder when it is given only a name
        that it can't find.
        """
        if (path := _topology_file(name)).exists():
            with contextlib.suppress(LabError):  # containers are removed by label afterwards, even if this fails
                await _run("destroy", *_about(path), "--cleanup", "--keep-mgmt-net", folder=path.parent)
            shutil.rmtree(path.parent, ignore_errors=True)


def _lab_name(name: str) -> str:
    return f"netdrill-{name}"


def _topology_file(name: str) -> Path:
    return settings.state_dir() / "containerlab" / name / "lab.clab.yml"


def _about(path: Path) -> tuple[str, ...]:
    return "--topo", str(path), "--runtime", "docker"


async def _run(*arguments: str, folder: Path | None = None, claim: int | None = None) -> str:
    environment = {"CLAB_VERSION_CHECK": "disable", "DOCKER_HOST": endpoint.current().address}
    environment |= {"CLAB_LABDIR_BASE": str(folder)} if folder else {}
    return await output_of("Containerlab", ["containerlab", *arguments], environment, claim=claim)
