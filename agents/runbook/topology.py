"""The network as `get_topology` describes it, and as the design record does if there is one."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from netdrill.agents.connection import Connection

# The headings under which `get_topology` lists each kind of node.
KINDS = {
    "pcs": ("PCs",),
    "routers": ("Routers (FRRouting)", "Routers (SR Linux)", "Routers (static routes)"),
    "frr": ("Routers (FRRouting)",),
    "switches": ("Switches", "VLAN switches (Open vSwitch)", "OVS switches", "BMV2 switches"),
    "vlan": ("VLAN switches (Open vSwitch)",),
    "ovs": ("OVS switches",),
    "bmv2": ("BMV2 switches",),
    "controllers": ("SDN Controllers",),
    "dhcp": ("DHCP Servers",),
    "dns": ("DNS Servers",),
    "vpn": ("VPN Servers",),
    "balancers": ("Load Balancers",),
    "kubernetes": ("Kubernetes control plane", "Kubernetes workers"),
    "plane": ("Kubernetes control plane",),
    "workers": ("Kubernetes workers",),
    "no_login": ("Nodes on which you have no login",),
}


@dataclass
class Topology:
    """The lab's nodes, cables and web sites, with its design record if the agent may read it."""

    groups: dict[str, list[str]]  # the nodes under each heading
    sites: dict[str, str]  # the URL that each web server serves
    cables: dict[str, dict[str, tuple[str, str]]]  # by node and interface, the far node and its interface
    design: dict[str, dict[str, Any]] = field(default_factory=dict)
    addresses: dict[str, str] = field(default_factory=dict)  # each host's address, as the reachability report gives it

    @classmethod
    async def fetch(cls, connection: Connection) -> Self:
        """Ask the gateway for the topology."""
        return cls.from_tool(json.loads(await connection.whole_result("get_topology", {})))

    @classmethod
    def from_tool(cls, result: Mapping[str, Any]) -> Self:
        """Build the topology from the result of `get_topology`. Nodes with no cable are left out."""
        cables: dict[str, dict[str, tuple[str, str]]] = {}
        for link in result["links"]:
            cables.setdefault(link["node"], {})[link["interface"]] = (link["peer"], link["peer_interface"])
            cables.setdefault(link["peer"], {})[link["peer_interface"]] = (link["node"], link["interface"])
        groups = {heading: [name for name in names if name in cables] for heading, names in result["nodes"].items()}
        return cls(groups, dict(result["web_sites"]), cables)

    def of_kind(self, kind: str) -> list[str]:
        """Return the nodes of one of the KINDS, such as "dns" or "switches"."""
        return [name for heading, names in self.groups.items() if heading in KINDS[kind] for name in names]

    @property
    def routers(self) -> list[str]:
        return self.of_kind("routers")

    @property
    def on_frr(self) -> list[str]:
        return self.of_kind("frr")

    @property
    def nodes(self) -> list[str]:
        """The nodes that can be examined."""
        return [name for name in self.cables if name not in self.of_kind("no_login")]

    def neighbours(self, node: str) -> list[str]:
        return list(dict.fromkeys(far for far, _ in self.cables.get(node, {}).values()))

    def adjacent_routers(self, node: str) -> list[str]:
        return [far for far in self.neighbours(node) if far in self.routers]

    def resolvers(self, node: str) -> list[str]:
        """Return the addresses of the DNS servers that a node should use."""
        servers = [self.addresses[name] for name in self.of_kind("dns") if name in self.addresses]
        return list(self.planned(node, "resolvers") or servers)

    def planned(self, node: str, *path: str) -> Any:
        """Return the value at `path` in a node's design record, or None if there is none."""
        value: Any = self.design.get(node)
        for key in path:
            value = value.get(key) if value else None
        return value
