"""An attempt's clock, rebuilt from its events. It starts at the hand-over, and stands still during pauses."""

from collections.abc import Iterable

from netdrill.core.store import events


class AttemptClock:
    """Converts moments, in seconds since the epoch, to seconds into an attempt."""

    def __init__(self, start_time: str, past: Iterable[events.Event] = ()) -> None:
        self.paused_at: float | None = None
        self._began = events.moment(start_time)
        self._pauses: list[tuple[float, float]] = []  # those that have ended
        for event in past:
            self.take(event)

    def take(self, event: events.Event) -> None:
        if not isinstance(event, events.Steered):
            return
        if event.order in ("pause", "step"):
            self.paused_at = self.paused_at or events.moment(event.timestamp)
        elif self.paused_at:
            self._pauses.append((self.paused_at, events.moment(event.timestamp)))
            self.paused_at = None

    def seconds_at(self, moment: float) -> float:
        """It is negative for a moment before the hand-over."""
        moment = min(moment, self.paused_at or moment)
        return moment - self._began - sum(min(end, moment) - start for start, end in self._pauses if start < moment)
