"""A batch's status for other processes: whether its runner is alive, how far it has come, and stopping it."""

import contextlib
from collections.abc import AsyncIterator, Sequence
from pathlib import Path

from netdrill.core import settings
from netdrill.core.store.entry import Entry
from netdrill.core.store.events import moment
from netdrill.core.store.records import BatchMark
from netdrill.core.system.files import is_locked, locked

_RECENT = 12  # the time left is estimated from this many recent cases


@contextlib.asynccontextmanager
async def running(mark: BatchMark) -> AsyncIterator[None]:
    """Mark a batch as running. The lock is shared, because several runners may work on one batch."""
    _lock(mark).parent.mkdir(parents=True, exist_ok=True)
    _stop(mark).unlink(missing_ok=True)
    try:
        async with locked(_lock(mark), shared=True):
            yield
    finally:
        if not await is_running(mark):
            for path in (_lock(mark), _stop(mark)):
                path.unlink(missing_ok=True)


async def is_running(mark: BatchMark) -> bool:
    return _lock(mark).exists() and await is_locked(_lock(mark))


def stop(mark: BatchMark) -> None:
    """Tell a batch's runner to start no more cases."""
    _stop(mark).touch()


def is_stopped(mark: BatchMark) -> bool:
    return _stop(mark).exists()


def finished(entries: Sequence[Entry]) -> list[Entry]:
    """The finished sessions, with only the last try of a case that was run again."""
    ended = sorted((e for e in entries if e.scores and e.status != "running"), key=lambda entry: entry.updated_at)
    return list({entry.job or entry.session_id: entry for entry in ended}.values())


def seconds_left(mark: BatchMark, entries: Sequence[Entry]) -> float | None:
    if not (done := sorted(finished(entries), key=lambda entry: entry.updated_at)):
        return None
    recent = done[-_RECENT:]
    span = moment(recent[-1].updated_at) - min(moment(entry.created_at) for entry in recent)
    return max(mark.total - len(done), 0) * span / len(recent)


def _lock(mark: BatchMark) -> Path:
    return settings.state_dir() / "batches" / f"{mark.id}.lock"


def _stop(mark: BatchMark) -> Path:
    return _lock(mark).with_suffix(".stop")
