"""Converting frozen dataclasses to JSON and back."""

import json
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter

from netdrill.core.errors import BadInput
from netdrill.core.system.files import write_atomically

FORMAT_VERSION = 2

T = TypeVar("T")


def shallow(value: object) -> dict[str, Any]:
    """Convert a dataclass or a mapping to a dict, without converting its values."""
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"a {type(value).__name__} has no JSON form")


def dumps(value: object, indent: int | None = None) -> str:
    return json.dumps(value, default=shallow, indent=indent)


def parse(kind: type[T], data: object) -> T:
    """Build a `kind` from JSON data, ignoring unknown keys. Raises ValueError if the data has the wrong shape."""
    value: T = _adapter(kind).validate_python(data)  # type: ignore[arg-type]  # types are hashable
    return value


def save(path: Path, value: object) -> None:
    write_atomically(path, dumps(value, indent=2) + "\n")


def load(kind: type[T], path: Path, migrate: Callable[[Any], object] = lambda data: data) -> T:
    """Read a stored file. `migrate` brings the data of an earlier format version up to date."""
    try:
        data = json.loads(path.read_bytes())
        if isinstance(data, dict) and data.get("format_version", 0) > FORMAT_VERSION:
            raise BadInput(f"{path} was written by a newer netdrill; upgrade to read it")
        return parse(kind, migrate(data))
    except OSError as error:
        raise BadInput(f"can't read {path}: {error.strerror}") from error
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise BadInput(f"{path} is damaged, or not netdrill's: {' '.join(str(error).split()[:24])}") from error


@cache
def _adapter(kind: type[T]) -> TypeAdapter[T]:
    return TypeAdapter(kind)
