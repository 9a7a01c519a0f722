"""Saving a command's output, with keys redacted and a limit on its size."""

from typing import BinaryIO

from netdrill.core.system.redaction import without_keys
from netdrill.core.system.text import one_line

_KEPT = 8 << 20
_TAIL = 1 << 16


class Output:
    """Writes a command's output to its log, and keeps the end of it in `tail`."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._unfinished = b""  # an incomplete line, which may end in the start of a key
        self._size = 0
        self.tail = ""

    @property
    def last_line(self) -> str:
        return one_line(self.tail.strip().rpartition("\n")[2], 400)

    def take(self, data: bytes) -> None:
        lines, end, self._unfinished = (self._unfinished + data).rpartition(b"\n")
        self._keep(lines + end)
        if len(self._unfinished) > _KEPT:
            self._flush()

    def close(self) -> None:
        self._flush()
        if self._size > _KEPT:
            self._file.write(f"\n[cut: it printed {self._size:,} bytes, and ended with]\n{self.tail}".encode())

    def _flush(self) -> None:
        self._keep(self._unfinished)
        self._unfinished = b""

    def _keep(self, data: bytes) -> None:
        text = without_keys(data.decode(errors="replace"))
        self._file.write(text.encode()[: max(_KEPT - self._size, 0)])
        self._file.flush()
        self._size += len(data)
        self.tail = (self.tail + text)[-_TAIL:]
