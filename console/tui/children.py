"""Agents and batches run as netdrill commands of their own, so that nothing that they load can stall the screen."""

import asyncio
import contextlib
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence

from netdrill.core.errors import NetdrillError
from netdrill.core.system.files import readable

_TIMEOUT = 1.2  # seconds to end in an orderly way. It goes on doing so if it needs more
_TAIL = 4000


class Child:
    def __init__(self, arguments: Sequence[str]) -> None:
        self.left_running = False
        self.last_words = ""
        self.complained = False
        self._name = " ".join(arguments[:2])
        self._errors, self._output = tempfile.TemporaryFile(), tempfile.TemporaryFile()  # noqa: SIM115 - `run` closes them
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "netdrill", *arguments],
            stdin=subprocess.DEVNULL,
            stdout=self._output,
            stderr=self._errors,
            start_new_session=True,
        )

    @property
    def ended(self) -> bool:
        return self._process.poll() is not None

    def output(self) -> str:
        """So far."""
        return os.pread(self._output.fileno(), 1 << 20, 0).decode(errors="replace")

    async def run(self) -> str:
        """Its output; or it raises its complaint. If this is cancelled it is ended too, unless `left_running`."""
        with self._errors, self._output:
            try:
                await self._end()
            except asyncio.CancelledError:
                if not self.left_running:
                    self._process.terminate()
                    with contextlib.suppress(TimeoutError):
                        await asyncio.wait_for(self._end(), _TIMEOUT)
                raise
            output, size = self.output(), os.fstat(self._errors.fileno()).st_size
            said = os.pread(self._errors.fileno(), _TAIL, max(size - _TAIL, 0)).decode(errors="replace")
        self.last_words = said.strip().rpartition("\n")[2]
        _, complained, complaint = f"\n{said}".rpartition("\nnetdrill: ")
        code = self._process.returncode
        self.complained = code < 0 or bool(code and (complained or "Traceback" in said))
        if code < 0:
            raise NetdrillError(f"`netdrill {self._name}` was ended by signal {-code}")
        if self.complained:
            raise NetdrillError(complaint if complained else self.last_words)
        return output

    async def _end(self) -> None:
        if not self.ended:
            fd = os.pidfd_open(self._process.pid)
            try:
                await readable(fd)
            finally:
                os.close(fd)
            self._process.wait()
