"""The software that a node's plan calls for: one module for each, with its configuration and its service."""

from dataclasses import replace

from netdrill.core.network import Network, Node
from netdrill.scenarios.software import bind, dhcp, frr, nftables, nginx, openflow, wireguard

_IN_STARTING_ORDER = (nftables, frr, openflow, wireguard, bind, dhcp, nginx)


def install(network: Network) -> Network:
    packages = openflow.PACKAGES if any(node.platform == "ovs" for node in network.nodes) else ()
    return replace(network, nodes=tuple(_furnished(network, node) for node in network.nodes), packages=packages)


def _furnished(network: Network, node: Node) -> Node:
    files = {"/etc/hostname": f"{node.name}\n", "/etc/hosts": f"127.0.0.1 localhost\n127.0.1.1 {node.name}\n"}
    if node.resolvers and not node.interfaces[0].leased:
        files["/etc/resolv.conf"] = "".join(f"nameserver {address}\n" for address in node.resolvers)
    services = [service for module in _IN_STARTING_ORDER for service in module.services(network, node)]
    for service in services:
        files |= {f"/etc/init.d/{service.name}": service.script, **service.files}
    return replace(node, files=files | dict(node.files), services=(*(s.name for s in services), *node.services))
