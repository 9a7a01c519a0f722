"""The checks behind `netdrill doctor`, which say whether netdrill can run on this machine."""

import os
from pathlib import Path

from netdrill.core import settings
from netdrill.core.backends.selection import choose_backend, load_backend
from netdrill.core.lab import Prerequisite


async def examine(backend: str | None) -> list[Prerequisite]:
    name = await choose_backend(backend)
    return [
        Prerequisite("backend", name),
        *await load_backend(name).examine(),
        _writable("state folder", settings.state_dir(), "NETDRILL_HOME"),
        _writable("image cache", settings.cache_dir(), "NETDRILL_CACHE"),
        _writable("results folder", settings.result_dir(), "NETDRILL_RESULT_DIR"),
    ]


def _writable(subject: str, folder: Path, variable: str) -> Prerequisite:
    nearest = next(path for path in (folder, *folder.parents) if os.path.exists(path))
    if nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK):
        return Prerequisite(subject, str(folder))
    return Prerequisite(subject, f"{folder} can't be written", f"Set {variable} to a folder that can.", fatal=True)
