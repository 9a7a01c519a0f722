"""Making sure that an agent faces the incident that was proven, from hand-over to answer."""

import time
from dataclasses import dataclass
from typing import Self

from netdrill.core.checks import Report
from netdrill.core.errors import LabError
from netdrill.core.lifecycle.injection import baseline, checks_broken_by
from netdrill.core.sessions.session import Session
from netdrill.core.store import events
from netdrill.core.store.journal import Reader
from netdrill.core.store.records import FaultRecord


@dataclass(frozen=True)
class FaultGuard:
    """Checks that the proven faults are still in effect when an attempt begins, and when it ends."""

    session: Session
    faults: list[FaultRecord]
    before: Report
    transitions: dict[int, str]  # each intermittent fault's counter, by fault number; a check may miss its outages
    since: float
    news: Reader

    @classmethod
    async def begin(cls, session: Session, latest_report: Report | None = None) -> Self:
        """Record the state of the lab at the hand-over.

        Raises LabError if the lab is no longer as it was proven. `latest_report` saves running the checks again.
        """
        record, news = session.folder.record(), session.folder.follow()
        faults = record.active_faults
        before = latest_report or await baseline(session, faults)
        history = news.news()
        for fault in (fault for fault in faults if not fault.change.cycle):
            broken = checks_broken_by([fault])
            if not broken & before.failing:
                raise LabError(f"{fault.problem_name} no longer breaks any check; revert it, and inject it again")
            if broken - before.failing and _touched_since_proof(history, fault):
                raise LabError(f"the lab has changed since {fault.problem_name} was proven; revert it")
        # Compare with earlier attempts only if a difference would mean something. An intermittent fault fails different
        # checks from moment to moment, and a fault with random effects may do so in an untouched lab.
        if not any(f.change.cycle for f in faults) and all(_touched_since_proof(history, f) for f in faults[-1:]):
            numbers = tuple(fault.number for fault in faults)
            for earlier in (attempt for attempt in record.attempts if attempt.faults == numbers):
                if earlier.checks_before and earlier.checks_before.failing != before.failing:
                    raise LabError(f"the lab has changed since attempt {earlier.attempt} began; start a new session")
        return cls(session, faults, before, await _transitions(session, faults), time.monotonic(), news)

    async def add(self, fault: FaultRecord) -> None:
        self.faults.append(fault)
        self.transitions.update(await _transitions(self.session, [fault]))

    @property
    def excused(self) -> frozenset[str]:
        """The ids of the checks whose failure is due to the faults, and so never counts as an attempt's harm."""
        return self.before.failing.union(checks_broken_by(self.faults), *(fault.disturbed for fault in self.faults))

    async def gone(self, after: Report) -> list[FaultRecord]:
        """The faults that no longer have any effect, judging by the check results `after`."""
        elapsed, transitions = time.monotonic() - self.since, await _transitions(self.session, self.faults)

        def is_gone(fault: FaultRecord) -> bool:
            if cycle := fault.change.cycle:
                return transitions[fault.number] == self.transitions[fault.number] and elapsed > cycle.period + 1
            return not checks_broken_by([fault]) & after.failing

        return list(filter(is_gone, self.faults))

    def operator_commands(self) -> list[str]:
        """The commands that an operator has run in the lab since the hand-over, or since the last call."""
        return [f"{event} (operator)" for event in self.news.news() if isinstance(event, events.CommandRun)]


def _touched_since_proof(history: list[events.Event], fault: FaultRecord) -> bool:
    """Whether anyone has run a command in the lab or modified it since the fault was proven.

    If not, a check that recovers is due only to rerouting or to chance.
    """
    for event in reversed(history):
        if isinstance(event, events.CommandRun | events.LabModified):
            return True
        if isinstance(event, events.FaultProven) and event.number == fault.number:
            break
    return False


async def _transitions(session: Session, faults: list[FaultRecord]) -> dict[int, str]:
    """Read the transition counter of each intermittent fault, by fault number.

    A failed read isn't an error: an agent may have removed what is counted, and that must not invalidate its attempt.
    """
    counters = {fault.number: fault.change.cycle.counter for fault in faults if fault.change.cycle}
    return {number: (await session.lab.run(run.node, run.argv)).text for number, run in counters.items()}
