"""What a batch is to do: a job for each case and trial, and how many of them this machine can take at once."""

import hashlib
import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from netdrill.benchmark import cases, nika
from netdrill.core.case import Case
from netdrill.core.entrant import Entrant, Terms
from netdrill.core.store import codec

LABS_PER_CORE = 2  # a small lab spends half its time waiting for protocols

_SMALL = 24  # nodes
_MEGABYTES = {"router": 25, "": 4}  # of a node
_BASE_MEGABYTES = 60
_SHARE_OF_MEMORY = 0.7


@dataclass(frozen=True)
class Job:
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
        if cases.lacking(self.case):
            return Counter()
        return Counter(node.role for node in cases.network_of(self.case.scenario, self.case.size).nodes)

    @property
    def weight(self) -> int:
        """In small labs."""
        return 1 + self.nodes.total() // _SMALL

    @property
    def megabytes(self) -> int:
        return _BASE_MEGABYTES + sum(_MEGABYTES.get(role, _MEGABYTES[""]) * n for role, n in self.nodes.items())


def jobs_for(batch: Sequence[Case], trials: int, entrant: Entrant, terms: Terms, backend: str) -> list[Job]:
    """A whole trial comes before the next. A case that is listed twice is run twice."""
    limits = terms.design_record, terms.time_limit, terms.repair, terms.settle_time, terms.case_timeout
    setting = codec.dumps([entrant.name, entrant.options, limits, backend])
    seen: Counter[str] = Counter()
    named = []
    for case in batch:
        seen[digest := cases.digest([case])] += 1
        named.append((case, f"{digest} {seen[digest]} {setting}"))
    return [
        Job(case, trial, hashlib.sha256(f"{name} {trial}".encode()).hexdigest()[:24])
        for trial in range(1, trials + 1)
        for case, name in named
    ]


def cores() -> int:
    """That this process may use, by its affinity and its control group."""
    quota = re.fullmatch(r"(\d+) (\d+)", _read("/sys/fs/cgroup/cpu.max"))
    count = len(os.sched_getaffinity(0))
    return min(count, max(int(quota[1]) // int(quota[2]), 1)) if quota else count


def room_for(jobs: Sequence[Job]) -> int:
    """How many small labs' worth of them fit this machine's cores and memory at once."""
    available = re.search(r"MemAvailable: +(\d+)", _read("/proc/meminfo"))
    limits = [int(available[1]) / 1000] if available else []
    limits += [int(limit) / 1e6] if (limit := _read("/sys/fs/cgroup/memory.max")).isdecimal() else []
    kinds = {(job.case.scenario, job.case.size): job for job in jobs}.values()
    hungriest = max((job.megabytes / job.weight for job in kinds), default=1)
    return max(min([LABS_PER_CORE * cores(), *(int(_SHARE_OF_MEMORY * mb / hungriest) for mb in limits)]), 1)


def _read(path: str) -> str:
    try:
        return Path(path).read_text().strip()
    except OSError:
        return ""
