"""Packet filter checks. A drop rule may be policy, so it is blamed only if the traffic that it matches really fails."""

import json
import re
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass

from netdrill.agents.runbook import bgp, dns, fixes, openflow, ospf, web
from netdrill.agents.runbook.context import Cause, RunbookContext
from netdrill.agents.runbook.survey import all_ports, is_in_use, lan_peers, listening, ruleset

_PORT = r"port (\{[^}]*)?\b(%s)\b"
_SAMPLE = 4  # how many neighbours to test


@dataclass(frozen=True)
class _DropRule:
    """An nftables rule that drops or rejects."""

    family: str
    hook: str
    text: str
    place: tuple[str, ...]  # the arguments that identify it to `nft delete rule`


async def examine(context: RunbookContext, node: str) -> list[Cause]:
    causes: dict[str, Cause] = {}
    for rule in _drops(await ruleset(context, node)):
        for pattern, problem, harmed in _KINDS:
            if not re.search(pattern, f"{rule.family} {rule.text}") or not await _can_match(context, node, rule):
                continue
            if harm := await harmed(context, node):
                earlier = causes[problem].fix if problem in causes else ()
                fix = earlier + fixes.run(node, "nft", "delete", "rule", *rule.place)
                causes[problem] = Cause(node, problem, f"{node} has the filter rule `{rule.text}`, and {harm}.", fix)
                break
    return list(causes.values())


async def _can_match(context: RunbookContext, node: str, rule: _DropRule) -> bool:
    """Whether a rule can drop traffic that would otherwise work.

    It can't if it is limited to addresses that no node has, or guards a port of the node's own where nothing listens.
    """
    for prefix in re.findall(r"\bip [sd]addr ([\d.]+(?:/\d+)?)(?= )", rule.text):
        if not await is_in_use(context, prefix):
            return False
    for mac in re.findall(r"(?:ether [sd]addr|[sd]addr ether) ([\da-f:]{17})", rule.text):
        if all(port.mac != mac for port in await all_ports(context)):
            return False
    guarded = re.search(r"\b(tcp|udp) dport (\d+) ", rule.text) if rule.hook == "input" else None
    return not guarded or int(guarded[2]) in await listening(context, node, guarded[1])


def _drops(rules: str) -> Iterator[_DropRule]:
    family = table = chain = hook = ""
    for line in rules.splitlines():
        rule, _, handle = line.strip().partition(" # handle ")
        if rule.startswith("table "):
            family, table = rule.split()[1:3]
        elif rule.startswith("chain "):
            chain, hook = rule.split()[1], ""
        elif base_chain := re.match(r"type \w+ hook (\w+)", rule):
            hook = base_chain[1]
        elif re.search(r"\b(drop|reject)\b", rule):
            yield _DropRule(family, hook, rule, (family, table, chain, "handle", handle))


async def _neighbours(context: RunbookContext, node: str) -> dict[str, str]:
    return {str(port.addresses[0].ip): port.node for port in (await lan_peers(context, node))[:_SAMPLE]}


async def _large_pings_lost(context: RunbookContext, node: str) -> str | None:
    for address, far in (await _neighbours(context, node)).items():
        if " 0 received" in await context.ask_cached(
            "ping_pair", host_a=node, host_b=address, count=2, args="-s 1472 -M do"
        ):
            return f"full-size pings to {far} are lost"
    return None


async def _silent_neighbour(context: RunbookContext, node: str) -> str | None:
    if not (neighbours := await _neighbours(context, node)):
        return None
    report = json.loads(await context.ask_cached("get_reachability", sources=[node], targets=list(neighbours)))
    return next((f"it can't ping its neighbour {neighbours[a]}" for a in report["failing_by_destination"]), None)


_KINDS: list[tuple[str, str, Callable[[RunbookContext, str], Awaitable[str | None]]]] = [
    (r"\barp\b", "arp_acl_block", _silent_neighbour),
    (r"\bicmp\b", "icmp_acl_block", _silent_neighbour),
    (r"\blength\b", "link_fragmentation_disabled", _large_pings_lost),
    (_PORT % "179|bgp", "bgp_acl_block", bgp.lost_session),
    (r"(protocol|l4proto) (89|ospf)", "ospf_acl_block", ospf.lost_neighbour),
    (_PORT % "53|domain", "dns_port_blocked", dns.unanswered),
    (_PORT % "80|http", "http_acl_block", web.unanswered),
    (r"tcp dport", "southbound_port_block", openflow.lost_switch),
]
