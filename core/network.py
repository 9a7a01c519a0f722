"""A network as plain frozen data. It knows no backend."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from ipaddress import IPv4Interface, IPv4Network
from typing import Literal

from netdrill.core.checks import Check
from netdrill.core.errors import unknown

Role = Literal["host", "server", "backend", "router", "switch", "controller"]  # a backend is private to a server
Size = Literal["s", "m", "l"]


@dataclass(frozen=True)
class Interface:
    name: str
    mac: str
    address: str | None = None  # with its prefix length
    bridge: str | None = None  # the Linux bridge that it is a port of
    leased: bool = False  # its address is reserved for it, and comes by DHCP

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

    def __str__(self) -> str:
        return "--".join(sorted([str(self.a), str(self.b)]))


@dataclass(frozen=True)
class BgpPeer:
    node: str
    address: str
    asn: int


@dataclass(frozen=True)
class Bgp:
    asn: int
    router_id: str
    peers: tuple[BgpPeer, ...] = ()
    announces: tuple[str, ...] = ()


@dataclass(frozen=True)
class Ospf:
    router_id: str
    areas: Mapping[str, int]  # by subnet


@dataclass(frozen=True)
class Rip:
    networks: tuple[str, ...]


@dataclass(frozen=True)
class Scope:
    """What a DHCP server hands out on one subnet."""

    gateway: str
    resolvers: tuple[str, ...]


@dataclass(frozen=True)
class Website:
    url: str
    backends: tuple[str, ...] = ()  # the nodes that it balances over


@dataclass(frozen=True)
class Tunnel:
    """A WireGuard interface. Its hub has every member as a peer, and a member only the hub."""

    address: str
    peers: Mapping[str, str]  # by node: the addresses that it may send from
    hub: bool = False


@dataclass(frozen=True)
class Node:
    name: str
    role: Role
    tier: int = 0  # its row in a drawing, from the top
    interfaces: tuple[Interface, ...] = ()
    bridges: tuple[Interface, ...] = ()
    gateway: str | None = None
    resolvers: tuple[str, ...] = ()
    platform: str | None = None  # the routing or switching software: frr, ovs or srl
    bgp: Bgp | None = None
    ospf: Ospf | None = None
    rip: Rip | None = None
    controller: str | None = None  # of an OpenFlow switch, as ADDRESS:PORT
    zones: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # by DNS zone and name, an address
    scopes: Mapping[str, Scope] = field(default_factory=dict)  # by subnet
    website: Website | None = None
    tunnel: Tunnel | None = None
    separates: tuple[tuple[str, str], ...] = ()  # pairs of subnets, between which its firewall lets nothing pass
    sysctls: Mapping[str, str] = field(default_factory=dict)
    files: Mapping[str, str] = field(default_factory=dict)  # one that starts with #! is executable
    services: tuple[str, ...] = ()  # started in order; each has a script in /etc/init.d

    def interface(self, name: str) -> Interface:
        for interface in self.interfaces:
            if interface.name == name:
                return interface
        raise unknown("interface", name, (i.name for i in self.interfaces), self.name)

    @cached_property
    def addressed(self) -> list[Interface]:
        return [interface for interface in (*self.interfaces, *self.bridges) if interface.address]

    @property
    def is_endpoint(self) -> bool:
        return self.role in ("host", "server")

    @property
    def needs_tun(self) -> bool:
        """WireGuard and Open vSwitch run in user space, on /dev/net/tun."""
        return bool(self.tunnel or self.platform == "ovs")


@dataclass(frozen=True)
class Network:
    name: str
    brief: str  # what an operator would be told, with anything that is odd by design
    nodes: tuple[Node, ...]
    links: tuple[Link, ...]
    intent: tuple[Check, ...]
    packages: tuple[str, ...] = ()  # Debian's, that its nodes need beyond the usual image

    def node(self, name: str) -> Node:
        if name not in self._nodes:
            raise unknown("node", name, self._nodes, self.name)
        return self._nodes[name]

    def with_role(self, role: Role) -> list[Node]:
        return [node for node in self.nodes if node.role == role]

    @cached_property
    def endpoints(self) -> list[Node]:
        """The hosts and servers, which should all reach each other unless a firewall keeps them apart."""
        return [node for node in self.nodes if node.is_endpoint]

    def keeps_apart(self, a: Node, b: Node) -> bool:
        return frozenset(str(node.interfaces[0].subnet) for node in (a, b)) in self._separated

    def may_visit(self, client: Node, site: Node) -> bool:
        """Whether a site is meant for a client: a VPN's is for its members, and a firewall may be in the way."""
        return bool(site.website and (client.tunnel or not site.tunnel)) and not self.keeps_apart(client, site)

    def peer(self, node: str, interface: str) -> Port | None:
        """The other end of an interface's link."""
        return self._peers.get(Port(node, interface))

    def address(self, name: str, seen_from: str) -> str | None:
        """The planned address by which one node knows another: on a subnet of both, or else one that is routed."""
        near = {interface.subnet for interface in self.node(seen_from).addressed}
        addressed = self.node(name).addressed
        return max(addressed, key=lambda i: (i.subnet in near, i.subnet in self._lans)).ip if addressed else None

    def segment(self, node: str, interface: str) -> list[tuple[Node, Interface]]:
        """The addressed interfaces that frames from this one can get to, itself included."""
        owner = self.node(node)
        subnet = next(i.subnet for i in owner.addressed if i.name == interface)
        return [(other, i) for other in self.nodes for i in other.addressed if i.subnet == subnet]

    @cached_property
    def _separated(self) -> set[frozenset[str]]:
        return {frozenset(pair) for node in self.nodes for pair in node.separates}

    @cached_property
    def _lans(self) -> set[IPv4Network | None]:
        return {node.interfaces[0].subnet for node in self.endpoints}

    @cached_property
    def _nodes(self) -> dict[str, Node]:
        return {node.name: node for node in self.nodes}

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
