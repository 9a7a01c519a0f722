"""Lock files that record which process owns a container lab that isn't detached.

Containers outlive any process, so the owner holds a lock on a file, called a claim. If the file exists and its lock is
free, the owner has died. Only the labs of this state folder have claims.
"""

import asyncio
import contextlib
import fcntl
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from netdrill.core import settings
from netdrill.core.backends.containers import endpoint


class Claim:
    """The lock on a lab's claim file, held by this process and by every child that inherits `fd`.

    A reaper process waits for all of them to end, and then removes the lab.
    """

    def __init__(self, backend: str, name: str) -> None:
        self._path = path_of(backend, name)
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        draft = self._path.with_suffix(".new")  # locked before it is renamed, so the claim is never seen unlocked
        self.fd = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
        fcntl.flock(self.fd, fcntl.LOCK_EX)
        os.write(self.fd, endpoint.current().address.encode())
        draft.replace(self._path)
        self._reaper = subprocess.Popen(
            [sys.executable, "-P", str(Path(__file__).with_name("reaper.py")), str(self._path), backend, name],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    async def release(self) -> None:
        self._path.unlink(missing_ok=True)
        os.close(self.fd)
        self._reaper.kill()
        await asyncio.to_thread(self._reaper.wait)


def path_of(backend: str, name: str) -> Path:
    return settings.state_dir() / "claims" / backend / f"{name}.claim"


def is_abandoned(backend: str, name: str) -> bool:
    """Whether a lab's claim exists with no process holding its lock."""
    with contextlib.suppress(FileNotFoundError), path_of(backend, name).open() as file:
        return _is_free(file) and os.fstat(file.fileno()).st_nlink > 0
    return False


def abandoned(backend: str) -> Iterator[str]:
    """The names of the labs on the current Docker engine whose owners have died."""
    for path in path_of(backend, "any").parent.glob("*.claim"):
        with contextlib.suppress(FileNotFoundError):
            if path.read_text() == endpoint.current().address and is_abandoned(backend, path.stem):
                yield path.stem


def _is_free(file: IO[str]) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
