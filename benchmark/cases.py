"""Checking a case before its lab boots."""

import contextlib
import hashlib
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from netdrill.benchmark import nika
from netdrill.core import registry
from netdrill.core.case import Case, build_network, load_scenario
from netdrill.core.errors import Misfit
from netdrill.core.fault import load_fault

HEALTHY = "healthy"

_network = cache(build_network)


def lacking(case: Case) -> list[str]:
    """NIKA's labs and faults that this case needs, and that aren't installed."""
    scenarios = nika.SCENARIOS.difference(registry.names("scenario"))
    faults = nika.FAULTS.difference(registry.names("fault"))
    return [*scenarios.intersection([case.scenario]), *(p.name for p in case.problems if p.name in faults)]


def validate(case: Case) -> None:
    """Raises BadInput for a mistake. A case that is only unsupported or inert passes: that is its outcome."""
    absent = lacking(case)
    network = None if case.scenario in absent else _network(case.scenario, case.size)
    for problem in case.problems:
        if problem.name in absent:
            continue
        if network:
            with contextlib.suppress(Misfit):
                problem.aim(network, case.seed)
        else:
            load_fault(problem.name)  # with no lab to aim it at, only its name can be checked


def digest(batch: Iterable[Case]) -> str:
    """The same for the same cases, however their file orders or spells them."""
    rows = sorted(f"{nika.fingerprint(case)} {case.seed}\n" for case in batch)
    return "sha256:" + hashlib.sha256("".join(rows).encode()).hexdigest()


def without_needless_size(case: Case) -> Case:
    """NIKA's batch runs drop a size that is given for a lab that has none."""
    if case.scenario in lacking(case) or load_scenario(case.scenario).sizes:
        return case
    return replace(case, size=None)
