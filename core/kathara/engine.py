"""The one adapter to Kathará and Docker. Both block and Kathará is a singleton, so call these from a thread."""

import contextlib
import json
import tarfile
import tempfile
import threading
import warnings
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import docker
from docker.errors import DockerException, NotFound
from requests import RequestException

from netdrill.core.errors import LabError
from netdrill.core.lab import CPU_PERIOD, STACKS

if TYPE_CHECKING:
    from netdrill.core.network import Network

_LABEL = "netdrill.lab"
_INIT = "env --ignore-signal=CHLD sleep infinity"  # ignoring SIGCHLD reaps orphans
_MEMORY, _PROCESSES = "512m", 256
_one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class Containers:
    """A lab's containers, by id. The prober runs unseen commands and activities, and is made last."""

    network: str
    nodes: dict[str, str]
    prober: str = ""


@contextlib.contextmanager
def api() -> Iterator[Any]:
    """Docker's low-level client, with its errors as ours."""
    try:
        with contextlib.closing(docker.from_env(version="1.41", timeout=300)) as client:
            yield client.api
    except (DockerException, RequestException) as error:
        raise LabError(f"Docker failed: {getattr(error, 'explanation', None) or error}") from error


def version() -> str:
    with api() as client:
        return str(client.version()["Version"])


def import_image(root: Path, digest: str) -> str:
    """Give the node image to the engine if it lacks it, and return its name there."""

    def as_root(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = "root"
        return member

    repository, tag = "netdrill-node", digest.partition(":")[2][:12]
    with api() as client:
        if not client.images(f"{repository}:{tag}"):
            with tempfile.TemporaryFile() as archive:
                with tarfile.open(fileobj=archive, mode="w") as tar:
                    tar.add(root, ".", filter=as_root)
                archive.seek(0)
                client.import_image_from_data(archive, repository, tag)
    return f"{repository}:{tag}"


def deploy(name: str, network: "Network", image: str) -> Containers:
    with _kathara() as manager:
        from Kathara.model.Lab import Lab

        lab = Lab(_lab_name(name))
        lab.add_option("hosthome_mount", False)
        machines = {
            node.name: lab.new_machine(node.name, image=image, entrypoint=_INIT, mem=_MEMORY) for node in network.nodes
        }
        domains = {
            (end.node, end.interface): f"link{number}"
            for number, link in enumerate(network.links)
            for end in (link.a, link.b)
        }
        for node in network.nodes:
            for interface in node.interfaces:
                lab.connect_machine_obj_to_link(
                    machines[node.name], domains[node.name, interface.name], mac_address=interface.mac
                )
        manager.deploy_lab(lab)
    containers = Containers(network.name, {node: machine.api_object.id for node, machine in machines.items()})
    return _with_prober(name, containers, image)


def find(name: str) -> Containers | None:
    """The lab's containers, if they are all running."""
    with api() as client:
        for prober in client.containers(filters={"label": f"{_LABEL}={name}"}):
            found = Containers(**json.loads(prober["Labels"][f"{_LABEL}.containers"]) | {"prober": prober["Id"]})
            running = client.containers(quiet=True, filters={"id": list(found.nodes.values())})
            if len(running) == len(found.nodes):
                return found
    return None


def ration(container: str, share: float) -> None:
    period = round(CPU_PERIOD * 1e6)
    with api() as client:
        if _is_paused(client, container):
            client.unpause(container)
        if share:
            client.update_container(container, cpu_period=period, cpu_quota=round(share * period) if share < 1 else -1)
        else:
            client.pause(container)


def is_halted(container: str) -> bool:
    with api() as client:
        return _is_paused(client, container)


def _is_paused(client: Any, container: str) -> bool:
    return bool(client.inspect_container(container)["State"]["Paused"])


def remove(name: str) -> None:
    """Remove what carries this lab's labels, however much of it there is."""
    with api() as client:
        for prober in client.containers(all=True, filters={"label": f"{_LABEL}={name}"}):
            with contextlib.suppress(NotFound):
                client.remove_container(prober["Id"], force=True)
    with _kathara() as manager:
        manager.undeploy_lab(lab_name=_lab_name(name))


def _with_prober(name: str, containers: Containers, image: str) -> Containers:
    with api() as client:
        binds = []
        for node, container in containers.nodes.items():
            namespace = client.inspect_container(container)["NetworkSettings"]["SandboxKey"]
            binds.append({"Type": "bind", "Source": namespace, "Target": f"{STACKS}/{node}"})
            limit = client._url("/containers/{0}/update", container)  # the client has no argument for this one
            client._raise_for_status(client._post_json(limit, data={"PidsLimit": _PROCESSES}))
        # It enters the nodes' network namespaces and sets their sysctls. It runs only our own commands.
        powers = {"cap_add": ["SYS_ADMIN", "NET_ADMIN"], "security_opt": ["apparmor=unconfined"]}
        host = client.create_host_config(network_mode="none", mounts=binds, **powers)
        host["ReadonlyPaths"] = ["/proc/sysrq-trigger", "/proc/sys/kernel", "/proc/sys/vm", "/proc/sys/fs"]
        labels = {_LABEL: name, f"{_LABEL}.containers": json.dumps(asdict(containers))}
        prober = client.create_container(image, _INIT, labels=labels, host_config=host)["Id"]
        client.start(prober)
    return Containers(containers.network, containers.nodes, prober)


def _lab_name(name: str) -> str:
    return f"netdrill-{name}"


@contextlib.contextmanager
def _kathara() -> Iterator[Any]:
    with _one_at_a_time:
        try:
            yield _manager()
        except Exception as error:  # its errors have no base class, and Docker's pass through it
            raise LabError(f"Kathará failed: {getattr(error, 'explanation', None) or error}") from error


@cache
def _manager() -> Any:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # its file-system library warns of pkg_resources
        from Kathara.manager.Kathara import Kathara
        from Kathara.setting.Setting import Setting

        Setting.get_instance().shared_mount = False  # the user's own settings are never loaded
        return Kathara.get_instance()
