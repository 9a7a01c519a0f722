"""Choosing what a post-mortem quotes: the output that showed the fault to the responder."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from netdrill.benchmark.drills.postmortem.document import Listing
from netdrill.core.store import events
from netdrill.core.store.records import FaultRecord
from netdrill.core.system.text import one_line

_AROUND, _LINES, _WIDTH = 3, 12, 200  # lines on each side of a match; the most lines; the most characters in each


def quoted(fault: FaultRecord, transcript: Sequence[events.AttemptEvent]) -> Listing | None:
    """The first output in which the fault's evidence shows, or else the last one that came from a faulty node.

    Only calls on the faulty nodes, and before the diagnosis, are considered. None if there was no such call.
    """
    seen, pattern = list(_outputs(fault, transcript)), fault.evidence_command
    for call, output in seen:
        if pattern and pattern.shows and pattern.is_in(output):
            found = re.search(pattern.shows, output, re.MULTILINE)
            line = output.count("\n", 0, found.end() - 1) if found else 0
            return _listing(call, output, max(line - _AROUND, 0), 2 * _AROUND + 1)
    return _listing(*seen[-1], 0, _LINES) if seen else None


def _outputs(fault: FaultRecord, transcript: Sequence[events.AttemptEvent]) -> Iterator[tuple[events.ToolCalled, str]]:
    nodes = fault.change.nodes.union(*fault.root_cause_nodes)
    results = {event.call: event for event in transcript if isinstance(event, events.ToolReturned)}
    for call in takewhile(lambda event: not isinstance(event, events.Submitted), transcript):
        if isinstance(call, events.ToolCalled) and call.phase == "diagnosis" and nodes.intersection(call.nodes):
            result = results.get(call.call)
            if result and result.status == "ok" and result.output.strip():
                yield call, result.output


def _listing(call: events.ToolCalled, output: str, first: int, count: int) -> Listing:
    lines = output.rstrip().split("\n")
    shown = [line if len(line) <= _WIDTH else f"{line[:_WIDTH]}…" for line in lines[first : first + count]]
    text = "\n".join(["…"] * bool(first) + shown + ["…"] * bool(lines[first + count :]))
    return Listing(f"Seen in the output of: {one_line(str(call), 200)}", text)
