"""Who makes an attempt: an agent with its options, an outside client, or a person."""

import getpass
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from netdrill.core.agent_contract import Agent, AgentOptions, Launcher
from netdrill.core.attempts.agent_code import AgentCode
from netdrill.core.errors import BadInput
from netdrill.core.system.text import printable

if TYPE_CHECKING:
    from netdrill.core.attempts.attempt import Attempt
    from netdrill.core.tools.skill_library import Library

_LONGEST_NAME = 60


@dataclass(frozen=True)
class InProcessAgent:
    """A caller in this process, which uses the Attempt object directly, without MCP."""

    # It may return the reason why it ended with no answer.
    take: Callable[["Attempt"], Coroutine[Any, Any, str | None]]


@dataclass(frozen=True)
class Participant:
    """Whoever makes an attempt, ready to run: an agent with its options, an external client or a person."""

    name: str
    agent: Agent | Launcher | InProcessAgent
    options: AgentOptions = field(default_factory=AgentOptions)
    ends_with_task: bool = False  # for a client that never exits: end at its submission, or with its repair
    outside: bool = False  # an external client, which netdrill doesn't start
    interactive: bool = False
    person: str | None = None  # the name of whoever takes an interactive attempt. By default it is the login
    library: "Library | None" = None
    code: AgentCode | None = None  # None if netdrill can't see the code, as for a person or an external client

    @property
    def isolated(self) -> bool | None:
        if isinstance(self.agent, Launcher):
            return self.options.sandbox
        return False if self.outside else None

    @property
    def person_name(self) -> str | None:
        return person_named(self.person) if self.interactive else None


def person_named(name: str | None) -> str:
    """A person's name as it is recorded: the given one, or else the login. Raises BadInput if it is too long."""
    words = " ".join(printable(name or "").split()) or getpass.getuser()
    if len(words) > _LONGEST_NAME:
        raise BadInput(f"a person's name may have {_LONGEST_NAME} characters, and this one has {len(words)}")
    return words
