"""The kernel's own tables: does it send packets where it should?"""

import re
import shlex
from ipaddress import IPv4Address, IPv4Network

from netdrill.agents.runbook import fixes
from netdrill.agents.runbook.context import Cause, RunbookContext
from netdrill.agents.runbook.survey import beside


async def examine(context: RunbookContext, node: str) -> list[Cause]:
    if node in context.site.routers:
        return await _blackhole(context, node)
    return await _false_neighbour(context, node)


async def _blackhole(context: RunbookContext, node: str) -> list[Cause]:
    """A blackhole for an aggregate is good practice. One for a subnet that hosts live in is not."""
    for prefix, rest in re.findall(r"^blackhole (\S+)(.*)", await context.shell(node, "ip route"), re.MULTILINE):
        subnet = IPv4Network(prefix.replace("default", "0.0.0.0/0"))
        inside = ((host, address) for host, address in context.site.addresses.items() if IPv4Address(address) in subnet)
        for host, address in inside:
            if "Invalid argument" in await context.shell(node, f"ip route get {address}"):
                because = f"{node} has a blackhole route for {prefix}, where {host} is"
                fix = _unhole(node, prefix)
                if f"network {subnet}" in await context.config(node) and await _is_foreign(context, node, subnet):
                    fix += fixes.in_bgp(node, f"no network {subnet}")
                    return [Cause(node, "bgp_blackhole_route_leak", f"{because}, and announces it.", fix)]
                return [Cause(node, "host_static_blackhole", f"{because}.", fix)]
        for far in (router for router in context.site.routers if router != node and "proto" not in rest):
            if str(subnet) in (context.site.planned(far, "bgp", "announces") or ()):
                because = f"{node} has a blackhole route for {prefix}, which {far} announces."
                return [Cause(node, "host_static_blackhole", because, _unhole(node, prefix))]
    return []


def _unhole(node: str, prefix: str) -> fixes.Fix:
    return fixes.run(node, "ip", "route", "delete", "blackhole", prefix)


async def _is_foreign(context: RunbookContext, node: str, subnet: IPv4Network) -> bool:
    """A router announces its own LAN with or without a blackhole."""
    return f"\n{subnet} dev " not in "\n" + await context.shell(node, "ip route")


async def _false_neighbour(context: RunbookContext, node: str) -> list[Cause]:
    table = await context.shell(node, "ip neighbour")
    for address, interface, mac in re.findall(r"^(\S+) dev (\S+) lladdr (\S+) PERMANENT", table, re.MULTILINE):
        if f" {interface}: " in await context.shell(node, "ip -oneline link show type vxlan"):
            continue  # an overlay that doesn't flood needs fixed entries
        owners = {
            port.mac for port in await beside(context, node) if address in (str(own.ip) for own in port.addresses)
        }
        if not owners:  # something may answer for it all the same
            asked = await context.shell(node, shlex.join(["arping", "-c", "1", "-w", "2", "-I", interface, address]))
            owners = set(re.findall(r"\[([\da-f:]{17})\]", asked.lower()))
        if others := owners - {mac}:
            because = f"{node} has {address} fixed at {mac}, but that address is at {min(others)}."
            fix = fixes.run(node, "ip", "neighbour", "delete", address, "dev", interface)
            return [Cause(node, "arp_cache_poisoning", because, fix)]
    return []
