"""The batch runner. A failed case never ends the run; a full disk, the cost limit or a stop request does."""

import asyncio
import hashlib
import math
import secrets
import shutil
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Protocol

from netdrill.benchmark.batch import marks
from netdrill.benchmark.batch.jobs import Job
from netdrill.benchmark.batch.ledger import Ledger, Past, count_towards
from netdrill.benchmark.batch.local import JobRunner
from netdrill.benchmark.batch.pacing import BatchLimits, Pacer
from netdrill.core import settings
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.attempts.participant import Participant
from netdrill.core.errors import LabError, NetdrillError, first_cause
from netdrill.core.lifecycle.deployment import SessionOptions
from netdrill.core.lifecycle.run import Result, WaitForSlot, record_without_lab
from netdrill.core.sessions.session import Session
from netdrill.core.store import events
from netdrill.core.store.entry import Entry
from netdrill.core.store.records import BatchMark, JobMark
from netdrill.core.system.capacity import allow_many_open_files
from netdrill.core.system.files import is_disk_full

_LEAST_FREE = 20 << 20  # Bytes of free disk. With less, no new case starts, so that the running ones can finish.
_RECONSIDER = 0.25  # seconds between looks at whether another case may begin
_MOST_LOSSES = 3  # times that one job may lose its worker


class WorkerLost(NetdrillError):
    """The process that was running a job has died, and the job may be run again."""


class WorkerUnfit(NetdrillError):
    """A problem that would make every job fail, so the run stops without using up a try."""


class ProgressListener(Protocol):
    def event(self, event: events.Event) -> None: ...

    def began(self, job: Job) -> None: ...

    def slowed(self, attempts: int) -> None:
        """The model service has limited the rate of requests, so only this many attempts will run at once."""

    def ended(self, job: Job, entry: Entry, *, played: bool) -> None:
        """A job has its result. `played` is false if the result already existed or another runner made it."""


@dataclass(frozen=True)
class BatchPlan:
    """What a batch runs, with which agent and options, and within which limits."""

    jobs: Sequence[Job]
    participant: Participant
    attempt_options: AttemptOptions
    session_options: SessionOptions
    limits: BatchLimits
    resume: bool = True
    max_cost: float | None = None


@dataclass
class Runner:
    """Runs a batch's jobs in parallel, and reuses the results that the results folder already has."""

    plan: BatchPlan
    job_runner: JobRunner
    progress: ProgressListener
    judge: Callable[[Entry], Awaitable[float]] | None = None  # judges a result, and returns the cost of doing so
    spent: float = 0.0  # dollars, including the batch's results from earlier runs
    halt: str = ""  # the reason why no more cases start
    _ledger: Ledger = field(init=False)
    _pacer: Pacer = field(init=False)
    _ended: int = 0  # the number of jobs that have a result
    _counted: dict[str, float] = field(default_factory=dict)  # the part of `spent` that other runs spent, by session

    def __post_init__(self) -> None:
        code = self.plan.participant.code
        self._ledger = Ledger(settings.result_dir(self.plan.session_options.result_dir), code.digest if code else None)

    def pasts(self) -> list[Past]:
        """The earlier tries at each job, as they stand before the run."""
        self._ledger.refresh()
        return [self._ledger.past(job) if self.plan.resume else Past(()) for job in self.plan.jobs]

    def is_new_version(self) -> bool:
        """Whether the results folder has other versions of the agent, and nothing of this one."""
        self._ledger.refresh()
        name, code = self.plan.participant.name, self.plan.participant.code
        known = {digest for agent, digest in self._ledger.agent_versions if agent == name}
        return bool(code and known and code.digest not in known)

    async def run(self) -> None:
        allow_many_open_files()
        waiting: deque[tuple[Job, int]] = deque()  # each job with its number of tries so far
        mark, elsewhere, self._pacer = self._mark(), 0, Pacer(self.plan.limits)
        for job, past in zip(self.plan.jobs, self.pasts(), strict=True):
            self._count_spend(past)
            if past.is_settled:
                elsewhere += not (mark and past.tries[-1].batch and past.tries[-1].batch.id == mark.id)
            if past.is_settled and not self.judge and all(entry.status != "running" for entry in past.tries):
                await self._end(job, past.tries[-1], played=False)
            else:
                waiting.append((job, len(past.tries)))
        if mark:
            async with marks.running(mark := replace(mark, total=mark.total - elsewhere)):
                await self._pool(waiting, mark)
        else:
            await self._pool(waiting, None)

    async def _pool(self, waiting: deque[tuple[Job, int]], mark: BatchMark | None) -> None:
        running: set[asyncio.Task[None]] = set()
        passed_over: set[str] = set()  # the keys of jobs that another runner had claimed

        async def take(job: Job, tries: int) -> None:
            try:
                with self._pacer.tracking(job.weight) as running_case:
                    async with self._ledger.claim(job, wait=job.key in passed_over):
                        await self._run_job(job, tries, mark, partial(self._pacer.wait_for_slot, running_case))
            except BlockingIOError:
                passed_over.add(job.key)
                waiting.append((job, tries))
            except WorkerUnfit as error:
                self.halt = str(error)
            except (OSError, NetdrillError) as error:
                if not is_disk_full(error):
                    raise
                self.halt = self._disk_full()

        try:
            while running or (waiting and not self._halted(mark)):
                if waiting and self._may_begin(waiting[0][0]) and not self._halted(mark):
                    running.add(asyncio.create_task(take(*waiting.popleft())))
                    await asyncio.sleep(0)  # so that the pacer counts it
                elif running:
                    for task in (await asyncio.wait(running, timeout=_RECONSIDER, return_when="FIRST_COMPLETED"))[0]:
                        running.remove(task)
                        task.result()
        finally:
            for task in running:
                task.cancel()
            await asyncio.gather(*running, return_exceptions=True)

    def _may_begin(self, job: Job) -> bool:
        """Running cases finish after the cost limit is reached, so many run at once only while it is far away."""
        limit, average = self.plan.max_cost, self.spent / self._ended if self._ended else math.inf
        is_far = limit is None or self.spent + average * (self._pacer.running + 1) < limit
        return self._pacer.may_begin(job.weight, is_within_budget=is_far)

    async def _run_job(self, job: Job, tries: int, mark: BatchMark | None, wait_for_slot: WaitForSlot) -> None:
        await self._ledger.tidy(job)
        past = self._ledger.past(job)
        if self.plan.resume:
            self._count_spend(past)
            if past.is_settled or len(past.tries) > tries:
                await self._end(job, past.tries[-1], played=False)
                return
        if (code := self.plan.participant.code) and (edited := code.changed_file()):
            raise WorkerUnfit(f"{edited} was edited during the run, and one run scores one version of an agent")
        self.progress.began(job)
        session_options = replace(self.plan.session_options, batch=mark, job=JobMark(job.key, job.trial, tries))
        result = await self._play(job, session_options, wait_for_slot)
        await self._end(job, result.session.entry, played=True)

    async def _play(self, job: Job, session_options: SessionOptions, wait_for_slot: WaitForSlot) -> Result:
        began = events.now()
        for _ in range(_MOST_LOSSES):
            try:
                return await self.job_runner(job, session_options, self._hear, wait_for_slot)
            except Exception as error:  # noqa: BLE001 - it becomes the case's outcome
                if is_disk_full(cause := first_cause(error)) or isinstance(cause, WorkerUnfit):
                    raise cause from cause.__cause__
                await self._ledger.tidy(job)
                tries = self._ledger.past(job).tries
                if tries and tries[-1].created_at >= began:
                    return Result(Session(tries[-1]), tries[-1].folder.record().attempts[0])
                if not isinstance(cause, WorkerLost):
                    break
        why = LabError(str(cause) if isinstance(cause, NetdrillError) else f"netdrill broke: {cause!r}")
        return await record_without_lab(
            job.case, self.plan.participant, self.plan.attempt_options, why, session_options, self._hear
        )

    async def _end(self, job: Job, entry: Entry, *, played: bool) -> None:
        if not played and (suite := self.plan.session_options.suite):
            await count_towards(suite, entry)
        if self.judge and entry.scores[0].metrics.counts:
            self.spent += await self.judge(entry)
        self._ended += 1
        self.progress.ended(job, entry, played=played)

    def _count_spend(self, past: Past) -> None:
        self.spent += sum(cost - self._counted.get(session, 0) for session, cost in past.costs.items())
        self._counted |= past.costs

    def _hear(self, event: events.Event) -> None:
        if isinstance(event, events.Reasoned):
            self._pacer.note_reply()
            self.spent += event.cost_usd or 0
            if self.plan.max_cost is not None and event.cost_usd is None and event.input_tokens:
                self.halt = "the model has no known price, so --max-cost can't be kept; give one with --price"
        elif isinstance(event, events.AgentWarning) and event.is_rate_limit and self._pacer.slow_down():
            self.progress.slowed(int(self._pacer.most_attempts))
        self.progress.event(event)

    def _halted(self, mark: BatchMark | None) -> bool:
        if self.plan.max_cost is not None and self.spent >= self.plan.max_cost:
            self.halt = f"the batch has cost ${self.spent:.4g}, and --max-cost is {self.plan.max_cost:g}"
        elif mark and marks.is_stopped(mark):
            self.halt = "it was stopped from a console"
        elif any(path.is_dir() and shutil.disk_usage(path).free < _LEAST_FREE for path in self._places()):
            self.halt = self._disk_full()
        return bool(self.halt)

    def _places(self) -> tuple[Path, Path]:
        return self._ledger.home, settings.state_dir()

    def _disk_full(self) -> str:
        fullest = min(filter(Path.is_dir, self._places()), key=lambda path: shutil.disk_usage(path).free)
        return f"the disk that holds {fullest} is full"

    def _mark(self) -> BatchMark | None:
        """Identify the batch, with the same id for a resumed run and for a second runner. None for a single case."""
        if not (suite := self.plan.session_options.suite):
            return None
        keys = "".join([str(self._ledger.home), *sorted(job.key for job in self.plan.jobs)])
        own = (
            hashlib.sha256(keys.encode(errors="replace")).hexdigest()[:12] if self.plan.resume else secrets.token_hex(6)
        )
        participant = self.plan.participant
        version = f" code={participant.code.digest[:8]}" if participant.code and participant.code.is_users else ""
        return BatchMark(
            own, f"{suite.name} · {participant.options.model or participant.name}{version}", len(self.plan.jobs)
        )
