"""Data goes to stdout, and everything else to stderr."""

import errno
import os
import sys
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from netdrill.core.system.text import one_line, printable

if TYPE_CHECKING:
    from netdrill.core.network import Network

Row = Mapping[str, object]


def say(text: str) -> None:
    print(printable(text), flush=True)


def note(text: str, end: str = "\n") -> None:
    try:
        print(printable(text), end=end, file=sys.stderr, flush=True)
    except OSError as error:
        if error.errno != errno.EIO:
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())  # the terminal is gone


def tell_notices(network: "Network") -> None:
    for notice in network.notices:
        note(f"Note: {notice}")


def say_json(value: object, *, one_line: bool = False) -> None:
    from netdrill.core.system.codec import dumps

    print(dumps(value, indent=None if one_line else 2), flush=True)


def listing(rows: Sequence[Row], as_json: bool, *, columns: Sequence[str] = (), empty: str = "") -> None:
    """A table of `columns`, by default all; or every field of every row as a JSON array."""
    if as_json:
        say_json(rows)
    elif not rows:
        note(empty)
    else:
        names = columns or list(rows[0])
        table = [[n.upper().replace("_", " ") for n in names], *([_cell(row[n]) for n in names] for row in rows)]
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        for line in table:
            say("  ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)).rstrip())


def _cell(value: object) -> str:
    match value:
        case bool():
            value = "yes" if value else "no"
        case list() | tuple():
            value = ", ".join(map(str, value))
        case dict():
            value = " ".join(f"{key}={item}" for key, item in value.items() if item is not None)
    return "-" if value in (None, "") else one_line(str(value), 200)
