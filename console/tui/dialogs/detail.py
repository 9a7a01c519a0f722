"""A dialog that shows a long text, such as a tool's output, for scrolling and copying."""

from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar

from rich.cells import cell_len, chop_cells
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from netdrill.console.tui.dialogs.dialog import Dialog
from netdrill.console.tui.styling import strip_of
from netdrill.core.system.text import printable

_LONGEST = 100_000  # the most characters that are shown
_TABLE = 240  # table rows up to this width scroll sideways, and are not wrapped
_PROSE = 4000  # lines longer than this are cut at the width, without looking for spaces


class Page(ScrollView, can_focus=True):
    """A scrolling view of text that renders only the lines on screen."""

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
        return strip_of(self, text, self.rich_style, self.scroll_offset.x)


class Detail(Dialog[None]):
    """A dialog with a title and a scrolling text, which `c` copies."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("q,enter", "answer(None)"), Binding("c", "copy")]

    def __init__(self, title: str, text: str) -> None:
        super().__init__(title)
        cut = f"\n\n… and {len(text) - _LONGEST:,} more characters, in events.jsonl" * (len(text) > _LONGEST)
        self._text = (printable(text[:_LONGEST]).rstrip() or "(nothing)") + cut

    def compose(self) -> ComposeResult:
        with self.frame("arrows scroll · c copy · esc back"):
            yield Page(lambda width: [Text(row) for row in wrap_lines(self._text, width)])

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
