"""The app: the keys, and the workers that keep a Watch up to date."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import Any, ClassVar

from textual.app import App
from textual.binding import Binding, BindingType

from netdrill.console.tui import actions
from netdrill.console.tui.board import Board
from netdrill.console.tui.dialogs import Detail
from netdrill.console.tui.panes.sessions import SessionsPane
from netdrill.console.tui.panes.topology import TopologyPane
from netdrill.console.tui.watch import Watch
from netdrill.core import incident
from netdrill.core.case import Case
from netdrill.core.errors import NetdrillError
from netdrill.core.session import Session
from netdrill.core.startup import Filing
from netdrill.core.store.index import open_index
from netdrill.core.text import one_line

_EVENT_POLL, _INDEX_POLL, _CHECK_PAUSE = 0.05, 0.3, 2.0
_HELP = """\
n        boot a lab               1-5, tab    go to a pane
i        inject a fault           arrows, jk  move; g and G go to the ends
r        revert the faults        enter       the whole of what is under the cursor
a        run an agent             f           zoom the pane, or back
s        open a shell in a node   :           commands and themes
ctrl-d   close the session        esc         back
q        quit

● every check on the node holds   ▲ some fail   ✗ most checks or links fail   ┊ a failing link
◀ the agent is looking here; nodes that it has visited are underlined"""


class ConsoleApp(App[None]):
    TITLE = "netdrill"
    CSS_PATH = "console.tcss"
    COMMAND_PALETTE_BINDING = "colon"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "change('new_lab')", "new lab"),
        Binding("i", "change('inject')", "inject"),
        Binding("r", "change('revert')", "revert"),
        Binding("a", "change('run_agent')", "agent"),
        Binding("s", "change('shell')", "shell"),
        Binding("ctrl+d", "change('close')", "close", show=False),
        Binding("colon", "command_palette", "commands", show=False),
        Binding("question_mark", "help", "help"),
        Binding("q", "quit", "quit"),
        Binding("ctrl+c", "quit", show=False),
    ]

    def __init__(self, *, readonly: bool = False, demo: tuple[Case, Filing] | None = None, pace: float = 1.0) -> None:
        super().__init__()
        self.watched = Watch()
        self.board = Board(self.watched)
        self.own_labs: set[str] = set()  # that it booted, and that would outlive it
        self.held = contextlib.AsyncExitStack()  # sessions that end with it
        self._readonly = readonly
        self._demo = partial(actions.demo, case=demo[0], filing=demo[1], pace=pace) if demo else None
        self._jobs: set[asyncio.Task[Any]] = set()

    async def run_to_end(self) -> int | None:
        try:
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
        await self.held.aclose()

    def get_default_screen(self) -> Board:
        return self.board

    def on_mount(self) -> None:
        self.theme_changed_signal.subscribe(self, lambda _: self.board.draw())
        self.set_interval(_EVENT_POLL, self._read_events)
        self._start(ConsoleApp._keep_up)
        if not self._readonly:
            self._start(ConsoleApp._keep_checking)
            self.call_after_refresh(self._start, actions.warm_up)
        if self._demo:
            self._start(self._demo, "work")

    @property
    def node(self) -> str | None:
        return self.board.topology.node

    @property
    def at_work(self) -> bool:
        return any(worker.group == "work" and worker.is_running for worker in self.workers)

    def follow(self, session: Session) -> None:
        self.watched.choose(session.entry)
        self.board.guide("topology")

    def tell(self, text: str, *, trouble: bool = False) -> None:
        self.notify(one_line(text, 600), severity="error" if trouble else "information", timeout=8, markup=False)

    @contextlib.contextmanager
    def stepping_aside(self) -> Iterator[None]:
        """Give the terminal to something else. Work goes on meanwhile, undrawn."""
        with self.batch_update():
            suspension = self.suspend()
            suspension.__enter__()
            try:
                yield
            finally:
                suspension.__exit__(None, None, None)  # told of an error, it wouldn't resume

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (self._readonly and action == "change")

    def action_change(self, name: str) -> None:
        self._start(getattr(actions, name), "work")

    async def action_quit(self) -> None:
        self._start(actions.leave)

    def action_help(self) -> None:
        self.push_screen(Detail("Keys", _HELP))

    def on_sessions_pane_chosen(self, message: SessionsPane.Chosen) -> None:
        if listed := self.watched.sessions.get(message.session_id):
            self.watched.choose(listed.entry)
            self.board.draw()

    def on_topology_pane_opened(self, message: TopologyPane.Opened) -> None:
        self._start(partial(actions.describe_node, node=message.node))

    def _start(self, job: Callable[["ConsoleApp"], Awaitable[None]], group: str = "default") -> None:
        async def run() -> None:
            task = asyncio.current_task()
            assert task
            self._jobs.add(task)
            task.add_done_callback(self._jobs.discard)
            try:
                await job(self)
            except actions.BackedOut:
                pass
            except (NetdrillError, OSError) as error:
                self.tell(str(error), trouble=True)

        self.run_worker(run(), group=group)

    def _read_events(self) -> None:
        if news := self.watched.read_events():
            self.board.draw(news)

    async def _keep_up(self) -> None:
        async with open_index() as index:
            while True:
                shown = self.watched.sessions
                for dead in await self.watched.read_index(index):
                    self.tell(f"The lab of {dead.entry.session_id} has died. ctrl-d closes its session.", trouble=True)
                if self.watched.sessions is not shown:
                    self.board.draw()
                await asyncio.sleep(_INDEX_POLL)

    async def _keep_checking(self) -> None:
        """Keeps the chosen lab's health live, using at most a tenth of the time."""
        session: Session | None = None
        while True:
            started, chosen, view = time.monotonic(), self.watched.chosen, self.watched.view
            if chosen and chosen.state == "running" and view.report:
                if not session or session.id != chosen.entry.session_id:
                    session = Session(chosen.entry)
                with contextlib.suppress(NetdrillError, OSError):  # it was closed meanwhile
                    await incident.check_for_news(session, view.report)
            await asyncio.sleep(max(_CHECK_PAUSE, 9 * (time.monotonic() - started)))
