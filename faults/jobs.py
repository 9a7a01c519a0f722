"""Faults in which a job on a router keeps interrupting traffic."""

from collections.abc import Iterable, Iterator
from typing import Literal

from pydantic import Field

from netdrill.core.change import Change, Cycle, Run
from netdrill.core.checks import Reach
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node, of_version
from netdrill.faults.scripts import launch_program

_JOBS = ("route-sync", "acl-refresh")


class ScheduledJobOutage(Fault):
    """A job that runs over and over on a router interrupts some of its traffic for a few seconds each time."""

    id = "scheduled_job_outage"
    category = "misconfiguration"
    tags = Tags("network", ("routing", "filter"))
    is_intermittent = True
    fits = "a router that is a host's gateway"
    evidence = "`ps` shows the job, and the outages begin and end with the lines of its log."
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
        job = launch_program(node.name, "job.py", self.job, settings=(begin, end, self.outage, self.pause))
        return Change(
            f"{self.job} cuts off {victim} for {self.outage:g} s, every {self.outage + self.pause:g} s",
            do=(job,),
            undo=(job.ending, Run(node.name, ("sh", "-c", end))),
            cycle=Cycle(self.outage + self.pause, Run(node.name, ("wc", "-l", f"/var/log/{self.job}/{self.job}.log"))),
        )

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, "ps -e -o args", shows=f"^python3 .* {self.job}$")


def _routed_to(network: Network, router: Node) -> Iterator[str]:
    """The hosts' addresses that a check pings through the router as its source's gateway, the furthest first."""
    hops = network.distances([router.name])
    pings = [check for check in network.intent if isinstance(check, Reach) and check.peer in hops and not check.link]
    for check in sorted(pings, key=lambda check: -hops[check.peer or ""]):
        source, target = network.node(check.node), network.node(check.peer or "")
        is_remote = check.address in of_version(4, target.ips) and not source.interfaces[0].is_on_link(check.address)
        if source.gateway in router.ips and is_remote and target.is_endpoint and not target.is_external:
            yield check.address
