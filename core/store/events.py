"""The events that a session records. Where NIKA has the same event, `name` is NIKA's name for it."""

import json
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import ClassVar, Literal

from netdrill.core.agent_contract import Phase
from netdrill.core.checks import Failure, Report
from netdrill.core.errors import some
from netdrill.core.scoring.metrics import Harm, Metrics, Repair, Submission, Truth
from netdrill.core.system.text import counted, rough
from netdrill.core.ticket import Ticket

ToolStatus = Literal["ok", "bad_argument", "failed"]  # "ok" means that the tool ran, whatever the network answered
Order = Literal["pause", "resume", "step", "stop"]


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="milliseconds")


def moment(timestamp: str) -> float:
    """Convert an event's timestamp to seconds since the epoch."""
    return datetime.fromisoformat(timestamp).timestamp()


def age(timestamp: str) -> str:
    """How long ago a timestamp was, as rough text for a display."""
    return rough(time.time() - moment(timestamp))


@dataclass(frozen=True, kw_only=True)
class Event:
    name: ClassVar[str]
    level: ClassVar[str] = "INFO"
    timestamp: str = field(default_factory=now)


Listener = Callable[[Event], None]


@dataclass(frozen=True)
class NodeSketch:
    """The facts about a node that a display needs before the lab has booted."""

    name: str
    role: str
    tier: int
    links: int
    checks: int  # the number of checks that involve the node


@dataclass(frozen=True, kw_only=True)
class SessionStarted(Event):
    name = "env_start"
    lab: str
    nodes: tuple[NodeSketch, ...]
    links: tuple[str, ...]  # a:eth0--b:eth1
    secret: bool = False  # true for a walkthrough, where a display must hide the truth until the attempt ends

    def __str__(self) -> str:
        return f"Booting {self.lab}: {counted(len(self.nodes), 'node')}, {counted(len(self.links), 'link')}"


@dataclass(frozen=True, kw_only=True)
class Progressed(Event):
    """A slow step, such as building the node image, has made progress."""

    name = "progress"
    stage: str
    done: float

    def __str__(self) -> str:
        return self.stage


@dataclass(frozen=True, kw_only=True)
class LabReady(Event):
    name = "env_verify"
    report: Report
    seconds: float

    def __str__(self) -> str:
        return f"Ready in {self.seconds:.1f} s: {self.report}"


@dataclass(frozen=True, kw_only=True)
class Checked(Event):
    """The lab's checks were run."""

    name = "checks_run"
    report: Report

    def __str__(self) -> str:
        return str(self.report)


@dataclass(frozen=True, kw_only=True)
class FaultInjected(Event):
    name = "failure_injected"
    number: int
    fault: str
    target: str
    change: str
    steps: tuple[str, ...]

    def __str__(self) -> str:
        return f"Injected {self.fault} on {self.target}: {self.change}"


@dataclass(frozen=True, kw_only=True)
class FaultProven(Event):
    """An injected fault was shown to break checks."""

    name = "failure_verified"
    number: int
    broken: tuple[Failure, ...]

    def __str__(self) -> str:
        return f"Proven: it breaks {counted(len(self.broken), 'check')}, such as {self.broken[0].check}"


@dataclass(frozen=True, kw_only=True)
class FaultRejected(Event):
    name = "failure_verify_failed"
    level = "ERROR"
    number: int
    reason: str

    def __str__(self) -> str:
        return f"Not proven: {self.reason}"


@dataclass(frozen=True, kw_only=True)
class FaultAbandoned(Event):
    name = "failure_abandoned"
    level = "WARNING"
    number: int
    fault: str

    def __str__(self) -> str:
        return f"Undid {self.fault}: the process that injected it ended before it was proven"


@dataclass(frozen=True, kw_only=True)
class FaultReverted(Event):
    name = "failure_reverted"
    number: int
    fault: str

    def __str__(self) -> str:
        return f"Reverted {self.fault}"


@dataclass(frozen=True, kw_only=True)
class CommandRun(Event):
    """An operator ran a command in a node, outside any attempt."""

    name = "command_run"
    node: str
    command: str
    code: int
    output: str
    seconds: float

    def __str__(self) -> str:
        return f"{self.node}$ {self.command}"


@dataclass(frozen=True, kw_only=True)
class LabModified(Event):
    """An attempt has run its first command that may change a node."""

    name = "lab_touched"

    def __str__(self) -> str:
        return "The lab may have been changed"


@dataclass(frozen=True, kw_only=True)
class SessionClosed(Event):
    name = "session_closed"
    error: str = ""

    def __str__(self) -> str:
        return f"Closed: {self.error}" if self.error else "Closed"


@dataclass(frozen=True, kw_only=True)
class TraceLost(Event):
    """An attempt's trace couldn't be sent to a collector."""

    name = "trace_lost"
    level = "WARNING"
    reason: str

    def __str__(self) -> str:
        return f"The trace wasn't sent: {self.reason}"


@dataclass(frozen=True, kw_only=True)
class AttemptEvent(Event):
    attempt: int
    phase: Phase = "diagnosis"


@dataclass(frozen=True, kw_only=True)
class AttemptStarted(AttemptEvent):
    name = "agent_start"
    agent: str
    model: str | None
    task: str
    ticket: Ticket | None = None
    repair: bool = False
    tools: tuple[str, ...] = ()  # the tools that the agent is offered

    def __str__(self) -> str:
        who = f"Handed to {self.agent}" + (f" ({self.model})" if self.model else "")
        return f"{who}, with the ticket: {' '.join(self.ticket.text.split())}" if self.ticket else who


@dataclass(frozen=True, kw_only=True)
class Observed(AttemptEvent):
    """The first observation that the simulator gave the agent."""

    name = "observed"
    observation: Mapping[str, object]

    def __str__(self) -> str:
        return json.dumps(self.observation)


@dataclass(frozen=True, kw_only=True)
class Prompted(AttemptEvent):
    """The agent's model was given a system or a user message."""

    name = "prompted"
    role: Literal["system", "user"]
    text: str

    def __str__(self) -> str:
        return f"The model is given a {self.role} message of {counted(len(self.text), 'character')}"


@dataclass(frozen=True, kw_only=True)
class Reasoned(AttemptEvent):
    """The agent finished one step of reasoning, which is usually one reply from its model."""

    name = "llm_end"
    text: str
    input_tokens: int = 0
    output_tokens: int = 0
    cost_usd: float | None = None
    model: str | None = None  # the model id in the service's reply

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, kw_only=True)
class AgentWarning(AttemptEvent):
    name = "llm_end_error"
    level = "WARNING"
    text: str
    is_rate_limit: bool = False

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, kw_only=True)
class ToolCalled(AttemptEvent):
    name = "tool_start"
    call: int
    tool: str
    arguments: Mapping[str, object]
    nodes: tuple[str, ...] = ()  # the nodes that its arguments name

    def __str__(self) -> str:
        return " ".join([self.tool, *map(str, self.arguments.values())])


@dataclass(frozen=True, kw_only=True)
class ToolReturned(AttemptEvent):
    name = "tool_end"
    call: int
    status: ToolStatus
    output: str
    seconds: float

    def __str__(self) -> str:
        return self.output


@dataclass(frozen=True, kw_only=True)
class Steered(AttemptEvent):
    """An operator paused, resumed, single-stepped or stopped the attempt."""

    name = "steered"
    order: Order

    def __str__(self) -> str:
        return {"pause": "Paused", "resume": "Resumed", "step": "One step", "stop": "Stopped"}[self.order]


@dataclass(frozen=True, kw_only=True)
class Hinted(AttemptEvent):
    name = "hint"
    text: str
    cost: int = 0  # the points that it costs in a walkthrough

    def __str__(self) -> str:
        return f"Hint: {self.text}"


@dataclass(frozen=True, kw_only=True)
class DiagnosisFrozen(AttemptEvent):
    name = "diagnosis_frozen"
    diagnosis_report: str

    def __str__(self) -> str:
        return "The diagnosis is frozen"


@dataclass(frozen=True, kw_only=True)
class Submitted(AttemptEvent):
    name = "submitted"
    submission: Submission

    def __str__(self) -> str:
        return f"Submitted: {self.submission}"


@dataclass(frozen=True, kw_only=True)
class RepairGraded(AttemptEvent):
    name = "repair_graded"
    repair: Repair

    def __str__(self) -> str:
        return str(self.repair)


@dataclass(frozen=True, kw_only=True)
class HarmDone(AttemptEvent):
    name = "harm_done"
    level = "WARNING"
    harm: Harm

    def __str__(self) -> str:
        checks, commands = self.harm.checks, some(self.harm.commands, 3)
        return f"Harm: it broke {counted(len(checks), 'check')}, such as {checks[0].check}, after {commands}"


@dataclass(frozen=True, kw_only=True)
class TransientHarmDone(AttemptEvent):
    name = "transient_harm_done"
    level = "WARNING"
    harm: Harm

    def __str__(self) -> str:
        checks, seconds = self.harm.transient or (), self.harm.transient_seconds
        return f"Transient harm: {counted(len(checks), 'check')} failed for {seconds:.0f} s, such as {checks[0].check}"


@dataclass(frozen=True, kw_only=True)
class AttemptEnded(AttemptEvent):
    name = "agent_end"
    reason: str
    truth: Truth
    submission: Submission | None
    metrics: Metrics

    def __str__(self) -> str:
        if self.metrics.outcome != "answered":
            return f"{self.metrics.outcome}: {self.reason}"
        if self.metrics.solved:
            return f"Solved: {self.submission}"
        unpaired = ", with no `findings` to pair them" * bool(self.submission and self.submission.is_unpaired)
        return f"Missed: the answer was {self.submission}{unpaired}; the truth is {self.truth}"
