"""The interface between netdrill and an agent: what the agent is given, and what it may report.

Nothing here gives access to the lab or to the ground truth.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Protocol, runtime_checkable

Phase = Literal["diagnosis", "submission", "repair"]
WireProtocol = Literal["chat", "responses", "messages", "gemini", "ollama"]  # the first two are OpenAI's

FREEZE_TOOL = "freeze_diagnosis"  # in a case of NIKA 0.2, it takes the place of list_avail_problems
TASK_TOOLS = ("list_avail_problems", FREEZE_TOOL, "submit", "submit_report")  # the tools of the submission phase
REJECTED = "Submission rejected:"  # in such a case, it starts the result of a `submit` that wasn't accepted
FINISH_TOOL = "finish_repair"
SHELL_CALL = "shell"  # the tool name in a transcript for a command that a person typed in a node
HINT_MARK = "[A hint from the operator] "  # starts an extra text block in a tool's result
MORE_MARK = "\n[output cut: "  # starts the note at the end of a result that has a next page
OUT_OF_STEPS = "the step budget of this phase is spent"  # the relay's error for a request beyond the budget
# An adapter exits with this code if its client lost netdrill's tools or calls. Its last line of output says how.
CLIENT_FAILED = 69
CONTEXT_OVERFLOW = (  # a regular expression for the errors by which model services say that a conversation is too long
    r"context[_ ](length|window|size)[_ ]exceeded|exceeds? the (\w+ )?context|maximum (context|model) length"
    r"|longer than the context|prompt is too long|input token count.* exceeds"
)
MALFORMED_CALL = (  # a pattern for the errors with which Groq, Ollama and llama.cpp answer a model's unreadable call
    r"tool_use_failed|failed to call a function|tool call validation failed|error parsing tool call"
    r"|failed to parse tool call"
)
SAFETY_BLOCK = (  # a pattern for the errors with which a safety filter stops a request or a reply
    r"content[_ ](filter|policy|management policy)|violating our usage policy|content exists risk"
)
USE_OLLAMA = (  # the error for an Ollama server that was given as another kind of service
    "this server is Ollama, which silently cuts long prompts unless its context is set; "
    "give -p ollama, with its address in OLLAMA_API_URL"
)

_LEAST_SUBMISSION_STEPS = 3  # enough steps to correct a rejected answer


def is_offered(tool: str, phase: Phase) -> bool:
    """Whether an agent that works in phases is offered this tool in this phase."""
    if tool == FINISH_TOOL:
        return phase == "repair"
    # Such an agent can write its diagnosis block in a reply, so it has no need of `submit_report`.
    return tool != "submit_report" and (tool in TASK_TOOLS) == (phase == "submission")


@dataclass(frozen=True)
class AgentOptions:
    """The settings that the user chose for an agent: its model, sampling, step budget, skills and sandbox."""

    model: str | None = None
    provider: str | None = None
    reasoning_effort: str | None = None
    temperature: float | None = None  # None leaves it to the model service
    sampling_seed: int | None = None
    max_steps: int = 20  # model turns in each phase
    skills: str | None = None  # a library's name, or a folder
    playbook: bool = False
    sandbox: bool = True  # whether an agent that is a command runs in the sandbox
    share: tuple[str, ...] = ()  # extra files and folders that are visible in the sandbox

    def steps_in(self, phase: Phase) -> int:
        return max(self.max_steps, _LEAST_SUBMISSION_STEPS) if phase == "submission" else self.max_steps


@dataclass(frozen=True)
class Traits:
    """The needs and defaults that an agent's class declares in its `traits` attribute."""

    uses_model: bool = True
    interactive: bool = False  # whether it needs the terminal
    uses_skills: bool = False  # whether it is given skills, unless the user switches them off
    playbook: bool = False  # whether it is always given the playbook
    providers: tuple[str, ...] = ()  # the only providers that it accepts, with its default first
    model_variables: tuple[str, ...] = ()  # environment variables that are read in order if no model is given
    effort_variables: tuple[str, ...] = ()


@dataclass(frozen=True)
class Assignment:
    """What an agent is given for one attempt: the task's text, and the address and token of the tool gateway."""

    task: str
    url: str  # MCP over streamable HTTP
    token: str
    repair: bool = False  # whether to fix the network, after submitting
    skills: str = ""  # one line for each skill that `read_skill` offers
    ticket: str = ""  # the text of the ticket that the task quotes, if there is one
    is_nika_task: bool = False  # whether it is answered as in NIKA 0.2: FREEZE_TOOL, and then `submit` with root causes

    @property
    def origin(self) -> str:
        return self.url.removesuffix("/mcp")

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
class Prompt:
    """A system or user message that an agent has given its model, so that an export can hold it."""

    role: Literal["system", "user"]
    text: str
    kind: Literal["prompt"] = "prompt"


@dataclass(frozen=True)
class WarningReport:
    """An agent's report of a problem that didn't stop it."""

    text: str
    is_rate_limit: bool = False  # the model service refused a request as one too many, so a batch should slow down
    kind: Literal["setback"] = "setback"


@dataclass(frozen=True)
class PhaseChange:
    """An agent's report that it has moved on to another phase."""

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


AgentReport = Thought | Prompt | WarningReport | PhaseChange | ModelWait


class Agent(Protocol):
    """An agent that ships with netdrill and runs inside netdrill's process.

    Its class is called with AgentOptions. `agent list` shows the first line of the class's docstring, and the result of
    the class method `lacks()` if there is one.
    """

    async def prepare(self) -> None:
        """Load what the agent needs, and raise BadInput if something is missing. Called before any lab boots."""

    async def run(self, assignment: Assignment) -> str | None:
        """Do the task through the gateway, and return the reason if it had to stop early.

        Raise ProviderError if the model service is to blame.
        """


@dataclass(frozen=True)
class ModelCheck:
    """The result of a test request to a model."""

    model: str
    served_model: str | None  # the model id in the service's reply
    total_tokens: int
    cost_usd: float | None


@runtime_checkable
class Checkable(Protocol):
    """An agent or a launcher that can test its model before a batch boots any lab."""

    async def check(self) -> ModelCheck | None:
        """Send the model a test request, and raise ProviderError if it fails. Return None if it can't be tested."""


@dataclass(frozen=True)
class Endpoint:
    """A model service. A command is given the address of a relay to it, and a placeholder for its key."""

    url: str
    url_variables: tuple[str, ...]
    key_variables: tuple[str, ...] = ()
    key: str | None = field(default=None, repr=False)
    provider: str = ""  # the provider's name in the price table
    protocol: WireProtocol | None = None  # the protocol that the service expects an adapter's requests in


@dataclass(frozen=True)
class Program:
    """How to run an agent that is a command, and what its sandbox must contain."""

    argv: tuple[str, ...]
    # A test command that fails if `argv` couldn't start. It is run before any lab boots.
    trial: tuple[str, ...] = ("/bin/sh", "-c", ":")
    environment: Mapping[str, str] = field(default_factory=dict)
    endpoints: tuple[Endpoint, ...] = ()
    installed: tuple[Path, ...] = ()  # the software that it needs
    own: tuple[Path, ...] = ()  # the user's files that it needs
    # Whether it ships with netdrill. If so, it is trusted when it blames its client or its model service.
    shipped: bool = False
    metered: bool = False  # Whether the relay enforces the step budget, because the program can't count its own steps.


@runtime_checkable
class Launcher(Protocol):
    """Like Agent, but for an agent that runs as a separate command."""

    async def prepare(self) -> None: ...

    def program(self, assignment: Assignment) -> Program: ...
