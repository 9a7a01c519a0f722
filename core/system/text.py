"""Decoding users' text files, making untrusted text safe for a terminal, and formatting counts and durations."""

import json
import logging
import re
from pathlib import Path

from netdrill.core.errors import BadInput

_ESCAPES = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\))")
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns that an empty file couldn't be decoded


def decode(data: bytes) -> str:
    """A text file's content with Unix line ends: UTF-8, -16 or -32, or failing those Windows-1252.

    A file with a byte that Windows-1252 lacks is read in the Windows console's code page, 850, which has every byte.
    """
    from bs4 import UnicodeDammit  # slow to import

    text = UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "cp1252", "cp850"]).unicode_markup or ""
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_user_file(path: Path, limit: int, what: str) -> str:
    """Read a text file that a user wrote. Raises BadInput if it is unreadable or has more than `limit` bytes."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"can't read {path}: {error.strerror}") from error
    if len(data) > limit:
        raise BadInput(f"{path} is larger than {what} may be, {limit >> 20} MiB")
    return decode(data).rstrip("\x1a").replace("\xa0", " ")  # DOS's end-of-file mark; no-break spaces from the web


def printable(text: str) -> str:
    """`text` without anything that a terminal would act on, other than line ends."""
    return _CONTROLS.sub("\ufffd", _ESCAPES.sub("", text.replace("\r\n", "\n"))).expandtabs()


def one_line(text: str, width: int = 120) -> str:
    """The start of `text`, printable and on a single line."""
    start = text[: width * 8]
    line = " ".join(printable(start).split())
    return line if len(line) <= width and len(start) == len(text) else line[: width - 1] + "…"


def counted(number: int, noun: str) -> str:
    """A number with its noun, as in `1 node` or `3 nodes`."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def clock(seconds: float) -> str:
    """Format a duration as MM:SS."""
    minutes, rest = divmod(max(int(seconds), 0), 60)
    return f"{minutes:02}:{rest:02}"


def rough(seconds: float) -> str:
    """Format a duration in its largest whole unit, as in `3h` or `45s`."""
    unit, size = next(((u, s) for u, s in (("d", 86_400), ("h", 3600), ("m", 60)) if seconds >= s), ("s", 1))
    return f"{max(seconds, 0) // size:.0f}{unit}"
