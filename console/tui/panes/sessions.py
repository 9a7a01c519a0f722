"""Pane 1: every session, whichever process started it."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.text import Text
from textual.message import Message

from netdrill.console.tui.dialogs import Detail
from netdrill.console.tui.ink import MUTED, ink_of, line, spread
from netdrill.console.tui.rows import Rows
from netdrill.console.tui.watch import Listed
from netdrill.core.events import age


class SessionsPane(Rows[Listed]):
    EMPTY = "No sessions yet. Press n to boot a lab."

    @dataclass
    class Chosen(Message):
        session_id: str

    def __init__(self) -> None:
        super().__init__("1 Sessions", "sessions")
        self._chosen: str | None = None

    def show(self, sessions: Sequence[Listed], chosen: str | None) -> None:
        self._chosen = chosen
        self.cursor = next((n for n, listed in enumerate(sessions) if listed.entry.session_id == chosen), 0)
        self.set_items(sessions)

    def draw(self, item: Listed, width: int) -> Sequence[Text]:
        mark, word, style = self._status(item)
        label = (item.entry.label, "bold" if item.entry.session_id == self._chosen else MUTED)
        when = (f" {age(item.entry.created_at):>3}" if width >= 30 else "", MUTED)
        return [spread(line((f"{mark} ", style), label), line((word, style), when), width)]

    def moved(self, item: Listed) -> None:
        self.post_message(self.Chosen(item.entry.session_id))

    def open(self, item: Listed) -> None:
        entry = item.entry
        facts = {"lab": entry.label, "state": item.state, "created": entry.created_at, "results": entry.session_dir}
        self.app.push_screen(Detail(entry.session_id, "\n".join(f"{k:<8} {v}" for k, v in facts.items())))

    def _status(self, item: Listed) -> tuple[str, str, str]:
        ink, entry = ink_of(self), item.entry
        if item.state == "dead":
            return "✗", "dead", ink.bad
        if item.state == "starting":
            return "▷", "booting", ink.accent
        if item.state == "running":
            verdict = entry.scores[-1].metrics.verdict if entry.scores else "faulty" if entry.faults else "running"
            return "▶", "agent" if entry.attempting else verdict, ink.accent
        if not entry.scores:
            return "·", "error" if item.state == "error" else "closed", MUTED
        last = entry.scores[-1].metrics
        return ("✓", "solved", ink.good) if last.solved else ("✗", last.verdict, ink.bad if last.counts else ink.warn)
