"""DHCP checks: a server that is down, a missing subnet, and wrong options in a lease."""

import re
from ipaddress import IPv4Network

from netdrill.agents.runbook import fixes
from netdrill.agents.runbook.context import Cause, RunbookContext
from netdrill.agents.runbook.survey import gateways_on_lan, listening, routers_on_lan

_PORT = 67
_CONFIG, _SERVICE = "/etc/dhcp/dhcpd.conf", "isc-dhcp-server"
_SPOOFING = {
    "subnet-mask": "dhcp_spoofed_subnet",
    "routers": "dhcp_spoofed_gateway",
    "domain-name-servers": "dhcp_spoofed_dns",
}


async def examine(context: RunbookContext, node: str) -> list[Cause]:
    if node in context.topology.of_kind("dhcp") and _PORT not in await listening(context, node, "udp"):
        because = f"{node} is a DHCP server, but nothing listens on its port {_PORT}."
        return [Cause(node, "dhcp_service_down", because, fixes.restart(node, _SERVICE))]
    return []


async def is_waiting(context: RunbookContext, node: str) -> bool:
    """Whether a node is a DHCP client that has no lease."""
    return bool(context.topology.of_kind("dhcp")) and await _lease(context, node) == {}


async def why_waiting(context: RunbookContext, client: str) -> list[Cause]:
    """Look on the DHCP servers for the reason that a client has no lease."""
    context.anomalies[client] = "DHCP gives it no lease"
    for server in context.topology.of_kind("dhcp"):
        if causes := await examine(context, server):
            return causes
        declared = re.findall(r"^\s*subnet (\S+)", await context.shell(server, f"cat {_CONFIG}"), re.MULTILINE)
        for subnet in (port.addresses[0].network for port in await routers_on_lan(context, client)):
            if declared and str(subnet[0]) not in declared:
                because = f"{client} gets no lease, and {server} doesn't declare its subnet, {subnet}."
                fix = await _declare(context, server, subnet, client)
                return [Cause(server, "dhcp_missing_subnet", because, fix, client)]
    return []


async def _declare(context: RunbookContext, server: str, subnet: IPv4Network, client: str) -> fixes.Fix:
    options = {
        "subnet-mask": subnet.netmask,
        "routers": (await gateways_on_lan(context, client))[0],
        "domain-name-servers": ", ".join(context.topology.resolvers(client)),
    }
    lines = (f"    option {name} {value};" for name, value in options.items() if value)
    declaration = fixes.append(server, _CONFIG, f"subnet {subnet[0]} netmask {subnet.netmask} {{", *lines, "}")
    return declaration + fixes.restart(server, _SERVICE)


async def reserved_mac(context: RunbookContext, client: str) -> str | None:
    """Return the MAC address in a client's DHCP reservation, if it has one."""
    reservation = rf"hardware ethernet (\S+);\s*fixed-address {re.escape(context.topology.addresses.get(client, '-'))};"
    for server in context.topology.of_kind("dhcp"):
        if found := re.search(reservation, await context.shell(server, f"cat {_CONFIG}")):
            return found[1]
    return None


async def trace_to_lease(context: RunbookContext, cause: Cause, option: str, value: str, right: str) -> Cause:
    """Move the blame for a host's wrong setting to the DHCP server, if the host's lease supplied that value."""
    lease = await _lease(context, cause.device) if context.topology.of_kind("dhcp") else None
    if not lease or value not in lease.get(option, "").split(","):
        return cause
    named = (
        host for host, address in context.topology.addresses.items() if address == lease.get("dhcp-server-identifier")
    )
    server = next(named, context.topology.of_kind("dhcp")[0])
    fix = fixes.edit(server, _CONFIG, f"s/(option {option}) {re.escape(value)};/\\1 {right};/", _SERVICE)
    fix += fixes.restart(cause.device, "dhclient")
    return Cause(server, _SPOOFING[option], f"{cause.because} Its lease from {server} says so.", fix, cause.device)


async def _lease(context: RunbookContext, node: str) -> dict[str, str] | None:
    """Return the options of a node's latest lease, or None if it isn't a DHCP client."""
    text = await context.shell(node, "pgrep -l dhclient && cat /var/lib/dhcp/dhclient*.leases")
    return dict(re.findall(r"option (\S+) (.*);", text.rpartition("lease {")[2])) if " dhclient" in text else None
