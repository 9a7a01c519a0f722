"""Bringing deployed nodes up. It is the same on every backend."""

import os

from netdrill.core.background import together
from netdrill.core.lab import Lab, must
from netdrill.core.network import Network, Node


async def boot(lab: Lab, network: Network) -> None:
    await together(_configure(lab, node) for node in network.nodes)
    # Daemons start CPU-bound. Started all at once, the first ones' timers would run out waiting for a core.
    await together((_start_services(lab, node) for node in network.nodes), limit=2 * len(os.sched_getaffinity(0)))


async def _configure(lab: Lab, node: Node) -> None:
    if node.sysctls:
        settings = [f"{name}={value}" for name, value in node.sysctls.items()]
        await must(lab, node.name, ["sysctl", "--quiet", "--ignore", "--write", *settings], unseen=True)
    commands = ["link set lo up"]
    for interface in node.interfaces:
        if interface.address:
            commands.append(f"address add {interface.address} dev {interface.name}")
        commands.append(f"link set {interface.name} up")
    if node.gateway:
        commands.append(f"route add default via {node.gateway}")
    await must(lab, node.name, ["ip", "-batch", "-"], stdin="\n".join(commands) + "\n", unseen=True)


async def _start_services(lab: Lab, node: Node) -> None:
    if node.services:
        await must(lab, node.name, ["systemctl", "start", *node.services])
