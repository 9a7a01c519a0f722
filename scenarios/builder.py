"""Drawing a lab as nodes and links. Addresses, daemon configuration and the intent follow from the drawing."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import replace
from ipaddress import IPv4Interface, IPv4Network

from netdrill.core.errors import BadInput, unknown
from netdrill.core.network import Bgp, BgpPeer, Interface, Link, Network, Node, Port
from netdrill.scenarios.frr import frr_files
from netdrill.scenarios.intent import routed_intent

_SYSTEM = {
    "net.ipv6.conf.all.disable_ipv6": "1",
    # A new namespace copies these from the host. Router links aren't announced, so replies from them
    # would fail a reverse-path test.
    "net.ipv4.conf.all.rp_filter": "0",
    "net.ipv4.conf.default.rp_filter": "0",
}


class Builder:
    """Interfaces are numbered in the order in which their links are drawn."""

    def __init__(self, name: str, transit: str = "172.16.0.0/16") -> None:
        self._name = name
        self._nodes: dict[str, Node] = {}
        self._links: list[Link] = []
        self._transit: Iterator[IPv4Network] = IPv4Network(transit).subnets(new_prefix=31)

    def router(self, name: str, *, asn: int, tier: int = 0) -> str:
        """An FRR router that speaks BGP with every router that it is linked to."""
        # With ICMP errors limited, the checks' pings would use up those that an operator's should get.
        sysctls = _SYSTEM | {"net.ipv4.ip_forward": "1", "net.ipv4.icmp_ratemask": "0"}
        bgp = Bgp(asn, router_id="")
        return self._add(Node(name, "router", tier, platform="frr", bgp=bgp, sysctls=sysctls, services=("frr",)))

    def link(self, a: str, b: str, subnet: str | None = None) -> None:
        """Join two routers, on the first two addresses of `subnet` or else on the next transit /31."""
        ends = self._wire(a, b, IPv4Network(subnet) if subnet else next(self._transit))
        for here, there, address in ((a, b, ends[1]), (b, a, ends[0])):
            bgp = self._bgp(here)
            peer = BgpPeer(there, str(address.ip), self._bgp(there).asn)
            self._update(here, replace(bgp, peers=(*bgp.peers, peer)))

    def host(self, name: str, *, router: str, lan: str) -> str:
        """A host on a LAN of its own, which `router` announces. The router is .1 and the host .2."""
        bgp = self._bgp(router)
        self._add(Node(name, "host", self._nodes[router].tier + 1, sysctls=_SYSTEM | {"net.ipv4.ip_forward": "0"}))
        gateway, _ = self._wire(router, name, IPv4Network(lan))
        self._nodes[name] = replace(self._nodes[name], gateway=str(gateway.ip))
        self._update(router, replace(bgp, announces=(*bgp.announces, lan)))
        return name

    def build(self, brief: str) -> Network:
        nodes = tuple(map(_configured, self._nodes.values()))
        network = Network(self._name, brief, nodes, tuple(self._links), intent=())
        return replace(network, intent=routed_intent(network))

    def _add(self, node: Node) -> str:
        if not re.fullmatch(r"[A-Za-z][\w-]{0,62}", node.name, re.ASCII):
            raise BadInput(f"{node.name!r} can't name a node: use a letter, then letters, digits, _ and -")
        if node.name in self._nodes:
            raise BadInput(f"{self._name} has two nodes named {node.name!r}")
        self._nodes[node.name] = node
        return node.name

    def _bgp(self, router: str) -> Bgp:
        node = self._nodes.get(router)
        if not node or not node.bgp:
            raise unknown("router", router, (n.name for n in self._nodes.values() if n.bgp), self._name)
        return node.bgp

    def _update(self, router: str, bgp: Bgp) -> None:
        self._nodes[router] = replace(self._nodes[router], bgp=bgp)

    def _wire(self, a: str, b: str, subnet: IPv4Network) -> list[IPv4Interface]:
        ports, addresses = [], []
        for name, ip in zip((a, b), subnet.hosts(), strict=False):
            if name not in self._nodes:
                raise unknown("node", name, self._nodes, self._name)
            node = self._nodes[name]
            port = Port(name, f"eth{len(node.interfaces)}")
            address = IPv4Interface((ip, subnet.prefixlen))
            mac = "02:" + hashlib.sha256(str(port).encode()).digest()[:5].hex(":")
            interfaces = (*node.interfaces, Interface(port.interface, mac, str(address)))
            self._nodes[name] = replace(node, interfaces=interfaces)
            ports.append(port)
            addresses.append(address)
        self._links.append(Link(*ports))
        return addresses


def _configured(node: Node) -> Node:
    if not node.interfaces:
        raise BadInput(f"{node.name} has no link")
    files = {"/etc/hostname": f"{node.name}\n", "/etc/hosts": f"127.0.0.1 localhost\n127.0.1.1 {node.name}\n"}
    if not node.bgp:
        return replace(node, files=files)
    bgp = replace(node.bgp, router_id=node.interfaces[0].ip or "")
    return replace(node, bgp=bgp, files=files | frr_files(node.name, bgp))
