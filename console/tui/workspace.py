"""The console's state, and what its actions can ask of it. `app.py` adds the commands and the background jobs."""

import asyncio
import contextlib
import inspect
from collections.abc import Awaitable, Callable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar

from textual.app import App
from textual.events import Event, Key

from netdrill.console.hosting.protocol import Role
from netdrill.console.tui.board import Board, Shortcuts
from netdrill.console.tui.children import Child
from netdrill.console.tui.dialogs.dialog import BackedOut, Dialog
from netdrill.console.tui.state.watch import Watch
from netdrill.console.tui.typeahead import TypeAhead
from netdrill.core.errors import NetdrillError
from netdrill.core.sessions.session import Session
from netdrill.core.system.concurrency import together
from netdrill.core.system.text import one_line

if TYPE_CHECKING:
    from netdrill.benchmark.drills.walkthrough import Walkthrough

T = TypeVar("T")

Action = Callable[["Workspace"], Awaitable[None] | None]


class Workspace(App[None]):
    """The part of the console that actions use: its state, dialogs, notices and background jobs."""

    def __init__(self, shortcuts: Shortcuts, role: Role) -> None:
        super().__init__()
        self.role = role
        self.readonly = role == "viewer"
        self.has_screen = True
        self.detach: Callable[[], None] = self.exit  # leaves the screen, and goes on running if the console can
        self.person: str | None = None  # who is taking this console's latest drill
        self.watched: Watch = Watch(role)
        self.paused_drills: set[str] = set()  # the ids of those that were paused because the screen went away
        self.drills: dict[str, Walkthrough] = {}  # this console's walkthroughs, by session id
        self.child_commands: list[Child] = []
        self.known_agents: dict[str, dict[str, Any]] = {}  # the rows of `agent list --json`, by name
        self.own_labs: set[str] = set()  # ids of the sessions booted here whose labs would outlive the console
        self.to_close: list[Session] = []
        self.owned_sessions = contextlib.AsyncExitStack()  # sessions that close when the console exits
        self.waiting_for: list[str] = []
        self.board = Board(self.watched, self.waiting_for, shortcuts)
        self.busy_jobs = 0  # the number of jobs that quitting would interrupt
        self.typeahead = TypeAhead(self)
        self._jobs: set[asyncio.Task[Any]] = set()
        self._kept: list[str] = []

    @property
    def work(self) -> str:
        """The chief thing that would be lost if the console ended now. Empty if there is nothing."""
        return self._kept[0] if self._kept else ""

    async def shut_down(self) -> None:
        """Cancel the running jobs, wait for them, and close the sessions that end with the console.

        Textual cancels its workers without waiting, but they need time to close their labs.
        """
        for job in self._jobs:
            if not job.cancelling():
                job.cancel()
        await asyncio.gather(*self._jobs, return_exceptions=True)
        await together([self.owned_sessions.aclose(), *(session.close() for session in self.to_close)])

    def get_default_screen(self) -> Board:
        return self.board

    async def on_event(self, event: Event) -> None:
        if not (isinstance(event, Key) and not event.is_forwarded and self.typeahead.holds(event)):
            await super().on_event(event)

    def start(self, action: Action, *, by_key: bool = False) -> None:
        """Run an action in the background. An expected error is shown as a notice."""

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

    async def ask(self, dialog: Dialog[T]) -> T:
        """Show a dialog and return its answer. If the user backs out, raise BackedOut, which ends the action."""
        answered: asyncio.Future[T | None] = asyncio.get_running_loop().create_future()
        await self.push_screen(dialog, answered.set_result)
        self.typeahead.expect(False)
        answer = await asyncio.shield(answered)
        self.typeahead.expect(True)
        if answer is None:
            raise BackedOut
        return answer

    def follow(self, session: Session) -> None:
        """Select a session, and keep it selected when newer ones appear."""
        self.watched.choose(session.entry, pinned=True)
        self.board.guide("topology")

    def tell(self, text: str, *, trouble: bool = False) -> None:
        """Show a notice, styled as an error if `trouble` is set."""
        self.notify(one_line(text, 400), severity="error" if trouble else "information", timeout=8, markup=False)

    @contextlib.contextmanager
    def keeping(self, what: str) -> Iterator[None]:
        """Mark a block as work for which the console waits, if it loses its screen."""
        self._kept.append(what)
        try:
            yield
        finally:
            self._kept.remove(what)

    @contextlib.contextmanager
    def working(self, what: str = "", *, keys_wait: bool = False) -> Iterator[None]:
        """Mark a block as work in progress: the header shows `what` with a spinner, and quitting asks first."""
        self.typeahead.expect(keys_wait)
        self.busy_jobs += 1
        self.waiting_for += [what] * bool(what)
        try:
            yield
        finally:
            self.busy_jobs -= 1
            if what:
                self.waiting_for.remove(what)
