"""Finding generated faults that really hurt, by trying candidates in a running lab."""

import math
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from netdrill.benchmark.suites.trials import TRIALS_PER_CORE, Effect, TrialLab, trial_lab
from netdrill.core import registry
from netdrill.core.case import Case, build_network
from netdrill.core.fault import GeneratedFault, load_fault
from netdrill.core.system.capacity import cores
from netdrill.core.system.concurrency import off_loop, together

Candidate = list[GeneratedFault]  # one slip, as each of the families that it could belong to

_TRIES_FOR_EACH = 4  # in one round, so that a lab whose mistakes are mostly harmless doesn't keep the others waiting


async def find(
    wanted: int, labs: Sequence[str], seed: int, backend: str | None, on_progress: Callable[[int, int], None]
) -> list[Case]:
    """Find up to `wanted` cases, spread evenly over the labs. There are fewer only if the labs have no more.

    `on_progress` is given the numbers of candidates that have been kept and tried.
    """
    untried = {lab: await off_loop(partial(candidates_in, lab, seed)) for lab in labs}
    found: dict[str, dict[int, Case]] = {lab: {} for lab in labs}  # by the candidate's place in `untried`
    tried, at_once = 0, TRIALS_PER_CORE * cores()

    async def search(lab: str, quota: int) -> None:
        """Try a lab's candidates until `quota` are kept, or until it is time to share out what is missing again."""
        nonlocal tried
        tries = _TRIES_FOR_EACH * quota
        async with trial_lab(lab, backend) as trials:
            while quota and tries and untried[lab]:
                place, tries = len(untried[lab]), tries - 1
                if effect := await proven(trials, untried[lab].pop()):
                    found[lab][place] = Case(lab, None, effect.problems, seed)
                    quota -= 1
                tried += 1
                on_progress(sum(map(len, found.values())), tried)

    while (missing := wanted - sum(map(len, found.values()))) and (left := [lab for lab in labs if untried[lab]]):
        left.sort(key=lambda lab: len(found[lab]))
        searched = left * max(1, at_once // len(left))  # if there are few labs, several copies of each are run
        quotas = [(lab, math.ceil((missing - place) / len(searched))) for place, lab in enumerate(searched)]
        await together((search(lab, quota) for lab, quota in quotas if quota > 0), limit=at_once)
    return [cases[place] for cases in found.values() for place in sorted(cases, reverse=True)]


def families() -> Iterator[type[GeneratedFault]]:
    return (fault for fault in map(load_fault, registry.names("fault")) if issubclass(fault, GeneratedFault))


def candidates_in(lab: str, seed: int) -> list[Candidate]:
    """A lab's candidates, to be taken from the end. Families are interleaved, as routers have by far the most lines."""
    network, by_slip = build_network(lab), defaultdict[str, Candidate](list)
    for fault in (fault for family in families() for fault in family.candidates(network)):
        by_slip[fault.model_dump_json()].append(fault)
    dice, by_family = random.Random(f"{seed}/{network.name}"), defaultdict[str, list[Candidate]](list)
    for candidate in dice.sample(list(by_slip.values()), len(by_slip)):
        by_family[candidate[0].id].append(candidate)
    ranked = ((rank / math.sqrt(len(own)), each) for own in by_family.values() for rank, each in enumerate(own))
    return [candidate for _, candidate in sorted(ranked, key=lambda pair: pair[0], reverse=True)]


async def proven(trials: TrialLab, candidate: Candidate) -> Effect | None:
    """Try a candidate, and return its effect as the family that fits its symptoms. None if it does no lasting harm."""
    effect = await trials.effect_of(candidate[0], timeout=candidate[0].seconds_to_show)
    return effect and replace(effect, faults=(next(each for each in candidate if each.fits_symptoms(effect.failures)),))
