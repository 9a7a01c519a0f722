"""Reading the attempts in a results folder."""

import multiprocessing
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from netdrill.benchmark.report.standings import by_version
from netdrill.core.errors import BadInput
from netdrill.core.store.entry import Entry, Scored, entry_of
from netdrill.core.store.folder import Folder, folders_in
from netdrill.core.store.records import SessionRecord
from netdrill.core.system.capacity import cores

T = TypeVar("T")

_MANY = 2000  # from this many sessions on, they are read by several processes
_CHUNK = 250


@dataclass(frozen=True)
class Stored:
    """One scored attempt in a results folder."""

    entry: Entry
    scored: Scored
    suites: tuple[str, ...]  # its own suite, which may be an empty string, and any that reused it
    reward: float | None

    @property
    def played(self) -> tuple[Entry, Scored]:
        return self.entry, self.scored

    @property
    def key(self) -> tuple[str, int]:
        """Its session's folder and its number there."""
        return self.entry.session_dir, self.scored.attempt

    @property
    def is_miss(self) -> bool:
        """Whether it failed to solve its case, or to resolve it if a repair was asked for."""
        return not self.scored.metrics.solved or self.scored.metrics.resolved is False


def gathered(home: Path, take: Callable[[Folder, SessionRecord], list[T]], complain: Callable[[str], None]) -> list[T]:
    """Apply `take` to each session in a results folder, and join the lists that it returns.

    `take` must be a module-level function, since it may run in another process. A session that can't be read is
    reported to `complain` and skipped.
    """
    found: list[T] = []
    for each in _mapped(partial(_taken, take), folders_in(home)):
        if isinstance(each, str):
            complain(each)
        else:
            found += each
    return found


def attempts_in(home: Path, complain: Callable[[str], None], *, whole: bool = False) -> list[Stored]:
    """List the scored attempts in a results folder, with a separate name for each version of an agent.

    With `whole`, a session that has any damaged file is skipped.
    """
    found = gathered(home, _whole_attempts_of if whole else _attempts_of, complain)
    named = by_version([each.played for each in found])
    return [replace(each, scored=scored) for each, (_, scored) in zip(found, named, strict=True)]


def _attempts_of(folder: Folder, record: SessionRecord) -> list[Stored]:
    entry, suites = entry_of(folder, record), (str(record.suite or ""), *map(str, record.later_suites))
    return [Stored(entry, scored, suites, record.attempts[scored.attempt - 1].reward) for scored in entry.scores]


def _whole_attempts_of(folder: Folder, record: SessionRecord) -> list[Stored]:
    folder.verify(record)
    return _attempts_of(folder, record)


def _mapped(read: Callable[[Folder], T], folders: list[Folder]) -> Iterator[T]:
    if len(folders) < _MANY or cores() == 1:
        yield from map(read, folders)
        return
    with ProcessPoolExecutor(min(cores(), 8), multiprocessing.get_context("fork")) as pool:
        yield from pool.map(read, folders, chunksize=_CHUNK)


def _taken(take: Callable[[Folder, SessionRecord], list[T]], folder: Folder) -> list[T] | str:
    try:
        return take(folder, folder.record())
    except BadInput as error:
        return str(error)
