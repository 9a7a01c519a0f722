"""netdrill's exceptions, with one class for each party that can be responsible for a failure."""

from collections.abc import Iterable
from difflib import SequenceMatcher


class NetdrillError(Exception):
    """An expected failure. Its message names the thing, the cause and the next step."""


class BadInput(NetdrillError):
    """The user's or caller's input is invalid."""


class Unsupported(NetdrillError):
    """The request is valid, but this backend or machine can't carry it out."""


class LabError(NetdrillError):
    """The lab died, or isn't in the state that it should be in."""


class ClientError(LabError):
    """The agent client that an adapter drives lost its tools, or gave up on its own tool calls."""


class Interrupted(LabError):
    """netdrill was told to stop while an agent was still at work."""


class CommandFailed(NetdrillError):
    """An agent's command failed."""


class Inert(NetdrillError):
    """A fault broke none of the lab's checks with these parameters."""


class NotApplicable(BadInput, Inert):
    """A fault's target node exists, but the fault doesn't apply to it."""


class ProviderError(NetdrillError):
    """The model service failed, and retrying didn't help."""


def closest(name: str, choices: Iterable[str]) -> str | None:
    """The choice of which `name` is most likely a misspelling, or None if no choice is much like it."""

    def closeness(choice: str) -> float:
        return SequenceMatcher(None, name[:80].lower(), choice.lower()).ratio()

    best = max(choices, key=closeness, default="")
    return best if best and closeness(best) >= 0.6 else None


def unknown(kind: str, name: str, valid: Iterable[str], where: str = "") -> BadInput:
    """Build the error for a name that isn't one of `valid`, with the closest match or a list of choices."""
    choices = list(valid)
    if best := closest(name, choices):
        hint = f"did you mean {best!r}?"
    else:
        hint = f"choose from {some(choices)}" if choices else "there are none"
    return BadInput(f"no {kind} {name[:80]!r}{f' in {where}' if where else ''}; {hint}")


def some(names: Iterable[str], limit: int = 12) -> str:
    """Join names with commas for a message, and cut the list after `limit` of them."""
    listed = list(names)
    rest = len(listed) - limit
    return ", ".join(listed[:limit]) + (f" and {rest} more" if rest > 0 else "")


def first_cause(error: BaseException) -> BaseException:
    """Unwrap the first exception from the exception groups that task groups raise."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return error
