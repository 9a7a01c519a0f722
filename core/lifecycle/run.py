"""Running an attempt, from the hand-over to its score; and running a whole case."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from netdrill.core.attempts.agent_code import servers_digest
from netdrill.core.attempts.attempt import Attempt
from netdrill.core.attempts.causes import causes_offered
from netdrill.core.attempts.handover import Ending, hand_over
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.attempts.participant import Participant
from netdrill.core.attempts.task import task_text
from netdrill.core.case import Case, build_network, resolve_faults
from netdrill.core.checks import Report
from netdrill.core.errors import Inert, LabError, NetdrillError, Unsupported
from netdrill.core.lifecycle.deployment import SessionOptions, create_session, new_session
from netdrill.core.lifecycle.facilitation import obey_facilitator
from netdrill.core.lifecycle.fault_guard import FaultGuard
from netdrill.core.lifecycle.grading import Grader
from netdrill.core.lifecycle.injection import undo_unfinished
from netdrill.core.lifecycle.preparation import prepare_incident, ready_for_hand_over
from netdrill.core.lifecycle.stalls import Stalls, watching_for_stalls
from netdrill.core.scoring.metrics import SCORED_OUTCOMES, Metrics, Outcome
from netdrill.core.sessions.session import Session, only_diagnosed
from netdrill.core.sessions.trace_export import export_trace
from netdrill.core.store import events
from netdrill.core.store.events import Listener
from netdrill.core.store.records import AttemptRecord, SessionRecord
from netdrill.core.system.concurrency import first_of, off_loop
from netdrill.core.system.digests import digest, netdrill_version
from netdrill.core.system.files import is_disk_full
from netdrill.core.ticket import Ticket
from netdrill.core.tools.joining import joined_by

_PREPARATION_SHARE = 0.9  # the share of a case's time that preparation may use; a slow boot isn't the agent's fault
_CURRENT = 1.0  # seconds for which check results can stand in for running the checks again
_EXCLUSIONS: dict[type[Exception], Outcome] = {Inert: "inert", Unsupported: "unsupported"}

WaitForSlot = Callable[[], Awaitable[None]]  # waits until an attempt may begin


@dataclass(frozen=True)
class Result:
    """The result of an attempt that has ended. Its properties are public API, and its fields aren't."""

    session: Session
    attempt: AttemptRecord

    @property
    def session_id(self) -> str:
        return self.session.id

    @property
    def session_dir(self) -> Path:
        return self.session.folder.path

    @property
    def metrics(self) -> Metrics:
        assert self.attempt.eval_metrics
        return self.attempt.eval_metrics

    @property
    def outcome(self) -> Outcome:
        return self.metrics.outcome

    @property
    def reason(self) -> str:
        return self.attempt.reason

    @property
    def solved(self) -> bool:
        return self.metrics.solved


async def run_case(
    case: Case,
    entrant: Participant,
    options: AttemptOptions = AttemptOptions(),
    *,
    session_options: SessionOptions = SessionOptions(),
    listener: Listener | None = None,
) -> Result:
    """Boot, inject, hand over, score and close. Whatever goes wrong with the lab is an outcome, not an error."""
    async with new_session(case, session_options, listener) as session:
        return await play(session, case, entrant, options)


async def play(
    session: Session,
    case: Case,
    participant: Participant,
    options: AttemptOptions,
    wait_for_slot: WaitForSlot | None = None,
) -> Result:
    """Do what `run_case` does, in a session that the caller has made and may keep open afterwards.

    `wait_for_slot` is awaited once the incident is ready. That wait doesn't count towards the case's time.
    """
    began, case_timeout = time.monotonic(), options.case_timeout
    options = replace(options, repair=options.repair or case.repair)
    try:
        async with asyncio.timeout(case_timeout and case_timeout * _PREPARATION_SHARE):
            latest = await prepare_incident(session, case, pace=options.pace)
    except NetdrillError as error:
        return await exclude(session, case, participant, options, error)
    except TimeoutError:
        late = LabError(f"the case's {case_timeout:g} s ran out before its incident was ready")
        return await exclude(session, case, participant, options, late)
    left = round(case_timeout - (time.monotonic() - began), 1) if case_timeout else options.time_limit
    time_left, prepared = min(options.time_limit, left), time.monotonic()
    if wait_for_slot:
        await wait_for_slot()
    latest = latest if time.monotonic() - prepared < _CURRENT else None
    return await run_attempt(session, participant, options, case.ticket, latest, time_left=time_left)


async def record_without_lab(
    case: Case,
    participant: Participant,
    options: AttemptOptions,
    why: NetdrillError,
    session_options: SessionOptions,
    listener: Listener | None,
) -> Result:
    """Record the result of a case whose lab is never booted, so that it is counted like any other."""
    session = await create_session(case, session_options)
    session.listener = listener
    return await exclude(session, case, participant, options, why)


async def exclude(
    session: Session, case: Case, participant: Participant, options: AttemptOptions, why: NetdrillError
) -> Result:
    """Record a case whose incident couldn't be prepared, and close its session. A full disk is raised instead."""
    if is_disk_full(why):
        raise why
    outcome: Outcome = next((outcome for kind, outcome in _EXCLUSIONS.items() if isinstance(why, kind)), "invalid")
    faults = await off_loop(lambda: _fault_digests(case))
    async with session.exclusively():
        entered = await _record_new_attempt(session, participant, options, case.ticket, "", faults)
        attempt = await session.conclude(entered, outcome, str(why))
        await session.close(str(why))
    return Result(session, attempt)


async def run_attempt(
    session: Session,
    participant: Participant,
    options: AttemptOptions = AttemptOptions(),
    ticket: Ticket | None = None,
    latest_report: Report | None = None,
    *,
    time_left: float | None = None,
    guard: FaultGuard | None = None,
) -> Result:
    """Hand the session, as it stands, to an agent, and score its answer.

    `latest_report` comes from `prepare_incident`. `time_left` is enforced in place of the recorded time limit. `guard`
    comes from `ready_for_hand_over`, if that has been done ahead of time.
    """
    async with session.exclusively():
        await session.conclude_abandoned()
        await undo_unfinished(session)
        ticket_text = ticket.text if ticket else ""
        task = task_text(
            session.network,
            design_record=options.design_record,
            ticket=ticket_text,
            repair=options.repair,
            is_nika_task=bool(session.folder.record().nika_task),
            max_tool_calls=options.max_tool_calls,
        )
        faults = [fault.digest for fault in session.folder.record().active_faults]
        record = await _record_new_attempt(session, participant, options, ticket, task, faults)
        try:
            async with watching_for_stalls(session.lab) as stalls:
                guard = guard or await ready_for_hand_over(session, ticket, latest_report)
                record = replace(record, checks_before=guard.before, start_time=events.now())
                await session.update(partial(SessionRecord.with_attempt, new=record))
                grader = await Grader.begin(record, guard, options, participant.library)
                attempt, watch = grader.attempt, grader.watch
                async with joined_by(options.servers, attempt.tools):
                    session.emit(_attempt_started_event(record, attempt))
                    working = hand_over(attempt, participant, time_left or options.time_limit)
                    try:
                        ending = await first_of(working, grader.monitor.run(), obey_facilitator(grader))
                    finally:  # a facilitator's orders may have changed the record
                        record = session.folder.record().attempts[record.attempt - 1]
                record = replace(record, end_time=events.now(), may_have_changed=bool(watch.commands))
                paused = round(attempt.control.paused_seconds, 3)
                record = replace(record, with_repair=attempt.with_repair, paused_seconds=paused)
                record, (outcome, reason) = await _decide_outcome(
                    record, grader, ending, stalls, participant.interactive
                )
        except LabError as error:
            record = await session.conclude_early(record, str(error))
        except BaseException as error:
            if is_disk_full(error):  # the agent may have seen its calls fail for that reason
                await session.conclude(replace(record, interrupted=True), "invalid", "the disk was full")
            elif isinstance(error, asyncio.CancelledError):
                await session.conclude_early(replace(record, interrupted=True), "interrupted")
            else:
                await session.conclude_early(record, f"netdrill broke: {error!r}")
            raise
        else:
            record = await session.conclude(record, outcome, reason)
    await export_trace(session, record)
    return Result(session, record)


async def _decide_outcome(
    record: AttemptRecord, grader: Grader, ending: Ending, stalls: Stalls, is_person: bool
) -> tuple[AttemptRecord, Ending]:
    """Measure the lab, and decide the attempt's outcome.

    A failure of netdrill or of the machine never counts against the agent.
    """
    submitted_at, (outcome, reason) = grader.attempt.submitted_at, ending
    # A batch runs an invalid case again. A person has seen the incident by now, so their diagnosis always stands.
    diagnosis_stands = bool(is_person and submitted_at)
    stalled_at = stalls.first_began
    stalled_before_answer = stalled_at and not (submitted_at and submitted_at < stalled_at)
    if stalled_before_answer and not diagnosis_stands:
        return record, ("invalid", f"{stalls} during the attempt")
    cut_short_in_repair = submitted_at and outcome not in SCORED_OUTCOMES and not grader.attempt.done.is_set()
    if cut_short_in_repair:
        return record, ("answered", only_diagnosed(reason))
    measured, lapse = await grader.measure(record)
    score_depends_on_lab = lapse or measured.repair or (measured.harm and measured.harm.commands)
    if stalls.first_began and score_depends_on_lab:
        if diagnosis_stands:
            return record, ("answered", only_diagnosed(str(stalls)))
        return record, ("invalid", f"{stalls} before grading")
    if lapse:
        return measured, ("invalid", lapse)
    await grader.announce(measured)
    return measured, ("answered", "") if submitted_at else ending


def _fault_digests(case: Case) -> list[str]:
    """The digests that the case's faults would have had in a lab. Faults that have no target are hashed as given."""
    try:
        network = build_network(case.scenario, case.size)
        return [fault.digest() for fault in resolve_faults(case.problems, network, case.seed)]
    except NetdrillError:
        return [digest(problem.name, sorted(problem.inject.items())) for problem in case.problems]


async def _record_new_attempt(
    session: Session,
    participant: Participant,
    options: AttemptOptions,
    ticket: Ticket | None,
    task: str,
    fault_digests: list[str],
) -> AttemptRecord:
    """Add a new attempt to the session's record, with every setting that could affect its result."""
    stored = session.folder.record()
    attempt = AttemptRecord(
        attempt=len(stored.attempts) + 1,
        case_id=stored.case_id(fault_digests, ticket),
        netdrill_version=netdrill_version(),
        agent_type=participant.name,
        person=participant.person_name,
        agent_digest=await off_loop(participant.code.current_digest) if participant.code else None,
        model=participant.options.model,
        llm_provider=participant.options.provider,
        reasoning_effort=participant.options.reasoning_effort,
        temperature=participant.options.temperature,
        sampling_seed=participant.options.sampling_seed,
        max_steps=participant.options.max_steps,
        limits=options.limits,
        causes=tuple(causes_offered(stored)),
        isolated=participant.isolated,
        shown=participant.options.share if participant.isolated else (),
        skills=participant.library.mark if participant.library else None,
        playbook=participant.options.playbook,
        mcp_servers=tuple(server.name for server in options.servers),
        mcp_digest=servers_digest(options.servers),
        design_record=options.design_record,
        shared=any(earlier.checks_before for earlier in stored.attempts),
        faults=tuple(fault.number for fault in stored.active_faults),
        task_description=task,
        ticket=ticket,
        with_repair=options.repair,
        start_time=events.now(),
    )
    await session.update(lambda record: record.with_attempt(attempt))
    return attempt


def _attempt_started_event(record: AttemptRecord, attempt: Attempt) -> events.AttemptStarted:
    return events.AttemptStarted(
        attempt=record.attempt,
        agent=record.agent_type,
        model=record.model,
        task=record.task_description,
        ticket=record.ticket,
        repair=record.with_repair,
        tools=tuple(attempt.tools),
    )
