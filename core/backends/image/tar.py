"""Running the host's `tar`, which is several times faster than Python's tarfile."""

import asyncio
import contextlib
import subprocess

from netdrill.core.errors import LabError
from netdrill.core.system.text import one_line


async def tar(*arguments: str, stdin: bytes = b"") -> None:
    """Run tar, and raise LabError with its first complaint if it fails."""
    process = await asyncio.create_subprocess_exec(
        "tar", *arguments, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, umask=0o022
    )
    try:
        _, complaint = await process.communicate(stdin)
    finally:
        if process.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            await process.wait()
    if process.returncode:
        raise LabError(one_line(complaint.decode(errors="replace").strip().partition("\n")[0], 300))
