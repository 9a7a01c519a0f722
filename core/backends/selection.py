"""Choosing a backend."""

from netdrill.core import registry, settings
from netdrill.core.lab import Backend

_PREFERRED = "embedded"


def load_backend(name: str) -> Backend:
    backend: Backend = registry.load("backend", name)()
    return backend


async def choose_backend(name: str | None = None) -> str:
    """Return the requested backend's name. By default it is `embedded`, unless that can't run here and another can."""
    if chosen := name or settings.setting("BACKEND"):
        load_backend(chosen)
        return chosen
    for candidate in sorted(registry.names("backend"), key=lambda other: (other != _PREFERRED, other != "kathara")):
        if not any(prerequisite.fatal for prerequisite in await load_backend(candidate).examine()):
            return candidate
    return _PREFERRED  # none can run, and this one's error will say what is missing
