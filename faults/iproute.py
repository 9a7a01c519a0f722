"""Changes made with `ip` and `tc`."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from netdrill.core.change import Change, Run
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.lab import OUTSIDE, STACKS, Lab, must
from netdrill.core.network import Port
from netdrill.core.platforms.linux import address_command
from netdrill.core.probes.stacks import table
from netdrill.faults.kernel_routes import interface_route_commands

_QUEUE = 8  # packets

Rate = Annotated[str, Field(pattern=r"(?i)^[1-9]\d{0,8}(\.\d+)?[kmg]?(bit|bps)$", description="As tc takes it: 30kbit")]
Size = Annotated[
    str, Field(pattern=r"(?i)^([1-9]\d{3,6}|[1-9]\d{0,3}k|[1-9]m)b?$", description="Bytes, up to 9mb: 64kb")
]


def ip(node: str, *commands: str) -> Run:
    """A step that runs `ip` commands on a node's network stack, as one batch."""
    return Run(node, ("ip", "-batch", "-"), "".join(f"{command}\n" for command in commands), unseen=True)


def restore(node: str, *commands: str) -> Run:
    """A step that runs every one of these `ip` commands, and fails at the end if any of them did."""
    return replace(ip(node, *commands), argv=("ip", "-force", "-batch", "-"))


def set_sysctl(node: str, name: str, wrong: str, usual: str, summary: str) -> Change:
    """A change that gives one kernel setting a wrong value, and is undone by its usual one."""
    do, undo = (Run(node, ("sysctl", "--write", f"{name}={value}"), unseen=True) for value in (wrong, usual))
    return Change(summary, (do,), (undo,))


def expire_caches(nodes: Iterable[str], command: str) -> Run:
    """A step that empties a cache of these nodes with an `ip` command, as time would. It counts as changing none."""
    script = f'for node; do nsenter --net="{STACKS}/$node" ip {command}; done'
    return Run(OUTSIDE, ("sh", "-c", script, "sh", *nodes), unseen=True)


async def restoring_commands(lab: Lab, node: str, interface: str) -> list[str]:
    """The `ip` commands that put back what the kernel drops when an interface goes down.

    That is its IPv6 addresses, the static routes that lead out of it, and its permanent neighbours.
    """
    links = await table(lab, node, "-6", "address", "show", "dev", interface, "scope", "global")
    held = (address for link in links for address in link.get("addr_info", ()) if address)
    commands = [address_command(f"{address['local']}/{address['prefixlen']}", interface) for address in held]
    routes = await interface_route_commands(lab, node, interface)
    return [*commands, *await neighbour_commands(lab, node, interface), *routes]


async def limit_rate(lab: Lab, port: Port, rate: str, burst: str) -> Change:
    """A change that limits a port's sending rate with a token bucket.

    The queue is kept short, because Linux has one small ICMP buffer for all namespaces, and queued replies fill it.
    The undo puts back any token bucket that the port had.
    """
    listing = await must(lab, port.node, ["tc", "qdisc", "show", "dev", port.interface, "root"], unseen=True)
    had = re.search(r"qdisc tbf .* rate (\S+) burst (\S+) .*lat (\S+)", listing)
    root = f"dev {port.interface} root"
    commands = f"qdisc replace {root} handle 1: tbf rate {rate} burst {burst} limit {_QUEUE * 1514}\n"
    commands += f"qdisc replace dev {port.interface} parent 1:1 pfifo limit {_QUEUE}\n"
    undo = f"qdisc delete {root}\n"
    undo += f"qdisc add {root} handle 1: tbf rate {had[1]} burst {had[2]} latency {had[3]}\n" if had else ""
    return Change(
        f"{port} sends at most {rate}",
        do=(Run(port.node, ("tc", "-batch", "-"), commands, unseen=True),),
        undo=(Run(port.node, ("tc", "-force", "-batch", "-"), undo, unseen=True),),
    )


async def static_neighbours(lab: Lab, node: str) -> dict[str, str]:
    """The `ip` command that restores each of a node's permanent ARP entries, by address."""
    entries = await table(lab, node, "neighbour", "show", "nud", "permanent")
    return {e["dst"]: f"neighbour replace {e['dst']} lladdr {e['lladdr']} dev {e['dev']}" for e in entries}


async def neighbour_commands(lab: Lab, node: str, interface: str) -> list[str]:
    """The `ip` commands that restore one interface's permanent ARP entries, which go with its last address."""
    return [line for line in (await static_neighbours(lab, node)).values() if line.endswith(f" dev {interface}")]


async def shut_interface(lab: Lab, node: str, interface: str) -> Change:
    """A change that takes an interface down. Its undo also restores the addresses and routes that the kernel drops."""
    down = ip(node, f"link set {interface} down")
    up = restore(node, f"link set {interface} up", *await restoring_commands(lab, node, interface))
    return Change(f"{interface} is down", (down,), (up,))


def is_down(node: str, interface: str) -> EvidenceCommand:
    """The evidence that an interface is down."""
    return EvidenceCommand(node, f"ip link show {interface}", shows="state DOWN")
