"""Injecting a fault into a running lab, proving that it breaks a check, and reverting it."""

import contextlib
import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from netdrill.core import registry
from netdrill.core.attempts.causes import causes_beside
from netdrill.core.change import Change, apply
from netdrill.core.checks import Report
from netdrill.core.errors import Inert, LabError, NotApplicable, first_cause, some
from netdrill.core.fault import Fault
from netdrill.core.lifecycle import config_changes, production, proof, scrubbing
from netdrill.core.lifecycle.deployment import convergence_time
from netdrill.core.probes.runner import probe, wait_healthy
from netdrill.core.resource import nodes_behind
from netdrill.core.sessions.session import Session
from netdrill.core.store import events
from netdrill.core.store.records import FaultRecord, FaultStatus, SessionRecord
from netdrill.core.ticket import Ticket

_IN_THE_LAB = ("pending", "injected", "repaired")
_SHORTEST_PROOF = 2  # passes
_RECOVERY_TIME = 5.0  # seconds to wait for a lab that should be healthy, but may still be converging


async def check(session: Session, known: frozenset[str] = frozenset()) -> Report:
    """Run all of the lab's checks once, and record the result as an event. `known` is as for `probe`."""
    report = await probe(session.lab, session.network, known=known)
    session.emit(events.Checked(report=report))
    return report


async def check_if_idle(session: Session, known: Report | None) -> None:
    """Run the checks for a console that is watching the lab, and record the result only if it differs from `known`.

    Nothing is run while the session is busy, and the result is dropped if other work began meanwhile.
    """
    if await session.busy():
        return
    revision = session.folder.record().updated_at
    report = await probe(session.lab, session.network)
    undisturbed = not await session.busy() and session.folder.record().updated_at == revision
    if undisturbed and (not known or report.failing != known.failing):
        session.emit(events.Checked(report=report))


async def baseline(session: Session, faults: list[FaultRecord]) -> Report:
    """Run the checks before an injection or an attempt. Raises LabError if any fails while no fault is injected."""
    report = await probe(session.lab, session.network)
    if faults:  # a busy machine can fail a check once, which would then be excused as one that the faults break
        unexplained = report.failing - checks_broken_by(faults)
        again = await probe(session.lab, session.network, [c for c in session.network.intent if c.id in unexplained])
        recovered = unexplained - again.failing
        report = replace(report, failures=tuple(each for each in report.failures if each.id not in recovered))
        session.emit(events.Checked(report=report))
        return report
    if report.failures:  # the timeout starts only now, since one pass of a large lab could use all of it
        report = await wait_healthy(session.lab, session.network, _RECOVERY_TIME)
    if report.failures:
        session.emit(events.Checked(report=report))
        raise LabError(f"the lab is broken though no fault is injected: {report}; see `netdrill env check`")
    return report


async def inject(
    session: Session, fault: Fault, latest_report: Report | None = None, *, timeout: float | None = None
) -> FaultRecord:
    """Inject a fault and prove it.

    If it breaks no check, it is undone and Inert is raised. `latest_report` is a current check result, which saves
    running the checks again. `timeout` shortens the wait for a check to fail.
    """
    async with session.exclusively():
        await _undo_abandoned(session)
        earlier = session.folder.record().active_faults
        excused = (latest_report or await baseline(session, earlier)).failing | checks_broken_by(earlier)
        record = await plan(session, fault)
        try:
            began = time.time()
            await _apply(session, record.change, earlier)
            await production.record_deployment(session.lab, session.network, [*earlier, record], began)
            return await prove(session, fault, record, earlier, excused, timeout)
        except BaseException as error:
            with contextlib.suppress(LabError):  # the lab has died
                await reject(session, record, error)
                await production.record_deployment(session.lab, session.network, earlier)
                if isinstance(error, Inert | LabError) and not earlier:  # the undo may have restarted a router
                    await wait_healthy(session.lab, session.network, convergence_time(session.network))
            raise


async def prove(
    session: Session,
    fault: Fault,
    record: FaultRecord,
    earlier: Sequence[FaultRecord],
    excused: frozenset[str],
    timeout: float | None = None,
) -> FaultRecord:
    """Find and record the checks that a fault breaks, once its change is made. Raises Inert if there are none."""
    target, change = record.target, record.change
    steps = tuple(map(str, change.do))
    session.emit(
        events.FaultInjected(number=record.number, fault=fault.id, target=target, change=change.summary, steps=steps)
    )
    report, disturbed = await proof.watch(session.lab, session.network, fault, change, excused, timeout)
    broken = tuple(failure for failure in report.failures if failure.id not in excused)
    # An earlier fault may hide this one, or its random failures may be taken for this one's. In either case, find what
    # this fault breaks by itself, in a second lab.
    if earlier and (not broken or any(other.disturbed or other.change.cycle for other in earlier)):
        own = await proof.broken_alone(session, fault)
        report = report if change.cycle else await probe(session.lab, session.network)
        broken = tuple(failure for failure in report.failures if failure.id in own)
    if not broken:
        raise Inert(f"{fault.id} on {target} broke no check, so it was undone")
    proven = replace(record, status="injected", broken=broken, disturbed=tuple(sorted(disturbed)))
    await session.update(lambda stored: stored.with_fault(proven))
    session.emit(events.FaultProven(number=record.number, broken=broken))
    session.emit(events.Checked(report=report))
    return proven


async def reject(session: Session, record: FaultRecord, error: BaseException) -> None:
    """Undo a fault that `error` kept from being proven."""
    session.emit(events.FaultRejected(number=record.number, reason=str(first_cause(error)) or "interrupted"))
    await _undo_one(session, record, "verify_failed" if isinstance(error, Inert) else "inject_failed")


async def injection_order(session: Session, faults: Sequence[Fault]) -> list[Fault]:
    """Sort faults for injection. Those that restart services go first, so that no restart has to skip a node."""
    if len(faults) < 2:
        return list(faults)
    restarting, others = list[Fault](), list[Fault]()
    for fault in faults:
        with registry.blaming(fault.id):
            change = await fault.plan(session.lab, session.network)
        (restarting if scrubbing.restarts_in(change.do) else others).append(fault)
    return restarting + others


async def revert(session: Session) -> tuple[list[FaultRecord], Report]:
    """Undo the session's faults, the latest first, and wait for the lab to recover."""
    async with session.exclusively():
        faults = [fault for fault in session.folder.record().failures if fault.status in _IN_THE_LAB]
        await _undo(session, faults, "ended")
        timeout = convergence_time(session.network) if faults else 0
        report = await wait_healthy(session.lab, session.network, timeout)
        session.emit(events.Checked(report=report))
        return faults, report


async def undo_unfinished(session: Session) -> None:
    """Before an attempt, undo any injection whose process was killed.

    Raises LabError if there was one, because the user expects the agent to face that fault.
    """
    if undone := await _undo_abandoned(session):
        raise LabError(
            f"the injection of {some(fault.problem_name for fault in undone)} never finished, so it has been undone "
            "and no attempt was made; inject it again, or repeat this to hand over the lab without it"
        )


async def mimic_injection(session: Session) -> None:
    """Before a healthy lab's first hand-over, give it the service restarts and check traffic of an injection.

    Otherwise their absence would show that the lab has no fault.
    """
    record = session.folder.record()
    is_first = len(record.attempts) <= 1 and not session.is_injection_mimicked
    if not record.active_faults and (record.failures or is_first):
        session.is_injection_mimicked = True
        began = time.time()
        await scrubbing.apply_among_restarts(session.lab, session.network, ())
        await production.record_deployment(session.lab, session.network, [], began)
        for _ in range(_SHORTEST_PROOF):
            await baseline(session, [])


async def confirm_ticket(session: Session, ticket: Ticket | None, latest: Report) -> None:
    """Raise LabError unless every check that a ticket reports is failing. `latest` is the result at the hand-over."""
    doubtful = set(ticket.symptoms if ticket else ()) - latest.failing
    if doubtful and (holding := doubtful - (await probe(session.lab, session.network)).failing):
        raise LabError(f"the ticket reports what this lab doesn't show: {some(sorted(holding))} holds")


def checks_broken_by(faults: Iterable[FaultRecord]) -> frozenset[str]:
    return frozenset(failure.id for fault in faults for failure in fault.broken)


def nodes_touched_by(faults: Iterable[FaultRecord]) -> frozenset[str]:
    return frozenset(node for fault in faults for node in fault.change.nodes.union(fault.root_cause_nodes[0]))


async def plan(session: Session, fault: Fault) -> FaultRecord:
    """Plan a fault and record it as pending.

    The undo steps are on disk before the lab is changed, so that another process can revert after a crash.
    """
    stored = session.folder.record()
    with registry.blaming(fault.id):
        change = await fault.plan(session.lab, session.network)
        resources = tuple(fault.resources(session.network))
        evidence_command, mitigation = fault.evidence_command(session.network), fault.mitigation(session.network)
    for earlier in stored.active_faults:  # a second fault could hide the first one's evidence, or undo it
        if shared := sorted(nodes_touched_by([earlier]) & change.nodes.union(nodes_behind(resources[0]))):
            raise NotApplicable(
                f"{shared[0]} already has the fault {earlier.problem_name}; revert it, or choose another node"
            )
    record = FaultRecord(
        number=len(stored.failures) + 1,
        problem_name=fault.id,
        root_cause_category=fault.category,
        definition=fault.definition(),
        injection_params=fault.model_dump(mode="json"),
        digest=fault.digest(),
        resources=resources,
        change=change,
        equivalent_causes=fault.equivalent_causes(),
        tags=fault.tags,
        evidence=fault.evidence,
        evidence_command=evidence_command,
        effect=fault.effect,
        fix=fault.fix,
        hints=fault.hints,
        lesson=fault.lesson,
        repairable=fault.repairable,
        mitigation=mitigation,
        degrades=fault.degrades,
        start_time=events.now(),
    )
    session.folder.save_healthy_configs(await config_changes.read(session.lab, session.network, change.nodes))
    offered = {**stored.extra_causes, **causes_beside(fault)}
    await session.update(lambda stored: replace(stored.with_fault(record), extra_causes=offered))
    return record


async def _apply(session: Session, change: Change, earlier: list[FaultRecord]) -> None:
    """Apply a fault's change.

    The first fault restarts the lab's services, and a later one does only if it needs a restart itself. A restart could
    cure an earlier fault that isn't in a service's configuration, so that fault's nodes are skipped.
    """
    if earlier and not scrubbing.restarts_in(change.do):
        await apply(session.lab, change.do)
        return
    spared = nodes_touched_by(fault for fault in earlier if not scrubbing.restarts_in(fault.change.do))
    await scrubbing.apply_among_restarts(session.lab, session.network, change.do, spared)


async def _undo_abandoned(session: Session) -> list[FaultRecord]:
    """Undo the faults that were injected but never proven, and record an event for each."""
    pending = [fault for fault in session.folder.record().failures if fault.status == "pending"]
    await _undo(session, pending, "inject_failed")
    for fault in pending:
        session.emit(events.FaultAbandoned(number=fault.number, fault=fault.problem_name))
    if pending and not session.folder.record().active_faults:
        report = await wait_healthy(session.lab, session.network, convergence_time(session.network))
        session.emit(events.Checked(report=report))
    return pending


async def _undo(session: Session, faults: list[FaultRecord], status: FaultStatus) -> None:
    for fault in reversed(faults):
        await _undo_one(session, fault, status)
    if faults:
        await production.record_deployment(session.lab, session.network, session.folder.record().active_faults)


async def _undo_one(session: Session, fault: FaultRecord, status: FaultStatus) -> None:
    for step in fault.change.undo:
        try:
            await step.apply(session.lab)
        except LabError:  # somebody has changed what the step needs; the checks will show what is left
            if not await session.lab.alive():
                raise
    ended = replace(fault, status=status, end_time=events.now())
    await session.update(partial(SessionRecord.with_fault, fault=ended))
    if status == "ended":
        session.emit(events.FaultReverted(number=fault.number, fault=fault.problem_name))
