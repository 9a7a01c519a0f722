"""A case, booted and broken, on which attempts can be opened; and the single-use environment that is made of one."""

import asyncio
import contextlib
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from netdrill.benchmark import cases, nika
from netdrill.benchmark.simulator.episode import Episode, WrongState
from netdrill.benchmark.simulator.models import (
    ResetResult,
    SimulatorConfig,
    State,
    StepResult,
    SubmitDiagnosisAction,
    ToolAction,
)
from netdrill.benchmark.simulator.observing import first_observation
from netdrill.benchmark.simulator.pool import Pool
from netdrill.benchmark.tickets.writer import with_text
from netdrill.core.background import either, together
from netdrill.core.case import Case, aim_all
from netdrill.core.checks import Report
from netdrill.core.entrant import Entrant, Seat, Terms
from netdrill.core.errors import NetdrillError, Unsupported
from netdrill.core.session import Session
from netdrill.core.startup import Filing, new_session
from netdrill.core.trial import exclude, record_unplayed, stage


class PreparedIncident:
    """One task owns its session, from the boot to the recovery."""

    def __init__(
        self, case: Case, case_id: str, config: SimulatorConfig, pool: Pool, filing: Filing, name: str
    ) -> None:
        """`name` is the agent under which a failure to set it up is counted."""
        self._nobody = Entrant(name, Seat(_stay_away))
        self.case_id = case_id
        self.observation: dict[str, Any] = {}
        self._case, self._config = case, config
        self._episodes: list[Episode] = []
        self._staged: asyncio.Future[tuple[Session, Report | None]] = asyncio.get_running_loop().create_future()
        self._over = asyncio.Event()
        self.life = asyncio.create_task(self._live(pool, replace(filing, fingerprint=nika.fingerprint(case))))

    async def ready(self, first: str | None = None) -> Episode | None:
        """Raises what setting it up did. With the name of a `first` agent, that one's episode begins at once."""
        try:
            await either(self.life, self._staged)
            if self.life.cancelled():
                raise WrongState("it was closed before it was ready")
            if not self._staged.done():
                self.life.result()
            self._session, just_now = self._staged.result()
            episode = self._episode() if first else None
            beginning = [episode.begin(first, self._case.ticket, just_now)] if episode and first else []
            await together([self._observe(), *beginning])
        except BaseException:
            await self.abandon()
            raise
        if episode:
            episode.show(self.observation)
        return episode

    async def open_session(self, config: SimulatorConfig | None = None, *, name: str = "simulator") -> Episode:
        """An attempt with its own limits, transcript and score. Raises LabError if another has changed the lab."""
        if self._over.is_set():
            raise WrongState("this incident is closed")
        await (episode := self._episode(config)).begin(name, self._case.ticket, None)
        episode.show(self.observation)
        return episode

    async def close(self) -> None:
        """End the attempts that are open, and recover the lab. It is done once, however often it is called."""
        self.release()
        await asyncio.wait([self.life])

    def release(self) -> None:
        """`close`, without waiting for the recovery."""
        self._over.set()
        if not self._staged.done():
            self.life.cancel()

    async def abandon(self) -> None:
        if not self.life.cancelling():
            self.life.cancel()
        await asyncio.gather(self.life, return_exceptions=True)

    def _episode(self, config: SimulatorConfig | None = None) -> Episode:
        self._episodes.append(Episode(self._session, config or self._config))
        return self._episodes[-1]

    async def _observe(self) -> None:
        self.observation = await first_observation(self._session, self.case_id, self._case.ticket)

    async def _live(self, pool: Pool, filing: Filing) -> None:
        if cases.lacks_lab(self._case):
            why = Unsupported(f"netdrill doesn't have {self._case.scenario}")
            await record_unplayed(self._case, self._nobody, Terms(), why, filing, None)
            raise why
        async with contextlib.AsyncExitStack() as held:
            # The place is given up only when the lab has been closed or kept, so it is entered first.
            places = await held.enter_async_context(contextlib.AsyncExitStack())
            session = await held.enter_async_context(new_session(self._case, filing))
            try:
                faults = aim_all(self._case.problems, session.network, self._case.seed)
                self._case = await with_text(self._case, session.entry.backend)
                warm = await places.enter_async_context(pool.place(session))
                self._staged.set_result((session, await stage(session, self._case, faults, warm=warm)))
            except NetdrillError as error:
                await exclude(session, self._case, self._nobody, Terms(), error)
                raise
            try:
                await self._over.wait()
            finally:
                await together(episode.close() for episode in self._episodes)
            await pool.recover(session)


async def _stay_away(_: object) -> None:
    pass


class Environment:
    """For one episode. Its lab is recovered when that ends."""

    def __init__(self, prepare: Callable[[], PreparedIncident], name: str) -> None:
        self._prepare = prepare
        self._name = name
        self._incident: PreparedIncident | None = None
        self._episode: Episode | None = None
        self._broken = False

    @property
    def state(self) -> State:
        return self._episode.state if self._episode else "broken" if self._broken else "created"

    @property
    def episode(self) -> Episode:
        if not self._episode:
            raise WrongState("its incident couldn't be set up" if self._broken else "call reset() first")
        return self._episode

    async def reset(self) -> ResetResult:
        if self._incident or self._broken:
            raise WrongState("an environment is for one episode; create another")
        self._incident = incident = self._prepare()
        try:
            self._episode = await incident.ready(self._name)
        except NetdrillError as error:
            self._broken = True
            return ResetResult(valid=False, state="broken", case_id=incident.case_id, error=str(error))
        observation, tools = self.episode.observation, self.episode.tools
        return ResetResult(valid=True, state="active", case_id=incident.case_id, observation=observation, tools=tools)

    async def step(self, action: ToolAction | SubmitDiagnosisAction | Mapping[str, Any]) -> StepResult:
        result = await self.episode.step(action)
        if result.state != "active" and self._incident:
            self._incident.release()
        return result

    async def close(self) -> None:
        """Returns once the lab has been recovered or thrown away."""
        self._broken = not self._episode
        if self._incident:
            await self._incident.close()
