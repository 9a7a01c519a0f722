"""Drawing a lab as nodes and links. Addresses, daemon configuration and the intent follow from the drawing."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from ipaddress import IPv4Network
from typing import Any

from netdrill.core.errors import BadInput, unknown
from netdrill.core.network import Interface, Link, Network, Node, Port, Role
from netdrill.core.plans import DEFAULT, Bgp, BgpPeer, Ospf, Rip, Switching, Vrrp
from netdrill.scenarios import software
from netdrill.scenarios.intent import intent_of
from netdrill.scenarios.system import FORWARDING, SYSTEM, mac_of


@dataclass(frozen=True)
class Lan:
    """A place to plug hosts into a subnet."""

    node: str
    addresses: Iterator[str]  # those that are still free, with their prefix length
    gateway: str | None = None
    bridge: str | None = None
    vlan: int | None = None

    def on(self, switch: str) -> "Lan":
        """The same VLAN, at another switch that carries it."""
        return replace(self, node=switch)


class Builder:
    """Interfaces are numbered in the order in which their links are drawn."""

    def __init__(
        self, name: str, transit: str = "172.16.0.0/16", next_port: Callable[[Node], str] | None = None
    ) -> None:
        self._next_port = next_port or (lambda node: f"eth{len(node.interfaces)}")
        self._name = name
        self._nodes: dict[str, Node] = {}
        self._links: list[Link] = []
        self._areas: dict[str, int] = {}
        self._transit: Iterator[IPv4Network] = IPv4Network(transit).subnets(new_prefix=31)

    def node(self, name: str, role: Role, tier: int, **plan: Any) -> str:
        """Any node, with fields of Node. The other methods are short for this one."""
        if not re.fullmatch(r"[A-Za-z][\w-]{0,62}", name, re.ASCII):
            raise BadInput(f"{name!r} can't name a node: use a letter, then letters, digits, _ and -")
        if name in self._nodes:
            raise BadInput(f"{self._name} has two nodes named {name!r}")
        self._nodes[name] = Node(name, role, tier, **plan)
        return name

    def plan(self, name: str, **plan: Any) -> None:
        """Set fields of a node, such as its `zones` or its `website`. The software to match is set up for it."""
        self._nodes[name] = replace(self[name], **plan)

    def __getitem__(self, name: str) -> Node:
        if name not in self._nodes:
            raise unknown("node", name, self._nodes, self._name)
        return self._nodes[name]

    def ip(self, name: str) -> str:
        return self[name].addressed[0].ip or ""

    def router(self, name: str, *, asn: int | None = None, area: int | None = None, tier: int = 0) -> str:
        """An FRR router. It speaks BGP if it has an `asn`, OSPF if it has an `area`, and else RIP."""
        self.node(name, "router", tier, platform="frr")
        if asn is not None:
            self.plan(name, bgp=Bgp(asn, router_id=""))
        elif area is not None:
            self._areas[name] = area
            self.plan(name, ospf=Ospf("", {}))
        else:
            self.plan(name, rip=Rip(()))
        return name

    def ospf(self, router: str, **plan: Any) -> None:
        """Set fields of a router's Ospf, such as its `stubs`."""
        self.plan(router, ospf=replace(self[router].ospf or Ospf("", {}), **plan))

    def link(self, a: str, b: str, subnet: str | None = None, *, area: int | None = None) -> None:
        """Join two routers, on the first two addresses of `subnet` or else on the next transit /31.

        They speak the protocol that both have, if any. Its OSPF `area` is by default the higher of theirs.
        """
        prefix = subnet or str(next(self._transit))
        free = addresses(prefix)
        ends = {a: next(free), b: next(free)}
        self.wire(a, b, ends[a], ends[b])
        area = max(self._areas.get(end, 0) for end in ends) if area is None else area
        for here, there in ((a, b), (b, a)):
            near, far, address = self[here], self[there], ends[there].partition("/")[0]
            if near.bgp and far.bgp:
                self.plan(here, bgp=replace(near.bgp, peers=(*near.bgp.peers, BgpPeer(there, address, far.bgp.asn))))
            elif near.ospf and far.ospf:
                areas, neighbours = {**near.ospf.areas, prefix: area}, {**near.ospf.neighbours, address: there}
                self.plan(here, ospf=replace(near.ospf, areas=areas, neighbours=neighbours))
            elif near.rip and far.rip:
                self.plan(here, rip=replace(near.rip, networks=(*near.rip.networks, prefix)))

    def loopback(self, router: str, address: str) -> None:
        """It is announced, and is the router's id."""
        self.plan(router, loopbacks=(*self[router].loopbacks, f"{address}/32"))
        self._route(router, f"{address}/32")

    def announce(self, router: str, prefix: str, *, via: str) -> None:
        """A static route, which a BGP router passes on to the others."""
        self.plan(router, static_routes={**self[router].static_routes, prefix: via})
        self._route(router, prefix)

    def uplink(self, router: str, provider: str, subnet: str) -> None:
        """A static default route to a provider, which the router passes on to the others."""
        self.link(provider, router, subnet)
        self.plan(router, static_routes={DEFAULT: next(addresses(subnet)).partition("/")[0]})

    def host(self, name: str, *, router: str, lan: str, role: Role = "host") -> str:
        """A host on a LAN of its own, which `router` announces. The router is .1 and the host .2."""
        self._route(router, lan)
        free = addresses(lan)
        gateway = next(free)
        self.node(name, role, self[router].tier + 1, gateway=gateway.partition("/")[0])
        self.wire(router, name, gateway, next(free))
        return name

    def lan(self, owner: str, subnet: str, *, own: int = 1, first: int = 2) -> Lan:
        """A bridge in `owner`, at the address numbered `own`. A router announces it, and is its hosts' gateway."""
        address, bridge = next(addresses(subnet, own)), f"br{len(self[owner].bridges)}"
        self.plan(owner, bridges=(*self[owner].bridges, Interface(bridge, mac_of(owner, bridge), address)))
        if routed := self[owner].role == "router":
            self._route(owner, subnet)
        return Lan(owner, addresses(subnet, first), address.partition("/")[0] if routed else None, bridge)

    def switch(self, name: str, lan: Lan) -> Lan:
        """A Linux bridge that extends `lan`."""
        self.node(name, "switch", self[lan.node].tier + 1, bridges=(Interface("br0", mac_of(name, "br0")),))
        self._connect(self._port(lan.node, bridge=lan.bridge), self._port(name, bridge="br0"))
        return replace(lan, node=name, bridge="br0")

    def trunk(self, a: str, b: str, vlans: Sequence[int], *, members: int = 1, blocked: bool = False) -> None:
        """Tagged VLANs between two switches or routers. With several `members` it is a port-channel.

        `blocked` says that spanning tree keeps it in reserve.
        """
        bonds = {end: f"bond{len({i.bond for i in self[end].interfaces if i.bond})}" for end in (a, b) if members > 1}
        for _ in range(members):
            ports = (self._port(end, trunk=tuple(vlans), bond=bonds.get(end)) for end in (a, b))
            self._connect(*ports, may_idle=blocked or members > 1)

    def vlan(self, number: int, subnet: str, *routers: str, name: str = "") -> Lan:
        """A VLAN whose gateway, .1, is an SVI on a router. Two share it by VRRP, and the first is the master."""
        gateway, name = next(addresses(subnet)).partition("/")[0], name or f"vlan{number}"
        free = addresses(subnet, first=1 if len(routers) == 1 else 2)
        for rank, router in enumerate(routers):
            vrrp = Vrrp(gateway, number % 256 or 1, 200 - 100 * rank) if len(routers) > 1 else None
            svi = Interface(name, mac_of(router, name), next(free), vlan=number, vrrp=vrrp)
            self.plan(router, svis=(*self[router].svis, svi))
            self._route(router, subnet)
        return Lan(routers[0], addresses(subnet, 10), gateway, None, number)

    def attach(self, name: str, lan: Lan, role: Role = "host", *, leased: bool = False) -> str:
        """A host on the next address of `lan`."""
        self.node(name, role, self[lan.node].tier + 1, gateway=lan.gateway)
        own = self._port(name, address=next(lan.addresses), leased=leased)
        self._connect(self._port(lan.node, bridge=lan.bridge, vlan=lan.vlan), own)
        return name

    def wire(self, a: str, b: str, a_address: str | None = None, b_address: str | None = None) -> None:
        """A link. An end with no address is a port of its node's first bridge."""
        ends = ((a, a_address), (b, b_address))
        bridges = {name: "br0" for name, address in ends if self[name].bridges and not address}
        self._connect(*(self._port(name, address=address, bridge=bridges.get(name)) for name, address in ends))

    def build(self, brief: str, *, outside: Sequence[str] = (), shortest_paths: bool = True) -> Network:
        """The `outside` endpoints can't reach in through NAT. Without `shortest_paths`, no routes are promised."""
        nodes = tuple(map(_completed, self._nodes.values()))
        apart = tuple(
            (far, node.name) for far in outside for node in nodes if node.is_endpoint and node.name not in outside
        )
        drawn = Network(self._name, brief, nodes, tuple(self._links), intent=(), apart=apart)
        return replace(software.install(drawn), intent=intent_of(drawn, shortest_paths=shortest_paths))

    def _port(self, name: str, **plan: Any) -> Port:
        node = self[name]
        port = Port(name, self._next_port(node))
        self.plan(name, interfaces=(*node.interfaces, Interface(port.interface, mac_of(name, port.interface), **plan)))
        return port

    def _connect(self, a: Port, b: Port, *, may_idle: bool = False) -> None:
        self._links.append(Link(a, b, may_idle))

    def _route(self, router: str, prefix: str) -> None:
        node = self[router]
        if node.bgp:
            self.plan(router, bgp=replace(node.bgp, announces=(*node.bgp.announces, prefix)))
        elif node.ospf:
            self.plan(router, ospf=replace(node.ospf, areas={**node.ospf.areas, prefix: self._areas[router]}))
        elif node.rip:
            self.plan(router, rip=replace(node.rip, networks=(*node.rip.networks, prefix)))
        elif node.role != "router":
            raise unknown("router", router, (n.name for n in self._nodes.values() if n.role == "router"), self._name)


def addresses(subnet: str, first: int = 1) -> Iterator[str]:
    """The host addresses of a subnet with their prefix length, from the one numbered `first`."""
    prefix = IPv4Network(subnet)
    yield from (f"{ip}/{prefix.prefixlen}" for number, ip in enumerate(prefix.hosts(), start=1) if number >= first)
    raise BadInput(f"{subnet} has no address left; choose a larger subnet")


def _completed(node: Node) -> Node:
    if not node.interfaces:
        raise BadInput(f"{node.name} has no link")
    forwards = node.role == "router" or node.kubelet or (node.tunnel and node.tunnel.hub)
    # Ping replies that wait for ARP fill a buffer that the ICMP of every namespace on the machine shares.
    sysctls = SYSTEM | {f"net.ipv4.neigh.{i.name}.unres_qlen_bytes": "2400" for i in node.addressed if not i.vlan}
    if switches := any(interface.is_vlan_port for interface in node.interfaces):
        sysctls["net.ipv4.conf.all.arp_ignore"] = "1"  # the kernel too sees a port's frames, and would answer for SVIs
    router_id = node.loopbacks[0].partition("/")[0] if node.loopbacks else next(iter(node.ips), "")
    return replace(
        node,
        sysctls=sysctls | (FORWARDING if forwards else {}),
        switching=node.switching or (Switching() if switches else None),
        bgp=node.bgp and replace(node.bgp, router_id=router_id),
        ospf=node.ospf and replace(node.ospf, router_id=router_id),
    )
