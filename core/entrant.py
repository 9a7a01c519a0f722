"""Who makes an attempt, and on what terms."""

import inspect
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from netdrill.core import registry, settings
from netdrill.core.background import off_loop, preload
from netdrill.core.contract import Agent, AgentOptions
from netdrill.core.errors import BadInput

if TYPE_CHECKING:
    from netdrill.core.attempt import Attempt

DEFAULT_TIME_LIMIT = 1800.0


@dataclass(frozen=True)
class Terms:
    design_record: bool = True
    time_limit: float = DEFAULT_TIME_LIMIT  # seconds
    pace: float = 0.0  # 1 slows the agent to a person's reading speed
    repair: bool = False
    settle_time: float | None = None  # seconds for a repair to take effect. By default, as long as a boot may take
    case_timeout: float | None = None  # seconds from the start of a case until its agent must have ended
    result_bytes: int | None = None  # the most that a result has, before its next page


@dataclass(frozen=True)
class Seat:
    """For a caller in this process, who is handed the attempt itself and needs no gateway."""

    take: Callable[["Attempt"], Coroutine[Any, Any, str | None]]  # it may say why it leaves with no answer


@dataclass(frozen=True)
class Entrant:
    name: str
    agent: Agent | Seat
    options: AgentOptions = field(default_factory=AgentOptions)
    ends_with_task: bool = False  # for a client that never leaves: it ends at its submission, or with its repair


async def load_agent(
    name: str | None = None,
    *,
    model: str | None = None,
    provider: str | None = None,
    reasoning_effort: str | None = None,
    max_steps: int | None = None,
) -> Entrant:
    """An agent that is ready to run. What isn't given comes from the settings; with a model it is `llm`."""
    settings.export_dotenv()
    chosen = name or settings.setting("AGENT_TYPE")
    options = AgentOptions(
        model=model or settings.setting("MODEL"),
        provider=provider or settings.setting("LLM_PROVIDER"),
        reasoning_effort=reasoning_effort,
        max_steps=_steps(max_steps),
    )
    chosen = chosen or ("llm" if options.model else "runbook")
    kind = await off_loop(lambda: _agent_class(chosen))  # importing an MCP client takes a second
    if not uses_model(chosen):
        if model:
            raise BadInput(f"the {chosen} agent uses no model; leave the model out, or choose `-a llm`")
        options = replace(options, model=None, provider=None, reasoning_effort=None)
    with registry.blaming(chosen):
        agent = kind(options)
        await agent.prepare()
    await preload("netdrill.core.gateway")  # or its import would be in the first attempt's time
    return Entrant(chosen, agent, options)


def describe_agents() -> list[dict[str, object]]:
    return [
        {
            "name": name,
            "description": (inspect.getdoc(_agent_class(name)) or "").partition("\n")[0],
            "uses_model": uses_model(name),
            "interactive": is_interactive(name),
        }
        for name in registry.names("agent")
    ]


def uses_model(name: str) -> bool:
    return getattr(_agent_class(name), "uses_model", True)


def is_interactive(name: str) -> bool:
    return getattr(_agent_class(name), "interactive", False)


def _agent_class(name: str) -> Callable[[AgentOptions], Agent]:
    found: Callable[[AgentOptions], Agent] = registry.load("agent", name)
    if not (callable(found) and hasattr(found, "prepare") and hasattr(found, "run")):
        raise BadInput(f"{name} is not an agent: it should be a class with `prepare` and `run`")
    return found


def _steps(given: int | None) -> int:
    text = str(given) if given is not None else settings.setting("MAX_STEPS") or str(AgentOptions.max_steps)
    if not text.strip().isdecimal() or int(text) < 1:
        raise BadInput(f"the step budget (-n, or NETDRILL_MAX_STEPS) should be 1 or more, not {text!r}")
    return int(text)
