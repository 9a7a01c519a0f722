"""A dialog that shows a long text, such as a tool's output, for scrolling and copying."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar

from rich.cells import cell_len, chop_cells
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.events import Key
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.widget import Widget

from netdrill.console.tui.dialogs.dialog import Dialog
from netdrill.console.tui.state.view import WORST_LAST
from netdrill.console.tui.styling import MUTED, colours_of, line, strip_of
from netdrill.core.system.text import printable

_LONGEST = 100_000  # the most characters that are shown
_TABLE = 240  # table rows up to this width scroll sideways, and are not wrapped
_PROSE = 4000  # lines longer than this are cut at the width, without looking for spaces


class Page(ScrollView, can_focus=True):
    """A scrolling view of text that renders only the lines on screen. `/` searches it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("j", "scroll_down"),
        Binding("k", "scroll_up"),
        Binding("h,left", "across(-12)"),
        Binding("l,right", "across(12)"),
        Binding("space", "page_down"),
        Binding("g", "scroll_home"),
        Binding("G", "scroll_end"),
        Binding("n", "find(1)"),
        Binding("N", "find(-1)"),
    ]

    def __init__(self, build_lines: Callable[[int], Sequence[Text]]) -> None:
        """`build_lines` returns the page's lines for a given width."""
        super().__init__()
        self._build_lines = build_lines
        self._lines: Sequence[Text] = ()
        self._laid_for = 0
        self._search = ""
        self._is_typing = False
        self._found = 0  # the line of the current match
        self._keys: str | None = None  # the help on the dialog's bottom edge, which a search replaces

    def on_key(self, event: Key) -> None:
        """Take the keys of a search. Escape ends the search first, and only then the dialog."""
        if event.key == "escape" and (self._is_typing or self._search):
            self._search, self._is_typing = "", False
        elif not self._is_typing and event.character == "/":
            self._search, self._is_typing = "", True
        elif not self._is_typing:
            return
        elif event.key == "enter":
            self._is_typing = False
        elif event.key == "backspace" or event.is_printable:
            self._search = self._search[:-1] if event.key == "backspace" else self._search + (event.character or "")
            self._found = min(self._found, self.scroll_offset.y)
        event.stop().prevent_default()
        self.action_find(0)

    def action_find(self, by: int) -> None:
        """Go to the next or the previous line that has the search text, or with 0 to the nearest."""
        wanted = self._search.lower()
        rows = [row for row, text in enumerate(self._lines) if wanted and wanted in text.plain.lower()]
        place = (bisect_left(rows, self._found) + by) % len(rows) if rows else -1
        if rows:
            self._found = rows[place]
            column = self._lines[self._found].plain.lower().index(wanted)
            self.scroll_to_region(
                Region(column, self._found, len(wanted), 1), animate=False, center=True, immediate=True
            )
        if isinstance(box := self.parent, Widget):
            self._keys = self._keys or box.border_subtitle
            then = "enter accept" if self._is_typing else "n next · N previous"
            status = line(f"/{self._search}  {place + 1} of {len(rows)} · {then} · esc clear")
            box.border_subtitle = status if self._is_typing or wanted else self._keys
        self.refresh()

    def lay_out(self) -> None:
        """Rebuild the lines. Call this when the content has changed."""
        self._laid_for = 0
        self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """Build the lines for this width, and return the page's height.

        The lines are built during the first layout, because Textual can drop a second one that a resize asks for.
        """
        if width != self._laid_for:
            self._laid_for, self._lines = width, self._build_lines(max(width - 2, 10))
            self.virtual_size = Size(max((text.cell_len for text in self._lines), default=0), len(self._lines))
        return min(len(self._lines) + (self.virtual_size.width >= width), max(viewport.height - 4, 1))

    def action_across(self, by: int) -> None:
        self.scroll_relative(x=by, animate=False)

    def render_line(self, y: int) -> Strip:
        row = y + self.scroll_offset.y
        text = self._lines[row] if row < len(self._lines) else Text()
        if self._search:
            (text := text.copy()).highlight_words(
                [self._search], "bold reverse" if row == self._found else "reverse", case_sensitive=False
            )
        return strip_of(self, text, self.rich_style, self.scroll_offset.x)


class Detail(Dialog[None]):
    """A dialog with a title and a scrolling text, which `c` copies."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("q,enter", "answer(None)"), Binding("c", "copy")]

    def __init__(self, title: str, text: str) -> None:
        super().__init__(title)
        cut = f"\n\n… and {len(text) - _LONGEST:,} more characters, in events.jsonl" * (len(text) > _LONGEST)
        self._text = (printable(text[:_LONGEST]).rstrip() or "(nothing)") + cut
        self._is_diff = "\n@@ -" in self._text

    def compose(self) -> ComposeResult:
        with self.frame("arrows scroll · / search · c copy · esc back"):
            yield Page(lambda width: [self._styled(row) for row in wrap_lines(self._text, width)])

    def _styled(self, row: str) -> Text:
        """Colour the lines of a unified diff, and the marks of health."""
        colours = colours_of(self)
        text = Text(row, {"+": colours.good, "-": colours.bad, "@": MUTED}.get(row[:1], "") if self._is_diff else "")
        for mark, style in map(colours.mark, WORST_LAST):
            if mark in row:
                text.highlight_words([mark], style)
        return text

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._text)
        self.notify("Copied")


def wrap_lines(text: str, width: int) -> Iterator[str]:
    """Yield the lines of `text` wrapped to `width`, at spaces where possible. Rows of a table stay whole."""
    for row in text.split("\n"):
        if len(row) > _PROSE:
            yield from chop_cells(row, width)
            continue
        rest = row
        while cell_len(rest) > (_TABLE if row.strip().count("  ") > 1 else width):
            head = chop_cells(rest[: width + 1], width)[0]
            head = head[: space + 1] if (space := head.rfind(" ")) > width // 2 else head
            yield head
            rest = rest[len(head) :]
        yield rest
