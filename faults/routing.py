"""Faults in a router's routing."""

from collections.abc import Iterable
from ipaddress import IPv4Network

from pydantic import Field

from netdrill.core.change import Change
from netdrill.core.fault import Fault, Target, unused
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node
from netdrill.core.routers import router, srl
from netdrill.faults import targets
from netdrill.faults.iproute import ip


class FrrServiceDown(Fault):
    """A router's FRR routing daemons aren't running."""

    id = "frr_service_down"
    category = "network_node_error"
    fits = "a router that runs FRR"
    evidence = "The frr service is inactive, and vtysh reaches no daemon."
    effect = "Its routes leave the kernel, and its neighbours withdraw theirs through it. Its links stay up."
    fix = "Start FRR."

    service_name: str = unused("frr")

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
    effect = "Its peers refuse an OPEN from an AS that they don't expect, so no route passes to or from it."
    fix = "Run BGP with the planned AS number."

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
    effect = "Its hosts' packets get out, but no other router has a route for the replies."
    fix = "Add the `network` line."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.bgp and node.bgp.announces)

    async def plan(self, lab: Lab, network: Network) -> Change:
        return await router(lab, network.node(self.host_name)).withdrawing()


class BgpBlackholeRouteLeak(Fault):
    """A router has a blackhole route for a few addresses around a host, and announces it in BGP."""

    id = "bgp_blackhole_route_leak"
    category = "misconfiguration"
    fits = "a BGP router"
    evidence = "`ip route` has a blackhole route for a /30, and its configuration a `network` line for that."
    effect = "The longest prefix wins, so other routers send that host's traffic here, to be dropped."
    fix = "Delete the blackhole route, and its `network` line."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.bgp)

    async def plan(self, lab: Lab, network: Network) -> Change:
        """Around its own host; or, on a router that has none, around another's."""
        node = network.node(self.host_name)
        lan = _prefixes(node, *network.nodes)[0]
        victim = next(host.interfaces[0] for host in network.endpoints if str(host.interfaces[0].subnet) == lan)
        prefix = IPv4Network(f"{victim.ip}/30", strict=False)
        return _blackhole(node, str(prefix)).then(await router(lab, node).announcing(prefix))


class HostStaticBlackhole(Fault):
    """A router has a static blackhole route for a host subnet, and doesn't announce it."""

    id = "host_static_blackhole"
    category = "misconfiguration"
    fits = "a BGP router"
    evidence = "`ip route` has a blackhole route."
    effect = "A static route beats a learned one, so it drops that subnet's traffic. Its sessions stay up."
    fix = "Delete the blackhole route."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.bgp)

    async def plan(self, lab: Lab, network: Network) -> Change:
        """Its own hosts' subnet; or, on a router that has none, one that is routed through it."""
        node = network.node(self.host_name)
        return _blackhole(node, _prefixes(node, *network.nodes)[0])


class BgpHijacking(Fault):
    """A router takes a prefix that belongs elsewhere as its own, and announces it in BGP."""

    id = "bgp_hijacking"
    category = "network_under_attack"
    fits = "a BGP router"
    evidence = "Its loopback has the prefix, and its configuration a `network` line that the design lacks."
    effect = "Routers that prefer the false route send the prefix's traffic here, where it goes no further."
    fix = "Remove the prefix from the loopback, and its `network` line."

    target_network: IPv4Network | None = Field(None, description="Default: the lower half of another router's LAN")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.bgp and _prefixes(*(n for n in network.nodes if n != node)))

    async def plan(self, lab: Lab, network: Network) -> Change:
        victim = _prefixes(*(node for node in network.nodes if node.name != self.host_name))[-1]
        prefix = self.target_network or next(IPv4Network(victim).subnets())
        return await router(lab, network.node(self.host_name)).claiming(prefix)


class _OspfFault(Fault):
    category = "misconfiguration"
    fits = "an OSPF router"

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.ospf)


class OspfAreaMisconfiguration(_OspfFault):
    """A router has links in another OSPF area than its neighbours do."""

    id = "ospf_area_misconfiguration"
    evidence = "Its `network` lines name an area that differs from the design and from its neighbours'."
    effect = "A hello from another area is discarded, so no adjacency forms on those links."
    fix = "Put the subnets in their planned area."

    async def plan(self, lab: Lab, network: Network) -> Change:
        node = network.node(self.host_name)
        assert node.ospf
        area = next(iter(node.ospf.areas.values()))
        return await router(lab, node).moving_area(area, 99 if area == 66 else 66)


class OspfNeighborMissing(_OspfFault):
    """A router runs OSPF on none of its interfaces, and so has no neighbours."""

    id = "ospf_neighbor_missing"
    evidence = "Its `router ospf` section has no `network` line."
    effect = "It learns no routes and announces none, though its links and daemons are up."
    fix = "Add a `network` line for each subnet."

    async def plan(self, lab: Lab, network: Network) -> Change:
        return await router(lab, network.node(self.host_name)).leaving_ospf()


def _blackhole(node: Node, prefix: str) -> Change:
    if node.platform == "srl":
        return srl.blackholing(node, prefix)
    do, undo = (ip(node.name, f"route {verb} blackhole {prefix}") for verb in ("prepend", "delete"))
    return Change(f"{prefix} is routed to a blackhole", (do,), (undo,))


def _prefixes(*nodes: Node) -> list[str]:
    return [prefix for node in nodes if node.bgp for prefix in node.bgp.announces]
