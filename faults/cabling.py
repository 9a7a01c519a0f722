"""Taking an interface out of its node, and putting a relay into a link. Both work from outside the node."""

import hashlib
from typing import Literal

from netdrill.core.change import Change, Run, Start, Step, Stop
from netdrill.core.features.p4 import P4
from netdrill.core.lab import OUTSIDE, Lab, PeriodicCommand
from netdrill.core.network import Network, Port
from netdrill.core.platforms import bmv2
from netdrill.core.platforms.linux import address_commands, link_up_commands, offload_command
from netdrill.core.platforms.ovs import readd_port_arguments
from netdrill.core.probes.stacks import table
from netdrill.core.resource import Resource
from netdrill.faults.iproute import ip, restore, restoring_commands
from netdrill.faults.scripts import PYTHON, program
from netdrill.faults.services import systemctl

_BOUND_TO_INTERFACES = ("dhclient", "isc-dhcp-relay", "isc-dhcp-server")  # their sockets close with the interface
_GIANT_MTU = 10_000  # lets relay.py send its frames of TOO_LONG bytes

Impairment = Literal["corrupt", "lose", "delay", "delay-dns", "drop-flows", "corrupt-flows"]


async def remove_interface(lab: Lab, network: Network, port: Port) -> Change:
    """A change that removes an interface from its node, by moving it to a namespace outside the nodes."""
    return _removal(port, await _set_up(lab, network, port))


def _removal(port: Port, set_up: list[Step]) -> Change:
    spare = _name(port, "old")
    move_out = f"link set {port.interface} netns {OUTSIDE} name {spare}"
    return Change(
        f"{port.interface} is removed",
        do=(ip(port.node, f"link set {port.interface} down", move_out),),
        undo=(ip(OUTSIDE, f"link set {spare} netns {port.node} name {port.interface}"), *set_up),
    )


def relay_end(network: Network, sender: Port) -> Port:
    """The end of a link that `insert_relay` replaces: the far end, unless that would cost a DHCP client its lease."""
    far = network.peer(sender.node, sender.interface)
    assert far
    return sender if network.node(far.node).interface(far.interface).leased else far


async def insert_relay(
    lab: Lab, network: Network, sender: Port, summary: str, impairment: Impairment, *settings: object
) -> Change:
    """A change that passes a link through programs/relay.py, which corrupts, drops or delays what `sender` sends.

    One end of the link is moved out of its node, and an interface with the same name, index and MAC takes its place.
    """
    end = relay_end(network, sender)
    [was] = await table(lab, end.node, "link", "show", end.interface)
    old, new = _name(end, "old"), _name(end, "new")
    twin = f"name {end.interface} index {was['ifindex']} address {was['address']} mtu {was['mtu']} netns {end.node}"
    number = f"index {was['link_index']}" if "link_index" in was else ""
    wiring = [f"link add {new} {number} mtu {was['mtu']} type veth peer {twin}"]
    wiring += [f"link set {side} {state}" for side in (old, new) for state in ("addrgenmode none", "up")]
    sides = (new, old) if end == sender else (old, new)
    restoring = [f"link delete {new}", f"link set {old} down"]
    if impairment == "corrupt":
        wiring.append(f"link set {sides[1]} mtu {_GIANT_MTU}")
        restoring.append(f"link set {old} mtu {was['mtu']}")
    relay = PeriodicCommand((*PYTHON, *sides, impairment, *map(str, settings)), program("relay.py"), pause=1)
    set_up = await _set_up(lab, network, end)
    name, unplug = f"relay on {sender}", _removal(end, set_up)
    return Change(
        summary,
        do=(*unplug.do, ip(OUTSIDE, *wiring), Start(name, OUTSIDE, (relay,)), *set_up),
        undo=(Stop(name), ip(OUTSIDE, *restoring), *unplug.undo),
        bounces_link=True,
    )


async def _set_up(lab: Lab, network: Network, port: Port) -> list[Step]:
    """The steps that configure a re-created interface, and attach the node's services to it again."""
    node = network.node(port.node)
    interface = node.interface(port.interface)
    # zebra must learn the addresses before the link comes up, or it keeps their subnets as stale kernel routes.
    addressing = address_commands(node, interface)
    bringing_up = [*link_up_commands(interface), *await restoring_commands(lab, node.name, port.interface)]
    steps: list[Step] = [restore(node.name, *commands) for commands in (addressing, bringing_up) if commands]
    if own := [f"{name}={value}" for name, value in node.sysctls.items() if f".{port.interface}." in name]:
        steps.append(Run(node.name, ("sysctl", "--quiet", "--write", *own), unseen=True))
    if command := offload_command(network, node, interface):
        steps.append(Run(node.name, command, unseen=True))
    if interface.address or interface.is_vlan_port:
        steps += [
            systemctl(node.name, "restart", service) for service in node.services if service in _BOUND_TO_INTERFACES
        ]
    if interface.is_vlan_port:
        steps += [Run(node.name, ("ovs-vsctl", *words)) for words in readd_port_arguments(node, interface)]
    elif node.platform == "ovs" and not interface.address:  # an OpenFlow port must be added again too
        number = f"ofport_request={node.port_number(port.interface)}"
        steps.append(Run(node.name, ("ovs-vsctl", "--if-exists", "del-port", port.interface)))
        add_port = ("add-port", node.name, port.interface, "--", "set", "Interface", port.interface, number)
        steps.append(Run(node.name, ("ovs-vsctl", *add_port)))
    elif node.has(P4):
        port_number = node.port_number(port.interface)
        steps.append(
            Run(node.name, (bmv2.CLI,), f"port_remove {port_number}\nport_add {port.interface} {port_number}\n")
        )
    return steps


def _name(port: Port, side: str) -> str:
    return side + hashlib.sha256(str(port).encode()).hexdigest()[:10]


def node_or_its_link(network: Network, name: str) -> list[tuple[Resource, ...]]:
    """The answers for a fault that is named after a host, but is made on the host's link: the host, or that link."""
    link = network.link(name, network.node(name).interfaces[0].name)
    return [(Resource.node(name),), (Resource.link(link),)]
