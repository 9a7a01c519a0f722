"""Inferring the role of each node of an imported lab, and its row in the diagram."""

from dataclasses import replace

from netdrill.core.features.routing import protocols_of, static_routes_of
from netdrill.core.network import Network, Node, Role
from netdrill.core.platforms.frr import CONFIG


def with_roles(network: Network) -> Network:
    hops = {
        hop for node in network.nodes for hop in (node.gateway, *node.routes.values(), *static_routes_of(node).values())
    }
    cast = replace(network, nodes=tuple(replace(node, role=_role(node, hops)) for node in network.nodes))
    tiers = _tiers(cast)
    return replace(cast, nodes=tuple(replace(node, tier=tiers.get(node.name, 0)) for node in cast.nodes))


def _role(node: Node, next_hops: set[str | None]) -> Role:
    shared = (port.vrrp.address for port in node.addressed if port.vrrp)
    if protocols_of(node) or (len(node.addressed) > 1 and (CONFIG in node.files or next_hops & {*node.ips, *shared})):
        return "router"
    if any(interface.bridge for interface in node.interfaces):
        return "switch"
    if not node.interfaces[0].address:
        return "device"
    return "server" if {"named", "nginx", "isc-dhcp-server"} & {*node.services} else "host"


def _tiers(network: Network) -> dict[str, int]:
    """Each node's row in the diagram.

    The nodes furthest from any endpoint are at the top. In a lab with no endpoint, the most central node is.
    """
    if network.endpoints:
        heights = network.distances(node.name for node in network.endpoints)
        return {name: max(heights.values()) - height for name, height in heights.items()}
    every = (network.distances([node.name]) for node in network.nodes)
    return min(every, key=lambda distances: (-len(distances), max(distances.values())))
