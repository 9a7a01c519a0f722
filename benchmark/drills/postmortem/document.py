"""The parts of a post-mortem, and how each is written in Markdown and in HTML. All of their text is escaped."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from netdrill.benchmark.report.rendering import render
from netdrill.core.system.text import clock, printable

_MARKUP = re.compile(r"[\\`*\[\]<>|~&#$@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.|^[-+=]|(?<=\d)[.)](?= |$)")
_COLUMNS, _BARS = 50, "▁▂▃▄▅▆▇█"  # of a graph in text


@dataclass(frozen=True)
class Bullets:
    items: Sequence[str]


@dataclass(frozen=True)
class Table:
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Listing:
    """Text that is quoted as it is, such as a command's output or a diff."""

    caption: str
    text: str
    is_diff: bool = False


@dataclass(frozen=True)
class Graph:
    """A count that changes in steps."""

    label: str
    steps: Sequence[tuple[float, int]]  # the seconds at which it took each value, beginning with 0
    seconds: float  # where the graph ends

    @property
    def peak(self) -> int:
        return max(value for _, value in self.steps)

    @property
    def spans(self) -> list[tuple[float, float, float]]:
        """Each step's start, length and height, as shares of the graph's width and height."""
        ends = [*(start for start, _ in self.steps[1:]), self.seconds]
        return [
            (start / self.seconds, (end - start) / self.seconds, value / self.peak)
            for (start, value), end in zip(self.steps, ends, strict=True)
        ]

    def value_at(self, seconds: float) -> int:
        return self.steps[bisect_right(self.steps, seconds, key=lambda step: step[0]) - 1][1]


Block = str | Bullets | Table | Listing | Graph  # a string is a paragraph


@dataclass(frozen=True)
class PostMortem:
    title: str
    facts: dict[str, str]  # the date, the responder and the times
    sections: dict[str, list[Block]]

    def html(self) -> str:
        return "".join(render("postmortem.html", document=self, kind=lambda block: type(block).__name__, clock=clock))

    def markdown(self) -> str:
        facts = "\n".join(f"- **{name}:** {_escaped(value)}" for name, value in self.facts.items())
        parts = [f"# Post-mortem: {_escaped(self.title)}", facts]
        for heading, blocks in self.sections.items():
            parts += [f"## {_escaped(heading)}", *map(_markdown, blocks)]
        return "\n\n".join(parts) + "\n"


def _markdown(block: Block) -> str:
    match block:
        case str():
            return _escaped(block)
        case Bullets(items):
            return "\n".join(f"- {_escaped(item)}" for item in items)
        case Table(headings, rows):
            head, *body = (f"| {' | '.join(map(_escaped, row))} |" for row in (headings, *rows))
            return "\n".join([head, "|---" * len(headings) + "|", *body])
        case Listing(caption, text, is_diff):
            return f"{_escaped(caption)}\n\n{_fenced(printable(text), 'diff' if is_diff else 'text')}"
        case Graph(label, _, seconds):
            values = (block.value_at(seconds * column / _COLUMNS) for column in range(_COLUMNS))
            bars = "".join(_BARS[(len(_BARS) * value - 1) // block.peak] if value else "_" for value in values)
            axis = clock(0) + clock(seconds).rjust(_COLUMNS - len(clock(0)))
            return _fenced(f"{label} (a full bar is {block.peak})\n{bars}\n{axis}", "text")


def _fenced(text: str, language: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"


def _escaped(words: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(printable(words).split()))
