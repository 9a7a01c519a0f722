"""Writing a post-mortem from the stored files of an attempt that has ended."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from netdrill.benchmark.drills import debrief
from netdrill.benchmark.drills.postmortem import evidence
from netdrill.benchmark.drills.postmortem.actions import follow_ups
from netdrill.benchmark.drills.postmortem.document import Block, Bullets, Graph, Listing, PostMortem, Table
from netdrill.core.scoring.incident_log import ConfigDiff, IncidentLog
from netdrill.core.store import events
from netdrill.core.store.attempt_clock import AttemptClock
from netdrill.core.store.folder import Folder
from netdrill.core.store.records import AttemptRecord, FaultRecord
from netdrill.core.system.text import clock, counted, one_line

_LISTED, _DIFF_LINES = 5, 40  # the most failed checks or commands; the most lines of one diff


def post_mortem_of(folder: Folder, twins: Sequence[Folder] = ()) -> PostMortem:
    """The post-mortem of a session's last attempt. The steps that others took on its `twins` are an appendix."""
    told, record = debrief.debrief_of(folder, twins), folder.record()
    attempt, (own, *others) = told.attempt, told.paths
    faults, transcript = record.faults_of(attempt), list(debrief.events_during(attempt, folder))
    log = folder.incident_log(attempt.attempt) or IncidentLog((), (), ())
    actions = list(follow_ups(attempt, faults, was_configuration=bool(log.cause)))
    sections: dict[str, list[Block]] = {
        "Summary": [*_overview(attempt, faults, log), *told.sections["Result"]],
        "The ticket": [*told.sections.get("Ticket", ())],
        "Impact": list(_impact(attempt, faults, log, len(folder.network().meshed))) if faults else [],
        "Cause": [*debrief.causes(attempt, faults), *(f.effect for f in faults if f.effect), *map(_diff, log.cause)],
        "Key evidence": list(_evidence(faults, transcript)),
        "What was changed": list(_changes(attempt, log)),
        "Follow-up actions": [Bullets(actions)] if actions else [],
        "The lesson": [*told.sections.get("The lesson", ())],
        "Timeline": [_steps(own)],
        "To run it again": [*told.sections.get("To run it again", ())],
    }
    for number, path in enumerate(others, start=1):
        sections[f"Appendix {number}: how {path.who} went about it"] = [f"{path.summary.capitalize()}.", _steps(path)]
    facts = {
        "Date": datetime.fromisoformat(attempt.start_time).strftime("%Y-%m-%d %H:%M (UTC%z)"),
        "Responder": own.who,
        "Session": record.session_id,
        **_times(attempt, transcript),
    }
    return PostMortem(told.title, facts, {heading: blocks for heading, blocks in sections.items() if blocks})


def _overview(attempt: AttemptRecord, faults: Sequence[FaultRecord], log: IncidentLog) -> Iterator[str]:
    """What happened, in a few sentences that need no knowledge of netdrill."""
    if not faults:
        return
    what = " ".join(fault.definition for fault in faults)
    if hosts := max((each.hosts for each in log.impact), default=0):
        seconds = attempt.repair and attempt.repair.time_to_mitigate
        until = f"until {clock(seconds)} after the hand-over" if seconds else "and no recovery was recorded"
        what += f" Service was affected for {counted(hosts, 'host')}, {until}."
    yield what


def _times(attempt: AttemptRecord, transcript: Sequence[events.Event]) -> dict[str, str]:
    """The times from the hand-over to the diagnosis, the mitigation and the repair, in minutes and seconds."""
    answered = [events.moment(event.timestamp) for event in transcript if isinstance(event, events.Submitted)]
    own_clock = AttemptClock(attempt.start_time, transcript)
    times = {"Time to diagnose": clock(own_clock.seconds_at(answered[-1])) if answered else "no answer"}
    if repair := attempt.repair:
        mitigated = "not mitigated" if repair.time_to_mitigate is None else clock(repair.time_to_mitigate)
        times["Time to mitigate"] = "users weren't affected" if repair.time_to_mitigate == 0 else mitigated
        times["Time to repair"] = clock(repair.seconds) if repair.repaired else "not repaired"
    elif attempt.faults:
        times["Time to mitigate"] = times["Time to repair"] = "no repair was graded"
    return times


def _impact(attempt: AttemptRecord, faults: Sequence[FaultRecord], log: IncidentLog, hosts: int) -> Iterator[Block]:
    broken = {failure.id: failure for fault in faults for failure in fault.broken}
    total = attempt.checks_before.total if attempt.checks_before else len(broken)
    if log.impact:
        peak, end = max(each.hosts for each in log.impact), max(attempt.seconds, log.impact[-1].seconds * 1.1, 1)
        if peak:
            yield f"At the worst, {peak} of {counted(hosts, 'host')} had lost some service."
            yield Graph("Hosts affected", [(each.seconds, each.hosts) for each in log.impact], end)
        else:
            yield "No host's own traffic was seen to fail."
            yield Graph("Checks failing", [(each.seconds, each.checks) for each in log.impact], end)
    yield f"The fault broke {len(broken)} of the network's {total} checks" + (
        ", such as:" if len(broken) > _LISTED else ":"
    )
    yield Bullets([f"{failure.check}: {failure.detail}" for failure in broken.values()][:_LISTED])


def _evidence(faults: Sequence[FaultRecord], transcript: Sequence[events.Event]) -> Iterator[Block]:
    for fault in faults:
        yield from filter(None, [debrief.evidence_of(fault)])
        yield evidence.quoted(fault, transcript) or "The responder read nothing on the faulty device before answering."


def _changes(attempt: AttemptRecord, log: IncidentLog) -> Iterator[Block]:
    yield from map(_diff, log.fix)
    if commands := attempt.harm.commands if attempt.harm else ():
        yield f"{'The last' if commands[_LISTED:] else 'The'} commands that may have changed a device:"
        yield Bullets([one_line(command, 300) for command in commands[-_LISTED:]])
    elif attempt.harm and not log.fix:
        yield "Nothing was changed."


def _diff(diff: ConfigDiff) -> Listing:
    lines = [*(f"-{line}" for line in diff.removed), *(f"+{line}" for line in diff.added)]
    more = [f" … and {counted(len(lines) - _DIFF_LINES, 'more line')}"] * (len(lines) > _DIFF_LINES)
    return Listing(f"On {diff.node}, in {diff.file}:", "\n".join([*lines[:_DIFF_LINES], *more]), is_diff=True)


def _steps(path: debrief.Path) -> Table:
    rows = [(clock(move.seconds), move.text, move.result, "yes" * move.on_target) for move in path.moves]
    return Table(("Time", "Step", "Result", "At the fault"), rows)
