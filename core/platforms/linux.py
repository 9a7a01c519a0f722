"""The commands that set up a node's Linux interfaces as they were planned, and that read what was set by hand."""

import json
from itertools import chain
from typing import Any

from netdrill.core.network import Interface, Network, Node

# The protocols of routes that are added by hand: `ip route add`'s default, and `static`, which netlab uses.
# They are numbers because FRR names its own protocol 196 `static` too, and restores those routes itself.
MANUAL_ROUTE_PROTOCOLS = ("3", "4")
DHCP_ROUTE_PROTOCOL = "16"
# For `ip -json -batch`, which prints a line for the links, one for each protocol's routes, and one for the neighbours.
SHOW_MANUAL_SETTINGS = "".join(
    (
        "address show\n",
        *(f"route show proto {each}\n" for each in MANUAL_ROUTE_PROTOCOLS),
        "neighbour show nud permanent\n",
    )
)


def manual_settings(output: str) -> tuple[list[Any], list[Any], list[Any]]:
    """The links, static IPv4 routes and permanent neighbours in the output of SHOW_MANUAL_SETTINGS."""
    links, *routes, neighbours = map(json.loads, output.splitlines())
    return links, list(chain(*routes)), neighbours


def address_command(address: str, interface: str) -> str:
    """The `ip` command that adds an address.

    An IPv6 address skips duplicate address detection, to be usable at once.
    """
    return f"address replace {address} dev {interface}" + (" nodad" if ":" in address else "")


def interface_up_commands(node: Node, interface: Interface) -> list[str]:
    """The `ip` commands that bring a new interface to its planned state, except for what it gets by DHCP."""
    addressing = [] if interface.leased else address_commands(node, interface)
    return [*link_up_commands(interface), *addressing, *(route_commands(node, interface) if addressing else ())]


def link_up_commands(interface: Interface) -> list[str]:
    """The `ip` commands that bring an interface up, in its bridge and with its MTU."""
    commands = [f"link set {interface.name} {f'master {interface.bridge} ' if interface.bridge else ''}up"]
    if interface.mtu:
        commands.append(f"link set {interface.name} mtu {interface.mtu}")
    return commands


def address_commands(node: Node, interface: Interface) -> list[str]:
    """The `ip` commands that add an interface's planned addresses. SR Linux needs none, as it sets its own."""
    return [address_command(address, interface.name) for address in interface.addresses if node.platform != "srl"]


def route_commands(node: Node, interface: Interface) -> list[str]:
    """The `ip` commands for the kernel's static routes that lead out of an interface."""
    routes = {**node.routes, **({"default": node.gateway} if node.gateway else {})}
    return [
        f"route replace {prefix} via {hop.replace('%', ' dev ')}"
        for prefix, hop in routes.items()
        if interface.is_on_link(hop) or hop.endswith(f"%{interface.name}")  # a link-local next hop names its interface
    ]


def offload_command(network: Network, node: Node, interface: Interface) -> tuple[str, ...]:
    """The command that turns off checksum offload on an interface, or an empty tuple if that isn't needed.

    It is needed when the interface sends to a user-space switch, which doesn't fill in checksums.
    """
    if not (far := network.peer(node.name, interface.name)):
        return ()
    switch = network.node(far.node)
    needed = (node.is_endpoint and switch.is_programmed) or switch.interface(far.interface).is_vlan_port
    return ("ethtool", "--offload", interface.name, "tx", "off") if needed else ()
