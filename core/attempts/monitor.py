"""Running the checks during an attempt, to see the outages that it causes and the moments when it restores service."""

import asyncio
import contextlib
import time
from contextlib import AbstractAsyncContextManager
from dataclasses import replace
from typing import NoReturn

from netdrill.core.attempts.attempt import Attempt
from netdrill.core.checks import Failure, Report
from netdrill.core.errors import LabError
from netdrill.core.probes.runner import probe
from netdrill.core.scoring.harm import HarmWatch
from netdrill.core.scoring.metrics import Harm
from netdrill.core.scoring.repair import HOLD_TIME, Recovery
from netdrill.core.store import events

_CLOSE_WATCH, _IDLE_WATCH = 1.0, 5.0  # seconds between passes: just after a change, and otherwise
_TICK = 0.25


class Monitor:
    """Probes the lab during an attempt, once a command may have changed a node or the repair has begun.

    Until then it sends no traffic.
    """

    def __init__(self, attempt: Attempt, watch: HarmWatch) -> None:
        self._attempt, self._watch = attempt, watch
        self.recovery = Recovery(attempt.session.lab, attempt.session.network, lambda: attempt.elapsed)
        self._harmed: dict[str, Failure] = {}
        self._outages: list[tuple[float, frozenset[str]]] = []  # when each pass began, and the harm that it found
        self._shown: Report | None = None
        self._probing = asyncio.Lock()

    def suspended(self) -> AbstractAsyncContextManager[None]:
        """No checks are run while this is held, so that a fault that is being added isn't taken for harm."""
        return self._probing

    async def run(self) -> NoReturn:
        ended = took = 0.0
        while True:
            await asyncio.sleep(_TICK)
            has_changed = time.monotonic() - self._watch.last_change < HOLD_TIME
            recent = has_changed or self._is_repairing or self._in_outage
            # Resting for as long as the last pass took keeps a large lab from being probed without a break.
            is_due = time.monotonic() - ended >= max(_CLOSE_WATCH if recent else _IDLE_WATCH, took)
            if is_due and (has_changed or not self._attempt.control.is_paused):  # a pause may last for hours
                async with self._probing:
                    began = time.monotonic()
                    with contextlib.suppress(LabError):  # a lab that has died is noticed elsewhere
                        await self.run_checks()
                took = (ended := time.monotonic()) - began

    async def run_checks(self) -> None:
        """Run every check once. None is left out, so that the traffic is the same whatever the fault."""
        session, repairing, began = self._attempt.session, self._is_repairing, self._attempt.elapsed
        if not (repairing or self._watch.commands):
            return
        # What the fault is still breaking isn't tried again, or the extra requests would mark it in the servers' logs.
        known = self._watch.excused & self._shown.failing if self._shown else self._watch.excused
        report = await probe(session.lab, session.network, known=known)
        if self._attempt.with_repair:
            await self.recovery.note(report, began)
        if not self._shown or report.failing != self._shown.failing:
            session.emit(events.Checked(report=report))
        self._shown = report
        if self._watch.commands:
            failures = await self._watch.harmed(report)
            self._harmed |= {failure.id: failure for failure in failures}
            self._outages.append((began, frozenset(failure.id for failure in failures)))

    @property
    def ever_harmed(self) -> frozenset[str]:
        """The checks that failed on some pass, and that the fault wasn't known to break."""
        return frozenset(self._harmed)

    def with_transient(self, harm: Harm, ended: float, excused: frozenset[str]) -> Harm:
        """Add to `harm` the checks that failed for a while. `ended` is the time of the last pass, after hand-over."""
        recovered = self._harmed.keys() - excused - {failure.id for failure in harm.checks}
        ends = [*(began for began, _ in self._outages[1:]), ended]
        spans = zip(self._outages, ends, strict=False)
        seconds = sum(max(end - began, 0) for (began, failing), end in spans if failing & recovered)
        transient = tuple(failure for check, failure in self._harmed.items() if check in recovered)
        return replace(harm, transient=transient, transient_seconds=round(seconds, 1))

    @property
    def _is_repairing(self) -> bool:
        return self._attempt.with_repair and self._attempt.submitted_at is not None

    @property
    def _in_outage(self) -> bool:
        return bool(self._outages and self._outages[-1][1])
