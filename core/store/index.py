"""The index of sessions, shared by every process of one user. It can be rebuilt from the results folders."""

import contextlib
import json
import sqlite3
from collections.abc import AsyncIterator, Iterable
from pathlib import Path

import aiosqlite

from netdrill.core import settings
from netdrill.core.errors import BadInput, NetdrillError
from netdrill.core.store import open_sessions
from netdrill.core.store.entry import Entry, entry_of, parse_entry
from netdrill.core.store.folder import Folder, folders_in
from netdrill.core.system import codec
from netdrill.core.system.files import locked

_VERSION = 6  # raise it when Entry changes: an older index is filled again from the folders that it lists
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
_CHANGES = "SELECT revision, entry FROM sessions WHERE revision > ? ORDER BY revision LIMIT 200"
_PUT = "INSERT OR REPLACE INTO sessions (session_id, status, entry) VALUES (?, ?, ?)"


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
        """List the indexed sessions, oldest first."""
        rows = await self._db.execute_fetchall(
            "SELECT entry FROM sessions WHERE status = 'running' OR NOT ?", [running]
        )
        return sorted((parse_entry(text) for (text,) in rows), key=lambda entry: entry.created_at)

    async def get(self, session_id: str) -> Entry | None:
        rows = await self._db.execute_fetchall("SELECT entry FROM sessions WHERE session_id = ?", [session_id])
        return next((parse_entry(text) for (text,) in rows), None)

    async def changes(self, since: int) -> tuple[int, list[Entry], int]:
        """Return the latest revision read, a page of the entries written after `since`, and the total of entries."""
        rows = list(await self._db.execute_fetchall(_CHANGES, [since]))
        [(count,)] = await self._db.execute_fetchall("SELECT count(*) FROM sessions")
        return (max((revision for revision, _ in rows), default=since), [parse_entry(text) for _, text in rows], count)

    async def adopt(self, result_dir: Path) -> int:
        """Index the readable sessions in a results folder, and return their number."""
        await self.put(entries := _readable(folders_in(result_dir)))
        return len(entries)

    async def renew(self) -> None:
        """Rebuild an index of an older version from the results folders that it lists."""
        rows = await self._db.execute_fetchall("SELECT entry FROM sessions")
        entries = _readable(Folder(Path(json.loads(text)["session_dir"])) for (text,) in rows)
        await self._db.execute("DELETE FROM sessions")
        await self._db.execute(f"PRAGMA user_version = {_VERSION}")
        await self.put(entries)


@contextlib.asynccontextmanager
async def open_index() -> AsyncIterator[Index]:
    """Open the session index. A new one is filled with the open sessions and the default results folder."""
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
                    await Index(db).put(open_sessions.entries())
                elif version < _VERSION:
                    await Index(db).renew()
            await db.execute("PRAGMA synchronous = NORMAL")
            yield Index(db)
    except sqlite3.DatabaseError as error:
        raise NetdrillError(
            f"the session index {path} can't be used: {error}. "
            "If it is damaged, delete it: `netdrill session reindex` rebuilds it from the results folders"
        ) from error


def _readable(folders: Iterable[Folder]) -> list[Entry]:
    entries = []
    for folder in folders:
        with contextlib.suppress(BadInput):
            entries.append(entry_of(folder, folder.record()))
    return entries
