"""The simulator's limit on labs, and the labs that it boots ahead of time. No lab is ever used twice."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass

from netdrill.benchmark.batch.jobs import LABS_PER_CORE
from netdrill.core.errors import BadInput, NetdrillError
from netdrill.core.lifecycle.deployment import SpareLab, boot_spare
from netdrill.core.network import Network
from netdrill.core.sessions.session import Session
from netdrill.core.system.capacity import allow_many_open_files
from netdrill.core.system.concurrency import together, uninterrupted

_OPEN_LABS_PER_CORE = 8  # a lab that has converged is nearly idle, so many more can be open than can boot at once


class PoolFull(BadInput):
    """More labs were asked for than `max_active_runtimes` allows."""


@dataclass(frozen=True, eq=False)
class _Spare:
    network: Network
    booting: asyncio.Task[SpareLab]

    async def discard(self) -> None:
        self.booting.cancel()
        [booted] = await asyncio.gather(self.booting, return_exceptions=True)
        if isinstance(booted, SpareLab):
            await booted.lab.close()


class Pool:
    """Limits how many labs the simulator has open, and keeps spare ones booted."""

    def __init__(self, size: int | None, cores: int, *, warm: bool) -> None:
        allow_many_open_files()
        self.size, self.cores = size or _OPEN_LABS_PER_CORE * cores, cores
        self._warm = warm
        # For each lab in use, a function that says whether it will end with no further call.
        self._holders: list[Callable[[], bool]] = []
        self._spares: list[_Spare] = []  # oldest first
        self._freed = asyncio.Condition()
        self.turn_to_boot = asyncio.Semaphore(LABS_PER_CORE * cores)

    @contextlib.asynccontextmanager
    async def room(self, will_end: Callable[[], bool]) -> AsyncIterator[None]:
        """Reserve room for one lab. If the pool is full, wait for a lab that will end by itself, or raise PoolFull."""
        async with self._freed:
            await self._freed.wait_for(lambda: len(self._holders) < self.size or not any(h() for h in self._holders))
            if len(self._holders) >= self.size:
                raise PoolFull(
                    f"all of the simulator's labs are in use (max_active_runtimes is {self.size}), and each "
                    "environment or session needs its own; end or close one, or raise max_active_runtimes"
                )
            self._holders.append(will_end)
        try:
            yield
        finally:
            self._holders.remove(will_end)
            await uninterrupted(self._announce_room())

    @contextlib.asynccontextmanager
    async def staging(self, session: Session) -> AsyncIterator[SpareLab | None]:
        """Take a turn to boot a lab and inject its faults. Yields a spare lab of the session's network, if any."""
        async with self.turn_to_boot:
            spare = next((each for each in self._spares if each.network == session.network), None)
            if spare:
                self._spares.remove(spare)
            try:
                await self._trim()
                yield await _booted(spare) if spare else None
            except BaseException:
                if spare:
                    await uninterrupted(spare.discard())
                raise

    async def boot_ahead(self, session: Session, *, unless_ready: bool = False) -> None:
        """Start booting another lab like the session's, if there is room, as the next episode often needs one."""
        is_ready = any(spare.network == session.network for spare in self._spares)
        if self._warm and len(self._holders) < self.size and not (unless_ready and is_ready):
            booting = asyncio.create_task(boot_spare(session.backend, session.network))
            self._spares.append(_Spare(session.network, booting))
            await self._trim()

    async def close(self) -> None:
        self._warm = False
        spares, self._spares = self._spares, []
        await uninterrupted(together(spare.discard() for spare in spares))

    async def _trim(self) -> None:
        while len(self._spares) > min(self.cores, self.size - len(self._holders)):
            await uninterrupted(self._spares.pop(0).discard())

    async def _announce_room(self) -> None:
        async with self._freed:
            self._freed.notify_all()


async def _booted(spare: _Spare) -> SpareLab | None:
    """Wait for a spare lab, and return None if it failed to boot or has died.

    The session then boots its own lab, and records any error.
    """
    with contextlib.suppress(NetdrillError):
        if await (booted := await spare.booting).lab.alive():
            return booted
    await spare.discard()
    return None
