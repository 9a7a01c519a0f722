"""An attempt by an MCP client that netdrill doesn't start."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from netdrill.core.agent_contract import Assignment
from netdrill.core.attempts.participant import Participant
from netdrill.core.errors import Interrupted


@dataclass(frozen=True)
class _Waiting:
    announce: Callable[[Assignment], None]
    leave: asyncio.Event

    async def prepare(self) -> None:
        pass

    async def run(self, assignment: Assignment) -> None:
        self.announce(assignment)
        await self.leave.wait()
        raise Interrupted("netdrill was stopped while it waited for the client")


def outside_client(name: str, announce: Callable[[Assignment], None], leave: asyncio.Event) -> Participant:
    """Create the participant for an external MCP client. `announce` is given the address to connect to.

    The attempt lasts until its task is done, or until `leave` is set.
    """
    return Participant(name, _Waiting(announce, leave), ends_with_task=True, outside=True)
