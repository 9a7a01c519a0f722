"""A verifiers taskset and environment for `netdrill simulator serve`. A rollout's tools are at its own MCP address."""

import asyncio
import contextlib
import os
import random
from collections.abc import AsyncIterator, Iterator
from itertools import count
from typing import Any, Literal

import httpx
import verifiers.v1 as vf
from verifiers.v1.harnesses.null import NullHarnessConfig
from verifiers.v1.runtimes import SubprocessConfig

__all__ = ["NetdrillEnv", "NetdrillTaskset"]

_HEARTBEAT_SECONDS = 30  # after this long without one, the simulator closes the lab of a run that was killed
_TIMEOUT = 900  # seconds for a request, which may wait for a lab's turn to boot


class EpisodeConfig(vf.TaskConfig):
    """Where one rollout's episode is. The environment fills this in."""

    environment_url: str = ""
    mcp_url: str | None = None


class NetdrillConfig(vf.TasksetConfig):
    url: str = "http://127.0.0.1:8765"
    """The simulator's address. Its token is read from NETDRILL_SIMULATOR_TOKEN, so that no saved config has it."""
    split: str | None = None
    """Only the served suite's cases of this split."""
    difficulty: Literal["easy", "medium", "hard"] | None = None
    """Take the endless stream of this difficulty, in place of the suite."""
    seed: int = 0
    """The stream's seed."""
    agent_name: str | None = None
    """The policy's name in netdrill's results. By default it is the model's."""
    task: EpisodeConfig = EpisodeConfig()


class NetworkTools(vf.Toolset[vf.ToolsetConfig]):
    TOOL_PREFIX = None  # the task names the tools as they are


class NetdrillTask(vf.Task[vf.TaskData, vf.State, EpisodeConfig]):
    @property
    def key(self) -> str:
        return str(self.data.id)

    @classmethod
    def toolsets(cls, config: EpisodeConfig) -> list[vf.Toolset]:
        return [NetworkTools(vf.ToolsetConfig(url=config.mcp_url))] if config.mcp_url else []

    @vf.reward(weight=1.0)
    async def netdrill(self, trace: vf.Trace) -> float:
        """The episode's reward, with its parts as metrics. An outcome that isn't the policy's doing is an error."""
        async with httpx.AsyncClient(**_connection()) as http:
            last = _reply(await http.post(f"{self.config.environment_url}/end"))
        trace.info["netdrill"] = last["metrics"]
        if not last["valid"]:
            raise RuntimeError(f"netdrill excluded the episode: {last['error']}")
        trace.record_metrics(last["reward_components"])
        return float(last["reward"])


class NetdrillTaskset(vf.Taskset[NetdrillTask, NetdrillConfig]):
    def __init__(self, config: NetdrillConfig) -> None:
        super().__init__(config)
        self.INFINITE = bool(config.difficulty)

    def load(self) -> Iterator[NetdrillTask]:
        config = self.config
        ids = (f"stream-{config.difficulty}-{config.seed}-{n}" for n in count()) if self.INFINITE else self._listed()
        return (NetdrillTask(vf.TaskData(id=case_id, name=case_id), config.task) for case_id in ids)

    def _listed(self) -> list[str]:
        splits = _reply(httpx.get(f"{self.config.url}/v1/cases", **_connection()))["splits"]
        if not (ids := [case_id for case_id, split in splits.items() if self.config.split in (None, split)]):
            raise ValueError("the simulator has no such case; check the split, or give a difficulty to take a stream")
        return ids


class NetdrillEnvConfig(vf.EnvConfig):
    # The policy needs no tools but the lab's, so it runs no code, and needs no sandbox.
    agent: vf.AgentConfig = vf.AgentConfig(
        harness=NullHarnessConfig(id="null"), runtime=SubprocessConfig(), max_turns=100
    )


class NetdrillEnv(vf.Env[NetdrillEnvConfig]):
    async def run(self, task: NetdrillTask, agents: vf.Agents) -> None:
        """Play one rollout on a lab of its own. The lab is released here, since a failed rollout isn't finalized."""
        name = self.taskset.config.agent_name or f"verifiers:{agents.agent.config.model}"
        async with httpx.AsyncClient(**_connection()) as http, self._episode(http, task.key, name) as (url, created):
            if not created["reset"]["valid"]:
                raise RuntimeError(f"netdrill couldn't set the incident up: {created['reset']['error']}")
            rollout = task.with_data(prompt=created["reset"]["prompt"])
            rollout.config = task.config.model_copy(update={"environment_url": url, "mcp_url": created["mcp_url"]})
            trace = await agents.agent.run(rollout)
            # A policy can crash the harness with a call that can't be sent, and that mustn't void a losing episode.
            if not trace.ok and trace.num_turns and trace.last_error.type == "HarnessError":
                await rollout.score(trace)
                trace.ok = True

    @contextlib.asynccontextmanager
    async def _episode(
        self, http: httpx.AsyncClient, case_id: str, name: str
    ) -> AsyncIterator[tuple[str, dict[str, Any]]]:
        """Start an episode as soon as a lab is free, and keep its lease. Yields its address and the reply."""
        environments = f"{self.taskset.config.url}/v1/environments"
        wanted = {"case_id": case_id, "name": name, "heartbeat_seconds": _HEARTBEAT_SECONDS}
        response = await http.post(environments, json=wanted)
        while response.status_code == httpx.codes.TOO_MANY_REQUESTS:
            await asyncio.sleep(random.uniform(1, 3))
            response = await http.post(environments, json=wanted)
        url = f"{environments}/{(created := _reply(response))['environment_id']}"
        beating = asyncio.create_task(_renew_lease(http, url))
        try:
            yield url, created
        finally:
            beating.cancel()
            await asyncio.gather(beating, http.delete(url, params={"abandon": True}), return_exceptions=True)


async def _renew_lease(http: httpx.AsyncClient, url: str) -> None:
    while True:
        await asyncio.sleep(_HEARTBEAT_SECONDS / 6)
        with contextlib.suppress(httpx.TransportError):
            await http.get(url)


def _connection() -> dict[str, Any]:
    if not (token := os.environ.get("NETDRILL_SIMULATOR_TOKEN")):
        raise ValueError("set NETDRILL_SIMULATOR_TOKEN to the token of `netdrill simulator serve`")
    return {"headers": {"Authorization": f"Bearer {token}"}, "timeout": _TIMEOUT, "trust_env": False}


def _reply(response: httpx.Response) -> dict[str, Any]:
    if response.is_error:
        raise RuntimeError(f"netdrill's simulator answered {response.status_code}: {response.text}")
    reply: dict[str, Any] = response.json()
    return reply
