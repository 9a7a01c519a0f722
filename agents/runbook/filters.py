"""Packet filters. A rule is blamed only if the traffic that it names really fails, since rules may be policy."""

import json
import re
from collections.abc import Iterator

from netdrill.agents.runbook import routing
from netdrill.agents.runbook.desk import Cause, Desk


async def examine(desk: Desk, node: str) -> list[Cause]:
    causes = {}
    for family, rule in _drops(await desk.shell(node, "nft --stateless list ruleset")):
        if family == "arp" or re.search(r"\barp\b", rule):
            problem, harm = "arp_acl_block", await _silent_neighbour(desk, node)
        elif re.search(r"\bicmp\b", rule):
            problem, harm = "icmp_acl_block", await _silent_neighbour(desk, node)
        elif re.search(r"\blength\b", rule):
            problem, harm = "link_fragmentation_disabled", await _large_pings_lost(desk, node)
        elif re.search(r"port (\{[^}]*)?\b(179|bgp)\b", rule) and node in desk.site.routers:
            down = await routing.sessions_down(desk, node)
            problem, harm = "bgp_acl_block", f"its session with {down[0]} is down" if down else None
        else:
            continue
        if harm:
            causes[problem] = Cause(node, problem, f"{node} has the filter rule `{rule}`, and {harm}.")
    return list(causes.values())


def _drops(ruleset: str) -> Iterator[tuple[str, str]]:
    family = ""
    for line in map(str.strip, ruleset.splitlines()):
        if line.startswith("table "):
            family = line.split()[1]
        elif re.search(r"\b(drop|reject)\b", line):
            yield family, line


async def _large_pings_lost(desk: Desk, node: str) -> str | None:
    far = desk.site.neighbours(node)[0]
    report = await desk.recall("ping_pair", host_a=node, host_b=far, count=2, args="-s 1472 -M do")
    return f"full-size pings to {far} are lost" if " 0 received" in report else None


async def _silent_neighbour(desk: Desk, node: str) -> str | None:
    report = json.loads(await desk.recall("get_reachability", sources=[node], targets=desk.site.neighbours(node)))
    silent = list(report["failing_by_destination"])
    return f"it can't ping its neighbour {silent[0]}" if silent else None
