"""Who makes an attempt, and on what terms."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from netdrill.core.agent_contract import Agent, AgentOptions, Launcher
from netdrill.core.attempts.agent_code import AgentCode
from netdrill.core.store.records import LIMITS

if TYPE_CHECKING:
    from netdrill.core.attempts.attempt import Attempt
    from netdrill.core.tools.servers import ToolServer
    from netdrill.core.tools.skill_library import Library

DEFAULT_TIME_LIMIT = 1800.0


@dataclass(frozen=True)
class Terms:
    design_record: bool = True
    time_limit: float = DEFAULT_TIME_LIMIT  # seconds
    pace: float = 0.0  # 1 slows the agent to a person's reading speed
    repair: bool = False
    settle_time: float | None = None  # seconds for a repair to take effect. By default, as long as a boot may take
    case_timeout: float | None = None  # seconds from the start of a case until its agent must have ended
    max_tool_calls: int | None = None  # for the record: the simulator keeps this limit itself
    result_bytes: int | None = None  # the most that a result has, before its next page
    servers: tuple["ToolServer", ...] = ()  # the user's own, whose tools join ours

    @property
    def limits(self) -> dict[str, float]:
        """The limits that are set, as they are recorded."""
        return {name: value for name in LIMITS if (value := getattr(self, name)) is not None}


@dataclass(frozen=True)
class Seat:
    """For a caller in this process, who is handed the attempt itself and needs no gateway."""

    take: Callable[["Attempt"], Coroutine[Any, Any, str | None]]  # it may say why it leaves with no answer


@dataclass(frozen=True)
class Entrant:
    name: str
    agent: Agent | Launcher | Seat
    options: AgentOptions = field(default_factory=AgentOptions)
    ends_with_task: bool = False  # for a client that never leaves: it ends at its submission, or with its repair
    outside: bool = False  # netdrill doesn't start it
    interactive: bool = False
    library: "Library | None" = None
    code: AgentCode | None = None  # None if netdrill can't see it, as with a person or an outside client

    @property
    def isolated(self) -> bool | None:
        if isinstance(self.agent, Launcher):
            return self.options.sandbox
        return False if self.outside else None
