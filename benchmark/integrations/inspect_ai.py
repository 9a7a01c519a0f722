"""Inspect AI's tasks `netdrill/oncall` and `netdrill/suite`. Each sample is one episode of the simulator.

A task's setup boots the lab and supplies the prompt and the tools, so any solver can take the place of ours.
"""

import contextlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import Tool, ToolDef, ToolError, ToolParams
from inspect_ai.util import concurrency, store

from netdrill.benchmark.batch.jobs import LABS_PER_CORE
from netdrill.benchmark.cases.nika import problem_of
from netdrill.benchmark.simulator.episode import WrongState
from netdrill.benchmark.simulator.incidents import Environment
from netdrill.benchmark.simulator.models import EPISODE_OVER, SimulatorConfig, ToolAction
from netdrill.benchmark.simulator.simulator import AsyncSimulator
from netdrill.core.case import Case
from netdrill.core.system.capacity import cores

_OPEN_LABS_PER_CORE = 4
_SAMPLE, _LAST_STEP = "netdrill:sample", "netdrill:last_step"  # keys in a sample's store


@task
def oncall(
    split: str | None = None, max_tool_calls: int = 50, max_tool_seconds: float = 900, result_dir: str | None = None
) -> Task:
    """netdrill's `oncall` suite: find and repair the fault of a production network, or find that it has none."""
    return _task("oncall", split, max_tool_calls, max_tool_seconds, result_dir)


@task
def suite(
    config: str = "selected",
    split: str | None = None,
    max_tool_calls: int = 50,
    max_tool_seconds: float = 900,
    result_dir: str | None = None,
) -> Task:
    """Any of netdrill's suites by its name, or a case file."""
    return _task(config, split, max_tool_calls, max_tool_seconds, result_dir)


@dataclass
class _Playing:
    """The episode of one sample."""

    stack: contextlib.AsyncExitStack = field(default_factory=contextlib.AsyncExitStack)
    environment: Environment | None = None  # None if its incident couldn't be set up
    tools: list[Tool] = field(default_factory=list)
    error: str | None = None


_playing: dict[str, _Playing] = {}  # by the sample's uuid. Inspect's own store holds only what it can log


def _task(config: str, split: str | None, max_tool_calls: int, max_tool_seconds: float, result_dir: str | None) -> Task:
    # Inspect has its own limits on time, which know how long a sample has waited for its model.
    limits = SimulatorConfig(
        max_tool_calls=max_tool_calls, max_agent_seconds=max_tool_seconds, count_inference_time=False, warm=False
    )
    reader = AsyncSimulator()
    cases = {reader.case_id(case): case for case in reader.load_all(Path(config), split=split)}
    samples = [
        Sample("The task is written once the lab is ready.", id=case_id, metadata=_labels(case))
        for case_id, case in cases.items()
    ]

    @solver
    def start_episode() -> Solver:
        async def solve(state: TaskState, _: Generate) -> TaskState:
            playing = _playing[state.uuid] = _Playing()
            state.store.set(_SAMPLE, state.uuid)
            simulator = await playing.stack.enter_async_context(AsyncSimulator(limits, result_dir=result_dir))
            environment = simulator.create(cases[state.sample_id], name=f"inspect:{state.model}")
            async with concurrency("netdrill boots", LABS_PER_CORE * cores()):
                reset = await environment.reset()
            playing.environment, playing.error = environment if reset.valid else None, reset.error
            state.user_prompt.text, state.completed = reset.prompt or state.user_prompt.text, not reset.valid
            state.tools = playing.tools = [_tool(environment, **tool) for tool in reset.tools]
            return state

        return solve

    return Task(
        MemoryDataset(samples, name=Path(config).stem),
        setup=start_episode(),
        solver=until_episode_ends(),
        scorer=reward(),
        cleanup=_release_lab,
        max_samples=_OPEN_LABS_PER_CORE * cores(),
    )


class LabTools:
    """The current sample's tools, as a ToolSource, for an agent that doesn't read `state.tools`."""

    async def tools(self) -> list[Tool]:
        return _playing[store().get(_SAMPLE)].tools


@solver
def until_episode_ends() -> Solver:
    """Let the model call tools until the episode ends, or until it replies without a call."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        environment = _playing[state.uuid].environment
        while environment and environment.state == "active" and not state.completed:
            state = await generate(state, tool_calls="single")
            if not state.output.message.tool_calls:
                break
        return state

    return solve


@scorer(metrics=[mean(), stderr(cluster="problem")])
def reward() -> Scorer:
    """The episode's reward. An outcome that isn't the agent's doing is left unscored."""

    async def score(state: TaskState, _: Target) -> Score:
        if playing := _playing.get(state.uuid):  # or else a log is being scored again
            last = (await playing.environment.end()).model_dump() if playing.environment else {"error": playing.error}
            state.store.set(_LAST_STEP, last)
        last = state.store.get(_LAST_STEP) or {"error": "its episode wasn't scored while its lab ran"}
        if last.get("reward") is None:
            return Score.unscored(explanation=last["error"])
        facts = {name: last[name] for name in ("reward_components", "metrics")}
        return Score(value=last["reward"], explanation=last["error"], metadata=facts)

    return score


async def _release_lab(state: TaskState) -> None:
    if playing := _playing.pop(state.uuid, None):
        await playing.stack.aclose()


def _labels(case: Case) -> dict[str, str | None]:
    return {"scenario": case.scenario, "problem": problem_of(case), "shape": case.shape, "split": case.split}


def _tool(environment: Environment, name: str, description: str, input_schema: dict[str, Any]) -> Tool:
    async def execute(**kwargs: Any) -> str:
        try:
            step = await environment.step(ToolAction(name=name, arguments=kwargs))
        except WrongState:
            raise ToolError(EPISODE_OVER) from None
        if not step.observation.get("success"):
            raise ToolError(step.text)
        return step.text

    return ToolDef(execute, name, description, ToolParams.model_validate(input_schema), max_output=0).as_tool()
