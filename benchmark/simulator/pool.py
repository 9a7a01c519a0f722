"""Labs that are kept warm between incidents."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from netdrill.core import events, incident
from netdrill.core.errors import NetdrillError
from netdrill.core.session import Session


class Pool:
    def __init__(self, size: int, *, warm: bool) -> None:
        self._size = size
        self._warm = warm
        self._idle: list[Session] = []  # closed, but their labs are running. The oldest is first
        self._leased = 0
        self._changed = asyncio.Condition()

    @contextlib.asynccontextmanager
    async def place(self, session: Session) -> AsyncIterator[Session | None]:
        """Room for the session's lab. Yields a session whose lab it may take over, if there is one."""
        async with self._changed:
            await self._changed.wait_for(lambda: self._leased < self._size)
            self._leased += 1
        try:
            yield await self._take(session)
        finally:
            async with self._changed:
                self._leased -= 1
                self._changed.notify()

    async def recover(self, session: Session) -> None:
        """Keep its lab, if nobody has changed it and it passes its intent once its faults are reverted."""
        record = session.folder.record()
        untouched = not any(isinstance(e, events.CommandRun | events.Touched) for e in session.folder.follow().news())
        # A flap leaves counters that would mislead the next agent, and a script has no revert.
        undoable = all(fault.change.undo and not fault.change.cycle for fault in record.failures)
        if self._warm and untouched and undoable:
            with contextlib.suppress(NetdrillError):
                if not (await incident.revert(session))[1].failures:
                    await session.close(keep_lab=True)
                    self._idle.append(session)

    async def close(self) -> None:
        while self._idle:
            await self._idle.pop().lab.close()

    async def _take(self, session: Session) -> Session | None:
        for warm in [each for each in self._idle if each.network == session.network]:
            if warm in self._idle:
                self._idle.remove(warm)
                if await warm.lab.alive():
                    return warm
                await warm.lab.close()
        while self._idle and len(self._idle) + self._leased > self._size:
            await self._idle.pop(0).lab.close()
        return None
