"""A network as plain frozen data. It knows no backend."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from ipaddress import IPv4Interface, IPv4Network
from pathlib import Path
from typing import Literal

from netdrill.core.checks import Check
from netdrill.core.errors import unknown
from netdrill.core.plans import P4, Bgp, Cluster, Kubelet, Ospf, Rip, Scope, Switching, Tunnel, Vrrp, Website

# A backend is private to a server. A device is an imported node that has no other role, such as one with no address.
Role = Literal["host", "server", "backend", "router", "switch", "controller", "device"]
Size = Literal["s", "m", "l"]


@dataclass(frozen=True)
class Interface:
    name: str
    mac: str
    address: str | None = None  # with its prefix length
    bridge: str | None = None  # the Linux bridge that it is a port of
    leased: bool = False  # its address is reserved for it, and comes by DHCP
    vlan: int | None = None  # of an access port or an SVI
    trunk: tuple[int, ...] = ()  # the VLANs that it carries tagged
    bond: str | None = None  # the port-channel that it is a member of
    vrrp: Vrrp | None = None
    mtu: int | None = None  # if it isn't the usual

    @property
    def is_vlan_port(self) -> bool:
        return bool((self.vlan or self.trunk) and not self.address)

    @property
    def ip(self) -> str | None:
        return self.address and self.address.partition("/")[0]

    @cached_property
    def subnet(self) -> IPv4Network | None:
        return IPv4Interface(self.address).network if self.address else None


@dataclass(frozen=True)
class Port:
    """One end of a link."""

    node: str
    interface: str

    def __str__(self) -> str:
        return f"{self.node}:{self.interface}"


@dataclass(frozen=True)
class Link:
    a: Port
    b: Port
    may_idle: bool = False  # no check's traffic is sure to cross it, as with a link that spanning tree blocks

    def __str__(self) -> str:
        return "--".join(sorted([str(self.a), str(self.b)]))


@dataclass(frozen=True)
class Node:
    name: str
    role: Role
    tier: int = 0  # its row in a drawing, from the top
    interfaces: tuple[Interface, ...] = ()
    bridges: tuple[Interface, ...] = ()
    svis: tuple[Interface, ...] = ()  # its addresses in VLANs; in an imported lab, any interface that it makes itself
    loopbacks: tuple[str, ...] = ()  # the addresses on lo, with their prefix length
    gateway: str | None = None
    routes: Mapping[str, str] = field(default_factory=dict)  # the kernel's other static routes: by prefix, the next hop
    static_routes: Mapping[str, str] = field(default_factory=dict)  # those of its routing software
    resolvers: tuple[str, ...] = ()
    platform: str | None = None  # the routing or switching software: frr, ovs, srl or bmv2
    bgp: Bgp | None = None
    ospf: Ospf | None = None
    rip: Rip | None = None
    switching: Switching | None = None
    controller: str | None = None  # of an OpenFlow switch, as ADDRESS:PORT
    zones: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # by DNS zone and name, an address
    scopes: Mapping[str, Scope] = field(default_factory=dict)  # by subnet
    website: Website | None = None
    tunnel: Tunnel | None = None
    separates: tuple[tuple[str, str], ...] = ()  # pairs of subnets, between which its firewall lets nothing pass
    nat: str | None = None  # the interface behind whose address it hides all others
    p4: P4 | None = None
    database: str | None = None  # of InfluxDB, which it fills from telemetry reports
    cluster: Cluster | None = None
    kubelet: Kubelet | None = None
    sysctls: Mapping[str, str] = field(default_factory=dict)
    files: Mapping[str, str] = field(default_factory=dict)  # one that starts with #! is executable
    startup: str = ""  # a shell script that runs once, before the services
    services: tuple[str, ...] = ()  # started in order; each has a script in /etc/init.d

    def interface(self, name: str) -> Interface:
        for interface in self.interfaces:
            if interface.name == name:
                return interface
        raise unknown("interface", name, (i.name for i in self.interfaces), self.name)

    def port_number(self, interface: str) -> int:
        """In OpenFlow and in P4."""
        return self.interfaces.index(self.interface(interface)) + 1

    @cached_property
    def addressed(self) -> list[Interface]:
        return [interface for interface in (*self.interfaces, *self.bridges, *self.svis) if interface.address]

    @cached_property
    def ips(self) -> list[str]:
        """All of its own, with the loopback's."""
        return [address.partition("/")[0] for address in (*(i.address or "" for i in self.addressed), *self.loopbacks)]

    @property
    def is_endpoint(self) -> bool:
        return self.role in ("host", "server")

    @property
    def is_programmed(self) -> bool:
        """It forwards by OpenFlow or P4, in user space."""
        return self.platform in ("ovs", "bmv2")

    @property
    def is_clustered(self) -> bool:
        return bool(self.cluster or self.kubelet)

    @property
    def needs_tun(self) -> bool:
        """WireGuard and Open vSwitch run in user space, on /dev/net/tun."""
        return bool(self.tunnel or self.switching or self.platform == "ovs")


@dataclass(frozen=True)
class Network:
    name: str
    brief: str  # what an operator would be told, with anything that is odd by design
    nodes: tuple[Node, ...]
    links: tuple[Link, ...]
    intent: tuple[Check, ...]
    packages: tuple[str, ...] = ()  # that its nodes need beyond the usual image: Debian's, or conda-forge::SPEC
    apart: tuple[tuple[str, str], ...] = ()  # pairs of nodes of which the first isn't meant to reach the second
    imported: bool = False  # its nodes' startup gives them their addresses and routes, and the plan only describes that
    slowest_timer: float = 0  # seconds, if its protocols take longer to settle or to notice a loss than ours do
    notices: tuple[str, ...] = ()  # what of its files couldn't be honoured, though it runs without

    def node(self, name: str) -> Node:
        if name not in self._nodes:
            raise unknown("node", name, self._nodes, self.name)
        return self._nodes[name]

    def with_role(self, role: Role) -> list[Node]:
        return [node for node in self.nodes if node.role == role]

    @cached_property
    def clusters(self) -> dict[str, Cluster]:
        """Of Kubernetes, by the name of their control plane."""
        return {node.name: node.cluster for node in self.nodes if node.cluster}

    @cached_property
    def endpoints(self) -> list[Node]:
        """The hosts and servers, which should all reach each other unless a firewall keeps them apart."""
        return [node for node in self.nodes if node.is_endpoint]

    @cached_property
    def meshed(self) -> list[Node]:
        """Those that ping each other to test it: the endpoints, and in a lab without two of them the routers too."""
        routers = len(self.endpoints) < 2
        return [node for node in self.nodes if node.is_endpoint or (routers and node.role == "router" and node.ips)]

    def keeps_apart(self, source: Node, target: Node) -> bool:
        subnets = frozenset(str(node.interfaces[0].subnet) for node in (source, target))
        return subnets in self._separated or (source.name, target.name) in self._apart

    def may_visit(self, client: Node, site: Node) -> bool:
        """Whether a site is meant for a client: a VPN's is for its members, and a firewall may be in the way."""
        return bool(site.website and (client.tunnel or not site.tunnel)) and not self.keeps_apart(client, site)

    def peer(self, node: str, interface: str) -> Port | None:
        """The other end of an interface's link."""
        return self._peers.get(Port(node, interface))

    def address(self, name: str, seen_from: str) -> str | None:
        """The planned address by which one node knows another: on a subnet of both, or else one that is routed."""
        near = {interface.subnet for interface in self.node(seen_from).addressed}
        node = self.node(name)
        best = max(node.addressed, key=lambda i: (i.subnet in near, i.subnet in self._lans), default=None)
        if node.loopbacks and not (best and best.subnet in near | self._lans):
            return node.loopbacks[0].partition("/")[0]
        return best.ip if best else None

    def owner(self, ip: str) -> Node | None:
        return next((node for node in self.nodes if ip in node.ips), None)

    def distances(self, origins: Iterable[str], without: str = "") -> dict[str, int]:
        """In links, from the nearest of `origins`, to each node that can be got to without crossing one."""
        found = dict.fromkeys(origins, 0)
        for name in (queue := list(found)):
            for far in self._neighbours[self.node(name).name]:
                if far not in found and far != without:
                    found[far] = found[name] + 1
                    queue.append(far)
        return found

    def link(self, node: str, interface: str) -> Link:
        return next(link for link in self.links if Port(node, interface) in (link.a, link.b))

    def segment(self, node: str, interface: str) -> list[tuple[Node, Interface]]:
        """The addressed interfaces that frames from this one can get to, itself included."""
        owner = self.node(node)
        subnet = next(i.subnet for i in owner.addressed if i.name == interface)
        return [(other, i) for other in self.nodes for i in other.addressed if i.subnet == subnet]

    @cached_property
    def _separated(self) -> set[frozenset[str]]:
        return {frozenset(pair) for node in self.nodes for pair in node.separates}

    @cached_property
    def _apart(self) -> set[tuple[str, str]]:
        return set(self.apart)

    @cached_property
    def _lans(self) -> set[IPv4Network | None]:
        return {node.interfaces[0].subnet for node in self.endpoints}

    @cached_property
    def _nodes(self) -> dict[str, Node]:
        return {node.name: node for node in self.nodes}

    @cached_property
    def _neighbours(self) -> dict[str, list[str]]:
        return {n.name: [far.node for i in n.interfaces if (far := self.peer(n.name, i.name))] for n in self.nodes}

    @cached_property
    def _peers(self) -> dict[Port, Port]:
        return {here: there for link in self.links for here, there in ((link.a, link.b), (link.b, link.a))}


@dataclass(frozen=True)
class Scenario:
    """A named function from a size to a Network. One with no `sizes` is built with None."""

    summary: str
    build: Callable[[Size | None], Network]
    sizes: tuple[Size, ...] = ()
    variants: Mapping[str, Callable[[Size | None], Network]] = field(default_factory=dict)  # `build`, by backend
    intent_file: Path | None = None  # of a lab from a user's files: where an edited intent goes
