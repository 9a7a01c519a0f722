"""OSPF, and OSPFv3 beside it in a dual-stack lab."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from ipaddress import IPv4Address, IPv4Interface
from typing import Any, Self

from netdrill.core.checks import Check
from netdrill.core.errors import BadInput
from netdrill.core.features.routing import (
    RoutedLink,
    RoutingProtocol,
    ToIpv6,
    adjacency,
    frr_config_of,
    redistributed_in,
    redistribution,
    without_empty,
)
from netdrill.core.lab import Lab
from netdrill.core.network import Interface, Network, Node, of_version
from netdrill.core.oddity import Draw, Oddity
from netdrill.core.platforms.frr import CONFIG, Frr, section_of

_TIMERS = ("hello-interval 1", "dead-interval 8", "retransmit-interval 1")
_VERSION_3 = "OSPFv3"


@dataclass(frozen=True)
class Ospf(RoutingProtocol):
    """A router's OSPF settings."""

    key, order, name = "ospf", 32, "OSPF"

    router_id: str = ""
    areas: Mapping[str, int] = field(default_factory=dict)  # by subnet
    neighbours: Mapping[str, str] = field(default_factory=dict)  # the neighbouring node at each address
    stubs: tuple[int, ...] = ()  # the numbers of the stub areas
    virtual_links: Mapping[str, int] = field(default_factory=dict)  # by the far router's id, the area that it crosses
    redistributes: tuple[str, ...] = ()
    home_area: int = 0  # the area of the router's LANs and loopback

    def with_link(self, link: RoutedLink, far: Self) -> Self:
        area = max(self.home_area, far.home_area) if link.area is None else link.area
        neighbours = {**self.neighbours, link.far_address: link.far_node}
        return replace(self, areas={**self.areas, link.subnet: area}, neighbours=neighbours)

    def with_prefix(self, prefix: str) -> Self:
        return replace(self, areas={**self.areas, prefix: self.home_area})

    def with_router_id(self, router_id: str) -> Self:
        return replace(self, router_id=router_id)

    def with_ipv6(self, to_ipv6: ToIpv6) -> Self:
        if self.virtual_links:
            raise BadInput("FRR's OSPFv3 has no virtual links, so a dual-stack lab can't have one")
        return replace(self, areas={**self.areas, **{to_ipv6(subnet): area for subnet, area in self.areas.items()}})

    def frr_daemons(self) -> tuple[str, ...]:
        return ("ospfd", "ospf6d") if of_version(6, self.areas) else ("ospfd",)

    def frr_config(self, network: Network, node: Node) -> list[str]:
        lines = []
        for interface in (i for i in node.addressed if str(i.subnet) in self.areas):
            lines += [f"interface {interface.name}", *(f" ip ospf {s}" for s in self._settings(interface)), "exit", "!"]
        timers = "hello-interval 1 retransmit-interval 1 dead-interval 8"
        return [
            *lines,
            "router ospf",
            f" ospf router-id {self.router_id}",
            " log-adjacency-changes",
            " timers throttle spf 10 20 200",
            " timers throttle lsa all 50",
            " timers lsa min-arrival 0",
            *(f" area {area} stub" for area in self.stubs),
            *(f" network {subnet} area {self.areas[subnet]}" for subnet in of_version(4, self.areas)),
            *(f" area {area} virtual-link {far} {timers}" for far, area in self.virtual_links.items()),
            *redistribution(node, self.redistributes),
            "exit",
            *(self._version_3_config(node) if of_version(6, self.areas) else ()),
        ]

    def oddities(self, network: Network, node: Node, draw: Draw) -> Iterator[Oddity]:
        yield from super().oddities(network, node, draw)
        if "ip ospf area " not in node.files.get(CONFIG, "") + node.startup:  # FRR refuses to mix the two forms
            yield self._leftover_network(draw, f" area {draw.randint(20, 60)}")

    def _version_3_config(self, node: Node) -> Iterator[str]:
        yield from ("router ospf6", f" ospf6 router-id {self.router_id}", " log-adjacency-changes")
        yield from (" timers throttle spf 10 20 200", " timers lsa min-arrival 0")
        yield from (f" area {area} stub" for area in self.stubs)
        yield from (*(f" redistribute {source}" for source in self.redistributes), "exit")
        for interface in (i for i in node.addressed if str(i.subnet) in self.areas):
            settings = (f"area {self.areas[str(interface.subnet)]}", *self._settings(interface))
            yield from (f"interface {interface.name}", *(f" ipv6 ospf6 {each}" for each in settings), "exit")
        if set(node.loopbacks) & self.areas.keys():
            yield from ("interface lo", f" ipv6 ospf6 area {self.home_area}", "exit")

    def _settings(self, interface: Interface) -> tuple[str, ...]:
        has_neighbour = any(map(interface.is_on_link, self.neighbours))
        return (*(("network point-to-point", *_TIMERS) if has_neighbour else ("passive",)), "cost 10")

    @classmethod
    def checks(cls, network: Network) -> Iterator[Check]:
        for node, ospf in network.having(cls):
            for address, far in ospf.neighbours.items():
                yield (check := adjacency(network, node, cls.name, far, address))
                if of_version(6, ospf.areas) and network.node(far).has(
                    cls
                ):  # OSPFv3 knows a neighbour by its router id
                    yield replace(check, protocol=_VERSION_3, address=network.node(far).feature(cls).router_id)

    @classmethod
    def session_kinds(cls) -> tuple[str, ...]:
        return cls.name, _VERSION_3

    async def sessions(self, lab: Lab, node: Node, kind: str) -> dict[str, str | None]:
        if kind != _VERSION_3:
            return await super().sessions(lab, node, kind)
        neighbours = (await Frr(lab, node.name).show("ospf6d", "ipv6 ospf6 neighbor")).get("neighbors", ())
        return {each["neighborId"]: None if each["state"] == "Full" else each["state"] for each in neighbours}

    def design(self) -> object:
        return without_empty(replace(self, home_area=0))  # `areas` already shows the home area

    @classmethod
    async def observe(cls, lab: Lab, network: Network, node: Node) -> Self | None:
        if not (section := section_of(config := await frr_config_of(lab, node), "ospf")):
            return None
        with_version_3 = re.findall(r"(?m)^(interface \S+)\n(?: .*\n)*? ipv6 ospf6 area ", config)
        frr = Frr(lab, node.name)
        states, sessions = (await interface_states(frr)).values(), await frr.sessions(cls.name)
        areas = {
            str(IPv4Interface((s["ipAddress"], s["ipAddressPrefixlen"])).network): _area(s["area"].split()[0])
            for s in states
        }
        for port in node.addressed:
            if (subnet := str(port.subnet)) in areas and f"interface {port.name}" in with_version_3:
                areas |= {str(each): areas[subnet] for each in port.subnets}
        virtual_links = re.findall(r"(?m)^ area (\S+) virtual-link (\S+)", section)
        return cls(
            next((state.get("routerId", "") for state in states), ""),
            areas,
            neighbours={ip: far.name for ip, wrong in sessions.items() if not wrong and (far := network.owner(ip))},
            stubs=tuple(map(_area, re.findall(r"(?m)^ area (\S+) stub", section))),
            virtual_links={far: _area(area) for area, far in virtual_links},
            redistributes=redistributed_in(section),
        )


async def interface_states(frr: Frr) -> dict[str, dict[str, Any]]:
    """What FRR reports of each interface that runs OSPF, other than virtual links."""
    listed = (await frr.show("ospfd", "ip ospf interface")).get("interfaces", {})
    return {name: state for name, state in listed.items() if "ipAddress" in state and not name.startswith("VLINK")}


def _area(spelled: str) -> int:
    return int(spelled) if spelled.isdecimal() else int(IPv4Address(spelled))
