"""OSPF: does a router run it on its links, and in the same areas as its neighbours?"""

import re

from netdrill.agents.runbook import fixes
from netdrill.agents.runbook.desk import Cause, Desk
from netdrill.agents.runbook.survey import ports


async def examine(desk: Desk, node: str) -> list[Cause]:
    if not (lost := await lost_neighbour(desk, node)):
        return []
    desk.oddities[node] = lost
    if " area " not in await desk.config(node):
        because = f"{node} has OSPF enabled on no interface, and {lost}."
        return [Cause(node, "ospf_neighbor_missing", because, await _enable(desk, node))]
    for subnet, area in (await _areas(desk, node)).items():
        if (expected := await _expected_area(desk, node, subnet)) not in (None, area):
            because = f"{node} has {subnet} in area {area}, but it belongs in area {expected}, and {lost}."
            fix = fixes.edit_frr(node, f"s/ area {area}$/ area {expected}/")
            return [Cause(node, "ospf_area_misconfiguration", because, fix)]
    return []


async def _enable(desk: Desk, node: str) -> fixes.Fix:
    """Without the design, a link goes in the area of its far end, and a LAN in that of the first link."""
    if not (areas := desk.site.planned(node, "ospf", "areas")):
        theirs = {s: area for far in desk.site.routers_beside(node) for s, area in (await _areas(desk, far)).items()}
        own = [
            str(a.network) for port in (await ports(desk, node)).values() for a in port.addresses if not a.is_loopback
        ]
        usual = next((theirs[subnet] for subnet in own if subnet in theirs), "0")
        areas = {subnet: theirs.get(subnet, usual) for subnet in own}
    return fixes.configure(node, "router ospf", *(f"network {subnet} area {area}" for subnet, area in areas.items()))


async def lost_neighbour(desk: Desk, node: str) -> str | None:
    if node not in desk.site.routers:
        return None
    table = await desk.recall("frr_exec", router_name=node, command="show ip ospf neighbor")
    for name, (far, _) in desk.site.cables[node].items():
        if far in desk.site.routers and not re.search(rf"Full/.* {re.escape(name)}:", table):
            return f"it has no OSPF adjacency with {far}"
    return None


async def _areas(desk: Desk, node: str) -> dict[str, str]:
    return dict(re.findall(r"^ network (\S+) area (\S+)", await desk.config(node), re.MULTILINE))


async def _expected_area(desk: Desk, node: str, subnet: str) -> str | None:
    if desk.site.design:
        planned = desk.site.planned(node, "ospf", "areas", subnet)
        return None if planned is None else str(planned)
    # Of two neighbours that disagree, the wrong one has an area that no other router knows.
    others = [await _areas(desk, router) for router in desk.site.routers if router != node]
    if (await _areas(desk, node))[subnet] in {area for areas in others for area in areas.values()}:
        return None
    return next((areas[subnet] for areas in others if subnet in areas), None)
