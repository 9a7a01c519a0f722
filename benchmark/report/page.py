"""Writing the HTML report."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from netdrill.benchmark.report import transcripts
from netdrill.benchmark.report.leaderboard import Board
from netdrill.benchmark.report.rendering import render
from netdrill.core.store import events
from netdrill.core.system.digests import netdrill_version
from netdrill.core.system.files import write_atomically

Transcripts = Literal["all", "misses", "none"]


def write(path: Path, boards: Sequence[Board], shown: Transcripts = "all", skipped: Sequence[str] = ()) -> None:
    """Write the report, and beside it the transcripts that are to be `shown`. `skipped` says what couldn't be read.

    A pipe or a device has no folder beside it, and so gets no transcripts.
    """
    attempts = {each.key: each for board in boards for each in board.attempts}.values()
    wanted = [each for each in attempts if shown == "all" or (shown == "misses" and each.is_miss)]
    links = {} if path.exists() and not path.is_file() else transcripts.write(path, wanted)
    made = {"version": netdrill_version(), "made": events.now()[:10]}
    write_atomically(path, render("report.html", boards=boards, links=links, skipped=skipped, **made))
