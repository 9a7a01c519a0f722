"""A host's addresses: are they the right ones and its alone, and does it have a way out of its subnet?"""

import re

from netdrill.agents.runbook import dhcp
from netdrill.agents.runbook.desk import Cause, Desk
from netdrill.agents.runbook.survey import Port, beside, ports, routers_beside


async def examine(desk: Desk, node: str) -> list[Cause]:
    if node not in desk.site.addresses:
        return []
    own = [
        port for port in (await ports(desk, node)).values() if port.name in desk.site.cables[node] and not port.bridge
    ]
    for port in own:
        planned = desk.site.planned(node, "interfaces", port.name, "address")
        if not port.addresses and (planned or not desk.site.design):  # with no design, a host's port should have one
            if await dhcp.is_waiting(desk, node):
                return await dhcp.why_waiting(desk, node)
            should = f"; the design gives it {planned}" if planned else ""
            return [Cause(node, "host_missing_ip", f"{port.name} on {node} is up but has no address{should}.")]
    return await _address(desk, node, own) or await _mac(desk, own) or await _gateway(desk, node)


async def _address(desk: Desk, node: str, own: list[Port]) -> list[Cause]:
    """Its address is the one that others know it by, and its mask is its router's."""
    addresses, known = [address for port in own for address in port.addresses], desk.site.addresses
    if not (right := next((address for address in addresses if str(address.ip) == known[node]), None)):
        for address in addresses:
            if owner := next((host for host, theirs in known.items() if theirs == str(address.ip)), None):
                return [Cause(node, "host_ip_conflict", f"{node} has {address.ip}, which is {owner}'s address.")]
            return [Cause(node, "host_incorrect_ip", f"{node} has {address.ip}, but is known as {known[node]}.")]
        return []
    for router in await routers_beside(desk, node):
        for subnet in (address.network for address in router.addresses):
            if right.ip in subnet and right.network != subnet:
                because = f"{node} has {right}, but {router.node} has that subnet as {subnet}."
                cause = Cause(node, "host_incorrect_netmask", because)
                return [await dhcp.traced(desk, cause, "subnet-mask", str(right.netmask), "dhcp_spoofed_subnet")]
    return []


async def _mac(desk: Desk, own: list[Port]) -> list[Cause]:
    for port in own:
        for other in await beside(desk, port.node, port.name):
            if other.mac == port.mac:
                because = f"{port.node} and {other.node} share a LAN, and both have the MAC {port.mac}."
                return [Cause(node, "mac_address_conflict", because) for node in (port.node, other.node)]
    return []


async def _gateway(desk: Desk, node: str) -> list[Cause]:
    default = re.search(r"^default via (\S+)", await desk.shell(node, "ip route"), re.MULTILINE)
    gateway, planned = default[1] if default else "", desk.site.planned(node, "gateway")
    right = [planned] if planned else [str(a.ip) for port in await routers_beside(desk, node) for a in port.addresses]
    if not right or gateway in right:
        return []
    has = f"sends its traffic to {gateway}" if gateway else "has no default route"
    cause = Cause(node, "host_incorrect_gateway", f"{node} {has}, but its router is {right[0]}.")
    return [await dhcp.traced(desk, cause, "routers", gateway, "dhcp_spoofed_gateway")]
