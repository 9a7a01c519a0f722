"""What the simulator needs of the place where its labs run, which is this machine or a Ray cluster."""

import asyncio
from dataclasses import dataclass
from typing import Any, Protocol

from netdrill.benchmark.simulator.episode import AgentIdentity, Episode
from netdrill.benchmark.simulator.models import SimulatorConfig
from netdrill.benchmark.simulator.pool import Pool
from netdrill.core.case import Case


@dataclass(frozen=True)
class LabRequest:
    """What a lab is staged for. A failure to stage it is recorded under `identity`."""

    case: Case
    config: SimulatorConfig
    identity: AgentIdentity
    played_by_simulator: bool = False  # the simulator plays the episode, so others can wait for its lab to end
    boots_spare: bool = True  # whether a later episode is likely to need another lab like this one


class StagedLab(Protocol):
    """A lab that is booted and given a case's faults for one episode."""

    case: Case  # its ticket's text is filled in during staging
    observation: dict[str, Any]
    life: asyncio.Task[None]  # ends when the lab has been closed

    async def ready(self) -> None:
        """Wait until the lab is ready for its episode. Raises any error from staging."""

    async def begin(self, identity: AgentIdentity, config: SimulatorConfig) -> Episode:
        """Begin the lab's one episode. The lab is closed when that ends."""

    async def close(self) -> None:
        """End an open episode as it stands, and close the lab. It is safe to call more than once."""

    def withdraw(self) -> None:
        """Start closing a lab that nobody came for. Its session is deleted, as it has no result."""

    async def abandon(self) -> None:
        """Close the lab for a reason that isn't the agent's. An open episode doesn't count in averages."""


class LabHost(Protocol):
    """The place where a simulator's labs run."""

    pool: Pool

    def stage(self, request: LabRequest) -> StagedLab:
        """Start staging a lab."""
