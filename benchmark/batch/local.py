"""Running a job on this machine."""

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
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.attempts.participant import Participant
from netdrill.core.errors import NetdrillError, Unsupported
from netdrill.core.lifecycle import run
from netdrill.core.lifecycle.deployment import SessionOptions, new_session
from netdrill.core.lifecycle.run import Result, WaitForSlot, record_without_lab
from netdrill.core.store import events
from netdrill.core.store.events import Listener
from netdrill.core.system.capacity import cores
from netdrill.core.system.files import is_disk_full, locked

JobRunner = Callable[[Job, SessionOptions, Listener, WaitForSlot], Awaitable[Result]]


class Local:
    """Runs jobs on this machine. An agent may keep state, so cases that run at once never share an instance."""

    def __init__(
        self, participant: Participant, another: Callable[[], Awaitable[Participant]], attempt_options: AttemptOptions
    ) -> None:
        self._idle = [participant]
        self._another = another
        self._attempt_options = attempt_options

    async def __call__(
        self, job: Job, session_options: SessionOptions, listener: Listener, wait_for_slot: WaitForSlot
    ) -> Result:
        participant = self._idle.pop() if self._idle else await self._another()
        try:
            return await play(job, participant, self._attempt_options, session_options, listener, wait_for_slot)
        finally:
            self._idle.append(participant)


async def play(
    job: Job,
    participant: Participant,
    attempt_options: AttemptOptions,
    session_options: SessionOptions,
    listener: Listener,
    wait_for_slot: WaitForSlot | None = None,
) -> Result:
    """Run one job on this machine: write its ticket, boot its lab and run the attempt."""
    session_options = replace(session_options, fingerprint=nika.fingerprint(job.case))
    async with _turn_to_boot(job.weight) as booted:

        def hear(event: events.Event) -> None:
            if isinstance(event, events.LabReady):
                booted.set()
            listener(event)

        try:
            if cases.lab_is_missing(job.case):
                remedy = "see `env list` and `failure list`, or give Kathará labs with --labs"
                raise Unsupported(f"netdrill doesn't have {job.case.scenario}; {remedy}")
            case = await with_text(job.case, session_options.backend)
        except NetdrillError as error:
            if is_disk_full(error):
                raise
            return await record_without_lab(job.case, participant, attempt_options, error, session_options, listener)
        async with new_session(case, session_options, hear) as session:
            return await run.play(session, case, participant, attempt_options, wait_for_slot)


@contextlib.asynccontextmanager
async def _turn_to_boot(weight: int) -> AsyncIterator[asyncio.Event]:
    """Wait for a turn to boot a lab, and hold it until the yielded event is set.

    A boot takes one core for each small lab's worth of `weight`. All of the user's runners share the cores.
    """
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
                await held.enter_async_context(locked(path, timeout=0))
                return path
        await asyncio.sleep(0.05)
