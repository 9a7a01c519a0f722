"""Routing checks: whether FRR is running, then each configured protocol, then redistribution between them."""

import re

from netdrill.agents.runbook import bgp, fixes, ospf
from netdrill.agents.runbook.context import Cause, RunbookContext
from netdrill.agents.runbook.survey import routers_on_lan

_INTERIOR = ("ospf", "rip")


async def examine(context: RunbookContext, node: str) -> list[Cause]:
    if node not in context.topology.on_frr:
        return []
    config = await context.config(node)
    if "\nrouter " not in config:
        status = await context.ask_cached("systemctl_ops", host_name=node, service_name="frr", operation="status")
        if "inactive" in status or "failed" in status:
            because = f"{node} runs no routing protocol, and its frr service is down."
            return [Cause(node, "frr_service_down", because, fixes.restart(node, "frr"))]
    protocols = {"\nrouter bgp": bgp.examine, "\nrouter ospf": ospf.examine, "\nrouter rip": _rip}
    causes = [
        cause for heading, layer in protocols.items() if heading in config for cause in await layer(context, node)
    ]
    return causes or await _redistribution(context, node)


async def _rip(context: RunbookContext, node: str) -> list[Cause]:
    if " version 1\n" not in await context.section(node, "rip"):
        return []
    for far in await routers_on_lan(context, node):
        if (theirs := await context.section(far.node, "rip")) and " version 1\n" not in theirs:
            because = f"{node} speaks RIP version 1, but its neighbour {far.node} sends version 2."
            return [Cause(node, "rip_version_mismatch", because, fixes.configure(node, "router rip", "version 2"))]
    return []


async def _redistribution(context: RunbookContext, node: str) -> list[Cause]:
    """Look for missing redistribution. Without a design record, a router with both OSPF and RIP should have it."""
    sections = {protocol: await context.section(node, protocol) for protocol in _INTERIOR}
    for protocol, section in sections.items():
        joined = set(_INTERIOR) - {protocol} if context.pings_fail and all(sections.values()) else ()
        wanted = context.topology.planned(node, protocol, "redistributes") or () if context.topology.design else joined
        if section and (missing := sorted(set(wanted) - set(re.findall(r"redistribute (\w+)", section)))):
            because = f"{node} should pass routes from {' and '.join(missing)} into {protocol.upper()}, and doesn't."
            fix = fixes.configure(node, f"router {protocol}", *(f"redistribute {source}" for source in missing))
            return [Cause(node, "route_redistribution_missing", because, fix)]
    return []
