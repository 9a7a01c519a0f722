"""Listing the installed agents, and loading one from its name, the command-line options and the settings."""

import inspect
import os
import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from netdrill.core import registry, settings
from netdrill.core.agent_contract import Agent, AgentOptions, Launcher, Traits
from netdrill.core.attempts.agent_code import code_of
from netdrill.core.attempts.participant import Participant
from netdrill.core.errors import BadInput
from netdrill.core.system.concurrency import off_loop, preload
from netdrill.core.system.redaction import without_keys
from netdrill.core.tools.skill_library import BUILT_IN, load_library

_COMMAND = "cmd:"
_RENAMED = {"cli.claude": "local_cli.claude_cli", "cli.codex": "local_cli.codex_cli"}  # by NIKA 0.2
_LARGEST_SEED = 2**31 - 1  # some services take a signed 32-bit seed, and read -1 as "random"


async def load_agent(
    name: str | None = None,
    *,
    model: str | None = None,
    provider: str | None = None,
    reasoning_effort: str | None = None,
    temperature: float | None = None,
    sampling_seed: int | None = None,
    max_steps: int | None = None,
    skills: str | os.PathLike[str] | bool | None = None,
    playbook: bool = False,
    sandbox: bool = True,
    share: Sequence[str | os.PathLike[str]] = (),
) -> Participant:
    """Load and prepare an agent. Options that aren't given come from the settings.

    The default agent is `llm` if there is a model, and otherwise `runbook`.
    """
    settings.export_dotenv()
    name = name or settings.setting("AGENT_TYPE") or ("llm" if model or settings.setting("MODEL") else "runbook")
    name = _RENAMED.get(name, name)
    kind, make = await off_loop(partial(_find, name))  # importing an MCP client takes a second
    traits, shown = _traits(kind), without_keys(name)
    _check_sampling(temperature, sampling_seed)
    wants = {"model": model, "skills or playbook": skills or playbook}
    wants |= {"temperature": temperature is not None, "sampling seed": sampling_seed is not None}
    if not traits.uses_model and (unused := next((what for what, given in wants.items() if given), None)):
        raise BadInput(f"the {shown} agent uses no {unused}; leave the {unused} out, or choose `-a llm`")
    options = AgentOptions(max_steps=_steps(max_steps))
    if traits.uses_model:
        options = AgentOptions(
            model=model or settings.first_of("NETDRILL_MODEL", *traits.model_variables),
            provider=_provider(shown, provider, traits),
            reasoning_effort=reasoning_effort
            or settings.first_of(*traits.effort_variables, "NETDRILL_REASONING_EFFORT"),
            temperature=None if temperature is None else float(temperature),
            sampling_seed=sampling_seed,
            max_steps=options.max_steps,
            skills=_skills(skills, traits.uses_skills or playbook),
            playbook=playbook or traits.playbook,
            sandbox=sandbox,
            share=_shared(share),
        )
    library = load_library(options.skills) if options.skills else None
    with registry.blaming(shown, checks_input=True):
        agent = make(options)
        await agent.prepare()
    # Import the gateway now, so that the first attempt's time doesn't include that.
    await preload("netdrill.core.attempts.gateway.app")
    if isinstance(agent, Launcher):
        await (await preload("netdrill.core.attempts.sandbox.launch")).try_out(shown, agent, options)
    code = await off_loop(partial(code_of, agent, options))
    return Participant(shown, agent, options, interactive=traits.interactive, library=library, code=code)


def describe_agents() -> list[dict[str, object]]:
    settings.export_dotenv()
    rows: list[dict[str, object]] = []
    for name in registry.names("agent"):
        kind, target = _find(name)[0], registry.foreign_target("agent", name)
        traits, lacks = _traits(kind), getattr(kind, "lacks", str)()
        description = f"{target}, of another package." if target else (inspect.getdoc(kind) or "").partition("\n")[0]
        rows.append(
            {"name": name, "ready": not lacks, "lacks": lacks, "description": description}
            | {"uses_model": traits.uses_model, "interactive": traits.interactive}
        )
    return rows


def _find(name: str) -> tuple[Any, Callable[[AgentOptions], Agent | Launcher]]:
    """Return an agent's class and a function that creates the agent.

    Third-party code is never imported in this process, which holds the ground truth. It gets a launcher.
    """
    if name.startswith(_COMMAND):
        launcher, target = "cmd", name.removeprefix(_COMMAND)
    elif " " in name and not re.search(r"\.py:[\w.]+$", name) and not os.path.exists(name):
        raise BadInput(f"no agent {without_keys(name)!r}; to run it as a command, put `cmd:` in front")
    elif target := registry.foreign_target("agent", name) or (name if ".py" in name else ""):
        launcher = "python"
    elif ":" in name:
        raise BadInput(f"no agent {without_keys(name)!r}; your own is given as FILE.py:NAME or 'cmd:COMMAND'")
    else:
        kind = registry.load("agent", name)
        return kind, kind
    kind = registry.load("launcher", launcher)
    return kind, partial(kind, target)


def _traits(kind: object) -> Traits:
    return getattr(kind, "traits", Traits())


def _provider(name: str, given: str | None, traits: Traits) -> str | None:
    """Choose an agent's model provider. A provider from the settings is ignored if this agent can't use it."""
    chosen = given or settings.setting("LLM_PROVIDER")
    if not traits.providers or chosen in traits.providers:
        return chosen
    if given:
        raise BadInput(f"{name} can't use the provider {given!r}; choose from {', '.join(traits.providers)}")
    return traits.providers[0]


def _skills(given: str | os.PathLike[str] | bool | None, by_default: bool) -> str | None:
    if given is None:
        given = by_default and settings.switch("ENABLE_SKILLS", default=True)
    if isinstance(given, bool):
        return (settings.setting("SKILLS_DIR") or BUILT_IN) if given else None
    return os.fspath(given)


def _shared(given: Sequence[str | os.PathLike[str]]) -> tuple[str, ...]:
    named = given or filter(None, (settings.setting("SHARE") or "").split(os.pathsep))
    paths = tuple(os.path.abspath(os.path.expanduser(path)) for path in named)
    for path in paths:
        if not os.path.exists(path):
            raise BadInput(f"there is no {path} to share with the agent")
        if os.path.realpath(path) == "/":
            raise BadInput("--share can't show the whole machine; that is --no-sandbox")
    return paths


def _check_sampling(temperature: float | None, seed: int | None) -> None:
    is_number = isinstance(temperature, int | float) and not isinstance(temperature, bool)
    if temperature is not None and not (is_number and 0 <= temperature <= 2):
        raise BadInput(f"--temperature should be a number from 0 to 2, not {temperature!r}")
    if seed is not None and not (type(seed) is int and 0 <= seed <= _LARGEST_SEED):
        raise BadInput(f"--sampling-seed should be a whole number from 0 to {_LARGEST_SEED}, not {seed!r}")


def _steps(given: int | None) -> int:
    text = str(given) if given is not None else settings.setting("MAX_STEPS") or str(AgentOptions.max_steps)
    if not text.strip().isdecimal() or int(text) < 1:
        raise BadInput(f"the step budget (-n, or NETDRILL_MAX_STEPS) should be 1 or more, not {text!r}")
    return int(text)
