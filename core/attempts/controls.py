"""Giving orders to an attempt from any process, such as to pause, to take one step or to stop.

An order is a line in a file of the session's folder. The attempt's own process carries it out, and records it.
"""

import asyncio
import time
from dataclasses import replace
from pathlib import Path

from netdrill.core.errors import BadInput
from netdrill.core.sessions.session import Session
from netdrill.core.store import events, journal

_POLL = 0.05
_LONGEST_TEXT = 4000


def steer(session: Session, order: events.Order) -> None:
    """Order the running attempt of a session to pause, resume, take one step or stop."""
    send(session, events.Steered(attempt=running_attempt(session), order=order))


def send_hint(session: Session, text: str) -> None:
    """Send a hint, which the agent gets with its next tool result. The attempt is then marked as assisted."""
    send(session, events.Hinted(text=checked_text(text, "a hint"), attempt=running_attempt(session)))


def send(session: Session, order: events.AttemptEvent) -> None:
    journal.append(_orders(session), order)


def checked_text(text: str, what: str) -> str:
    if not 0 < len(text.strip()) <= _LONGEST_TEXT:
        raise BadInput(f"{what} should have from 1 to {_LONGEST_TEXT:,} characters")
    return text.strip()


class AttemptControl:
    """Carries out the orders for one attempt, in the process that runs the attempt."""

    def __init__(self, session: Session, attempt: int, *, paused: bool = False) -> None:
        self.facilitator_orders: asyncio.Queue[events.AttemptEvent] = asyncio.Queue()
        self.ended = asyncio.Event()  # set once the participant has finished, for whatever reason
        self._session = session
        self._attempt = attempt
        self._hints: list[str] = []
        self._paused_at = time.monotonic() if paused else None
        self._paused_before = 0.0
        self._steps = 0  # the number of calls that may go ahead in this pause
        self._changed = asyncio.Event()
        self._ended_in_pause = False

    @property
    def is_paused(self) -> bool:
        return self._paused_at is not None

    @property
    def paused_seconds(self) -> float:
        return self._paused_before + (time.monotonic() - self._paused_at if self._paused_at else 0)

    def clock(self) -> float:
        """The monotonic clock, without the time that was spent in pauses."""
        return time.monotonic() - self.paused_seconds

    async def turn(self) -> bool:
        """Wait until a tool call may go ahead: at once, unless the attempt is paused. False if it ended in a pause."""
        while self.is_paused and not self._steps:
            self._changed.clear()
            await self._changed.wait()
        self._steps = max(self._steps - 1, 0)
        return not self._ended_in_pause

    def take_hints(self) -> tuple[str, ...]:
        hints, self._hints = tuple(self._hints), []
        return hints

    async def follow(self, time_limit: float) -> bool:
        """Carry out orders as they arrive. Return True if one stops the attempt, or False when its time runs out."""
        orders, deadline = journal.Reader(_orders(self._session)), self.clock() + time_limit
        if self.is_paused:
            self._session.emit(events.Steered(attempt=self._attempt, order="pause"))
        try:
            while self.clock() < deadline:
                for order in orders.news():
                    if isinstance(order, events.AttemptEvent) and order.attempt == self._attempt:
                        self._session.emit(replace(order, timestamp=events.now()))
                        match order:
                            case events.Hinted():
                                self._hints.append(order.text)
                            case events.Steered(order="stop"):
                                return True
                            case events.Steered():
                                self._obey(order.order)
                            case _:
                                self.facilitator_orders.put_nowait(order)
                await asyncio.sleep(_POLL)
            return False
        finally:
            # Nothing can end a pause from here on, and grading a repair waits on this clock.
            self._ended_in_pause = self.is_paused
            self._obey("resume")
            self.ended.set()

    def _obey(self, order: events.Order) -> None:
        self._paused_before = self.paused_seconds
        self._paused_at = None if order == "resume" else time.monotonic()
        self._steps = self._steps + 1 if order == "step" else 0
        self._changed.set()


def running_attempt(session: Session) -> int:
    """The number of the attempt that is in progress. Raises BadInput if none is."""
    if session.entry.worker:
        raise BadInput(f"session {session.id} runs on a cluster, where it can't be steered")
    attempts = session.folder.record().attempts
    if not attempts or attempts[-1].outcome:
        raise BadInput(f"no agent is at work in session {session.id}")
    return attempts[-1].attempt


def _orders(session: Session) -> Path:
    return session.folder.path / ".orders.jsonl"
