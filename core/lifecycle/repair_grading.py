"""Grading a repair, once the lab has settled and the attempt's harm is known."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from netdrill.core.change import CpuLimit
from netdrill.core.checks import Failure, Report
from netdrill.core.errors import LabError
from netdrill.core.lifecycle import config_changes, proof
from netdrill.core.lifecycle.config_changes import Configs
from netdrill.core.lifecycle.deployment import convergence_time
from netdrill.core.lifecycle.injection import checks_broken_by, nodes_touched_by
from netdrill.core.scoring import repair
from netdrill.core.scoring.metrics import Repair
from netdrill.core.scoring.repair import Recovery
from netdrill.core.sessions.session import Session
from netdrill.core.store import events
from netdrill.core.store.records import FaultRecord, SessionRecord


async def lift_cpu_limits(session: Session, faults: Sequence[FaultRecord]) -> None:
    """Lift the CPU limit of each fault whose cause has been removed, so that the repair can be graded.

    The limit is there only so that one busy process can starve its node. An agent can't lift it, and in a container it
    would go on slowing the checks that run in that node.
    """
    for fault in faults:
        limited = [step.node for step in fault.change.do if isinstance(step, CpuLimit) and step.share]
        if limited and await _cause_removed(session, [fault]):
            for node in limited:
                await session.lab.limit_cpu(node, 1)


async def grade_repair(
    session: Session,
    faults: Sequence[FaultRecord],
    recovery: Recovery,
    configs: Configs,
    last: Report,
    seconds: float,
) -> Repair:
    """Grade what an attempt achieved in `seconds`. This restarts the services of the faulty and the changed nodes.

    `last` is the latest result of the checks.
    """
    repairable, holds = [fault for fault in faults if fault.repairable], recovery.healthy_at is not None
    is_partial = 0 < len(repairable) < len(faults)  # some checks can't be made to hold, and the others must last
    cause_removed, undone = await _cause_removed(session, repairable), tuple[Failure, ...]()
    if holds or is_partial:
        changed = nodes_touched_by(faults) | config_changes.differences(configs.handed_over, configs.final).keys()
        undone = await _failures_after_restart(session, faults, sorted(changed), last)
        was_removed, cause_removed = cause_removed, await _cause_removed(session, repairable)
        if was_removed and not cause_removed:  # it is back, though it may take a while to hurt again
            undone = undone or tuple(failure for fault in repairable for failure in fault.broken)
    if recovery.mitigated_at is None:
        await _confirm_mitigable(session, faults)
    failures = undone if holds else recovery.last_failures
    is_gone = cause_removed or last.failing.isdisjoint(checks_broken_by(repairable))
    return Repair(
        repaired=not failures,
        seconds=round(seconds if failures else recovery.healthy_at or 0, 1),
        failures=failures,
        mitigated=recovery.mitigated_at is not None,
        time_to_mitigate=recovery.mitigated_at and round(recovery.mitigated_at, 1),
        undone_by_restart=bool(undone),
        cause_removed=cause_removed,
        change_size=sum(config_changes.differences(configs.healthy, configs.final).values()),
        repaired_where_possible=is_gone and not undone if is_partial else None,
    )


async def _failures_after_restart(
    session: Session, faults: Sequence[FaultRecord], nodes: Sequence[str], last: Report
) -> tuple[Failure, ...]:
    """Restart the nodes' services, and return the failures of the checks that held until then."""
    unsure = last.failing.union(*((*checks_broken_by([f]), *f.disturbed) for f in faults if not f.repairable))
    network = replace(session.network, intent=tuple(c for c in session.network.intent if c.id not in unsure))
    report = await repair.after_restart(session.lab, network, nodes, convergence_time(network))
    session.emit(events.Checked(report=replace(last, failures=(*last.failures, *report.failures))))
    return report.failures


async def _cause_removed(session: Session, repairable: Sequence[FaultRecord]) -> bool | None:
    """Whether these faults no longer show to their evidence commands. None if there is none, or one has no command."""
    commands = [fault.evidence_command for fault in repairable]
    if not commands or None in commands:
        return None
    try:
        return not any([await each.shows_fault(session.lab) for each in filter(None, commands)])
    except LabError:  # the attempt has broken the node, which mustn't turn its result into an excluded one
        return False


async def _confirm_mitigable(session: Session, faults: Sequence[FaultRecord]) -> None:
    """Try the faults' own mitigation in a second lab. If even that doesn't help, no attempt is expected to mitigate.

    A second cable between two routers doesn't mean that policy lets all traffic use it.
    """
    lasting = [fault for fault in faults if not fault.repairable]
    if lasting and all(fault.mitigation for fault in lasting) and not await proof.mitigation_works(session, lasting):
        for fault in lasting:
            await session.update(partial(SessionRecord.with_fault, fault=replace(fault, mitigation=())))
