"""A small file for each open session, so that its lab can be found and ended without the index or the results."""

import contextlib
import json
from pathlib import Path

from netdrill.core import settings
from netdrill.core.errors import BadInput
from netdrill.core.store.entry import Entry, entry_of, parse_entry
from netdrill.core.store.folder import Folder
from netdrill.core.system import codec
from netdrill.core.system.files import write_atomically


def add(entry: Entry) -> None:
    """Register an open session, unless it is already registered, is closed, or has its lab on another machine."""
    path = _path(entry.session_id)
    if entry.status == "running" and not entry.worker and not path.exists():
        path.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.parent.mkdir(exist_ok=True)
        write_atomically(path, codec.dumps(entry))


def remove(session_id: str) -> None:
    _path(session_id).unlink(missing_ok=True)


def entries() -> list[Entry]:
    """List the open sessions from their results folders, or as first registered if a folder can't be read."""
    found = []
    for path in sorted(_path("any").parent.glob("*.json")):
        with contextlib.suppress(OSError, ValueError, KeyError, TypeError):  # just removed, or damaged
            text = path.read_text(encoding="utf-8")
            folder = Folder(Path(json.loads(text)["session_dir"]))
            try:
                found.append(entry_of(folder, folder.record()))
            except BadInput:
                found.append(parse_entry(text))
    return found


def _path(session_id: str) -> Path:
    return settings.state_dir() / "open" / f"{session_id}.json"
