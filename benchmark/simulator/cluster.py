"""Running a simulator's labs on a Ray cluster. A session is copied here when its lab has been closed."""

import asyncio
import contextlib
import itertools
import math
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import ray
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from netdrill.benchmark.batch.ray_connection import connected
from netdrill.benchmark.simulator.episode import AgentIdentity, AnyAction, Episode, WrongState, parsed
from netdrill.benchmark.simulator.hosts import LabRequest
from netdrill.benchmark.simulator.models import Briefing, SimulatorConfig, StepResult
from netdrill.benchmark.simulator.pool import Pool
from netdrill.benchmark.simulator.tickets import Tickets
from netdrill.benchmark.simulator.worker import Closing, Worker
from netdrill.core import settings
from netdrill.core.errors import BadInput, CommandFailed, LabError, NetdrillError, first_cause
from netdrill.core.lifecycle.deployment import SessionOptions
from netdrill.core.sessions.session import Session
from netdrill.core.store.entry import entry_of
from netdrill.core.store.folder import Folder
from netdrill.core.system.concurrency import either, together, uninterrupted

_CORES_PER_WORKER = 4  # netdrill's own process takes about a sixth of the CPU time that its labs need


@dataclass(eq=False)
class _Actor:
    """The simulator's handle on one Worker."""

    handle: Any
    cores: int
    labs: int = 0
    is_lost: bool = False

    async def call(self, method: str, *arguments: object) -> Any:
        """Call a method of the worker. Raises the worker's own error, or LabError if the worker is lost."""
        try:
            return await getattr(self.handle, method).remote(*arguments)
        except ray.exceptions.RayTaskError as error:
            if isinstance(error.cause, NetdrillError):
                raise error.cause from None
            raise LabError(f"netdrill broke on a worker: {error.cause!r}") from None
        except ray.exceptions.RayError as error:
            self.is_lost = True
            raise LabError(f"its worker was lost: {str(error).splitlines()[0]}") from None


class ClusterHost:
    """Gives each lab to the worker that has the fewest for its cores."""

    def __init__(self, actors: list[_Actor], size: int | None, home: Path) -> None:
        self.pool, self.home = Pool(size, sum(actor.cores for actor in actors), warm=False), home
        self.tickets = Tickets(lambda case: self.least_busy().call("write_ticket", case))
        self._actors, self._keys = actors, itertools.count()

    def stage(self, request: LabRequest) -> "RemoteLab":
        return RemoteLab(next(self._keys), request, self)

    def least_busy(self) -> _Actor:
        if not (alive := [actor for actor in self._actors if not actor.is_lost]):
            raise LabError("every worker of the Ray cluster has been lost")
        return min(alive, key=lambda actor: actor.labs / actor.cores)


@contextlib.asynccontextmanager
async def cluster_host(address: str, config: SimulatorConfig, options: SessionOptions) -> AsyncIterator[ClusterHost]:
    """Start workers on each node that has CPUs. They reserve none, so that they can't keep a trainer from starting."""
    async with connected(address), contextlib.AsyncExitStack() as stack:
        actors = []
        for node in ray.nodes():  # type: ignore[no-untyped-call]
            cores = int(node["Alive"] and node["Resources"].get("CPU", 0))
            there = NodeAffinitySchedulingStrategy(node["NodeID"], soft=False)
            for _ in range(workers := math.ceil(cores / _CORES_PER_WORKER)):
                handle: Any = ray.remote(Worker).options(num_cpus=0, scheduling_strategy=there).remote()
                stack.callback(ray.kill, handle)
                actors.append(_Actor(handle, cores // workers))
        if not actors:
            raise BadInput(f"no node of the Ray cluster at {address} has a CPU")
        host = ClusterHost(actors, config.max_active_runtimes, settings.result_dir(options.result_dir))
        await together(actor.call("start", host.pool.size, actor.cores, config.warm, options) for actor in actors)
        try:
            yield host
        finally:
            await host.tickets.close()
            await asyncio.gather(*(actor.call("stop") for actor in actors), return_exceptions=True)


class RemoteLab:
    """A StagedLab on a worker."""

    def __init__(self, key: int, request: LabRequest, host: ClusterHost) -> None:
        self.case, self.observation = request.case, dict[str, Any]()
        self._key, self._request, self._host = key, request, host
        self._actor: _Actor | None = None
        self._episode: RemoteEpisode | None = None
        self._placed: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._closing: asyncio.Future[Closing] = asyncio.get_running_loop().create_future()
        self.life = asyncio.create_task(self._live())

    async def ready(self) -> None:
        async with self._abandoned_on_error():
            self.observation = await self.call("ready")

    async def begin(self, identity: AgentIdentity, config: SimulatorConfig) -> Episode:
        async with self._abandoned_on_error():
            self._episode = RemoteEpisode(self, await self.call("begin", identity, config))
        return self._episode

    async def close(self) -> None:
        if self._episode and self._episode.state == "active" and not self._closing.done():
            await self._episode.end()
        await self._closed("close")

    def withdraw(self) -> None:
        self._start_closing("withdraw")

    async def abandon(self) -> None:
        await self._closed("abandon")

    async def call(self, method: str, *arguments: object) -> Any:
        """Call a method of the lab's worker, once the lab has been sent to one."""
        await either(self.life, self._placed)
        if not (self._actor and self._placed.done()):
            if not self.life.cancelled():
                self.life.result()
            raise WrongState("it was closed before it was ready")
        return await self._actor.call(method, self._key, *arguments)

    @contextlib.asynccontextmanager
    async def _abandoned_on_error(self) -> AsyncIterator[None]:
        try:
            yield
        except BaseException:
            await self.abandon()
            raise

    def _start_closing(self, how: Closing) -> None:
        if not self._closing.done():
            self._closing.set_result(how)
            if not self._actor:
                self.life.cancel()

    async def _closed(self, how: Closing) -> None:
        self._start_closing(how)
        [error] = await asyncio.gather(self.life, return_exceptions=True)
        if isinstance(error, OSError):  # its session couldn't be stored
            raise error

    async def _live(self) -> None:
        async with self._host.pool.room(lambda: self._request.played_by_simulator or self._closing.done()):
            with contextlib.suppress(NetdrillError):  # the worker then tries for itself, and records why it failed
                self.case = await self._host.tickets.with_text(self.case)
            while not self._placed.done():
                self._actor = actor = self._host.least_busy()
                actor.labs += 1
                try:
                    await uninterrupted(self._run_on(actor))
                finally:
                    actor.labs -= 1

    async def _run_on(self, actor: _Actor) -> None:
        """Hold the lab on a worker until it is closed. Returns at once if that worker had died while it was idle."""
        try:
            await actor.call("stage", self._key, replace(self._request, case=self.case))
        except LabError:
            if actor.is_lost:
                return
            raise
        self._placed.set_result(None)
        await _store(await actor.call("close", self._key, await self._closing), self._host.home)


class RemoteEpisode(Episode):
    """An episode on a worker. If that is lost, the episode ends as broken."""

    def __init__(self, lab: RemoteLab, briefing: Briefing) -> None:
        self.state, self.briefing, self._lab = "active", briefing, lab
        self._last: StepResult | None = None

    async def step(self, action: AnyAction) -> StepResult:
        action = parsed(action)
        if self._last:
            raise WrongState("this episode has ended")
        return await self._play("step", action)

    async def fail(self, error: BaseException) -> StepResult:
        cause = first_cause(error)  # it is sent as text, since a worker may lack the agent's classes
        return self._last or await self._play("fail", CommandFailed(f"{type(cause).__name__}: {cause}"))

    async def end(self) -> StepResult:
        return self._last or await self._play("end")

    async def _play(self, method: str, *arguments: object) -> StepResult:
        try:
            step: StepResult = await self._lab.call("play", method, *arguments)
        except LabError as error:
            step = StepResult(valid=False, state="broken", termination_reason="infrastructure", error=str(error))
        if step.state != "active":
            self.state, self._last = step.state, step
            await (self._lab.close() if step.valid else self._lab.abandon())
        return step


async def _store(files: Mapping[Path, bytes], home: Path) -> None:
    """Write a worker's session into the results folder, and list it in the index."""
    records = [path for path in files if path.parts[1:] == ("run.json",)]
    for path in (*files.keys() - records, *records):  # the record is last, so that no reader finds half a session
        (home / path).parent.mkdir(parents=True, exist_ok=True)
        (home / path).write_bytes(files[path])
    for folder in (Folder(home / path.parent) for path in records):
        await Session(entry_of(folder, folder.record())).update(lambda record: record)
