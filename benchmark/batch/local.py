"""Playing a job on this machine."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import replace
from pathlib import Path

from netdrill.benchmark import cases
from netdrill.benchmark.batch.jobs import Job
from netdrill.benchmark.cases import nika
from netdrill.benchmark.tickets.writer import with_text
from netdrill.core import settings
from netdrill.core.attempts.options import Terms
from netdrill.core.attempts.participant import Entrant
from netdrill.core.errors import NetdrillError, Unsupported
from netdrill.core.lifecycle.deployment import Filing
from netdrill.core.lifecycle.run import Result, record_unplayed, run_case
from netdrill.core.store import events
from netdrill.core.store.events import Listener
from netdrill.core.system.files import is_disk_full, locked
from netdrill.core.system.resources import cores

Player = Callable[[Job, Filing, Listener], Awaitable[Result]]


class Local:
    """An agent may keep state, so no two cases have the same one at once."""

    def __init__(self, entrant: Entrant, another: Callable[[], Awaitable[Entrant]], terms: Terms) -> None:
        self._idle = [entrant]
        self._another = another
        self._terms = terms

    async def __call__(self, job: Job, filing: Filing, listener: Listener) -> Result:
        entrant = self._idle.pop() if self._idle else await self._another()
        try:
            return await play(job, entrant, self._terms, filing, listener)
        finally:
            self._idle.append(entrant)


async def play(job: Job, entrant: Entrant, terms: Terms, filing: Filing, listener: Listener) -> Result:
    filing = replace(filing, fingerprint=nika.fingerprint(job.case))
    async with _turn_to_boot(job.weight) as booted:

        def hear(event: events.Event) -> None:
            if isinstance(event, events.LabReady):
                booted.set()
            listener(event)

        try:
            if cases.lacks_lab(job.case):
                remedy = "see `env list` and `failure list`, or give Kathará labs with --labs"
                raise Unsupported(f"netdrill doesn't have {job.case.scenario}; {remedy}")
            case = await with_text(job.case, filing.backend)
        except NetdrillError as error:
            if is_disk_full(error):
                raise
            return await record_unplayed(job.case, entrant, terms, error, filing, listener)
        return await run_case(case, entrant, terms, filing=filing, listener=hear)


@contextlib.asynccontextmanager
async def _turn_to_boot(weight: int) -> AsyncIterator[asyncio.Event]:
    """A boot takes a core for each small lab's worth, among all of the user's runners, until the event is set."""
    folder, booted = settings.state_dir() / "boots", asyncio.Event()
    folder.mkdir(parents=True, exist_ok=True)
    async with contextlib.AsyncExitStack() as slots:
        async with locked(folder / "queue"):
            free = [folder / str(number) for number in range(cores())]
            for _ in range(min(weight, len(free))):
                free.remove(await _any_of(free, slots))

        async def release() -> None:
            await booted.wait()
            await slots.aclose()

        releasing = asyncio.create_task(release())
        try:
            yield booted
        finally:
            booted.set()
            await releasing


async def _any_of(paths: list[Path], held: contextlib.AsyncExitStack) -> Path:
    while True:
        for path in paths:
            with contextlib.suppress(BlockingIOError):
                await held.enter_async_context(locked(path, patience=0))
                return path
        await asyncio.sleep(0.05)
