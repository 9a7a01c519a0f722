"""Faults in OSPF and RIP, and between them."""

from collections.abc import Iterable
from ipaddress import IPv4Address
from typing import Literal

from pydantic import Field

from netdrill.core.change import Change
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.features.ospf import Ospf
from netdrill.core.features.rip import Rip
from netdrill.core.features.routing import protocols_of
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.platforms.frr import SHOW_CONFIG, Frr
from netdrill.faults import targets

_AREA = r"^( network \S+ area| ip ospf area)"  # the start of a line that puts a subnet or an interface in an area


class IgpFault(Fault):
    """The base of faults in an interior routing protocol's configuration."""

    category = "misconfiguration"
    tags = Tags("network", ("routing",))


class _OspfFault(IgpFault):
    fits = "an OSPF router"

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.routers_running(network, "OSPF")


class OspfAreaMisconfiguration(_OspfFault):
    """A router has links in another OSPF area than its neighbours do."""

    id = "ospf_area_misconfiguration"
    evidence = "Its `network` lines name an area that differs from the design and from its neighbours'."
    effect = "A hello from another area is discarded, so no adjacency forms on those links."
    fix = "Put the subnets in their planned area."

    async def plan(self, lab: Lab, network: Network) -> Change:
        right, wrong = self._areas(network)
        line = rf"{_AREA} ({right}|{IPv4Address(right)})(?!\S)"
        summary = f"its subnets of OSPF area {right} are in area {wrong}"
        return await Frr(lab, self.host_name).replace_lines(summary, line, rf"\1 {wrong}")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, SHOW_CONFIG, shows=rf"{_AREA} {self._areas(network)[1]}\b")

    def _areas(self, network: Network) -> tuple[int, int]:
        """The router's first area, and the one that takes its place."""
        right = next(iter(network.node(self.host_name).feature(Ospf).areas.values()))
        return right, 99 if right == 66 else 66


class OspfNeighborMissing(_OspfFault):
    """A router runs OSPF on none of its interfaces, and so has no neighbours."""

    id = "ospf_neighbor_missing"
    evidence = "Its `router ospf` section has no `network` line."
    effect = "It learns no routes and announces none, though its links and daemons are up."
    fix = "Add a `network` line for each subnet."

    async def plan(self, lab: Lab, network: Network) -> Change:
        summary = "every `network` line of OSPF is removed"
        return await Frr(lab, self.host_name).replace_lines(summary, rf"{_AREA} .*\n", "")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, SHOW_CONFIG, lacks=_AREA)


class RipVersionMismatch(IgpFault):
    """A router speaks RIP version 1, where its neighbours speak version 2."""

    id = "rip_version_mismatch"
    fits = "a RIP router"
    evidence = "Its `router rip` section has `version 1`, and `show ip rip status` counts bad packets."
    effect = "It discards its neighbours' updates, and so learns no routes, though its links and daemons are up."
    fix = "Set `version 2`."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.has(Rip))

    async def plan(self, lab: Lab, network: Network) -> Change:
        return await Frr(lab, self.host_name).replace_lines(
            "RIP has `version 1`",
            r"^(router rip\n(?: (?!version).*\n)*)(?: version .*\n)?",
            r"\1 version 1\n",
            then=["do clear ip rip"],  # or the routes that it has learnt would last until they time out
        )

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, SHOW_CONFIG, shows="^ version 1$")


class RouteRedistributionMissing(IgpFault):
    """A router between two routing protocols doesn't pass the routes of one into the other."""

    id = "route_redistribution_missing"
    fits = "a router that redistributes another protocol into OSPF or RIP"
    evidence = "That protocol's section lacks a `redistribute` line that the design has."
    effect = "The router itself knows both sides, but one side has no routes to the other. All sessions stay up."
    fix = "Add the `redistribute` line."

    protocol: Literal["ospf", "rip"] = Field(description="The one that gets no routes")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return (
            {"host_name": node.name, "protocol": protocol.key}
            for node in network.nodes
            for protocol in protocols_of(node)
            if isinstance(protocol, Ospf | Rip) and node.features.keys() & protocol.redistributes
        )

    async def plan(self, lab: Lab, network: Network) -> Change:
        summary = f"`router {self.protocol}` has no `redistribute` line"
        return await Frr(lab, self.host_name).replace_lines(
            summary, r"^ +redistribute .*\n", "", protocol=self.protocol
        )

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, SHOW_CONFIG, lacks=rf"^router {self.protocol}.*\n( .*\n)* redistribute ")
