"""Layer 3 on a host: does it have the right address, and a way out of its subnet?"""

import re
from ipaddress import IPv4Address, IPv4Interface

from netdrill.agents.runbook.desk import Cause, Desk
from netdrill.agents.runbook.links import ports


async def examine(desk: Desk, node: str) -> list[Cause]:
    if node in desk.site.routers:
        return []
    own = await ports(desk, node)
    for name in desk.site.cables[node]:
        planned = desk.site.planned(node, "interfaces", name, "address")
        expected = planned or not desk.site.design  # with no design to say otherwise, a host's port has one
        if name in own and expected and not own[name].addresses:
            should = f"; the design gives it {planned}" if planned else ""
            return [Cause(node, "host_missing_ip", f"{name} on {node} is up but has no address{should}.")]
    if cause := await _wrong_address(desk, node):
        return [cause]

    default = re.search(r"^default via (\S+)", await desk.shell(node, "ip route"), re.MULTILINE)
    gateway = default[1] if default else None
    planned_gateway = desk.site.planned(node, "gateway")
    right = [planned_gateway] if planned_gateway else await _routers_on_subnet(desk, node)
    if right and gateway not in right:
        has = f"sends its traffic to {gateway}" if gateway else "has no default route"
        return [Cause(node, "host_incorrect_gateway", f"{node} {has}, but its router is {right[0]}.")]
    return []


async def _wrong_address(desk: Desk, node: str) -> Cause | None:
    """Its address is the one that others know it by, and its mask is its router's."""
    own = [IPv4Interface(a) for name, port in (await ports(desk, node)).items() if name != "lo" for a in port.addresses]
    if not own or not (known := desk.site.addresses.get(node)):
        return None
    if not (right := next((address for address in own if str(address.ip) == known), None)):
        return Cause(node, "host_incorrect_ip", f"{node} has the address {own[0].ip}, but is known as {known}.")
    for router in desk.site.routers_beside(node):
        for name, port in (await ports(desk, router)).items():
            for subnet in (IPv4Interface(address).network for address in port.addresses if name != "lo"):
                if right.ip in subnet and right.network != subnet:
                    because = f"{node} has {right}, but {router} has that subnet as {subnet}."
                    return Cause(node, "host_incorrect_netmask", because)
    return None


async def _routers_on_subnet(desk: Desk, node: str) -> list[str]:
    subnets = [IPv4Interface(a).network for port in (await ports(desk, node)).values() for a in port.addresses]
    found = []
    for router in desk.site.routers_beside(node):
        addresses = [a.partition("/")[0] for port in (await ports(desk, router)).values() for a in port.addresses]
        found += [a for a in addresses if any(IPv4Address(a) in net and not net.is_loopback for net in subnets)]
    return found
