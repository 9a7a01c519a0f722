"""The console application: it connects the commands to the workspace, and keeps the screen up to date."""

import asyncio
import gc
import sys
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual.binding import Binding, BindingType

from netdrill.console.tui import commands, terminal, themes
from netdrill.console.tui.actions import labs, looking, quitting
from netdrill.console.tui.header import is_waiting
from netdrill.console.tui.panes.scores import ScoresPane
from netdrill.console.tui.workspace import Action, Workspace
from netdrill.core.errors import NetdrillError
from netdrill.core.store.index import open_index

if TYPE_CHECKING:
    pass

_EVENT_POLL, _INDEX_POLL = 0.05, 0.4
_HELD_BACK = 0.5  # between draws under a dialog, which each would repaint; or while keys come first
_FRAME, _TICK = 0.125, 1.0  # between draws that no event asks for: with a spinner, and without


class ConsoleApp(Workspace):
    TITLE = "netdrill"
    CSS_PATH = "console.tcss"
    ENABLE_COMMAND_PALETTE = False  # ours lists the table of commands
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit")]

    def __init__(self, *, readonly: bool = False, opening: Action | None = None) -> None:
        """`opening` is done at the start."""
        super().__init__(partial(commands.shortcuts, self), readonly=readonly)
        self._opening = opening
        self.theme, self.animation_level = themes.saved(self.available_themes), "none"

    async def run_to_end(self) -> int | None:
        sys.setswitchinterval(0.001)  # keys are read, and the screen is written, by threads
        try:
            with terminal.dropping_output_once_gone():
                await self.run_async()
        finally:
            await self.wind_down()
        return self.return_code

    def on_mount(self) -> None:
        self.start(lambda app: app.typeahead.run())
        self.call_after_refresh(self._begin)

    async def action_quit(self) -> None:
        self.start(quitting.leave, by_key=True)

    def on_sessions_pane_chosen(self) -> None:
        self.board.draw()

    def on_topology_pane_opened(self) -> None:
        self.start(labs.describe_node, by_key=True)

    def on_scores_pane_miss_opened(self, message: ScoresPane.MissOpened) -> None:
        self.start(lambda app: looking.replay(app, message.entry), by_key=True)

    def _begin(self) -> None:
        jobs: list[Callable[[], Awaitable[None]]] = [self._keep_up, self._keep_drawing]
        if not self.readonly:
            jobs.append(partial(labs.keep_checking, self))
        for job in jobs:
            self.start(partial(_keep_running, job))
        if self._opening:
            self.start(self._opening)

    async def _keep_drawing(self) -> None:
        watched, drawn_at = self.watched, 0.0
        drawn: object = None
        guided: object = None
        while self.is_running:  # on the way out, the screens go before the workers do
            behind = watched.read_events()
            views = [feed.view for feed in (watched.feed, watched.twin) if feed]
            state = watched.revision, [(id(view), view.revision) for view in views]
            spinning = self.waiting_for or is_waiting(watched) or any(view.timeline.pending for view in views)
            has_turn = (
                self.screen is self.board and self.typeahead.is_idle
            ) or time.monotonic() > drawn_at + _HELD_BACK
            if (state != drawn and not behind and has_turn) or time.monotonic() > drawn_at + (
                _FRAME if spinning and has_turn else _TICK
            ):
                drawn, drawn_at = state, time.monotonic()
                # While its history is still being read, an attempt that has ended may look as if it were at work.
                if not (behind or watched.view.secret) and (effort := watched.view.at_work) and effort is not guided:
                    guided = effort
                    self.board.guide("agent")
                self.board.draw()
            await asyncio.sleep(0.002 if behind else _EVENT_POLL)

    async def _keep_up(self) -> None:
        async with open_index() as index:
            await self.watched.read_index(index)
            gc.freeze()  # or each full collection would walk every past session, between two keys
            while True:
                for dead in await self.watched.read_index(index):
                    self.tell(f"The lab of {dead.session_id} has died. ctrl-d closes its session.", trouble=True)
                await asyncio.sleep(_INDEX_POLL)


async def _keep_running(job: Callable[[], Awaitable[None]], app: Workspace) -> None:
    """Restart a background job after an error, as a damaged file or a full disk may pass. Each error is shown once."""
    told = ""
    while True:
        try:
            await job()
        except (NetdrillError, OSError) as error:
            if str(error) != told:
                app.tell(told := str(error), trouble=True)
        await asyncio.sleep(1)
