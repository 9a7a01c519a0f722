"""The control plane: is the routing software running, and is each protocol that it speaks in order?"""

from netdrill.agents.runbook import bgp, fixes, ospf
from netdrill.agents.runbook.desk import Cause, Desk


async def examine(desk: Desk, node: str) -> list[Cause]:
    if node not in desk.site.routers:
        return []
    config = await desk.config(node)
    if "\nrouter " not in config:
        status = await desk.recall("systemctl_ops", host_name=node, service_name="frr", operation="status")
        if "inactive" in status or "failed" in status:
            because = f"{node} runs no routing protocol, and its frr service is down."
            return [Cause(node, "frr_service_down", because, fixes.restart(node, "frr"))]
    protocols = {"\nrouter bgp": bgp.examine, "\nrouter ospf": ospf.examine}
    return [cause for heading, layer in protocols.items() if heading in config for cause in await layer(desk, node)]
