"""Checks of the kernel's forwarding tables: blackhole routes and false static ARP entries."""

import re
import shlex
from ipaddress import IPv4Address, IPv4Network

from netdrill.agents.runbook import fixes
from netdrill.agents.runbook.context import Cause, RunbookContext
from netdrill.agents.runbook.survey import lan_peers


async def examine(context: RunbookContext, node: str) -> list[Cause]:
    if node in context.topology.routers:
        return await _blackhole(context, node)
    return await _false_arp_entry(context, node)


async def _blackhole(context: RunbookContext, node: str) -> list[Cause]:
    """Look for a blackhole route that drops traffic to hosts.

    One for an aggregate is good practice, and a default one drops only what has no route, so both are ignored.
    """
    for prefix, rest in re.findall(r"^blackhole (\d\S+)(.*)", await context.shell(node, "ip route"), re.MULTILINE):
        subnet = IPv4Network(prefix)
        inside = (
            (host, address) for host, address in context.topology.addresses.items() if IPv4Address(address) in subnet
        )
        for host, address in inside:
            if "Invalid argument" in await context.shell(node, f"ip route get {address}"):
                because = f"{node} has a blackhole route for {prefix}, where {host} is"
                fix = _delete_blackhole(node, prefix)
                if f"network {subnet}" in await context.config(node) and await _is_foreign(context, node, subnet):
                    fix += fixes.in_bgp(node, f"no network {subnet}")
                    return [Cause(node, "bgp_blackhole_route_leak", f"{because}, and announces it.", fix)]
                return [Cause(node, "host_static_blackhole", f"{because}.", fix)]
        for far in (router for router in context.topology.routers if router != node and "proto" not in rest):
            if str(subnet) in (context.topology.planned(far, "bgp", "announces") or ()):
                because = f"{node} has a blackhole route for {prefix}, which {far} announces."
                return [Cause(node, "host_static_blackhole", because, _delete_blackhole(node, prefix))]
    return []


def _delete_blackhole(node: str, prefix: str) -> fixes.Fix:
    return fixes.run(node, "ip", "route", "delete", "blackhole", prefix)


async def _is_foreign(context: RunbookContext, node: str, subnet: IPv4Network) -> bool:
    """Whether `subnet` isn't directly connected to the router. Announcing a connected subnet is normal, and no leak."""
    return f"\n{subnet} dev " not in "\n" + await context.shell(node, "ip route")


async def _false_arp_entry(context: RunbookContext, node: str) -> list[Cause]:
    table = await context.shell(node, "ip neighbour")
    for address, interface, mac in re.findall(r"^(\S+) dev (\S+) lladdr (\S+) PERMANENT", table, re.MULTILINE):
        if f" {interface}: " in await context.shell(node, "ip -oneline link show type vxlan"):
            continue  # a VXLAN overlay that doesn't flood needs static entries
        owners = {
            port.mac for port in await lan_peers(context, node) if address in (str(own.ip) for own in port.addresses)
        }
        if not owners:  # another device may still answer ARP for the address
            asked = await context.shell(node, shlex.join(["arping", "-c", "1", "-w", "2", "-I", interface, address]))
            owners = set(re.findall(r"\[([\da-f:]{17})\]", asked.lower()))
        if others := owners - {mac}:
            because = f"{node} has {address} fixed at {mac}, but that address is at {min(others)}."
            fix = fixes.run(node, "ip", "neighbour", "delete", address, "dev", interface)
            return [Cause(node, "arp_cache_poisoning", because, fix)]
    return []
