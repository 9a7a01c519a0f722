"""OpenFlow checks: the switches' connections to their controller, and stray flows that override the controller's."""

import re

from netdrill.agents.runbook import fixes
from netdrill.agents.runbook.context import Cause, RunbookContext
from netdrill.agents.runbook.survey import Port, is_in_use, listening


async def examine(context: RunbookContext, node: str) -> list[Cause]:
    if node in context.topology.of_kind("controllers"):
        return await _controller(context, node)
    if node not in context.topology.of_kind("ovs") or not (flow := await _overriding(context, node)):
        return []
    if flow.endswith("actions=drop"):
        because = f"{node}'s first flow, `{flow}`, hides all the others."
        return [Cause(node, "flow_rule_shadowing", because, await _delete_overriding(context, node))]
    context.anomalies[node] = f"`{flow}` overrides its other flows"
    for other in context.topology.of_kind("ovs"):
        if other != node and await _sends(context, node, other) and await _sends(context, other, node):
            because = f"{node} and {other} send all traffic to each other, by flows such as `{flow}`."
            return [Cause(s, "flow_rule_loop", because, await _delete_overriding(context, s)) for s in (node, other)]
    return []


async def _delete_overriding(context: RunbookContext, switch: str) -> fixes.Fix:
    match = (await _overriding(context, switch) or "").partition(" actions")[0]
    return fixes.run(switch, "ovs-ofctl", "--strict", "del-flows", switch, match)


async def served_mac(context: RunbookContext, port: Port) -> str | None:
    """Return the destination MAC that an OpenFlow switch forwards to `port`, if it has such a flow."""
    switch, towards = context.topology.cables[port.node].get(port.name, ("", ""))
    flows = "\n".join(await _flows(context, switch)) if switch in context.topology.of_kind("ovs") else ""
    found = re.search(rf'dl_dst=([\da-f:]+) actions=output:"?{re.escape(towards)}"?$', flows, re.MULTILINE)
    return found[1] if found else None


async def _sends(context: RunbookContext, switch: str, other: str) -> bool:
    """Whether a switch's overriding flow sends traffic to `other`, directly or through one more node."""
    port = re.search(r"output:\"?([\w.-]+)", await _overriding(context, switch) or "")
    far = port and context.topology.cables[switch].get(port[1])
    return bool(far and other in (far[0], *context.topology.neighbours(far[0])))


async def lost_switch(context: RunbookContext, node: str) -> str | None:
    """If `node` is a controller, describe a switch that has lost its connection to it. Otherwise return None."""
    if node in context.topology.of_kind("controllers"):
        for switch in context.topology.of_kind("ovs"):
            if "ESTAB" not in await _state(context, switch) or not await _flows(context, switch):
                return f"{switch} has lost its controller"
    return None


async def _controller(context: RunbookContext, node: str) -> list[Cause]:
    if not (ports := await listening(context, node, "tcp")):
        because = f"{node} is the controller, but nothing listens there."
        return [Cause(node, "sdn_controller_crash", because, fixes.restart(node, "os-ken"))]
    if lost := await lost_switch(context, node):
        context.anomalies[node] = lost
    for switch in context.topology.of_kind("ovs")[:1]:
        for port in map(int, re.findall(r"tcp:[\d.]+:(\d+)", await _state(context, switch))):
            if port not in ports:
                because = f"{switch} connects to port {port}, but {node} listens on {min(ports)}."
                fix = fixes.edit(node, "/etc/os-ken/os-ken.conf", rf"s/(listen_port *=).*/\1 {port}/", "os-ken")
                return [Cause(node, "southbound_port_mismatch", because, fix)]
    return []


async def _overriding(context: RunbookContext, switch: str) -> str | None:
    """Return a switch's highest-priority flow, if it hides the others by matching traffic to any destination."""
    flows = await _flows(context, switch)
    if len(flows) > 1 and "n_packets=0," not in flows[0] and not re.search(r"_(dst|tpa)=.* actions", flows[0]):
        return flows[0].rpartition(", ")[2]
    return None


async def _flows(context: RunbookContext, switch: str) -> list[str]:
    """Return a switch's flows, highest priority first, without those for sources that no node has."""
    table = await context.ask_cached("ovs_dump_flows", switch_name=switch)
    flows = ((line.strip(), re.search(r"nw_src=([\d./]+)", line)) for line in table.splitlines() if "actions=" in line)
    return [flow for flow, source in flows if not source or await is_in_use(context, source[1])]


async def _state(context: RunbookContext, switch: str) -> str:
    return await context.ask_cached("ovs_get_controller_state", switch_name=switch)
