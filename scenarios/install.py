"""Turning each node's features into its files, its services and its startup script."""

from dataclasses import replace

from netdrill.core.feature import Feature, installed_features
from netdrill.core.network import Network, Node


def install(network: Network) -> Network:
    """Add the features that the network implies, and set up all of them."""
    for kind in installed_features():
        network = replace(network, nodes=tuple(n.with_features(kind.implied(network, n)) for n in network.nodes))
    packages = (name for node in network.nodes for feature in node.features.values() for name in feature.packages())
    kinds = kinds_in(network)
    nodes = tuple(_set_up(network, node, kinds) for node in network.nodes)
    return replace(network, nodes=nodes, packages=tuple(dict.fromkeys(packages)))


def kinds_in(network: Network) -> list[type[Feature]]:
    """The kinds of feature that some node has, in starting order."""
    kinds = dict.fromkeys(type(feature) for node in network.nodes for feature in node.features.values())
    return sorted(kinds, key=lambda kind: kind.order)


def hostname_files(name: str) -> dict[str, str]:
    """The files that give a node its name."""
    return {"/etc/hostname": f"{name}\n", "/etc/hosts": f"127.0.0.1 localhost\n127.0.1.1 {name}\n"}


def _set_up(network: Network, node: Node, kinds: list[type[Feature]]) -> Node:
    files = hostname_files(node.name)
    files["/etc/hosts"] += "".join(kind.host_entries(network, node) for kind in kinds)
    if node.resolvers and not node.interfaces[0].leased:
        files["/etc/resolv.conf"] = "".join(f"nameserver {address}\n" for address in node.resolvers)
    files |= (item for feature in node.features.values() for item in feature.files(network, node).items())
    services = [service for feature in node.features.values() for service in feature.services(network, node)]
    for service in services:
        files |= {f"/etc/init.d/{service.name}": service.script, **service.files}
    names = (*(service.name for service in services), *node.services)
    startup = "".join(feature.startup(network, node) for feature in node.features.values()) + node.startup
    return replace(node, files=files | dict(node.files), startup=startup, services=names)
