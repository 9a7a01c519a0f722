"""Baseline agents that answer without looking at the network. A real agent's score should be compared with theirs."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection

from netdrill.agents.connection import connect
from netdrill.agents.runbook.topology import Topology
from netdrill.core.agent_contract import AgentOptions, Assignment, Traits


class Baseline(ABC):
    """An agent that submits an answer at once, without running anything in the lab."""

    traits = Traits(uses_model=False)
    needs_node_names = False

    def __init__(self, options: AgentOptions) -> None:  # noqa: B027 - there is nothing to set up
        pass

    async def prepare(self) -> None:  # noqa: B027
        pass

    @abstractmethod
    def answer(self, ticket: str, nodes: Collection[str]) -> tuple[bool, list[str]]:
        """Return whether to report a fault, and the devices to blame."""

    async def run(self, assignment: Assignment) -> None:
        async with connect(assignment) as connection:
            nodes = (await Topology.fetch(connection)).nodes if self.needs_node_names else []
            is_anomaly, devices = self.answer(assignment.ticket, nodes)
            await connection.submit({"is_anomaly": is_anomaly, "faulty_devices": devices, "root_cause_name": []})


class AlwaysFault(Baseline):
    """A baseline: says that something is wrong, without looking."""

    def answer(self, ticket: str, nodes: Collection[str]) -> tuple[bool, list[str]]:
        return True, []


class AlwaysHealthy(Baseline):
    """A baseline: says that nothing is wrong, without looking."""

    def answer(self, ticket: str, nodes: Collection[str]) -> tuple[bool, list[str]]:
        return False, []


class BelieveTicket(Baseline):
    """A baseline: takes a ticket for a fault, and blames the last device that it names."""

    needs_node_names = True

    def answer(self, ticket: str, nodes: Collection[str]) -> tuple[bool, list[str]]:
        named = [word for word in re.findall(r"[\w-]+", ticket) if word in nodes]
        return bool(ticket), named[-1:]
