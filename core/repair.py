"""Grading a repair: the whole intent must come to hold in a bounded time, and then go on holding."""

import asyncio
import time
from dataclasses import replace
from functools import partial

from netdrill.core import events
from netdrill.core.checks import Report
from netdrill.core.probes import probe, wait_healthy
from netdrill.core.scoring import Repair
from netdrill.core.session import Session
from netdrill.core.store.records import FaultRecord, SessionRecord

HOLD_TIME = 10.0  # longer than a BGP or OSPF session, or an OpenFlow flow, outlives what keeps it up
_BETWEEN_PASSES = 0.5


async def grade(session: Session, faults: list[FaultRecord], began: float, settle_time: float) -> tuple[Repair, Report]:
    """`began` is on the monotonic clock. A lapse within the time to settle starts the holding again."""
    ended = time.monotonic()
    deadline = ended + settle_time
    hold_time = max([HOLD_TIME, *(fault.change.cycle.period + 1 for fault in faults if fault.change.cycle)])
    while True:
        report = await wait_healthy(session.lab, session.network, max(deadline - time.monotonic(), 0))
        settled = time.monotonic()
        if not report.failures and not (report := await _hold(session, hold_time)).failures:
            return Repair(True, round(settled - began, 1)), report
        if time.monotonic() > deadline:
            return Repair(False, round(ended - began, 1), report.failures), report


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
