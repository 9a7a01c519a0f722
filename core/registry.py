"""Finding scenarios, faults, agents, backends and tools: by entry point, or as `path/to/file.py:name`."""

import contextlib
import hashlib
import importlib.util
import os
import sys
import traceback
from collections.abc import Iterator
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from types import ModuleType
from typing import Any, Literal

from netdrill.core.errors import BadInput, NetdrillError, unknown

Kind = Literal["scenario", "fault", "agent", "backend", "tool", "launcher", "skill", "importer", "generator", "feature"]

_WRITTEN_BY_USERS: tuple[Kind, ...] = ("scenario", "fault", "agent")
_loaded: set[Path] = set()


def names(kind: Kind) -> list[str]:
    return sorted(_installed(kind))


def load(kind: Kind, name: str) -> Any:
    """Load the object that is registered under a name, or that `path/to/file.py:name` refers to."""
    if path := file_in(name):
        module, attribute = load_file(path), name.rpartition(":")[2]
        if not hasattr(module, attribute):
            raise unknown(kind, attribute, (n for n in vars(module) if not n.startswith("_")), path)
        return getattr(module, attribute)
    if name not in _installed(kind):
        raise unknown(kind, name, names(kind))
    return _installed(kind)[name].load()


def file_in(name: str) -> str | None:
    """The path in a name of the form `path/to/file.py:name`, or None for any other name."""
    path = name.rpartition(":")[0]
    return path if path.endswith(".py") else None


def load_file(path: str | os.PathLike[str]) -> ModuleType:
    """Run a user's Python file, once for each process."""
    _loaded.add(file := Path(path).expanduser().absolute())
    return _module(file)


def loaded_files() -> set[Path]:
    """The users' files of labs and faults that this process has run."""
    return {path.resolve() for path in _loaded}


def foreign_target(kind: Kind, name: str) -> str | None:
    """The `module:name` of an entry point that another package has registered."""
    point = _installed(kind).get(name)
    return point.value if point and point.module.partition(".")[0] != "netdrill" else None


@contextlib.contextmanager
def blaming(name: str, *, checks_input: bool = False) -> Iterator[None]:
    """Turn a crash in code that a user may have written into BadInput, so that it shows no traceback.

    A crash in one of netdrill's own labs, faults or agents is a bug of ours, and is raised as it is. So is a BadInput
    from one of them, such as for a node that doesn't exist, unless the code in the block `checks_input`.
    """
    try:
        yield
    except NetdrillError as error:
        if type(error) is BadInput and not checks_input and _is_ours(name):
            raise RuntimeError(f"a bug in netdrill's {name}: {error}") from error
        raise
    except Exception as error:
        if _is_ours(name):
            raise
        place = traceback.extract_tb(error.__traceback__)[-1]
        raise BadInput(f"{name} failed at {place.filename}:{place.lineno}: {type(error).__name__}: {error}") from error


def _is_ours(name: str) -> bool:
    return any(name in _installed(kind) and not foreign_target(kind, name) for kind in _WRITTEN_BY_USERS)


@cache
def _installed(kind: Kind) -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group=f"netdrill.{kind}s")}


@cache
def _module(path: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location(f"_plugin_{hashlib.sha256(bytes(path)).hexdigest()[:12]}", path)
    if not (spec and spec.loader and path.is_file()):
        raise BadInput(f"there is no file {path}")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        raise BadInput(f"{path} couldn't be loaded: {type(error).__name__}: {error}") from error
    return module
