"""The simulator's entry point."""

import asyncio
import contextlib
import inspect
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, Self

from netdrill.benchmark import cases, suites
from netdrill.benchmark.simulator.bookings import Booking, Bookings
from netdrill.benchmark.simulator.episode import AgentIdentity, WrongState
from netdrill.benchmark.simulator.hosts import LabHost, LabRequest, StagedLab
from netdrill.benchmark.simulator.incidents import Environment, PreparedIncident
from netdrill.benchmark.simulator.local_lab import LocalHost
from netdrill.benchmark.simulator.models import SimulatorConfig, StepResult, ToolAction
from netdrill.benchmark.simulator.pool import Pool
from netdrill.benchmark.suites.stream import Stream
from netdrill.core.attempts.agent_code import AgentCode, code_of_callable
from netdrill.core.attempts.causes import files_named_by
from netdrill.core.backends.selection import choose_backend
from netdrill.core.case import Case
from netdrill.core.errors import BadInput, NetdrillError
from netdrill.core.lifecycle.deployment import SessionOptions
from netdrill.core.system import extras
from netdrill.core.system.capacity import cores
from netdrill.core.system.concurrency import off_loop, together
from netdrill.core.system.digests import digest

Source = Case | str | os.PathLike[str]

_AGENTS_KEPT = 64


class EpisodeOver(NetdrillError):
    """A tool call ended the episode, for example by going over a limit."""


class Context:
    """What an agent's `diagnose` function is given: the first observation, the task and the tools."""

    def __init__(self, environment: Environment, blocking: bool) -> None:
        episode = environment.episode
        self.observation, self.tools, self.task = episode.observation, episode.tools, episode.task
        self.prompt = episode.prompt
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
        ray: str | None = None,
    ) -> None:
        """`ray` is the HOST:PORT of a Ray cluster's head, or `auto`, to run the labs on that cluster."""
        self._config = config or SimulatorConfig()
        self._session_options = SessionOptions(Path(result_dir) if result_dir else None, backend=backend)
        self._ray, self._stack = ray, contextlib.AsyncExitStack()
        self._labs: set[StagedLab] = set()
        self._host: LabHost | None = None
        self._bookings = Bookings(self._stage, lambda: self.max_labs - len(self._labs) if self._host else 0)
        self._fault_files: set[str] = set()
        self._seen: dict[int, tuple[object, AgentCode | None]] = {}  # the latest agents by id, with their hashes

    async def __aenter__(self) -> Self:
        self._loop, config, options = asyncio.get_running_loop(), self._config, self._session_options
        if self._ray:
            await off_loop(lambda: extras.require("ray"))
            from netdrill.benchmark.simulator.cluster import cluster_host

            self._host = await self._stack.enter_async_context(cluster_host(self._ray, config, options))
        else:
            options = replace(options, backend=await choose_backend(options.backend))
            self._host = local = LocalHost(Pool(config.max_active_runtimes, cores(), warm=config.warm), options)
            self._stack.push_async_callback(local.close)
        self._bookings.groups_ahead = self._host.pool.cores
        return self

    async def __aexit__(self, *_: object) -> None:
        host, self._host = self._host, None
        async with self._stack:
            self._bookings.close()
            if host:
                await host.pool.close()  # first, so that no spare lab is booted in the place of one that closes
            await together([lab.abandon() for lab in self._labs])

    @property
    def max_labs(self) -> int:
        """How many labs may be open at once."""
        return self._open_host().pool.size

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
        """A case's id, which is the same on every machine and in every run. It is for the trainer alone."""
        case = self._case(scenario)
        return f"case-{digest(cases.digest([case]), case.repair)[:12]}"

    def stream(
        self, difficulty: str = "easy", seed: int = 0, *, start: int = 0, held_out: Iterable[Case] = ()
    ) -> Iterator[Case]:
        """Yield generated cases for ever, from number `start`. None is like a test case, ours or of `held_out`."""
        return map(Stream(difficulty, seed, held_out).case, count(start))

    def create(
        self, scenario: Source, config: SimulatorConfig | None = None, *, name: str = "simulator"
    ) -> Environment:
        """Create an environment. `name` is the agent's name in the results.

        With `warm`, its incident is prepared in the background, so that a later `reset` needn't wait for that.
        """
        request = self._request(scenario, config, AgentIdentity(name))
        return self._booked(self.case_id(request.case), Booking(request))

    def create_group(
        self, scenario: Source, size: int, config: SimulatorConfig | None = None, *, name: str = "simulator"
    ) -> list[Environment]:
        """Create `size` environments for one case. Each has its own lab, and with `warm` all are prepared ahead."""
        if not 0 < size <= self.max_labs:
            raise BadInput(f"a group should have from 1 to {self.max_labs} environments, which is max_active_runtimes")
        request, group = replace(self._request(scenario, config, AgentIdentity(name)), boots_spare=False), object()
        case_id = self.case_id(request.case)
        return [self._booked(case_id, Booking(request, group)) for _ in range(size)]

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

    def _booked(self, case_id: str, booking: Booking) -> Environment:
        if self._host and self._config.warm:
            self._loop.call_soon_threadsafe(self._bookings.add, booking)  # `Simulator` calls this from another thread
        return Environment(case_id, booking, self._bookings)

    def _request(self, scenario: Source, config: SimulatorConfig | None, identity: AgentIdentity) -> LabRequest:
        """Build the request for a case's lab.

        Once a case has used a fault from a file, every later case offers that file's faults as causes, so that the list
        gives nothing away.
        """
        case = self._case(scenario)
        self._fault_files |= {*case.fault_files, *files_named_by([case])}
        case = replace(case, fault_files=tuple(sorted(self._fault_files)))
        has_own_network = case.realism != "clean" or case.split == Stream.SPLIT  # which no other case could boot from
        return LabRequest(case, config or self._config, identity, boots_spare=not has_own_network)

    def _identity(self, agent: Any, name: str | None) -> AgentIdentity:
        """Name and hash an agent. An object is hashed when first seen, since its attributes may change as it runs."""
        if inspect.isroutine(agent) and not inspect.ismethod(agent):
            code = code_of_callable(agent)
        else:
            owner = agent.__self__ if inspect.ismethod(agent) else agent
            known = self._seen.pop(id(owner)) if id(owner) in self._seen else (owner, code_of_callable(agent))
            _, code = self._seen[id(owner)] = known
            if len(self._seen) > _AGENTS_KEPT:
                del self._seen[next(iter(self._seen))]
        named = agent.func if isinstance(agent, partial) else agent
        return AgentIdentity(name or getattr(named, "__name__", type(named).__name__), code)

    def _case(self, scenario: Source) -> Case:
        if not isinstance(scenario, Case):
            return self.load(scenario)
        cases.validate(scenario)
        return scenario

    def _open_host(self) -> LabHost:
        if not self._host:
            raise WrongState("a simulator works only inside its `with` block")
        return self._host

    def _stage(self, request: LabRequest) -> StagedLab:
        self._labs.add(lab := self._open_host().stage(request))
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
