"""A tab that shows a text, such as a node's logs or the result under the timeline's cursor."""

from collections.abc import Sequence

from rich.text import Text

from netdrill.console.tui.dialogs.detail import Page, shown_text, styled_lines
from netdrill.console.tui.styling import colours_of
from netdrill.console.tui.workbench.content import Content


class TextView(Page, Content):
    """A text that can be scrolled and searched."""

    def __init__(self, text: str = "", *, from_end: bool = False) -> None:
        """With `from_end`, it opens at its last line, as suits a log."""
        super().__init__(self._styled)
        self.text = shown_text(text) if text else ""
        self._from_end = from_end

    @property
    def hint(self) -> str:
        return self.search_status or "arrows scroll · / search · c copy"

    @property
    def is_typing(self) -> bool:
        return self._is_typing

    def show(self, text: str) -> None:
        if (text := shown_text(text)) != self.text:
            self.text = text
            self.build(self.size.width, again=True)
            self.scroll_to(0, 0, animate=False, immediate=True)
            self.refresh()

    def on_resize(self) -> None:
        self.build(self.size.width)
        if self._from_end:  # at every resize, since a new tab is laid out more than once
            self.scroll_to(y=self.virtual_size.height, animate=False, immediate=True, force=True)

    def show_search_status(self) -> None:
        self.post_message(self.Changed())

    def _styled(self, width: int) -> Sequence[Text]:
        return styled_lines(self.text, width, colours_of(self))
