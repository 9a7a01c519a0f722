"""The times that queries take and give."""

import contextlib
import re
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Self

from netdrill.core.errors import BadInput

Moment = str | float | None

_UNITS = {"": 1, "s": 1, "m": 60, "h": 3600, "d": 86_400}
_EARLIEST, _LATEST = 1e9, 4e9  # a smaller Unix time is probably a duration, and a larger one is in milliseconds


@dataclass(frozen=True)
class Span:
    """A range of time, in Unix seconds."""

    start: float
    end: float

    @classmethod
    def between(cls, start: Moment, end: Moment) -> Self:
        """Parse two times. An open start is the beginning of time, and an open or future end is now."""
        now = time.time()
        span = cls(_parse(start, now, 0.0), min(_parse(end, now, now), now))
        if span.start > span.end:
            raise BadInput(f"the start, {iso(span.start)}, is after the end, {iso(span.end)}")
        return span


def seconds_in(duration: str | float) -> float:
    """Parse a duration such as `30`, `30s`, `5m` or `1h`."""
    if not (found := re.fullmatch(r"(\d{1,9}(?:\.\d+)?)([smhd]?)", str(duration).strip(), re.ASCII)):
        raise BadInput(f"{str(duration)[:40]!r} is not a duration; give seconds, or one like 30s, 5m or 1h")
    return float(found[1]) * _UNITS[found[2]]


def iso(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def _parse(moment: Moment, now: float, default: float) -> float:
    text = "" if moment is None else str(moment).strip()
    if text in ("", "now"):
        return now if text else default
    if text.startswith("-") or re.fullmatch(r"[\d.]+[smhd]", text):
        return max(now - seconds_in(text.removeprefix("-")), 0)
    value = -1.0
    with contextlib.suppress(ValueError, OverflowError):
        if re.fullmatch(r"[\d.]+", text):
            value = float(text)
        else:
            parsed = datetime.fromisoformat(text)
            value = parsed.replace(tzinfo=parsed.tzinfo or UTC).timestamp()
    if not (value == 0 or _EARLIEST <= value < _LATEST):
        raise BadInput(
            f"{text[:40]!r} is not a time; give -30 or 5m for that long ago, Unix seconds, or 2026-01-31T12:00:00Z"
        )
    return value
