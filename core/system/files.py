"""Files that several processes share: atomic writes, locks, and waiting for input."""

import asyncio
import errno
import fcntl
import os
import secrets
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from pathlib import Path


def write_atomically(path: Path, text: str | Iterable[str]) -> None:
    """Write a file so that readers see either the old content or the new, even if the writer dies."""
    pieces = [text] if isinstance(text, str) else text
    if path.exists() and not path.is_file():  # a device or a pipe, which a rename would replace
        with path.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
            file.writelines(pieces)
        return
    path = path.resolve() if path.is_symlink() else path
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    try:
        with draft.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@asynccontextmanager
async def locked(path: Path, *, shared: bool = False, timeout: float | None = None) -> AsyncIterator[None]:
    """Hold a lock that ends with its process. Raises BlockingIOError after `timeout` seconds without it."""
    loop = asyncio.get_running_loop()
    started = loop.time()
    fd = os.open(path, os.O_RDONLY | os.O_CREAT, 0o600)
    try:
        while True:
            try:
                fcntl.flock(fd, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
                break
            except BlockingIOError:
                if timeout is not None and loop.time() - started >= timeout:
                    raise
                await asyncio.sleep(0.01)
        yield
    finally:
        os.close(fd)


async def is_locked(path: Path) -> bool:
    try:
        async with locked(path, timeout=0):
            return False
    except BlockingIOError:
        return True
    except OSError as error:  # a lock whose file doesn't exist, and can't be made, isn't held
        if isinstance(error, FileNotFoundError) or is_disk_full(error):
            return False
        raise


async def readable(fd: int) -> None:
    """Wait until a file descriptor has data to read."""
    loop = asyncio.get_running_loop()
    ready = asyncio.Event()
    loop.add_reader(fd, ready.set)
    try:
        await ready.wait()
    finally:
        loop.remove_reader(fd)


def typed_path(text: str) -> Path:
    """Convert a path that a person typed outside a shell, and expand its `~`."""
    return Path(os.path.expanduser(text))


def is_disk_full(error: BaseException | None) -> bool:
    """Whether an error, or any error that caused it, means that the disk is full."""
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return True
    if getattr(error, "sqlite_errorname", None) == "SQLITE_FULL":
        return True
    return error is not None and is_disk_full(error.__cause__)
