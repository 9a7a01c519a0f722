"""The rows of the Sessions pane: batches as groups, sorted and filtered."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter

from netdrill.benchmark.batch import marks
from netdrill.console.tui.state.watch import Batch, Watch
from netdrill.core.store.entry import Entry


@dataclass(frozen=True)
class Group:
    """A batch's row in the Sessions pane."""

    batch: Batch
    unfolded: bool

    @cached_property
    def done(self) -> int:
        return len(marks.finished(list(self.batch.entries.values())))

    @cached_property
    def seconds_left(self) -> float | None:
        return marks.seconds_left(self.batch.mark, list(self.batch.entries.values())) if self.batch.running else None


def status(watched: Watch, entry: Entry) -> str:
    """Return a session's status as one word."""
    if (state := watched.state(entry)) in ("dead", "starting"):
        return "dead" if state == "dead" else "booting"
    if entry.secret:
        return "drill"
    if state == "running" and entry.attempting:
        return "agent"
    if entry.scores:
        return entry.scores[-1].metrics.verdict
    return "faulty" if state == "running" and entry.faults else {"finished": "closed"}.get(state, state)


def about(entry: Entry) -> str:
    """Return the names of a session's faults, or else the cause from its latest score."""
    return ", ".join(entry.faults) or (entry.scores[-1].cause if entry.scores else "")


def _result(entry: Entry) -> tuple[bool, bool]:
    last = entry.scores[-1].metrics if entry.scores else None
    return not last or last.solved, not last or not last.counts


ORDERS: dict[str, Callable[[Entry], str | float | tuple[bool, ...]]] = {
    "newest": lambda entry: (entry.status != "running",),
    "misses": _result,
    "lab": lambda entry: entry.label,
    "fault": about,
    "calls": lambda entry: -entry.scores[-1].metrics.tool_calls if entry.scores else 0,
}


def rows(watched: Watch, order: str, search: str, folds: dict[str, bool]) -> list[Entry | Group]:
    """Return the Sessions pane's rows, with each batch at the position of its first session.

    A batch is unfolded if `folds` says so, and by default while it runs.
    """
    entries = sorted(watched.entries.values(), key=attrgetter("created_at"), reverse=True)
    if words := search.lower().split():
        entries = [entry for entry in entries for text in [_text(watched, entry)] if all(w in text for w in words)]
    entries.sort(key=ORDERS[order])
    members: dict[str, list[Entry]] = {}
    firsts = []  # the sessions outside any batch, and the first session of each batch
    for entry in entries:
        if not entry.batch or not members.setdefault(entry.batch.id, []):
            firsts.append(entry)
        if entry.batch:
            members[entry.batch.id].append(entry)
    listed: list[Entry | Group] = []
    for entry in firsts:
        if not entry.batch:
            listed.append(entry)
            continue
        batch = watched.batches[entry.batch.id]
        unfolded = bool(words) or folds.get(batch.mark.id, batch.running)
        listed += [Group(batch, unfolded), *members[batch.mark.id] * unfolded]
    return listed


def _text(watched: Watch, entry: Entry) -> str:
    who = entry.scores[-1].agent_label if entry.scores else entry.agent
    batch = entry.batch.name if entry.batch else ""
    return f"{entry.session_id} {entry.label} {status(watched, entry)} {about(entry)} {who or ''} {batch}".lower()
