"""OSPF: does a router run it on its links, and in the same areas as its neighbours?"""

import re
from ipaddress import IPv4Address, IPv4Interface
from typing import Any

from netdrill.agents.runbook import fixes
from netdrill.agents.runbook.context import Cause, RunbookContext
from netdrill.agents.runbook.survey import beside, ports


async def examine(context: RunbookContext, node: str) -> list[Cause]:
    if not (lost := await lost_neighbour(context, node)):
        return []
    context.oddities[node] = lost
    if not re.search(r"(network \S+|ip ospf) area ", await context.config(node)):
        because = f"{node} has OSPF enabled on no interface, and {lost}."
        return [Cause(node, "ospf_neighbor_missing", because, await _enable(context, node))]
    for subnet, area in (await _areas(context, node)).items():
        if (expected := await _expected_area(context, node, subnet)) not in (None, area):
            because = f"{node} has {subnet} in area {area}, but it belongs in area {expected}, and {lost}."
            fix = fixes.edit_frr(node, f"s/ area ({area}|{IPv4Address(area)})$/ area {expected}/")
            return [Cause(node, "ospf_area_misconfiguration", because, fix)]
    return []


async def _enable(context: RunbookContext, node: str) -> fixes.Fix:
    """Without the design, a link goes in the area of its far end, and a LAN in that of the first link."""
    if not (areas := context.site.planned(node, "ospf", "areas")):
        theirs = {
            s: area for far in context.site.routers_beside(node) for s, area in (await _areas(context, far)).items()
        }
        own = [
            str(a.network)
            for port in (await ports(context, node)).values()
            for a in port.addresses
            if not a.is_loopback
        ]
        usual = next((theirs[subnet] for subnet in own if subnet in theirs), 0)
        areas = {subnet: theirs.get(subnet, usual) for subnet in own}
    return fixes.configure(node, "router ospf", *(f"network {subnet} area {area}" for subnet, area in areas.items()))


async def lost_neighbour(context: RunbookContext, node: str) -> str | None:
    if node not in context.site.on_frr:
        return None
    table = await context.recall("frr_exec", router_name=node, command="show ip ospf neighbor")
    for address, far in (await _neighbours(context, node)).items():
        if not re.search(rf"(Full|2-Way)/.* {re.escape(address)} ", table):
            return f"it has no OSPF adjacency with {far}"
    return None


async def _neighbours(context: RunbookContext, node: str) -> dict[str, str]:
    """By address. With no design, they are the OSPF routers on the links where it doesn't keep passive."""
    if context.site.design:
        return dict(context.site.planned(node, "ospf", "neighbours") or {})
    running = await _interfaces(context, node)
    active = [name for name, state in running.items() if not state.get("timerPassiveIface")]
    found = [port for name in active or context.site.cables[node] for port in await beside(context, node, name)]
    return {str(port.addresses[0].ip): port.node for port in found if await context.section(port.node, "ospf")}


async def _interfaces(context: RunbookContext, node: str) -> dict[str, dict[str, Any]]:
    listed = (
        (await context.show(node, "ip ospf interface")).get("interfaces", {}) if node in context.site.on_frr else {}
    )
    return {name: state for name, state in listed.items() if "ipAddress" in state and not name.startswith("VLINK")}


async def _areas(context: RunbookContext, node: str) -> dict[str, int]:
    """By subnet."""
    return {
        str(IPv4Interface((state["ipAddress"], state["ipAddressPrefixlen"])).network): int(IPv4Address(area))
        for state in (await _interfaces(context, node)).values()
        for area in state["area"].split()[:1]
    }


async def _expected_area(context: RunbookContext, node: str, subnet: str) -> int | None:
    if context.site.design:
        planned: int | None = context.site.planned(node, "ospf", "areas", subnet)
        return planned
    # Of two neighbours that disagree, the wrong one has an area that no other router knows.
    others = [await _areas(context, router) for router in context.site.routers if router != node]
    if (await _areas(context, node))[subnet] in {area for areas in others for area in areas.values()}:
        return None
    return next((areas[subnet] for areas in others if subnet in areas), None)
