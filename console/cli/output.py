"""Printing for the command line. Data goes to stdout, and messages go to stderr."""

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
    """Print data to stdout, with control characters made harmless."""
    print(printable(text), flush=True)


def note(text: str, end: str = "\n") -> None:
    """Print a message for the user to stderr."""
    try:
        print(printable(text), end=end, file=sys.stderr, flush=True)
    except OSError as error:
        if error.errno != errno.EIO:
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())  # the terminal has closed, so discard output


def print_notices(network: "Network") -> None:
    """Print the warnings that came up while a lab's definition was read."""
    for notice in network.notices:
        note(f"Note: {notice}")


def say_json(value: object, *, one_line: bool = False) -> None:
    from netdrill.core.system.codec import dumps

    print(dumps(value, indent=None if one_line else 2), flush=True)


def listing(rows: Sequence[Row], as_json: bool, *, columns: Sequence[str] = (), empty: str = "") -> None:
    """Print rows as a table of `columns` (by default, all), or as a JSON array with every field."""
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
