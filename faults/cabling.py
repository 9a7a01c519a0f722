"""Taking an interface out of its node, and putting a relay into a link. Both work from outside the node."""

import hashlib
from dataclasses import replace

from netdrill.core.boot import offloading, raising
from netdrill.core.change import Change, Run, Start, Step, Stop
from netdrill.core.lab import OUTSIDE, Beat
from netdrill.core.network import Network, Port
from netdrill.faults.iproute import ip
from netdrill.faults.services import PYTHON, program, systemctl

_BOUND = ("dhclient", "isc-dhcp-relay", "isc-dhcp-server")  # their sockets don't outlive an interface


def unplugging(network: Network, port: Port) -> Change:
    spare = _name(port, "old")
    return Change(
        f"{port.interface} is removed",
        do=(ip(port.node, f"link set {port.interface} down", f"link set {port.interface} netns 1 name {spare}"),),
        undo=(ip(OUTSIDE, f"link set {spare} netns {port.node} name {port.interface}"), *_set_up(network, port)),
    )


def splicing(network: Network, sender: Port, summary: str, *, corrupt: float = 0, dns_delay: float = 0) -> Change:
    """What `sender` sends is corrupted with some probability, or its DNS answers are held for some seconds."""
    far = network.peer(sender.node, sender.interface)
    assert far
    # One end is moved outside, and a new interface takes its place. A DHCP client would have to start again.
    end = sender if network.node(far.node).interface(far.interface).leased else far
    old, new, mac = _name(end, "old"), _name(end, "new"), network.node(end.node).interface(end.interface).mac
    wiring = [f"link add {new} type veth peer name {end.interface} address {mac} netns {end.node}"]
    wiring += [f"link set {side} {state}" for side in (old, new) for state in ("addrgenmode none", "up")]
    sides = (new, old) if end == sender else (old, new)
    relay = Beat((*PYTHON, *sides, str(corrupt), str(dns_delay)), program("relay.py"), pause=1)
    name, unplug = f"relay on {sender}", unplugging(network, end)
    return Change(
        summary,
        do=(*unplug.do, ip(OUTSIDE, *wiring), Start(name, OUTSIDE, (relay,)), *_set_up(network, end)),
        undo=(Stop(name), ip(OUTSIDE, f"link delete {new}", f"link set {old} down"), *unplug.undo),
        about=(sender.node,),
    )


def _set_up(network: Network, port: Port) -> list[Step]:
    node = network.node(port.node)
    interface = node.interface(port.interface)
    steps: list[Step] = [ip(node.name, *raising(node, replace(interface, leased=False)))]
    if command := offloading(network, node, interface):
        steps.append(Run(node.name, command, unseen=True))
    if interface.address:
        steps += [systemctl(node.name, "restart", service) for service in node.services if service in _BOUND]
    return steps


def _name(port: Port, side: str) -> str:
    return side + hashlib.sha256(str(port).encode()).hexdigest()[:10]
