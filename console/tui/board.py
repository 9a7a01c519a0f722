"""The main screen: several panes, or one at a time when the terminal is small or a pane is zoomed."""

from collections.abc import Callable, Iterator, Sequence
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
from netdrill.console.tui.panes.faults import FaultsPane, title_of
from netdrill.console.tui.panes.scores import ScoresPane
from netdrill.console.tui.panes.sessions import SessionsPane
from netdrill.console.tui.panes.topology import TopologyPane
from netdrill.console.tui.rows import Rows
from netdrill.console.tui.state.feed import Replay
from netdrill.console.tui.state.watch import Watch
from netdrill.console.tui.styling import MUTED, colours_of, line
from netdrill.console.tui.tiling import DRILL_PANES, PANES
from netdrill.console.tui.workbench.pane import Tab, WorkbenchPane
from netdrill.console.tui.workbench.text import TextView

_LONGEST_PREVIEW = 20_000  # characters; Enter shows the rest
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
        self._before_workbench = "topology"  # the pane that Escape goes back to
        self._previewed: object = None
        self._guiding = True
        self._places: dict[str, Region] = {}
        self._bars = {name: Bar(name) for name in ("header", "tabs", "scrubber", "footer")}
        self._filter = Input(placeholder="filter", compact=True, select_on_focus=False, id="filter")
        self.sessions, self.topology, self.faults = SessionsPane(watched), TopologyPane(), FaultsPane()
        self.agent, self.twin, self.scores = AgentPane("agent"), AgentPane("twin"), ScoresPane()
        self.workbench = WorkbenchPane()
        panes = self.sessions, self.topology, self.faults, self.agent, self.twin, self.scores, self.workbench
        self._panes: dict[str, Widget] = {str(pane.id): pane for pane in panes}

    @property
    def pane(self) -> Widget:
        return self._panes[self.current]

    @property
    def focus_target(self) -> Widget:
        """The widget that gets the keys: the current pane, or the workbench's tab."""
        return self.workbench.current.content if self.pane is self.workbench else self.pane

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
        for name, pane in self._panes.items():
            if pane in event.widget.ancestors_with_self and event.widget.has_focus:
                self._make_current(name)
                self._show_filter(False)
                self.draw()

    def on_content_changed(self) -> None:
        self.draw()

    def on_content_left(self) -> None:
        self.go_to(self._before_workbench)

    def on_agent_pane_moved(self) -> None:
        self.workbench.choose_preview()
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
        self.set_focus(self.focus_target)

    def draw(self) -> None:
        """Bring all the bars and panes up to date. This is cheap if nothing has changed."""
        if not self.scores.is_attached or not self.size:
            return
        watched, width = self._watched, self.size.width - 2
        twin, session = watched.twin and watched.twin.view.attempt, watched.feed and watched.feed.session
        self.topology.take(watched.view, session.network if session else None, twin.looking_at if twin else ())
        self.workbench.show(watched.chosen.session_id if watched.chosen else None)
        self._arrange()
        self._bars["header"].show((header(watched, self._waiting_for, colours_of(self), width), None))
        self._bars["tabs"].show(*self._tabs())
        has_keys = self.is_active and not self.workbench.is_typing  # a dialog or a shell takes them all
        self._bars["footer"].show(*self._footer(width) if has_keys else ())
        if watched.replay:
            self._bars["scrubber"].show(*self._scrubber(watched.replay, width))
        self.sessions.show()
        self.topology.show()
        self.faults.show(watched.view)
        self.agent.show(watched.feed, paired=bool(watched.twin), is_timeline=watched.is_in_drill)
        self.twin.show(watched.twin, paired=True)
        self.scores.show(watched)
        self._preview()

    def guide(self, name: str) -> None:
        """On a small terminal, switch to the named pane, unless the user has picked a tab or is typing a filter."""
        if self._guiding and self._is_small() and self.focused is not self._filter:
            self.go_to(name)

    def go_to(self, name: str) -> None:
        self._make_current(name)
        self.draw()
        self.set_focus(self.focus_target, scroll_visible=False)

    async def open_tab(self, tab: Tab) -> None:
        """Open a tab in the workbench, and go to it unless the user has meanwhile begun to type somewhere."""
        was = self.workbench.current if self.workbench.is_typing else None
        await self.workbench.open(tab)
        self._guiding = False
        if was:
            self.workbench.choose(was)
        else:
            self.go_to("workbench")

    async def open_text(self, title: str, text: str, *, from_end: bool = False) -> None:
        if entry := self._watched.chosen:
            await self.open_tab(Tab(title, TextView(text or "(nothing)", from_end=from_end), entry.session_id))

    def close_tab(self, tab: Tab) -> None:
        """Close a tab. If it was being typed in, or was the last, go back to the pane that the user came from."""
        was_typing, was_current = self.workbench.is_typing, self.workbench.current is tab
        self.workbench.close(tab)
        if (
            was_current
            and self.current == "workbench"
            and self.app.is_running
            and (was_typing or not self.workbench.tabs[1:])
        ):
            self.go_to(self._before_workbench)

    def ask_for_filter(self) -> None:
        self._filter.value = self.pane.search if isinstance(self.pane, Rows) else ""
        self._show_filter(True)
        self.set_focus(self._filter)

    def action_pane(self, name: str) -> None:
        self._guiding = False
        if name in DRILL_PANES or self._watched.role != "trainee":
            self.go_to("twin" if name == self.current == "agent" and self._watched.twin else name)

    def action_turn(self, by: int) -> None:
        names = [name for name in self._panes if name in self._in_use or (name == "twin" and self._has_twin)]
        self._guiding = False
        self.go_to(names[(names.index(self.current) + by) % len(names)])

    def action_back(self) -> None:
        """Handle Escape: undo the first there is of a filter, the zoom, the workbench, a traced path and the replay."""
        if isinstance(self.pane, Rows) and (self.pane.search or self._filter.display):
            self.pane.search = ""
            self._show_filter(False)
        elif self.zoomed:
            self.zoomed = False
        elif self.current == "workbench":
            self.current = self._before_workbench
        elif self.current == "topology" and self._watched.view.trace and not self._watched.replay:
            self._watched.view.trace = None
        else:
            self._watched.replay = None
        self.go_to(self.current)

    @property
    def _in_use(self) -> Sequence[str]:
        """The panes of the present arrangement. A drill has its own, unless the user has gone to another pane."""
        return DRILL_PANES if self._watched.is_in_drill and self.current in DRILL_PANES else PANES

    @property
    def _has_twin(self) -> bool:
        return bool(self._watched.twin) and not self._watched.is_in_drill

    def _make_current(self, name: str) -> None:
        if name == "workbench" != self.current:
            self._before_workbench = self.current
        self.current = name

    def _preview(self) -> None:
        """Show the whole of the row under the cursor of the Agent pane, or of its twin if that has the focus."""
        pane, preview = self.twin if self.current == "twin" else self.agent, self.workbench.preview
        row = pane.previewed
        if (
            self.workbench.display
            and preview.display
            and (state := row and (row, row.result, row.detail)) != self._previewed
        ):
            self._previewed = state
            preview.show(
                pane.preview_of(row)[:_LONGEST_PREVIEW] if row else "This previews the row that is chosen in pane 4."
            )

    def _is_small(self) -> bool:
        return not tiling.fits_all(self.size - Size(0, 2))

    def _show_filter(self, shown: bool) -> None:
        self._filter.display, self._bars["footer"].display = shown, not shown

    def _arrange(self) -> None:
        watched, tabbed = self._watched, self.zoomed or self._is_small()
        if self.current == "twin" and not self._has_twin:
            self.current = "agent"
            self.set_focus(self.agent)
        self._bars["tabs"].display, self._bars["scrubber"].display = tabbed, bool(watched.replay)
        size = self.size - Size(0, 2 + tabbed + bool(watched.replay))
        if tabbed:
            places = tiling.alone(size, self._tab, twins=self._has_twin)
        elif self._in_use is DRILL_PANES:
            places = tiling.for_drill(size, self.topology.needs)
        else:
            is_used = bool(watched.view.timeline.steps or self.workbench.tabs[1:] or self.agent.shows_monitoring)
            places = tiling.for_watching(
                size, self.topology.needs, self.current, twins=self._has_twin, workbench=is_used
            )
        if places != self._places:
            self._places = places
            for name, pane in self._panes.items():
                pane.display = name in places
                if place := places.get(name):
                    pane.styles.offset, pane.styles.width, pane.styles.height = place.offset, *place.size
            self.call_after_refresh(self.draw)
        if self.current == "workbench" and self.is_active and self.focused not in (self.focus_target, self._filter):
            self.set_focus(self.focus_target, scroll_visible=False)  # as when another session has been selected

    @property
    def _tab(self) -> str:
        return "agent" if self.current == "twin" else self.current

    def _tabs(self) -> Iterator[Piece]:
        titles = {"faults": title_of(self._watched.view)} | ({"agent": "Timeline"} if self._watched.is_in_drill else {})
        for name in self._in_use:
            yield (
                line(
                    (
                        f" {PANES.index(name) + 1} {titles.get(name, name.title())} ",
                        "reverse" if name == self._tab else MUTED,
                    )
                ),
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
