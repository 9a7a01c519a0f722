"""Generating the `oncall` suite: hard production incidents of every shape, each of which has passed the audit."""

import math
import random
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from netdrill.benchmark import cases
from netdrill.benchmark.audit.examine import examine
from netdrill.benchmark.cases.nika import problem_of
from netdrill.benchmark.suites.oncall import recipe
from netdrill.benchmark.suites.oncall.logins import with_limited_sight
from netdrill.benchmark.suites.oncall.survey import Candidate, Survey
from netdrill.benchmark.suites.trials import TRIALS_PER_CORE
from netdrill.benchmark.tickets.writer import TRUE_KINDS, falsified
from netdrill.core.case import Case
from netdrill.core.lifecycle.deployment import SessionOptions
from netdrill.core.shape import Shape
from netdrill.core.system.capacity import allow_many_open_files, cores
from netdrill.core.system.concurrency import together
from netdrill.core.ticket import PERSONAS, Ticket

_PERSONAS = [persona for persona in PERSONAS if persona != "naive-no-detail"]  # those that say where the trouble is
_AUDITS_PER_CORE = 2
_ONE_LAB_SIZE = 0.1  # the size of a suite on a single lab, as a share of the whole one's
_ONE_LAB_TRIALS = 2.0  # how many trials that lab gets, as a share like those of `recipe.LABS`
_SEEDS = 1_000_000


async def generate(
    lab: str | None, tag: str, seed: int, backend: str | None, tell: Callable[[str], None]
) -> list[Case]:
    """Make the suite's cases on its usual labs, with `tag` after their names, or a tenth as many on one `lab`."""
    allow_many_open_files()
    shares = {lab: _ONE_LAB_TRIALS} if lab else {f"{name}{tag}": share for name, share in recipe.LABS.items()}
    wanted = {shape: math.ceil(number * (_ONE_LAB_SIZE if lab else 1)) for shape, number in recipe.FAULTY_CASES.items()}

    async def survey(name: str) -> list[Candidate]:
        found = await Survey(name, shares[name], seed).candidates(backend)
        tell(f"{name} has {len(found)} candidates: {dict(Counter(each.shape for each in found))}")
        return found

    largest_first = sorted(shares, key=lambda name: -shares[name])
    surveyed = await together(map(survey, largest_first), limit=TRIALS_PER_CORE * cores())
    selection = Selection([each for found in surveyed for each in found], wanted, shares)
    return with_healthy_twins(await audited(selection, seed, backend, tell), seed)


class Selection:
    """Hands out candidates, so that shapes reach their numbers, labs their shares, and no fault is overused."""

    def __init__(
        self, candidates: Sequence[Candidate], wanted: Mapping[Shape, int], shares: Mapping[str, float]
    ) -> None:
        self._left, self._wanted, self._shares = list(candidates), wanted, shares
        self._taken: list[Candidate] = []
        self._rejected: Counter[str] = Counter()  # by fault with its parameters

    def take(self) -> Candidate | None:
        """The next candidate to audit, or None if there are enough. A shape that runs out is made up for by others."""
        if len(self._taken) >= sum(self._wanted.values()) or not self._left:
            return None
        used: Counter[object] = Counter()
        for each in self._taken:
            used.update([each.shape, each.lab, each.split, *(p.name for p in each.problems), *_faults_of(each)])

        def cost(each: Candidate) -> tuple[float, float]:
            repeats = sum(3 * used[fault] + 4 * self._rejected[fault] for fault in _faults_of(each))
            variety = sum(used[problem.name] for problem in each.problems) / len(each.problems) / 2
            balance = used[each.lab] / self._shares[each.lab] + used[each.split] / 4
            return used[each.shape] / self._wanted[each.shape], repeats + variety + balance

        self._left.remove(chosen := min(self._left, key=cost))
        self._taken.append(chosen)
        return chosen

    def reject(self, candidate: Candidate) -> None:
        self._taken.remove(candidate)
        self._rejected.update(_faults_of(candidate))


async def audited(selection: Selection, seed: int, backend: str | None, tell: Callable[[str], None]) -> list[Case]:
    """Audit candidates until there are enough, and return those that pass, with their tickets written."""
    kept: list[Case] = []

    async def work(options: SessionOptions) -> None:
        while candidate := selection.take():
            audit = await examine(case := _case_of(candidate, seed), options, with_runbook=False)
            if audit.passed:
                kept.append(replace(case, ticket=audit.ticket and replace(audit.ticket, generated=False)))
            else:
                selection.reject(candidate)
            verdict = "; ".join(audit.complaints) or "passed"
            tell(f"{len(kept)} kept. {case.scenario} {case.shape} {problem_of(case)}: {verdict}")

    with tempfile.TemporaryDirectory(prefix="netdrill-") as scratch:
        options = SessionOptions(Path(scratch), backend=backend, listed=False)
        await together(work(options) for _ in range(_AUDITS_PER_CORE * cores()))
    return kept


def with_healthy_twins(faulty: Sequence[Case], seed: int) -> list[Case]:
    """Add a healthy twin for every third case of each lab, with the same ticket. Then shuffle.

    A twin has a seed of its own. With the same noise, an agent that remembered it could find the fault by comparison.
    """
    dice, ordered = random.Random(seed), sorted(faulty, key=lambda case: (case.scenario, case.split, case.seed))
    batch = list(ordered)
    for case in ordered[:: recipe.FAULTY_PER_HEALTHY]:
        ticket = case.ticket and falsified(case.ticket)
        batch.append(replace(case, problems=(), shape="healthy", seed=dice.randrange(_SEEDS), ticket=ticket))
    return dice.sample(batch, len(batch))


def _faults_of(candidate: Candidate) -> Iterator[str]:
    return (f"{candidate.lab} {problem}" for problem in candidate.problems)


def _case_of(candidate: Candidate, seed: int) -> Case:
    """Draw a candidate's seed, its sight and the kind of its ticket."""
    dice, network = random.Random(f"{seed}/{list(_faults_of(candidate))}"), cases.network_of(candidate.lab, None)
    [kind] = dice.choices(list(TRUE_KINDS), list(TRUE_KINDS.values()))
    is_paged = dice.random() < recipe.WITHOUT_TICKET and candidate.shape != "remote"
    ticket = None if is_paged else Ticket(kind, dice.choice(_PERSONAS))
    case = Case(candidate.lab, None, candidate.problems, dice.randrange(_SEEDS), ticket, realism="production")
    case = replace(case, repair=True, shape=candidate.shape, split=candidate.split)
    return with_limited_sight(case, network, candidate.nodes) if dice.random() < recipe.WITH_LIMITED_SIGHT else case
