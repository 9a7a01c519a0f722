"""Faults in OSPF's identities, timers, network types and areas, on FRR."""

import re
from collections.abc import Iterable, Iterator
from ipaddress import IPv4Network
from typing import ClassVar

from pydantic import Field

from netdrill.core.change import Change
from netdrill.core.checks import Adjacency, Check, Routes
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Target
from netdrill.core.features.ospf import Ospf
from netdrill.core.lab import Lab
from netdrill.core.network import Interface, Network, Node
from netdrill.core.platforms.frr import CONFIG, SHOW_CONFIG, Frr
from netdrill.core.resource import Resource
from netdrill.faults.igp import IgpFault

_ROUTER_OSPF = r"^router ospf$"


class OspfDuplicateRouterId(IgpFault):
    """A router has the OSPF router id of another router."""

    id = "ospf_duplicate_router_id"
    fits = "an OSPF router and one of its neighbours"
    evidence = "Its `ospf router-id` is a neighbour's, and their logs say that a hello has their own id."
    effect = "The two ignore each other's hellos, and each keeps replacing the other's LSA."
    fix = "Set its planned router id, and clear the OSPF process."

    host_name_2: str = Field(description="The neighbour whose id it takes")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        routers = (node for node, _ in network.having(Ospf) if "\n ospf router-id " in node.files.get(CONFIG, ""))
        pairs = ((node.name, far) for node in routers for far in node.feature(Ospf).neighbours.values())
        return ({"host_name": near, "host_name_2": far} for near, far in dict.fromkeys(pairs))

    def must_break(self, check: Check) -> bool:
        is_ospf = isinstance(check, Adjacency) and check.protocol == "OSPF"
        return is_ospf and (check.node, check.peer) == (self.host_name, self.host_name_2)

    async def plan(self, lab: Lab, network: Network) -> Change:
        line = f"ospf router-id {network.node(self.host_name_2).feature(Ospf).router_id}"
        return await Frr(lab, self.host_name).replace_lines(
            f"it has `{line}`", r"^ ospf router-id .*", f" {line}", then=["do clear ip ospf process"]
        )

    def evidence_command(self, network: Network) -> EvidenceCommand:
        taken = re.escape(network.node(self.host_name_2).feature(Ospf).router_id)
        return EvidenceCommand(self.host_name, SHOW_CONFIG, shows=f"^ ospf router-id {taken}$")


class _InterfaceMismatch(IgpFault):
    setting: ClassVar[str]
    wrong: ClassVar[str]

    intf_name: str = Field("eth0", description="Its interface")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return (
            {"host_name": node.name, "intf_name": port.name}
            for node, port in _adjacent_ports(network)
            if port in node.interfaces and re.search(cls._line(port.name), node.files.get(CONFIG, ""), re.MULTILINE)
        )

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        return [(Resource.interface(self.host_name, self.intf_name),)]

    async def plan(self, lab: Lab, network: Network) -> Change:
        return await Frr(lab, self.host_name).replace_lines(
            f"{self.intf_name} has `ip ospf {self.setting} {self.wrong}`",
            self._line(self.intf_name),
            rf"\g<1>{self.wrong}",
            then=[f"do clear ip ospf interface {self.intf_name}"],
        )

    @classmethod
    def _line(cls, interface: str) -> str:
        return rf"^(interface {re.escape(interface)}\n(?: .*\n)*? ip ospf {cls.setting} ).*"


class OspfHelloIntervalMismatch(_InterfaceMismatch):
    """An interface sends OSPF hellos at another interval than the far end of its link does."""

    id = "ospf_hello_interval_mismatch"
    setting, wrong = "hello-interval", "3"
    fits = "an interface with an OSPF neighbour and a hello interval"
    evidence = "`show ip ospf interface` has another interval than at the far end, and the logs say so."
    effect = "Each end discards the other's hellos, so that one adjacency is lost."
    fix = "Set the interval that the other interfaces have."

    def must_break(self, check: Check) -> bool:
        return (
            isinstance(check, Adjacency)
            and (check.protocol, check.node) == ("OSPF", self.host_name)
            and f"{self.host_name}:{self.intf_name}" in (check.link or "").split("--")
        )

    def evidence_command(self, network: Network) -> EvidenceCommand:
        command = f"vtysh -c 'show ip ospf interface {self.intf_name}'"
        return EvidenceCommand(self.host_name, command, shows=f"Hello {self.wrong}s")


class OspfNetworkTypeMismatch(_InterfaceMismatch):
    """One end of a link has the OSPF network type broadcast, and the other end has point-to-point."""

    id = "ospf_network_type_mismatch"
    setting, wrong = "network", "broadcast"
    fits = "a point-to-point OSPF interface that a checked route uses"
    evidence = "`show ip ospf interface` says BROADCAST at one end, and POINTOPOINT at the other."
    effect = "The adjacency can still reach Full, but the ends describe the link differently, so no route uses it."
    fix = "Set `ip ospf network point-to-point`."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        checks = (check for check in network.intent if isinstance(check, Routes))
        used = {(check.node, hop) for check in checks for hops in check.routes.values() for hop in hops}
        return (target for target in super().targets(network) if (target["host_name"], target["intf_name"]) in used)

    def must_break(self, check: Check) -> bool:
        return isinstance(check, Routes) and check.node == self.host_name

    def evidence_command(self, network: Network) -> EvidenceCommand:
        command = f"vtysh -c 'show ip ospf interface {self.intf_name}'"
        return EvidenceCommand(self.host_name, command, shows="Network Type BROADCAST")


class OspfStubAreaMismatch(IgpFault):
    """A router treats an OSPF area as a stub area, and its neighbours in that area don't."""

    id = "ospf_stub_area_mismatch"
    fits = "a router with a neighbour in an ordinary area other than 0"
    evidence = "It has `area … stub`, which the design and its neighbours lack."
    effect = "The hellos disagree about external routes, so its adjacencies in that area are lost."
    fix = "Remove `area … stub`."

    area: int = Field(ge=1, description="The area's number")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        found = ((node, node.feature(Ospf).areas[str(port.subnet)]) for node, port in _adjacent_ports(network))
        ordinary = (
            (node.name, area)
            for node, area in found
            if area not in (0, *node.feature(Ospf).stubs, *node.feature(Ospf).virtual_links.values())
        )
        return ({"host_name": name, "area": str(area)} for name, area in dict.fromkeys(ordinary))

    async def plan(self, lab: Lab, network: Network) -> Change:
        line = f"area {self.area} stub"
        return await Frr(lab, self.host_name).replace_lines(f"`{line}` is added", _ROUTER_OSPF, rf"\g<0>\n {line}")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, SHOW_CONFIG, shows=rf"^ area (0\.0\.0\.)?{self.area} stub")


class OspfAreaRangeSuppression(IgpFault):
    """An area border router has a range that keeps an OSPF area's subnets from being announced to other areas."""

    id = "ospf_area_range_suppression"
    fits = "the only border router of an area that has a host's subnet"
    evidence = "It has `area … range … not-advertise`."
    effect = "Routers in other areas lose the route, though all adjacencies are up and the area itself works."
    fix = "Remove the range."

    area: int = Field(ge=1, description="The area's number")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        areas = {node.name: set(ospf.areas.values()) for node, ospf in network.having(Ospf)}
        for area in sorted(set[int]().union(*areas.values()) - {0}):
            borders = [name for name, own in areas.items() if own >= {0, area}]
            if len(borders) == 1 and _lans_in(network, area):
                yield {"host_name": borders[0], "area": str(area)}

    async def plan(self, lab: Lab, network: Network) -> Change:
        line = f"area {self.area} range {_lans_in(network, self.area)[0]} not-advertise"
        return await Frr(lab, self.host_name).replace_lines(f"`{line}` is added", _ROUTER_OSPF, rf"\g<0>\n {line}")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, SHOW_CONFIG, shows=r"^ area \S+ range \S+ not-advertise")


def _adjacent_ports(network: Network) -> Iterator[tuple[Node, Interface]]:
    """Each interface that has an OSPF neighbour, with its router."""
    for node, ospf in network.having(Ospf):
        for port in node.addressed:
            if str(port.subnet) in ospf.areas and any(map(port.is_on_link, ospf.neighbours)):
                yield node, port


def _lans_in(network: Network, area: int) -> list[IPv4Network]:
    subnets = {subnet for _, ospf in network.having(Ospf) for subnet, own in ospf.areas.items() if own == area}
    return [lan for node in network.endpoints if (lan := node.interfaces[0].subnet) and str(lan) in subnets]
