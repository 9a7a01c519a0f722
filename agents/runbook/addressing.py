"""Layer 3 on a host: does it have an address, and a way out of its subnet?"""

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

    default = re.search(r"^default via (\S+)", await desk.shell(node, "ip route"), re.MULTILINE)
    gateway = default[1] if default else None
    planned_gateway = desk.site.planned(node, "gateway")
    right = [planned_gateway] if planned_gateway else await _routers_on_subnet(desk, node)
    if right and gateway not in right:
        has = f"sends its traffic to {gateway}" if gateway else "has no default route"
        return [Cause(node, "host_incorrect_gateway", f"{node} {has}, but its router is {right[0]}.")]
    return []


async def _routers_on_subnet(desk: Desk, node: str) -> list[str]:
    subnets = [IPv4Interface(a).network for port in (await ports(desk, node)).values() for a in port.addresses]
    found = []
    for router in (far for far in desk.site.neighbours(node) if far in desk.site.routers):
        addresses = [a.partition("/")[0] for port in (await ports(desk, router)).values() for a in port.addresses]
        found += [a for a in addresses if any(IPv4Address(a) in net and not net.is_loopback for net in subnets)]
    return found
