"""Styling text for the console: the theme's colours, health symbols that work without colour, and line fitting."""

import time
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from rich.console import Console
from rich.style import Style
from rich.text import Span, Text
from textual.color import Color
from textual.strip import Strip
from textual.widget import Widget

from netdrill.console.tui.state.view import Health
from netdrill.core.system.text import printable

MUTED = "dim"
BARS = "▁▂▃▄▅▆▇█"
_LONGEST = 1000
_SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"

Part = str | tuple[str, str] | Text


@dataclass(frozen=True)
class Colours:
    """The current theme's colours for good, warning, bad and highlighted text."""

    good: str
    warn: str
    bad: str
    accent: str

    def mark(self, health: Health) -> tuple[str, str]:
        """Return the symbol and the style for a node's health."""
        return self._marks[health]

    @cached_property
    def _marks(self) -> dict[Health, tuple[str, str]]:
        return {"unknown": ("○", MUTED), "well": ("●", self.good), "hurt": ("▲", self.warn), "down": ("✗", self.bad)}

    def bar(self, share: float, width: int = 10, rest: str = MUTED) -> Text:
        """Return a progress bar, which looks full only when `share` reaches 1."""
        filled = width if share >= 1 else min(int(share * width), width - 1)
        return Text.assemble(("━" * filled, self.good), ("╌" * (width - filled), rest))


def colours_of(widget: Widget) -> Colours:
    colours = widget.app.theme_variables
    return _parse_colours(*(colours[f"text-{name}"] for name in ("success", "warning", "error", "primary")))


@cache
def _parse_colours(*colours: str) -> Colours:
    return Colours(*(Color.parse(colour).rich_color.name for colour in colours))


def spinner() -> str:
    return _SPINNER[int(time.monotonic() * 8) % len(_SPINNER)]


def line(*parts: Part) -> Text:
    """Build one line of styled text. Markup isn't interpreted, and control characters are made harmless."""
    text = Text(no_wrap=True, end="")
    for part in parts:
        if isinstance(part, Text):
            text.append_text(part)
        else:
            words, style = (part, "") if isinstance(part, str) else part
            text.append(printable(words[:_LONGEST]).replace("\n", " "), style)
    return text


def fitted(text: Text, width: int) -> Text:
    """Cut or pad `text`, in place, to exactly `width` columns."""
    text.truncate(max(width, 1), overflow="ellipsis", pad=True)
    return text


def spread(left: Text, right: Text, width: int) -> Text:
    """Put `left` and `right` at the two ends of a line, cutting `left` short if both don't fit."""
    return Text.assemble(fitted(left, width - right.cell_len - 1), " ", right)


def strip_of(widget: Widget, text: Text, style: Style, start: int = 0) -> Strip:
    """Render a line of text as a Strip. Recent lines return the same Strip, so that Textual's caches stay useful."""
    return _strip(widget.app.console, text.plain, str(text.style), tuple(text.spans), style, start, widget.size.width)


@lru_cache(maxsize=512)
def _strip(
    console: Console, plain: str, own: str, spans: tuple[Span, ...], base: Style, start: int, width: int
) -> Strip:
    text = Text.assemble(Text(plain, own, spans=list(spans)), end="")
    return Strip(text.render(console)).crop_extend(start, start + width, None).apply_style(base)
