"""One lab with a case's faults in it, which serves one episode and is then closed."""

import asyncio
from dataclasses import dataclass, replace
from typing import Any

from netdrill.benchmark import cases
from netdrill.benchmark.cases import nika
from netdrill.benchmark.simulator.episode import AgentIdentity, Episode, WrongState
from netdrill.benchmark.simulator.models import SimulatorConfig
from netdrill.benchmark.simulator.observing import first_observation
from netdrill.benchmark.simulator.pool import Pool
from netdrill.benchmark.tickets.writer import with_text
from netdrill.core.attempts.participant import InProcessAgent, Participant
from netdrill.core.case import Case
from netdrill.core.checks import Report
from netdrill.core.errors import NetdrillError, Unsupported
from netdrill.core.lifecycle.deployment import SessionOptions, new_session
from netdrill.core.lifecycle.preparation import prepare_incident
from netdrill.core.lifecycle.run import exclude, record_without_lab
from netdrill.core.sessions.session import Session
from netdrill.core.system.concurrency import either, together


@dataclass(frozen=True)
class LabRequest:
    """What a lab is staged for. A failure to stage it is recorded under `identity`."""

    case: Case
    config: SimulatorConfig
    identity: AgentIdentity
    played_by_simulator: bool = False  # the simulator plays the episode, so others can wait for its lab to end


class StagedLab:
    """A lab that is booted and given a case's faults for one episode.

    One task, `life`, owns the session from the boot until the lab is closed.
    """

    def __init__(self, request: LabRequest, pool: Pool, session_options: SessionOptions) -> None:
        self.case = request.case  # its ticket's text is filled in during staging
        self.observation: dict[str, Any] = {}
        self._request, self._pool = request, pool
        self._episode: Episode | None = None
        self._staged: asyncio.Future[tuple[Session, Report | None]] = asyncio.get_running_loop().create_future()
        self._over = asyncio.Event()
        self.life = asyncio.create_task(
            self._live(replace(session_options, fingerprint=nika.fingerprint(request.case)))
        )

    async def ready(self) -> None:
        """Wait until the faults are proven, and take the first observation. Raises any error from staging."""
        try:
            session, _ = await self._wait_until_staged()
            await self._observe(session)
            await self._pool.boot_ahead(session)
        except BaseException:
            await self.abandon()
            raise

    async def begin(self, identity: AgentIdentity, config: SimulatorConfig) -> Episode:
        """Begin the lab's one episode. The lab is closed when that ends."""
        try:
            session, latest = await self._wait_until_staged()
            self._episode = episode = Episode(session, config, on_end=self.release)
            if self.observation:  # the lab has stood ready for a while, so its checks are run again
                await episode.begin(identity, self.case.ticket, None)
            else:
                await together([self._observe(session), episode.begin(identity, self.case.ticket, latest)])
                await self._pool.boot_ahead(session)
        except BaseException:
            await self.abandon()
            raise
        episode.show(self.observation)
        return episode

    async def close(self) -> None:
        """End an open episode with no answer, and close the lab. It is safe to call more than once."""
        self.release()
        await asyncio.wait([self.life])

    def release(self) -> None:
        """Start closing the lab, as `close` does, without waiting."""
        self._over.set()
        if not self._staged.done():
            self.life.cancel()

    async def abandon(self) -> None:
        """Close the lab for a reason that isn't the agent's. An open episode doesn't count in averages."""
        if not self._over.is_set():
            self._over.set()
            self.life.cancel()
        await asyncio.gather(self.life, return_exceptions=True)

    async def _observe(self, session: Session) -> None:
        self.observation = await first_observation(session, self.case.ticket)

    async def _wait_until_staged(self) -> tuple[Session, Report | None]:
        await either(self.life, self._staged)
        if self.life.done() and not self.life.cancelled():
            self.life.result()
        if self._over.is_set():
            raise WrongState("it was closed before it was ready")
        return self._staged.result()

    def _will_end(self) -> bool:
        return self._request.played_by_simulator or self._over.is_set()

    async def _live(self, session_options: SessionOptions) -> None:
        identity, attempt_options = self._request.identity, self._request.config.attempt_options()
        absent = Participant(identity.name, InProcessAgent(_never_called), code=identity.code)
        if cases.lab_is_missing(self.case):
            why = Unsupported(f"netdrill doesn't have {self.case.scenario}")
            await record_without_lab(self.case, absent, attempt_options, why, session_options, None)
            raise why
        async with self._pool.room(self._will_end), new_session(self.case, session_options) as session:
            try:
                self.case = await with_text(self.case, session.entry.backend)
                async with self._pool.staging(session) as spare:
                    latest = await prepare_incident(session, self.case, spare=spare)
                    self._staged.set_result((session, latest))
            except NetdrillError as error:
                await exclude(session, self.case, absent, attempt_options, error)
                raise
            await self._hold_open()
        await self._pool.boot_ahead(session, unless_ready=True)

    async def _hold_open(self) -> None:
        try:
            await self._over.wait()
        except asyncio.CancelledError:
            if self._episode:
                await self._episode.interrupt()
            raise
        if self._episode:
            await self._episode.close()


async def _never_called(_: object) -> None:
    """A placeholder for the agent in the record of a lab that couldn't be staged."""
