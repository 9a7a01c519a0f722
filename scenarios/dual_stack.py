"""Giving a lab IPv6 wherever it has IPv4. Each IPv6 address follows from its IPv4 counterpart."""

from dataclasses import replace
from ipaddress import IPv4Interface, IPv6Network

from netdrill.core.errors import BadInput
from netdrill.core.features.firewall import Firewall, Nat
from netdrill.core.features.routing import StaticRoutes, protocols_of
from netdrill.core.network import Interface, Node


class DualStack:
    """Maps a lab's IPv4 addresses into an IPv6 prefix.

    In the prefix fd00::/32, the subnet 10.1.2.0/24 becomes fd00:0:a01:200::/64, and its host .5 becomes ::5.
    """

    def __init__(self, prefix: str, nodes: list[Node]) -> None:
        try:
            self._prefix = IPv6Network(prefix)
        except ValueError as error:
            raise BadInput(f"`ipv6` should be a prefix such as fd00::/32: {error}") from None
        if self._prefix.prefixlen > 32:
            raise BadInput(f"`ipv6` needs a /32 or shorter to hold a /64 for every subnet, and {prefix} is longer")
        own = (a for node in nodes for a in (*node.loopbacks, *(i.address or "" for i in node.addressed)))
        self._owned = {str(address.ip): address for address in map(IPv4Interface, own)}

    def add_to(self, node: Node) -> Node:
        """Return the node with IPv6 counterparts of its addresses, routes, firewall rules and routing settings."""
        for kind in (kind for kind in (Nat, StaticRoutes) if node.has(kind)):
            raise BadInput(f"{node.name} has `{kind.key}`, which a dual-stack lab can't have")
        routes = {"::/0": self.counterpart(node.gateway)} if node.gateway else {}
        routes |= {self.counterpart(prefix): self.counterpart(hop) for prefix, hop in node.routes.items()}
        node = replace(
            node,
            interfaces=tuple(map(self._with_address, node.interfaces)),
            bridges=tuple(map(self._with_address, node.bridges)),
            svis=tuple(map(self._with_address, node.svis)),
            loopbacks=(*node.loopbacks, *map(self.counterpart, node.loopbacks)),
            routes={**node.routes, **routes},
        )
        if node.has(Firewall):
            pairs = node.feature(Firewall).denied
            node = node.with_features(
                Firewall((*pairs, *((self.counterpart(a), self.counterpart(b)) for a, b in pairs)))
            )
        return node.with_features(*(protocol.with_ipv6(self.counterpart) for protocol in protocols_of(node)))

    def counterpart(self, ipv4: str) -> str:
        """The IPv6 prefix for an IPv4 prefix, or the IPv6 address for the IPv4 address of one of the lab's nodes."""
        if "/" not in ipv4:
            if ipv4 not in self._owned:
                raise BadInput(f"{ipv4} is no node's own address, so it has no IPv6 counterpart")
            return self._address(self._owned[ipv4])
        prefix = IPv4Interface(ipv4)
        if prefix.network.prefixlen == 32:
            return f"{self._address(prefix)}/128"
        return f"{self._prefix[int(prefix.network.network_address) << 64]}/64"

    def _address(self, ipv4: IPv4Interface) -> str:
        subnet = int(ipv4.network.network_address)
        host = int(ipv4.ip) - subnet + (ipv4.network.prefixlen > 30)  # ::0 is the routers' anycast address
        return str(self._prefix[subnet << 64 | host])

    def _with_address(self, interface: Interface) -> Interface:
        if not interface.address:
            return interface
        return replace(
            interface, addresses=(*interface.addresses, f"{self._address(IPv4Interface(interface.address))}/64")
        )
