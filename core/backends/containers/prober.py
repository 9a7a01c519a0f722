"""The prober: an extra container in each lab that can enter every node's network namespace.

It runs netdrill's own (`unseen`) commands, and one of its labels lists the lab's containers.
"""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace

from netdrill.core.backends.containers import engine
from netdrill.core.lab import OUTSIDE, STACKS
from netdrill.core.system.concurrency import together

LABEL = "netdrill.lab"
INIT = "env -i --ignore-signal=CHLD /usr/bin/sleep infinity"  # ignoring SIGCHLD reaps orphans
_START = f"ln -s /proc/1/ns/net '{STACKS}/{OUTSIDE}' && exec {INIT}"

_CONTAINERS_LABEL = f"{LABEL}.containers"


@dataclass(frozen=True)
class Containers:
    """A lab's containers, by id."""

    network: str
    nodes: Mapping[str, str]
    appliances: tuple[str, ...] = ()  # the nodes that run a vendor's image
    prober: str = ""


async def add(name: str, containers: Containers, image: str) -> Containers:
    """Create and start a lab's prober container.

    It is created last, so a lab that has a prober is complete. The bind mounts are paths on the engine's machine.
    """
    details = await together(map(engine.inspect, containers.nodes.values()), limit=engine.AT_ONCE)
    stacks = zip(containers.nodes, (detail["NetworkSettings"]["SandboxKey"] for detail in details), strict=True)
    host = {
        "NetworkMode": "none",
        "Binds": [f"{stack}:{STACKS}/{node}" for node, stack in stacks],
        # The prober enters the nodes' network namespaces and sets their sysctls. It runs only netdrill's commands.
        "CapAdd": ["SYS_ADMIN", "NET_ADMIN"],
        "SecurityOpt": ["apparmor=unconfined"],
        "ReadonlyPaths": ["/proc/sysrq-trigger", "/proc/sys/kernel", "/proc/sys/vm", "/proc/sys/fs"],
    }
    labels = {LABEL: name, _CONTAINERS_LABEL: json.dumps(asdict(containers))}
    plan = {"Image": image, "Cmd": ["sh", "-c", _START], "Labels": labels, "HostConfig": host}
    prober = (await engine.call("POST", "/containers/create", plan))["Id"]
    await engine.call("POST", f"/containers/{prober}/start")
    return replace(containers, prober=prober)


async def find(name: str, label: str) -> Containers | None:
    """The lab's containers, if they are all running. Its nodes carry `label`."""
    for prober in await engine.containers(f"{LABEL}={name}"):
        listed = json.loads(prober["Labels"][_CONTAINERS_LABEL])
        running = [container["Id"] for container in await engine.containers(label)]
        if all(any(whole.startswith(node) for whole in running) for node in listed["nodes"].values()):
            return Containers(listed["network"], listed["nodes"], tuple(listed.get("appliances", ())), prober["Id"])
    return None
