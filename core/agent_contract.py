"""All that an agent is given, and all that it may report. Nothing here leads to the lab or the truth."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Protocol, runtime_checkable

Phase = Literal["diagnosis", "submission", "repair"]
WireProtocol = Literal["chat", "responses", "messages", "gemini", "ollama"]  # the first two are OpenAI's

TASK_TOOLS = ("list_avail_problems", "submit", "submit_report")  # the submission phase's
FINISH_TOOL = "finish_repair"
SHELL_CALL = "shell"  # in a transcript, a command that a person typed in a node
HINT_MARK = "[A hint from the operator] "  # starts a further text block of a result
QUOTE = "> "  # starts each line of the ticket, in the task
MORE_MARK = "\n[output cut: "  # starts the note at the end of a result that has a next page
OUT_OF_STEPS = "the step budget of this phase is spent"  # the relay's refusal of a further request
CLIENT_FAILED = 69  # the exit code of an adapter whose client lost our tools or calls; its last line says how
CONTEXT_OVERFLOW = (  # a pattern for the services' ways of saying that a conversation is too long
    r"context[_ ](length|window|size)[_ ]exceeded|exceeds? the (\w+ )?context|maximum (context|model) length"
    r"|longer than the context|prompt is too long|input token count.* exceeds"
)

_LEAST_SUBMISSION_STEPS = 3  # enough to mend a rejected answer


def is_offered(tool: str, phase: Phase) -> bool:
    """To an agent that works in phases."""
    if tool == FINISH_TOOL:
        return phase == "repair"
    return tool != "submit_report" and (tool in TASK_TOOLS) == (phase == "submission")  # a block needs no call


@dataclass(frozen=True)
class AgentOptions:
    model: str | None = None
    provider: str | None = None
    reasoning_effort: str | None = None
    temperature: float | None = None  # None leaves it to the model service
    sampling_seed: int | None = None
    max_steps: int = 20  # model turns in each phase
    skills: str | None = None  # a library's name, or a folder
    playbook: bool = False
    sandbox: bool = True  # for an agent that is a command
    share: tuple[str, ...] = ()  # more files and folders for the sandbox to show

    def steps_in(self, phase: Phase) -> int:
        return max(self.max_steps, _LEAST_SUBMISSION_STEPS) if phase == "submission" else self.max_steps


@dataclass(frozen=True)
class Traits:
    """What an agent's class says of itself, as its attribute `traits`."""

    uses_model: bool = True
    interactive: bool = False  # it needs the terminal
    uses_skills: bool = False  # unless they are switched off
    playbook: bool = False  # always
    providers: tuple[str, ...] = ()  # the only ones that it takes, its default first
    model_variables: tuple[str, ...] = ()  # read in turn, if no model is given
    effort_variables: tuple[str, ...] = ()


@dataclass(frozen=True)
class Assignment:
    task: str
    url: str  # MCP over streamable HTTP
    token: str
    repair: bool = False  # whether to fix the network, after submitting
    skills: str = ""  # a line for each that `read_skill` has

    @property
    def origin(self) -> str:
        return self.url.removesuffix("/mcp")

    @property
    def ticket(self) -> str:
        """Empty if there is none."""
        return "\n".join(line.removeprefix(QUOTE) for line in self.task.split("\n") if line.startswith(QUOTE))

    @property
    def events_url(self) -> str:
        """Where to POST an AgentReport, with the same bearer token."""
        return f"{self.origin}/events"


@dataclass(frozen=True)
class Thought:
    """One step of reasoning, and what it cost."""

    text: str
    input_tokens: int = 0
    output_tokens: int = 0
    cost_usd: float | None = None
    model: str | None = None  # the model id in the service's reply, which can differ from the name that was asked for
    kind: Literal["thought"] = "thought"


@dataclass(frozen=True)
class WarningReport:
    """Something went wrong, and the agent goes on."""

    text: str
    kind: Literal["setback"] = "setback"


@dataclass(frozen=True)
class PhaseChange:
    phase: Phase
    kind: Literal["phase"] = "phase"


@dataclass(frozen=True)
class ModelWait:
    """Says whether the agent is waiting for its model service, so that a hung service isn't counted against it.

    Send `waiting=True` with a new request, and again when part of the reply arrives (once a second is enough): each
    one starts the measured silence afresh. Don't send it for a retry, so that the silence goes on through retries.
    Send `waiting=False` when the reply is complete. Only netdrill's own agents and the relay may send it.
    """

    waiting: bool
    kind: Literal["model_wait"] = "model_wait"


AgentReport = Thought | WarningReport | PhaseChange | ModelWait


class Agent(Protocol):
    """One of netdrill's own, which runs in its process.

    Its class is called with AgentOptions, and its docstring's first line is shown by `agent list`. So is what a
    class method `lacks()` returns, if it has one.
    """

    async def prepare(self) -> None:
        """Load what is needed, and raise BadInput for what is lacking. Called before any lab boots."""

    async def run(self, assignment: Assignment) -> None:
        """Do the task through the gateway. Raise ProviderError if the model service is to blame."""


@dataclass(frozen=True)
class ModelCheck:
    """What came of proving that a model works."""

    model: str
    served_model: str | None  # the model id in the service's reply
    total_tokens: int
    cost_usd: float | None


@runtime_checkable
class Checkable(Protocol):
    """An agent or a launcher that can prove its model before a batch boots a lab."""

    async def check(self) -> ModelCheck | None:
        """Raises ProviderError if the model doesn't work. None means that this model can't be checked."""


@dataclass(frozen=True)
class Endpoint:
    """A model service. A command is given the address of a relay to it, and a placeholder for its key."""

    url: str
    url_variables: tuple[str, ...]
    key_variables: tuple[str, ...] = ()
    key: str | None = field(default=None, repr=False)
    provider: str = ""  # its name in the price table
    protocol: WireProtocol | None = None  # in which an adapter's requests must reach it


@dataclass(frozen=True)
class Program:
    argv: tuple[str, ...]
    trial: tuple[str, ...] = ("/bin/sh", "-c", ":")  # fails if `argv` couldn't start. It is run before any lab boots
    environment: Mapping[str, str] = field(default_factory=dict)
    endpoints: tuple[Endpoint, ...] = ()
    installed: tuple[Path, ...] = ()  # the software that it needs
    own: tuple[Path, ...] = ()  # the user's files that it needs
    shipped: bool = False  # it is ours, so it is believed when it blames its client or its service
    metered: bool = False  # it can't count its steps, so the relay holds it to the budget


@runtime_checkable
class Launcher(Protocol):
    """Like an Agent, but for one that runs as a command."""

    async def prepare(self) -> None: ...

    def program(self, assignment: Assignment) -> Program: ...
