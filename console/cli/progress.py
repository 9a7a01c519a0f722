"""A batch's progress: a live bar on a terminal, and plain lines elsewhere."""

import sys
import time
from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING, Self

from netdrill.benchmark.batch.jobs import Job
from netdrill.benchmark.cases import nika
from netdrill.console.cli.event_printer import EventPrinter
from netdrill.console.cli.output import note
from netdrill.core.scoring.metrics import SCORED_OUTCOMES, Metrics
from netdrill.core.store import events
from netdrill.core.store.entry import Entry
from netdrill.core.system.text import one_line, printable, rough

if TYPE_CHECKING:
    from rich.live import Live
    from rich.text import Text


class Progress:
    """Shows a batch's progress. It keeps only counts and folder names, so that a large batch takes little memory."""

    def __init__(self, total: int, printer: EventPrinter, *, alone: bool, quiet: bool) -> None:
        """With `alone`, every event of a case is printed. With `quiet`, nothing is printed to stdout."""
        self.spent: Callable[[], float] = float
        self.outcomes: Counter[str] = Counter()
        self.folders: dict[str, str] = {}  # each job's results folder, by job key
        self._total = total
        self._printer = printer
        self._alone = alone
        self._out = None if quiet else sys.stdout
        self._solved = self._played = 0
        self._running: dict[str, str] = {}
        self._started = time.monotonic()
        self._live: Live | None = None
        self._building = ""

    def __enter__(self) -> Self:
        if sys.stderr.isatty() and not self._alone:
            from rich.console import Console
            from rich.live import Live

            self._live = Live(
                console=Console(stderr=True),
                transient=True,
                redirect_stdout=False,
                get_renderable=self._panel,
            )
            self._live.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._live:
            self._live.stop()

    def event(self, event: events.Event) -> None:
        if self._alone or (isinstance(event, events.Progressed) and not self._live):
            self._printer(event)
        elif isinstance(event, events.Progressed):
            self._building = f"{event.stage} ({event.done:.0%})" * (event.done < 1)

    def began(self, job: Job) -> None:
        self._running[job.key] = str(job)

    def slowed(self, attempts: int) -> None:
        if not self._alone:
            note(f"The model service is limiting requests. Attempts at once are lowered to {attempts}, and will rise.")

    def ended(self, job: Job, entry: Entry, *, played: bool) -> None:
        """Count and print a finished case. `played` is false if its result came from an earlier run."""
        metrics = entry.scores[0].metrics
        self._running.pop(job.key, None)
        self.folders[job.key] = entry.session_dir
        self.outcomes[metrics.outcome] += 1
        self._solved, self._played = self._solved + metrics.solved, self._played + played
        if not played:
            return
        if self._out:
            names = f"session_id={entry.session_id} scenario={job.case.scenario} problem={nika.problem_of(job.case)}"
            done = printable(f"benchmark_done {names} session_dir={entry.session_dir} {verdict_of(metrics)}")
            print(
                done, file=sys.stderr if self._live and self._out.isatty() else self._out, flush=True
            )  # on stderr, it prints above the bar
        reason = (
            "" if metrics.outcome == "answered" else f" ({one_line(entry.folder.record().attempts[0].reason, 300)})"
        )
        if not self._alone and (reason or not self._live):
            note(f"{job}: {metrics.verdict}{reason}" + f". {self}" * (not self._live))

    @property
    def left(self) -> int:
        """The number of cases that haven't finished."""
        return self._total - self.outcomes.total()

    @property
    def found(self) -> int:
        """The number of results that were reused from an earlier run."""
        return self.outcomes.total() - self._played

    def __str__(self) -> str:
        scored = sum(self.outcomes[outcome] for outcome in SCORED_OUTCOMES)
        facts = [f"{self.outcomes.total()}/{self._total} done", f"solved {self._solved} of {scored}"]
        facts += [f"{count} {outcome}" for outcome, count in self.outcomes.items() if outcome != "answered"]
        if spent := self.spent():
            facts.append(f"${spent:.{4 if spent < 0.1 else 2}f}")
        if self._played and self.left:
            facts.append(f"{rough((time.monotonic() - self._started) / self._played * self.left)} left")
        return " · ".join(facts)

    def _panel(self) -> "Text":
        from rich.text import Text

        filled = 24 * self.outcomes.total() // self._total
        doing = [self._building] if self._building else list(self._running.values())[:8]
        lines = "".join(f"\n  {one_line(text, 76)}" for text in doing)
        return Text.assemble(("━" * filled, "green"), ("╌" * (24 - filled), "dim"), f" {self}", (lines, "dim"))


def verdict_of(metrics: Metrics) -> str:
    """Format an attempt's outcome as `name=value` pairs on one line."""
    facts = {
        "outcome": metrics.outcome,
        "solved": metrics.solved,
        "resolved": metrics.resolved,
        "mitigated": metrics.mitigated,
        "repaired": metrics.repaired,
        "cause_removed": metrics.cause_removed,
        "harm": metrics.harm or None,
        "transient_harm": metrics.transient_harm or None,
    }
    return " ".join(f"{name}={value}".lower() for name, value in facts.items() if value is not None)
