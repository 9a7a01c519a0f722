"""Short hashes of data and of files, which record what produced a result."""

import hashlib
import json
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from netdrill.core.system import codec

_LENGTH = 16  # hexadecimal digits
_SAMPLE = 4 << 20  # Bytes. A larger file, such as a model's weights, is hashed by its size, its start and its end.
_NOT_CONTENT = ("__pycache__", "node_modules", "site-packages", "0_summary", "nohup.out")


@cache
def netdrill_version() -> str:
    return version("netdrill")


def digest(*parts: object) -> str:
    """A hash of plain data and dataclasses."""
    return hashlib.sha256(codec.dumps(parts).encode()).hexdigest()[:_LENGTH]


def lasting_digest(value: object) -> str:
    """A hash that leaves out the fields that have their defaults, so that adding a field won't change it."""

    def given(part: Any) -> dict[str, Any]:
        values = codec.shallow(part)
        for each in fields(part) if is_dataclass(part) else ():
            if values[each.name] == (each.default if each.default_factory is MISSING else each.default_factory()):
                del values[each.name]
        return values

    return digest(json.dumps(value, default=given))


def file_digest(path: Path) -> str | None:
    """A hash of a file's content, or None if it can't be read."""
    try:
        with path.open("rb") as file:
            content, size = file.read(_SAMPLE), os.fstat(file.fileno()).st_size
            file.seek(max(size - _SAMPLE, len(content)))
            return digest(size, hashlib.sha256(content + file.read(_SAMPLE)).hexdigest())
    except OSError:
        return None


def files_digest(paths: Iterable[Path], wanted: Callable[[Path], bool] = bool) -> str:
    """Hash the names and content of the `wanted` files under `paths`. The hash doesn't depend on their location."""
    files = ((file, path.parent) for path in paths for file in files_in(path) if wanted(file))
    return digest(sorted({(str(file.relative_to(home)), file_digest(file)) for file, home in files}, key=str))


def files_in(path: Path) -> Iterator[Path]:
    """The file itself, or a folder's files. Hidden files, logs, caches, installed packages and results are left out."""
    if path.is_file():
        yield path
    for parent, folders, files in os.walk(path) if path.name not in _NOT_CONTENT else ():
        if "pyvenv.cfg" in files or {"run.json", "ground_truth.json"} <= set(files):
            folders.clear()
            continue
        folders[:] = filter(_is_content, folders)
        yield from (file for name in files if _is_content(name) and (file := Path(parent, name)).is_file())


def _is_content(name: str) -> bool:
    return not (name.startswith(".") or name.endswith(".log") or name in _NOT_CONTENT)
