"""Fire drills on real network stacks.

The names here are the public API, and docs/api.md describes them. Each is imported on first use, so
that the command line starts quickly.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from netdrill.core.case import Case as Case
    from netdrill.core.case import Problem as Problem
    from netdrill.core.entrant import load_agent as load_agent
    from netdrill.core.errors import BadInput as BadInput
    from netdrill.core.errors import NetdrillError as NetdrillError
    from netdrill.core.trial import Result as Result
    from netdrill.core.trial import run_case as run_case

_HOMES = {
    "BadInput": "errors",
    "Case": "case",
    "NetdrillError": "errors",
    "Problem": "case",
    "Result": "trial",
    "load_agent": "entrant",
    "run_case": "trial",
}
__all__ = ["BadInput", "Case", "NetdrillError", "Problem", "Result", "load_agent", "run_case"]


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'netdrill' has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(f"netdrill.core.{_HOMES[name]}"), name)
