"""The report's transcripts. Each is a page of its own, in a folder beside the report, which keeps the report small."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from netdrill.benchmark.report.rendering import render
from netdrill.benchmark.report.stored import Stored
from netdrill.core.errors import BadInput
from netdrill.core.store import events
from netdrill.core.system.files import write_atomically
from netdrill.core.system.text import clock
from netdrill.core.tools.gist import gist

_LONGEST = 2000  # the most characters that are shown of a result or a thought
_TITLE = b"<title>netdrill report: "  # how a page that was written here is told from a user's own file


@dataclass(frozen=True)
class Line:
    """One line of a transcript."""

    kind: str
    time: str
    text: str
    result: str = ""
    output: str = ""


def write(report: Path, attempts: Sequence[Stored]) -> Mapping[tuple[str, int], str]:
    """Write the attempts' pages in place of an earlier report's. Returns each one's link, by its `key`."""
    delete(report)
    folder, links = _folder_of(report), {}
    for each in attempts:
        folder.mkdir(exist_ok=True)
        name = f"{each.entry.folder.path.name}-{each.scored.attempt}.html"
        page = render("transcript.html", attempt=each, lines=_lines(each), report=f"../{quote(report.name)}")
        write_atomically(folder / name, page)
        links[each.key] = f"./{quote(f'{folder.name}/{name}')}"
    return links


def delete(report: Path) -> None:
    """Delete a report's transcripts, and their folder unless it has other files."""
    if (folder := _folder_of(report)).is_dir():
        for path in filter(_is_transcript, folder.glob("*.html")):
            path.unlink()
        if not any(folder.iterdir()):
            folder.rmdir()


def _folder_of(report: Path) -> Path:
    return report.with_name(f"{report.stem}_transcripts")


def _is_transcript(path: Path) -> bool:
    with path.open("rb") as file:
        return _TITLE in file.read(1024)


def _lines(stored: Stored) -> Iterator[Line]:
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
