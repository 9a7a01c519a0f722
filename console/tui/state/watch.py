"""Keeping up with the index, and choosing the session that the panes show."""

from dataclasses import dataclass

from netdrill.benchmark.batch import marks
from netdrill.console.tui.state.feed import Feed, Replay
from netdrill.console.tui.state.view import View
from netdrill.core.errors import BadInput
from netdrill.core.sessions.session import Session, State
from netdrill.core.store.entry import Entry
from netdrill.core.store.index import Index
from netdrill.core.store.records import BatchMark

_NOTHING = View()


@dataclass
class Batch:
    mark: BatchMark
    entries: dict[str, Entry]
    running: bool = False


class Watch:
    def __init__(self) -> None:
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
        self._twins: dict[str, list[str]] = {}  # by their original
        self._read = -1  # the index's revision

    @property
    def feed(self) -> Feed | None:
        return self.replay or self._live

    @property
    def view(self) -> View:
        return self.feed.view if self.feed else _NOTHING

    @property
    def chosen(self) -> Entry | None:
        return self.entries.get(self.feed.entry.session_id, self.feed.entry) if self.feed else None

    @property
    def batch(self) -> Batch | None:
        return self.batches.get(self.chosen.batch.id) if self.chosen and self.chosen.batch else None

    def state(self, entry: Entry) -> State:
        return self._open.get(entry.session_id, "starting") if entry.status == "running" else entry.status

    def is_alive(self, entry: Entry) -> bool:
        return self._open.get(entry.session_id) == "running"

    def twins_of(self, entry: Entry) -> list[Entry]:
        """The other sessions with its incident, the oldest first."""
        original = entry.twin_of or entry.session_id
        names = (original, *self._twins.get(original, ()))
        return [self.entries[name] for name in names if name != entry.session_id and name in self.entries]

    def choose(self, entry: Entry | None, *, pinned: bool = False) -> None:
        self.pinned, self.replay = pinned, None
        if (entry and entry.session_id) != (self._live and self._live.entry.session_id):
            self._live = Feed(entry) if entry else None
        self._pair()
        self.read_events()

    def read_events(self) -> bool:
        """Whether there is more to read at once."""
        feeds = [feed for feed in (self.feed, self.twin) if feed]
        for feed in feeds:
            feed.read()
        return any(feed.behind for feed in feeds)

    async def read_index(self, index: Index) -> list[Entry]:
        """Returns the sessions whose labs have just been found dead."""
        if (entry := self.chosen) and entry.status != "running" and not entry.folder.exists():
            home = entry.folder.path.parent  # if one was deleted by hand, so may its neighbours have been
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
        if count < len(self.entries) + len({entry.session_id for entry in arrivals}):  # some were deleted
            changed, was_listed = await index.entries(), self.chosen and self.chosen.session_id in self.entries
            self.entries, self.batches, self._twins, self._open = {}, {}, {}, {}
            self.revision, self.scores_revision = self.revision + 1, self.scores_revision + 1
            if was_listed and self.chosen and not self.chosen.folder.exists():
                self.choose(None)
        for entry in changed:
            self._file(entry)
        deaths = await self._look_in({entry.batch.id for entry in changed if entry.batch})
        self.revision += bool(changed) or not self.loaded
        self.loaded = True
        self._move_on(arrivals)
        return deaths

    def _file(self, entry: Entry) -> None:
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

    async def _look_in(self, stirred: set[str]) -> list[Entry]:
        """On the labs and runners that should be alive."""
        deaths = []
        for name, before in self._open.items():
            self._open[name] = state = await Session(self.entries[name]).state()
            self.revision += state != before
            if state == "dead" != before and self.loaded and _is_open(self.entries[name]):
                deaths.append(self.entries[name])
        for batch in self.batches.values():
            if batch.running or batch.mark.id in stirred:
                was_running, batch.running = batch.running, await marks.is_running(batch.mark)
                self.revision += batch.running != was_running
        return deaths

    def _move_on(self, arrivals: list[Entry]) -> None:
        """To new work, unless the chosen session is itself still at work."""
        busy = self.chosen and (self.pinned or self.replay or self.state(self.chosen) in ("starting", "running"))
        others = [self.entries[name] for name, state in self._open.items() if state != "dead"]
        if not self.chosen:
            others = others or list(self.entries.values())
        if not busy and (fresh := [entry for entry in others or arrivals if not entry.twin_of]):
            self.choose(max(fresh, key=lambda entry: entry.created_at))
        self._pair()

    def _pair(self) -> None:
        twins = self.twins_of(self.chosen) if self.chosen and not self.replay else []
        if not twins:
            self.twin = None
        elif not self.twin or self.twin.entry.session_id != twins[-1].session_id:
            self.twin = Feed(twins[-1])


def _is_open(entry: Entry) -> bool:
    """By its own record, which is ahead of the index."""
    try:
        return entry.folder.record().status == "running"
    except BadInput:
        return False
