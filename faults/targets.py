"""Functions that list the nodes and interfaces on which a fault can be injected."""

import re
from collections.abc import Callable, Iterable
from ipaddress import IPv4Address, IPv4Network

from netdrill.core.checks import Adjacency, Burst, Check, Fetch, Reach, Resolve, nodes_of
from netdrill.core.fault import Target
from netdrill.core.features.dns import DnsServer
from netdrill.core.features.openflow import OpenFlowRouting
from netdrill.core.features.web import Website
from netdrill.core.network import Network, Node, of_version
from netdrill.core.platforms.frr import CONFIG


def nodes(network: Network, where: Callable[[Node], object] = lambda _: True) -> Iterable[Target]:
    """A target for each node that `where` accepts."""
    return ({"host_name": node.name} for node in network.nodes if where(node))


def interfaces(
    network: Network, where: Callable[[Node], object] = lambda _: True, *, addressed: bool = False
) -> Iterable[Target]:
    """A target for each interface of the nodes that `where` accepts; with `addressed`, only those with an address."""
    return (
        {"host_name": node.name, "intf_name": interface.name}
        for node in network.nodes
        if where(node)
        for interface in node.interfaces
        if interface.address or not addressed
    )


def pairs(network: Network, partners: Callable[[Node], Iterable[Node]], key: str = "host_name_2") -> Iterable[Target]:
    """A target for each node and each of its `partners`, whose name goes in the parameter `key`."""
    return (
        {"host_name": node.name, key: other.name}
        for node in network.nodes
        for other in partners(node)
        if other is not node
    )


def web_server(node: Node) -> bool:
    """Whether a node is a web server that clients visit, and not a load balancer or one of its backends."""
    return bool(node.is_endpoint and node.has(Website) and not node.feature(Website).backends)


def web_clients(network: Network) -> Iterable[Target]:
    """The hosts from which a check fetches a web page."""
    return check_sources(network, Fetch, lambda node: node.role == "host")


def check_sources(network: Network, kind: type[Check], where: Callable[[Node], object]) -> Iterable[Target]:
    """The nodes that `where` accepts, and from which a check of this kind is run."""
    sources = {check.node for check in network.intent if isinstance(check, kind)}
    return nodes(network, lambda node: node.name in sources and where(node))


def pinged(network: Network) -> Iterable[Target]:
    """The nodes whose Linux stack sends or answers the IPv4 pings of a Burst check."""
    bursts = (check for check in network.intent if isinstance(check, Burst) and ":" not in check.address)
    named = {name for check in bursts for name in nodes_of(check)}
    return nodes(network, lambda node: node.name in named and node.platform != "srl")


def routers_running(network: Network, protocol: str) -> Iterable[Target]:
    """The routers that have a session of this routing protocol."""
    named = {check.node for check in network.intent if isinstance(check, Adjacency) and check.protocol == protocol}
    return nodes(network, lambda node: node.name in named)


def has_line(network: Network, target: Target, pattern: str) -> bool:
    """Whether the FRR configuration of a target's node has a line that matches a pattern."""
    return bool(re.search(pattern, network.node(target["host_name"]).files.get(CONFIG, ""), re.MULTILINE))


def dns_servers(network: Network) -> Iterable[Target]:
    """The DNS servers that a Resolve check depends on. A server whose answers another caches could fail unnoticed."""
    asked = {check.peer for check in network.intent if isinstance(check, Resolve)}
    return nodes(network, lambda node: node.has(DnsServer) and node.name in asked)


def leaves_its_lan(network: Network, host: Node) -> bool:
    """Whether a check has the host ping an address through its default gateway."""
    near = [IPv4Network(prefix) for prefix in of_version(4, host.routes)] + [
        i.subnet for i in host.addressed if i.subnet
    ]
    return bool(host.gateway) and any(all(ip not in subnet for subnet in near) for ip in pinged_by(network, host))


def pinged_by(network: Network, node: Node) -> list[IPv4Address]:
    """The IPv4 addresses that checks have a node ping."""
    pings = (check for check in network.intent if isinstance(check, Reach) and check.node == node.name)
    return [*map(IPv4Address, of_version(4, (check.address for check in pings)))]


def crosses_fabric(check: Check) -> bool:
    """Whether a check is a ping between hosts. Without a controller these fail one by one, as the flows expire."""
    return isinstance(check, Reach) and not check.link


def is_fabric_router(node: Node) -> bool:
    """Whether a node is a switch that routes by its program, and so has no address on its data ports."""
    return node.has(OpenFlowRouting) or (node.platform == "bmv2" and bool(node.addressed))


def fabric_ports(network: Network) -> Iterable[Target]:
    """The data ports of a routed fabric's switches that a burst is sure to cross: a host's, or one that it names."""
    loaded = {check.link for check in network.intent if isinstance(check, Burst)}
    for target in interfaces(network, is_fabric_router):
        node, port = target["host_name"], target["intf_name"]
        far = not network.node(node).interface(port).address and network.peer(node, port)
        if far and (network.node(far.node).is_endpoint or str(network.link(node, port)) in loaded):
            yield target


def lan_ports(network: Network) -> Iterable[Target]:
    """The routers' ports that are in a LAN's bridge, and whose link is sure to carry a check's traffic."""
    ports = ((network.node(target["host_name"]), target) for target in busy_interfaces(network))
    return (
        target
        for node, target in ports
        if node.role == "router" and any(i.name == node.interface(target["intf_name"]).bridge for i in node.addressed)
    )


def busy_interfaces(network: Network, *, addressed: bool = False) -> Iterable[Target]:
    """The interfaces whose link is sure to carry a check's traffic."""
    idle = {(end.node, end.interface) for link in network.links if link.may_idle for end in (link.a, link.b)}
    return (t for t in interfaces(network, addressed=addressed) if (t["host_name"], t["intf_name"]) not in idle)
