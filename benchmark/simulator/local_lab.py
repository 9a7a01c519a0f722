"""Labs on this machine. Each is given a case's faults, serves one episode and is then closed."""

import asyncio
import contextlib
from dataclasses import replace
from pathlib import Path
from typing import Any

from netdrill.benchmark import cases
from netdrill.benchmark.cases import nika
from netdrill.benchmark.simulator.episode import AgentIdentity, WrongState
from netdrill.benchmark.simulator.hosts import LabRequest
from netdrill.benchmark.simulator.local_episode import LocalEpisode
from netdrill.benchmark.simulator.models import SimulatorConfig
from netdrill.benchmark.simulator.observing import first_observation
from netdrill.benchmark.simulator.pool import Pool
from netdrill.benchmark.simulator.tickets import Tickets
from netdrill.benchmark.tickets.writer import with_text
from netdrill.core.attempts.participant import InProcessAgent, Participant
from netdrill.core.case import Case
from netdrill.core.checks import Report
from netdrill.core.errors import NetdrillError, Unsupported
from netdrill.core.lifecycle.deployment import SessionOptions, new_session
from netdrill.core.lifecycle.fault_guard import FaultGuard
from netdrill.core.lifecycle.preparation import prepare_incident, ready_for_hand_over
from netdrill.core.lifecycle.run import exclude, record_without_lab
from netdrill.core.lifecycle.stalls import watching_for_stalls
from netdrill.core.sessions.session import Session
from netdrill.core.system.concurrency import either, first_of, uninterrupted

_RECHECK_EVERY = 20.0  # seconds


class LocalHost:
    """Runs a simulator's labs on this machine."""

    def __init__(self, pool: Pool, session_options: SessionOptions) -> None:
        self.pool, self.tickets, self._session_options = pool, Tickets(self._write_ticket), session_options

    def stage(self, request: LabRequest, result_dir: Path | None = None) -> "LocalLab":
        options = replace(self._session_options, result_dir=result_dir or self._session_options.result_dir)
        return LocalLab(request, self.pool, self.tickets, options)

    async def close(self) -> None:
        await self.pool.close()
        await self.tickets.close()

    async def _write_ticket(self, case: Case) -> Case:
        async with self.pool.turn_to_boot:
            return await with_text(case, self._session_options.backend)


class LocalLab:
    """A StagedLab on this machine.

    One task, `life`, owns the session from the boot until the lab is closed.
    """

    def __init__(self, request: LabRequest, pool: Pool, tickets: Tickets, session_options: SessionOptions) -> None:
        # An episode is answered in one way, whatever file it is from.
        self.case = replace(request.case, nika_task=None)
        self.observation: dict[str, Any] = {}
        self._request, self._pool, self._tickets = request, pool, tickets
        self._session: Session | None = None
        self._episode: LocalEpisode | None = None
        self._staged: asyncio.Future[Session] = asyncio.get_running_loop().create_future()
        self._begun, self._over = asyncio.Event(), asyncio.Event()
        self._claimed, self._is_withdrawn = asyncio.Event(), False
        self._guard: FaultGuard | None = None
        self._rechecking = asyncio.Lock()
        self.life = asyncio.create_task(
            self._live(replace(session_options, fingerprint=nika.fingerprint(request.case)))
        )

    async def ready(self) -> None:
        try:
            await self._wait_until_staged()
        except BaseException:
            await self.abandon()
            raise

    async def begin(self, identity: AgentIdentity, config: SimulatorConfig) -> LocalEpisode:
        try:
            session = await self._wait_until_staged()
            async with self._rechecking:
                # If anything has happened to the lab since it was last checked, its checks are run again.
                is_as_staged = await session.lab.alive() and not (self._news.news() or self._stalls.first_began)
                self._begun.set()
            self._episode = episode = LocalEpisode(session, config.for_case(self.case), on_end=self.release)
            await episode.begin(identity, self.case.ticket, self._guard if is_as_staged else None)
            await episode.show(self.observation)
            if self._request.boots_spare:
                await self._pool.boot_ahead(session)
        except BaseException:
            await self.abandon()
            raise
        return episode

    async def close(self) -> None:
        self.release()
        await asyncio.wait([self.life])

    def release(self) -> None:
        """Start closing the lab, as `close` does, without waiting."""
        self._over.set()
        if not self._staged.done():
            self.life.cancel()

    def withdraw(self) -> None:
        self._is_withdrawn = True
        self.release()

    async def abandon(self) -> None:
        if not self._over.is_set():
            self._over.set()
            self.life.cancel()
        await asyncio.gather(self.life, return_exceptions=True)

    async def _wait_until_staged(self) -> Session:
        self._claimed.set()
        await either(self.life, self._staged)
        if self.life.done() and not self.life.cancelled():
            self.life.result()
        if self._over.is_set():
            raise WrongState("it was closed before it was ready")
        return self._staged.result()

    def _will_end(self) -> bool:
        return self._request.played_by_simulator or self._over.is_set()

    async def _live(self, session_options: SessionOptions) -> None:
        identity, attempt_options = self._request.identity, self._request.config.for_case(self.case).attempt_options()
        absent = Participant(identity.name, InProcessAgent(_never_called), code=identity.code)
        if cases.lab_is_missing(self.case):
            await self._claimed.wait()
            why = Unsupported(f"netdrill doesn't have {self.case.scenario}")
            await record_without_lab(self.case, absent, attempt_options, why, session_options, None)
            raise why
        async with contextlib.AsyncExitStack() as stack:
            await stack.enter_async_context(self._pool.room(self._will_end))
            stack.push_async_callback(self._delete_if_withdrawn)
            self._session = session = await stack.enter_async_context(new_session(self.case, session_options))
            try:
                await self._stage(session)
            except NetdrillError as error:
                await self._claimed.wait()  # a failure is a result only if an episode was asked for
                await exclude(session, self.case, absent, attempt_options, error)
                raise
            await self._hold_open(session)
        if self._request.boots_spare and not self._is_withdrawn:
            await self._pool.boot_ahead(session, unless_ready=True)

    async def _stage(self, session: Session) -> None:
        self.case = await self._tickets.with_text(self.case)
        async with self._pool.staging(session) as spare:
            latest = await prepare_incident(session, self.case, spare=spare)
            async with session.exclusively():
                self.observation = await first_observation(session, self.case.ticket)
                await self._make_ready(session, latest)

    async def _make_ready(self, session: Session, latest: Report | None) -> None:
        async with watching_for_stalls(session.lab) as stalls:
            guard = await ready_for_hand_over(session, self.case.ticket, latest)
            self._guard = guard if stalls.first_began is None else None
        self._news = session.folder.follow()
        self._news.news()

    async def _keep_checking(self, session: Session) -> None:
        """Check a lab again while it stands ready, so that one that has broken meanwhile isn't handed over."""
        while True:
            await asyncio.sleep(_RECHECK_EVERY)
            async with self._rechecking:
                if self._begun.is_set():
                    return
                self._guard = None  # if this fails, the hand-over runs the checks itself, and records the reason
                with contextlib.suppress(NetdrillError):
                    async with session.exclusively():
                        await self._make_ready(session, None)

    async def _delete_if_withdrawn(self) -> None:
        if self._is_withdrawn and self._session:
            await uninterrupted(self._session.delete())

    async def _hold_open(self, session: Session) -> None:
        try:
            async with watching_for_stalls(session.lab) as self._stalls:
                self._staged.set_result(session)
                await first_of(self._begun.wait(), self._over.wait(), self._keep_checking(session))
            await self._over.wait()
        except asyncio.CancelledError:
            if self._episode:
                await self._episode.interrupt()
            raise
        if self._episode:
            await self._episode.close()


async def _never_called(_: object) -> None:
    """A placeholder for the agent in the record of a lab that couldn't be staged."""
