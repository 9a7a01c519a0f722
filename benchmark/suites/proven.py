"""Choosing an imported lab's cases by trying them, since its design doesn't show which targets really hurt."""

import random
from collections.abc import Callable, Sequence

from netdrill.benchmark.suites.trials import TRIALS_PER_CORE, TrialLab, trial_lab
from netdrill.core.case import Case, Problem, resolve_faults
from netdrill.core.fault import load_fault
from netdrill.core.network import Network
from netdrill.core.system.capacity import cores
from netdrill.core.system.concurrency import together

_OTHER_TARGETS = 2  # that are tried if a case's own does no harm


async def proven_cases(
    network: Network, drawn: Sequence[Case], backend: str | None, tell: Callable[[str], None]
) -> list[Case]:
    """Keep each case whose fault hurts, lasts and reverts, on its own target or on another. `tell` gets each result."""
    waiting, kept = list(reversed(drawn)), dict[int, Case]()

    async def work() -> None:
        async with trial_lab(drawn[0].scenario, backend) as trials:
            while waiting:
                place, case = len(drawn) - len(waiting), waiting.pop()
                if found := await _proven(trials, network, case):
                    kept[place] = found
                verdict = (
                    "is proven"
                    if found
                    else "is left out: on each target tried, it broke no check for long, or its undo failed"
                )
                tell(f"{case.problems[0].name} {verdict} ({place + 1} of {len(drawn)})")

    await together(work() for _ in drawn[: TRIALS_PER_CORE * cores()])
    return [kept[place] for place in sorted(kept)]


async def _proven(trials: TrialLab, network: Network, case: Case) -> Case | None:
    [first] = case.problems
    others = [target for target in load_fault(first.name).targets(network) if target != first.given]
    random.Random(f"{case.seed}/{network.name}/{first.name}").shuffle(others)
    for target in (first.given, *others[:_OTHER_TARGETS]):
        problems = (Problem(first.name, target),)
        if await trials.effect_of(*resolve_faults(problems, network, case.seed)):
            return Case(case.scenario, case.size, problems, case.seed)
    return None
