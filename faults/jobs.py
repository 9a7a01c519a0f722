"""Faults in which a job on a router keeps interrupting traffic."""

from collections.abc import Iterable, Iterator
from typing import Literal

from pydantic import Field

from netdrill.core.change import Change, Cycle, Run
from netdrill.core.checks import Reach
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.features import jobs
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node, of_version

_JOBS = ("route-sync", "acl-refresh")


class ScheduledJobOutage(Fault):
    """A job that runs over and over on a router interrupts some of its traffic for a few seconds each time."""

    id = "scheduled_job_outage"
    category = "misconfiguration"
    tags = Tags("network", ("routing", "filter"))
    is_intermittent = True
    fits = "a router that is a host's gateway"
    evidence = "The outages match the lines of one job's log, and during them its router has an extra route or rule."
    effect = "Between its runs every table is right, so one test may pass and the next fail."
    fix = "End the job, and remove any route or rule that it has left."

    job: Literal["route-sync", "acl-refresh"] = Field("route-sync", description="It blackholes a host, or filters it")
    outage: float = Field(3, ge=1, le=600, description="Seconds of outage in each cycle")
    pause: float = Field(5, ge=1, le=600, description="Seconds between outages")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        routers = (node for node in network.with_role("router") if node.platform != "srl")
        return (
            {"host_name": node.name, "job": job} for node in routers if any(_routed_to(network, node)) for job in _JOBS
        )

    async def plan(self, lab: Lab, network: Network) -> Change:
        node = network.node(self.host_name)
        victim = next(_routed_to(network, node))
        begin, end = {
            "route-sync": (f"ip route add blackhole {victim}", f"ip route flush type blackhole {victim}"),
            "acl-refresh": (
                "nft 'add table ip staging; add chain ip staging hold { type filter hook forward priority -5; }; "
                f"add rule ip staging hold ip daddr {victim} drop'",
                "nft destroy table ip staging",
            ),
        }[self.job]
        job = jobs.job(node.name, name := self._name(network), self.outage, self.pause, begin, end)
        return Change(
            f"{name} cuts off {victim} for {self.outage:g} s, every {self.outage + self.pause:g} s",
            do=(job,),
            undo=(job.ending, Run(node.name, ("sh", "-c", end))),
            cycle=Cycle(self.outage + self.pause, Run(node.name, ("wc", "-l", f"/var/log/{name}/{name}.log"))),
        )

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, "ps -e -o args", shows=f"^python3 .* {self._name(network)}$")

    def _name(self, network: Network) -> str:
        """The job's name, which is another if the router has a harmless job of that name."""
        return next(name for name in (self.job, *jobs.NAMES) if name not in network.node(self.host_name).startup)


def _routed_to(network: Network, router: Node) -> Iterator[str]:
    """The hosts' addresses that a check pings through the router as its source's gateway, the furthest first."""
    hops = network.distances([router.name])
    pings = [check for check in network.intent if isinstance(check, Reach) and check.peer in hops and not check.link]
    for check in sorted(pings, key=lambda check: -hops[check.peer or ""]):
        source, target = network.node(check.node), network.node(check.peer or "")
        is_remote = check.address in of_version(4, target.ips) and not source.interfaces[0].is_on_link(check.address)
        if source.gateway in router.ips and is_remote and target.is_endpoint and not target.is_external:
            yield check.address
