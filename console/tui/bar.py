"""The one-line widget that is used for the header, the tabs, the replay bar and the footer."""

from collections.abc import Callable, Sequence

from rich.text import Text
from textual.events import Click
from textual.strip import Strip
from textual.widget import Widget

from netdrill.console.tui.styling import strip_of

# Some text and its click handler, which is given the click's position along the text, from 0 to 1.
Piece = tuple[Text, Callable[[float], object] | None]


class Bar(Widget):
    """One line of text, parts of which can be clicked."""

    def __init__(self, name: str) -> None:
        super().__init__(id=name)
        self._pieces: Sequence[Piece] = ()
        self._text = Text()

    def show(self, *pieces: Piece) -> None:
        self._pieces = pieces
        if (text := Text.assemble(*(text for text, _ in pieces))) != self._text:
            self._text = text
            self.refresh()

    def render_line(self, y: int) -> Strip:
        return strip_of(self, self._text, self.rich_style)

    def on_click(self, event: Click) -> None:
        x = event.x - self.gutter.left
        for text, on_click in self._pieces:
            if on_click and 0 <= x < text.cell_len:
                on_click(x / max(text.cell_len - 1, 1))
            x -= text.cell_len
