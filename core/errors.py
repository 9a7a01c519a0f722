"""Errors, typed by whose fault they are."""

from collections.abc import Iterable
from difflib import SequenceMatcher


class NetdrillError(Exception):
    """An expected failure. Its message names the thing, the cause and the next step."""


class BadInput(NetdrillError):
    """The caller asked for something that makes no sense."""


class Unsupported(NetdrillError):
    """This backend or machine can't do it."""


class LabError(NetdrillError):
    """The lab died, or isn't in the state that it should be in."""


class ClientError(LabError):
    """The client that one of our adapters drives lost its tools, or gave up on its own calls."""


class Interrupted(LabError):
    """netdrill was told to stop while an agent was still at work."""


class CommandFailed(NetdrillError):
    """An agent's command ended badly."""


class Inert(NetdrillError):
    """A fault, with these parameters, breaks no check."""


class NotApplicable(BadInput, Inert):
    """A fault was aimed at a node that exists, but that it can do nothing to."""


class ProviderError(NetdrillError):
    """The model service failed, and retrying didn't help."""


def unknown(kind: str, name: str, valid: Iterable[str], where: str = "") -> BadInput:
    """The error for a name that isn't one of `valid`."""
    choices = list(valid)

    def closeness(choice: str) -> float:
        return SequenceMatcher(None, name[:80].lower(), choice.lower()).ratio()

    best = max(choices, key=closeness, default="")
    if best and closeness(best) >= 0.6:
        hint = f"did you mean {best!r}?"
    else:
        hint = f"choose from {some(choices)}" if choices else "there are none"
    return BadInput(f"no {kind} {name[:80]!r}{f' in {where}' if where else ''}; {hint}")


def some(names: Iterable[str], limit: int = 12) -> str:
    """A list for a message, cut to a readable length."""
    listed = list(names)
    rest = len(listed) - limit
    return ", ".join(listed[:limit]) + (f" and {rest} more" if rest > 0 else "")


def first_cause(error: BaseException) -> BaseException:
    """The error itself, out of the groups that task groups wrap it in."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return error
