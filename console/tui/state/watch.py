"""Following the session index, and selecting the session that the panes show."""

from dataclasses import dataclass

from netdrill.benchmark.batch import marks
from netdrill.console.hosting.protocol import Role
from netdrill.console.tui.state.feed import Feed, Replay
from netdrill.console.tui.state.view import View
from netdrill.core.errors import BadInput
from netdrill.core.sessions.session import Session, State
from netdrill.core.store.entry import Entry
from netdrill.core.store.index import Index
from netdrill.core.store.records import BatchMark
from netdrill.core.system.concurrency import off_loop

_NOTHING = View()


@dataclass
class Batch:
    """A batch's sessions, and whether its runner is still alive."""

    mark: BatchMark
    entries: dict[str, Entry]
    running: bool = False


class Watch:
    """All the sessions and batches in the index, and the event feeds of the selected session and its twin."""

    def __init__(self, role: Role = "operator") -> None:
        self.role = role
        self.own_drills: set[str] = set()  # the ids of the walkthroughs that were begun in this console
        self.entries: dict[str, Entry] = {}
        self.batches: dict[str, Batch] = {}
        self.revision = 0
        self.scores_revision = 0
        self.loaded = False
        self.pinned = False  # the user chose the session, so new ones don't take its place
        self.replay: Replay | None = None
        self.twin: Feed | None = None
        self._live: Feed | None = None
        self._open: dict[str, State] = {}
        self._twins: dict[str, list[str]] = {}  # twins' session ids, by the id of their original
        self._read = -1  # the last revision of the index that was read

    @property
    def feed(self) -> Feed | None:
        return self.replay or self._live

    @property
    def view(self) -> View:
        return self.feed.view if self.feed else _NOTHING

    @property
    def chosen(self) -> Entry | None:
        """The index entry of the selected session."""
        return self.entries.get(self.feed.entry.session_id, self.feed.entry) if self.feed else None

    @property
    def batch(self) -> Batch | None:
        return self.batches.get(self.chosen.batch.id) if self.chosen and self.chosen.batch else None

    @property
    def is_in_drill(self) -> bool:
        """Whether the selected session is a drill that the user is taking or facilitating."""
        is_own = self.chosen and self.chosen.session_id in self.own_drills
        is_going_on = self.view.is_drill or not self.view.started
        return (
            self.role == "trainee"
            or bool(is_going_on and is_own)
            or (self.role == "facilitator" and self.view.is_drill)
        )

    async def session(self) -> Session:
        """The selected session, with its network loaded."""
        if not (feed := self.feed):
            raise BadInput("no session is selected")
        if not feed.session:
            session = Session(self.chosen or feed.entry)
            session.network = await off_loop(session.folder.network)
            feed.session, self.revision = session, self.revision + 1
        return feed.session

    def state(self, entry: Entry) -> State:
        return self._open.get(entry.session_id, "starting") if entry.status == "running" else entry.status

    def is_alive(self, entry: Entry) -> bool:
        return self._open.get(entry.session_id) == "running"

    def twins_of(self, entry: Entry) -> list[Entry]:
        """Return the other sessions that have the same incident as `entry`, oldest first."""
        original = entry.twin_of or entry.session_id
        names = (original, *self._twins.get(original, ()))
        return [self.entries[name] for name in names if name != entry.session_id and name in self.entries]

    def choose(self, entry: Entry | None, *, pinned: bool = False) -> None:
        """Select the session that the panes show. With `pinned`, newer sessions don't replace it."""
        self.pinned, self.replay = pinned, None
        if (entry and entry.session_id) != (self._live and self._live.entry.session_id):
            self._live = Feed(entry, revealed=self.role == "facilitator") if entry else None
        self._update_twin()
        self.read_events()

    def read_events(self) -> bool:
        """Read new events from the sessions on screen, and return whether more are waiting."""
        feeds = [feed for feed in (self.feed, self.twin) if feed]
        for feed in feeds:
            feed.read()
        return any(feed.behind for feed in feeds)

    async def read_index(self, index: Index) -> list[Entry]:
        """Apply the index's changes, and return the sessions whose labs have just been found dead."""
        if (entry := self.chosen) and entry.status != "running" and not entry.folder.exists():
            home = entry.folder.path.parent  # if one folder was deleted by hand, others beside it may be gone too
            await index.forget(
                [
                    name
                    for name, e in self.entries.items()
                    if e.folder.path.parent == home and e.status != "running" and not e.folder.exists()
                ]
            )
        changed: list[Entry] = []
        while True:
            self._read, more, count = await index.changes(self._read)
            if not more:
                break
            changed += more
        arrivals = [entry for entry in changed if entry.session_id not in self.entries]
        # Some sessions have been deleted, so reload the whole index.
        if count < len(self.entries) + len({entry.session_id for entry in arrivals}):
            changed, was_listed = await index.entries(), self.chosen and self.chosen.session_id in self.entries
            self.entries, self.batches, self._twins, self._open = {}, {}, {}, {}
            self.revision, self.scores_revision = self.revision + 1, self.scores_revision + 1
            if was_listed and self.chosen and not self.chosen.folder.exists():
                self.choose(None)
        for entry in changed:
            self._add_entry(entry)
        deaths = await self._check_liveness({entry.batch.id for entry in changed if entry.batch})
        self.revision += bool(changed) or not self.loaded
        self.loaded = True
        self._select_newest(arrivals)
        return deaths

    def _add_entry(self, entry: Entry) -> None:
        name, before = entry.session_id, self.entries.get(entry.session_id)
        self.scores_revision += entry.scores != (before.scores if before else ())
        self.entries[name] = entry
        if entry.batch:
            batch = self.batches.setdefault(entry.batch.id, Batch(entry.batch, {}))
            batch.mark, batch.entries[name] = entry.batch, entry
        if entry.twin_of and not before:
            self._twins.setdefault(entry.twin_of, []).append(name)
        if entry.status == "running":
            self._open.setdefault(name, "starting")
        else:
            self._open.pop(name, None)

    async def _check_liveness(self, changed_batches: set[str]) -> list[Entry]:
        """Check which labs and batch runners are still alive, and return the sessions whose labs have just died."""
        deaths = []
        for name, before in self._open.items():
            self._open[name] = state = await Session(self.entries[name]).state()
            self.revision += state != before
            if state == "dead" != before and self.loaded and _is_open(self.entries[name]):
                deaths.append(self.entries[name])
        for batch in self.batches.values():
            if batch.running or batch.mark.id in changed_batches:
                was_running, batch.running = batch.running, await marks.is_running(batch.mark)
                self.revision += batch.running != was_running
        return deaths

    def _select_newest(self, arrivals: list[Entry]) -> None:
        """Select the newest active session, unless the selected one is pinned, being replayed or still running.

        A trainee is shown no session but their own, and a facilitator gets a drill in preference to anything else.
        """
        busy = self.chosen and (self.pinned or self.replay or self.state(self.chosen) in ("starting", "running"))
        others = [self.entries[name] for name, state in self._open.items() if state != "dead"]
        if not self.chosen:
            others = others or list(self.entries.values())
        drills = [entry for entry in others if entry.secret and self.role == "facilitator"]
        if drills and not (self.pinned or self.replay or self.chosen in drills):
            others, busy = drills, False
        if not busy and self.role != "trainee" and (fresh := [e for e in others or arrivals if not e.twin_of]):
            self.choose(max(fresh, key=lambda entry: entry.created_at))
        self._update_twin()

    def _update_twin(self) -> None:
        twins = self.twins_of(self.chosen) if self.chosen and not self.replay else []
        if not twins:
            self.twin = None
        elif not self.twin or self.twin.entry.session_id != twins[-1].session_id:
            self.twin = Feed(twins[-1])


def _is_open(entry: Entry) -> bool:
    """Whether a session's own record says that it is running. The record is updated before the index is."""
    try:
        return entry.folder.record().status == "running"
    except BadInput:
        return False
