"""Auditing one case, on a lab of its own."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from netdrill.benchmark import cases
from netdrill.benchmark.audit import counters, leaks, restarts, telemetry
from netdrill.benchmark.audit.fairness import Fairness
from netdrill.benchmark.audit.tour import Tour
from netdrill.core import registry
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.attempts.participant import Participant
from netdrill.core.case import Case, resolve_faults
from netdrill.core.checks import Report
from netdrill.core.errors import NetdrillError, some
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault
from netdrill.core.lifecycle import injection
from netdrill.core.lifecycle.deployment import SessionOptions, new_session
from netdrill.core.lifecycle.preparation import prepare_incident
from netdrill.core.lifecycle.run import run_attempt
from netdrill.core.sessions.session import Session
from netdrill.core.store.records import FaultRecord
from netdrill.core.ticket import Ticket

_COMMON_STAGES = ("healthy", "hurt", "lasts", "no_leak", "evidence")


def stages_of(case: Case) -> tuple[str, ...]:
    """The stages that a case must pass. One that asks for a repair must be fair on call too: see `fairness`."""
    return (*_COMMON_STAGES, *(("reason", "answers", "repair") if case.repair else ("reverted",)))


@dataclass
class Audit:
    """The result of auditing one case: which stages passed, and what was wrong in the others."""

    case: Case
    digest: str = ""  # a hash of the case, which changes when a user's own lab is edited
    session_id: str | None = None
    stages: dict[str, bool] = field(default_factory=dict)  # whether each stage that was reached passed
    complaints: list[str] = field(default_factory=list)
    solved: bool | None = None  # whether the runbook agent solved it, which a case needn't do to pass
    ticket: Ticket | None = None  # of a case that asks for a repair: its own, or one that the audit has written

    @property
    def passed(self) -> bool:
        return all(self.stages.get(stage) for stage in stages_of(self.case))

    def note(self, stage: str, complaints: list[str]) -> None:
        self.stages[stage] = not complaints
        if complaints:
            self.complaints.append(f"{stage}: {some(complaints, 4)}")


@dataclass(frozen=True)
class _View:
    """What an agent could read in a lab at one moment."""

    files: Mapping[str, leaks.Snapshot]
    daemons: Mapping[str, restarts.Daemons]
    telemetry: telemetry.Telemetry | None
    pings: counters.SentPings

    @classmethod
    async def of(cls, session: Session, pattern: str) -> Self:
        lab, network = session.lab, session.network
        files, daemons = await leaks.snapshots(session, pattern), await restarts.daemons(lab, network)
        return cls(files, daemons, await telemetry.read(lab, network), await counters.sent_pings(lab, network))


async def examine(case: Case, session_options: SessionOptions, *, with_runbook: bool = True) -> Audit:
    """Run every stage of the audit on one case, and return which of them passed."""
    audit = Audit(case, cases.digest([case]))
    if cases.lab_is_missing(case):
        audit.complaints.append(f"unsupported: there is no {case.scenario}")
        return audit
    async with new_session(case, session_options) as session:
        audit.session_id = session.id
        try:
            await _examine(session, audit, with_runbook)
        except NetdrillError as error:
            audit.note(next(stage for stage in stages_of(case) if stage not in audit.stages), [str(error)])
    return audit


def _evidence_command(fault: Fault, session: Session) -> EvidenceCommand | None:
    with registry.blaming(fault.id):
        return fault.evidence_command(session.network)


async def _examine(session: Session, audit: Audit, with_runbook: bool) -> None:
    targeted = resolve_faults(audit.case.problems, session.network, audit.case.seed)
    pattern = leaks.giveaway_pattern([*registry.names("fault"), *(fault.id for fault in targeted)])
    healthy, healthy_views, fair = Tour(session.network), [], Fairness(session, audit.case, targeted)
    commands, shown_too_early = [_evidence_command(fault, session) for fault in targeted], list[EvidenceCommand]()

    async def look_at_healthy_lab(ready: Report) -> None:
        audit.note("healthy", [])
        shown_too_early.extend([each for each in filter(None, commands) if await each.shows_fault(session.lab)])
        booted = await restarts.daemons(session.lab, session.network)
        await run_attempt(session, Participant("audit-tour", healthy), latest_report=ready)
        await fair.look_at_healthy_lab()
        healthy_views.append((booted, await _View.of(session, pattern)))

    await prepare_incident(session, audit.case, while_healthy=look_at_healthy_lab)
    [(booted, before)] = healthy_views
    faults = session.folder.record().active_faults
    audit.note("hurt", [])

    after = await _View.of(session, pattern)
    pods = tuple(command for fault in targeted for command in fault.restarted_pods())
    found = list(leaks.leaks(before.files, after.files, faults, pattern, pods))
    if faults:  # a healthy case has had its restarts at the first hand-over, and has no injection to compare with them
        found += restarts.leaks(booted, before.daemons, after.daemons, pods)
    found += counters.leaks(
        session.network, before.pings, after.pings, {node for fault in faults for node in fault.root_cause_nodes[0]}
    )
    if before.telemetry and after.telemetry:
        found += telemetry.leaks(before.telemetry, after.telemetry, faults, pattern)
    named = [node for fault in faults for node in fault.root_cause_nodes[0]] or [n.name for n in session.network.nodes]
    stops = tuple(node for node in named if node not in session.network.limits.no_login)[: None if faults else 1]
    toured = await run_attempt(session, Participant("audit-tour", tour := Tour(session.network, stops)))
    lapses = [toured.reason] if toured.outcome != "no_answer" else []
    if report := toured.attempt.checks_after:
        # If the fault is gone, the tour's attempt is invalid. In addition, every check that the fault must break has to
        # go on failing. Other checks may recover as routing finds another path.
        promised = {check.id for fault in targeted for check in fault.awaited(session.network)}
        lapses += [f"{check} holds again" for check in sorted(promised - report.failing)]
    audit.note("lasts", lapses + tour.failures)

    if tour.offered != healthy.offered:
        found.append("the task or the tools changed")
    found += [f"the task or the tools say {word}" for word in set(re.findall(pattern, tour.offered, re.I))]
    audit.note("no_leak", found)

    if with_runbook:
        result = await run_attempt(session, await load_agent("runbook"), latest_report=toured.attempt.checks_after)
        audit.solved = result.solved

    missing = [f"{command} shows the fault in the healthy lab" for command in shown_too_early]
    for fault in faults:
        if not fault.evidence_command:
            missing.append(f"{fault.problem_name} has no evidence command")
        elif fault.evidence_command.node in session.network.limits.no_login:
            missing.append(f"{fault.evidence_command} needs a login that the case doesn't give")
        elif not await fault.evidence_command.shows_fault(session.lab):
            missing.append(f"{fault.evidence_command} doesn't show the fault")
    audit.note("evidence", missing)

    if audit.case.repair:
        audit.ticket = await fair.ticket()
        audit.note("reason", await fair.no_reason_to_look(audit.ticket))
        audit.note("answers", await fair.unaccepted_answers())
        audit.note("repair", await fair.failed_repair())
    else:
        await _revert(session, audit, faults)


async def _revert(session: Session, audit: Audit, faults: list[FaultRecord]) -> None:
    _, report = await injection.revert(session)
    # A repair's `cause_removed` is read from these commands, so they must stop showing a fault that has gone.
    shown = (fault.evidence_command for fault in faults if fault.repairable and fault.evidence_command)
    lingering = [f"{command} still shows the fault" for command in shown if await command.shows_fault(session.lab)]
    audit.note("reverted", [*(failure.check for failure in report.failures), *lingering])
