"""Removing API keys and other secrets from everything that is stored or shown."""

import json
import os
from typing import TypeVar

T = TypeVar("T")

_ENDINGS = ("_KEY", "_TOKEN", "_SECRET", "_PASSWORD")
_SHORTEST = 8  # a shorter key is a placeholder such as `none`, and would match ordinary words
_elsewhere: dict[str, str] = {}


def is_key_name(name: str) -> bool:
    return f"_{name.upper()}".replace("-", "_").endswith(_ENDINGS)


def guard(name: str, key: str) -> None:
    """Register a secret that isn't in the environment, so that it is redacted too."""
    _elsewhere[key.strip()] = name


def without_keys(text: str) -> str:
    """Replace each known secret in a text with `<NAME>`."""
    known = _elsewhere | {os.environ[name].strip(): name for name in os.environ if is_key_name(name)}
    for key in sorted(known, key=len, reverse=True):
        if len(key) >= _SHORTEST:
            text = text.replace(key, f"<{known[key]}>")
    return text


def data_without_keys(data: T) -> T:
    """Redact the known secrets in JSON data."""
    text = json.dumps(data, default=dict)
    return data if (clean := without_keys(text)) == text else json.loads(clean)
