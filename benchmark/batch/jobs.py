"""The jobs of a batch, one for each case and trial, and how many of them this machine can run at once."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from netdrill.benchmark import cases
from netdrill.benchmark.cases import nika
from netdrill.core import registry
from netdrill.core.agent_contract import AgentOptions
from netdrill.core.attempts.agent_code import servers_digest
from netdrill.core.attempts.causes import extra_causes
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.attempts.participant import Participant
from netdrill.core.case import Case
from netdrill.core.features.kubernetes.nodes import INOTIFY_INSTANCES
from netdrill.core.system.capacity import arp_entries, cores, free_megabytes, inotify_instances
from netdrill.core.system.digests import digest, netdrill_version

LABS_PER_CORE = 2  # a small lab spends half its time waiting for protocols
OPEN_LABS_PER_CORE = 16  # an idle small lab takes up to 5% of a core

_SMALL = 24  # the number of nodes that counts as one small lab
_MEGABYTES = {"router": 25, "clustered": 200, "": 4}  # memory for one node, by role
_BASE_MEGABYTES = 60
_TELEMETRY_MEGABYTES = 150
_AGENT_MEGABYTES = 300  # for an agent that runs as a process of its own
_SHARE = 0.7  # the usable share of the machine's memory, inotify instances and ARP table


@dataclass(frozen=True)
class Job:
    """One trial of one case. Its `key` identifies the result, so that a later run can reuse it."""

    case: Case
    trial: int
    key: str

    def __str__(self) -> str:
        ticket = self.case.ticket and self.case.ticket.kind
        words = (
            self.case.scenario,
            self.case.size,
            nika.problem_of(self.case),
            ticket,
            self.trial > 1 and f"#{self.trial}",
        )
        return " ".join(word for word in words if isinstance(word, str))

    @property
    def nodes(self) -> Counter[str]:
        if cases.lab_is_missing(self.case):
            return Counter()
        nodes = cases.network_of(self.case.scenario, self.case.size).nodes
        return Counter("clustered" if node.is_clustered else node.role for node in nodes)

    @property
    def weight(self) -> int:
        """The load of the job's lab, as a number of small labs."""
        return 1 + self.nodes.total() // _SMALL + self.nodes["clustered"] // 2

    @property
    def neighbours(self) -> int:
        """The ARP entries that its lab has once every address has talked to every other on its subnet."""
        nodes = () if cases.lab_is_missing(self.case) else cases.network_of(self.case.scenario, self.case.size).nodes
        subnets = Counter(interface.subnet for node in nodes for interface in node.addressed)
        return sum(size * (size - 1) for size in subnets.values())

    @property
    def megabytes(self) -> int:
        nodes = sum(_MEGABYTES.get(role, _MEGABYTES[""]) * n for role, n in self.nodes.items())
        return _BASE_MEGABYTES + nodes + _TELEMETRY_MEGABYTES * (self.case.realism == "production")


def jobs_for(
    batch: Sequence[Case],
    trials: int,
    participant: Participant,
    attempt_options: AttemptOptions,
    backend: str,
    suite_version: str | None,
) -> list[Job]:
    """Create a job for each case and trial, with each trial's jobs before the next trial's.

    A case that is listed twice is run twice. A job's key is a hash of everything that its result depends on, so a
    result is reused only for an identical job.
    """
    limits = attempt_options.design_record, attempt_options.repair, attempt_options.limits
    options = {name: value for name, value in vars(participant.options).items() if value != getattr(AgentOptions, name)}
    agent = participant.name, participant.code and participant.code.digest, options
    tools = participant.library and participant.library.mark.digest, servers_digest(attempt_options.servers)
    setting = digest(netdrill_version(), suite_version, agent, limits, tools, backend)
    seen: Counter[str] = Counter()
    named = []
    for case in batch:
        seen[content := cases.digest([case])] += 1
        causes = digest(case.causes or registry.names("fault"), sorted(extra_causes(case).items()))
        named.append((case, f"{content} {seen[content]} {causes} {setting}"))
    return [
        Job(case, trial, hashlib.sha256(f"{name} {trial}".encode()).hexdigest()[:24])
        for trial in range(1, trials + 1)
        for case, name in named
    ]


def room_for(jobs: Sequence[Job], *, with_agent_process: bool = False) -> int:
    """How many small labs' worth of these jobs this machine can hold at once."""
    agent = _AGENT_MEGABYTES * with_agent_process
    kinds = {(job.case.scenario, job.case.size, job.case.realism): job for job in jobs}.values()
    needs = (
        (free_megabytes(), [(job.megabytes + agent) / job.weight for job in kinds]),
        (inotify_instances(), [INOTIFY_INSTANCES * job.nodes["clustered"] / job.weight for job in kinds]),
        (arp_entries(), [job.neighbours / job.weight for job in kinds]),
    )
    fitting = [int(_SHARE * there / max(each)) for there, each in needs if there is not None and any(each)]
    return max(min([OPEN_LABS_PER_CORE * cores(), *fitting]), 1)
