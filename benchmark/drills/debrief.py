"""Building the debrief of an attempt that has ended, from its stored files."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from netdrill.benchmark.drills.hints import FULL_POINTS
from netdrill.core.errors import BadInput, some
from netdrill.core.scoring.metrics import Metrics, Submission, Truth
from netdrill.core.store import events
from netdrill.core.store.attempt_clock import AttemptClock
from netdrill.core.store.drill_events import DiagnosisJudged, Said
from netdrill.core.store.folder import Folder
from netdrill.core.store.records import AttemptRecord, FaultRecord, SessionRecord
from netdrill.core.system.text import clock, counted, one_line
from netdrill.core.ticket import Kind
from netdrill.core.tools.gist import gist

_LISTED_CHECKS = 5
_TOLD_IN_WORDS = events.Reasoned | events.Hinted | events.Submitted | Said | DiagnosisJudged
_TICKETS: dict[Kind, str] = {
    "correct": "The ticket's symptom was real.",
    "wrong_device": "The ticket's symptom was real, but the device that it blamed was innocent.",
    "wrong_cause": "The ticket's symptom was real, but the cause that it gave was wrong.",
    "false_premise": "The ticket was about nothing.",
}


@dataclass(frozen=True)
class Move:
    """One step in an attempt's timeline."""

    seconds: float
    text: str
    result: str
    on_target: bool  # whether it was aimed at a device that counts as the answer


@dataclass(frozen=True)
class Path:
    """The timeline of one attempt."""

    who: str
    summary: str
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Debrief:
    """What a person is shown after an attempt: the result, the truth, the fix and the timelines."""

    title: str
    attempt: AttemptRecord
    sections: dict[str, list[str]]  # paragraphs, by heading
    paths: tuple[Path, ...]  # the attempt's own timeline, and those of its twins that have ended

    @property
    def solved(self) -> bool:
        return self.attempt.verdict == "solved"


def debrief_of(folder: Folder, twins: Sequence[Folder] = ()) -> Debrief:
    record = folder.record()
    if not (attempt := _last_ended(record)):
        raise BadInput("There is no debrief until an attempt has ended.")
    faults = [record.failures[number - 1] for number in attempt.faults]
    sections = {
        "Result": list(_result(folder, record, attempt)),
        "Ticket": [attempt.ticket.text, _TICKETS[attempt.ticket.kind]] if attempt.ticket else [],
        "What was wrong": [
            *causes(attempt, faults),
            *(f"The evidence: {evidence_of(f)}" for f in faults if evidence_of(f)),
        ],
        "Why it gave that symptom": [text for fault in faults for text in _effect(fault)],
        "The fix": [fault.fix for fault in faults if fault.fix],
        "The lesson": [fault.lesson for fault in faults if fault.lesson],
        "To run it again": [record.walkthrough] if record.walkthrough else [],
    }
    rivals = ((twin, _last_ended(twin.record())) for twin in twins if twin.exists())
    paths = (_path(folder, attempt), *(_path(twin, its) for twin, its in rivals if its))
    title = f"{record.scenario_name}: {folder.truth(attempt.attempt)}"
    return Debrief(title, attempt, {name: text for name, text in sections.items() if text}, paths)


def _last_ended(record: SessionRecord) -> AttemptRecord | None:
    return next((attempt for attempt in reversed(record.attempts) if attempt.outcome), None)


def _result(folder: Folder, record: SessionRecord, attempt: AttemptRecord) -> Iterator[str]:
    answer, truth = folder.submission(attempt.attempt), folder.truth(attempt.attempt)
    costs = [event.cost for event in folder.transcript(attempt.attempt) if isinstance(event, events.Hinted)]
    verdict = attempt.verdict.replace("_", " ").capitalize()
    points = FULL_POINTS - sum(costs) if attempt.verdict == "solved" else 0
    hinted = f", with {counted(len(costs), 'hint')}" if costs else ""
    yield f"{verdict}{hinted}" + (f": {points} of {FULL_POINTS} points." if record.walkthrough else ".")
    yield f"The answer: {answer}. The truth: {truth}." if answer else f"{attempt.reason.capitalize()}."
    if attempt.eval_metrics and (accepted := accepted_answer(answer, truth, attempt.eval_metrics)):
        yield accepted
    if answer and attempt.reason:
        yield f"{attempt.reason.capitalize()}."
    if attempt.judged_by_facilitator:
        yield "The answer was given in the words below, and the facilitator judged it."
    if answer and answer.diagnosis_text:
        yield f"Notes: {answer.diagnosis_text}"
    if attempt.repair:
        yield f"{attempt.repair}."
    if attempt.harm and attempt.harm.checks:
        yield f"{events.HarmDone(attempt=attempt.attempt, harm=attempt.harm)}."
    if attempt.harm and attempt.harm.transient:
        yield f"{events.TransientHarmDone(attempt=attempt.attempt, harm=attempt.harm)}."


def accepted_answer(answer: Submission | None, truth: Truth, metrics: Metrics) -> str:
    """Explain why an answer that names other devices than the truth does is right. Empty for any other answer."""
    if not (answer and metrics.solved and metrics.faulty and metrics.localization_f1 < 1):
        return ""
    return (
        f"Naming {some(answer.faulty_devices)} is right too, as the evidence can't tell that from "
        f"{some(truth.faulty_devices)}. The localization score, which is NIKA's, counts only the latter."
    )


def causes(attempt: AttemptRecord, faults: Sequence[FaultRecord]) -> list[str]:
    """A paragraph on each fault, with the devices on which it was made."""
    if not faults:
        return ["Nothing: every check held." if attempt.checks_before else "The incident was never set up."]
    places = (some(sorted(fault.change.nodes) or fault.root_cause_nodes[0]) for fault in faults)
    return [
        f"{f.problem_name}. {f.definition} On {on}: {f.change.summary}." for f, on in zip(faults, places, strict=True)
    ]


def evidence_of(fault: FaultRecord) -> str:
    return (fault.evidence + f" See {fault.evidence_command}." * bool(fault.evidence_command)).strip()


def _effect(fault: FaultRecord) -> Iterator[str]:
    listed = "; ".join(f"{failure.check}: {failure.detail}" for failure in fault.broken[:_LISTED_CHECKS])
    if fault.effect:
        yield fault.effect
    yield f"It broke {counted(len(fault.broken), 'check')}. {listed}{'; …' if fault.broken[_LISTED_CHECKS:] else '.'}"


def _path(folder: Folder, attempt: AttemptRecord) -> Path:
    truth = folder.truth(attempt.attempt)
    targets = set(truth.faulty_devices).union(*truth.accepted_devices)
    transcript = list(events_during(attempt, folder))
    results = {event.call: event for event in transcript if isinstance(event, events.ToolReturned)}
    moves, calls, own_clock = [], 0, AttemptClock(attempt.start_time, transcript)
    for event in transcript:
        seconds = own_clock.seconds_at(events.moment(event.timestamp))
        if isinstance(event, events.ToolCalled) and event.phase != "submission":
            result = gist(event, results[event.call]) if event.call in results else ""
            moves.append(Move(seconds, one_line(str(event), 200), result, bool(targets.intersection(event.nodes))))
            calls += 1
        elif isinstance(event, events.CommandRun):
            result = f"exit code {event.code}" if event.code else counted(len(event.output.splitlines()), "line")
            moves.append(Move(seconds, one_line(str(event), 200), result, event.node in targets))
        elif isinstance(event, events.FaultInjected):
            moves.append(Move(seconds, f"The facilitator injected {event.fault} on {event.target}.", "", False))
        elif isinstance(event, _TOLD_IN_WORDS) and str(event):
            moves.append(Move(seconds, one_line(str(event), 300), "", False))
    who = attempt.person or " ".join(filter(None, (attempt.agent_type, attempt.model)))
    return Path(who, f"{attempt.verdict}, {counted(calls, 'call')}, {clock(attempt.seconds)}", tuple(moves))


def events_during(attempt: AttemptRecord, folder: Folder) -> Iterator[events.Event]:
    """An attempt's own events, with any `netdrill exec` or `netdrill shell` meanwhile, and any fault that was added."""
    is_running = False
    for event in folder.follow().news():
        if isinstance(event, events.AttemptEvent) and event.attempt == attempt.attempt:
            is_running = not isinstance(event, events.AttemptEnded) and (
                is_running or type(event) is events.AttemptStarted
            )
            yield event
        elif is_running and (
            isinstance(event, events.CommandRun)
            or (isinstance(event, events.FaultInjected) and event.number in attempt.faults)
        ):
            yield event
