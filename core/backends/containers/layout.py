"""Adapting a Network to what emulators accept: simple node names, and interfaces in order."""

import re

from netdrill.core.network import Interface, Network, Node

MEMORY_MIB = 512  # for each node

_PLAIN = re.compile(r"(?!n\d+_|(host|macvlan)$)[a-z0-9][a-z0-9_]{0,29}")  # Containerlab reserves the two words


def aliases(network: Network) -> dict[str, str]:
    """Map each node's name to one that every emulator accepts, which is the same name where possible."""
    return {
        name: name if _PLAIN.fullmatch(name) else f"n{number}_{re.sub('[^a-z0-9]', '_', name.lower())}"[:30]
        for number, name in enumerate(node.name for node in network.nodes)
    }


def linked(network: Network, node: Node) -> list[Interface]:
    """A node's interfaces that have a link, in order."""
    return [interface for interface in node.interfaces if network.peer(node.name, interface.name)]
