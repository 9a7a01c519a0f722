"""Trying faults one after another in a scratch lab, to learn what each one breaks."""

import asyncio
import contextlib
import tempfile
from collections.abc import AsyncIterator
from dataclasses import dataclass
from pathlib import Path

from netdrill.core.case import Case, Problem
from netdrill.core.checks import Failure, Report
from netdrill.core.errors import Inert, LabError, NotApplicable
from netdrill.core.fault import Fault
from netdrill.core.lifecycle import injection
from netdrill.core.lifecycle.deployment import SessionOptions, new_session, start
from netdrill.core.probes.runner import probe
from netdrill.core.scoring.repair import hurts_users
from netdrill.core.sessions.session import Session

TRIALS_PER_CORE = 3  # labs; a trial spends most of its time waiting for protocols

# Seconds after its proof at which a fault must still hurt. A session that was only reset is back by then.
_LASTING = 3.0


@dataclass(frozen=True)
class Effect:
    """What some faults break together, once routing has had time to react."""

    faults: tuple[Fault, ...]
    failures: tuple[Failure, ...]
    hurts_users: bool  # if not, they cost only redundancy or policy

    @property
    def failing(self) -> frozenset[str]:
        return frozenset(failure.id for failure in self.failures)

    @property
    def problems(self) -> tuple[Problem, ...]:
        return tuple(map(as_problem, self.faults))


class TrialLab:
    """A clean lab in which faults are injected and reverted. If a revert leaves it broken, another is booted."""

    def __init__(self, lab: str, options: SessionOptions, stack: contextlib.AsyncExitStack) -> None:
        self._lab, self._options, self._stack = lab, options, stack
        self._session: Session | None = None

    async def effect_of(self, *faults: Fault, timeout: float | None = None) -> Effect | None:
        """Inject faults, and revert them. None if one does no lasting harm. `timeout` is as for `inject`."""
        if not (session := self._session):
            self._session = session = await self._stack.enter_async_context(new_session(Case(self._lab), self._options))
            await start(session)
        effect = None
        with contextlib.suppress(Inert, LabError, NotApplicable):  # a daemon may refuse a mistake outright
            first, *others = faults
            records = [await injection.inject(session, first, Report(len(session.network.intent)), timeout=timeout)]
            records += [await injection.inject(session, fault, timeout=timeout) for fault in others]
            await asyncio.sleep(_LASTING)
            report = await probe(session.lab, session.network, known=injection.checks_broken_by(records))
            if all(injection.checks_broken_by([record]) & report.failing for record in records):
                effect = Effect(faults, report.failures, await hurts_users(session.lab, session.network, report))
        if (await injection.revert(session))[1].failures or (await injection.check(session)).failures:
            self._session = None
            await self._stack.aclose()
            return None
        return effect


@contextlib.asynccontextmanager
async def trial_lab(lab: str, backend: str | None) -> AsyncIterator[TrialLab]:
    """A lab for trials, which is booted when it is first needed. No record of it is kept."""
    with tempfile.TemporaryDirectory(prefix="netdrill-") as scratch:
        async with contextlib.AsyncExitStack() as stack:
            yield TrialLab(lab, SessionOptions(Path(scratch), backend=backend, listed=False), stack)


def as_problem(fault: Fault) -> Problem:
    """A fault as a case file gives it, with the parameters that were set."""
    values = fault.model_dump(mode="json", exclude_unset=True)
    return Problem(fault.id, {key: str(value) for key, value in values.items() if value})
