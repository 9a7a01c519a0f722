"""Running agents and batches as separate netdrill processes, so that they can't stall the console."""

import asyncio
import contextlib
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence

from netdrill.core.errors import NetdrillError
from netdrill.core.system.files import readable

_TIMEOUT = 1.2  # seconds to wait for a terminated child; a slower one finishes its shutdown unattended
_TAIL = 4000


class Child:
    """A netdrill command that runs in a child process, with its output captured."""

    def __init__(self, arguments: Sequence[str]) -> None:
        self.left_running = False
        self.last_error_line = ""
        self.failed = False
        self._name = " ".join(arguments[:2])
        # `run` closes these files.
        self._errors, self._output = tempfile.TemporaryFile(), tempfile.TemporaryFile()  # noqa: SIM115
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
        """Return what the child has printed to stdout so far."""
        return os.pread(self._output.fileno(), 1 << 20, 0).decode(errors="replace")

    async def run(self) -> str:
        """Wait for the child to end and return its output, or raise NetdrillError with its error message.

        If the wait is cancelled, the child is terminated, unless `left_running` is set.
        """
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
        self.last_error_line = said.strip().rpartition("\n")[2]
        _, failed, complaint = f"\n{said}".rpartition("\nnetdrill: ")
        code = self._process.returncode
        self.failed = code < 0 or bool(code and (failed or "Traceback" in said))
        if code < 0:
            raise NetdrillError(f"`netdrill {self._name}` was ended by signal {-code}")
        if self.failed:
            raise NetdrillError(complaint if failed else self.last_error_line)
        return output

    async def _end(self) -> None:
        if not self.ended:
            fd = os.pidfd_open(self._process.pid)
            try:
                await readable(fd)
            finally:
                os.close(fd)
            self._process.wait()
