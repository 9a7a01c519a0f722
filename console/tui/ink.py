"""The theme's colours, and the marks that say the same without colour."""

import time
from dataclasses import dataclass
from functools import cache

from rich.text import Text
from textual.color import Color
from textual.strip import Strip
from textual.widget import Widget

from netdrill.console.tui.state.view import Health
from netdrill.core.text import printable

MUTED = "dim"
_LONGEST = 1000
_SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"

Part = str | tuple[str, str] | Text


@dataclass(frozen=True)
class Ink:
    good: str
    warn: str
    bad: str
    accent: str

    def mark(self, health: Health) -> tuple[str, str]:
        marks = {"unknown": ("○", MUTED), "well": ("●", self.good), "hurt": ("▲", self.warn), "down": ("✗", self.bad)}
        return marks[health]

    def bar(self, share: float, width: int = 10, rest: str = MUTED) -> Text:
        """It is full only if `share` is 1."""
        filled = width if share >= 1 else min(int(share * width), width - 1)
        return Text.assemble(("━" * filled, self.good), ("╌" * (width - filled), rest))


def ink_of(widget: Widget) -> Ink:
    colours = widget.app.theme_variables
    return _ink(*(colours[f"text-{name}"] for name in ("success", "warning", "error", "primary")))


@cache
def _ink(*colours: str) -> Ink:
    return Ink(*(Color.parse(colour).rich_color.name for colour in colours))


def spinner() -> str:
    return _SPINNER[int(time.monotonic() * 8) % len(_SPINNER)]


def line(*parts: Part) -> Text:
    """One line of text that is data: never markup, and never an escape."""
    text = Text(no_wrap=True, end="")
    for part in parts:
        if isinstance(part, Text):
            text.append_text(part)
        else:
            words, style = (part, "") if isinstance(part, str) else part
            text.append(printable(words[:_LONGEST]).replace("\n", " "), style)
    return text


def fitted(text: Text, width: int) -> Text:
    text.truncate(max(width, 1), overflow="ellipsis", pad=True)
    return text


def spread(left: Text, right: Text, width: int) -> Text:
    """`left` and `right` at the two ends of a line. The left gives way."""
    return Text.assemble(fitted(left, width - right.cell_len - 1), " ", right)


def strip_of(widget: Widget, text: Text, start: int = 0) -> Strip:
    return Strip(Text.assemble(text, end="").render(widget.app.console)).crop_extend(
        start, start + widget.size.width, None
    )
