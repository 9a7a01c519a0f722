"""The options and limits of an attempt."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from netdrill.core.agent_contract import Thought
from netdrill.core.store.records import LIMITS

if TYPE_CHECKING:
    from netdrill.core.tools.servers import ToolServer

DEFAULT_TIME_LIMIT = 1800.0


@dataclass(frozen=True)
class Price:
    """A model's price, in dollars for a million tokens."""

    input_tokens: float
    output_tokens: float

    def of(self, turn: Thought) -> float | None:
        """The cost of one of a model's turns. None if it used no tokens."""
        if not (turn.input_tokens or turn.output_tokens):
            return None
        return (turn.input_tokens * self.input_tokens + turn.output_tokens * self.output_tokens) / 1e6


@dataclass(frozen=True)
class AttemptOptions:
    design_record: bool = True
    time_limit: float = DEFAULT_TIME_LIMIT  # seconds
    pace: float = 0.0  # 1 slows the agent to a person's reading speed
    paused: bool = False  # it starts paused, for a console to step through
    repair: bool = False
    settle_time: float | None = None  # seconds for a repair to take effect. By default, as long as a boot may take
    case_timeout: float | None = None  # seconds from the start of a case until its agent must have ended
    max_tool_calls: int | None = None  # only recorded here; the simulator enforces it
    tool_time_limit: float | None = None  # seconds that its calls may take together; likewise
    result_bytes: int | None = None  # the largest page of a tool's result
    servers: tuple["ToolServer", ...] = ()  # the user's own MCP servers, whose tools are offered too
    price: Price | None = None  # of the agent's model, in place of LiteLLM's

    @property
    def limits(self) -> dict[str, float]:
        """The limits that are set, by name, for the attempt's record."""
        return {name: value for name in LIMITS if (value := getattr(self, name)) is not None}
