"""The console application: it connects the commands to the workspace, and keeps the screen up to date."""

import asyncio
import gc
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from netdrill.console.hosting.protocol import Role
from netdrill.console.tui import commands, themes
from netdrill.console.tui.actions import facilitating, following, quitting, viewing, views
from netdrill.console.tui.header import is_waiting
from netdrill.console.tui.panes.agent import AgentPane
from netdrill.console.tui.panes.scores import ScoresPane
from netdrill.console.tui.workspace import Action, Workspace
from netdrill.core.errors import NetdrillError
from netdrill.core.store.index import open_index

_EVENT_POLL, _INDEX_POLL = 0.05, 0.4
_SLOW_REDRAW = 0.5  # seconds between redraws under a dialog, which each one repaints, or while keys are waiting
_FRAME, _TICK = 0.125, 1.0  # seconds between redraws when nothing has changed: with a spinner, and without


class ConsoleApp(Workspace):
    """The Textual application that `netdrill` opens."""

    TITLE = "netdrill"
    CSS_PATH = "console.tcss"
    ENABLE_COMMAND_PALETTE = False  # the console has its own palette, built from commands.py
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit")]

    def __init__(self, *, role: Role = "operator", opening: Action | None = None, notice: str = "") -> None:
        """`opening` is an action to run as soon as the console has started, and `notice` is shown then."""
        super().__init__(partial(commands.shortcuts, self), role)
        self._opening, self._notice = opening, notice
        self.theme, self.animation_level = themes.saved(self.available_themes), "none"

    def on_mount(self) -> None:
        self.start(lambda app: app.typeahead.run())
        self.call_after_refresh(self._begin)

    async def action_quit(self) -> None:
        self.start(quitting.leave, by_key=True)

    def on_sessions_pane_chosen(self) -> None:
        self.board.draw()

    def on_topology_pane_opened(self) -> None:
        self.start(views.describe_node, by_key=True)

    def on_agent_pane_diff_wanted(self, message: AgentPane.DiffWanted) -> None:
        self.start(partial(following.read_diff, row=message.row))

    def on_scores_pane_miss_opened(self, message: ScoresPane.MissOpened) -> None:
        self.start(lambda app: viewing.replay(app, message.entry), by_key=True)

    def _begin(self) -> None:
        jobs: list[Callable[[], Awaitable[None]]] = [self._follow_index, self._keep_drawing]
        jobs += [partial(job, self) for job in (following.keep_monitoring, following.announce_messages)]
        if not self.readonly:
            jobs.append(partial(following.keep_checking, self))
        if self.role == "facilitator":
            jobs.append(partial(facilitating.keep_attending, self))
        for job in jobs:
            self.start(partial(_keep_running, job))
        if self._notice:
            self.tell(self._notice)
        if self._opening:
            self.start(self._opening)

    async def _keep_drawing(self) -> None:
        watched, drawn_at = self.watched, 0.0
        drawn: object = None
        guided: object = None
        while self.is_running:  # at exit, Textual removes the screens before it cancels this worker
            behind = watched.read_events()
            if not self.has_screen:
                await asyncio.sleep(0.002 if behind else _INDEX_POLL)
                continue
            views = [feed.view for feed in (watched.feed, watched.twin) if feed]
            monitoring = watched.feed and watched.feed.monitoring.revision
            state = watched.revision, monitoring, [(id(view), view.revision) for view in views]
            spinning = self.waiting_for or is_waiting(watched) or any(view.timeline.is_waiting for view in views)
            has_turn = (
                self.screen is self.board and self.typeahead.is_idle
            ) or time.monotonic() > drawn_at + _SLOW_REDRAW
            if (state != drawn and not behind and has_turn) or time.monotonic() > drawn_at + (
                _FRAME if spinning and has_turn else _TICK
            ):
                drawn, drawn_at = state, time.monotonic()
                # While old events are still being read, an attempt that has ended can appear to be running.
                if (
                    not (behind or watched.view.is_drill)
                    and (attempt := watched.view.running_attempt)
                    and attempt is not guided
                ):
                    guided = attempt
                    self.board.guide("agent")
                self.board.draw()
            await asyncio.sleep(0.002 if behind else _EVENT_POLL)

    async def _follow_index(self) -> None:
        """Poll the session index, and tell the user when a lab dies."""
        async with open_index() as index:
            await self.watched.read_index(index)
            gc.freeze()  # otherwise each full collection would scan every past session, and delay keys
            while True:
                for dead in await self.watched.read_index(index):
                    if self.role != "trainee":  # their own lab's death ends their drill, which says why
                        self.tell(f"The lab of {dead.session_id} has died. ctrl-d closes its session.", trouble=True)
                await asyncio.sleep(_INDEX_POLL)


async def _keep_running(job: Callable[[], Awaitable[None]], app: Workspace) -> None:
    """Run a background job, restarting it after errors such as a full disk, which may clear. Each is shown once."""
    told = ""
    while True:
        try:
            await job()
        except (NetdrillError, OSError) as error:
            if str(error) != told:
                app.tell(told := str(error), trouble=True)
        await asyncio.sleep(1)
