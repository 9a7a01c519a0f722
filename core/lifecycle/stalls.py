"""Noticing that the machine has stopped netdrill or its lab for long enough to break routing sessions."""

import asyncio
import contextlib
import threading
import time
from collections.abc import AsyncIterator

from netdrill.core.errors import LabError
from netdrill.core.lab import OUTSIDE, Lab

STALL = 6.0  # seconds. The shipped labs' OSPF and BGP sessions drop after a silence of 8 and 9 seconds

_TICK = 0.5
_BETWEEN_LAB_COMMANDS = 2.0


class Stalls:
    """A record of the periods in which the machine didn't let this process, or the lab, run."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._last_tick = time.monotonic(), time.process_time()
        self._seen: list[tuple[float, float]] = []  # the start of each, on the monotonic clock, and its length

    @property
    def first_began(self) -> float | None:
        """When the first stall began, on the monotonic clock. None if there has been none."""
        self.tick()  # the caller may have been woken before the watching thread
        return min((began for began, _ in self._seen), default=None)

    def __str__(self) -> str:
        return f"the machine stalled for {max((seconds for _, seconds in self._seen), default=0):.0f} s"

    def tick(self) -> None:
        """Record a stall if the last tick was long ago, and this process didn't spend that time computing."""
        with self._lock:
            (then, cpu_then), self._last_tick = self._last_tick, (time.monotonic(), time.process_time())
            now, cpu_now = self._last_tick
            if now - then - (cpu_now - cpu_then) > STALL:
                self.note(then, now - then)

    def note(self, began: float, seconds: float) -> None:
        self._seen.append((began, seconds))


@contextlib.asynccontextmanager
async def watching_for_stalls(lab: Lab) -> AsyncIterator[Stalls]:
    """Watch this process from a thread, so that a caller who blocks the event loop isn't taken for a stall."""
    stalls, over = Stalls(), threading.Event()

    def keep_ticking() -> None:
        while not over.wait(_TICK):
            stalls.tick()

    threading.Thread(target=keep_ticking, daemon=True).start()
    watching = asyncio.create_task(_watch_lab(lab, stalls))
    try:
        yield stalls
    finally:
        over.set()
        watching.cancel()
        await asyncio.gather(watching, return_exceptions=True)


async def _watch_lab(lab: Lab, stalls: Stalls) -> None:
    """Run a trivial command in the lab every few seconds, and record a stall if it is slow.

    The wait is counted in ticks instead of by the clock, so that a blocked event loop isn't taken for a stall.
    """
    with contextlib.suppress(LabError):  # a lab that has died is noticed elsewhere
        while True:
            await asyncio.sleep(_BETWEEN_LAB_COMMANDS)
            began, ticks = time.monotonic(), 0
            command = asyncio.create_task(lab.run(OUTSIDE, ["true"], unseen=True))
            try:
                while not (await asyncio.wait([command], timeout=_TICK))[0]:
                    if (ticks := ticks + 1) * _TICK > STALL:
                        stalls.note(began, ticks * _TICK)
                command.result()
            finally:
                command.cancel()
                await asyncio.gather(command, return_exceptions=True)
