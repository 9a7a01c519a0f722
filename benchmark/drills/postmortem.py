"""Rendering a debrief as Markdown. Text from a ticket, a node or a person is escaped."""

import re

from netdrill.benchmark.drills.debrief import Debrief
from netdrill.core.system.text import clock, printable

_MARKUP = re.compile(r"[\\`*\[\]<>|~&#$@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.|^[-+=]|(?<=^\d)[.)]")


def markdown(debrief: Debrief) -> str:
    blocks = [f"# Post-mortem: {_text(debrief.title)}"]
    for heading, paragraphs in debrief.sections.items():
        blocks += [f"## {heading}", *map(_text, paragraphs)]
    for path in debrief.paths:
        rows = [
            f"| {clock(move.seconds)} | {_text(move.text)} | {_text(move.result)} | {'yes' * move.on_target} |"
            for move in path.moves
        ]
        table = ["| Time | Step | Result | At the fault |", "|---|---|---|---|", *rows]
        blocks += [f"## Timeline: {_text(path.who)}", f"{path.summary.capitalize()}.", "\n".join(table)]
    return "\n\n".join(blocks) + "\n"


def _text(words: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(printable(words).split()))
