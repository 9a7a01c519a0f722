"""DHCP: does the server answer, and is a client's wrong setting its own or its lease's?"""

import re

from netdrill.agents.runbook.desk import Cause, Desk
from netdrill.agents.runbook.survey import listening, routers_beside

_PORT = 67


async def examine(desk: Desk, node: str) -> list[Cause]:
    if node in desk.site.called("dhcp") and _PORT not in await listening(desk, node, "udp"):
        return [Cause(node, "dhcp_service_down", f"{node} is a DHCP server, but nothing listens on its port {_PORT}.")]
    return []


async def is_waiting(desk: Desk, node: str) -> bool:
    """Whether it is a client that has been given no lease."""
    return bool(desk.site.called("dhcp")) and await _lease(desk, node) == {}


async def why_waiting(desk: Desk, client: str) -> list[Cause]:
    desk.oddities[client] = "DHCP gives it no lease"
    for server in desk.site.called("dhcp"):
        if causes := await examine(desk, server):
            return causes
        declared = re.findall(r"^\s*subnet (\S+)", await desk.shell(server, "cat /etc/dhcp/dhcpd.conf"), re.MULTILINE)
        for subnet in (address.network for port in await routers_beside(desk, client) for address in port.addresses):
            if declared and str(subnet[0]) not in declared:
                because = f"{client} gets no lease, and {server} doesn't declare its subnet, {subnet}."
                return [Cause(server, "dhcp_missing_subnet", because, victim=client)]
    return []


async def traced(desk: Desk, cause: Cause, option: str, value: str, problem: str) -> Cause:
    """`cause`, which blames a host for a wrong value; or `problem` on the server, if its lease gave it that."""
    lease = await _lease(desk, cause.device) if desk.site.called("dhcp") else None
    if not lease or value not in lease.get(option, "").split(","):
        return cause
    named = (host for host, address in desk.site.addresses.items() if address == lease.get("dhcp-server-identifier"))
    server = next(named, desk.site.called("dhcp")[0])
    return Cause(server, problem, f"{cause.because} Its lease from {server} says so.", victim=cause.device)


async def _lease(desk: Desk, node: str) -> dict[str, str] | None:
    """The options of its latest lease, or None if it isn't a client."""
    text = await desk.shell(node, "pgrep -l dhclient && cat /var/lib/dhcp/dhclient*.leases")
    return dict(re.findall(r"option (\S+) (.*);", text.rpartition("lease {")[2])) if " dhclient" in text else None
