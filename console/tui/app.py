"""The app: its state, and the jobs that keep that up to date."""

import asyncio
import contextlib
import gc
import inspect
import sys
import time
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.events import Event, Key

from netdrill.console.tui import commands, terminal, themes
from netdrill.console.tui.actions import labs, looking, quitting
from netdrill.console.tui.board import Board
from netdrill.console.tui.children import Child
from netdrill.console.tui.dialogs.dialog import BackedOut, Dialog
from netdrill.console.tui.header import is_waiting
from netdrill.console.tui.panes.scores import ScoresPane
from netdrill.console.tui.state.watch import Watch
from netdrill.console.tui.typeahead import TypeAhead
from netdrill.core.errors import NetdrillError
from netdrill.core.sessions.session import Session
from netdrill.core.store.index import open_index
from netdrill.core.system.concurrency import together
from netdrill.core.system.text import one_line

if TYPE_CHECKING:
    from netdrill.benchmark.drills.drill import Drill

T = TypeVar("T")

_EVENT_POLL, _INDEX_POLL = 0.05, 0.4
_HELD_BACK = 0.5  # between draws under a dialog, which each would repaint; or while keys come first
_FRAME, _TICK = 0.125, 1.0  # between draws that no event asks for: with a spinner, and without


class ConsoleApp(App[None]):
    TITLE = "netdrill"
    CSS_PATH = "console.tcss"
    ENABLE_COMMAND_PALETTE = False  # ours lists the table of commands
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit")]

    def __init__(self, *, readonly: bool = False, opening: commands.Action | None = None) -> None:
        """`opening` is done at the start."""
        super().__init__()
        self.readonly = readonly
        self.watched: Watch = Watch()
        self.board = Board(self)
        self.drills: dict[str, Drill] = {}  # by session
        self.helpers: list[Child] = []
        self.known_agents: dict[str, dict[str, Any]] = {}  # as `agent list` gives them
        self.own_labs: set[str] = set()  # that it booted, and that would outlive it
        self.to_close: list[Session] = []
        self.held = contextlib.AsyncExitStack()  # sessions that end with it
        self.waiting_for: list[str] = []
        self.at_work = 0  # jobs that quitting would cut short
        self.typeahead = TypeAhead(self)
        self._opening = opening
        self._jobs: set[asyncio.Task[Any]] = set()
        self.theme, self.animation_level = themes.saved(self.available_themes), "none"

    async def run_to_end(self) -> int | None:
        sys.setswitchinterval(0.001)  # keys are read, and the screen is written, by threads
        try:
            with terminal.dropping_output_once_gone():
                await self.run_async()
        finally:
            await self.wind_down()
        return self.return_code

    async def wind_down(self) -> None:
        """Textual cancels its workers without waiting for them, and they have labs to close."""
        for job in self._jobs:
            if not job.cancelling():
                job.cancel()
        await asyncio.gather(*self._jobs, return_exceptions=True)
        await together([self.held.aclose(), *(session.close() for session in self.to_close)])

    def get_default_screen(self) -> Board:
        return self.board

    def on_mount(self) -> None:
        self.start(lambda app: app.typeahead.run())
        self.call_after_refresh(self._begin)

    async def on_event(self, event: Event) -> None:
        if not (isinstance(event, Key) and not event.is_forwarded and self.typeahead.holds(event)):
            await super().on_event(event)

    def start(self, action: commands.Action, *, by_key: bool = False) -> None:
        """An expected error becomes a notice."""

        async def run() -> None:
            task = asyncio.current_task()
            assert task
            self._jobs.add(task)
            task.add_done_callback(self._jobs.discard)
            self.typeahead.expect(by_key)
            try:
                if inspect.isawaitable(work := action(self)):
                    await work
            except BackedOut:
                pass
            except (NetdrillError, OSError) as error:
                self.tell(str(error), trouble=True)
            self.typeahead.expect(False)
            self.board.draw()

        self.run_worker(run())

    def obey(self, command: commands.Command) -> None:
        self.start(command.action, by_key=True)

    async def ask(self, dialog: Dialog[T]) -> T:
        """If the user backs out, so does the action that asked."""
        answered: asyncio.Future[T | None] = asyncio.get_running_loop().create_future()
        await self.push_screen(dialog, answered.set_result)
        self.typeahead.expect(False)
        answer = await asyncio.shield(answered)
        self.typeahead.expect(True)
        if answer is None:
            raise BackedOut
        return answer

    def follow(self, session: Session) -> None:
        self.watched.choose(session.entry, pinned=True)
        self.board.guide("topology")

    def tell(self, text: str, *, trouble: bool = False) -> None:
        self.notify(one_line(text, 400), severity="error" if trouble else "information", timeout=8, markup=False)

    @contextlib.contextmanager
    def working(self, what: str = "", *, keys_wait: bool = False) -> Iterator[None]:
        """Quitting asks first, meanwhile. The header shows `what`, with a spinner."""
        self.typeahead.expect(keys_wait)
        self.at_work += 1
        self.waiting_for += [what] * bool(what)
        try:
            yield
        finally:
            self.at_work -= 1
            if what:
                self.waiting_for.remove(what)

    async def action_quit(self) -> None:
        self.start(quitting.leave, by_key=True)

    def on_sessions_pane_chosen(self) -> None:
        self.board.draw()

    def on_topology_pane_opened(self) -> None:
        self.start(labs.describe_node, by_key=True)

    def on_scores_pane_miss_opened(self, message: ScoresPane.MissOpened) -> None:
        self.start(lambda app: looking.replay(app, message.entry), by_key=True)

    def _begin(self) -> None:
        for job in (ConsoleApp._keep_up, ConsoleApp._keep_drawing, *[labs.keep_checking] * (not self.readonly)):
            self.start(partial(ConsoleApp._persist, job=job))
        if self._opening:
            self.start(self._opening)

    async def _persist(self, job: Callable[["ConsoleApp"], Awaitable[None]]) -> None:
        """A damaged file or a full disk may pass. The user is told of each trouble once."""
        told = ""
        while True:
            try:
                await job(self)
            except (NetdrillError, OSError) as error:
                if str(error) != told:
                    self.tell(told := str(error), trouble=True)
            await asyncio.sleep(1)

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
