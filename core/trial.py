"""The end of the lifecycle, from hand-over to score; and the whole of it for one case."""

import asyncio
import contextlib
import time
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NoReturn

from netdrill.core import events, gateway
from netdrill.core.attempt import Attempt
from netdrill.core.background import first_of
from netdrill.core.brief import task_text
from netdrill.core.case import Case
from netdrill.core.checks import Report
from netdrill.core.entrant import Entrant, Terms
from netdrill.core.errors import Inert, LabError, ProviderError, Unsupported, first_cause
from netdrill.core.events import Listener
from netdrill.core.incident import baseline, check, checks_broken_by, inject
from netdrill.core.scoring import Metrics, Outcome
from netdrill.core.session import Session
from netdrill.core.startup import Filing, file_session, new_session, start
from netdrill.core.store.records import AttemptRecord, FaultRecord, SessionRecord

_BEAT = 2.5  # seconds for a person to take in a stage, at a pace of 1
_EXCLUSIONS: dict[type[Exception], Outcome] = {Inert: "inert", Unsupported: "unsupported", LabError: "invalid"}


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
    try:
        faults = [problem.aim(session.network, case.seed) for problem in case.problems]
        await start(session)
        for fault in faults:
            await asyncio.sleep(_BEAT * terms.pace)
            await inject(session, fault)
        await asyncio.sleep(_BEAT * terms.pace)
    except (Inert, Unsupported, LabError) as error:
        outcome = next(outcome for kind, outcome in _EXCLUSIONS.items() if isinstance(error, kind))
        return await _exclude(session, entrant, outcome, str(error))
    return await run_attempt(session, entrant, terms)


async def record_unsupported(case: Case, entrant: Entrant, reason: str, filing: Filing) -> Result:
    """The result of a case that has no lab to boot, so that it is counted like any other."""
    return await _exclude(file_session(case, filing), entrant, "unsupported", reason)


async def _exclude(session: Session, entrant: Entrant, outcome: Outcome, reason: str) -> Result:
    async with session.exclusively():
        attempt = await session.conclude(await _enter(session, entrant, Terms(), task=""), outcome, reason)
        await session.close(reason)
    return Result(session, attempt)


async def run_attempt(session: Session, entrant: Entrant, terms: Terms = Terms()) -> Result:
    """Hand the session, as it stands, to an agent, and score its answer."""
    async with session.exclusively():
        await session.conclude_abandoned()
        faults = session.folder.record().active_faults
        record = await _enter(session, entrant, terms, task_text(session.network, design_record=terms.design_record))
        try:
            before = await baseline(session, faults)
            _require_unchanged(session.folder.record(), record, before)
            cycles = await _CycleWatch.begin(session, faults)
            record = replace(record, checks_before=before, start_time=events.now())
            attempt = Attempt(session, record, terms.pace)
            session.emit(
                events.AttemptStarted(attempt=record.attempt, agent=entrant.name, model=record.model, task=attempt.task)
            )
            outcome, reason = await _hand_over(session, attempt, entrant, terms)
            record = replace(record, end_time=events.now())
            record = replace(record, checks_after=(after := await check(session)))
            # An agent that may have removed the fault itself keeps its score, and earns no rerun.
            if not attempt.bench.may_have_changed and (gone := _worn_off(faults, after) + await cycles.stalled()):
                raise LabError(f"{gone[0].problem_name} wore off during the attempt")
        except LabError as error:
            outcome, reason = "invalid", str(error)
        except BaseException as error:
            cause = "interrupted" if isinstance(error, asyncio.CancelledError) else f"netdrill broke: {error!r}"
            await session.conclude(record, "invalid", cause)
            raise
        return Result(session, await session.conclude(record, outcome, reason))


async def _enter(session: Session, entrant: Entrant, terms: Terms, task: str) -> AttemptRecord:
    def entered(stored: SessionRecord) -> SessionRecord:
        faults = tuple(fault.number for fault in stored.active_faults)
        company = [a for a in stored.attempts if a.faults == faults and a.checks_before]
        for earlier in company:
            stored = stored.with_attempt(replace(earlier, shared=True))
        return stored.with_attempt(
            AttemptRecord(
                attempt=len(stored.attempts) + 1,
                agent_type=entrant.name,
                model=entrant.options.model,
                llm_provider=entrant.options.provider,
                reasoning_effort=entrant.options.reasoning_effort,
                max_steps=entrant.options.max_steps,
                design_record=terms.design_record,
                shared=bool(company),
                faults=faults,
                task_description=task,
                start_time=events.now(),
            )
        )

    return (await session.update(entered)).attempts[-1]


def _require_unchanged(stored: SessionRecord, attempt: AttemptRecord, now: Report) -> None:
    faults = stored.active_faults
    if gone := _worn_off(faults, now):
        raise LabError(f"{gone[0].problem_name} no longer breaks any check; revert it, and inject it again")
    if any(fault.change.cycle for fault in faults):
        return  # what fails differs from moment to moment
    for earlier in stored.attempts:
        if earlier.faults == attempt.faults and earlier.checks_before and earlier.checks_before.failing != now.failing:
            raise LabError(f"the lab has changed since attempt {earlier.attempt} began; start a new session")


def _worn_off(faults: list[FaultRecord], report: Report) -> list[FaultRecord]:
    return [fault for fault in faults if not fault.change.cycle and not checks_broken_by([fault]) & report.failing]


@dataclass(frozen=True)
class _CycleWatch:
    """An intermittent fault may be between bouts at any check, so it is rechecked by its transitions."""

    session: Session
    counts: list[tuple[FaultRecord, int]]
    since: float

    @classmethod
    async def begin(cls, session: Session, faults: list[FaultRecord]) -> "_CycleWatch":
        counts = [(f, int(await f.change.cycle.counter.apply(session.lab))) for f in faults if f.change.cycle]
        return cls(session, counts, time.monotonic())

    async def stalled(self) -> list[FaultRecord]:
        now = await self.begin(self.session, [fault for fault, _ in self.counts])
        return [
            fault
            for (fault, before), (_, after) in zip(self.counts, now.counts, strict=True)
            if fault.change.cycle and after == before and now.since - self.since > fault.change.cycle.period + 1
        ]


async def _hand_over(session: Session, attempt: Attempt, entrant: Entrant, terms: Terms) -> tuple[Outcome, str]:
    async def work() -> tuple[Outcome, str]:
        try:
            await entrant.agent.run(assignment)
        except (Exception, SystemExit) as error:  # noqa: BLE001 - an agent's crash is an outcome
            cause = first_cause(error)
            if isinstance(cause, ProviderError):
                return "provider_error", str(cause)
            return "agent_error", f"{type(cause).__name__}: {cause}"
        return "no_answer", "the agent ended without submitting"

    async def clock() -> tuple[Outcome, str]:
        enough = attempt.submitted if entrant.ends_at_submission else asyncio.Event()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(enough.wait(), terms.time_limit)
        return "no_answer", f"the time limit of {terms.time_limit:g} s ran out"

    async with gateway.serve(attempt) as assignment:
        ending = await first_of(work(), clock(), _watch_lab(session))
    return ("answered", "") if attempt.submitted.is_set() else ending


async def _watch_lab(session: Session) -> NoReturn:
    while await session.lab.alive():  # noqa: ASYNC110 - it is another process
        await asyncio.sleep(0.5)
    raise LabError("the lab died or was closed during the attempt")
