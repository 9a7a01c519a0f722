"""The description of a network as frozen data: its nodes, links and checks. It is independent of any backend."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from ipaddress import IPv4Interface, IPv4Network, IPv6Network, ip_address, ip_interface
from pathlib import Path
from typing import Annotated, Literal, Self, TypeVar

from pydantic import PlainValidator
from rustworkx import PyDiGraph, bfs_layers

from netdrill.core.checks import Check
from netdrill.core.errors import unknown
from netdrill.core.feature import Feature, parse_features
from netdrill.core.production import Production
from netdrill.core.sight import Limits

# A backend is private to a server. A device is an imported node that has no other role, such as one with no address.
Role = Literal["host", "server", "backend", "router", "switch", "controller", "device"]
Size = Literal["s", "m", "l"]


DEFAULT_ROUTE = "0.0.0.0/0"
IP_PROTOCOLS = {1: "icmp", 2: "igmp", 6: "tcp", 17: "udp", 47: "gre", 50: "esp", 58: "icmp6", 89: "ospf", 112: "vrrp"}

F = TypeVar("F", bound=Feature)


@dataclass(frozen=True)
class Vrrp:
    """A gateway address that two routers share. The one with the higher priority holds it."""

    address: str
    group: int
    priority: int


@dataclass(frozen=True)
class Interface:
    """A node's interface, bridge or SVI, as it is planned."""

    name: str
    mac: str
    addresses: tuple[str, ...] = ()  # IPv4 and IPv6, each with its prefix length
    bridge: str | None = None  # the Linux bridge that it is a port of
    leased: bool = False  # its address is reserved for it, and comes by DHCP
    vlan: int | None = None  # of an access port or an SVI
    trunk: tuple[int, ...] = ()  # the VLANs that it carries tagged
    bond: str | None = None  # the port-channel that it is a member of
    vrrp: Vrrp | None = None
    mtu: int | None = None  # None for the default
    is_unnumbered: bool = False  # it is routed, with only its IPv6 link-local address

    @property
    def is_vlan_port(self) -> bool:
        return bool((self.vlan or self.trunk) and not self.address)

    @cached_property
    def address(self) -> str | None:
        """Its first IPv4 address, with the prefix length."""
        return next(iter(of_version(4, self.addresses)), None)

    @property
    def ip(self) -> str | None:
        """Its first IPv4 address, without the prefix length."""
        return self.ip_in(4)

    @cached_property
    def subnet(self) -> IPv4Network | None:
        """The subnet of its first IPv4 address."""
        return IPv4Interface(self.address).network if self.address else None

    @cached_property
    def subnets(self) -> list[IPv4Network | IPv6Network]:
        return [ip_interface(address).network for address in self.addresses]

    def ip_in(self, version: int) -> str | None:
        """Its first address of IP version 4 or 6, without the prefix length."""
        return next((address.partition("/")[0] for address in of_version(version, self.addresses)), None)

    @property
    def link_local(self) -> str:
        """The IPv6 link-local address that follows from its MAC."""
        mac = bytes.fromhex(self.mac.replace(":", ""))
        return str(ip_address(b"\xfe\x80" + bytes(6) + bytes([mac[0] ^ 2]) + mac[1:3] + b"\xff\xfe" + mac[3:]))

    def is_on_link(self, ip: str) -> bool:
        """Whether an address is in one of its subnets."""
        return any(ip_address(ip) in subnet for subnet in self.subnets)


@dataclass(frozen=True)
class Port:
    """One end of a link."""

    node: str
    interface: str

    def __str__(self) -> str:
        return f"{self.node}:{self.interface}"


@dataclass(frozen=True)
class Link:
    """A cable between two ports."""

    a: Port
    b: Port
    may_idle: bool = False  # no check's traffic is sure to cross it, as with a link that spanning tree blocks

    def __str__(self) -> str:
        return "--".join(sorted([str(self.a), str(self.b)]))


@dataclass(frozen=True)
class Node:
    """A device of the lab: its interfaces, routes, features, files and services."""

    name: str
    role: Role
    tier: int = 0  # its row in a drawing, from the top
    interfaces: tuple[Interface, ...] = ()
    bridges: tuple[Interface, ...] = ()
    svis: tuple[Interface, ...] = ()  # its addresses in VLANs, and any other interface that it makes, such as a tunnel
    loopbacks: tuple[str, ...] = ()  # the addresses on lo, with their prefix length
    gateway: str | None = None  # the IPv4 default gateway; the IPv6 one is in `routes`, as ::/0
    routes: Mapping[str, str] = field(default_factory=dict)  # the kernel's other static routes: by prefix, the next hop
    resolvers: tuple[str, ...] = ()
    platform: str | None = None  # the routing or switching software: frr, ovs, srl or bmv2
    features: Annotated[Mapping[str, Feature], PlainValidator(parse_features)] = field(default_factory=dict)  # by key
    sysctls: Mapping[str, str] = field(default_factory=dict)
    files: Mapping[str, str] = field(default_factory=dict)  # one that starts with #! is executable
    startup: str = ""  # a shell script that runs once, before the services
    services: tuple[str, ...] = ()  # started in order; each has a script in /etc/init.d
    is_external: bool = False  # it belongs to another organization, such as a provider

    def has(self, kind: type[Feature]) -> bool:
        return kind.key in self.features

    def feature(self, kind: type[F]) -> F:
        """The node's feature of this kind. Raises KeyError if it has none."""
        found = self.features[kind.key]
        assert isinstance(found, kind)
        return found

    def with_features(self, *features: Feature | None) -> Self:
        """Return the node with these features added. Each replaces any feature of the same kind."""
        merged = {**self.features, **{feature.key: feature for feature in features if feature}}
        return replace(self, features=dict(sorted(merged.items(), key=lambda item: item[1].order)))

    def interface(self, name: str) -> Interface:
        for interface in self.interfaces:
            if interface.name == name:
                return interface
        raise unknown("interface", name, (i.name for i in self.interfaces), self.name)

    def port_number(self, interface: str) -> int:
        """An interface's port number in OpenFlow and in P4."""
        return self.interfaces.index(self.interface(interface)) + 1

    @cached_property
    def addressed(self) -> list[Interface]:
        """Its interfaces, bridges and SVIs that have an IPv4 address."""
        return [interface for interface in (*self.interfaces, *self.bridges, *self.svis) if interface.address]

    @cached_property
    def ips(self) -> list[str]:
        """All of its addresses, those on the loopback last, without their prefix lengths."""
        own = (address for interface in self.addressed for address in interface.addresses)
        return [address.partition("/")[0] for address in (*own, *self.loopbacks)]

    @property
    def is_endpoint(self) -> bool:
        return self.role in ("host", "server")

    @property
    def is_programmed(self) -> bool:
        """Whether the node is a user-space switch that forwards by OpenFlow or P4."""
        return self.platform in ("ovs", "bmv2")

    @property
    def is_clustered(self) -> bool:
        """Whether it is part of a Kubernetes cluster."""
        return any(feature.is_kubernetes for feature in self.features.values())

    @property
    def needs_tun(self) -> bool:
        return any(feature.needs_tun for feature in self.features.values())


@dataclass(frozen=True)
class Network:
    """A lab's design: its nodes, its links, and the checks that pass when it is healthy, which are its intent."""

    name: str
    brief: str  # what an operator would be told, with anything that is odd by design
    nodes: tuple[Node, ...]
    links: tuple[Link, ...]
    intent: tuple[Check, ...]
    packages: tuple[str, ...] = ()  # needed beyond the base image: Debian's, or conda-forge::SPEC
    apart: tuple[tuple[str, str], ...] = ()  # pairs of nodes of which the first isn't meant to reach the second
    imported: bool = False  # if so, startup scripts set the addresses and routes, and the nodes only describe them
    slowest_timer: float = 0  # seconds; set if its protocols converge or detect a loss more slowly than built-in labs'
    notices: tuple[str, ...] = ()  # warnings about parts of an imported lab's files that were ignored or failed
    production: Production | None = None  # None for a clean lab
    limits: Limits = field(default_factory=Limits)  # empty with full sight
    has_wireshark: bool = False  # whether its nodes have tshark, which is large

    def node(self, name: str) -> Node:
        if name not in self._nodes:
            raise unknown("node", name, self._nodes, self.name)
        return self._nodes[name]

    def with_role(self, role: Role) -> list[Node]:
        return [node for node in self.nodes if node.role == role]

    def having(self, kind: type[F]) -> list[tuple[Node, F]]:
        """Each node that has a feature of this kind, with that feature."""
        return [(node, node.feature(kind)) for node in self.nodes if node.has(kind)]

    @cached_property
    def endpoints(self) -> list[Node]:
        """The hosts and servers, which should all reach each other unless a firewall keeps them apart."""
        return [node for node in self.nodes if node.is_endpoint]

    @cached_property
    def meshed(self) -> list[Node]:
        """The nodes that ping each other as a check.

        They are the endpoints, and the routers too in a lab with fewer than two endpoints.
        """
        routers = len(self.endpoints) < 2
        return [node for node in self.nodes if node.is_endpoint or (routers and node.role == "router" and node.ips)]

    def keeps_apart(self, source: Node, target: Node) -> bool:
        """Whether, by design, `source` can't reach `target`."""
        subnets = frozenset(str(node.interfaces[0].subnet) for node in (source, target))
        return subnets in self._separated or (source.name, target.name) in self._apart

    def peer(self, node: str, interface: str) -> Port | None:
        """The other end of an interface's link."""
        return self._peers.get(Port(node, interface))

    def address(self, name: str, seen_from: str, version: int = 4) -> str | None:
        """The address at which `seen_from` reaches the node `name`: on a shared subnet, or else one that is routed."""
        near = {interface.subnet for interface in self.node(seen_from).addressed}
        node = self.node(name)
        best = max(node.addressed, key=lambda i: (i.subnet in near, i.subnet in self._lans), default=None)
        if (loopbacks := of_version(version, node.loopbacks)) and not (best and best.subnet in near | self._lans):
            return loopbacks[0].partition("/")[0]
        return best.ip_in(version) if best else None

    def owner(self, ip: str) -> Node | None:
        """The node that has this IP address, if any."""
        return next((node for node in self.nodes if ip in node.ips), None)

    def distances(self, origins: Iterable[str], without: str = "") -> dict[str, int]:
        """The number of links from the nearest of `origins` to each node, on paths that avoid the node `without`.

        The order is that of a breadth-first search that follows each node's interfaces in turn.
        """
        graph = self._graph
        if without:
            graph = graph.copy()
            graph.remove_node(self._indices[self.node(without).name])
        starts = [self._indices[self.node(name).name] for name in origins if name != without]
        return {graph[index]: hops for hops, layer in enumerate(bfs_layers(graph, starts)) for index in layer}

    def link(self, node: str, interface: str) -> Link:
        return next(link for link in self.links if Port(node, interface) in (link.a, link.b))

    def cable_to(self, node: str, address: str) -> Link | None:
        """The node's link that has `address` at its far end.

        For an unnumbered link, pass the local interface's name.
        """
        for interface in self.node(node).interfaces:
            if far := self.peer(node, interface.name):
                theirs = self.node(far.node).interface(far.interface)
                if address in (interface.name, theirs.ip_in(4), theirs.ip_in(6)):
                    return self.link(node, interface.name)
        return None

    def segment(self, node: str, interface: str) -> list[tuple[Node, Interface]]:
        """The addressed interfaces in the same subnet as this one, itself included, each with its node."""
        owner = self.node(node)
        subnet = next(i.subnet for i in owner.addressed if i.name == interface)
        return [(other, i) for other in self.nodes for i in other.addressed if i.subnet == subnet]

    @cached_property
    def _separated(self) -> set[frozenset[str]]:
        features = (feature for node in self.nodes for feature in node.features.values())
        return {frozenset(pair) for feature in features for pair in feature.denied_subnet_pairs()}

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
    def _indices(self) -> dict[str, int]:
        return {node.name: index for index, node in enumerate(self.nodes)}

    @cached_property
    def _graph(self) -> PyDiGraph[str, None]:
        graph: PyDiGraph[str, None] = PyDiGraph()
        for index in graph.add_nodes_from([node.name for node in self.nodes]):
            for interface in reversed(self.nodes[index].interfaces):  # a search follows a node's newest edge first
                if far := self.peer(graph[index], interface.name):
                    graph.add_edge(index, self._indices[far.node], None)
        return graph

    @cached_property
    def _peers(self) -> dict[Port, Port]:
        return {here: there for link in self.links for here, there in ((link.a, link.b), (link.b, link.a))}


@dataclass(frozen=True)
class Scenario:
    """A lab's definition: a summary, and a function that builds its Network. With no `sizes`, `build` is given None."""

    summary: str
    build: Callable[[Size | None], Network]
    sizes: tuple[Size, ...] = ()
    variants: Mapping[str, Callable[[Size | None], Network]] = field(default_factory=dict)  # `build`, by backend
    intent_file: Path | None = None  # for an imported lab, the file that holds the user's edited intent
    lint: Callable[[], list[str]] | None = None  # for a lab that `build` would boot, finds its notices without that


def of_version(version: int, addresses: Iterable[str]) -> list[str]:
    """The addresses or prefixes that are of IP version 4, or of 6."""
    return [address for address in addresses if (":" in address) == (version == 6)]


def mac_of(node: str, interface: str) -> str:
    """A locally administered MAC address, which is the same in every boot."""
    return "02:" + hashlib.sha256(f"{node}:{interface}".encode()).digest()[:5].hex(":")
