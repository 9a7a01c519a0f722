"""The part of a simulator that runs on a node of a Ray cluster, and holds that node's labs."""

import shutil
import socket
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from netdrill.benchmark.simulator.episode import AgentIdentity, Episode, WrongState
from netdrill.benchmark.simulator.hosts import LabRequest
from netdrill.benchmark.simulator.local_lab import LocalHost, LocalLab
from netdrill.benchmark.simulator.models import Briefing, SimulatorConfig, StepResult
from netdrill.benchmark.simulator.pool import Pool
from netdrill.core.backends.selection import choose_backend
from netdrill.core.case import Case
from netdrill.core.lifecycle.deployment import SessionOptions

Closing = Literal["close", "withdraw", "abandon"]  # the ways of closing a StagedLab


@dataclass
class _Held:
    lab: LocalLab
    results: Path
    episode: Episode | None = None


class Worker:
    """A Ray actor. Its labs are named by keys that the caller chooses, and end with its process."""

    async def start(self, most_labs: int, cores: int, warm: bool, options: SessionOptions) -> None:
        backend = await choose_backend(options.backend)
        options = replace(options, backend=backend, worker=socket.gethostname(), listed=False)
        self._host, self._held = LocalHost(Pool(most_labs, cores, warm=warm), options), dict[int, _Held]()

    async def stop(self) -> None:
        await self._host.close()

    async def write_ticket(self, case: Case) -> Case:
        return await self._host.tickets.with_text(case)

    async def stage(self, key: int, request: LabRequest) -> None:
        results = Path(tempfile.mkdtemp(prefix="netdrill-"))
        self._held[key] = _Held(self._host.stage(request, results), results)

    async def ready(self, key: int) -> dict[str, Any]:
        """Wait until a lab is ready, and return its first observation."""
        await (lab := self._find(key).lab).ready()
        return lab.observation

    async def begin(self, key: int, identity: AgentIdentity, config: SimulatorConfig) -> Briefing:
        held = self._find(key)
        held.episode = await held.lab.begin(identity, config)
        return held.episode.briefing

    async def play(self, key: int, method: Literal["step", "fail", "end"], *arguments: object) -> StepResult:
        """Call a method of a lab's episode."""
        step: StepResult = await getattr(self._find(key).episode, method)(*arguments)
        return step

    async def close(self, key: int, how: Closing) -> dict[Path, bytes]:
        """Close a lab, and hand over the files of its session, by their relative paths."""
        held = self._held.pop(key)
        if how == "withdraw":
            held.lab.withdraw()
        await (held.lab.close() if how == "close" else held.lab.abandon())
        paths = filter(Path.is_file, held.results.rglob("*"))
        files = {path.relative_to(held.results): path.read_bytes() for path in paths}
        shutil.rmtree(held.results)
        return files

    def _find(self, key: int) -> _Held:
        if key not in self._held:
            raise WrongState("this episode has ended")
        return self._held[key]
