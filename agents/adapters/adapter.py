"""The base class of adapters, which chooses the model service, installs the framework and builds the command."""

import json
import os
import shutil
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar

from netdrill.agents import briefing, services, software
from netdrill.agents.adapters import installs
from netdrill.agents.llm.check import check_endpoint
from netdrill.agents.software import Python
from netdrill.core.agent_contract import (
    CLIENT_FAILED,
    OUT_OF_STEPS,
    AgentOptions,
    Assignment,
    Endpoint,
    ModelCheck,
    Phase,
    Program,
    Traits,
    WireProtocol,
)
from netdrill.core.errors import BadInput, unknown
from netdrill.core.settings import setting


@dataclass(frozen=True)
class Cli:
    """A command-line program that an adapter runs."""

    program: str
    package: str  # the npm package to install if the program isn't on the PATH


@dataclass(frozen=True)
class Login:
    """Where a program stores its subscription login, which can be used in place of an API key."""

    home_variable: str
    home: str
    file: str
    url: str
    token_variable: str = ""
    in_keychain: bool = False  # whether macOS keeps the login in its keychain instead of the file

    @property
    def path(self) -> Path:
        return Path(os.environ.get(self.home_variable) or os.path.expanduser(self.home), self.file)

    @property
    def exists(self) -> bool:
        return (
            self.path.exists() or self.token_variable in os.environ or (self.in_keychain and sys.platform == "darwin")
        )


class Adapter:
    """An agent that runs a third-party framework or program in a separate process.

    The code that drives the framework is in the module of `agents/guest` that `guest` names.
    """

    traits: ClassVar[Traits]
    guest: ClassVar[str]  # the module in agents/guest; also the name of its requirements file, unless `cli` is set
    protocol: ClassVar[WireProtocol] = "chat"  # the API that the framework's client uses
    cli: ClassVar[Cli | None] = None
    login: ClassVar[Login | None] = None  # a program that has a login also has a default model
    efforts: ClassVar[tuple[str, ...]] = ()  # the reasoning efforts that it accepts; empty means any
    default_effort: ClassVar[str | None] = None  # the effort that it requests from GPT-5 and later when -e isn't given
    metered: ClassVar[bool] = False

    def __init__(self, options: AgentOptions) -> None:
        self._options = options
        self._provider = options.provider or self.traits.providers[0]
        self._logs_in = self._provider == self.traits.providers[0] and not services.is_set_up(self._provider)
        self._python = Python(Path(), (), ())
        self._program: list[Path] = []

    @classmethod
    def lacks(cls) -> str:
        """Say what must still be installed or set for this agent to run. Empty if nothing is missing."""
        missing = []
        if cls.cli and not (shutil.which(cls.cli.program) or shutil.which("npm")):
            missing.append(f"`{cls.cli.program}`, or npm to install it")
        if not any(map(services.is_set_up, cls.traits.providers)):
            key = services.SERVICES[cls.traits.providers[0]].key_variables[0]
            missing.append(key + ", or --no-sandbox for your login" * bool(cls.login and cls.login.exists))
        return "; ".join(missing)

    async def prepare(self) -> None:
        model, effort = self._options.model, self._options.reasoning_effort
        if not model and not (self.login and self._provider == self.traits.providers[0]):
            raise BadInput("this agent needs a model: give -m MODEL, such as -m gpt-5.4-mini, or set NETDRILL_MODEL")
        if effort and self.efforts and effort not in self.efforts:
            raise unknown("reasoning effort", effort, self.efforts)
        self._endpoint()
        asked = replace(self._options, reasoning_effort=self._effort)
        services.require_sampling(self._provider, self._protocol, asked)
        self._program = [await _locate_cli(self.cli)] if self.cli else []
        self._python = await Python.ask(str(sys.executable if self.cli else await installs.python_with(self.guest)))

    async def check(self) -> ModelCheck | None:
        """Check the service's address, the key and the model's name, using the adapter's API but not its framework."""
        model = self._options.model or ""
        is_alias = self._provider == "anthropic" and (not model.startswith("claude-") or "[" in model)
        # Only the program itself can resolve a default model, an alias or a login.
        if not model or is_alias or (self.login and self._logs_in):
            return None
        return await check_endpoint(replace(self._endpoint(), protocol=self._protocol), model)

    def program(self, assignment: Assignment) -> Program:
        submission = briefing.submission(assignment)
        prompts: dict[Phase, str] = {"diagnosis": "", "submission": submission.text}
        prompts |= {"repair": briefing.repair(self._options)} if assignment.repair else {}
        plan = {
            "role": briefing.role(self._options, assignment),
            "stages": [(phase, prompt, self._options.steps_in(phase)) for phase, prompt in prompts.items()],
            "causes": (submission.tool, submission.arguments),
            "protocol": self._protocol,
            "sandbox": self._options.sandbox,
            "client_failed": CLIENT_FAILED,
        }
        environment = {"NETDRILL_PLAN": json.dumps(plan), "NETDRILL_OUT_OF_STEPS": OUT_OF_STEPS, "PYTHONPATH": ""}
        environment |= {"NETDRILL_LOGIN": str(self.login.path)} if self.login and self._logs_in else {}
        environment |= {"NETDRILL_CALL_TIMEOUT": _call_timeout()}
        argv = self._python.guest(self.guest, *map(str, self._program))
        parts = (part for program in self._program for part in software.installation_of(program))
        return Program(
            argv,
            trial=(str(self._program[0]), "--version") if self._program else Program.trial,
            environment=environment,
            endpoints=(replace(self._endpoint(), protocol=self._protocol),),
            installed=(*self._python.installed, software.GUEST, *parts),
            shipped=True,
            metered=self.metered,
        )

    @property
    def _effort(self) -> str | None:
        reasons = services.gpt_version(self._options.model or "") >= (5, 0)
        return self._options.reasoning_effort or (self.default_effort if reasons else None)

    @property
    def _protocol(self) -> WireProtocol:
        """The API in which the model service is called. The relay translates if the client uses a different one."""
        is_refused = services.needs_responses(self._options.model or "", self._effort)
        return "responses" if self.protocol == "chat" and is_refused else self.protocol

    def _endpoint(self) -> Endpoint:
        if not (self.login and self._logs_in):
            return (services.as_anthropic if self.protocol == "messages" else services.as_openai)(self._provider)
        service = services.SERVICES[self._provider]
        needs = f"this agent needs {service.key_variables[0]} in the environment or in .env"
        if self._options.sandbox:
            raise BadInput(f"{needs}. A subscription login can't go into the sandbox; to use one, add --no-sandbox")
        if not self.login.exists:
            raise BadInput(f"{needs}, or a login in {self.login.path}")
        url = services.address_of(self._provider)
        return Endpoint(self.login.url if url == service.url else url, service.url_variables)


def _call_timeout() -> str:
    if (seconds := (setting("CALL_TIMEOUT") or "").strip()) and not (seconds.isdecimal() and int(seconds)):
        raise BadInput(f"NETDRILL_CALL_TIMEOUT should be a whole number of seconds, not {seconds!r}")
    return seconds


async def _locate_cli(cli: Cli) -> Path:
    if own := shutil.which(cli.program):
        return Path(own).absolute()
    if not shutil.which("npm"):
        raise BadInput(f"neither `{cli.program}` nor npm is on the PATH; install one, or use the `sdk.` agent")
    return await installs.npm_program(cli.package, cli.program)
