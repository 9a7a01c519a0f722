"""Finding generated faults that really hurt, by trying candidates in a running lab."""

import asyncio
import contextlib
import math
import random
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from netdrill.core import registry
from netdrill.core.case import Case, Problem, build_network
from netdrill.core.errors import Inert, LabError
from netdrill.core.fault import GeneratedFault, load_fault
from netdrill.core.lifecycle import injection
from netdrill.core.lifecycle.deployment import SessionOptions, new_session, start
from netdrill.core.probes.runner import probe
from netdrill.core.sessions.session import Session
from netdrill.core.system.capacity import cores
from netdrill.core.system.concurrency import off_loop, together

# Seconds after its proof at which a fault must still hurt. A session that was only reset is back by then.
_LASTING = 3.0

_Candidate = list[GeneratedFault]  # one slip, as each of the families that it could belong to


async def find(
    wanted: int, labs: Sequence[str], seed: int, backend: str | None, on_progress: Callable[[int, int], None]
) -> list[Case]:
    """Find up to `wanted` cases, spread evenly over the labs. There are fewer only if the labs have no more.

    `on_progress` is given the numbers of candidates that have been kept and tried.
    """
    untried = {lab: await off_loop(partial(_candidates, lab, seed)) for lab in labs}
    found: dict[str, list[Case]] = {lab: [] for lab in labs}
    tried = 0

    async def search(lab: str, quota: int) -> None:
        """Try a lab's candidates until `quota` are kept, or until one leaves the lab broken."""
        nonlocal tried
        with tempfile.TemporaryDirectory(prefix="netdrill-") as scratch:
            async with new_session(Case(lab), SessionOptions(Path(scratch), backend=backend, listed=False)) as session:
                await start(session)
                while quota and untried[lab]:
                    fault, tried = await _proven(session, untried[lab].pop()), tried + 1
                    if (await injection.revert(session))[1].failures or (await injection.check(session)).failures:
                        return
                    if fault:
                        parameters = {key: value for key, value in fault.model_dump().items() if value}
                        found[lab].append(Case(lab, None, (Problem(fault.id, parameters),), seed))
                        quota -= 1
                    on_progress(sum(map(len, found.values())), tried)

    while (missing := wanted - sum(map(len, found.values()))) and (left := [lab for lab in labs if untried[lab]]):
        left.sort(key=lambda lab: len(found[lab]))
        quotas = {lab: math.ceil((missing - place) / len(left)) for place, lab in enumerate(left)}
        await together((search(lab, quota) for lab, quota in quotas.items() if quota > 0), limit=2 * cores())
    return [case for cases in found.values() for case in cases]


def families() -> Iterator[type[GeneratedFault]]:
    return (fault for fault in map(load_fault, registry.names("fault")) if issubclass(fault, GeneratedFault))


def _candidates(lab: str, seed: int) -> list[_Candidate]:
    """A lab's candidates, to be taken from the end. Families are interleaved, as routers have by far the most lines."""
    network, by_slip = build_network(lab), defaultdict[str, _Candidate](list)
    for fault in (fault for family in families() for fault in family.candidates(network)):
        by_slip[fault.model_dump_json()].append(fault)
    dice, by_family = random.Random(f"{seed}/{network.name}"), defaultdict[str, list[_Candidate]](list)
    for candidate in dice.sample(list(by_slip.values()), len(by_slip)):
        by_family[candidate[0].id].append(candidate)
    ranked = ((rank / math.sqrt(len(own)), each) for own in by_family.values() for rank, each in enumerate(own))
    return [candidate for _, candidate in sorted(ranked, key=lambda pair: pair[0], reverse=True)]


async def _proven(session: Session, candidate: _Candidate) -> GeneratedFault | None:
    """Inject a candidate, and return it as the family that fits its symptoms. None if it does no lasting harm."""
    with contextlib.suppress(Inert, LabError):  # a daemon may refuse the mistake outright
        record = await injection.inject(session, candidate[0], timeout=candidate[0].seconds_to_show)
        await asyncio.sleep(_LASTING)
        failures = (await probe(session.lab, session.network)).failures
        if {failure.id for failure in record.broken} <= {failure.id for failure in failures}:
            return next(fault for fault in candidate if fault.fits_symptoms(failures))
    return None
