"""What the shortcut agents share: each picks one suspect, and submits it without testing it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from netdrill.agents.connection import Connection, connect
from netdrill.core.agent_contract import AgentOptions, Assignment, Traits


@dataclass(frozen=True)
class Suspect:
    """The device that a shortcut blames, and a sentence that says why."""

    device: str
    reason: str


class Shortcut(ABC):
    """An agent that blames one device and names no cause, or else says that the network is healthy."""

    traits = Traits(uses_model=False)

    def __init__(self, options: AgentOptions) -> None:  # noqa: B027 - there is nothing to set up
        pass

    async def prepare(self) -> None:  # noqa: B027
        pass

    @abstractmethod
    async def find_suspect(self, connection: Connection) -> Suspect | None:
        """Return the device to blame, or None if the shortcut points at none. This must not change the lab."""

    async def run(self, assignment: Assignment) -> None:
        async with connect(assignment) as connection:
            suspect = await self.find_suspect(connection)
            answer = {
                "is_anomaly": suspect is not None,
                "faulty_devices": [suspect.device] if suspect else [],
                "root_cause_name": [],
                "diagnosis_text": suspect.reason if suspect else "Nothing stands out.",
            }
            await connection.submit(answer)
