"""DHCP: does the server answer, and is a client's wrong setting its own or its lease's?"""

import re
from ipaddress import IPv4Network

from netdrill.agents.runbook import fixes
from netdrill.agents.runbook.context import Cause, RunbookContext
from netdrill.agents.runbook.survey import gateways_beside, listening, routers_beside

_PORT = 67
_CONFIG, _SERVICE = "/etc/dhcp/dhcpd.conf", "isc-dhcp-server"
_SPOOFING = {
    "subnet-mask": "dhcp_spoofed_subnet",
    "routers": "dhcp_spoofed_gateway",
    "domain-name-servers": "dhcp_spoofed_dns",
}


async def examine(context: RunbookContext, node: str) -> list[Cause]:
    if node in context.site.called("dhcp") and _PORT not in await listening(context, node, "udp"):
        because = f"{node} is a DHCP server, but nothing listens on its port {_PORT}."
        return [Cause(node, "dhcp_service_down", because, fixes.restart(node, _SERVICE))]
    return []


async def is_waiting(context: RunbookContext, node: str) -> bool:
    """Whether it is a client that has been given no lease."""
    return bool(context.site.called("dhcp")) and await _lease(context, node) == {}


async def why_waiting(context: RunbookContext, client: str) -> list[Cause]:
    context.oddities[client] = "DHCP gives it no lease"
    for server in context.site.called("dhcp"):
        if causes := await examine(context, server):
            return causes
        declared = re.findall(r"^\s*subnet (\S+)", await context.shell(server, f"cat {_CONFIG}"), re.MULTILINE)
        for subnet in (port.addresses[0].network for port in await routers_beside(context, client)):
            if declared and str(subnet[0]) not in declared:
                because = f"{client} gets no lease, and {server} doesn't declare its subnet, {subnet}."
                fix = await _declare(context, server, subnet, client)
                return [Cause(server, "dhcp_missing_subnet", because, fix, client)]
    return []


async def _declare(context: RunbookContext, server: str, subnet: IPv4Network, client: str) -> fixes.Fix:
    options = {
        "subnet-mask": subnet.netmask,
        "routers": (await gateways_beside(context, client))[0],
        "domain-name-servers": ", ".join(context.site.resolvers(client)),
    }
    lines = (f"    option {name} {value};" for name, value in options.items() if value)
    declaration = fixes.append(server, _CONFIG, f"subnet {subnet[0]} netmask {subnet.netmask} {{", *lines, "}")
    return declaration + fixes.restart(server, _SERVICE)


async def reserved_mac(context: RunbookContext, client: str) -> str | None:
    reservation = rf"hardware ethernet (\S+);\s*fixed-address {re.escape(context.site.addresses.get(client, '-'))};"
    for server in context.site.called("dhcp"):
        if found := re.search(reservation, await context.shell(server, f"cat {_CONFIG}")):
            return found[1]
    return None


async def traced(context: RunbookContext, cause: Cause, option: str, value: str, right: str) -> Cause:
    """`cause`, which blames a host for a wrong value; or else a cause on the server, if its lease gave it that."""
    lease = await _lease(context, cause.device) if context.site.called("dhcp") else None
    if not lease or value not in lease.get(option, "").split(","):
        return cause
    named = (host for host, address in context.site.addresses.items() if address == lease.get("dhcp-server-identifier"))
    server = next(named, context.site.called("dhcp")[0])
    fix = fixes.edit(server, _CONFIG, f"s/(option {option}) {re.escape(value)};/\\1 {right};/", _SERVICE)
    fix += fixes.restart(cause.device, "dhclient")
    return Cause(server, _SPOOFING[option], f"{cause.because} Its lease from {server} says so.", fix, cause.device)


async def _lease(context: RunbookContext, node: str) -> dict[str, str] | None:
    """The options of its latest lease, or None if it isn't a client."""
    text = await context.shell(node, "pgrep -l dhclient && cat /var/lib/dhcp/dhclient*.leases")
    return dict(re.findall(r"option (\S+) (.*);", text.rpartition("lease {")[2])) if " dhclient" in text else None
