"""Running jobs on a Ray cluster. A worker runs the usual lifecycle, and its session is copied here as it runs."""

import asyncio
import contextlib
import socket
import sys
import tempfile
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import ray

from netdrill.benchmark.batch import local
from netdrill.benchmark.batch.jobs import LABS_PER_CORE, Job
from netdrill.benchmark.batch.ray_connection import connected
from netdrill.benchmark.batch.runner import WorkerLost, WorkerUnfit
from netdrill.core import settings
from netdrill.core.agent_contract import AgentOptions
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.attempts.participant import Participant
from netdrill.core.attempts.sandbox import answer_files
from netdrill.core.errors import BadInput, LabError, NetdrillError
from netdrill.core.lifecycle.deployment import SessionOptions
from netdrill.core.lifecycle.run import Result, WaitForSlot
from netdrill.core.network import Network
from netdrill.core.scoring.metrics import Submission
from netdrill.core.sessions.session import Session
from netdrill.core.store.entry import entry_of
from netdrill.core.store.events import Event, Listener
from netdrill.core.store.folder import Folder, folders_in
from netdrill.core.store.journal import Reader
from netdrill.core.store.records import SessionRecord

_UPDATE_INTERVAL = 0.2


@dataclass(frozen=True)
class _Update:
    record: SessionRecord
    events: list[Event]  # the events since the previous update
    network: Network | None  # sent only once
    submission: Submission | None
    agent_log: bytes | None  # sent once the attempt has ended


class Cluster:
    """Runs each job as a Ray task, and keeps a local copy of the task's session."""

    def __init__(self, participant: Participant, attempt_options: AttemptOptions) -> None:
        self._who = participant.name, participant.options, participant.code and participant.code.digest
        self._attempt_options = attempt_options
        self._task: Any = ray.remote(max_retries=0)(_work)  # the runner does the retrying, after cleaning up
        self.room = max(int(ray.cluster_resources().get("CPU", 1) * LABS_PER_CORE), 1)
        self._most_cores = max(node["Resources"].get("CPU", 0) for node in ray.nodes() if node["Alive"])  # type: ignore[no-untyped-call]

    async def __call__(self, job: Job, session_options: SessionOptions, listener: Listener, _: WaitForSlot) -> Result:
        needs = {"num_cpus": min(job.weight / LABS_PER_CORE, self._most_cores), "memory": job.megabytes << 20}
        needs["num_cpus"] = int(needs["num_cpus"]) or needs["num_cpus"]  # Ray accepts no fraction above one
        stream = self._task.options(**needs).remote(
            job, *self._who, self._attempt_options, session_options, answer_files.remembered()
        )
        session: Session | None = None
        try:
            async with contextlib.AsyncExitStack() as held:
                async for part in stream:
                    news: _Update = await part
                    if not session:
                        session = _mirror(settings.result_dir(session_options.result_dir), news, listener)
                        # Hold the busy lock, so that the local copy doesn't look like a dead session.
                        await held.enter_async_context(session.exclusively())
                    await _copy(news, session)
        except ray.exceptions.RayTaskError as error:
            if isinstance(error.cause, NetdrillError | OSError | ImportError):
                raise WorkerUnfit(f"on a worker: {error.cause}") from None
            raise LabError(f"netdrill broke on a worker: {error.cause!r}") from None
        except ray.exceptions.RayError as error:
            raise WorkerLost(f"its worker was lost, again and again: {str(error).splitlines()[0]}") from None
        finally:
            ray.cancel(stream)
        assert session
        return Result(session, session.folder.record().attempts[0])


@contextlib.asynccontextmanager
async def joined(address: str, participant: Participant, attempt_options: AttemptOptions) -> AsyncIterator[Cluster]:
    """Connect to the Ray cluster at `address`, and yield a job runner for it."""
    async with connected(address):
        with contextlib.redirect_stdout(sys.stderr):  # Ray reports a lost node on stdout
            yield Cluster(participant, attempt_options)


def _mirror(home: Path, news: _Update, listener: Listener) -> Session:
    folder = Folder(home / news.record.session_id)
    folder.path.mkdir(parents=True)
    # The attempt is left out for now, so that the copy never has a result without its events.
    folder.save_record(replace(news.record, status="running", attempts=()))
    if news.network:
        folder.save_network(news.network)
    return Session(entry_of(folder, news.record), listener)


async def _copy(news: _Update, session: Session) -> None:
    if news.submission:
        session.folder.save_submission(1, news.submission)
    if news.agent_log is not None:
        session.folder.agent_log(1).write_bytes(news.agent_log)
    for event in news.events:
        session.emit(event)
    if news.record != replace(session.folder.record(), updated_at=news.record.updated_at):
        # the old file may date from before the fault
        (session.folder.path / "ground_truth.json").unlink(missing_ok=True)
        await session.update(lambda _: news.record)


def _work(
    job: Job,
    agent: str,
    options: AgentOptions,
    agent_digest: str | None,
    attempt_options: AttemptOptions,
    session_options: SessionOptions,
    hidden: tuple[Path, ...],
) -> Iterator[_Update]:
    """Run a job on a worker, and yield updates of its session. The lab ends with the worker's process."""
    answer_files.remember(hidden)
    with tempfile.TemporaryDirectory(prefix="netdrill-") as scratch, asyncio.Runner() as runner:
        own = replace(session_options, result_dir=Path(scratch), worker=socket.gethostname(), listed=False)
        asked: dict[str, Any] = vars(options) | {"skills": options.skills or False}
        participant = runner.run(load_agent(agent, **asked))
        if participant.code and participant.code.digest != agent_digest:
            raise BadInput(f"the code of {agent} differs from the runner's; copy the same files to every machine")
        playing = runner.get_loop().create_task(local.play(job, participant, attempt_options, own, lambda _: None))
        reader: Reader | None = None
        sent = None
        while not playing.done():
            runner.run(asyncio.wait([playing], timeout=_UPDATE_INTERVAL))
            for folder in folders_in(Path(scratch)):
                network = folder.network() if not reader and (folder.path / "network.json").exists() else None
                reader = reader or folder.follow()
                record, log = folder.record(), folder.agent_log(1)
                printed = log.read_bytes() if log.exists() and record.attempts[0].outcome else None
                news = _Update(record, reader.news(), network, folder.submission(1), printed)
                if news.events or news.record != sent:
                    sent = news.record
                    yield news
        playing.result()
