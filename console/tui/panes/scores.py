"""Pane 5: the agent's answer beside the correct one, and the results so far of the batch or of all sessions."""

import json
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import asdict, dataclass

from rich.text import Text
from textual.message import Message

from netdrill.benchmark.drills.debrief import accepted_answer
from netdrill.benchmark.report import standings
from netdrill.benchmark.report.intervals import Estimate
from netdrill.benchmark.report.standings import BREAKDOWNS, Played
from netdrill.console.tui.dialogs.detail import Detail
from netdrill.console.tui.rows import Block, Rows, wrapped
from netdrill.console.tui.state.watch import Watch
from netdrill.console.tui.styling import MUTED, colours_of, line, spread
from netdrill.core.scoring.metrics import Diagnosis
from netdrill.core.store.entry import Entry
from netdrill.core.store.events import AttemptEnded
from netdrill.core.system.text import counted


class ScoresPane(Rows[Block | Played]):
    """Shows the latest attempt's score, the mean scores, and the cases that were missed."""

    @dataclass
    class MissOpened(Message):
        """Posted when the user opens a missed case, to replay it."""

        entry: Entry

    def __init__(self) -> None:
        super().__init__("scores")
        self.empty = "No scores yet. Press a to run an agent, or b for a batch."
        self.by = next(iter(BREAKDOWNS))
        self._standings: list[Block | Played] = []
        self._standings_of: Hashable = None

    def show(self, watched: Watch) -> None:
        ended, batch = watched.view.attempt and watched.view.attempt.ended, watched.batch
        person = watched.chosen and next((scored.person for scored in watched.chosen.scores), None)
        scope = (batch and batch.mark.id, watched.scores_revision, self.by, watched.view.secret, person)
        if not self.is_stale(id(ended), scope):
            return
        if (basis := (*scope, self.search, self.size.width, self.app.theme)) != self._standings_of:
            every = standings.played((batch.entries if batch else watched.entries).values())
            attempts = [each for each in every if each[1].person == person]  # people aren't averaged with agents
            title = batch.mark.name if batch else f"{person}'s drills" if person else "all agents' sessions"
            self._standings_of, self._standings = basis, list(self._table(title, attempts, watched.view.secret))
        self.set_items([*([self._attempt(ended)] if ended else []), *self._standings])
        self.set_title("5 Scores", "95% intervals" * bool(self._standings))

    def heights(self, items: Sequence[Block | Played], width: int) -> list[int]:
        return [len(item.lines) if isinstance(item, Block) else 1 for item in items]

    def key_of(self, item: Block | Played) -> Hashable:
        return item.key if isinstance(item, Block) else (item[0].session_id, item[1].attempt)

    def draw(self, item: Block | Played, width: int) -> Sequence[Text]:
        if isinstance(item, Block):
            return item.lines
        entry, scored = item
        where = f"{entry.label} · {scored.agent_label}" if width >= 70 else entry.label * (width >= 44)
        return [spread(line(("✗ ", colours_of(self).bad), scored.cause), line((where[: width // 2], MUTED)), width)]

    def open(self, item: Block | Played) -> None:
        if isinstance(item, Block):
            self.app.push_screen(Detail("Scores", item.detail or "\n".join(text.plain for text in item.lines)))
        else:
            self.post_message(self.MissOpened(item[0]))

    def _attempt(self, end: AttemptEnded) -> Block:
        colours, metrics, width = colours_of(self), end.metrics, self.line_width
        mark, style = ("✓", colours.good) if metrics.solved else ("✗", colours.bad if metrics.counts else colours.warn)
        assisted = f" · assisted, {counted(metrics.hints, 'hint')}" * bool(metrics.hints)
        lines = [line((f"{mark} {metrics.verdict}", f"bold {style}"), (assisted, MUTED))]
        if end.reason:
            lines += [line((text, MUTED)) for text in wrapped(end.reason, width)]
        if metrics.counts:
            lines += [*_answer("answer", end.submission, width), *_answer("truth", end.truth, width)]
        if accepted := accepted_answer(end.submission, end.truth, metrics):
            lines += [line((text, MUTED)) for text in wrapped(accepted, width)]
        if metrics.repaired is not None:
            said = ("failed", colours.bad)
            if metrics.repaired and metrics.cause_removed is False:
                said = (f"a workaround, in {metrics.repair_seconds:g} s", colours.warn)
            elif metrics.repaired:
                said = (f"done in {metrics.repair_seconds:g} s", colours.good)
            elif metrics.mitigated:
                said = (f"mitigated in {metrics.time_to_mitigate:g} s", colours.warn)
            lines.append(line(("repair ", MUTED), said))
        if metrics.harm:
            lines.append(line(("harm   ", MUTED), (f"broke {counted(metrics.harm, 'check')}", colours.bad)))
        if metrics.transient_harm:
            lines.append(
                line(("outage ", MUTED), (f"{counted(metrics.transient_harm, 'check')}, recovered", colours.warn))
            )
        return Block("attempt", [*lines, line()], f"{end}\n\n{json.dumps(asdict(metrics), indent=2)}")

    def _table(self, title: str, attempts: Sequence[Played], secret: bool) -> Iterator[Block | Played]:
        if not attempts:
            return
        lines = [line((title, "bold"))]
        lines += [self._row(name, mean, tally=name == "solved") for name, mean in standings.means(attempts).items()]
        if left_out := ", ".join(f"{count} {outcome}" for outcome, count in standings.excluded(attempts).items()):
            lines += [line((text, MUTED)) for text in wrapped(f"not counted: {left_out}", self.line_width)]
        words = self.search.lower().split()
        if not words:
            yield Block("means", lines)
        if secret:  # An earlier attempt at the same incident could be among the misses, and would give the fault away.
            return
        if not words and (groups := standings.breakdown(attempts, self.by)):
            yield Block("by", [line(), line((f"solved, by {self.by}", "bold"))])
            yield from (Block(f"by {name}", [self._row(name, mean, tally=True)]) for name, mean in groups.items())
        misses = [(e, s) for e, s in reversed(attempts) if s.metrics.counts and not s.metrics.solved]
        if words:
            misses = [
                (e, s) for e, s in misses if all(w in f"{s.cause} {e.label} {s.agent_label}".lower() for w in words)
            ]
        if misses:
            yield Block("misses", [line(), line((f"{len(misses)} missed", "bold"), (" · enter replays", MUTED))])
            yield from misses

    def _row(self, name: str, mean: Estimate, *, tally: bool) -> Text:
        width = self.line_width
        figure = f"{round(mean.mean * mean.count)}/{mean.count}" if tally else f"{mean.mean:.2f}"
        right = line(
            f"{figure:>{5 if width < 40 else 7}} ",
            (f"{mean.low:.2f}–{mean.high:.2f}".replace("0.", ".").replace("1.00", "1.0"), MUTED),
        )
        if width >= 40:
            right = line(colours_of(self).bar(mean.mean, min(width // 6, 24)), " ", right)
        return spread(line(name), right, min(width, 90))


def _answer(label: str, answer: Diagnosis | None, width: int) -> list[Text]:
    text = wrapped(str(answer or "none"), width - 7)
    return [line((f"{'' if n else label:<7}", MUTED), part) for n, part in enumerate(text)]
