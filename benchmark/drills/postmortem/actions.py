"""The follow-up actions of a post-mortem, which follow from what the attempt left undone."""

from collections.abc import Iterator, Sequence

from netdrill.core.errors import some
from netdrill.core.store.records import AttemptRecord, FaultRecord
from netdrill.core.system.text import counted


def follow_ups(attempt: AttemptRecord, faults: Sequence[FaultRecord], *, was_configuration: bool) -> Iterator[str]:
    """Yield the actions, the most urgent first. `was_configuration` is whether the cause shows in a diff."""
    repair, harm = attempt.repair, attempt.harm
    fixes = " ".join(fault.fix for fault in faults if fault.repairable)
    if harm and harm.checks:
        yield f"Restore what the response broke: {some((failure.check for failure in harm.checks), 3)}."
    if repair and repair.undone_by_restart:
        yield "Put the repair in the saved configuration. A restart of the services undoes it."
    elif repair and repair.repaired and repair.cause_removed is False:
        yield f"Remove the cause, which is still there, and then the workaround. {fixes}"
    elif fixes and not (repair and (repair.repaired or repair.repaired_where_possible)):
        yield f"Repair the fault. {fixes}"
    elif repair and repair.repaired and repair.change_size:
        yield f"Review the {counted(repair.change_size, 'line')} of configuration that the response left changed."
    yield from (fault.fix for fault in faults if fault.fix and not fault.repairable)
    for fault in faults if attempt.verdict != "solved" else ():
        if fault.evidence_command:
            yield f"Add a step to the runbook that would have found the cause: {fault.evidence_command}."
    if harm and harm.transient:
        yield f"Review the steps that interrupted other traffic for {harm.transient_seconds:.0f} s."
    if attempt.ticket and attempt.ticket.kind != "correct":
        yield "Have the helpdesk record what was seen, and when, apart from the reporter's guess at the cause."
    for fault in faults:
        if fault.broken:
            when = "Test this after every change to" if was_configuration else "Make sure that an alert covers this for"
            yield f"{when} {some(sorted(fault.change.nodes))}: {fault.broken[0].check}."
