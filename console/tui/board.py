"""The main screen: five panes side by side, or as tabs when the terminal is small or one is zoomed."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.events import DescendantFocus
from textual.screen import Screen
from textual.widgets import Footer, Static

from netdrill.console.tui.header import Header
from netdrill.console.tui.panes.agent import AgentPane
from netdrill.console.tui.panes.faults import FaultsPane
from netdrill.console.tui.panes.scores import ScoresPane
from netdrill.console.tui.panes.sessions import SessionsPane
from netdrill.console.tui.panes.topology import TopologyPane
from netdrill.console.tui.watch import Watch
from netdrill.core import events

PANES = ("sessions", "topology", "faults", "agent", "scores")

_LEAST_WIDTH, _LEAST_HEIGHT = 100, 28  # for all five at once


class Board(Screen[None]):
    AUTO_FOCUS = "#topology"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f", "zoom", "zoom", show=False),
        Binding("escape", "zoom(False)", show=False),
        Binding("tab", "turn(1)", show=False),
        Binding("shift+tab", "turn(-1)", show=False),
        *(Binding(str(number), f"pane('{name}')", show=False) for number, name in enumerate(PANES, start=1)),
    ]

    def __init__(self, watched: Watch) -> None:
        super().__init__()
        self._watched = watched
        self._current = "topology"
        self._zoomed = False
        self._guiding = True
        self.header = Header()
        self.sessions, self.topology, self.faults = SessionsPane(), TopologyPane(), FaultsPane()
        self.agent, self.scores = AgentPane(), ScoresPane()

    def compose(self) -> ComposeResult:
        yield self.header
        yield Static(id="tabs")
        yield Horizontal(self.sessions, self.topology, self.faults, id="upper", classes="row")
        yield Horizontal(self.agent, self.scores, id="lower", classes="row")
        yield Footer(compact=True, show_command_palette=False)

    def on_mount(self) -> None:
        self.set_interval(1, self._tick)

    def on_resize(self) -> None:
        self._arrange()
        self.draw()

    def on_descendant_focus(self, event: DescendantFocus) -> None:
        if event.widget.id in PANES and event.widget.has_focus:
            self._current = str(event.widget.id)

    def draw(self, news: Sequence[events.Event] = ()) -> None:
        if not self.scores.is_attached:
            return
        watched, chosen = self._watched, self._watched.chosen
        self.header.show(chosen, watched.view)
        self.sessions.show(list(watched.sessions.values()), chosen.entry.session_id if chosen else None)
        for pane in (self.topology, self.faults, self.agent):
            pane.show(watched.view)
        self.scores.show(watched.view, watched.tally)
        if any(isinstance(event, events.AttemptStarted) for event in news):
            self.guide("agent")

    def guide(self, name: str) -> None:
        """On tabs, go to where things are happening, unless the user has picked a tab."""
        if self._guiding and self.has_class("tabbed") and not self._zoomed:
            self._go_to(name)

    def action_pane(self, name: str) -> None:
        self._guiding = False
        self._go_to(name)

    def action_turn(self, by: int) -> None:
        self.action_pane(PANES[(PANES.index(self._current) + by) % len(PANES)])

    def action_zoom(self, zoomed: bool | None = None) -> None:
        self._zoomed = not self._zoomed if zoomed is None else zoomed
        self._arrange()

    def _go_to(self, name: str) -> None:
        self._current = name
        self._arrange()
        self.set_focus(self.query_one(f"#{name}"))

    def _arrange(self) -> None:
        tabbed = self._zoomed or self.size.width < _LEAST_WIDTH or self.size.height < _LEAST_HEIGHT
        self.set_class(tabbed, "tabbed")
        for row in self.query(".row"):
            for pane in row.children:
                pane.display = not tabbed or pane.id == self._current
            row.display = any(pane.display for pane in row.children)
        tabs = [
            f"[{'reverse' if name == self._current else 'dim'} @click=screen.pane('{name}')] {n} {name.title()} [/]"
            for n, name in enumerate(PANES, start=1)
        ]
        self.query_one("#tabs", Static).update(" ".join(tabs))

    def _tick(self) -> None:
        self.header.show(self._watched.chosen, self._watched.view)
        self.sessions.refresh()
