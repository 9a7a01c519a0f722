"""Recognizing the files that give a case's answer away, so that a sandbox can hide them.

They are case files, drills, FaulT-Bench's files, fault files, and what netdrill writes about past attempts.
"""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from netdrill.core import registry
from netdrill.core.system.text import decode

_START, _END = 1 << 18, 1 << 15  # bytes of a file that are examined. An export's line has its answer at the end
_CASE = (
    re.compile(r"""(?:^|[-{,])[ \t]*["']?scenario["']?\s*:\s*["']?[^\s,}"']+["']?[ \t]*(?:[,}#]|$)""", re.MULTILINE),
    re.compile(r"""\bproblems?["']?\s*:"""),
)
_DRILL = tuple(
    re.compile(rf"""(?:^|[{{,])[ \t]*["']?{key}["']?\s*:""", re.MULTILINE) for key in ("lab", "change", "answer")
)
_PATTERNS = (  # a suffix in the file's name, and the patterns that must all be found in it
    *((suffix, patterns) for suffix in (".yaml", ".yml", ".json") for patterns in (_CASE, _DRILL)),
    (".txt", (re.compile(r"^\[INJECTION\]", re.MULTILINE | re.IGNORECASE),)),
    (".py", (re.compile(r"^(?:from|import) +netdrill\.(?:core\.fault|faults)\b", re.MULTILINE),)),
)
_SESSION_ID = r"\d{8}-\d{6}-[0-9a-f]{6}"
_OUTPUTS = (  # the same for netdrill's own output, which the user may save under any name
    # `eval export`, and listings in JSON
    (re.compile(rf'"session_id": ?"{_SESSION_ID}"'), re.compile(r'"(?:cause|root_cause_name|problem_name)": ?["\[]')),
    # the summary CSV
    (re.compile(r"\A(?=.*\broot_cause_name\b)(?=.*\bnet_env\b)"), re.compile(_SESSION_ID)),
    # the HTML report, its transcripts, and a post-mortem as HTML
    (re.compile(r"\A\s*<!doctype html>", re.IGNORECASE), re.compile(r"<title>(netdrill report[:<]|Post-mortem: )")),
    # a post-mortem as Markdown
    (re.compile(r"\A# Post-mortem: "), re.compile(r"\| Time \| Step \| Result \| At the fault \|")),
    # what `benchmark run` prints
    (re.compile(rf"benchmark_done session_id={_SESSION_ID} .*problem="),),
)
_read: set[Path] = set()


def remember(paths: Iterable[Path]) -> None:
    """Note files that this process has taken cases or faults from."""
    _read.update(path.resolve() for path in paths)


def remembered() -> tuple[Path, ...]:
    return tuple(_read | registry.loaded_files())


def reveals_answer(path: Path) -> bool:
    """Whether a file's content gives an answer away. This catches copies, backups and other processes' files."""
    name = os.path.basename(path).lower()
    kinds = [patterns for suffix, patterns in _PATTERNS if suffix in name]
    try:
        if not os.path.isfile(path) or not (size := path.stat().st_size):
            return False
        with path.open("rb") as file:
            start = file.read(_START)
            file.seek(max(size - _END, _START))
            text = decode(start + file.read(_END))
    except OSError:
        return False
    return any(all(pattern.search(text) for pattern in patterns) for patterns in (*kinds, *_OUTPUTS))
