"""Measuring reachability between hosts, to decide which devices to examine first."""

import json
from collections import Counter
from dataclasses import dataclass

from netdrill.agents.runbook.context import Cause, RunbookContext
from netdrill.agents.runbook.topology import Topology


@dataclass(frozen=True)
class Symptoms:
    """The result of pinging between hosts: how many pairs fail, and which hosts they involve."""

    pairs: int
    failing: int
    involved: Counter[str]  # for each host, the failing pairs that it is in

    @classmethod
    async def gather(cls, context: RunbookContext) -> "Symptoms":
        report = json.loads(await context.ask("get_reachability"))
        context.topology.addresses = {
            name: ip for name, ip in report["hosts"].items() if ip and name not in context.topology.routers
        }
        context.pings_fail = bool(report["failing_pairs"])
        involved = Counter(report["failing_by_source"]) + Counter(report["failing_by_destination"])
        return cls(report["pairs"], report["failing_pairs"], involved)

    def worst(self) -> list[str]:
        """Return the hosts that are in the most failing pairs. The other hosts fail only when they talk to these."""
        most = max(self.involved.values(), default=0)
        return [host for host, count in self.involved.most_common() if count > most / 2]

    async def confirmed(self, context: RunbookContext) -> list[str]:
        """Retest the worst hosts one at a time, and return those that still fail.

        Pinging thousands of pairs at once can overload even a healthy fabric.
        """
        failing = []
        for host in self.worst():
            if json.loads(await context.ask("get_reachability", sources=[host]))["failing_pairs"]:
                failing.append(host)
        return failing

    def suspects(self, topology: Topology) -> list[str]:
        """Return the worst hosts and the devices that they are cabled to, except for those that allow no login."""
        hosts = self.worst()
        near = dict.fromkeys([*hosts, *(far for host in hosts for far in topology.neighbours(host))])
        return [node for node in near if node in topology.nodes]

    def explained_by(self, causes: list[Cause], topology: Topology) -> bool:
        """Whether the hosts at or next to the causes account for every failing pair."""
        near = {node for cause in causes for node in (cause.device, *topology.neighbours(cause.device))}
        near |= {cause.victim for cause in causes if cause.victim}
        return bool(causes) and sum(self.involved[node] for node in near) >= self.failing
