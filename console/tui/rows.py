"""A scrolling list with a cursor. It draws only the lines on screen, however many items there are."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import ClassVar, Generic, TypeVar

from rich.cells import cell_len, chop_cells
from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from netdrill.console.tui.ink import MUTED
from netdrill.core.text import one_line

T = TypeVar("T")


@lru_cache(maxsize=4096)
def wrapped(text: str, width: int, most: int = 4) -> tuple[str, ...]:
    """At most `most` lines of `text`, broken between words where that is possible."""
    width, lines = max(width, 8), [""]
    for word in one_line(text, (most + 1) * max(width, 8)).split():
        for piece in chop_cells(word, width):
            if lines[-1] and cell_len(lines[-1]) + 1 + cell_len(piece) > width:
                lines.append("")
            lines[-1] = f"{lines[-1]} {piece}".lstrip()
    return tuple(lines) if len(lines) <= most else (*lines[: most - 1], lines[most - 1][: width - 1] + "…")


class Rows(ScrollView, Generic[T], can_focus=True):
    COMPONENT_CLASSES: ClassVar[set[str]] = {"rows--cursor"}
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down,j", "move(1)", show=False),
        Binding("up,k", "move(-1)", show=False),
        Binding("pagedown", "move(10)", show=False),
        Binding("pageup", "move(-10)", show=False),
        Binding("home,g", "jump(0)", show=False),
        Binding("end,G", "jump(-1)", show=False),
        Binding("enter", "open", "detail"),
    ]
    EMPTY: ClassVar[str] = ""  # says which key fills it
    FOLLOWS: ClassVar[bool] = False  # whether it keeps to the newest item, until the user moves away

    def __init__(self, title: str, name: str) -> None:
        super().__init__(id=name, classes="pane")
        self.border_title = title
        self.items: Sequence[T] = ()
        self.cursor = 0
        self.following = self.FOLLOWS
        self._tops = [0]

    def height_of(self, item: T, width: int) -> int:
        return 1

    def draw(self, item: T, width: int) -> Sequence[Text]:
        raise NotImplementedError

    def open(self, item: T) -> None:
        """Enter was pressed on `item`."""

    def moved(self, item: T) -> None:
        """The user moved the cursor to `item`."""

    def set_items(self, items: Sequence[T]) -> None:
        self.items = list(items)
        self.cursor = max(len(items) - 1 if self.following else min(self.cursor, len(items) - 1), 0)
        self._tops = [0, *accumulate(self.height_of(item, self._width) for item in items)]
        self.virtual_size = Size(self._width, self._tops[-1])
        if self.following:
            self.scroll_to(y=self._tops[-1], animate=False, immediate=True, force=True)
        self.refresh()

    def on_resize(self) -> None:
        self.set_items(self.items)

    def on_focus(self) -> None:
        self.refresh()

    def on_blur(self) -> None:
        self.refresh()

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self.following = self.FOLLOWS and new_value >= self.max_scroll_y

    def on_click(self, event: events.Click) -> None:
        if (offset := event.get_content_offset(self)) and (y := offset.y + self.scroll_offset.y) < self._tops[-1]:
            self.action_jump(bisect_right(self._tops, y) - 1)
            if event.chain > 1:
                self.action_open()

    def action_move(self, by: int) -> None:
        self.action_jump(max(0, min(self.cursor + by, len(self.items) - 1)))

    def action_jump(self, index: int) -> None:
        if self.items:
            self.cursor = index % len(self.items)
            top, bottom = self._tops[self.cursor : self.cursor + 2]
            self.scroll_to_region(Region(0, top, 1, bottom - top), animate=False, immediate=True)
            self.following = self.FOLLOWS and self.cursor == len(self.items) - 1
            self.refresh()
            self.moved(self.items[self.cursor])

    def action_open(self) -> None:
        if self.items:
            self.open(self.items[self.cursor])

    def render_line(self, y: int) -> Strip:
        y, style, text = y + self.scroll_offset.y, self.rich_style, Text()
        if not self.items and y < len(hint := wrapped(self.EMPTY, self._width)):
            text = Text(hint[y], MUTED)
        elif y < self._tops[-1]:
            index = bisect_right(self._tops, y) - 1
            lines = self.draw(self.items[index], self._width)
            text = lines[y - self._tops[index]] if y - self._tops[index] < len(lines) else text
            if index == self.cursor and self.has_focus:
                style += self.get_component_rich_style("rows--cursor") + Style(underline=self.app.no_color)
        text.truncate(self._width, overflow="ellipsis")
        segments = Text.assemble(text, end="").render(self.app.console)
        return Strip(segments).adjust_cell_length(self.size.width, style).apply_style(style)

    @property
    def _width(self) -> int:
        return max(self.size.width - 2, 1)  # the scroll bar and a gap take the rest
