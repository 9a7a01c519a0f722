"""The software that a node's plan calls for: one module for each, with its configuration and its service."""

from dataclasses import replace

from netdrill.core.network import Network, Node
from netdrill.scenarios.software import (
    bind,
    bmv2,
    dhcp,
    frr,
    influxdb,
    keepalived,
    kubernetes,
    nftables,
    nginx,
    openflow,
    openvswitch,
    wireguard,
)

_IN_STARTING_ORDER = (
    *(nftables, openvswitch, keepalived, frr, openflow, bmv2, wireguard),
    *(bind, dhcp, nginx, influxdb, kubernetes),
)
_HEAVY = (openvswitch, bmv2, influxdb, kubernetes)  # they need packages beyond the usual image


def install(network: Network) -> Network:
    heavy = (name for node in network.nodes for module in _HEAVY for name in module.packages(node))
    packages = tuple(dict.fromkeys(heavy))
    return replace(network, nodes=tuple(_furnished(network, node) for node in network.nodes), packages=packages)


def naming(name: str) -> dict[str, str]:
    return {"/etc/hostname": f"{name}\n", "/etc/hosts": f"127.0.0.1 localhost\n127.0.1.1 {name}\n"}


def _furnished(network: Network, node: Node) -> Node:
    files = naming(node.name)
    files["/etc/hosts"] += kubernetes.hosts(network, node)
    if node.resolvers and not node.interfaces[0].leased:
        files["/etc/resolv.conf"] = "".join(f"nameserver {address}\n" for address in node.resolvers)
    services = [service for module in _IN_STARTING_ORDER for service in module.services(network, node)]
    for service in services:
        files |= {f"/etc/init.d/{service.name}": service.script, **service.files}
    names = (*(service.name for service in services), *node.services)
    startup = openvswitch.startup(node) + bmv2.startup(node) + kubernetes.startup(network, node) + node.startup
    return replace(node, files=files | dict(node.files), startup=startup, services=names)
