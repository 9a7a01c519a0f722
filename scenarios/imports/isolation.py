"""Deciding whether two hosts of an imported lab that can't reach each other are meant to be apart."""

import re
from collections.abc import Sequence

from netdrill.core.checks import Reach
from netdrill.core.features.routing import frr_config_of, protocols_of, static_routes_of
from netdrill.core.features.service import output_of
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.system.concurrency import together
from netdrill.scenarios.imports.observe import packet_rules

_FILTERS = re.compile(r"(?i)\b(drop|reject|masquerade|snat)\b")
_POLICIES = re.compile(
    r"\b(route-map \S+ deny|match|no-(export|advertise)|(prefix|distribute|filter)-list"
    r"|vrf|blackhole|Null0|reject|l2vpn)\b"
)
_DETOUR = 1  # links
_SEGMENTS = re.compile(r"\b(vlan|vxlan|vrf|openvswitch)\b")


async def unexplained(lab: Lab, network: Network, failing: Sequence[Reach]) -> list[Reach]:
    """Those of the failing pings that no filter, policy or missing route explains.

    On one subnet, only a filter or a VLAN does. Between subnets, so does a host with no route to the other, a routing
    policy, or routing that is all static, in which every route is the author's own choice.
    """
    if not failing:
        return []
    rules = await together(packet_rules(lab, node) for node in network.nodes)
    filtering = [node.name for node, own in zip(network.nodes, rules, strict=True) if _FILTERS.search(own)]
    hops = {name: network.distances([name]) for name in {*filtering, *(ping.node for ping in failing)}}
    links = await together(output_of(lab, node, "ip", "-details", "-oneline", "link") for node in network.nodes)
    configs = await together(frr_config_of(lab, node) for node in network.nodes)
    is_by_design = any(map(_POLICIES.search, configs)) or _is_routed_statically(network)

    async def has_route(node: str, address: str | None) -> bool:
        return bool(address and await output_of(lab, network.node(node), "ip", "route", "get", address))

    def is_filtered(source: str, target: str) -> bool:
        """Whether a filter is on a shortest path between two nodes, or on one that is a little longer."""
        direct, between = hops[source].get(target), (f for f in filtering if source in hops[f] and target in hops[f])
        transit = (f for f in between if f in (source, target) or not network.node(f).is_endpoint)
        return direct is not None and any(hops[f][source] + hops[f][target] <= direct + _DETOUR for f in transit)

    async def is_explained(ping: Reach) -> bool:
        if is_filtered(ping.node, ping.peer or "") or ping.peer not in hops[ping.node]:  # or no cables join them
            return True
        if any(port.is_on_link(ping.address) for port in network.node(ping.node).addressed):
            return any(map(_SEGMENTS.search, links))
        back = network.address(ping.node, ping.peer or ping.node)
        return is_by_design or not (await has_route(ping.node, ping.address) and await has_route(ping.peer or "", back))

    verdicts = await together(map(is_explained, failing), limit=8)
    return [ping for ping, explained in zip(failing, verdicts, strict=True) if not explained]


def _is_routed_statically(network: Network) -> bool:
    """Whether the routers have static routes and no protocol. If they have neither, the routing is still to be done."""
    routers = network.with_role("router")
    has_routes = len(routers) < 2 or any(node.gateway or node.routes or static_routes_of(node) for node in routers)
    return has_routes and not any(map(protocols_of, network.nodes))
