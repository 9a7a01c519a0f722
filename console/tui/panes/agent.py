"""Pane 4: reasoning and tool calls as they happen, the operator's own commands, and the lab's monitoring."""

import heapq
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.message import Message

from netdrill.console.tui.dialogs.detail import Detail
from netdrill.console.tui.readable import readable
from netdrill.console.tui.rows import Rows, wrapped
from netdrill.console.tui.state.feed import Feed
from netdrill.console.tui.state.timeline import Step, spending
from netdrill.console.tui.state.view import View
from netdrill.console.tui.styling import MUTED, colours_of, line, spinner, spread
from netdrill.core.store import events
from netdrill.core.system.text import clock, counted, one_line, rough

_RECENT = 50  # rows among which the preview looks for a result
_LONG_CALL = 60  # characters, beyond which a call is given in full above its result
_CLOCK = 6  # the width of a step's time, in columns
_ROOMY = 56  # the least width at which a step's duration and cost are shown
# What the pane can list. Of the logs, `all` has only the lines that tell of trouble or of a change of state.
_LISTS: dict[str, Callable[[Step], bool]] = {
    "steps": lambda row: row.offset >= 0,
    "all": lambda row: row.tone != "log" or row.failed,
    "alerts": lambda row: row.tone == "alert",
    "changes": lambda row: row.tone == "change",
    "logs": lambda row: row.tone == "log",
}
_ONE_LINE = ("call", "alert", "change", "log")


class AgentPane(Rows[Step]):
    """Lists an attempt's reasoning and tool calls, and can merge in the lab's alerts, changes and logs."""

    FOLLOWS = True
    BINDINGS: ClassVar[list[BindingType]] = [Binding("left", "choose_list(-1)"), Binding("right", "choose_list(1)")]

    class Moved(Message):
        """Posted when the user moves the cursor."""

    @dataclass
    class DiffWanted(Message):
        """Posted when a configuration change is to be shown, and its diff has yet to be read."""

        row: Step

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.feed: Feed | None = None
        self._view = View()
        self._list = "steps"
        self._is_timeline = False
        self._asked_for: Step | None = None

    @property
    def shows_monitoring(self) -> bool:
        return self._list != "steps"

    @property
    def previewed(self) -> Step | None:
        """The row under the cursor or, while the cursor follows the newest row, the latest result."""
        recent = reversed(self.items[-_RECENT:]) if self.following else ()
        return next((row for row in recent if row.tone == "call" and row.result is not None), self.item)

    def show(self, feed: Feed | None, *, paired: bool = False, is_timeline: bool = False) -> None:
        """With `is_timeline`, as in a drill, the pane begins by listing everything."""
        if feed and feed.view is not self._view:
            self._view, self.following = feed.view, True
        if is_timeline != self._is_timeline:
            self._is_timeline, self._list = is_timeline, "all" if is_timeline else "steps"
        self.feed, view = feed, feed.view if feed else View()
        self.empty = "Booting a twin lab…" if self.id == "twin" else "Nothing yet. Press a to run an agent on this lab."
        if self.shows_monitoring or view.is_drill:
            self.empty = "Nothing yet. Only a running production lab has alerts, changes and logs."
        news = feed and self.shows_monitoring and feed.monitoring.revision
        if self.is_stale(feed and id(view), view.revision, self._list, news):
            rows, words = view.timeline.steps, self.search.lower().split()
            if feed and self.shows_monitoring:
                rows = list(filter(_LISTS[self._list], heapq.merge(feed.monitoring.rows, rows, key=attrgetter("at"))))
            self.set_items([row for row in rows if all(w in _words(row) for w in words)] if words else rows)
        elif view.timeline.is_waiting and view.running_attempt and self.display:
            self.refresh()  # animate the spinners of pending calls
        title = "4 Timeline" if is_timeline else _title(view, first=self.id != "twin")
        has_lists = self.shows_monitoring or (feed and feed.monitoring.revision) or self.has_focus
        lists = f"← {self._list} →" if has_lists and self.id != "twin" else ""
        self.set_title(title, " · ".join(filter(None, (self._note(view, paired=paired), lists))))

    def action_choose_list(self, by: int) -> None:
        names = list(_LISTS)
        if self.id != "twin":
            self._list, self.following = names[(names.index(self._list) + by) % len(names)], True
            self.post_message(self.Moved())

    def moved(self, item: Step) -> None:
        self.post_message(self.Moved())

    def heights(self, items: Sequence[Step], width: int) -> list[int]:
        return [1 if item.tone in _ONE_LINE else len(wrapped(item.text, _room(item, width))) for item in items]

    def draw(self, item: Step, width: int) -> Sequence[Text]:
        colours, when = colours_of(self), (f"{self._time(item):>5} ", MUTED)
        if item.offset < 0:
            style = {"alert": colours.bad if item.failed else MUTED, "change": colours.warn}.get(item.tone, MUTED)
            left = line(when, (f"{item.tone:<7}" * (self._list == "all" and width >= _ROOMY), MUTED))
            text = line(left, (item.tool, style), " ", item.text)
            return [spread(text, line((item.result, style)), width) if item.result else text]
        if item.tone == "call":
            left = line(when, (item.tool, colours.accent), " " * bool(item.tool), item.text)
            if item.result is None:
                held = self._view.is_paused
                state = "running" if not item.tool else "‖ held" if held else spinner()
                return [spread(left, line((state, colours.warn)), width)]
            result = one_line(item.result, max(width // 3, 8)), colours.bad if item.failed else MUTED
            return [spread(left, line(result, (f" {item.took:4.1f}s" * (width >= _ROOMY), MUTED)), width)]
        style = {
            "good": f"bold {colours.good}",
            "bad": f"bold {colours.bad}",
            "heading": "bold",
            "warn": colours.warn,
            "order": f"bold {colours.warn}",
            "message": colours.warn,
        }.get(item.tone, "italic")
        first, *rest = wrapped(item.text, _room(item, width))
        opening = line(when, (first, style))
        if item.spent and width >= _ROOMY:
            opening = spread(opening, line((item.spent, MUTED)), width)
        return [opening, *(line(" " * _CLOCK, (text, style)) for text in rest)]

    def open(self, item: Step) -> None:
        self.app.push_screen(Detail(*self._whole(item)))

    def text_of(self, item: Step) -> str:
        return self._whole(item)[1]

    def preview_of(self, item: Step) -> str:
        """A row's whole text. A call's result is headed by the call, since the cursor may be on a later row."""
        title, text = self._whole(item)
        return f"› {title}\n{text}" if item.tone == "call" and len(item.text) <= _LONG_CALL else text

    def _time(self, step: Step) -> str:
        """A step's time since the hand-over, or how long before it."""
        own = step.clock or self._view.timeline.clock
        seconds = own.seconds_at(step.at) if own else 0
        return clock(seconds) if seconds >= 0 else f"-{rough(max(-seconds, 1))}"

    def _whole(self, step: Step) -> tuple[str, str]:
        assert self.feed
        if step.offset < 0:
            if not step.detail and step is not self._asked_for:
                self._asked_for = step
                self.post_message(self.DiffWanted(step).set_sender(self))  # it would stop at the screen that draws
            return step.tool, step.detail or step.text
        folder = self.feed.entry.folder
        match event := folder.event_at(step.offset):
            case events.ToolCalled():
                result = folder.event_at(step.result_offset) if step.result_offset else "It hasn't returned."
                call = f"{event}\n\n" if len(step.text) > _LONG_CALL else ""
                return f"{step.tool} {step.text}".strip(), call + readable(str(result), step.tool)
            case events.CommandRun():
                return step.text, event.output
            case events.AttemptStarted(agent="person"):
                return "On call", "This shows the whole of the timeline's row. Shells, graphs and logs open here too."
            case events.AttemptStarted():
                return "The task", event.task
        return "Agent", str(event or "The session's events have been deleted.")

    def _note(self, view: View, *, paired: bool) -> str:
        notes = [f"{view.timeline.dropped:,} earlier steps are in the replay"] * bool(view.timeline.dropped)
        if paired and (attempt := view.attempt):
            verdict = attempt.ended.metrics.verdict if attempt.ended else "paused" * view.is_paused
            notes += [verdict, counted(attempt.calls, "call"), spending(attempt.tokens, attempt.cost)]
        return " · ".join(filter(None, [*notes, "G follows" * (not self.following and bool(view.running_attempt))]))


def _title(view: View, *, first: bool) -> str:
    started = view.attempt and view.attempt.started
    who = " · ".join(filter(None, (started.agent, started.model))) if started else ""
    return ": ".join(filter(None, ("4 Agent" if first else "Twin", who)))


def _room(step: Step, width: int) -> int:
    return width - _CLOCK - (len(step.spent) + 1 if step.spent and width >= _ROOMY else 0)


def _words(step: Step) -> str:
    return f"{step.tool} {step.text} {step.result or ''}".lower()
