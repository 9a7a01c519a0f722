"""Files that several processes share: atomic writes, locks, and waiting for input."""

import asyncio
import fcntl
import os
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path


def write_atomically(path: Path, text: str) -> None:
    """Readers see the old content or the new, whenever the writer dies."""
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    try:
        with draft.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@asynccontextmanager
async def locked(path: Path, *, shared: bool = False, patience: float | None = None) -> AsyncIterator[None]:
    """Hold a lock that ends with its process. Raises BlockingIOError after `patience` seconds without it."""
    loop = asyncio.get_running_loop()
    started = loop.time()
    fd = os.open(path, os.O_RDONLY | os.O_CREAT, 0o600)
    try:
        while True:
            try:
                fcntl.flock(fd, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
                break
            except BlockingIOError:
                if patience is not None and loop.time() - started >= patience:
                    raise
                await asyncio.sleep(0.01)
        yield
    finally:
        os.close(fd)


async def is_locked(path: Path) -> bool:
    try:
        async with locked(path, patience=0):
            return False
    except BlockingIOError:
        return True
    except FileNotFoundError:
        return False


async def readable(fd: int) -> None:
    loop = asyncio.get_running_loop()
    ready = asyncio.Event()
    loop.add_reader(fd, ready.set)
    try:
        await ready.wait()
    finally:
        loop.remove_reader(fd)


def typed_path(text: str) -> Path:
    """As a person typed it where no shell expands a `~`."""
    return Path(os.path.expanduser(text))
