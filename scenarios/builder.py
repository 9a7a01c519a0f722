"""Drawing a lab as nodes and links. Addresses, daemon configuration and the intent follow from the drawing."""

import hashlib
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from ipaddress import IPv4Network
from typing import Any

from netdrill.core.errors import BadInput, unknown
from netdrill.core.network import Bgp, BgpPeer, Interface, Link, Network, Node, Ospf, Port, Rip, Role
from netdrill.scenarios import software
from netdrill.scenarios.intent import intent_of

_BRIDGE = "br0"
_SYSTEM = {
    "net.ipv6.conf.all.disable_ipv6": "1",
    "net.ipv4.conf.all.arp_notify": "1",  # a changed MAC is announced
    # A new namespace copies these from the host. Router links aren't announced, so replies from them
    # would fail a reverse-path test.
    "net.ipv4.conf.all.rp_filter": "0",
    "net.ipv4.conf.default.rp_filter": "0",
    "net.ipv4.ip_forward": "0",
    "net.bridge.bridge-nf-call-iptables": "0",  # they exist on some machines only
    "net.bridge.bridge-nf-call-arptables": "0",
}
# With ICMP errors limited, the checks' pings would use up those that an operator's should get.
_FORWARDING = {"net.ipv4.ip_forward": "1", "net.ipv4.icmp_ratemask": "0"}


@dataclass(frozen=True)
class Lan:
    """A place to plug hosts into a subnet."""

    node: str
    addresses: Iterator[str]  # those that are still free, with their prefix length
    gateway: str | None = None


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

    def link(self, a: str, b: str, subnet: str | None = None) -> None:
        """Join two routers, on the first two addresses of `subnet` or else on the next transit /31."""
        prefix = subnet or str(next(self._transit))
        free = addresses(prefix)
        ends = {a: next(free), b: next(free)}
        self.wire(a, b, ends[a], ends[b])
        for here, there in ((a, b), (b, a)):
            if (bgp := self[here].bgp) and (far := self[there].bgp):
                peer = BgpPeer(there, ends[there].partition("/")[0], far.asn)
                self.plan(here, bgp=replace(bgp, peers=(*bgp.peers, peer)))
            else:
                self._route(here, prefix, max(self._areas.get(end, 0) for end in ends))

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
        address = next(addresses(subnet, own))
        self.plan(owner, bridges=(Interface(_BRIDGE, _mac(owner, _BRIDGE), address),))
        if routed := self[owner].role == "router":
            self._route(owner, subnet)
        return Lan(owner, addresses(subnet, first), address.partition("/")[0] if routed else None)

    def switch(self, name: str, lan: Lan) -> Lan:
        """A Linux bridge that extends `lan`."""
        self.node(name, "switch", self[lan.node].tier + 1, bridges=(Interface(_BRIDGE, _mac(name, _BRIDGE)),))
        self.wire(lan.node, name)
        return replace(lan, node=name)

    def attach(self, name: str, lan: Lan, role: Role = "host", *, leased: bool = False) -> str:
        """A host on the next address of `lan`."""
        self.node(name, role, self[lan.node].tier + 1, gateway=lan.gateway)
        self.wire(lan.node, name, None, next(lan.addresses))
        self.plan(name, interfaces=(replace(self[name].interfaces[0], leased=leased),))
        return name

    def wire(self, a: str, b: str, a_address: str | None = None, b_address: str | None = None) -> None:
        """A link. An end with no address is a port of its node's bridge."""
        ports = []
        for name, address in ((a, a_address), (b, b_address)):
            node = self[name]
            port = Port(name, self._next_port(node))
            bridge = _BRIDGE if node.bridges and not address else None
            self.plan(
                name,
                interfaces=(*node.interfaces, Interface(port.interface, _mac(name, port.interface), address, bridge)),
            )
            ports.append(port)
        self._links.append(Link(*ports))

    def build(self, brief: str) -> Network:
        drawn = Network(self._name, brief, tuple(map(_completed, self._nodes.values())), tuple(self._links), intent=())
        return replace(software.install(drawn), intent=intent_of(drawn))

    def _route(self, router: str, prefix: str, area: int | None = None) -> None:
        node = self[router]
        if node.bgp:
            self.plan(router, bgp=replace(node.bgp, announces=(*node.bgp.announces, prefix)))
        elif node.ospf:
            area = self._areas[router] if area is None else area
            self.plan(router, ospf=replace(node.ospf, areas={**node.ospf.areas, prefix: area}))
        elif node.rip:
            self.plan(router, rip=Rip((*node.rip.networks, prefix)))
        else:
            raise unknown("router", router, (n.name for n in self._nodes.values() if n.role == "router"), self._name)


def addresses(subnet: str, first: int = 1) -> Iterator[str]:
    """The host addresses of a subnet with their prefix length, from the one numbered `first`."""
    prefix = IPv4Network(subnet)
    yield from (f"{ip}/{prefix.prefixlen}" for number, ip in enumerate(prefix.hosts(), start=1) if number >= first)
    raise BadInput(f"{subnet} has no address left; choose a larger subnet")


def _mac(node: str, interface: str) -> str:
    return "02:" + hashlib.sha256(f"{node}:{interface}".encode()).digest()[:5].hex(":")


def _completed(node: Node) -> Node:
    if not node.interfaces:
        raise BadInput(f"{node.name} has no link")
    forwards = node.role == "router" or (node.tunnel and node.tunnel.hub)
    # Ping replies that wait for ARP fill a buffer that the ICMP of every namespace on the machine shares.
    waiting = {f"net.ipv4.neigh.{interface.name}.unres_qlen_bytes": "2400" for interface in node.addressed}
    router_id = node.interfaces[0].ip or ""
    return replace(
        node,
        sysctls=_SYSTEM | waiting | (_FORWARDING if forwards else {}),
        bgp=node.bgp and replace(node.bgp, router_id=router_id),
        ospf=node.ospf and replace(node.ospf, router_id=router_id),
    )
