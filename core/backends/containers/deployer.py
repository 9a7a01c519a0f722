"""Running an emulator in a child process."""

import asyncio
import contextlib
import os
from collections.abc import Mapping, Sequence

from netdrill.core.errors import LabError
from netdrill.core.system.concurrency import uninterrupted
from netdrill.core.system.text import printable

_LAST_LINES = 6


async def output_of(
    title: str, argv: Sequence[str], environment: Mapping[str, str], *, stdin: str = "", claim: int | None = None
) -> str:
    """Run an emulator's command and return its output.

    On cancellation the process is ended first. Otherwise containers could appear after their lab was removed.
    """
    try:
        process = await asyncio.create_subprocess_exec(
            *argv,
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
            env={**os.environ, **environment},
            pass_fds=() if claim is None else (claim,),
            start_new_session=True,  # Ctrl-C is for netdrill, which then closes the lab in order
        )
    except OSError as error:
        raise LabError(f"{title} couldn't be run: {error.strerror}") from error
    try:
        stdout, stderr = await process.communicate(stdin.encode())
    finally:
        if process.returncode is None:
            await uninterrupted(_end(process))
    if process.returncode:
        lines = [line.strip() for line in printable(stderr.decode(errors="replace")).splitlines() if line.strip()]
        raise LabError(f"{title} failed: {' '.join(lines[-_LAST_LINES:]) or f'exit code {process.returncode}'}")
    return stdout.decode(errors="replace")


async def _end(process: asyncio.subprocess.Process) -> None:
    # a set-uid process can't be killed, so it is waited for
    with contextlib.suppress(ProcessLookupError, PermissionError):
        process.kill()
    await process.communicate()
    await asyncio.sleep(1)  # let Docker finish the requests that it has already received
