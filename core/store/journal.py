"""A session's events on disk. Any process may append to the file, and any number may follow it."""

import contextlib
import json
import os
from collections.abc import Iterator
from pathlib import Path

from netdrill.core.store import drill_events, events
from netdrill.core.store.events import Event
from netdrill.core.system import codec
from netdrill.core.system.text import one_line

_BY_NAME: dict[str, type[Event]] = {
    kind.name: kind
    for kind in (*vars(events).values(), *vars(drill_events).values())
    if isinstance(kind, type) and issubclass(kind, Event) and hasattr(kind, "name")
}


def append(path: Path, event: Event) -> None:
    data = codec.shallow(event)
    head = {"timestamp": data.pop("timestamp"), "level": event.level, "event": event.name}
    append_line(path, head | {"message": one_line(str(event), 200), "data": data})


def append_line(path: Path, value: object) -> None:
    fd = os.open(path, os.O_RDWR | os.O_APPEND | os.O_CREAT, 0o666)
    try:
        size = os.fstat(fd).st_size
        torn = size and os.pread(fd, 1, size - 1) != b"\n"  # a killed writer may have left half a line
        os.write(fd, (b"\n" if torn else b"") + codec.dumps(value).encode() + b"\n")
    finally:
        os.close(fd)


class Reader:
    """Reads a session's event log incrementally, from a byte offset."""

    def __init__(self, path: Path, offset: int = 0) -> None:
        self._path = path
        self.offset = offset

    def news(self) -> list[Event]:
        """The events since the last call."""
        return [event for _, event in self]

    def __iter__(self) -> Iterator[tuple[int, Event]]:
        """Yield each new event with its offset. Damaged lines, and events of a later release, are skipped."""
        with contextlib.suppress(FileNotFoundError):
            if self._path.stat().st_size <= self.offset:
                return
            with self._path.open("rb") as file:
                file.seek(self.offset)
                while (line := file.readline()).endswith(b"\n"):
                    start, self.offset = self.offset, self.offset + len(line)
                    if event := _parse(line):
                        yield start, event


def _parse(line: bytes) -> Event | None:
    try:
        row = json.loads(line)
        return codec.parse(_BY_NAME[row["event"]], row["data"] | {"timestamp": row["timestamp"]})
    except (ValueError, KeyError, TypeError):
        return None
