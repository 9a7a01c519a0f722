"""The two ways to play a case: an environment for one episode, and an incident on which several sessions open."""

from collections.abc import Callable
from dataclasses import replace

from netdrill.benchmark.simulator.bookings import Booking, Bookings
from netdrill.benchmark.simulator.episode import AgentIdentity, AnyAction, Episode, WrongState
from netdrill.benchmark.simulator.hosts import LabRequest, StagedLab
from netdrill.benchmark.simulator.models import (
    ResetResult,
    SimulatorConfig,
    State,
    StepResult,
)
from netdrill.benchmark.simulator.pool import PoolFull
from netdrill.core.errors import NetdrillError
from netdrill.core.system.concurrency import together

Stager = Callable[[LabRequest], StagedLab]


class PreparedIncident:
    """An incident on which several sessions can be opened.

    Each session gets its own lab, with the same faults and ticket, so that none can affect another.
    """

    def __init__(self, case_id: str, request: LabRequest, first: StagedLab, stage: Stager) -> None:
        """`first` is a lab that is already staged, and goes to the first session."""
        self.case_id, self.observation = case_id, first.observation
        self._request, self._stage = replace(request, case=first.case), stage
        self._unused: StagedLab | None = first
        self._labs = [first]
        self._is_closed = False

    async def open_session(self, config: SimulatorConfig | None = None, *, name: str = "simulator") -> Episode:
        """Start an attempt with its own lab, limits, transcript and score. Raises PoolFull if no lab is free."""
        if self._is_closed:
            raise WrongState("this incident is closed")
        request = replace(self._request, config=config or self._request.config, identity=AgentIdentity(name))
        lab, self._unused = self._unused, None
        if not lab:
            lab = self._stage(request)
            self._labs = [*(each for each in self._labs if not each.life.done()), lab]
        return await lab.begin(request.identity, request.config)

    async def close(self) -> None:
        """End the sessions that are open, with no answer, and close their labs."""
        self._is_closed = True
        await together(lab.close() for lab in self._labs)


class Environment:
    """An environment for one episode. Its lab is closed when the episode ends."""

    def __init__(self, case_id: str, booking: Booking, bookings: Bookings) -> None:
        self._case_id, self._request, self._booking, self._bookings = case_id, booking.request, booking, bookings
        self._lab: StagedLab | None = None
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
        """Wait for the incident, and start the episode. Raises PoolFull if no lab is free, and may then be repeated."""
        if self._lab or self._broken:
            raise WrongState("an environment is for one episode; create another")
        self._lab = self._bookings.claim(self._booking)
        try:
            self._episode = await self._lab.begin(self._request.identity, self._request.config)
        except PoolFull:
            self._lab = None
            raise
        except NetdrillError as error:
            self._broken = True
            return ResetResult(valid=False, state="broken", case_id=self._case_id, error=str(error))
        return ResetResult(valid=True, state="active", case_id=self._case_id, **dict(self.episode.briefing))

    async def step(self, action: AnyAction) -> StepResult:
        return await self.episode.step(action)

    async def end(self) -> StepResult:
        """End the episode as it stands, if it is still going on, and return its last step."""
        return await self.episode.end()

    async def close(self) -> None:
        """End the episode if it is open, and wait until its lab has been closed."""
        self._broken = not self._episode
        await self._bookings.cancel(self._booking)
        if self._lab:
            await self._lab.close()

    async def abandon(self) -> None:
        """Close the lab for a reason that isn't the agent's, so that an open episode doesn't count in averages."""
        await self._bookings.cancel(self._booking)
        if self._lab:
            await self._lab.abandon()
