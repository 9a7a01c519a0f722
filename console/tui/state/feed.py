"""Reading a session's events into a View: live, or as a replay that can be paused, stepped and sought."""

import time
from bisect import bisect_right
from itertools import accumulate, pairwise

from netdrill.console.tui.state.monitoring import Monitoring
from netdrill.console.tui.state.view import View
from netdrill.core.errors import BadInput
from netdrill.core.sessions.session import Session
from netdrill.core.store import events
from netdrill.core.store.entry import Entry

_SLICE = 0.012  # seconds to read events for, before yielding so that keys are handled
# Bounds on the seconds between events in a replay, since a program is too quick to follow and a model too slow.
_LEAST_GAP, _LONGEST_GAP = 0.12, 1.5
_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)

Stop = tuple[int, float]  # the journal offset after an event, and the event's time


class Feed:
    """Follows one session's journal, and applies its events to a View."""

    def __init__(self, entry: Entry, *, revealed: bool = False) -> None:
        """`revealed` shows the truth of a walkthrough that is still going on."""
        self.entry = entry
        self.view = View(revealed=revealed or not entry.secret)
        self.monitoring = Monitoring()
        self.session: Session | None = None  # set, with its network loaded, once something has needed it
        self.behind = False
        self._reader = entry.folder.follow()

    @property
    def now(self) -> float:
        return time.time()

    def read(self, until: int | None = None) -> None:
        """Read new events, up to journal offset `until`. Sets `behind` if time ran out before all were read."""
        deadline, self.behind = time.monotonic() + _SLICE, False
        if self._reader.offset == until:
            return
        for offset, event in self._reader:
            self.view.take(offset, event)
            if self._reader.offset == until or (behind := time.monotonic() > deadline):
                self.behind = self._reader.offset != until and behind
                return


class Replay(Feed):
    """A feed that plays a session's recorded events back at an adjustable speed."""

    def __init__(self, entry: Entry, stops: list[Stop]) -> None:
        super().__init__(entry)
        gaps = (min(max(b - a, _LEAST_GAP), _LONGEST_GAP) for (_, a), (_, b) in pairwise(stops))
        self._cues = [0.0, *accumulate(gaps)]
        self._stops = stops
        self._played, self._last = 0.0, time.monotonic()
        self.position = 0
        self.playing = True
        self.speed: float = 1

    @property
    def length(self) -> int:
        return len(self._stops)

    @property
    def now(self) -> float:
        return self._stops[self.position][1]

    def read(self, until: int | None = None) -> None:
        self._last, elapsed = (now := time.monotonic()), now - self._last
        if self.playing and not self.behind:
            self._played += elapsed * self.speed
            self.position = bisect_right(self._cues, self._played) - 1
            self.playing = self.position < self.length - 1
        super().read(self._stops[self.position][0])

    def seek(self, position: int) -> None:
        position = max(0, min(position, self.length - 1))
        if position < self.position:
            self.view, self._reader = View(revealed=not self.entry.secret), self.entry.folder.follow()
        self.position, self._played = position, self._cues[position]
        super().read(self._stops[position][0])

    def step(self, by: int) -> None:
        self.playing = False
        self.seek(self.position + by)

    def toggle(self) -> None:
        if self.position == self.length - 1:
            self.seek(0)
        self.playing = not self.playing

    def change_speed(self, by: int) -> None:
        self.speed = _SPEEDS[max(0, min(_SPEEDS.index(self.speed) + by, len(_SPEEDS) - 1))]


def replay_of(entry: Entry) -> Replay:
    """Read a session's whole journal, and return a replay of it."""
    reader = entry.folder.follow()
    stops = [(reader.offset, events.moment(e.timestamp)) for _, e in reader if not isinstance(e, events.Progressed)]
    if not stops:
        raise BadInput(f"{entry.session_dir} has no events to replay")
    return Replay(entry, stops)
