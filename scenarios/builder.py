"""Building a lab from nodes and links. Its addresses, daemon configuration and checks are derived from them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from ipaddress import IPv4Network
from itertools import product
from typing import Any

from netdrill.core.checks import Check
from netdrill.core.errors import BadInput, unknown
from netdrill.core.feature import Feature, feature_from
from netdrill.core.features.bgp import Bgp, BgpPeer
from netdrill.core.features.ospf import Ospf
from netdrill.core.features.policy import RoutingPolicy
from netdrill.core.features.rip import Rip
from netdrill.core.features.routing import RoutedLink, RoutingProtocol, StaticRoutes, protocols_of, static_routes_of
from netdrill.core.network import DEFAULT_ROUTE, Interface, Link, Network, Node, Port, Role, Vrrp, mac_of
from netdrill.scenarios.dual_stack import DualStack
from netdrill.scenarios.install import install
from netdrill.scenarios.intent import intent_of
from netdrill.scenarios.system import completed

_NODE_FIELDS = frozenset(field.name for field in fields(Node))


@dataclass(frozen=True)
class Lan:
    """A subnet on a switch or router, to which hosts can be attached."""

    node: str
    addresses: Iterator[str]  # those that are still free, with their prefix length
    gateway: str | None = None
    bridge: str | None = None
    vlan: int | None = None

    def on(self, switch: str) -> "Lan":
        """The same VLAN, at another switch that carries it."""
        return replace(self, node=switch)


class Builder:
    """Builds a lab's Network. Interfaces are numbered in the order in which their links are added."""

    def __init__(
        self,
        name: str,
        transit: str = "172.16.0.0/16",
        next_port: Callable[[Node], str] | None = None,
        *,
        ipv6: str | None = None,
    ) -> None:
        """Start an empty lab.

        Router links take their subnets from `transit`. With an `ipv6` prefix such as fd00::/32, the lab is dual-stack.
        """
        self._ipv6 = ipv6
        self._next_port = next_port or (lambda node: f"eth{len(node.interfaces)}")
        self._name = name
        self._nodes: dict[str, Node] = {}
        self._links: list[Link] = []
        self._transit: Iterator[IPv4Network] = IPv4Network(transit).subnets(new_prefix=31)

    def node(self, name: str, role: Role, tier: int, **plan: Any) -> str:
        """Add a node of any role. The keywords are as for `plan`."""
        if not re.fullmatch(r"[A-Za-z][\w-]{0,62}", name, re.ASCII):
            raise BadInput(f"{name!r} can't name a node: use a letter, then letters, digits, _ and -")
        if name in self._nodes:
            raise BadInput(f"{self._name} has two nodes named {name!r}")
        self._nodes[name] = Node(name, role, tier)
        self.plan(name, **plan)
        return name

    def plan(self, name: str, **plan: Any) -> None:
        """Give a node features by their keys, such as `zones` or `website`, or set Node's fields, such as `gateway`."""
        node = replace(self[name], **{key: value for key, value in plan.items() if key in _NODE_FIELDS})
        features = (feature_from(key, value) for key, value in plan.items() if key not in _NODE_FIELDS and value)
        self._nodes[name] = node.with_features(*features)

    def __getitem__(self, name: str) -> Node:
        if name not in self._nodes:
            raise unknown("node", name, self._nodes, self._name)
        return self._nodes[name]

    def ip(self, name: str) -> str:
        """A node's first IPv4 address."""
        return self[name].addressed[0].ip or ""

    def loopback_of(self, router: str) -> str:
        """A router's first loopback address."""
        return self[router].loopbacks[0].partition("/")[0]

    def address(self, name: str, interface: str, *added: str) -> None:
        """Give an interface further addresses, each with its prefix length."""
        port = self[name].interface(interface)
        wider = replace(port, addresses=(*port.addresses, *added))
        self.plan(name, interfaces=tuple(wider if each is port else each for each in self[name].interfaces))

    def router(
        self, name: str, *protocols: RoutingProtocol, asn: int | None = None, area: int | None = None, tier: int = 0
    ) -> str:
        """Add an FRR router.

        It runs BGP if it has an `asn`, OSPF if it has an `area`, and any other `protocols`. With none of them it runs
        RIP.
        """
        self.node(name, "router", tier, platform="frr")
        given = [*protocols, None if asn is None else Bgp(asn), None if area is None else Ospf(home_area=area)]
        self._add(name, *given if any(given) else [Rip()])
        return name

    def ospf(self, router: str, **plan: Any) -> None:
        """Set fields of a router's Ospf, such as its `stubs`."""
        self._add(router, replace(self[router].feature(Ospf) if self[router].has(Ospf) else Ospf(), **plan))

    def bgp(self, router: str, **plan: Any) -> None:
        """Set fields of a router's Bgp. If it has none yet, `asn` must be one of them."""
        self._add(router, replace(self[router].feature(Bgp), **plan) if self[router].has(Bgp) else Bgp(**plan))

    def peer(self, router: str, neighbour: str, **plan: Any) -> None:
        """Set fields of a router's BgpPeer for a neighbour, such as its `import_policy`.

        If it has no such session, one is added over the link between them. Call this for both ends.
        """
        peers = self[router].feature(Bgp).peers
        if all(peer.node != neighbour for peer in peers):
            subnets = {interface.subnet for interface in self[router].addressed}
            if not (address := next((i.ip for i in self[neighbour].addressed if i.subnet in subnets), None)):
                raise BadInput(f"{router} has no link to {neighbour}, so they can't be BGP peers")
            peers += (BgpPeer(neighbour, address, self[neighbour].feature(Bgp).asn),)
        self.bgp(router, peers=tuple(replace(peer, **plan) if peer.node == neighbour else peer for peer in peers))

    def policy(self, router: str, policy: RoutingPolicy) -> None:
        """Add lists and route-maps to a router. Each replaces any that has its name."""
        self._add(router, self[router].feature(RoutingPolicy) | policy if self[router].has(RoutingPolicy) else policy)

    def link(
        self, a: str, b: str, subnet: str | None = None, *, area: int | None = None, passive: bool = False
    ) -> None:
        """Join two routers, on the first two addresses of `subnet` or else on the next transit /31.

        The link runs one protocol that both have: BGP between two ASes, and otherwise an interior one if they share
        one. Its OSPF `area` is by default the higher of theirs. A `passive` link runs none, and each router's interior
        protocol only announces its subnet.
        """
        prefix = subnet or str(next(self._transit))
        free = addresses(prefix)
        ends = {a: next(free), b: next(free)}
        self.wire(a, b, ends[a], ends[b])
        shared = [(near, self[b].feature(type(near))) for near in protocols_of(self[a]) if self[b].has(type(near))]
        if passive:
            for router in ends:
                self._route(router, prefix, interior=True)
        elif shared:
            on_a, on_b = max(shared, key=lambda pair: (pair[0].is_border_with(pair[1]), pair[0].is_interior))
            for here, there, near, far in ((a, b, on_a, on_b), (b, a, on_b, on_a)):
                link = RoutedLink(self[here].interfaces[-1].name, prefix, there, ends[there].partition("/")[0], area)
                self._add(here, near.with_link(link, far))

    def unnumbered(self, a: str, b: str, *, mtu: int | None = None) -> None:
        """Join two BGP routers by a link with no addresses, and a session between its IPv6 link-local ones."""
        ports = [self._port(name, is_unnumbered=True, mtu=mtu) for name in (a, b)]
        self._connect(*ports)
        for near, far in (ports, ports[::-1]):
            peer = BgpPeer(far.node, near.interface, self[far.node].feature(Bgp).asn)
            self._add(near.node, self[near.node].feature(Bgp).with_peer(peer))

    def loopback(self, router: str, address: str) -> None:
        """Give a router a loopback address, which is also its id. An interior protocol announces it, if it has one."""
        self.plan(router, loopbacks=(*self[router].loopbacks, f"{address}/32"))
        self._route(router, f"{address}/32", interior=True)

    def ibgp(self, router: str, *peers: str, reflector: bool = False) -> None:
        """Add iBGP sessions between a router's loopback and each peer's.

        With `reflector`, the peers are its clients.
        """
        for name in (router, *peers):
            if not (self[name].has(Bgp) and self[name].loopbacks):
                raise BadInput(f"{name} needs an `asn` and a loopback for an internal BGP session")
        for peer in peers:
            for here, there in ((router, peer), (peer, router)):
                source, address = self.loopback_of(here), self.loopback_of(there)
                far = BgpPeer(there, address, self[there].feature(Bgp).asn, source, reflector and here == router)
                self._add(here, self[here].feature(Bgp).with_peer(far))

    def announce(self, router: str, prefix: str, *, via: str) -> None:
        """Add a static route to a router, and have its routing protocol announce the prefix."""
        self._add(router, StaticRoutes({**static_routes_of(self[router]), prefix: via}))
        self._route(router, prefix)

    def uplink(self, router: str, provider: str, subnet: str) -> None:
        """Link a router to a provider, with a static default route that the router announces to the others."""
        self.link(provider, router, subnet)
        self._add(router, StaticRoutes({DEFAULT_ROUTE: next(addresses(subnet)).partition("/")[0]}))

    def host(self, name: str, *, router: str, lan: str, role: Role = "host") -> str:
        """Add a host on a LAN of its own, which `router` announces. The router is .1 and the host .2."""
        self._route(router, lan)
        free = addresses(lan)
        gateway = next(free)
        self.node(name, role, self[router].tier + 1, gateway=gateway.partition("/")[0])
        self.wire(router, name, gateway, next(free))
        return name

    def lan(self, owner: str, subnet: str, *, own: int = 1, first: int = 2) -> Lan:
        """Add a bridge to `owner`, with host number `own` of `subnet`.

        Attached hosts are numbered from `first`. If `owner` is a router, it announces the subnet and is the hosts'
        gateway.
        """
        address, bridge = next(addresses(subnet, own)), f"br{len(self[owner].bridges)}"
        self.plan(owner, bridges=(*self[owner].bridges, Interface(bridge, mac_of(owner, bridge), (address,))))
        if routed := self[owner].role == "router":
            self._route(owner, subnet)
        return Lan(owner, addresses(subnet, first), address.partition("/")[0] if routed else None, bridge)

    def switch(self, name: str, lan: Lan) -> Lan:
        """Add a switch, which is a Linux bridge, to extend `lan`."""
        self.node(name, "switch", self[lan.node].tier + 1, bridges=(Interface("br0", mac_of(name, "br0")),))
        self._connect(self._port(lan.node, bridge=lan.bridge), self._port(name, bridge="br0"))
        return replace(lan, node=name, bridge="br0")

    def trunk(self, a: str, b: str, vlans: Sequence[int], *, members: int = 1, blocked: bool = False) -> None:
        """Add a trunk of tagged VLANs between two switches or routers.

        With several `members` it is a port-channel. `blocked` says that spanning tree blocks it.
        """
        bonds = {end: f"bond{len({i.bond for i in self[end].interfaces if i.bond})}" for end in (a, b) if members > 1}
        for _ in range(members):
            ports = (self._port(end, trunk=tuple(vlans), bond=bonds.get(end)) for end in (a, b))
            self._connect(*ports, may_idle=blocked or members > 1)

    def vlan(self, number: int, subnet: str, *routers: str, name: str = "") -> Lan:
        """Add a VLAN whose gateway, .1, is an SVI on a router. Two routers share it by VRRP, the first as master."""
        gateway, name = next(addresses(subnet)).partition("/")[0], name or f"vlan{number}"
        free = addresses(subnet, first=1 if len(routers) == 1 else 2)
        for rank, router in enumerate(routers):
            vrrp = Vrrp(gateway, number % 256 or 1, 200 - 100 * rank) if len(routers) > 1 else None
            svi = Interface(name, mac_of(router, name), (next(free),), vlan=number, vrrp=vrrp)
            self.plan(router, svis=(*self[router].svis, svi))
            self._route(router, subnet)
        return Lan(routers[0], addresses(subnet, 10), gateway, None, number)

    def attach(self, name: str, lan: Lan, role: Role = "host", *, leased: bool = False) -> str:
        """Add a host with the next free address of `lan`."""
        self.node(name, role, self[lan.node].tier + 1, gateway=lan.gateway)
        self.join(name, lan, leased=leased)
        return name

    def join(self, name: str, lan: Lan, *, leased: bool = False) -> None:
        """Give a node a port on `lan`, with its next free address."""
        own = self._port(name, address=next(lan.addresses), leased=leased)
        self._connect(self._port(lan.node, bridge=lan.bridge, vlan=lan.vlan), own)

    def wire(self, a: str, b: str, a_address: str | None = None, b_address: str | None = None) -> None:
        """Add a link with no routing protocol. An end with no address joins its node's first bridge, if it has one."""
        ends = ((a, a_address), (b, b_address))
        bridges = {name: "br0" for name, address in ends if self[name].bridges and not address}
        self._connect(*(self._port(name, address=address, bridge=bridges.get(name)) for name, address in ends))

    def build(
        self,
        brief: str,
        *,
        outside: Sequence[str] = (),
        shortest_paths: bool = True,
        apart: Iterable[tuple[str, str]] = (),
        checks: Iterable[Check] = (),
    ) -> Network:
        """Finish the lab: derive its configuration and its checks.

        The `outside` endpoints can't reach in through NAT, and in each pair that is `apart` the first node can't reach
        the second. Without `shortest_paths`, no routes are checked. `checks` are promises that can't be derived, such
        as those of a routing policy.
        """
        nodes = tuple(completed(node, has_ipv6=bool(self._ipv6)) for node in self._nodes.values())
        if self._ipv6:
            nodes = tuple(map(DualStack(self._ipv6, list(nodes)).add_to, nodes))
        inside = [node.name for node in nodes if node.is_endpoint and node.name not in outside]
        apart = (*product(outside, inside), *apart)
        drawn = install(Network(self._name, brief, nodes, tuple(self._links), intent=(), apart=apart))
        return replace(drawn, intent=intent_of(drawn, checks, shortest_paths=shortest_paths))

    def _add(self, name: str, *features: Feature | None) -> None:
        self._nodes[name] = self[name].with_features(*features)

    def _port(self, name: str, address: str | None = None, **plan: Any) -> Port:
        node = self[name]
        port = Port(name, self._next_port(node))
        interface = Interface(port.interface, mac_of(name, port.interface), (address,) if address else (), **plan)
        self.plan(name, interfaces=(*node.interfaces, interface))
        return port

    def _connect(self, a: Port, b: Port, *, may_idle: bool = False) -> None:
        self._links.append(Link(a, b, may_idle))

    def _route(self, router: str, prefix: str, *, interior: bool = False) -> None:
        """Have the router's first protocol announce a prefix; with `interior`, its first interior one if it has any."""
        node = self[router]
        if protocols := protocols_of(node):
            chosen = max(protocols, key=lambda protocol: interior and protocol.is_interior)
            self._add(router, chosen.with_prefix(prefix))
        elif node.role != "router":
            raise unknown("router", router, (n.name for n in self._nodes.values() if n.role == "router"), self._name)


def addresses(subnet: str, first: int = 1) -> Iterator[str]:
    """The host addresses of a subnet with their prefix length, from the one numbered `first`."""
    prefix = IPv4Network(subnet)
    yield from (f"{ip}/{prefix.prefixlen}" for number, ip in enumerate(prefix.hosts(), start=1) if number >= first)
    raise BadInput(f"{subnet} has no address left; choose a larger subnet")
