"""An interactive shell in a node, whose commands are recorded."""

import asyncio
import contextlib
import fcntl
import os
import re
import struct
import termios
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import NoReturn

from netdrill.core.backends import vtysh_lines
from netdrill.core.lab import MARK, Lab, Terminal
from netdrill.core.system.concurrency import first_of
from netdrill.core.system.files import readable
from netdrill.core.system.text import printable

Ending = Callable[[int, str, float], None]  # called with a command's exit code, output and duration in seconds
Recorder = Callable[[str], Ending]  # called with a command's text when it starts

_MARK = MARK.encode()
_MARKS = re.compile(re.escape(_MARK) + rb"(?:> *\d+\*? +([^\a]*)|<(\d{1,3}))\a")
_LONGEST_MARK = _RECORDED_OUTPUT = 16_000
_HUNG_UP = 129  # the exit code recorded for a command that is still running when the shell closes
_CHUNK = 2048  # small reads keep a flood of output from blocking the event loop


class Shell:
    """Relays a user's terminal to a node's shell, and finds each command by the marks that the shell prints."""

    def __init__(self, terminal: Terminal, record: Recorder) -> None:
        self._terminal = terminal
        self._record = record
        self._unread = b""  # held-back bytes that may be the start of a mark
        self._running: tuple[Ending, float] | None = None
        self._output = b""
        self._vtysh_line: bytes | None = None  # the unfinished line of output, while vtysh is running
        self._asked_for_help = False  # the last key was one at which vtysh ends the line, and doesn't run it
        self._columns = 80
        os.set_blocking(terminal.fd, False)

    @property
    def is_idle(self) -> bool:
        """Whether no command is running."""
        return self._running is None

    def resize(self, columns: int, rows: int) -> None:
        self._columns = max(columns, 1)
        fcntl.ioctl(self._terminal.fd, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    async def relay(self, keys: Callable[[], Awaitable[bytes]], show: Callable[[bytes], object]) -> int:
        """Relay keys and output until the shell ends, and return its exit code."""
        code = _HUNG_UP
        try:
            return (code := await first_of(self._terminal.wait(), self._type(keys), self._show(show)))
        finally:
            for _ in range(64):  # show the remaining output, with a bound because a background job may never stop
                if not self._show_some(show):
                    break
            self._end(code)

    async def _type(self, keys: Callable[[], Awaitable[bytes]]) -> NoReturn:
        while True:
            # Ctrl-Space sends NUL, which the prompt would take for Ctrl-D.
            pending = (await keys()).replace(b"\0", b"")
            self._asked_for_help = pending.endswith((b"?", b"\t"))
            while pending:
                try:
                    pending = pending[os.write(self._terminal.fd, pending) :]
                except OSError:  # the terminal's buffer is full, or the shell has just ended
                    await asyncio.sleep(0.01)

    async def _show(self, show: Callable[[bytes], object]) -> NoReturn:
        while True:
            await readable(self._terminal.fd)
            began = time.monotonic()
            has_shown = self._show_some(show)
            # Resting leaves most of the time for keys, if a flood of output is slow to show.
            await asyncio.sleep(2 * (time.monotonic() - began) if has_shown else 0.01)

    def _show_some(self, show: Callable[[bytes], object]) -> bool:
        try:
            data = os.read(self._terminal.fd, _CHUNK)
        except OSError:
            return False
        show(self._without_marks(data))
        return bool(data)

    def _without_marks(self, data: bytes) -> bytes:
        text, plain = self._unread + data, b""
        while mark := _MARKS.search(text):
            plain += self._note(text[: mark.start()])
            self._end(int(mark[2] or 0))
            self._vtysh_line = None
            if mark[1] and (command := printable(mark[1].decode(errors="replace")).strip()) != "exit":
                self._running = self._record(command), time.monotonic()
                self._vtysh_line = b"" if vtysh_lines.starts_vtysh(command) else None
            text = text[mark.end() :]
        start = text.rfind(_MARK) if _MARK in text else text.rfind(_MARK[:1])
        rest = text[start:]
        begun = start >= 0 and _MARK.startswith(rest[: len(_MARK)]) and b"\a" not in rest and len(rest) < _LONGEST_MARK
        self._unread = rest if begun else b""
        return plain + self._note(text[:start] if begun else text)

    def _note(self, output: bytes) -> bytes:
        """Add output to the running command's. Inside vtysh, each line at its prompt begins a command of its own."""
        if self._vtysh_line is None:
            self._keep(output)
            return output
        *lines, rest = (self._vtysh_line + output).split(b"\n")
        self._vtysh_line = rest[-_LONGEST_MARK:]
        for line in lines:
            if not self._asked_for_help and (command := vtysh_lines.command_in(line, self._columns)):
                self._end(0)
                self._running = self._record(printable(command)), time.monotonic()
            else:
                self._keep(line + b"\n")
        return output

    def _keep(self, output: bytes) -> None:
        if self._running:
            self._output += output[: _RECORDED_OUTPUT - len(self._output)]

    def _end(self, code: int) -> None:
        if self._running:
            (ending, started), output = self._running, printable(self._output.decode(errors="replace"))
            self._running, self._output = None, b""
            ending(code, output, round(time.monotonic() - started, 3))


@contextlib.asynccontextmanager
async def open_shell(lab: Lab, node: str, record: Recorder) -> AsyncIterator[Shell]:
    async with lab.shell(node) as terminal:
        yield Shell(terminal, record)
