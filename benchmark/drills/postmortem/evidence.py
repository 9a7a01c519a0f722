"""Choosing what a post-mortem quotes: the output that showed the fault to the responder."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from netdrill.benchmark.drills.postmortem.document import Listing
from netdrill.core.store import events
from netdrill.core.store.records import FaultRecord
from netdrill.core.system.text import one_line

_AROUND, _LINES, _WIDTH = 3, 12, 200  # lines on each side of a match; the most lines; the most characters in each


def quoted(fault: FaultRecord, transcript: Sequence[events.Event]) -> Listing | None:
    """The first output in which the fault's evidence shows, or else the last one that came from a faulty node.

    Only commands on the faulty nodes, and before the diagnosis, are considered. None if there was no such command.
    """
    seen, evidence = list(_outputs(fault, transcript)), fault.evidence_command
    for command, output in seen:
        # Any output could lack a text, so for such evidence the command must be the right one.
        if evidence and evidence.is_in(output) and (evidence.shows or evidence.command in command):
            found = re.search(evidence.shows, output, re.MULTILINE) if evidence.shows else None
            first = max(output.count("\n", 0, found.end() - 1) - _AROUND, 0) if found else 0
            return _listing(
                f"It showed in: {one_line(command, 200)}", output, first, 2 * _AROUND + 1 if found else _LINES
            )
    if not seen:
        return None
    command, output = seen[-1]
    return _listing(f"The last thing that the responder read there: {one_line(command, 200)}", output, 0, _LINES)


def _outputs(fault: FaultRecord, transcript: Sequence[events.Event]) -> Iterator[tuple[str, str]]:
    nodes = fault.change.nodes.union(*fault.root_cause_nodes)
    results = {event.call: event for event in transcript if isinstance(event, events.ToolReturned)}
    for event in takewhile(lambda event: not isinstance(event, events.Submitted), transcript):
        if isinstance(event, events.CommandRun) and event.node in nodes and event.output.strip():
            yield str(event), event.output
        elif isinstance(event, events.ToolCalled) and event.phase == "diagnosis" and nodes.intersection(event.nodes):
            result = results.get(event.call)
            if result and result.status == "ok" and result.output.strip():
                yield str(event), result.output


def _listing(caption: str, output: str, first: int, count: int) -> Listing:
    lines = output.rstrip().split("\n")
    shown = [line if len(line) <= _WIDTH else f"{line[:_WIDTH]}…" for line in lines[first : first + count]]
    return Listing(caption, "\n".join(["…"] * bool(first) + shown + ["…"] * bool(lines[first + count :])))
