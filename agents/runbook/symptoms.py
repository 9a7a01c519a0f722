"""Where it hurts, and so where to look first."""

import json
from collections import Counter
from dataclasses import dataclass

from netdrill.agents.runbook.context import Cause, RunbookContext
from netdrill.agents.runbook.topology import Topology


@dataclass(frozen=True)
class Symptoms:
    pairs: int
    failing: int
    involved: Counter[str]  # for each host, the failing pairs that it is in

    @classmethod
    async def gather(cls, context: RunbookContext) -> "Symptoms":
        report = json.loads(await context.ask("get_reachability"))
        context.site.addresses = {
            name: ip for name, ip in report["hosts"].items() if ip and name not in context.site.routers
        }
        context.hurting = bool(report["failing_pairs"])
        involved = Counter(report["failing_by_source"]) + Counter(report["failing_by_destination"])
        return cls(report["pairs"], report["failing_pairs"], involved)

    def worst(self) -> list[str]:
        """The hosts that stand out. Every other host fails too, but only towards these."""
        most = max(self.involved.values(), default=0)
        return [host for host, count in self.involved.most_common() if count > most / 2]

    async def confirmed(self, context: RunbookContext) -> list[str]:
        """Those of the worst that fail again, one at a time. Thousands of pairs at once can overrun a sound fabric."""
        failing = []
        for host in self.worst():
            if json.loads(await context.ask("get_reachability", sources=[host]))["failing_pairs"]:
                failing.append(host)
        return failing

    def suspects(self, site: Topology) -> list[str]:
        hosts = self.worst()
        return list(dict.fromkeys([*hosts, *(far for host in hosts for far in site.neighbours(host))]))

    def explained_by(self, causes: list[Cause], site: Topology) -> bool:
        """Whether the hosts at or next to the causes account for every failing pair."""
        near = {node for cause in causes for node in (cause.device, *site.neighbours(cause.device))}
        near |= {cause.victim for cause in causes if cause.victim}
        return bool(causes) and sum(self.involved[node] for node in near) >= self.failing
