"""Baseline agents that answer without looking at the network. A real agent's score should be compared with theirs."""

import re
from abc import ABC, abstractmethod

from netdrill.agents.connection import connect
from netdrill.agents.runbook.topology import Topology
from netdrill.core.agent_contract import AgentOptions, Assignment, Traits


class Baseline(ABC):
    """An agent that submits an answer at once, without calling any network tool."""

    traits = Traits(uses_model=False)

    def __init__(self, options: AgentOptions) -> None:  # noqa: B027 - there is nothing to set up
        pass

    async def prepare(self) -> None:  # noqa: B027
        pass

    @abstractmethod
    def verdict(self, assignment: Assignment) -> tuple[bool, list[str]]:
        """Return whether to report a fault, and the devices to blame."""

    async def run(self, assignment: Assignment) -> None:
        is_anomaly, devices = self.verdict(assignment)
        async with connect(assignment) as connection:
            await connection.call(
                "submit", {"is_anomaly": is_anomaly, "faulty_devices": devices, "root_cause_name": []}
            )


class AlwaysFault(Baseline):
    """A baseline: says that something is wrong, without looking."""

    def verdict(self, assignment: Assignment) -> tuple[bool, list[str]]:
        return True, []


class AlwaysHealthy(Baseline):
    """A baseline: says that nothing is wrong, without looking."""

    def verdict(self, assignment: Assignment) -> tuple[bool, list[str]]:
        return False, []


class BelieveTicket(Baseline):
    """A baseline: takes a ticket for a fault, and blames the last device that it names."""

    def verdict(self, assignment: Assignment) -> tuple[bool, list[str]]:
        nodes = Topology.from_task(assignment.task).nodes
        named = [word for word in re.findall(r"[\w-]+", assignment.ticket) if word in nodes]
        return bool(assignment.ticket), named[-1:]
