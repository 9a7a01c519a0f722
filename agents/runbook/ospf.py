"""OSPF checks: routers with OSPF enabled on no interface, and area mismatches."""

import re
from ipaddress import IPv4Address, IPv4Interface, IPv4Network
from typing import Any

from netdrill.agents.runbook import fixes
from netdrill.agents.runbook.context import Cause, RunbookContext
from netdrill.agents.runbook.survey import lan_peers, ports


async def examine(context: RunbookContext, node: str) -> list[Cause]:
    if not (lost := await lost_neighbour(context, node)):
        return []
    context.anomalies[node] = lost
    if not await _is_enabled(context, node):
        because = f"{node} has OSPF enabled on no interface, and {lost}."
        return [Cause(node, "ospf_neighbor_missing", because, await _enable(context, node))]
    for subnet, area in (await _areas(context, node)).items():
        if (expected := await _expected_area(context, node, subnet)) not in (None, area):
            because = f"{node} has {subnet} in area {area}, but it belongs in area {expected}, and {lost}."
            fix = fixes.edit_frr(node, f"s/ area ({area}|{IPv4Address(area)})$/ area {expected}/")
            return [Cause(node, "ospf_area_misconfiguration", because, fix)]
    return []


async def _is_enabled(context: RunbookContext, node: str) -> bool:
    """Whether OSPF is enabled on any interface. A `network` statement that covers none of them doesn't count."""
    config = await context.config(node)
    subnets = [IPv4Network(prefix, strict=False) for prefix in re.findall(r"network (\S+) area ", config)]
    own = [address.ip for port in (await ports(context, node)).values() for address in port.addresses]
    return "ip ospf area " in config or any(address in subnet for address in own for subnet in subnets)


async def _enable(context: RunbookContext, node: str) -> fixes.Fix:
    """Return the commands that enable OSPF on a router's subnets.

    Without a design record, each link joins the area of its far end, and a LAN joins the area of the first link.
    """
    if not (areas := context.topology.planned(node, "ospf", "areas")):
        theirs = {
            s: area
            for far in context.topology.adjacent_routers(node)
            for s, area in (await _areas(context, far)).items()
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
    """Describe an OSPF adjacency that a router should have and lacks, or return None if it has them all."""
    if node not in context.topology.on_frr:
        return None
    table = await context.ask_cached("frr_exec", router_name=node, command="show ip ospf neighbor")
    for address, far in (await _neighbours(context, node)).items():
        if not re.search(rf"(Full|2-Way)/.* {re.escape(address)} ", table):
            return f"it has no OSPF adjacency with {far}"
    return None


async def _neighbours(context: RunbookContext, node: str) -> dict[str, str]:
    """Return a router's expected OSPF neighbours, by address.

    Without a design record, these are the OSPF routers on its interfaces that aren't passive.
    """
    if context.topology.design:
        return dict(context.topology.planned(node, "ospf", "neighbours") or {})
    running = await _interfaces(context, node)
    active = [name for name, state in running.items() if not state.get("timerPassiveIface")]
    found = [port for name in active or context.topology.cables[node] for port in await lan_peers(context, node, name)]
    return {str(port.addresses[0].ip): port.node for port in found if await context.section(port.node, "ospf")}


async def _interfaces(context: RunbookContext, node: str) -> dict[str, dict[str, Any]]:
    listed = (
        (await context.show(node, "ip ospf interface")).get("interfaces", {}) if node in context.topology.on_frr else {}
    )
    return {name: state for name, state in listed.items() if "ipAddress" in state and not name.startswith("VLINK")}


async def _areas(context: RunbookContext, node: str) -> dict[str, int]:
    """Return the OSPF area of each of a router's subnets."""
    return {
        str(IPv4Interface((state["ipAddress"], state["ipAddressPrefixlen"])).network): int(IPv4Address(area))
        for state in (await _interfaces(context, node)).values()
        for area in state["area"].split()[:1]
    }


async def _expected_area(context: RunbookContext, node: str, subnet: str) -> int | None:
    if context.topology.design:
        planned: int | None = context.topology.planned(node, "ospf", "areas", subnet)
        return planned
    # When two neighbours disagree, the wrong one is the one whose area no other router uses.
    others = [await _areas(context, router) for router in context.topology.routers if router != node]
    if (await _areas(context, node))[subnet] in {area for areas in others for area in areas.values()}:
        return None
    return next((areas[subnet] for areas in others if subnet in areas), None)
