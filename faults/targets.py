"""Kinds of places that faults fit."""

from collections.abc import Callable, Iterable

from netdrill.core.checks import Fetch
from netdrill.core.fault import Target
from netdrill.core.network import Network, Node


def nodes(network: Network, where: Callable[[Node], object] = lambda _: True) -> Iterable[Target]:
    return ({"host_name": node.name} for node in network.nodes if where(node))


def interfaces(
    network: Network, where: Callable[[Node], object] = lambda _: True, *, addressed: bool = False
) -> Iterable[Target]:
    return (
        {"host_name": node.name, "intf_name": interface.name}
        for node in network.nodes
        if where(node)
        for interface in node.interfaces
        if interface.address or not addressed
    )


def pairs(network: Network, partners: Callable[[Node], Iterable[Node]], key: str = "host_name_2") -> Iterable[Target]:
    return (
        {"host_name": node.name, key: other.name}
        for node in network.nodes
        for other in partners(node)
        if other is not node
    )


def web_server(node: Node) -> bool:
    return bool(node.is_endpoint and node.website and not node.website.backends)


def web_clients(network: Network) -> Iterable[Target]:
    """The hosts that the intent has fetching pages."""
    fetching = {check.node for check in network.intent if isinstance(check, Fetch)}
    return nodes(network, lambda node: node.role == "host" and node.name in fetching)
