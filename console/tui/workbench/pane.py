"""Pane 6: tabs with the preview of the timeline's row, views of nodes, graphs and shells."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from textual.app import ComposeResult
from textual.containers import Container
from textual.events import DescendantFocus

from netdrill.console.tui.bar import Bar, Piece
from netdrill.console.tui.styling import MUTED, line
from netdrill.console.tui.workbench.content import Content
from netdrill.console.tui.workbench.text import TextView
from netdrill.core.system.text import one_line

_MOST_TEXTS = 4  # tabs of text; opening another closes the one that was looked at longest ago
_SPLIT_HEIGHT, _SPLIT_WIDTH = 16, 160  # the least size for two tabs at once: one above the other, or side by side


@dataclass(eq=False)
class Tab:
    title: str
    content: Content
    session_id: str | None  # it is listed only while this session is selected. None for the preview
    is_shell: bool = False
    closed: asyncio.Event = field(default_factory=asyncio.Event)


class WorkbenchPane(Container):
    """Shows one tab, or two at once. The others keep running."""

    def __init__(self) -> None:
        super().__init__(id="workbench", classes="pane")
        self.border_title = "6 Workbench"
        self.preview = TextView()
        self._is_split: bool | None = None  # until the user chooses, a shell is shown with the shell before it
        self._bar, self._body = Bar("workbench-tabs"), Container(self.preview, id="workbench-body")
        self._tabs = [Tab("preview", self.preview, None)]  # in the order of opening
        self._recent = list(self._tabs)  # in the order of use
        self._session_id: str | None = None
        self._hint = ""

    @property
    def tabs(self) -> list[Tab]:
        """The selected session's tabs."""
        return [tab for tab in self._tabs if tab.session_id in (None, self._session_id)]

    @property
    def current(self) -> Tab:
        return self._by_last_use()[0]

    @property
    def is_typing(self) -> bool:
        return self.current.content.has_focus and self.current.content.is_typing

    @property
    def can_split(self) -> bool:
        return len(self.tabs) > 1 and (self.size.height >= _SPLIT_HEIGHT or self.size.width >= _SPLIT_WIDTH)

    def compose(self) -> ComposeResult:
        yield from (self._bar, self._body)

    def on_content_changed(self) -> None:
        self.show(self._session_id)

    def on_descendant_focus(self, event: DescendantFocus) -> None:
        """Follow a click on the other half of a split."""
        for tab in self.tabs:
            if tab.content is event.widget and tab.content.has_focus and tab is not self.current:
                self.choose(tab)

    async def open(self, tab: Tab) -> None:
        """Add a tab and choose it. A text replaces one with the same title."""
        texts = [each for each in self._recent if isinstance(each.content, TextView) and each.session_id]
        await self._body.mount(tab.content)
        self._tabs.append(tab)
        self._recent.append(tab)
        if isinstance(tab.content, TextView):
            for stale in [each for each in texts if each.title == tab.title] or texts[: -_MOST_TEXTS + 1]:
                self.close(stale)
        self.choose(tab)

    def close(self, tab: Tab) -> None:
        if tab.session_id and not tab.closed.is_set():
            had_focus = tab.content.has_focus
            tab.closed.set()
            self._tabs.remove(tab)
            self._recent.remove(tab)
            if self.is_attached and self.app.is_running:
                self.show(self._session_id)
                if had_focus:
                    self.screen.set_focus(self.current.content, scroll_visible=False)
                tab.content.remove()

    def choose(self, tab: Tab) -> None:
        had_focus = self.has_focus_within
        self._recent = [*(each for each in self._recent if each is not tab), tab]
        self.show(self._session_id)
        if had_focus:
            self.screen.set_focus(tab.content, scroll_visible=False)

    def choose_preview(self) -> None:
        self.choose(self._tabs[0])

    def turn(self, by: int) -> None:
        """Choose the next or the previous tab."""
        tabs = self.tabs
        self.choose(tabs[(tabs.index(self.current) + by) % len(tabs)])

    def toggle_split(self) -> None:
        self._is_split = len(self._shown()) == 1

    def show(self, session_id: str | None) -> None:
        self._session_id = session_id
        shown = self._shown()
        second = max(shown, key=self._tabs.index) if shown[1:] else None
        self._body.set_class(self.size.width >= _SPLIT_WIDTH, "across")
        for tab in self._tabs:
            tab.content.display = tab in shown
            tab.content.set_class(tab is second, "second")
        self._bar.show(*self._titles(shown))
        if (hint := self.current.content.hint * self.has_focus_within) != self._hint:
            self._hint, self.border_subtitle = hint, line(hint)

    def _shown(self) -> list[Tab]:
        current, *others = self._by_last_use()
        if self._is_split is None:
            others = [tab for tab in others if tab.is_shell and current.is_shell]
        return [current, *others[: self.can_split and self._is_split is not False]]

    def _by_last_use(self) -> list[Tab]:
        return [tab for tab in reversed(self._recent) if tab.session_id in (None, self._session_id)]

    def _titles(self, shown: list[Tab]) -> Iterator[Piece]:
        """Yield the tabs' titles, cut short so that all fit."""
        room = max((self.size.width - 1) // len(self.tabs) - 2, 3)
        fits = sum(len(tab.title) + 2 for tab in self.tabs) < self.size.width
        for tab in self.tabs:
            style = "reverse" if tab is shown[0] else "bold underline" if tab in shown else MUTED
            title = one_line(tab.title, 60 if fits or tab is shown[0] else room - 2)
            yield line((f" {title} ", style)), partial(self._clicked, tab)

    def _clicked(self, tab: Tab, _: float) -> None:
        self.choose(tab)
        self.screen.set_focus(tab.content, scroll_visible=False)
