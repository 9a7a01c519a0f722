"""A network as plain frozen data. It knows no backend."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from netdrill.core.checks import Check
from netdrill.core.errors import unknown

Role = Literal["host", "router"]
Size = Literal["s", "m", "l"]


@dataclass(frozen=True)
class Interface:
    name: str
    mac: str
    address: str | None = None  # with its prefix length

    @property
    def ip(self) -> str | None:
        return self.address and self.address.partition("/")[0]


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
class Node:
    name: str
    role: Role
    tier: int = 0  # its row in a drawing, from the top
    interfaces: tuple[Interface, ...] = ()
    gateway: str | None = None
    platform: str | None = None  # the routing software, which names its driver
    bgp: Bgp | None = None
    sysctls: Mapping[str, str] = field(default_factory=dict)
    files: Mapping[str, str] = field(default_factory=dict)  # one that starts with #! is executable
    services: tuple[str, ...] = ()  # started in order; each has a script in /etc/init.d

    def interface(self, name: str) -> Interface:
        for interface in self.interfaces:
            if interface.name == name:
                return interface
        raise unknown("interface", name, (i.name for i in self.interfaces), self.name)


@dataclass(frozen=True)
class Network:
    name: str
    brief: str  # what an operator would be told, with anything that is odd by design
    nodes: tuple[Node, ...]
    links: tuple[Link, ...]
    intent: tuple[Check, ...]

    def node(self, name: str) -> Node:
        if name not in self._nodes:
            raise unknown("node", name, self._nodes, self.name)
        return self._nodes[name]

    def with_role(self, role: Role) -> list[Node]:
        return [node for node in self.nodes if node.role == role]

    def peer(self, node: str, interface: str) -> Port | None:
        """The other end of an interface's link."""
        return self._peers.get(Port(node, interface))

    def address(self, name: str, seen_from: str) -> str | None:
        """The planned address by which one node knows another: on their link, or else one that is routed."""

        def preference(interface: Interface) -> tuple[bool, bool]:
            peer = self.peer(name, interface.name)
            return (bool(peer and peer.node == seen_from), bool(peer and self.node(peer.node).role == "host"))

        addressed = [interface for interface in self.node(name).interfaces if interface.address]
        return max(addressed, key=preference).ip if addressed else None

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
