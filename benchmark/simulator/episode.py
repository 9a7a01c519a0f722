"""An episode: one attempt at an incident, driven by the caller's actions."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter, ValidationError

from netdrill.benchmark.simulator.models import Action, Briefing, State, StepResult, SubmitDiagnosisAction, ToolAction
from netdrill.core.attempts.agent_code import AgentCode
from netdrill.core.errors import BadInput

AnyAction = ToolAction | SubmitDiagnosisAction | Mapping[str, Any]

_ACTIONS: TypeAdapter[ToolAction | SubmitDiagnosisAction] = TypeAdapter(Action)


class WrongState(BadInput):
    """An action came before the reset, or after the end."""


@dataclass(frozen=True)
class AgentIdentity:
    """The agent that an episode is recorded under."""

    name: str
    code: AgentCode | None = None  # known only if the simulator calls the agent itself


class Episode(ABC):
    """One attempt in the simulator, whose lab may be on this machine or on a cluster."""

    state: State
    briefing: Briefing

    @property
    def observation(self) -> dict[str, Any]:
        return self.briefing.observation

    @property
    def task(self) -> str:
        return self.briefing.task

    @property
    def prompt(self) -> str:
        return self.briefing.prompt

    @property
    def tools(self) -> list[dict[str, Any]]:
        return self.briefing.tools

    @abstractmethod
    async def step(self, action: AnyAction) -> StepResult:
        """Take one action. Raises WrongState if the episode has ended."""

    @abstractmethod
    async def fail(self, error: BaseException) -> StepResult:
        """End the episode because the agent has crashed."""

    @abstractmethod
    async def end(self) -> StepResult:
        """End the episode as it stands, if it is still going on, and return its last step."""

    async def call_tool(self, action: ToolAction) -> StepResult:
        return await self.step(action)

    async def submit(self, diagnosis: Any, usage: Any = None) -> StepResult:
        return await self.step({"type": "submit_diagnosis", "diagnosis": diagnosis, "usage": usage})

    async def close(self) -> None:
        await self.end()


def parsed(action: object) -> ToolAction | SubmitDiagnosisAction:
    """Validate an action, which may be a plain mapping. Raises BadInput if it isn't one."""
    if isinstance(action, Mapping) and "type" not in action:
        action = {"type": "submit_diagnosis" if "diagnosis" in action else "tool", **action}
    try:
        return _ACTIONS.validate_python(action)
    except ValidationError as error:
        complaints = (f"{'.'.join(map(str, each['loc'][1:])) or 'it'}: {each['msg']}" for each in error.errors()[:4])
        raise BadInput(f"that is not an action: {'; '.join(complaints)}") from None
