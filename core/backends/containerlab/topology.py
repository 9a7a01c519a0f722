"""Converting a Network to Containerlab's topology file."""

import re
from typing import Any

from netdrill.core import settings
from netdrill.core.backends.containers import layout
from netdrill.core.backends.containers.prober import INIT
from netdrill.core.errors import Unsupported
from netdrill.core.network import Link, Network, Node

SRL_IMAGE = "ghcr.io/nokia/srlinux:24.10"

_CAPABILITIES = ["NET_ADMIN", "NET_RAW", "NET_BROADCAST", "NET_BIND_SERVICE", "SYS_ADMIN"]  # as under Kathará


def render(name: str, network: Network, image: str) -> dict[str, Any]:
    """Build the topology file's content.

    No node is put on a management network, because that would be a way out of the lab.
    """
    aliases = layout.aliases(network)
    return {
        "name": name,
        "mgmt": {"skip-when-unused": True},
        "topology": {
            "nodes": {aliases[node.name]: _node(node, image) | {"network-mode": "none"} for node in network.nodes},
            **({"links": [_link(network, link, aliases) for link in network.links]} if network.links else {}),
        },
    }


def _node(node: Node, image: str) -> dict[str, Any]:
    if node.platform == "srl":  # no startup-config: Containerlab would leave a fault-free copy in the node
        return {"kind": "nokia_srlinux", "image": settings.setting("SRL_IMAGE") or SRL_IMAGE}
    return {
        "kind": "linux",
        "image": image,
        "image-pull-policy": "Never",
        "entrypoint": INIT,
        "restart-policy": "no",
        "privileged": False,
        "cap-add": list(_CAPABILITIES),
        "memory": f"{layout.MEMORY_MIB}MiB",
        **({"devices": ["/dev/net/tun"]} if node.needs_tun else {}),
    }


def _link(network: Network, link: Link, aliases: dict[str, str]) -> dict[str, Any]:
    """Describe one veth link.

    The MTU is left out, because SR Linux would count its headers in it. The other nodes set their own.
    """
    ends = []
    for end in (link.a, link.b):
        if not re.fullmatch(r"[\w.-]+", end.interface, re.ASCII):  # the file is a template, and $ is expanded in it
            raise Unsupported(f"on Containerlab an interface's name is letters, digits, _, . and -, unlike {end}")
        mac = network.node(end.node).interface(end.interface).mac
        ends.append({"node": aliases[end.node], "interface": end.interface, "mac": mac})
    return {"type": "veth", "endpoints": ends}
