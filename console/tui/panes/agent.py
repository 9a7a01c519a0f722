"""Pane 4: reasoning and tool calls as they happen, and the operator's own commands."""

import json
from collections.abc import Sequence
from datetime import datetime

from rich.text import Text

from netdrill.console.tui.dialogs import Detail
from netdrill.console.tui.ink import MUTED, ink_of, line, spread
from netdrill.console.tui.rows import Rows, wrapped
from netdrill.console.tui.view import Call, View
from netdrill.core import events
from netdrill.core.text import one_line
from netdrill.core.tools.gist import gist

_CLOCK = 9  # columns


class AgentPane(Rows[events.Event | Call]):
    EMPTY = "Nothing yet. Press a to hand this session to an agent."
    FOLLOWS = True

    def __init__(self) -> None:
        super().__init__("4 Agent", "agent")
        self._view: View | None = None

    def show(self, view: View) -> None:
        if view is not self._view:
            self._view, self.following = view, True
        who = [view.attempt.agent, view.attempt.model] if view.attempt else []
        self.border_title = line(": ".join(filter(None, ["4 Agent", " · ".join(filter(None, who))])))
        self.set_items(view.timeline)

    def height_of(self, item: events.Event | Call, width: int) -> int:
        return 1 if isinstance(item, Call | events.CommandRun) else len(wrapped(str(item), width - _CLOCK))

    def draw(self, item: events.Event | Call, width: int) -> Sequence[Text]:
        ink = ink_of(self)
        moment = datetime.fromisoformat(item.called.timestamp if isinstance(item, Call) else item.timestamp)
        clock = (f"{moment.astimezone():%H:%M:%S} ", MUTED)
        if isinstance(item, Call):
            arguments = str(item.called).removeprefix(item.called.tool)
            left = line(clock, "  ", (item.called.tool, ink.accent), arguments)
            if not (result := item.returned):
                return [spread(left, line(("running…", ink.warn)), width)]
            brief = (
                one_line(gist(item.called, result), max(width // 4, 8)),
                MUTED if result.status == "ok" else ink.bad,
            )
            return [spread(left, line(brief, (f" {result.seconds:4.1f}s", MUTED)), width)]
        if isinstance(item, events.CommandRun):
            code = (f"exit {item.code}", ink.bad if item.code else MUTED)
            return [spread(line(clock, str(item)), line(code, (f" {item.seconds:4.1f}s", MUTED)), width)]
        match item:
            case events.AttemptEnded():
                style = f"bold {ink.good if item.metrics.solved else ink.bad}"
            case events.RepairGraded():
                style = f"bold {ink.good if item.repair.repaired else ink.bad}"
            case events.HarmDone():
                style = f"bold {ink.bad}"
            case events.AttemptStarted():
                style = "bold"
            case _:
                style = ink.warn if isinstance(item, events.Stumbled) else "italic"
        lines = wrapped(str(item), width - _CLOCK)
        return [line(" " * _CLOCK if n else clock, (text, style)) for n, text in enumerate(lines)]

    def open(self, item: events.Event | Call) -> None:
        match item:
            case Call():
                title, text = (str(item.called), _indented(item.returned.output) if item.returned else "Still running.")
            case events.CommandRun():
                title, text = str(item), item.output
            case events.AttemptStarted():
                title, text = "The task", item.task
            case _:
                title, text = "Agent", str(item)
        self.app.push_screen(Detail(title, text or "(no output)"))


def _indented(output: str) -> str:
    try:
        return json.dumps(json.loads(output), indent=2, ensure_ascii=False)
    except (ValueError, RecursionError):
        return output
