"""Bringing deployed nodes up. It is the same on every backend."""

from ipaddress import IPv4Address

from netdrill.core.background import together
from netdrill.core.lab import Lab, must
from netdrill.core.machine import cores
from netdrill.core.network import Interface, Network, Node


async def boot(lab: Lab, network: Network) -> None:
    await together(_configure(lab, network, node) for node in network.nodes)
    # Daemons start CPU-bound. Started all at once, the first ones' timers would run out waiting for a core.
    await together((_start_services(lab, node) for node in network.nodes), limit=2 * cores())


def raising(node: Node, interface: Interface) -> list[str]:
    """The `ip` commands that bring a bare interface to its planned state, but for what it gets by DHCP."""
    commands = [f"link set {interface.name} {f'master {interface.bridge} ' if interface.bridge else ''}up"]
    if interface.subnet and not interface.leased and node.platform != "srl":  # which sets its own
        commands.append(f"address replace {interface.address} dev {interface.name}")
        if node.gateway and IPv4Address(node.gateway) in interface.subnet:
            commands.append(f"route replace default via {node.gateway}")
    return commands


def offloading(network: Network, node: Node, interface: Interface) -> tuple[str, ...]:
    """The command that an interface needs if it sends to Open vSwitch, which finishes no checksums in user space."""
    far = network.peer(node.name, interface.name)
    needed = node.is_endpoint and far and network.node(far.node).platform == "ovs"
    return ("ethtool", "--offload", interface.name, "tx", "off") if needed else ()


async def _configure(lab: Lab, network: Network, node: Node) -> None:
    for bridge in node.bridges:
        making = ["ip", "link", "add", bridge.name, "address", bridge.mac, "type", "bridge", "mcast_snooping", "0"]
        await must(lab, node.name, making, unseen=True)
    if node.sysctls:
        settings = [f"{name}={value}" for name, value in node.sysctls.items()]
        await must(lab, node.name, ["sysctl", "--quiet", "--ignore", "--write", *settings], unseen=True)
    commands = ["link set lo up"]
    for interface in (*node.interfaces, *node.bridges):
        commands += raising(node, interface)
    await must(lab, node.name, ["ip", "-batch", "-"], stdin="\n".join(commands) + "\n", unseen=True)
    for interface in node.interfaces:
        if command := offloading(network, node, interface):
            await must(lab, node.name, command, unseen=True)


async def _start_services(lab: Lab, node: Node) -> None:
    if node.services:
        await must(lab, node.name, ["systemctl", "start", *node.services])
