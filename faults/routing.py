"""Faults in a router's routing software."""

from collections.abc import Iterable

from pydantic import Field

from netdrill.core.change import Change
from netdrill.core.fault import Fault, Target
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.routers import router
from netdrill.faults import targets


class FrrServiceDown(Fault):
    """A router's FRR routing daemons aren't running."""

    id = "frr_service_down"
    category = "network_node_error"
    fits = "a router that runs FRR"
    evidence = "The frr service is inactive, and vtysh reaches no daemon."

    service_name: str = Field(
        "frr", description="Accepted for NIKA's case files; not used", json_schema_extra={"unused": True}
    )

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.platform == "frr")

    async def plan(self, lab: Lab, network: Network) -> Change:
        return await router(lab, network.node(self.host_name)).stopping()


class BgpAsnMisconfig(Fault):
    """A router runs BGP with the wrong local AS number."""

    id = "bgp_asn_misconfig"
    category = "misconfiguration"
    fits = "a BGP router"
    evidence = "Its `router bgp` line differs from the design and from what its peers expect."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.bgp)

    async def plan(self, lab: Lab, network: Network) -> Change:
        node = network.node(self.host_name)
        assert node.bgp
        return await router(lab, node).renumbering(node.bgp.asn + 600)


class BgpMissingRouteAdvertisement(Fault):
    """A router doesn't announce its own prefixes in BGP, though its sessions are up."""

    id = "bgp_missing_route_advertisement"
    category = "misconfiguration"
    fits = "a BGP router that announces a prefix"
    evidence = "Its configuration has no `network` line for a prefix that the design gives it."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.bgp and node.bgp.announces)

    async def plan(self, lab: Lab, network: Network) -> Change:
        return await router(lab, network.node(self.host_name)).withdrawing()
