"""The debrief screen: the real fault, why it caused the symptom, and the steps that each attempt took."""

import contextlib
from itertools import zip_longest
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from netdrill.benchmark.drills.debrief import Debrief, Path, debrief_of
from netdrill.console.tui.dialogs.detail import Page, wrap_lines
from netdrill.console.tui.dialogs.dialog import Dialog
from netdrill.console.tui.rows import wrapped
from netdrill.console.tui.state.watch import Watch
from netdrill.console.tui.styling import MUTED, colours_of, fitted, line, spread
from netdrill.core.errors import BadInput
from netdrill.core.store.entry import Entry
from netdrill.core.system.text import clock, one_line, printable

_COLUMN = 36  # the least width of the column for one attempt's steps
_MOST_MOVES = 400


class DebriefScreen(Dialog[str]):
    """Shows a session's debrief. Its result is the key that the user pressed to choose the next action."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("q", "answer(None)"),
        Binding("R", "answer('R')"),
        *(Binding(key, f"change('{key}')") for key in "ev"),
    ]

    def __init__(self, watched: Watch, entry: Entry, *, readonly: bool) -> None:
        super().__init__("Debrief")
        self._readonly = readonly
        self._watched = watched
        self._entry = entry
        self._twins = watched.twins_of(entry)
        self._page = Page(self._lines)
        self.debrief = self._read()

    def compose(self) -> ComposeResult:
        changes = "e export · v add an agent's path · " * (not self._readonly)
        with self.frame(f"↑↓ scroll · / search · {changes}R replay · esc back"):
            yield self._page

    def on_mount(self) -> None:
        self.set_interval(0.3, self._look_for_twins)

    def action_change(self, key: str) -> None:
        if not self._readonly:
            self.action_answer(key)

    def _read(self) -> Debrief:
        return debrief_of(self._entry.folder, [twin.folder for twin in self._twins if twin.scores])

    def _look_for_twins(self) -> None:
        if (twins := self._watched.twins_of(self._entry)) != self._twins and self._entry.folder.exists():
            self._twins = twins
            with contextlib.suppress(BadInput):  # a twin's folder may have just been deleted
                self.debrief = self._read()
            self._page.lay_out()

    def _lines(self, width: int) -> list[Text]:
        colours, lines = colours_of(self), list[Text]()
        for heading, paragraphs in self.debrief.sections.items():
            lines.append(line((heading, f"bold {colours.accent}")))
            for paragraph in paragraphs:
                style = f"bold {colours.good if self.debrief.solved else colours.bad}" if len(lines) == 1 else ""
                lines += [line("  ", (row, style)) for row in wrap_lines(printable(paragraph), min(width - 2, 120))]
            lines.append(line())
        lines.append(line(("The way there", f"bold {colours.accent}"), ("  ◆ is a step at the faulty device", MUTED)))
        if any(twin.status == "running" and not twin.scores for twin in self._twins):
            lines.append(line(("  An agent is at work on a twin lab; its path will appear here.", colours.warn)))
        paths, across = self.debrief.paths, max(width // _COLUMN, 1)
        for first in range(0, len(paths), across):
            each = width // len(paths[first : first + across]) - 2
            columns = [self._path(path, each) for path in paths[first : first + across]]
            for row in zip_longest(*columns):
                lines.append(line(*(line("  ", fitted(cell or line(), each)) for cell in row)))
            lines.append(line())
        return lines

    def _path(self, path: Path, width: int) -> list[Text]:
        lines = [line((path.who, "bold"), (f" · {path.summary}", MUTED))]
        for move in path.moves[:_MOST_MOVES]:
            start = line((f"{clock(move.seconds)} ", MUTED), ("◆ " if move.on_target else "  ", colours_of(self).warn))
            if move.result:
                lines.append(spread(line(start, move.text), line((one_line(move.result, width // 3), MUTED)), width))
            else:
                rows = wrapped(move.text, width - start.cell_len)
                lines += [line(" " * start.cell_len if n else start, (row, "italic")) for n, row in enumerate(rows)]
        return lines + [line(("… the rest is in the post-mortem", MUTED))] * bool(path.moves[_MOST_MOVES:])
