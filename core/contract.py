"""All that an agent is given, and all that it may report. Nothing here leads to the lab or the truth."""

from dataclasses import dataclass
from typing import Literal, Protocol

Phase = Literal["diagnosis", "submission", "repair"]

TASK_TOOLS = ("list_avail_problems", "submit", "submit_report")  # the submission phase's
FINISH_TOOL = "finish_repair"
SHELL_CALL = "shell"  # in a transcript, a command that a person typed in a node
HINT_MARK = "[A hint from the operator] "  # starts a further text block of a result
QUOTE = "> "  # starts each line of the ticket, in the task
MORE_MARK = "\n[output cut: "  # starts the note at the end of a result that has a next page


@dataclass(frozen=True)
class AgentOptions:
    model: str | None = None
    provider: str | None = None
    reasoning_effort: str | None = None
    max_steps: int = 20  # model turns in each phase


@dataclass(frozen=True)
class Assignment:
    task: str
    url: str  # MCP over streamable HTTP
    token: str
    repair: bool = False  # whether to fix the network, after submitting

    @property
    def ticket(self) -> str:
        """Empty if there is none."""
        return "\n".join(line.removeprefix(QUOTE) for line in self.task.split("\n") if line.startswith(QUOTE))

    @property
    def events_url(self) -> str:
        """Where to POST an AgentReport, with the same bearer token."""
        return self.url.removesuffix("/mcp") + "/events"


@dataclass(frozen=True)
class Thought:
    """One step of reasoning, and what it cost."""

    text: str
    input_tokens: int = 0
    output_tokens: int = 0
    cost_usd: float | None = None
    kind: Literal["thought"] = "thought"


@dataclass(frozen=True)
class Setback:
    """Something went wrong, and the agent goes on."""

    text: str
    kind: Literal["setback"] = "setback"


@dataclass(frozen=True)
class PhaseChange:
    phase: Phase
    kind: Literal["phase"] = "phase"


AgentReport = Thought | Setback | PhaseChange


class Agent(Protocol):
    """Its class is called with AgentOptions, and its docstring's first line is shown by `agent list`.

    A class that sets `uses_model = False` is given no model. One that sets `interactive = True` needs the terminal.
    """

    async def prepare(self) -> None:
        """Load what is needed, and raise BadInput for what is lacking. Called before any lab boots."""

    async def run(self, assignment: Assignment) -> None:
        """Do the task through the gateway. Raise ProviderError if the model service is to blame."""
