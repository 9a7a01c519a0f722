"""Faults in OSPF and RIP, and between them."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from netdrill.core.change import Change
from netdrill.core.fault import Fault, Target
from netdrill.core.features.ospf import Ospf
from netdrill.core.features.rip import Rip
from netdrill.core.features.routing import protocols_of
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.platforms.frr import Frr
from netdrill.core.platforms.routers import router
from netdrill.faults import targets


class _OspfFault(Fault):
    category = "misconfiguration"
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
        node = network.node(self.host_name)
        area = next(iter(node.feature(Ospf).areas.values()))
        return await router(lab, node).move_area(area, 99 if area == 66 else 66)


class OspfNeighborMissing(_OspfFault):
    """A router runs OSPF on none of its interfaces, and so has no neighbours."""

    id = "ospf_neighbor_missing"
    evidence = "Its `router ospf` section has no `network` line."
    effect = "It learns no routes and announces none, though its links and daemons are up."
    fix = "Add a `network` line for each subnet."

    async def plan(self, lab: Lab, network: Network) -> Change:
        return await router(lab, network.node(self.host_name)).disable_ospf()


class RipVersionMismatch(Fault):
    """A router speaks RIP version 1, where its neighbours speak version 2."""

    id = "rip_version_mismatch"
    category = "misconfiguration"
    fits = "a RIP router"
    evidence = "Its `router rip` section has `version 1`, and `show ip rip status` counts bad packets."
    effect = "It discards its neighbours' updates, and so learns no routes, though its links and daemons are up."
    fix = "Set `version 2`."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.has(Rip))

    async def plan(self, lab: Lab, network: Network) -> Change:
        return await Frr(lab, self.host_name).use_rip_version_1()


class RouteRedistributionMissing(Fault):
    """A router between two routing protocols doesn't pass the routes of one into the other."""

    id = "route_redistribution_missing"
    category = "misconfiguration"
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
        return await Frr(lab, self.host_name).remove_redistribution(self.protocol)
