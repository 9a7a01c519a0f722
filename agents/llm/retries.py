"""The retry policy for failed requests to a model service: whether to try again, and after how long."""

import contextlib
import random
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from netdrill.core.agent_contract import CONTEXT_OVERFLOW, MALFORMED_CALL, SAFETY_BLOCK
from netdrill.core.system.redaction import without_keys

TRIES = 10  # with the waits between them, about four minutes
FEW_TRIES = 3  # for when waiting is unlikely to help, or a user is waiting for the answer

_FIRST_WAIT, _LONGEST_WAIT = 1.0, 60.0
_LONGEST_ASKED_WAIT = 300.0  # a longer Retry-After means that an hourly or daily quota is used up
_TRANSIENT = (408, 409, 429)  # HTTP statuses that are retried, along with every 5xx
_OUT_OF_CREDIT = re.compile(r"insufficient_quota|credit balance is too low")
_OVERFLOW = re.compile(CONTEXT_OVERFLOW, re.IGNORECASE)


def status_of(error: Exception) -> int:
    return getattr(error, "status_code", None) or 500


def is_overflow(error: Exception) -> bool:
    """Whether the conversation was too long. LiteLLM knows only some of the services' wordings for that."""
    known = any(type(cause).__name__ == "ContextWindowExceededError" for cause in _causes(error))
    return known or (status_of(error) != 429 and bool(_OVERFLOW.search(str(error))))


def is_malformed_call(error: Exception) -> bool:
    """Whether the service couldn't read a tool call that the model wrote."""
    return bool(re.search(MALFORMED_CALL, _all_said(error), re.IGNORECASE))


def is_blocked(error: Exception) -> bool:
    """Whether the service's safety filter stopped the request or the reply."""
    return bool(re.search(SAFETY_BLOCK, _all_said(error), re.IGNORECASE))


def is_unreachable(error: Exception) -> bool:
    return any(type(cause).__name__ in ("ConnectError", "ClientConnectorError") for cause in _causes(error))


def wait_after(error: Exception, tries: int) -> float | None:
    """Return the seconds to wait before the next try, or None if another try would fail too."""
    status = status_of(error)
    if (status < 500 and status not in _TRANSIENT) or _OUT_OF_CREDIT.search(_all_said(error)):
        return None
    if (asked := _asked_wait(error)) is not None:
        return max(asked, 0.01) if asked <= _LONGEST_ASKED_WAIT else None
    # The random part keeps the attempts of a batch from all trying again at once.
    return min(_FIRST_WAIT * 2.0 ** (tries - 1), _LONGEST_WAIT) * random.uniform(1, 1.25)


def reason_for(error: Exception) -> str:
    """Return an error's message for the results, without API keys (which services quote) or LiteLLM's traceback."""
    text = without_keys(str(getattr(error, "original_exception", None) or error))
    text = re.sub(r"^(litellm\.\w+: |\w+Error: )+", "", text.partition("Traceback (most recent call last)")[0])
    return " ".join(text.split())[:400]


def _asked_wait(error: Exception) -> float | None:
    headers = getattr(error, "litellm_response_headers", None) or {}
    if in_body := re.search(r'retryDelay\W+(\d+(?:\.\d+)?)s"', str(error)):  # Gemini puts the delay in the body
        return float(in_body[1])
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        with contextlib.suppress(ValueError):
            return float(headers.get(name, "")) * unit
    with contextlib.suppress(ValueError, TypeError):
        return (parsedate_to_datetime(headers.get("retry-after", "")) - datetime.now(UTC)).total_seconds()
    return None


def _all_said(error: Exception) -> str:
    """The messages and codes of an error and of its causes."""
    return " ".join(f"{cause} {getattr(cause, 'code', '')}" for cause in _causes(error))


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error and id(error) not in seen:
        yield error
        seen.add(id(error))
        error = getattr(error, "original_exception", None) or error.__cause__ or error.__context__
