"""The actions, results and settings of an environment. The names are NetOpsBench's."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from netdrill.core.agent_contract import HINT_MARK
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.case import Case
from netdrill.core.tools.task import GivenFinding

State = Literal["created", "active", "terminal", "broken"]
Termination = Literal["submitted", "agent_error", "limit_exhausted", "closed", "infrastructure"]
EPISODE_OVER = "The episode is over."
NO_TIME_LIMIT = 30 * 86_400  # seconds
_Texts = Annotated[list[str], Field(fail_fast=True)]  # listing an error for each of a million items takes seconds


class _Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class SimulatorConfig(_Model):
    max_tool_calls: int = Field(default=20, ge=0)
    max_agent_seconds: float = Field(default=300, gt=0)
    count_inference_time: bool = Field(
        default=True, description="If false, max_agent_seconds counts only the time that the agent's calls take"
    )
    max_tool_result_bytes: int = Field(default=8192, ge=1024)
    max_active_runtimes: int | None = Field(
        default=None, ge=1, description="Labs at a time. Default: eight for each core"
    )
    warm: bool = Field(default=True, description="Whether labs are booted, and incidents prepared, ahead of time")
    design_record: bool = True
    repair: bool = Field(default=False, description="Whether the agent must also fix the lab, before it submits")

    def for_case(self, case: Case) -> Self:
        """These settings, with `repair` if the case always asks for one."""
        return self.model_copy(update={"repair": self.repair or case.repair})

    def attempt_options(self) -> AttemptOptions:
        """The simulator's limits, as the options that are recorded with each attempt."""
        return AttemptOptions(
            self.design_record,
            self.max_agent_seconds if self.count_inference_time else NO_TIME_LIMIT,
            tool_time_limit=None if self.count_inference_time else self.max_agent_seconds,
            repair=self.repair,
            max_tool_calls=self.max_tool_calls,
            result_bytes=self.max_tool_result_bytes,
        )


class Diagnosis(_Model):
    is_anomaly: bool
    faulty_devices: _Texts = []
    root_cause_name: _Texts = []
    findings: Annotated[list[GivenFinding], Field(fail_fast=True)] = []
    diagnosis_text: str = ""
    proposed_fix: str = ""


class Location(_Model):
    device: str | None = None
    interface: str | None = None


class NetOpsBenchDiagnosis(_Model):
    verdict: Literal["fault_detected", "network_healthy", "inconclusive"]
    fault_type: str | None = None
    location: Location | None = None
    evidence: _Texts = []
    confidence: float = Field(default=0, ge=0, le=1)
    reasoning: str = ""


class Usage(_Model):
    input_tokens: int = Field(default=0, ge=0)
    output_tokens: int = Field(default=0, ge=0)


class ToolAction(_Model):
    type: Literal["tool"] = "tool"
    name: str
    arguments: dict[str, Any] = {}


class SubmitDiagnosisAction(_Model):
    type: Literal["submit_diagnosis"] = "submit_diagnosis"
    diagnosis: Diagnosis | NetOpsBenchDiagnosis
    usage: Usage | None = None


Action = Annotated[ToolAction | SubmitDiagnosisAction, Field(discriminator="type")]


class Briefing(_Model):
    """All that a policy is given when its episode begins."""

    prompt: str = Field(default="", description="The task and the observation, as one user message")
    task: str = Field(default="", description="What the agent is asked to do, with the rules")
    observation: dict[str, Any] = {}
    nodes: list[str] = []
    tools: list[dict[str, Any]] = Field(default=[], description="Each with its name, description and input_schema")


class ResetResult(Briefing):
    valid: bool = Field(description="False if the incident couldn't be set up")
    state: State
    case_id: str = Field(description="For the trainer. Keep it from the policy, which could memorise answers by it")
    error: str | None = None


class StepResult(_Model):
    valid: bool = Field(description="False if the episode is excluded from the averages")
    state: State
    observation: dict[str, Any] = {}
    reward: float | None = Field(
        default=None, description="At the end: 1 if solved with no harm (and resolved, with `repair`), and else 0"
    )
    reward_components: dict[str, float] = {}
    metrics: dict[str, Any] = {}
    termination_reason: Termination | None = None
    error: str | None = None

    @property
    def text(self) -> str:
        """What to show the policy as the result of its call. It never holds the reward."""
        seen = self.observation
        result = seen.get("result", seen.get("error", EPISODE_OVER))
        return "\n\n".join([result, *(HINT_MARK + hint for hint in seen.get("hints", ()))])
