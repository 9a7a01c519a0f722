"""Pane 1: every session, whichever process started it, with batches as groups."""

import time
from collections.abc import Hashable, Sequence

from rich.text import Text
from textual.message import Message

from netdrill.console.tui.dialogs.detail import Detail
from netdrill.console.tui.rows import Rows
from netdrill.console.tui.state import listing
from netdrill.console.tui.state.listing import Group
from netdrill.console.tui.state.watch import Watch
from netdrill.console.tui.styling import MUTED, colours_of, fitted, line, spread
from netdrill.core.store.entry import Entry
from netdrill.core.store.events import age
from netdrill.core.system.text import counted, rough

_ROOMY = 70  # the least width at which a row shows its fault and its agent


class SessionsPane(Rows[Entry | Group]):
    """Lists sessions and batches. Moving the cursor selects the session that the other panes show."""

    class Chosen(Message):
        """Posted when the user selects another session."""

    def __init__(self, watched: Watch) -> None:
        super().__init__("sessions")
        self.order = next(iter(listing.ORDERS))
        self._watched = watched
        self._folds: dict[str, bool] = {}
        self._chosen: str | None = None
        self._aged = 0.0

    def show(self) -> None:
        watched = self._watched
        chosen, was_chosen = watched.chosen.session_id if watched.chosen else None, self._chosen
        if self.is_stale(watched.revision, self.order, tuple(self._folds.items())):
            self.empty = "No sessions yet. Press n to boot a lab, or w for a drill." if watched.loaded else "Loading…"
            self.set_items(listing.rows(watched, self.order, self.search, self._folds))
            self.set_title("1 Sessions", f"by {self.order}" * bool(watched.entries))
        if chosen != was_chosen and self.display and self.items:
            self._chosen = chosen
            self._show_chosen()
        elif time.monotonic() > self._aged + 5:
            self._aged = time.monotonic()
            self.refresh()

    def key_of(self, item: Entry | Group) -> Hashable:
        return item.batch.mark.id if isinstance(item, Group) else item.session_id

    def draw(self, item: Entry | Group, width: int) -> Sequence[Text]:
        return [self._group(item, width) if isinstance(item, Group) else self._session(item, width)]

    def moved(self, item: Entry | Group) -> None:
        """Select the session under the cursor or, on a batch's row, the batch's newest session."""
        if isinstance(item, Group):
            newest = max(item.batch.entries.values(), key=lambda entry: entry.created_at)
            self._watched.choose(newest, pinned=not item.batch.running)
        else:
            self._watched.choose(item, pinned=True)
        self.post_message(self.Chosen())

    def open(self, item: Entry | Group) -> None:
        if isinstance(item, Group):
            self._folds[item.batch.mark.id] = not item.unfolded
            self.show()
            return
        facts = {
            "lab": item.label,
            "state": listing.status(self._watched, item),
            "fault": listing.about(item),
            "agent": item.agent,
            "batch": item.batch and item.batch.name,
            "twin of": item.twin_of,
            "created": item.created_at,
            "results": item.session_dir,
        }
        self.app.push_screen(Detail(item.session_id, "\n".join(f"{k:<8} {v}" for k, v in facts.items() if v)))

    def text_of(self, item: Entry | Group) -> str:
        return item.batch.mark.name if isinstance(item, Group) else item.session_id

    def _show_chosen(self) -> None:
        """Move the cursor to the selected session, or to its batch's row unless the user picked the session itself."""
        batch = self._watched.batch
        on_its_batch = isinstance(self.item, Group) and self.item.batch is batch
        keys = [self.key_of(item) for item in self.items]
        wanted = [batch.mark.id] if batch and (on_its_batch or not self._watched.pinned) else []
        for key in (*wanted, self._chosen, batch and batch.mark.id):
            if key in keys:
                self.put_cursor(keys.index(key))
                break

    def _group(self, group: Group, width: int) -> Text:
        colours, mark = colours_of(self), group.batch.mark
        left = f" {rough(group.seconds_left)} left" if group.seconds_left else ""
        stopped = " stopped" * (not group.batch.running and group.done < mark.total)
        bar = line(colours.bar(group.done / mark.total, min(width // 8, 20)), " ") if width >= 36 else line()
        name = line("▾ " if group.unfolded else "▸ ", (mark.name, f"bold {colours.accent * group.batch.running}"))
        return spread(name, line(bar, f"{group.done}/{mark.total}", (left + stopped, MUTED)), width)

    def _session(self, entry: Entry, width: int) -> Text:
        colours, word = colours_of(self), listing.status(self._watched, entry)
        last = entry.scores[-1] if entry.scores else None
        if entry.status == "running" and word != "dead":
            mark, style = "▷" if word == "booting" else "▶", colours.accent
        elif last or word == "dead":
            unscored = last and not last.metrics.counts
            mark, style = ("✓", colours.good) if word == "solved" else ("✗", colours.warn if unscored else colours.bad)
        else:
            mark, style = "·", MUTED
        weight, about = "bold" * (entry.session_id == self._chosen), listing.about(entry)
        start = line(" " * bool(entry.batch), (f"{mark} ", style), ("twin " * bool(entry.twin_of), MUTED))
        when = (f" {age(entry.created_at):>3}" * (width >= 34), MUTED)
        if width < _ROOMY:
            name = about if entry.batch and about else entry.label
            return spread(line(start, (name, weight)), line((word, style), when), width)
        left = line(fitted(line(start, (entry.label, weight)), 29), fitted(line(about), 32))
        left = line(left, (last.agent_label if last else entry.agent or "", MUTED))
        calls = counted(last.metrics.tool_calls, "call") if last and width >= 100 else ""
        return spread(left, line((calls, MUTED), (f" {word:>11}" if calls else word, style), when), width)
