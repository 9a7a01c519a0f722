"""A blocking interface to the simulator. It runs on its own thread, so it works in a notebook too."""

import asyncio
import os
import threading
from collections.abc import Coroutine
from typing import Any, Self, TypeVar

from netdrill.benchmark.simulator.episode import AnyAction, Episode, WrongState
from netdrill.benchmark.simulator.incidents import Environment, PreparedIncident
from netdrill.benchmark.simulator.models import (
    ResetResult,
    SimulatorConfig,
    State,
    StepResult,
    ToolAction,
)
from netdrill.benchmark.simulator.simulator import AsyncSimulator, Source

T = TypeVar("T")


class _Thread:
    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None

    def start(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        if loop := self._loop:
            self._loop = None
            loop.call_soon_threadsafe(loop.stop)
            self._thread.join()
            loop.close()

    def __call__(self, work: Coroutine[Any, Any, T]) -> T:
        if not self._loop:
            work.close()
            raise WrongState("a simulator works only inside its `with` block")
        future = asyncio.run_coroutine_threadsafe(work, self._loop)
        try:
            return future.result()
        finally:
            future.cancel()  # matters on Ctrl-C, when the work is still running


class BlockingSession:
    def __init__(self, episode: Episode, wait: _Thread) -> None:
        self._episode, self._wait = episode, wait
        self.observation, self.tools, self.task = episode.observation, episode.tools, episode.task
        self.prompt = episode.prompt

    @property
    def state(self) -> State:
        return self._episode.state

    def step(self, action: AnyAction) -> StepResult:
        return self._wait(self._episode.step(action))

    def call_tool(self, action: ToolAction) -> StepResult:
        return self.step(action)

    def submit(self, diagnosis: Any, usage: Any = None) -> StepResult:
        return self._wait(self._episode.submit(diagnosis, usage))

    def close(self) -> None:
        self._wait(self._episode.close())


class BlockingIncident:
    def __init__(self, incident: PreparedIncident, wait: _Thread) -> None:
        self._incident, self._wait = incident, wait
        self.case_id, self.observation = incident.case_id, incident.observation

    def open_session(self, config: SimulatorConfig | None = None, *, name: str = "simulator") -> BlockingSession:
        return BlockingSession(self._wait(self._incident.open_session(config, name=name)), self._wait)

    def close(self) -> None:
        self._wait(self._incident.close())


class BlockingEnvironment:
    def __init__(self, environment: Environment, wait: _Thread) -> None:
        self._environment, self._wait = environment, wait

    @property
    def state(self) -> State:
        return self._environment.state

    def reset(self) -> ResetResult:
        return self._wait(self._environment.reset())

    def step(self, action: AnyAction) -> StepResult:
        return self._wait(self._environment.step(action))

    def end(self) -> StepResult:
        return self._wait(self._environment.end())

    def close(self) -> None:
        self._wait(self._environment.close())


class Simulator:
    """The simulator for code that isn't async. Use it in a `with` block, whose end closes its labs."""

    def __init__(
        self,
        config: SimulatorConfig | None = None,
        *,
        result_dir: str | os.PathLike[str] | None = None,
        backend: str | None = None,
        ray: str | None = None,
    ) -> None:
        self._inner, self._wait = AsyncSimulator(config, result_dir=result_dir, backend=backend, ray=ray), _Thread()
        self.stream = self._inner.stream
        self.load, self.load_all, self.case_id = self._inner.load, self._inner.load_all, self._inner.case_id

    def __enter__(self) -> Self:
        self._wait.start()
        try:
            self._wait(self._inner.__aenter__())
        except BaseException:
            self._wait.stop()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self._wait(self._inner.__aexit__())
        finally:
            self._wait.stop()

    def create(
        self, scenario: Source, config: SimulatorConfig | None = None, *, name: str = "simulator"
    ) -> BlockingEnvironment:
        return BlockingEnvironment(self._inner.create(scenario, config, name=name), self._wait)

    def create_group(
        self, scenario: Source, size: int, config: SimulatorConfig | None = None, *, name: str = "simulator"
    ) -> list[BlockingEnvironment]:
        group = self._inner.create_group(scenario, size, config, name=name)
        return [BlockingEnvironment(environment, self._wait) for environment in group]

    def prepare(self, scenario: Source, config: SimulatorConfig | None = None) -> BlockingIncident:
        return BlockingIncident(self._wait(self._inner.prepare(scenario, config)), self._wait)

    def run(
        self, agent: Any, scenario: Source, config: SimulatorConfig | None = None, *, name: str | None = None
    ) -> StepResult:
        return self._wait(self._inner.run(agent, scenario, config, name=name))
