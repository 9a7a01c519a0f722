"""Pane 4: reasoning and tool calls as they happen, and the operator's own commands."""

from collections.abc import Sequence

from rich.text import Text

from netdrill.console.tui.dialogs.detail import Detail
from netdrill.console.tui.readable import readable
from netdrill.console.tui.rows import Rows, wrapped
from netdrill.console.tui.state.feed import Feed
from netdrill.console.tui.state.timeline import Step, spending
from netdrill.console.tui.state.view import View
from netdrill.console.tui.styling import MUTED, colours_of, line, spinner, spread
from netdrill.core.store import events
from netdrill.core.system.text import clock, counted, one_line

_CLOCK = 6  # the width of a step's time, in columns
_ROOMY = 56  # the least width at which a step's duration and cost are shown


class AgentPane(Rows[Step]):
    """Lists an attempt's reasoning and tool calls."""

    FOLLOWS = True

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.feed: Feed | None = None
        self._view = View()

    def show(self, feed: Feed | None, *, paired: bool = False) -> None:
        if feed and feed.view is not self._view:
            self._view, self.following = feed.view, True
        self.feed, view = feed, feed.view if feed else View()
        self.empty = "Booting a twin lab…" if self.id == "twin" else "Nothing yet. Press a to run an agent on this lab."
        self.empty = "Your probes will be listed here." if view.secret else self.empty
        if self.is_stale(feed and id(view), view.revision):
            words = self.search.lower().split()
            steps = view.timeline.steps
            self.set_items([s for s in steps if all(w in _words(s) for w in words)] if words else steps)
        elif view.timeline.pending and view.running_attempt and self.display:
            self.refresh()  # animate the spinners of pending calls
        self.set_title(_title(view, first=self.id != "twin"), self._note(view, paired=paired))

    def heights(self, items: Sequence[Step], width: int) -> list[int]:
        return [1 if item.tone == "call" else len(wrapped(item.text, _room(item, width))) for item in items]

    def draw(self, item: Step, width: int) -> Sequence[Text]:
        colours, when = colours_of(self), (f"{clock(item.seconds)} ", MUTED)
        if item.tone == "call":
            left = line(when, (item.tool, colours.accent), " " * bool(item.tool), item.text)
            if item.result is None:
                held = self._view.attempt and self._view.attempt.paused_at
                return [spread(left, line(("‖ held" if held else spinner(), colours.warn)), width)]
            result = one_line(item.result, max(width // 3, 8)), colours.bad if item.failed else MUTED
            return [spread(left, line(result, (f" {item.took:4.1f}s" * (width >= _ROOMY), MUTED)), width)]
        style = {
            "good": f"bold {colours.good}",
            "bad": f"bold {colours.bad}",
            "heading": "bold",
            "warn": colours.warn,
            "order": f"bold {colours.warn}",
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

    def _whole(self, step: Step) -> tuple[str, str]:
        assert self.feed
        folder = self.feed.entry.folder
        match event := folder.event_at(step.offset):
            case events.ToolCalled():
                result = folder.event_at(step.result_offset) if step.result_offset else "It hasn't returned."
                call = f"{event}\n\n" if len(step.text) > 60 else ""
                return f"{step.tool} {step.text}".strip(), call + readable(str(result), step.tool)
            case events.CommandRun():
                return step.text, event.output
            case events.AttemptStarted():
                return "The task", event.task
        return "Agent", str(event or "The session's events have been deleted.")

    def _note(self, view: View, *, paired: bool) -> str:
        notes = [f"{view.timeline.dropped:,} earlier steps are in the replay"] * bool(view.timeline.dropped)
        if paired and (attempt := view.attempt):
            verdict = attempt.ended.metrics.verdict if attempt.ended else "paused" * bool(attempt.paused_at)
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
