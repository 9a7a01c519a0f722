"""The end of the lifecycle, from hand-over to score; and the whole of it for one case."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from netdrill.core import events, repair, traces
from netdrill.core.attempt import Attempt
from netdrill.core.brief import task_text
from netdrill.core.case import Case, aim_all
from netdrill.core.checks import Report
from netdrill.core.custody import Custody
from netdrill.core.entrant import Entrant, Terms
from netdrill.core.errors import Inert, LabError, Misfit, NetdrillError, Unsupported
from netdrill.core.events import Listener
from netdrill.core.fault import Fault
from netdrill.core.files import is_disk_full
from netdrill.core.handover import hand_over
from netdrill.core.harm import HarmWatch
from netdrill.core.incident import check, confirm_ticket, in_order, inject, mimic_injection, undo_unfinished
from netdrill.core.scoring import Metrics, Outcome
from netdrill.core.session import INTERRUPTED, Session
from netdrill.core.signs import await_signs
from netdrill.core.startup import Filing, convergence_time, file_session, new_session, start
from netdrill.core.store.records import AttemptRecord, SessionRecord
from netdrill.core.ticket import Ticket
from netdrill.core.tools.servers import joined_by
from netdrill.core.tracing import export_trace

_BEAT = 2.5  # seconds for a person to take in a stage, at a pace of 1
_FOR_THE_LAB = 0.9  # the most of a case's time, or a slow boot would be charged to the agent
_EXCLUSIONS: dict[type[Exception], Outcome] = {Inert: "inert", Unsupported: "unsupported"}


@dataclass(frozen=True)
class Result:
    """An attempt that has ended. Its properties are public, and its fields aren't."""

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
    case: Case, entrant: Entrant, terms: Terms = Terms(), *, filing: Filing = Filing(), listener: Listener | None = None
) -> Result:
    """Boot, inject, hand over, score and close. Whatever goes wrong with the lab is an outcome, not an error."""
    async with new_session(case, filing, listener) as session:
        return await play(session, case, entrant, terms)


async def play(session: Session, case: Case, entrant: Entrant, terms: Terms) -> Result:
    """`run_case` in a session that the caller has made, and may keep open afterwards."""
    began = time.monotonic()
    try:
        faults = aim_all(case.problems, session.network, case.seed)
    except Misfit as error:
        return await exclude(session, case, entrant, terms, error)
    try:
        async with asyncio.timeout(terms.case_timeout and terms.case_timeout * _FOR_THE_LAB):
            latest = await stage(session, case, faults, terms.pace)
    except NetdrillError as error:
        if is_disk_full(error):
            raise
        return await exclude(session, case, entrant, terms, error)
    except TimeoutError:
        late = LabError(f"the case's {terms.case_timeout:g} s ran out before its incident was ready")
        return await exclude(session, case, entrant, terms, late)
    if terms.case_timeout:
        left = round(terms.case_timeout - (time.monotonic() - began), 1)
        terms = replace(terms, time_limit=min(terms.time_limit, left))
    return await run_attempt(session, entrant, terms, case.ticket, latest)


async def stage(
    session: Session, case: Case, faults: Sequence[Fault], pace: float = 0.0, warm: Session | None = None
) -> Report | None:
    """Boot the lab, and inject and prove the case's faults.

    The pass that ends one step is the one that begins the next, if nothing comes between. The last is returned.
    """
    latest: Report | None = await start(session, warm)
    await await_signs(session.lab, case.signs)
    for fault in await in_order(session, faults):
        await asyncio.sleep(_BEAT * pace)
        proven = await inject(session, fault, None if pace or case.signs else latest)
        whole = len(faults) == 1 and not proven.change.cycle
        latest = Report(len(session.network.intent), proven.broken) if whole else None
    await asyncio.sleep(_BEAT * pace)
    return None if pace or case.signs else latest


async def record_unplayed(
    case: Case, entrant: Entrant, terms: Terms, why: NetdrillError, filing: Filing, listener: Listener | None
) -> Result:
    """The result of a case whose lab is never booted, so that it is counted like any other."""
    session = await file_session(case, filing)
    session.listener = listener
    return await exclude(session, case, entrant, terms, why)


async def exclude(session: Session, case: Case, entrant: Entrant, terms: Terms, why: NetdrillError) -> Result:
    outcome: Outcome = next((outcome for kind, outcome in _EXCLUSIONS.items() if isinstance(why, kind)), "invalid")
    async with session.exclusively():
        attempt = await session.conclude(await _enter(session, entrant, terms, case.ticket, ""), outcome, str(why))
        await session.close(str(why))
    return Result(session, attempt)


async def run_attempt(
    session: Session,
    entrant: Entrant,
    terms: Terms = Terms(),
    ticket: Ticket | None = None,
    just_now: Report | None = None,
) -> Result:
    """Hand the session, as it stands, to an agent, and score its answer. `just_now` is what `stage` returned."""
    async with session.for_an_attempt() as alone:
        async with session.admission:
            if alone:
                await session.conclude_abandoned()
                await undo_unfinished(session)
            told = ticket.text if ticket else ""
            task = task_text(session.network, design_record=terms.design_record, ticket=told, repair=terms.repair)
            record = await _enter(session, entrant, terms, ticket, task)
        try:
            await mimic_injection(session)
            custody = await Custody.begin(session, just_now)
            await confirm_ticket(session, ticket, custody.before)
            await traces.scrub(session.lab, session.network)
            record = await _admit(session, replace(record, checks_before=custody.before, start_time=events.now()))
            watch = HarmWatch(session, custody.faults, custody.before)
            attempt = Attempt(session, record, watch, terms, entrant.library)
            async with joined_by(terms.servers, attempt):
                session.emit(_announcement(record, attempt))
                outcome, reason = await hand_over(attempt, entrant, terms.time_limit)
            record = replace(record, end_time=events.now(), may_have_changed=bool(watch.commands))
            record = replace(
                record, with_repair=attempt.with_repair, paused_seconds=round(attempt.reins.paused_seconds, 3)
            )
            record, lapse = await _aftermath(record, attempt, custody, watch, terms)
            if lapse:
                raise LabError(lapse)
        except LabError as error:
            outcome, reason = "invalid", str(error)
        except BaseException as error:
            cut_short = isinstance(error, asyncio.CancelledError) or is_disk_full(error)
            await session.conclude(record, "invalid", INTERRUPTED if cut_short else f"netdrill broke: {error!r}")
            raise
        record = await session.conclude(record, outcome, reason)
    await export_trace(session, record)
    return Result(session, record)


async def _aftermath(
    record: AttemptRecord, attempt: Attempt, custody: Custody, watch: HarmWatch, terms: Terms
) -> tuple[AttemptRecord, str]:
    """The record with the state in which the lab was left; and why the attempt can't count, if it can't."""
    session, by_operator = custody.session, custody.operator_commands()
    if record.with_repair and custody.faults:
        settle_time = terms.settle_time or convergence_time(session.network)
        began = (attempt.repair_began or custody.since) + record.paused_seconds
        grade, after = await repair.grade(
            session, custody.faults, began, settle_time * bool(watch.commands or by_operator)
        )
        session.emit(events.Checked(report=after))
        record = replace(record, repair=grade)
    else:
        await watch.let_it_tell()
        after = await check(session)
    gone, harm = await custody.gone(after), await watch.end(after, by_operator)
    record = replace(
        record, checks_after=after, fault_gone=bool(gone), harm=harm, may_have_changed=bool(watch.commands)
    )
    # An agent that may have removed the fault itself keeps its score, and earns no rerun. So does a person who
    # repairs by an operator's commands.
    if gone and not (harm.commands if record.with_repair else watch.commands and not by_operator):
        return record, f"{gone[0].problem_name} wore off during the attempt"
    if record.repair:
        session.emit(events.RepairGraded(attempt=record.attempt, phase="repair", repair=record.repair))
        await repair.retire(session, custody.faults if record.repair.repaired else [])
    if harm.checks:
        session.emit(events.HarmDone(attempt=record.attempt, harm=harm))
    return record, ""


async def _enter(session: Session, entrant: Entrant, terms: Terms, ticket: Ticket | None, task: str) -> AttemptRecord:
    stored = session.folder.record()
    attempt = AttemptRecord(
        attempt=len(stored.attempts) + 1,
        agent_type=entrant.name,
        model=entrant.options.model,
        llm_provider=entrant.options.provider,
        reasoning_effort=entrant.options.reasoning_effort,
        max_steps=entrant.options.max_steps,
        isolated=entrant.isolated,
        shown=entrant.options.share if entrant.isolated else (),
        skills=entrant.library.mark if entrant.library else None,
        playbook=entrant.options.playbook,
        mcp_servers=tuple(server.name for server in terms.servers),
        design_record=terms.design_record,
        faults=tuple(fault.number for fault in stored.active_faults),
        task_description=task,
        ticket=ticket,
        with_repair=terms.repair,
        start_time=events.now(),
    )
    await session.update(lambda record: record.with_attempt(attempt))
    return attempt


async def _admit(session: Session, attempt: AttemptRecord) -> AttemptRecord:
    """Mark it and the other attempts at the same incident, if there are any, as shared."""

    def admitted(record: SessionRecord) -> SessionRecord:
        company = [other for other in record.attempts if other.faults == attempt.faults and other.checks_before]
        for each in (*company, attempt):
            record = record.with_attempt(replace(each, shared=bool(company)))
        return record

    return (await session.update(admitted)).attempts[attempt.attempt - 1]


def _announcement(record: AttemptRecord, attempt: Attempt) -> events.AttemptStarted:
    return events.AttemptStarted(
        attempt=record.attempt,
        agent=record.agent_type,
        model=record.model,
        task=record.task_description,
        ticket=record.ticket,
        repair=record.with_repair,
        tools=tuple(attempt.tools),
    )
