"""The simulator as an OpenEnv server. Each WebSocket session plays one episode after another, each on a new lab."""

import asyncio
import random
from collections.abc import Sequence
from functools import partial
from typing import Any, Literal, NoReturn

from fastapi import FastAPI
from openenv.core.env_server import Action, Environment, Observation, State, create_fastapi_app
from pydantic import Field

from netdrill.benchmark.simulator import incidents
from netdrill.benchmark.simulator.catalogue import Catalogue
from netdrill.benchmark.simulator.episode import WrongState
from netdrill.benchmark.simulator.models import ToolAction
from netdrill.benchmark.simulator.simulator import AsyncSimulator
from netdrill.core.errors import BadInput


class NetworkAction(Action):
    """OpenEnv's two actions for tools, and `end`, which scores an episode whose policy has stopped."""

    type: Literal["call_tool", "list_tools", "end"] = "call_tool"
    tool_name: str = ""
    arguments: dict[str, Any] = Field(default_factory=dict)


class NetworkObservation(Observation):
    """What a policy is shown. The trainer's own facts are in the state."""

    text: str = ""  # the prompt after a reset, and a call's result after a step
    tools: Sequence[dict[str, Any]] = ()


class NetworkEnvironment(Environment):
    """One client's session. Its state has `case_id`, and at the end `valid`, `reward_components` and `metrics`."""

    SUPPORTS_CONCURRENT_SESSIONS = True

    def __init__(self, simulator: AsyncSimulator, catalogue: Catalogue, loop: asyncio.AbstractEventLoop) -> None:
        super().__init__()
        self._simulator, self._catalogue, self._loop = simulator, catalogue, loop
        self._environment: incidents.Environment | None = None
        self._state = State()

    @property
    def state(self) -> State:
        return self._state

    async def reset_async(
        self,
        seed: int | None = None,
        episode_id: str | None = None,
        case_id: str | None = None,
        name: str = "openenv",
        **_: object,
    ) -> NetworkObservation:
        """Start an episode of the case with this id. With none, `seed` chooses a listed case, or an easy one.

        `name` is the agent's in the results.
        """
        dice, listed = random.Random(seed), list(self._catalogue.splits_by_id())
        case_id = case_id or (dice.choice(listed) if listed else f"stream-easy-0-{dice.getrandbits(48)}")
        case = await self._catalogue.find(case_id)
        if self._environment:
            await self._environment.close()
        self._environment = self._simulator.create(case, name=name)
        reset = await self._environment.reset()
        self._state = State(episode_id=episode_id, case_id=case_id, valid=reset.valid, error=reset.error)
        return NetworkObservation(text=reset.prompt, tools=reset.tools, done=not reset.valid)

    async def step_async(self, action: NetworkAction, **_: object) -> NetworkObservation:
        if not self._environment:
            raise WrongState("call reset() first, over the same WebSocket")
        if action.type == "list_tools":
            return NetworkObservation(tools=self._environment.episode.tools)
        call = ToolAction(name=action.tool_name, arguments=action.arguments)
        step = await (self._environment.end() if action.type == "end" else self._environment.step(call))
        facts = step.model_dump(include={"valid", "reward_components", "metrics", "termination_reason", "error"})
        self._state = self._state.model_copy(update=facts | {"step_count": self._state.step_count + 1})
        return NetworkObservation(text=step.text, done=step.state != "active", reward=step.reward)

    def close(self) -> None:
        """Start closing the lab of a client that has gone. OpenEnv may call this from a thread of its own."""
        if self._environment:
            asyncio.run_coroutine_threadsafe(self._environment.abandon(), self._loop)

    def reset(self, *_: object, **__: object) -> NoReturn:
        raise BadInput("this environment is async; call reset_async()")

    def step(self, *_: object, **__: object) -> NoReturn:
        raise BadInput("this environment is async; call step_async()")


def openenv_app(simulator: AsyncSimulator, catalogue: Catalogue) -> FastAPI:
    session = partial(NetworkEnvironment, simulator, catalogue, asyncio.get_running_loop())
    app: FastAPI = create_fastapi_app(
        session, NetworkAction, NetworkObservation, max_concurrent_envs=simulator.max_labs, env_name="netdrill"
    )
    return app
