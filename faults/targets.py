"""Kinds of places that faults fit."""

from collections.abc import Callable, Iterable

from netdrill.core.fault import Target
from netdrill.core.network import Network, Node


def nodes(network: Network, where: Callable[[Node], object] = lambda _: True) -> Iterable[Target]:
    return ({"host_name": node.name} for node in network.nodes if where(node))


def interfaces(network: Network, where: Callable[[Node], object] = lambda _: True) -> Iterable[Target]:
    return (
        {"host_name": node.name, "intf_name": interface.name}
        for node in network.nodes
        if where(node)
        for interface in node.interfaces
    )
