"""Tracking which jobs a results folder has done, and which are claimed by a runner.

It reads the sessions' own records, and keeps no separate list.
"""

import contextlib
import json
import os
import re
from collections import defaultdict
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from netdrill.benchmark.batch.jobs import Job
from netdrill.core.errors import BadInput
from netdrill.core.sessions.session import Session
from netdrill.core.store.entry import Entry, entry_of
from netdrill.core.store.folder import Folder
from netdrill.core.store.records import AttemptRecord, SessionRecord, Suite
from netdrill.core.system.files import locked

MOST_REDOS = 2

_REDONE = ("invalid", "provider_error")
_AGENT = re.compile(rb'"agent_type": (".*"),\s*(?:"person": null,\s*)?"agent_digest": "(\w+)"')
_KEY = re.compile(rb'"job": \{\s*"key": "(\w+)"')


@dataclass(frozen=True)
class Past:
    """The earlier tries at one job."""

    tries: tuple[Entry, ...]  # the tries that came to a result, oldest first
    # the cost of every session by its id, including interrupted ones
    costs: Mapping[str, float] = field(default_factory=dict)
    is_settled: bool = False  # the job needn't be run again


class Ledger:
    """Finds the earlier tries at each job in a results folder, and locks jobs against other runners."""

    def __init__(self, home: Path, agent_digest: str | None) -> None:
        self.home = home
        self._agent_digest = agent_digest
        self.agent_versions: set[tuple[str, str]] = set()  # names and digests of the agents in the folder
        self._keys: dict[str, str | None] = {}  # job keys, by session id
        self._sessions: dict[str, list[str]] = defaultdict(list)  # session ids, by job key

    def refresh(self) -> None:
        """Read the sessions that have appeared in the results folder since the last call."""
        with contextlib.suppress(FileNotFoundError, NotADirectoryError):
            for name in sorted(set(os.listdir(self.home)) - self._keys.keys()):
                with contextlib.suppress(OSError, ValueError):
                    text = (self.home / name / "run.json").read_bytes()
                    # a search is far quicker than parsing the JSON
                    found, agent = _KEY.search(text), _AGENT.search(text)
                    if agent:
                        self.agent_versions.add((json.loads(agent[1]), agent[2].decode()))
                    self._keys[name] = key = found[1].decode() if found else None
                    if key:
                        self._sessions[key].append(name)

    def past(self, job: Job) -> Past:
        records = self._records(job)
        finished = sorted((each for each in records if self._has_result(each[1])), key=lambda each: each[1].created_at)
        costs = {record.session_id: _cost(folder, record) for folder, record in records}
        is_settled = len(finished) > MOST_REDOS or any(_is_final(record.attempts[0]) for _, record in finished)
        return Past(tuple(entry_of(*each) for each in finished), costs, is_settled)

    @contextlib.asynccontextmanager
    async def claim(self, job: Job, *, wait: bool) -> AsyncIterator[None]:
        """Lock a job against other runners. Without `wait`, raise BlockingIOError if one already has it."""
        try:
            (self.home / ".claims").mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadInput(f"can't write results to {self.home}: {error.strerror}") from error
        async with locked(self.home / ".claims" / job.key, timeout=None if wait else 0):
            yield

    async def tidy(self, job: Job) -> None:
        """Close the sessions that a dead runner left, keeping their records. Call it under the job's claim."""
        self.refresh()
        for folder, record in self._records(job):
            if record.status == "running" or not all(attempt.outcome for attempt in record.attempts):
                await Session(entry_of(folder, record)).close()

    def _has_result(self, record: SessionRecord) -> bool:
        """Whether a session has a result for this version of the agent.

        It has none if an interruption left its attempt unfinished, or if the agent was edited as the attempt began.
        """
        return any(
            attempt.outcome and (_is_final(attempt) or not attempt.interrupted)
            for attempt in record.attempts
            if attempt.agent_digest == self._agent_digest
        )

    def _records(self, job: Job) -> list[tuple[Folder, SessionRecord]]:
        records = []
        for name in self._sessions.get(job.key, ()):
            with contextlib.suppress(BadInput):  # a deleted or damaged session is left alone, and doesn't count
                records.append((Folder(self.home / name), Folder(self.home / name).record()))
        return records


async def count_towards(suite: Suite, entry: Entry) -> None:
    """Record that a reused result also counts towards `suite`.

    The result may come from another suite, or from the same case file before an edit.
    """

    def noted(record: SessionRecord) -> SessionRecord:
        return replace(record, later_suites=tuple(dict.fromkeys((*record.later_suites, suite))))

    if suite not in ((record := entry.folder.record()).suite, *record.later_suites):
        await Session(entry).update(noted)


def _is_final(attempt: AttemptRecord) -> bool:
    """Whether an attempt's result stands, so that its job isn't run again.

    An agent's miss stands. A failure of netdrill or of the model service doesn't, nor does an ungraded repair.
    """
    return attempt.outcome not in _REDONE and (attempt.outcome != "answered" or attempt.is_fully_graded)


def _cost(folder: Folder, record: SessionRecord) -> float:
    """A session's cost in dollars. A killed attempt has no score, so its cost is read from its events."""
    return sum((attempt.eval_metrics or folder.usage(attempt.attempt)).cost_usd or 0 for attempt in record.attempts)
