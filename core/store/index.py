"""The index of sessions, shared by every process of one user. It can be rebuilt from the results folders."""

import contextlib
import json
import sqlite3
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass
from pathlib import Path

import aiosqlite

from netdrill.core import settings
from netdrill.core.errors import BadInput, NetdrillError
from netdrill.core.files import locked
from netdrill.core.scoring import Metrics
from netdrill.core.store import codec
from netdrill.core.store.folder import Folder, folders_in
from netdrill.core.store.records import SessionRecord, Status

_VERSION = 1
_SCHEMA = f"""
PRAGMA journal_mode = WAL;
BEGIN;
CREATE TABLE sessions (
    revision   INTEGER PRIMARY KEY AUTOINCREMENT,  -- new with each write, so that a reader can ask for changes
    session_id TEXT NOT NULL UNIQUE,
    status     TEXT NOT NULL,
    entry      TEXT NOT NULL
);
PRAGMA user_version = {_VERSION};
COMMIT;
"""
_PUT = "INSERT OR REPLACE INTO sessions (session_id, status, entry) VALUES (?, ?, ?)"


@dataclass(frozen=True, kw_only=True)
class Entry:
    """As much of a session as a listing shows."""

    session_id: str
    session_dir: str
    scenario: str
    size: str | None
    lab_name: str
    backend: str
    status: Status
    created_at: str
    faults: tuple[str, ...]
    agent: str | None  # of the latest attempt
    attempting: bool
    scores: tuple[Metrics, ...]

    @property
    def label(self) -> str:
        return f"{self.scenario}/{self.size}" if self.size else self.scenario

    @property
    def folder(self) -> Folder:
        return Folder(Path(self.session_dir))


def entry_of(folder: Folder, record: SessionRecord) -> Entry:
    latest = record.attempts[-1] if record.attempts else None
    return Entry(
        session_id=record.session_id,
        session_dir=str(folder.path),
        scenario=record.scenario_name,
        size=record.scenario_topo_size,
        lab_name=record.lab_name,
        backend=record.backend,
        status=record.status,
        created_at=record.created_at,
        faults=tuple(fault.problem_name for fault in record.active_faults),
        agent=latest.agent_type if latest else None,
        attempting=bool(latest and not latest.outcome),
        scores=tuple(attempt.eval_metrics for attempt in record.attempts if attempt.eval_metrics),
    )


class Index:
    def __init__(self, db: aiosqlite.Connection) -> None:
        self._db = db

    async def put(self, entries: Iterable[Entry]) -> None:
        await self._db.executemany(_PUT, [(e.session_id, e.status, codec.dumps(e)) for e in entries])
        await self._db.commit()

    async def forget(self, session_ids: Iterable[str]) -> None:
        await self._db.executemany("DELETE FROM sessions WHERE session_id = ?", [(i,) for i in session_ids])
        await self._db.commit()

    async def entries(self, *, running: bool = False) -> list[Entry]:
        """Oldest first."""
        rows = await self._db.execute_fetchall(
            "SELECT entry FROM sessions WHERE status = 'running' OR NOT ?", [running]
        )
        return sorted((_parse(text) for (text,) in rows), key=lambda entry: entry.created_at)

    async def get(self, session_id: str) -> Entry | None:
        rows = await self._db.execute_fetchall("SELECT entry FROM sessions WHERE session_id = ?", [session_id])
        return next((_parse(text) for (text,) in rows), None)

    async def changes(self, since: int) -> tuple[int, list[Entry], int]:
        """The latest revision, the entries written after revision `since`, and how many there are in all."""
        rows = list(await self._db.execute_fetchall("SELECT revision, entry FROM sessions WHERE revision > ?", [since]))
        [(count,)] = await self._db.execute_fetchall("SELECT count(*) FROM sessions")
        return (max((revision for revision, _ in rows), default=since), [_parse(text) for _, text in rows], count)

    async def adopt(self, result_dir: Path) -> int:
        """Index the sessions in a results folder that can be read, and return their number."""
        entries = []
        for folder in folders_in(result_dir):
            with contextlib.suppress(BadInput):
                entries.append(entry_of(folder, folder.record()))
        await self.put(entries)
        return len(entries)


@contextlib.asynccontextmanager
async def open_index() -> AsyncIterator[Index]:
    """A new index starts with what the default results folder holds."""
    path = settings.state_dir() / "index.sqlite"
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        async with aiosqlite.connect(path, timeout=30) as db:
            async with locked(path.with_suffix(".lock")):
                [(version,)] = await db.execute_fetchall("PRAGMA user_version")
                if version > _VERSION:
                    raise BadInput(f"{path} was written by a newer netdrill; upgrade to read it")
                if version == 0:
                    await db.executescript(_SCHEMA)
                    if settings.result_dir().is_dir():
                        await Index(db).adopt(settings.result_dir())
            await db.execute("PRAGMA synchronous = NORMAL")
            yield Index(db)
    except sqlite3.DatabaseError as error:
        raise NetdrillError(
            f"the session index {path} can't be used: {error}. "
            "If it is damaged, delete it: `netdrill session reindex` rebuilds it from the results folders"
        ) from error


def _parse(text: str) -> Entry:
    row = json.loads(text)  # by hand, since building a validator would be a tenth of `exec`'s time
    return Entry(**row | {"faults": tuple(row["faults"]), "scores": tuple(Metrics(**m) for m in row["scores"])})
