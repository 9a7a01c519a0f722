"""Router checks other than routing protocols: IP forwarding, VRRP, the loopback, the default route and NAT."""

import re
from ipaddress import IPv4Address

from netdrill.agents.runbook import fixes
from netdrill.agents.runbook.context import Cause, RunbookContext
from netdrill.agents.runbook.survey import new_transitions, ports, ruleset

_DEFAULT = "0.0.0.0/0"
_SETTLED = 2  # A link with more new carrier transitions than this may have just lost its routes by going down.


async def examine(context: RunbookContext, node: str) -> list[Cause]:
    if node not in context.topology.routers:
        return []
    forwarding, _, vrrp = (
        await context.shell(node, "sysctl -n net.ipv4.ip_forward; systemctl is-active keepalived")
    ).partition("\n")
    if forwarding == "0":
        fix = fixes.run(node, "sysctl", "-w", "net.ipv4.ip_forward=1")
        return [Cause(node, "ip_forwarding_disabled", f"{node} is a router, but has forwarding off.", fix)]
    if vrrp.startswith("inactive"):
        because = f"{node} shares a gateway by VRRP, but its keepalived service is down."
        return [Cause(node, "vrrp_service_down", because, fixes.restart(node, "keepalived"))]
    if (loopback := (await ports(context, node)).get("lo")) and not loopback.enabled:
        return [Cause(node, "loopback_down", f"The loopback of {node} is down.", fixes.link_up(node, "lo"))]
    return await _default_route(context, node) or await _nat(context, node)


async def _default_route(context: RunbookContext, node: str) -> list[Cause]:
    config, own = await context.config(node), (await ports(context, node)).values()
    if re.search("(?m)^default ", await context.shell(node, "ip route")) or f"\nip route {_DEFAULT} " in config:
        return []
    gateway = context.topology.planned(node, "gateway")
    if gateway and all([await new_transitions(context, port) <= _SETTLED for port in own]):
        fix = fixes.route_via(node, gateway)
    elif gateway := context.topology.planned(node, "static_routes", _DEFAULT):
        fix = fixes.configure(node, f"ip route {_DEFAULT} {gateway}")
    elif context.pings_fail and not context.topology.design and "default-information originate\n" in config:
        # A BGP router may have learnt its default route, and a static one would only hide why that is gone.
        hops = [] if await context.section(node, "bgp") else await _uplink_next_hops(context, node)
        fix = fixes.configure(node, f"ip route {_DEFAULT} {hops[0]}") if len(hops) == 1 else ()
    else:
        return []
    return [Cause(node, "default_route_missing", f"{node} should lead to a default route, and has none.", fix)]


async def _uplink_next_hops(context: RunbookContext, node: str) -> list[IPv4Address]:
    """The far addresses of a router's point-to-point links to routers that run no IGP, such as a provider's."""
    topology, found = context.topology, list[IPv4Address]()
    for port in (await ports(context, node)).values():
        far, _ = topology.cables[node].get(port.name, ("", ""))
        if far in topology.routers and not await context.section(far, "(ospf|rip|isis)"):
            narrow = (own for own in port.addresses if own.network.prefixlen in (30, 31))
            found += (address for own in narrow for address in own.network.hosts() if address != own.ip)
    return found


async def _nat(context: RunbookContext, node: str) -> list[Cause]:
    rules, outside = await ruleset(context, node), context.topology.planned(node, "nat")
    expected = outside or (context.pings_fail and not context.topology.design and "type nat hook postrouting" in rules)
    if not expected or re.search(r"\b(masquerade|snat)\b", rules, re.IGNORECASE):
        return []
    if not outside:  # A border router's default route leads out of the site.
        uplinks = set(re.findall(r"\bdev (\S+)", await context.shell(node, "ip route show default")))
        outside = uplinks.pop() if len(uplinks) == 1 else ""
    rule = f's/type nat hook postrouting.*/&\\n        oifname "{outside}" masquerade/'
    fix = fixes.edit(node, "/etc/nftables.conf", rule, "nftables") if outside else ()
    return [Cause(node, "nat_rule_missing", f"{node} should translate what leaves it, and has no rule for that.", fix)]
