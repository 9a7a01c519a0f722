"""The report as one HTML page, which has no script and fetches nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from importlib.resources import files
from typing import Literal

from jinja2 import Environment, StrictUndefined

from netdrill.benchmark.report.leaderboard import Board
from netdrill.benchmark.report.stored import Stored
from netdrill.core.errors import BadInput
from netdrill.core.store import events
from netdrill.core.system.text import clock, printable
from netdrill.core.tools.gist import gist

Transcripts = Literal["all", "misses", "none"]

_LONGEST = 2000  # the most characters that are shown of a result or a thought


@dataclass(frozen=True)
class Line:
    """One line of a transcript on the page."""

    kind: str
    time: str
    text: str
    result: str = ""
    output: str = ""


def page(boards: Sequence[Board], transcripts: Transcripts) -> Iterator[str]:
    """Render the HTML report, in pieces because it may have thousands of transcripts."""

    def shown(board: Board) -> list[Stored]:
        wanted = [
            a
            for a in board.attempts
            if transcripts == "all" or (transcripts == "misses" and not a.scored.metrics.solved)
        ]
        return sorted(wanted, key=lambda each: (each.scored.agent_label, each.scored.metrics.solved, each.scored.cause))

    engine = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, finalize=_printable_value
    )
    template = engine.from_string(files(__package__).joinpath("page.html").read_text(encoding="utf-8"))
    return template.generate(
        boards=boards, shown=shown, story=_story, version=version("netdrill"), made=events.now()[:10]
    )


def _printable_value(value: object) -> object:
    return printable(value) if type(value) is str else value


def _story(stored: Stored) -> Iterator[Line]:
    folder = stored.entry.folder
    try:
        transcript = folder.whole_transcript(folder.record().attempts[stored.scored.attempt - 1])
    except BadInput:
        yield Line("news", "", "The transcript is left out, because the session's events.jsonl is damaged.")
        return
    results = {event.call: event for event in transcript if isinstance(event, events.ToolReturned)}
    for event in transcript:
        time = clock(events.moment(event.timestamp) - events.moment(transcript[0].timestamp))
        if isinstance(event, events.ToolCalled):
            result = results.get(event.call)
            yield Line("call", time, _cut(str(event)), gist(event, result) if result else "", _cut(str(result or "")))
        elif isinstance(event, events.AttemptStarted):
            yield Line("call", time, str(event), "the task", _cut(event.task))
        elif not isinstance(event, events.ToolReturned) and str(event):
            yield Line("thought" if isinstance(event, events.Reasoned) else "news", time, _cut(str(event)))


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]} … and {len(text) - _LONGEST:,} more characters"
