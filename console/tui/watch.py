"""Keeping up with the index, and with the events of the chosen session."""

from dataclasses import dataclass

from netdrill.benchmark.results import Tally
from netdrill.console.tui.view import View
from netdrill.core.events import Event
from netdrill.core.session import Session, State
from netdrill.core.store.entry import Entry
from netdrill.core.store.index import Index
from netdrill.core.store.journal import Reader


@dataclass(frozen=True)
class Listed:
    entry: Entry
    state: State


class Watch:
    def __init__(self) -> None:
        self.sessions: dict[str, Listed] = {}  # open ones first, and the newest first
        self.tally = Tally.of([])
        self.view = View()
        self._chosen: str | None = None
        self._reader: Reader | None = None
        self._entries: dict[str, Entry] = {}
        self._revision = -1

    @property
    def chosen(self) -> Listed | None:
        return self.sessions.get(self._chosen or "")

    def choose(self, entry: Entry | None) -> None:
        if (session_id := entry.session_id if entry else None) != self._chosen:
            self._chosen, self.view, self._reader = (session_id, View(), entry.folder.follow() if entry else None)
            self.read_events()

    def read_events(self) -> list[Event]:
        news = self._reader.news() if self._reader else []
        for event in news:
            self.view.take(event)
        return news

    async def read_index(self, index: Index) -> list[Listed]:
        """Returns the sessions whose labs have just been found dead."""
        self._revision, changed, count = await index.changes(self._revision)
        arrivals = [entry for entry in changed if entry.session_id not in self._entries]
        self._entries |= {entry.session_id: entry for entry in changed}
        if forgotten := count != len(self._entries):
            self._entries = {entry.session_id: entry for entry in await index.entries()}
        before = self.sessions
        if changed or forgotten:
            entries = sorted(self._entries.values(), key=lambda e: (e.status == "running", e.created_at), reverse=True)
            self.sessions = {entry.session_id: Listed(entry, entry.status) for entry in entries}
            self.tally = Tally.of([each.metrics for entry in entries for each in entry.scores])
        open_entries = [listed.entry for listed in self.sessions.values() if listed.entry.status == "running"]
        states = {entry.session_id: Listed(entry, await Session(entry).state()) for entry in open_entries}
        if any(self.sessions[name] != listed for name, listed in states.items()):
            self.sessions = self.sessions | states

        # Move on to new work, unless the chosen session is itself still at work.
        at_work = self.chosen and self.chosen.state in ("starting", "running")
        pending = self._chosen and self._chosen not in self._entries and not forgotten  # chosen before it was indexed
        if not pending and not at_work and (arrivals or not self.chosen):
            self.choose(next((listed.entry for listed in self.sessions.values()), None))
        was_alive = {name for name in states if name in before and before[name].state != "dead"}
        return [listed for name, listed in states.items() if listed.state == "dead" and name in was_alive]
