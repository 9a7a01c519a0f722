"""The simulator's entry point."""

import asyncio
import hmac
import inspect
import os
import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Self

from netdrill.benchmark import cases, suites
from netdrill.benchmark.simulator.bookings import Booking, Bookings
from netdrill.benchmark.simulator.episode import AgentIdentity, WrongState
from netdrill.benchmark.simulator.incidents import Environment, PreparedIncident
from netdrill.benchmark.simulator.models import SimulatorConfig, StepResult, ToolAction
from netdrill.benchmark.simulator.pool import Pool
from netdrill.benchmark.simulator.staged import LabRequest, StagedLab
from netdrill.core.attempts.agent_code import AgentCode, code_of_callable
from netdrill.core.attempts.causes import files_named_by
from netdrill.core.backends.selection import choose_backend
from netdrill.core.case import Case
from netdrill.core.errors import BadInput, NetdrillError
from netdrill.core.lifecycle.deployment import SessionOptions
from netdrill.core.system.concurrency import off_loop, together

Source = Case | str | os.PathLike[str]


class EpisodeOver(NetdrillError):
    """A tool call ended the episode, for example by going over a limit."""


class Context:
    """What an agent's `diagnose` function is given: the first observation, the task and the tools."""

    def __init__(self, environment: Environment, blocking: bool) -> None:
        episode = environment.episode
        self.observation, self.tools, self.task = episode.observation, episode.tools, episode.task
        self.ending: StepResult | None = None
        self._environment = environment
        self._loop = asyncio.get_running_loop() if blocking else None

    def call_tool(self, name: str, /, **arguments: object) -> Any:
        """Call a tool, and return its result or its error as text. An async agent awaits the call."""
        call = self._call(ToolAction(name=name, arguments=arguments))
        return asyncio.run_coroutine_threadsafe(call, self._loop).result() if self._loop else call

    async def _call(self, action: ToolAction) -> str:
        if not self.ending and (step := await self._environment.step(action)).state == "active":
            return str(step.observation.get("result", step.observation.get("error")))
        self.ending = self.ending or step
        raise EpisodeOver(self.ending.error)


class AsyncSimulator:
    """The simulator for async code. Use it in an `async with` block, whose end closes its labs."""

    def __init__(
        self,
        config: SimulatorConfig | None = None,
        *,
        result_dir: str | os.PathLike[str] | None = None,
        backend: str | None = None,
    ) -> None:
        self._config = config or SimulatorConfig()
        self._session_options = SessionOptions(Path(result_dir) if result_dir else None, backend=backend)
        self._salt = secrets.token_bytes(16)
        self._labs: set[StagedLab] = set()
        self._pool: Pool | None = None
        self._bookings = Bookings(self._stage, lambda: self._pool.size - len(self._labs) if self._pool else 0)
        self._fault_files: set[str] = set()
        self._seen: dict[int, tuple[object, AgentCode | None]] = {}  # agents by id, each with its hash

    async def __aenter__(self) -> Self:
        self._session_options = replace(
            self._session_options, backend=await choose_backend(self._session_options.backend)
        )
        self._loop = asyncio.get_running_loop()
        self._pool = Pool(self._config.max_active_runtimes, warm=self._config.warm)
        return self

    async def __aexit__(self, *_: object) -> None:
        pool, self._pool = self._pool, None
        self._bookings.close()
        if pool:
            await pool.close()
        await together([lab.abandon() for lab in self._labs])

    def load_all(
        self, path: str | os.PathLike[str], realism: str | None = None, *, split: str | None = None
    ) -> list[Case]:
        """Load the cases of a file, a folder or a shipped suite, or of one `split`. `realism` overrides the cases'."""
        return suites.read(Path(path), realism=realism, split=split)[1]

    def load(self, path: str | os.PathLike[str]) -> Case:
        if len(batch := self.load_all(path)) > 1:
            raise BadInput(f"{path} has {len(batch)} cases; take one from load_all()")
        return batch[0]

    def case_id(self, scenario: Source) -> str:
        """An opaque id for a case. It is salted, so it reveals nothing and differs between simulators."""
        return "case-" + hmac.new(self._salt, cases.digest([self._case(scenario)]).encode(), "sha256").hexdigest()[:12]

    def create(
        self, scenario: Source, config: SimulatorConfig | None = None, *, name: str = "simulator"
    ) -> Environment:
        """Create an environment. `name` is the agent's name in the results.

        With `warm`, its incident is prepared in the background, so that a later `reset` needn't wait for that.
        """
        booking = Booking(self._request(scenario, config, AgentIdentity(name)))
        if self._pool and self._config.warm:
            self._loop.call_soon_threadsafe(self._bookings.add, booking)  # `Simulator` calls this from another thread
        return Environment(self.case_id(booking.request.case), booking, self._bookings)

    async def prepare(self, scenario: Source, config: SimulatorConfig | None = None) -> PreparedIncident:
        """Prepare an incident on which sessions can be opened. The first session's lab is ready on return."""
        request = self._request(scenario, config, AgentIdentity("simulator"))
        await (first := self._bookings.stage_now(request)).ready()
        return PreparedIncident(self.case_id(request.case), request, first, self._bookings.stage_now)

    async def run(
        self, agent: Any, scenario: Source, config: SimulatorConfig | None = None, *, name: str | None = None
    ) -> StepResult:
        """Run an agent on a case, and return the final step.

        `agent` is a function of a Context, or an object with such a method named `diagnose`. It may be async, and it
        returns a diagnosis.
        """
        diagnose: Callable[[Context], Any] = getattr(agent, "diagnose", agent)
        if not callable(diagnose):
            raise BadInput("an agent should be a function of a context, or have one named `diagnose`")
        request = self._request(scenario, config, self._identity(agent, name))
        request = replace(request, played_by_simulator=True)
        environment = Environment(self.case_id(request.case), Booking(request), self._bookings)
        try:
            if not (reset := await environment.reset()).valid:
                return StepResult(valid=False, state="broken", termination_reason="infrastructure", error=reset.error)
            return await _played(environment, diagnose)
        finally:
            await environment.abandon()  # if its episode is still open, this call has been cancelled

    def _request(self, scenario: Source, config: SimulatorConfig | None, identity: AgentIdentity) -> LabRequest:
        """Build the request for a case's lab.

        Once a case has used a fault from a file, every later case offers that file's faults as causes, so that the list
        gives nothing away.
        """
        case = self._case(scenario)
        self._fault_files |= {*case.fault_files, *files_named_by([case])}
        return LabRequest(replace(case, fault_files=tuple(sorted(self._fault_files))), config or self._config, identity)

    def _identity(self, agent: Any, name: str | None) -> AgentIdentity:
        """Name and hash an agent. An object is hashed when first seen, since its attributes may change as it runs."""
        if inspect.isroutine(agent) and not inspect.ismethod(agent):
            code = code_of_callable(agent)
        else:
            owner = agent.__self__ if inspect.ismethod(agent) else agent
            _, code = self._seen.setdefault(id(owner), (owner, code_of_callable(agent)))
        named = agent.func if isinstance(agent, partial) else agent
        return AgentIdentity(name or getattr(named, "__name__", type(named).__name__), code)

    def _case(self, scenario: Source) -> Case:
        if not isinstance(scenario, Case):
            return self.load(scenario)
        cases.validate(scenario)
        return scenario

    def _stage(self, request: LabRequest) -> StagedLab:
        if not self._pool:
            raise WrongState("a simulator works only inside its `with` block")
        self._labs.add(lab := StagedLab(request, self._pool, self._session_options))
        lab.life.add_done_callback(lambda _: self._on_closed(lab))
        return lab

    def _on_closed(self, lab: StagedLab) -> None:
        self._labs.discard(lab)
        self._bookings.stage_ahead()


async def _played(environment: Environment, diagnose: Callable[[Context], Any]) -> StepResult:
    is_async = inspect.iscoroutinefunction(diagnose) or inspect.iscoroutinefunction(type(diagnose).__call__)
    context = Context(environment, blocking=not is_async)
    try:
        diagnosis = await (diagnose(context) if is_async else off_loop(lambda: diagnose(context)))
        step = context.ending or await environment.episode.submit(diagnosis)
        if step.state == "active":
            raise BadInput(step.observation["error"])
    except (Exception, SystemExit) as error:  # noqa: BLE001 - an agent's crash is an outcome
        return context.ending or await environment.episode.fail(error)
    return step
