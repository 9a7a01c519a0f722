"""Pane 5: the answer beside the truth, and the running results of all sessions."""

import json
from collections.abc import Sequence
from dataclasses import asdict

from rich.text import Text

from netdrill.benchmark.results import Tally
from netdrill.console.tui.dialogs import Detail
from netdrill.console.tui.ink import MUTED, ink_of, line
from netdrill.console.tui.rows import Rows, wrapped
from netdrill.console.tui.view import View
from netdrill.core.events import AttemptEnded
from netdrill.core.scoring import Diagnosis
from netdrill.core.text import counted

Score = AttemptEnded | Tally


class ScoresPane(Rows[Score]):
    EMPTY = "No scores yet. Press a to run an agent."

    def __init__(self) -> None:
        super().__init__("5 Scores", "scores")

    def show(self, view: View, tally: Tally) -> None:
        self.set_items([*([view.ending] if view.ending else []), *([tally] if tally.outcomes else [])])

    def height_of(self, item: Score, width: int) -> int:
        return len(self.draw(item, width))

    def draw(self, item: Score, width: int) -> Sequence[Text]:
        return self._tally(item, width) if isinstance(item, Tally) else self._attempt(item, width)

    def open(self, item: Score) -> None:
        text = str(item) if isinstance(item, Tally) else f"{item}\n\n{json.dumps(asdict(item.metrics), indent=2)}"
        self.app.push_screen(Detail("Scores", text))

    def _attempt(self, end: AttemptEnded, width: int) -> list[Text]:
        ink, metrics = ink_of(self), end.metrics
        mark, style = ("✓", ink.good) if metrics.solved else ("✗", ink.bad if metrics.counts else ink.warn)
        lines = [line((f"{mark} {metrics.verdict}", f"bold {style}"))]
        if end.reason:
            lines += [line((text, MUTED)) for text in wrapped(end.reason, width)]
        if metrics.counts:
            lines += [*_answer("answer", end.submission, width), *_answer("truth", end.truth, width)]
        if metrics.repaired is not None:
            said = (f"done in {metrics.repair_seconds:g} s", ink.good) if metrics.repaired else ("failed", ink.bad)
            lines.append(line(("repair ", MUTED), said))
        if metrics.harm:
            lines.append(line(("harm   ", MUTED), (f"broke {counted(metrics.harm, 'check')}", ink.bad)))
        return [*lines, line()]

    def _tally(self, tally: Tally, width: int) -> list[Text]:
        ink = ink_of(self)
        lines = [line(("all sessions", "bold"))]
        if tally.scored:
            lines.append(line("solved     ", ink.bar(tally.solved / tally.scored), f" {tally.solved}/{tally.scored}"))
        means = {"detection": tally.detection, "localize": tally.localization, "root cause": tally.root_cause}
        lines += [
            line(f"{name:<11}", ink.bar(mean), f" {mean:.2f}") for name, mean in means.items() if mean is not None
        ]
        if tally.excluded:
            lines += [line((text, MUTED)) for text in wrapped(f"not counted: {tally.excluded}", width)]
        return lines


def _answer(label: str, answer: Diagnosis | None, width: int) -> list[Text]:
    text = wrapped(str(answer or "none"), width - 7)
    return [line((f"{'' if n else label:<7}", MUTED), part) for n, part in enumerate(text)]
