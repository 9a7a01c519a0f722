"""Preparing an incident: boot a healthy lab, then inject and prove a case's faults. Every front end calls this."""

import asyncio
from collections.abc import Awaitable, Callable

from netdrill.core.case import Case, resolve_faults
from netdrill.core.checks import Report
from netdrill.core.errors import Inert, LabError, Unsupported
from netdrill.core.lifecycle import production, scrubbing
from netdrill.core.lifecycle.deployment import SpareLab, start
from netdrill.core.lifecycle.fault_guard import FaultGuard
from netdrill.core.lifecycle.injection import confirm_ticket, inject, injection_order, mimic_injection
from netdrill.core.lifecycle.stalls import watching_for_stalls
from netdrill.core.postconditions import await_postconditions
from netdrill.core.probes.runner import blur_counters
from netdrill.core.sessions.session import Session
from netdrill.core.system.concurrency import together
from netdrill.core.ticket import Ticket

_READING_PAUSE = 2.5  # seconds for a person to take in each step, at a pace of 1


async def prepare_incident(
    session: Session,
    case: Case,
    *,
    pace: float = 0.0,
    spare: SpareLab | None = None,
    while_healthy: Callable[[Report], Awaitable[None]] | None = None,
) -> Report | None:
    """Boot the session's lab, or take a `spare` one, and inject and prove the case's faults.

    Returns the latest check results if they are still current, so that the caller needn't probe again.
    `while_healthy` is awaited between the boot and the first fault. Raises NotApplicable, before any lab boots, if a
    fault has no target; Inert if one breaks no check; and LabError if the lab fails.
    """
    if case.nika_task and case.nika_task.rejection:
        raise Unsupported(case.nika_task.rejection)
    faults = resolve_faults(case.problems, session.network, case.seed)
    healthy = await start(session, spare)
    await await_postconditions(session.lab, case.postconditions)
    if while_healthy:
        await while_healthy(healthy)
    # Check results are reused only if no time passes between the steps.
    is_continuous = not (pace or case.postconditions or while_healthy)
    latest = healthy if is_continuous else None
    async with watching_for_stalls(session.lab) as stalls:
        try:
            for fault in await injection_order(session, faults):
                await asyncio.sleep(_READING_PAUSE * pace)
                proven = await inject(session, fault, latest)
                is_whole = is_continuous and len(faults) == 1 and not proven.change.cycle
                latest = Report(healthy.total, proven.broken) if is_whole else None
        except Inert:
            if stalls.first_began is None:
                raise
        if stalls.first_began is not None:
            raise LabError(f"{stalls} while the fault was being proven")
    await mimic_injection(session)  # now, so that a healthy lab's daemons and history are as old as a faulty one's
    await asyncio.sleep(_READING_PAUSE * pace)
    return latest


async def ready_for_hand_over(session: Session, ticket: Ticket | None, latest_report: Report | None) -> FaultGuard:
    """Confirm that the lab shows its incident, and remove the traces of preparing it. Raises LabError if it doesn't."""
    await mimic_injection(session)
    guard = await FaultGuard.begin(session, latest_report)
    await confirm_ticket(session, ticket, guard.before)
    await together([scrubbing.scrub(session.lab, session.network), blur_counters(session.lab, session.network)])
    await production.take_sample(session.lab, session.network)
    return guard
