"""Telling an attempt when its agent is held up by a model service, so that a hang isn't counted against the agent."""

import asyncio
import contextlib
import time

from netdrill.core.agent_contract import ModelWait
from netdrill.core.attempts.attempt import Attempt

HUNG_SECONDS = 300  # seconds of silence, after which an agent that gave up on its model service is excused

_LONGEST_BACKOFF = 60  # seconds


class Silence:
    """Tracks how long an attempt's relays have been waiting for their model services.

    A `request` is any object that identifies one.
    """

    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self._waiting: set[object] = set()
        self._abandoned: object = None  # a request that is kept open, though the agent has given up on it
        self._release = asyncio.Event()
        self._is_closed = False
        self._failing_since: float | None = None
        self._backoff: asyncio.Task[None] | None = None
        self._settled = asyncio.Event()  # set while no request is waiting
        self._settled.set()
        self.awaited_at = 0.0  # when a service was last expected to send something, on the monotonic clock

    async def begin(self, request: object) -> None:
        """Start waiting for the service. A retry, or a further request, continues the same wait."""
        self.awaited_at = time.monotonic()
        is_new = not self._waiting and not self._backoff
        self._end_backoff()
        self._waiting.add(request)
        self._settled.clear()
        if is_new:
            await self._attempt.report(ModelWait(True))

    async def heard(self, request: object) -> None:
        """Record that the service has sent something for a request."""
        self._end_backoff()
        self._waiting -= {request, self._abandoned}
        self._failing_since = None
        self._release.set()
        await self._attempt.report(ModelWait(bool(self._waiting)))

    def failed(self, request: object) -> None:
        """Record that the service failed a request. The wait continues only if the agent soon tries again."""
        self._waiting.discard(request)
        self._failing_since = self._failing_since or time.monotonic()
        if not self._waiting and not self._backoff:
            seconds = min(1 + time.monotonic() - self._failing_since, _LONGEST_BACKOFF)
            self._backoff = asyncio.create_task(self._stop_waiting_after(seconds))

    async def abandon(self, request: object) -> None:
        """Record that the agent has given up on a request, and return when the request should be cancelled.

        One such request is kept open until the service next sends something, to tell a hung service from an impatient
        agent.
        """
        if request in self._waiting and self._abandoned not in self._waiting and not self._is_closed:
            self._abandoned, self._release = request, asyncio.Event()
            await self._release.wait()

    async def forget(self, request: object) -> None:
        """Stop tracking a request, however it ended."""
        was_the_last = self._waiting == {request}
        self._waiting.discard(request)
        if not self._waiting:
            self._settled.set()
        if was_the_last:
            await self._attempt.report(ModelWait(False))

    async def is_hung(self) -> bool:
        """Once the agent has ended, wait for the reply to a request that it gave up on. Return True if none comes."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(HUNG_SECONDS - self._attempt.model_silence):
                await self._settled.wait()
        return bool(self._waiting)

    def close(self) -> None:
        self._is_closed = True
        self._release.set()
        self._end_backoff()

    def _end_backoff(self) -> None:
        if self._backoff:
            self._backoff.cancel()
        self._backoff = None

    async def _stop_waiting_after(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        self._backoff = None
        await self._attempt.report(ModelWait(False))
