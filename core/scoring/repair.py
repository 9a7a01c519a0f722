"""Grading a repair: the whole intent must come to hold in a bounded time, and then go on holding."""

import asyncio
import time
from dataclasses import replace
from functools import partial

from netdrill.core.checks import Report
from netdrill.core.probes.runner import probe, wait_healthy
from netdrill.core.scoring.metrics import Repair
from netdrill.core.sessions.session import Session
from netdrill.core.store import events
from netdrill.core.store.records import FaultRecord, SessionRecord

HOLD_TIME = 10.0  # longer than a BGP or OSPF session, or an OpenFlow flow, outlives what keeps it up
_BETWEEN_PASSES = 0.5


async def grade(
    session: Session, faults: list[FaultRecord], elapsed: float, settle_time: float, healthy_after: float | None = None
) -> tuple[Repair, Report]:
    """Wait for every check to hold, and see that they go on holding. A lapse within `settle_time` is forgiven.

    `elapsed` is the seconds since the hand-over. `healthy_after` is the time after the hand-over from which every
    check has been seen to hold, if they hold already.
    """
    began = time.monotonic()
    deadline = began + settle_time
    hold_time = max([HOLD_TIME, *(fault.change.cycle.period + 1 for fault in faults if fault.change.cycle)])
    while True:
        report = await wait_healthy(session.lab, session.network, max(deadline - time.monotonic(), 0))
        settled = healthy_after or elapsed + time.monotonic() - began
        if not report.failures and not (report := await _hold(session, hold_time)).failures:
            return Repair(True, round(settled, 1)), report
        if time.monotonic() > deadline:
            return Repair(False, round(elapsed, 1), report.failures), report
        healthy_after = None


async def retire(session: Session, faults: list[FaultRecord]) -> None:
    """The session is healthy again. What is left of the faults is harmless, and a revert removes it."""
    for fault in faults:
        repaired = replace(fault, status="repaired", end_time=events.now())
        await session.update(partial(SessionRecord.with_fault, fault=repaired))


async def _hold(session: Session, seconds: float) -> Report:
    """The first pass that fails, or else one that began after `seconds`."""
    until = time.monotonic() + seconds
    while True:
        await asyncio.sleep(_BETWEEN_PASSES)
        last = time.monotonic() > until
        if (report := await probe(session.lab, session.network)).failures or last:
            return report
