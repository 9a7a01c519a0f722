"""Host addressing: wrong, missing or duplicate IP and MAC addresses, wrong netmasks and wrong gateways."""

import hashlib
import re
from ipaddress import IPv4Address

from netdrill.agents.runbook import dhcp, fixes, openflow, p4, switching
from netdrill.agents.runbook.context import Cause, RunbookContext
from netdrill.agents.runbook.survey import Port, gateways_on_lan, lan_peers, ports, routers_on_lan


async def examine(context: RunbookContext, node: str) -> list[Cause]:
    if node not in context.topology.addresses:
        return []
    own = [
        port
        for port in (await ports(context, node)).values()
        if port.name in context.topology.cables[node] and not port.bridge
    ]
    for port in own:
        planned = context.topology.planned(node, "interfaces", port.name, "address")
        if not port.addresses and (planned or not (context.topology.design or any(p.addresses for p in own))):
            if await dhcp.is_waiting(context, node):
                return await dhcp.why_waiting(context, node)
            should = f"; the design gives it {planned}" if planned else ""
            because = f"{port.name} on {node} is up but has no address{should}."
            return [Cause(node, "host_missing_ip", because, await _readdress(context, port))]
    return await _address(context, node, own) or await _mac(context, own) or await _gateway(context, node)


async def _address(context: RunbookContext, node: str, own: list[Port]) -> list[Cause]:
    """Check that a host has the address that others know it by, with its router's or the design's netmask."""
    addresses, known = [address for port in own for address in port.addresses], context.topology.addresses
    if not (right := next((address for address in addresses if str(address.ip) == known[node]), None)):
        for address in addresses:
            fix = await _readdress(context, own[0])
            if owner := next((host for host, theirs in known.items() if theirs == str(address.ip)), None):
                fix += fixes.run(
                    owner, "ip", "neighbour", "flush", "all"
                )  # The owner's new ARP requests correct the other hosts' caches.
                return [Cause(node, "host_ip_conflict", f"{node} has {address.ip}, which is {owner}'s address.", fix)]
            return [Cause(node, "host_incorrect_ip", f"{node} has {address.ip}, but is known as {known[node]}.", fix)]
        return []
    is_as_designed = any(context.topology.planned(node, "interfaces", p.name, "address") == str(right) for p in own)
    for router in () if is_as_designed else await routers_on_lan(context, node):
        for subnet in (address.network for address in router.addresses):
            if right.ip in subnet and right.network != subnet:
                because = f"{node} has {right}, but {router.node} has that subnet as {subnet}."
                cause = Cause(node, "host_incorrect_netmask", because, await _readdress(context, own[0]))
                return [
                    await dhcp.trace_to_lease(context, cause, "subnet-mask", str(right.netmask), str(subnet.netmask))
                ]
    for port in own:
        planned = context.topology.planned(node, "interfaces", port.name, "address")
        if right in port.addresses and planned and planned.startswith(f"{right.ip}/") and planned != str(right):
            because = f"{node} has {right}, and the design gives it {planned}."
            return [Cause(node, "host_incorrect_netmask", because, await _readdress(context, port))]
    return []


async def _readdress(context: RunbookContext, port: Port) -> fixes.Fix:
    """Return the commands that restore a host's address and netmask, and the routes that flushing it removes."""
    node, known = port.node, IPv4Address(context.topology.addresses[port.node])
    subnets = (
        a.network for other in await lan_peers(context, node, port.name) for a in other.addresses if known in a.network
    )
    address = context.topology.planned(node, "interfaces", port.name, "address")
    if not (address := address or next((f"{known}/{subnet.prefixlen}" for subnet in subnets), None)):
        return ()
    fix = fixes.readdress(node, port.name, address)
    for prefix, hop in (context.topology.planned(node, "routes") or {}).items():
        fix += fixes.run(node, "ip", "route", "replace", prefix, "via", hop)
    return fix + _route_via(node, await _routers(context, node))


async def _mac(context: RunbookContext, own: list[Port]) -> list[Cause]:
    for port in own:
        for other in await lan_peers(context, port.node, port.name):
            if other.mac == port.mac:
                because = f"{port.node} and {other.node} share a LAN, and both have the MAC {port.mac}."
                fix = await _resolve_mac_conflict(
                    context, *sorted((port, other), key=lambda p: (p.node not in context.topology.addresses, p.node))
                )
                return [Cause(node, "mac_address_conflict", because, fix) for node in (port.node, other.node)]
    return []


async def _resolve_mac_conflict(context: RunbookContext, *twins: Port) -> fixes.Fix:
    """Return the command that resolves a duplicate MAC address.

    If DHCP or a switch's tables expect a particular MAC for one of the ports, it is restored. Otherwise one is made up.
    """
    expected = {
        port: await dhcp.reserved_mac(context, port.node)
        or await openflow.served_mac(context, port)
        or await p4.served_mac(context, port)
        for port in twins
    }
    free = next((port for port in twins if not expected[port]), twins[0])
    made_up = "06:" + hashlib.sha256(free.node.encode()).digest()[:5].hex(":")
    port, mac = next(((p, mac) for p, mac in expected.items() if mac and mac != p.mac), (free, made_up))
    return fixes.run(port.node, "ip", "link", "set", port.name, "address", mac)


async def _gateway(context: RunbookContext, node: str) -> list[Cause]:
    table = await context.shell(node, "ip route")
    default = re.search(r"^default via ([\d.]+)", table, re.MULTILINE)
    gateway, right = default[1] if default else "", await _routers(context, node)
    if (
        not right
        or gateway in right
        or not (gateway or context.topology.design or (context.pings_fail and " via " not in table))
    ):
        return []
    if (
        gateway
        and not context.topology.design
        and (causes := await switching.misnumbered_svi(context, node, IPv4Address(gateway)))
    ):
        return causes
    has = f"sends its traffic to {gateway}" if gateway else "has no default route"
    cause = Cause(
        node, "host_incorrect_gateway", f"{node} {has}, but its router is {right[0]}.", _route_via(node, right)
    )
    return [await dhcp.trace_to_lease(context, cause, "routers", gateway, right[0])]


async def _routers(context: RunbookContext, node: str) -> list[str]:
    if context.topology.design:
        return list(filter(None, [context.topology.planned(node, "gateway")]))
    return await gateways_on_lan(context, node)


def _route_via(node: str, routers: list[str]) -> fixes.Fix:
    return fixes.route_via(node, routers[0]) if routers else ()
