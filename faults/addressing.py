"""Reading a host's planned address, and changing it."""

import re
from dataclasses import replace
from ipaddress import IPv4Address, IPv4Interface, IPv4Network

from netdrill.core.change import Change
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.lab import Lab
from netdrill.core.network import Interface, Network, Node
from netdrill.core.platforms.linux import address_commands, route_commands
from netdrill.core.resource import Resource
from netdrill.faults.iproute import ip, restore, restoring_commands
from netdrill.faults.kernel_routes import default_route_commands


def own_address(host: Node) -> IPv4Interface:
    """The planned IPv4 address of a host's first interface."""
    return IPv4Interface(host.interfaces[0].address)


def oversized_subnet(subnet: IPv4Network, network: Network) -> IPv4Network:
    """A supernet of `subnet` that takes in a remote host, so that a host with this mask looks for it on its own LAN."""
    distant = [own_address(host).ip for host in network.endpoints if own_address(host).ip not in subnet]
    shared_bits = max((32 - (int(subnet[0]) ^ int(other)).bit_length() for other in distant), default=8)
    return subnet.supernet(new_prefix=max(min(8, shared_bits), 1))


async def change_address(lab: Lab, host: Node, address: IPv4Interface, gateway: str | None) -> Change:
    """A change that gives a host's first interface another address and default gateway."""
    port = host.interfaces[0]
    flush = f"address flush dev {port.name} to 0.0.0.0/0"
    do = [flush, f"address add {address} dev {port.name}"]
    if gateway and address.network[0].packed[0]:  # Linux adds no route for a subnet in 0/8
        do.append(default_route(gateway, address, port))
    do += route_commands(replace(host, gateway=None), replace(port, addresses=(str(address),)))
    undo = [flush, *address_commands(host, port), *await restoring_commands(lab, host.name, port.name)]
    undo += await default_route_commands(lab, host.name)  # `do` also replaces one that uses another interface
    summary = f"{host.name}:{port.name} has {address}, in place of {port.address}"
    return Change(summary, (ip(host.name, *do),), (restore(host.name, *undo),))


def default_route(gateway: IPv4Address | str, own: IPv4Interface, port: Interface) -> str:
    """The `ip` command that sets the default route, with `onlink` if the gateway is outside the host's subnet."""
    onlink = "" if IPv4Address(gateway) in own.network else " onlink"
    return f"route replace default via {gateway} dev {port.name}{onlink}"


def has_address(node: str, address: IPv4Interface) -> EvidenceCommand:
    """The evidence that a node has an address that it shouldn't."""
    return EvidenceCommand(node, "ip -brief address", shows=rf" {re.escape(str(address))}\b")


def first_interface(host: Node) -> Resource:
    return Resource.interface(host.name, host.interfaces[0].name)
