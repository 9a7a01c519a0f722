"""The main screen: five panes, or one at a time when the terminal is small or a pane is zoomed."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.events import DescendantFocus, Key
from textual.geometry import Region, Size
from textual.reactive import Reactive
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input

from netdrill.console.tui import tiling
from netdrill.console.tui.bar import Bar, Piece
from netdrill.console.tui.header import header
from netdrill.console.tui.panes.agent import AgentPane
from netdrill.console.tui.panes.faults import FaultsPane
from netdrill.console.tui.panes.scores import ScoresPane
from netdrill.console.tui.panes.sessions import SessionsPane
from netdrill.console.tui.panes.topology import TopologyPane
from netdrill.console.tui.rows import Rows
from netdrill.console.tui.state.feed import Replay
from netdrill.console.tui.state.watch import Watch
from netdrill.console.tui.styling import MUTED, colours_of, line
from netdrill.console.tui.tiling import PANES

_ALWAYS_SHOWN = 3  # how many of the footer's last shortcuts are kept at any width


class Shortcut(NamedTuple):
    """A key that works now, with its label and its action."""

    key: str
    shown_key: str
    label: str
    in_footer: bool
    run: Callable[[], None]


Shortcuts = Callable[[], list[Shortcut]]  # returns the shortcuts that are available now


class Board(Screen[None]):
    """The main screen, which lays out the panes and the bars, and dispatches keys."""

    AUTO_FOCUS = "#topology"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back"),
        Binding("tab", "turn(1)"),
        Binding("shift+tab", "turn(-1)"),
        *(Binding(str(number), f"pane('{name}')") for number, name in enumerate(PANES, start=1)),
    ]

    # On a change of focus only the two panes involved need a repaint, and not the whole screen.
    focused: Reactive[Widget | None] = Reactive(None, repaint=False)

    def __init__(self, watched: Watch, waiting_for: Sequence[str], shortcuts: Shortcuts) -> None:
        """`waiting_for` is the live list of what the console is busy with."""
        super().__init__()
        self._watched, self._waiting_for, self._shortcuts = watched, waiting_for, shortcuts
        self.current = "topology"
        self.zoomed = False
        self._guiding = True
        self._places: dict[str, Region] = {}
        self._bars = {name: Bar(name) for name in ("header", "tabs", "scrubber", "footer")}
        self._filter = Input(placeholder="filter", compact=True, select_on_focus=False, id="filter")
        self.sessions, self.topology, self.faults = SessionsPane(watched), TopologyPane(), FaultsPane()
        self.agent, self.twin, self.scores = AgentPane("agent"), AgentPane("twin"), ScoresPane()
        panes = self.sessions, self.topology, self.faults, self.agent, self.twin, self.scores
        self._panes: dict[str, Widget] = {str(pane.id): pane for pane in panes}

    @property
    def pane(self) -> Widget:
        return self._panes[self.current]

    def compose(self) -> ComposeResult:
        yield from (self._bars["header"], self._bars["tabs"], Container(*self._panes.values(), id="panes"))
        yield from (self._bars["scrubber"], self._bars["footer"], self._filter)

    def on_resize(self) -> None:
        self.draw()

    def on_screen_suspend(self) -> None:
        self.draw()

    def on_screen_resume(self) -> None:
        self.draw()

    def on_descendant_focus(self, event: DescendantFocus) -> None:
        if event.widget.id in self._panes and event.widget.has_focus:
            self.current = str(event.widget.id)
            self._show_filter(False)
            self.draw()

    def on_key(self, event: Key) -> None:
        key = event.character if event.is_printable and event.key != "space" else event.key
        shortcut = next((each for each in self._shortcuts() if each.key == key), None)
        if shortcut and self.focused is not self._filter:
            event.stop()
            shortcut.run()

    def on_input_changed(self, event: Input.Changed) -> None:
        if isinstance(self.pane, Rows) and self._filter.display:
            self.pane.search = event.value.strip()
            self.draw()

    def on_input_submitted(self) -> None:
        if isinstance(self.pane, Rows):
            self.pane.action_jump(self.pane.cursor)
        self.set_focus(self.pane)

    def draw(self) -> None:
        """Bring all the bars and panes up to date. This is cheap if nothing has changed."""
        if not self.scores.is_attached or not self.size:
            return
        watched, width = self._watched, self.size.width - 2
        self._arrange()
        self._bars["header"].show((header(watched, self._waiting_for, colours_of(self), width), None))
        self._bars["tabs"].show(*self._tabs())
        self._bars["footer"].show(*self._footer(width) if self.is_active else ())  # under a dialog its keys are dead
        if watched.replay:
            self._bars["scrubber"].show(*self._scrubber(watched.replay, width))
        twin_nodes = watched.twin and watched.twin.view.attempt
        self.sessions.show()
        self.topology.show(watched.view, twin_nodes.looking_at if twin_nodes else ())
        self.faults.show(watched.view)
        self.agent.show(watched.feed, paired=bool(watched.twin))
        self.twin.show(watched.twin, paired=True)
        self.scores.show(watched)

    def guide(self, name: str) -> None:
        """On a small terminal, switch to the named pane, unless the user has picked a tab or is typing a filter."""
        if self._guiding and self._is_small() and self.focused is not self._filter:
            self.go_to(name)

    def go_to(self, name: str) -> None:
        self.current = name
        self.draw()
        self.set_focus(self.pane, scroll_visible=False)

    def ask_for_filter(self) -> None:
        self._filter.value = self.pane.search if isinstance(self.pane, Rows) else ""
        self._show_filter(True)
        self.set_focus(self._filter)

    def action_pane(self, name: str) -> None:
        self._guiding = False
        self.go_to("twin" if name == self.current == "agent" and self._watched.twin else name)

    def action_turn(self, by: int) -> None:
        names = [name for name in self._panes if name != "twin" or self._watched.twin]
        self._guiding = False
        self.go_to(names[(names.index(self.current) + by) % len(names)])

    def action_back(self) -> None:
        """Handle Escape: clear the filter if there is one, or else leave the zoom, or else end the replay."""
        if isinstance(self.pane, Rows) and (self.pane.search or self._filter.display):
            self.pane.search = ""
            self._show_filter(False)
        elif self.zoomed:
            self.zoomed = False
        else:
            self._watched.replay = None
        self.go_to(self.current)

    def _is_small(self) -> bool:
        return not tiling.fits_all(self.size - Size(0, 2))

    def _show_filter(self, shown: bool) -> None:
        self._filter.display, self._bars["footer"].display = shown, not shown

    def _arrange(self) -> None:
        watched, tabbed = self._watched, self.zoomed or self._is_small()
        if self.current == "twin" and not watched.twin:
            self.current = "agent"
            self.set_focus(self.agent)
        self._bars["tabs"].display, self._bars["scrubber"].display = tabbed, bool(watched.replay)
        size = self.size - Size(0, 2 + tabbed + bool(watched.replay))
        tile = partial(tiling.tile, size, only=self._tab if tabbed else None, twins=bool(watched.twin))
        across = tile(0).get("topology")
        places = tile(self.topology.height_for(watched.view, across.width) if across else 0)
        if places != self._places:
            self._places = places
            for name, pane in self._panes.items():
                pane.display = name in places
                if place := places.get(name):
                    pane.styles.offset, pane.styles.width, pane.styles.height = place.offset, *place.size
            self.call_after_refresh(self.draw)

    @property
    def _tab(self) -> str:
        return "agent" if self.current == "twin" else self.current

    def _tabs(self) -> Iterator[Piece]:
        for number, name in enumerate(PANES, start=1):
            title = "Ticket" if name == "faults" and self._watched.view.secret else name.title()
            yield (
                line((f" {number} {title} ", "reverse" if name == self._tab else MUTED)),
                _click(self.action_pane, name),
            )

    def _footer(self, width: int) -> Iterator[Piece]:
        """Yield as many of the available shortcuts as fit.

        The last three (commands, help and quit) are always shown.
        """
        pieces = [
            (
                line((each.shown_key, f"bold {colours_of(self).accent}"), f" {each.label}  "),
                _click(each.run),
            )
            for each in self._shortcuts()
            if each.in_footer
        ]
        room = width + 2 - sum(text.cell_len for text, _ in pieces[-_ALWAYS_SHOWN:])
        for piece in pieces[:-_ALWAYS_SHOWN]:
            if (room := room - piece[0].cell_len) >= 0:
                yield piece
        yield from pieces[-_ALWAYS_SHOWN:]

    def _scrubber(self, replay: Replay, width: int) -> Iterator[Piece]:
        colours = colours_of(self)
        state = line((f"{'▶' if replay.playing else '‖'} replay ", f"bold {colours.warn}"))
        count = line(f" {replay.position + 1:>{len(str(replay.length))}}/{replay.length} ×{replay.speed:<4g}")
        track = colours.bar((replay.position + 1) / replay.length, max(width - state.cell_len - count.cell_len, 1))
        yield state, _click(replay.toggle)
        yield track, lambda along: replay.seek(round(along * (replay.length - 1)))
        yield count, None


def _click(action: Callable[..., object], *arguments: object) -> Callable[[float], object]:
    return lambda _: action(*arguments)
