"""IS-IS, at level 2 in one area, for both IPv4 and IPv6."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from ipaddress import IPv4Address
from typing import Self

from netdrill.core.checks import Check
from netdrill.core.features.routing import (
    RoutedLink,
    RoutingProtocol,
    ToIpv6,
    adjacency,
    frr_config_of,
    route_map_settings_of,
    without_empty,
)
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node, of_version
from netdrill.core.platforms.frr import Frr

_INSTANCE = "core"
_LINK_SETTINGS = ("network point-to-point", "hello-interval 1", "hello-multiplier 8", "psnp-interval 1")


@dataclass(frozen=True)
class Isis(RoutingProtocol):
    """A router's IS-IS settings. Pass one to `Builder.router`, as in `lab.router("r1", Isis())`."""

    key, order, name = "isis", 34, "IS-IS"

    net: str = ""  # its network entity title
    neighbours: Mapping[str, str] = field(default_factory=dict)  # the neighbouring node on each local interface
    prefixes: tuple[str, ...] = ()  # the prefixes of the interfaces that run IS-IS

    def with_link(self, link: RoutedLink, far: Self) -> Self:
        return replace(self, neighbours={**self.neighbours, link.interface: link.far_node}).with_prefix(link.subnet)

    def with_prefix(self, prefix: str) -> Self:
        return replace(self, prefixes=(*self.prefixes, prefix))

    def with_router_id(self, router_id: str) -> Self:
        """Derive the NET from the router id, by writing each octet as three digits of the system id."""
        digits = "".join(f"{octet:03}" for octet in IPv4Address(router_id).packed)
        return replace(self, net=self.net or f"49.0001.{digits[:4]}.{digits[4:8]}.{digits[8:]}.00")

    def with_ipv6(self, to_ipv6: ToIpv6) -> Self:
        return replace(self, prefixes=(*self.prefixes, *map(to_ipv6, self.prefixes)))

    def frr_daemons(self) -> tuple[str, ...]:
        return ("isisd",)

    def frr_config(self, network: Network, node: Node) -> list[str]:
        # The timers come first. FRR schedules the next LSP when the `net` is set, by default 30 s ahead.
        lines = [f"router isis {_INSTANCE}", " lsp-gen-interval 1", " spf-interval 1", " is-type level-2-only"]
        lines += [f" net {self.net}", " log-adjacency-changes"]
        announced = [prefix for prefix in node.loopbacks if prefix in self.prefixes]
        is_whole_loopback = len(announced) == len(node.loopbacks)
        if announced and not is_whole_loopback:  # a passive `lo` would announce all of its addresses
            lines += [" redistribute ipv4 connected level-2 metric 10 route-map LOOPBACK", "exit"]
            lines += (f"ip prefix-list LOOPBACK seq {5 + n} permit {prefix}" for n, prefix in enumerate(announced))
            lines += ["route-map LOOPBACK permit 10", " match ip address prefix-list LOOPBACK"]
            lines[:0] = route_map_settings_of(node)
        lines.append("exit")
        interfaces = [interface.name for interface in node.addressed if str(interface.subnet) in self.prefixes]
        families = ("ip", "ipv6") if of_version(6, self.prefixes) else ("ip",)
        for name in [*interfaces, "lo"] if announced and is_whole_loopback else interfaces:
            lines += [f"interface {name}", *(f" {family} router isis {_INSTANCE}" for family in families)]
            lines += [*(f" isis {s}" for s in (_LINK_SETTINGS if name in self.neighbours else ["passive"])), "exit"]
        return lines

    @classmethod
    def checks(cls, network: Network) -> Iterator[Check]:
        """Check each adjacency. The check names the interface, because an IS-IS adjacency has no IP address."""
        for node, isis in network.having(cls):
            yield from (adjacency(network, node, cls.name, far, name) for name, far in isis.neighbours.items())

    async def sessions(self, lab: Lab, node: Node, kind: str) -> dict[str, str | None]:
        areas = (await Frr(lab, node.name).show("isisd", "isis neighbor")).get("areas", ())
        circuits = (circuit for area in areas for circuit in area.get("circuits", ()) if "state" in circuit)
        return {each["interface"]: None if each["state"] == "Up" else each["state"] for each in circuits}

    def design(self) -> object:
        return without_empty(self)

    @classmethod
    async def observe(cls, lab: Lab, network: Network, node: Node) -> Self | None:
        if not (net := re.search(r"(?m)^ net (\S+)", await frr_config_of(lab, node))):
            return None
        states = await cls().sessions(lab, node, cls.name)
        ends = {name: network.peer(node.name, name) for name, trouble in states.items() if not trouble}
        return cls(net[1], {name: far.node for name, far in ends.items() if far})
