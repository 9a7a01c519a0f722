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
from textual.strip import Strip
from textual.widget import Widget

from netdrill.console.tui.dialogs.dialog import Dialog
from netdrill.console.tui.scrolling import Scrolling
from netdrill.console.tui.state.view import WORST_LAST
from netdrill.console.tui.styling import MUTED, Colours, colours_of, line, strip_of
from netdrill.core.system.text import printable

_LONGEST = 100_000  # the most characters that are shown
_TABLE = 240  # table rows up to this width scroll sideways, and are not wrapped
_PROSE = 4000  # lines longer than this are cut at the width, without looking for spaces


class Page(Scrolling, can_focus=True):
    """A scrolling view of text that renders only the lines on screen. `/` searches it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("j", "scroll_down"),
        Binding("k", "scroll_up"),
        Binding("h,left", "across(-12)"),
        Binding("l,right", "across(12)"),
        Binding("space", "page_down"),
        Binding("g", "scroll_home"),
        Binding("G", "scroll_end"),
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
        self.search_status = ""
        self._keys: str | None = None  # the help on the dialog's bottom edge, which a search replaces

    def on_key(self, event: Key) -> None:
        """Take the keys of a search. Escape ends the search first, and only then the dialog."""
        by = 0
        if event.key == "escape" and (self._is_typing or self._search):
            self._search, self._is_typing = "", False
        elif not self._is_typing and event.character == "/":
            self._search, self._is_typing = "", True
        elif not self._is_typing and self._search and event.character in ("n", "N"):
            by = 1 if event.character == "n" else -1
        elif not self._is_typing:
            return
        elif event.key == "enter":
            self._is_typing = False
        elif event.key == "backspace" or event.is_printable:
            self._search = self._search[:-1] if event.key == "backspace" else self._search + (event.character or "")
            self._found = min(self._found, self.scroll_offset.y)
        event.stop().prevent_default()
        self._find(by)

    def _find(self, by: int) -> None:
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
        then = "enter accept" if self._is_typing else "n next · N previous"
        status = f"/{self._search}  {place + 1} of {len(rows)} · {then} · esc clear"
        self.search_status = status if self._is_typing or wanted else ""
        self.show_search_status()
        self.refresh()

    def show_search_status(self) -> None:
        if isinstance(box := self.parent, Widget):
            self._keys = self._keys or box.border_subtitle
            box.border_subtitle = line(self.search_status) if self.search_status else self._keys

    def build(self, width: int, *, again: bool = False) -> None:
        """Build the lines for this width, unless that has been done."""
        if again or width != self._laid_for:
            self._laid_for, self._lines = width, self._build_lines(max(width - 2, 10))
            self.virtual_size = Size(max((text.cell_len for text in self._lines), default=0), len(self._lines))

    def lay_out(self) -> None:
        """Rebuild the lines. Call this when the content has changed."""
        self._laid_for = 0
        self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """Build the lines for this width, and return the page's height.

        The lines are built during the first layout, because Textual can drop a second one that a resize asks for.
        """
        self.build(width)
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
        self._text = shown_text(text)

    def compose(self) -> ComposeResult:
        with self.frame("arrows scroll · / search · c copy · esc back"):
            yield Page(lambda width: styled_lines(self._text, width, colours_of(self)))

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._text)
        self.notify("Copied")


def shown_text(text: str) -> str:
    """`text` made harmless, and cut if it is very long."""
    cut = f"\n\n… and {len(text) - _LONGEST:,} more characters, in events.jsonl" * (len(text) > _LONGEST)
    return (printable(text[:_LONGEST]).rstrip() or "(nothing)") + cut


def styled_lines(text: str, width: int, colours: Colours) -> list[Text]:
    """Wrap a text, and colour the marks of health and, if it has a diff, the lines that were added and removed."""
    by_sign = {"+": colours.good, "-": colours.bad, "@": MUTED} if "\n@@ " in text else {}
    marks = [(mark, style) for mark, style in map(colours.mark, WORST_LAST) if mark in text]
    lines = [Text(row, by_sign.get(row[:1], "")) for row in wrap_lines(text, width)]
    for mark, style in marks:
        for each in lines:
            each.highlight_words([mark], style)
    return lines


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
