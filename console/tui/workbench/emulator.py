"""A terminal emulator for a shell in a node.

Emulating the terminal lets the shell work in a browser too, and keeps a node's escape sequences from the real one.
"""

import asyncio
import contextlib
from collections import deque
from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby

import pyte
from pyte.screens import Char
from rich.color import Color, ColorParseError
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.strip import Strip

from netdrill.console.tui.workbench.content import Content
from netdrill.core.backends.shell import Shell
from netdrill.core.system.text import printable

_LEAVE = "ctrl+right_square_bracket"
_SCROLLBACK = 2000
_APPLICATION_ARROWS = 1 << 5  # DECCKM, as pyte numbers private modes
_ARROWS = {"up": "A", "down": "B", "right": "C", "left": "D", "home": "H", "end": "F"}
_SCROLLS = {
    "shift+pageup": 1,
    "shift+pagedown": -1,
    "ctrl+pageup": 1,
    "ctrl+pagedown": -1,
}  # a browser sends the latter
_KEYS = {
    "enter": "\r",
    "tab": "\t",
    "backspace": "\x7f",
    "escape": "\x1b",
    "delete": "\x1b[3~",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    "ctrl+left": "\x1b[1;5D",
    "ctrl+right": "\x1b[1;5C",
    **{f"ctrl+{letter}": chr(n) for n, letter in enumerate("abcdefghijklmnopqrstuvwxyz", start=1)},
}


class _Screen(pyte.Screen):
    def __init__(self) -> None:
        super().__init__(80, 24)
        self.scrolled_off: deque[Mapping[int, Char]] = deque(maxlen=_SCROLLBACK)

    def index(self) -> None:
        if self.cursor.y == self.lines - 1:
            self.scrolled_off.append(self.buffer[0])
        super().index()

    def resize(self, lines: int | None = None, columns: int | None = None) -> None:
        """Resize without losing output, which pyte's own method would. Lines that no longer fit are scrolled off."""
        rows, self.lines, self.columns = [self.buffer[y] for y in range(self.lines)], lines or 1, columns or 1
        excess = max(self.cursor.y + 1 - self.lines, 0)
        self.scrolled_off.extend(rows[:excess])
        self.buffer.clear()
        self.buffer.update(enumerate(rows[excess : excess + self.lines]))
        self.cursor.y, self.cursor.x = self.cursor.y - excess, min(self.cursor.x, self.columns - 1)
        self.set_margins()


class Emulator(Content):
    """A widget that shows a shell's output as a terminal would, and sends it the user's keys."""

    def __init__(self, node: str) -> None:
        super().__init__()
        self.node = node
        self._takes_keys = False
        self._display = _Screen()
        self._stream = pyte.ByteStream(self._display)
        self._typed: asyncio.Queue[bytes] = asyncio.Queue()
        self._shell: Shell | None = None
        self._back = 0  # how many lines the view is scrolled back

    @property
    def hint(self) -> str:
        return "ctrl-] back to the console · shift-pgup scrolls" if self._takes_keys else "enter types here"

    @property
    def is_typing(self) -> bool:
        return self._takes_keys

    @property
    def is_idle(self) -> bool:
        return not self._shell or self._shell.is_idle

    def take_keys(self, wanted: bool = True) -> None:
        self._takes_keys = wanted
        self.post_message(self.Changed())
        self.refresh()

    async def attach(self, shell: Shell) -> None:
        """Relay keys and output until the shell ends."""
        self._shell = shell
        shell.resize(self._display.columns, self._display.lines)
        try:
            await shell.relay(self._typed.get, self._show)
        finally:
            self._shell = None

    def on_resize(self) -> None:
        if self.size and self.size != (self._display.columns, self._display.lines):  # a hidden tab has no size
            self._display.resize(self.size.height, self.size.width)
            self.refresh()  # the lines have moved since Textual drew them at the new size
            if self._shell:
                self._shell.resize(self._display.columns, self._display.lines)

    def on_blur(self) -> None:
        if not self.has_focus:
            self.take_keys(False)

    def on_click(self) -> None:
        self.take_keys()

    def on_key(self, event: events.Key) -> None:
        if not (self._takes_keys or event.key in ("enter", *_SCROLLS)):
            return
        event.stop().prevent_default()
        if event.key in _SCROLLS:
            self._look_back(self.size.height // 2 * _SCROLLS[event.key])
        elif not self._takes_keys:
            self.take_keys()
        elif event.key == _LEAVE:
            self.take_keys(False)
            self.post_message(self.Left())
        elif event.key in _ARROWS:
            self._type(f"\x1b{'O' if _APPLICATION_ARROWS in self._display.mode else '['}{_ARROWS[event.key]}")
        else:
            self._type(_KEYS.get(event.key) or event.character or "")

    def on_paste(self, event: events.Paste) -> None:
        if self._takes_keys:
            self._type(event.text)

    def on_mouse_scroll_up(self) -> None:
        self._look_back(3)

    def on_mouse_scroll_down(self) -> None:
        self._look_back(-3)

    def render_line(self, y: int) -> Strip:
        display, y = self._display, y - self._back
        row = display.buffer[y] if y >= 0 else display.scrolled_off[y]
        cells = [row[x] for x in range(display.columns)]
        if self._takes_keys and y == display.cursor.y and not display.cursor.hidden and display.cursor.x < len(cells):
            cells[display.cursor.x] = cells[display.cursor.x]._replace(reverse=True)
        runs = groupby(cells, lambda cell: _style(cell.fg, cell.bg, cell.bold, cell.underscore, cell.reverse))
        strip = Strip(Segment(printable("".join(cell.data for cell in run)), style) for style, run in runs)
        return strip.adjust_cell_length(self.size.width).apply_style(self.rich_style)

    def _type(self, text: str) -> None:
        if self._back:
            self._look_back(-self._back)
        self._typed.put_nowait(text.encode(errors="replace"))

    def _look_back(self, by: int) -> None:
        self._back = max(0, min(self._back + by, len(self._display.scrolled_off)))
        self.refresh()

    def _show(self, output: bytes) -> None:
        display = self._display
        display.dirty.add(display.cursor.y)
        # Pyte raises these on sequences that it misreads, and then resets its parser.
        with contextlib.suppress(TypeError, ValueError, LookupError):
            self._stream.feed(output)
        if self.display and self.size:
            rows = {display.cursor.y, *display.dirty}
            self.refresh(*[Region(0, min(rows), self.size.width, max(rows) - min(rows) + 1)] * (not self._back))
        display.dirty.clear()


@lru_cache(maxsize=512)
def _style(foreground: str, background: str, bold: bool, underline: bool, reverse: bool) -> Style:
    return Style(
        color=_colour(foreground), bgcolor=_colour(background), bold=bold, underline=underline, reverse=reverse
    )


def _colour(name: str) -> Color | None:
    for spelling in (name.replace("brown", "yellow").replace("bright", "bright_"), f"#{name}") * (name != "default"):
        with contextlib.suppress(ColorParseError):
            return Color.parse(spelling)
    return None
