"""OpenFlow: can the switches reach their controller, and does a stray flow override its work?"""

import re

from netdrill.agents.runbook.desk import Cause, Desk
from netdrill.agents.runbook.survey import listening


async def examine(desk: Desk, node: str) -> list[Cause]:
    if node in desk.site.called("controllers"):
        return await _controller(desk, node)
    if node not in desk.site.called("ovs") or not (flow := await _overriding(desk, node)):
        return []
    if flow.endswith("actions=drop"):
        return [Cause(node, "flow_rule_shadowing", f"{node}'s first flow, `{flow}`, hides all the others.")]
    desk.oddities[node] = f"`{flow}` overrides its other flows"
    for other in desk.site.called("ovs"):
        if other != node and await _sends(desk, node, other) and await _sends(desk, other, node):
            because = f"{node} and {other} send all traffic to each other, by flows such as `{flow}`."
            return [Cause(switch, "flow_rule_loop", because) for switch in (node, other)]
    return []


async def _sends(desk: Desk, switch: str, other: str) -> bool:
    """Whether an overriding flow's port leads to another switch, at once or by one more hop."""
    port = re.search(r"output:\"?([\w.-]+)", await _overriding(desk, switch) or "")
    far = port and desk.site.cables[switch].get(port[1])
    return bool(far and other in (far[0], *desk.site.neighbours(far[0])))


async def lost_switch(desk: Desk, node: str) -> str | None:
    if node in desk.site.called("controllers"):
        for switch in desk.site.called("ovs"):
            if "ESTAB" not in await _state(desk, switch) or not await _flows(desk, switch):
                return f"{switch} has lost its controller"
    return None


async def _controller(desk: Desk, node: str) -> list[Cause]:
    if not (ports := await listening(desk, node, "tcp")):
        return [Cause(node, "sdn_controller_crash", f"{node} is the controller, but nothing listens there.")]
    if lost := await lost_switch(desk, node):
        desk.oddities[node] = lost
    for switch in desk.site.called("ovs")[:1]:
        for port in map(int, re.findall(r"tcp:[\d.]+:(\d+)", await _state(desk, switch))):
            if port not in ports:
                because = f"{switch} connects to port {port}, but {node} listens on {min(ports)}."
                return [Cause(node, "southbound_port_mismatch", because)]
    return []


async def _overriding(desk: Desk, switch: str) -> str | None:
    """The flow of highest priority, if it takes traffic whatever its destination, and others wait beneath it."""
    flows = await _flows(desk, switch)
    if len(flows) > 1 and "n_packets=0," not in flows[0] and not re.search(r"_(dst|tpa)=.* actions", flows[0]):
        return flows[0].rpartition(", ")[2]
    return None


async def _flows(desk: Desk, switch: str) -> list[str]:
    table = await desk.recall("ovs_dump_flows", switch_name=switch)
    return [line.strip() for line in table.splitlines() if "actions=" in line]


async def _state(desk: Desk, switch: str) -> str:
    return await desk.recall("ovs_get_controller_state", switch_name=switch)
