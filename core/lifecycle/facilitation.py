"""Carrying out a facilitator's orders during an attempt: adding a fault, and judging a diagnosis given in words."""

import asyncio
import contextlib
from dataclasses import replace
from functools import partial
from typing import NoReturn

from netdrill.core.attempts.attempt import Attempt
from netdrill.core.change import apply
from netdrill.core.errors import BadInput, LabError, NetdrillError
from netdrill.core.fault import Fault, load_fault
from netdrill.core.lifecycle import injection, production
from netdrill.core.lifecycle.grading import Grader
from netdrill.core.probes.runner import probe
from netdrill.core.scoring.metrics import Submission
from netdrill.core.store import events
from netdrill.core.store.drill_events import DiagnosisJudged, FaultOrdered
from netdrill.core.store.records import SessionRecord
from netdrill.core.system.concurrency import first_of, uninterrupted

_TOO_LATE = "the diagnosis is in, and can't be expected to name a fault that came after it"


async def obey_facilitator(grader: Grader) -> NoReturn:
    """Carry out orders as they come. A verdict doesn't wait for a fault that is being proven."""
    faults: asyncio.Queue[FaultOrdered] = asyncio.Queue()

    async def take_orders() -> NoReturn:
        while True:
            match await grader.attempt.control.facilitator_orders.get():
                case DiagnosisJudged() as verdict:
                    await _submit_judged(grader.attempt, verdict)
                case FaultOrdered() as order:
                    faults.put_nowait(order)

    async def add_faults() -> NoReturn:
        while True:
            order = await faults.get()
            try:
                await _add_fault(grader, load_fault(order.fault).model_validate(order.parameters))
            except NetdrillError as error:
                grader.attempt.session.emit(events.FaultRejected(number=0, reason=str(error)))

    await first_of(take_orders(), add_faults())


async def _submit_judged(attempt: Attempt, verdict: DiagnosisJudged) -> None:
    """Submit the trainee's words: with the true findings if they were accepted, and otherwise with none."""
    if attempt.submitted_at is not None:
        return

    def marked(stored: SessionRecord) -> SessionRecord:
        return stored.with_attempt(replace(stored.attempts[attempt.number - 1], judged_by_facilitator=True))

    await attempt.session.update(marked)
    truth = attempt.session.folder.truth(attempt.number)
    answer = Submission(not verdict.says_healthy, diagnosis_text=verdict.text)
    if verdict.is_accepted:
        answer = Submission(
            truth.is_anomaly, truth.faulty_devices, truth.root_cause_name, verdict.text, findings=truth.findings
        )
    attempt.bench.on_submit(answer)


async def _add_fault(grader: Grader, fault: Fault) -> None:
    """Inject and prove a fault, and make it part of the attempt's incident. It is undone if the answer comes first.

    Unlike an injection before the hand-over, this restarts no other service, which would lose the trainee's work.
    """
    attempt, session = grader.attempt, grader.attempt.session
    lab, network, earlier = session.lab, session.network, session.folder.record().active_faults
    async with grader.monitor.suspended():
        before = await probe(lab, network)
        if attempt.submitted_at is not None:
            raise BadInput(_TOO_LATE)
        record = await injection.plan(session, fault)
        nodes = record.change.nodes
        # What `plan` took as these nodes' healthy configurations has the trainee's own edits.
        session.folder.save_healthy_configs({node: grader.configs[node] for node in nodes & grader.configs.keys()})
        try:
            await grader.apply_as_other(nodes, partial(apply, lab, record.change.do))
            excused = before.failing | injection.checks_broken_by(earlier)
            proof = injection.prove(session, fault, record, earlier, excused)
            record = await first_of(proof, _refuse_once_submitted(attempt))
        except BaseException as error:
            with contextlib.suppress(LabError):  # the lab has died
                await grader.apply_as_other(nodes, partial(injection.reject, session, record, error))
            if not isinstance(error, NetdrillError):
                raise
            return
        await uninterrupted(grader.add_fault(record, before))
    await production.record_later_change(lab, network, record)


async def _refuse_once_submitted(attempt: Attempt) -> NoReturn:
    while attempt.submitted_at is None:  # noqa: ASYNC110 - a submission has no event to wait on
        await asyncio.sleep(0.1)
    raise BadInput(_TOO_LATE)
