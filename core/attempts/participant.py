"""Who makes an attempt: an agent with its options, an outside client, or a person."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from netdrill.core.agent_contract import Agent, AgentOptions, Launcher
from netdrill.core.attempts.agent_code import AgentCode

if TYPE_CHECKING:
    from netdrill.core.attempts.attempt import Attempt
    from netdrill.core.tools.skill_library import Library


@dataclass(frozen=True)
class InProcessAgent:
    """For a caller in this process, who is handed the attempt itself and needs no gateway."""

    take: Callable[["Attempt"], Coroutine[Any, Any, str | None]]  # it may say why it leaves with no answer


@dataclass(frozen=True)
class Participant:
    name: str
    agent: Agent | Launcher | InProcessAgent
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
