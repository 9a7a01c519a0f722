"""A scrolling list with a cursor. It draws only the lines on screen, however many items there are."""

from bisect import bisect_right
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import ClassVar, Generic, TypeVar

from rich.cells import cell_len, chop_cells
from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region, Size
from textual.strip import Strip

from netdrill.console.tui.scrolling import Scrolling
from netdrill.console.tui.styling import MUTED, line, strip_of
from netdrill.core.system.text import one_line

T = TypeVar("T")


@lru_cache(maxsize=4096)
def wrapped(text: str, width: int, most: int = 4) -> tuple[str, ...]:
    """Wrap `text` to at most `most` lines, breaking between words where possible."""
    width, lines = max(width, 8), [""]
    for word in one_line(text, (most + 1) * max(width, 8)).split():
        for piece in chop_cells(word, width):
            if lines[-1] and cell_len(lines[-1]) + 1 + cell_len(piece) > width:
                lines.append("")
            lines[-1] = f"{lines[-1]} {piece}".lstrip()
    return tuple(lines) if len(lines) <= most else (*lines[: most - 1], lines[most - 1][: width - 1] + "…")


class Rows(Scrolling, Generic[T], can_focus=True):
    """The base class of the panes that are lists. A subclass implements `draw` for its type of item."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"rows--cursor"}
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down,j", "move(1)"),
        Binding("up,k", "move(-1)"),
        Binding("pagedown", "move(10)"),
        Binding("pageup", "move(-10)"),
        Binding("home,g", "jump(0)"),
        Binding("end,G", "jump(-1)"),
        Binding("enter", "open"),
    ]
    FOLLOWS: ClassVar[bool] = False  # whether the cursor follows the newest item, until the user moves it

    def __init__(self, name: str) -> None:
        super().__init__(id=name, classes="pane")
        self.items: Sequence[T] = ()
        self.cursor = 0
        self.following = self.FOLLOWS
        self.search = ""
        self.empty = ""  # the hint that is shown while the list is empty
        self._tops = [0]
        self._shown: Hashable = None
        self._titles = ("", "")
        self._base = Style()

    @property
    def item(self) -> T | None:
        return self.items[self.cursor] if self.items else None

    @property
    def line_width(self) -> int:
        return max(self.size.width - 2, 1)  # the scroll bar and a gap take the rest

    def draw(self, item: T, width: int) -> Sequence[Text]:
        raise NotImplementedError

    def key_of(self, item: T) -> Hashable:
        """Return an item's identity, which keeps the cursor on it as other items come and go."""
        return id(item)

    def open(self, item: T) -> None:
        """Handle Enter on `item`. By default this does nothing."""

    def moved(self, item: T) -> None:
        """Handle the user moving the cursor to `item`. By default this does nothing."""

    def text_of(self, item: T) -> str:
        """Return the text that is copied to the clipboard for `item`."""
        return "\n".join(text.plain.rstrip() for text in self.draw(item, 200))

    def is_stale(self, *state: Hashable) -> bool:
        """Whether the pane needs rebuilding: it is visible, and `state` has changed since the last call."""
        state = (*state, self.search, self.size, self.app.theme)
        if not self.display or state == self._shown:
            return False
        self._shown = state
        return True

    def set_title(self, title: str, note: str = "") -> None:
        notes = " · ".join(filter(None, (note, self.search and f"/{self.search}")))
        if (title, notes) != self._titles:
            self._titles = title, notes
            self.border_title, self.border_subtitle = line(title), line(notes)

    def heights(self, items: Sequence[T], width: int) -> Iterable[int]:
        return [1] * len(items)

    def set_items(self, items: Sequence[T]) -> None:
        """Replace the items, keeping the cursor on the same item and at the same place on screen."""
        width, old_top = self.line_width, self._tops[self.cursor]
        keep = self.key_of(self.items[self.cursor]) if self.items else None
        self.items, self._tops = list(items), [0, *accumulate(self.heights(items, width))]
        last = max(len(items) - 1, 0)
        kept = (n for n, item in enumerate(items) if self.key_of(item) == keep)
        self.cursor = last if self.following else next(kept, min(self.cursor, last))
        following, self.virtual_size = self.following, Size(width, self._tops[-1])
        if following:
            self._scroll(self._tops[-1])
        elif self.scroll_y:
            self._scroll(self.scroll_y + self._tops[self.cursor] - old_top)
        self.following = following
        self.refresh()

    def on_focus(self) -> None:
        self.refresh()

    def on_blur(self) -> None:
        self.refresh()

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        if new_value < min(old_value, self.max_scroll_y):
            self.following = False

    def on_mouse_scroll_down(self) -> None:
        self.following = self.FOLLOWS and self.scroll_y >= self.max_scroll_y

    def on_click(self, event: events.Click) -> None:
        if (offset := event.get_content_offset(self)) and (y := offset.y + self.scroll_offset.y) < self._tops[-1]:
            self.action_jump(bisect_right(self._tops, y) - 1)
            if event.chain > 1:
                self.action_open()

    def action_move(self, by: int) -> None:
        self.action_jump(max(0, min(self.cursor + by, len(self.items) - 1)))

    def action_jump(self, index: int) -> None:
        if self.items:
            self.put_cursor(index % len(self.items))
            self.moved(self.items[self.cursor])

    def put_cursor(self, index: int) -> None:
        self.cursor = index
        top, bottom = self._tops[index : index + 2]
        self._scroll(min(max(self.scroll_y, bottom - self.size.height), top))
        self.following = self.FOLLOWS and index == len(self.items) - 1
        self.refresh()

    def action_open(self) -> None:
        if self.items:
            self.open(self.items[self.cursor])

    def render_lines(self, crop: Region) -> list[Strip]:
        self._base = self.rich_style  # this is too slow to compute for each line
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        y, style, text, width = y + self.scroll_offset.y, self._base, Text(), self.line_width
        if not self.items and y < len(hint := wrapped("Nothing matches." if self.search else self.empty, width)):
            text = Text(hint[y], MUTED)
        elif y < self._tops[-1]:
            index = bisect_right(self._tops, y) - 1
            lines = self.draw(self.items[index], width)
            text = lines[y - self._tops[index]].copy() if y - self._tops[index] < len(lines) else text
            if index == self.cursor and self.has_focus:
                style += self.get_component_rich_style("rows--cursor") + Style(underline=self.app.no_color)
        text.truncate(width, overflow="ellipsis")
        return strip_of(self, text, style)

    def _scroll(self, y: float) -> None:
        self.scroll_to(y=y, animate=False, immediate=True, force=True)


@dataclass(frozen=True, eq=False)
class Block:
    """A list item whose lines are rendered in advance."""

    key: str
    lines: Sequence[Text]
    detail: str = ""
