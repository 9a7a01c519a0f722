"""The pipes of one command, served by the event loop."""

import asyncio
import os
from collections.abc import Callable, Sequence
from typing import Self

from netdrill.core.lab import OUTPUT_LIMIT


class Streams:
    """Feeds a command's stdin, and collects its stdout and stderr up to a limit.

    It doesn't wait for the end of the output, which a daemon that the command started may hold open.
    """

    def __init__(self, fds: Sequence[int], stdin: bytes, on_overflow: Callable[[], None]) -> None:
        self._loop = asyncio.get_running_loop()
        self._feed, out, err = fds
        self._unsent: memoryview | None = memoryview(stdin)
        self._on_overflow = on_overflow
        self.stdout, self.stderr = bytearray(), bytearray()
        self._collected = {out: self.stdout, err: self.stderr}
        self.overflowed = False

    def __enter__(self) -> Self:
        for fd in (self._feed, *self._collected):
            os.set_blocking(fd, False)
        for fd in self._collected:
            self._loop.add_reader(fd, self._collect, fd)
        self._loop.add_writer(self._feed, self._write)
        return self

    def __exit__(self, *_: object) -> None:
        self._end_input()
        for fd in self._collected:
            self._collect(fd)
            self._loop.remove_reader(fd)
            os.close(fd)

    def _write(self) -> None:
        try:
            self._unsent = self._unsent[os.write(self._feed, self._unsent) :] if self._unsent else self._unsent
        except BlockingIOError:
            return
        except BrokenPipeError:
            self._end_input()
        if not self._unsent:
            self._end_input()

    def _end_input(self) -> None:
        if self._unsent is not None:
            self._unsent = None
            self._loop.remove_writer(self._feed)
            os.close(self._feed)

    def _collect(self, fd: int) -> None:
        try:
            data = os.read(fd, 1 << 20)  # the most that a pipe can hold
        except BlockingIOError:
            return
        room = OUTPUT_LIMIT - len(self.stdout) - len(self.stderr)
        self._collected[fd] += data[:room]
        if not data or len(data) > room:
            self._loop.remove_reader(fd)
        if len(data) > room and not self.overflowed:
            self.overflowed = True
            self._on_overflow()
