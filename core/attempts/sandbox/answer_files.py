"""Recognizing the files that give a case's answer away, so that a sandbox can hide them.

They are case files, FaulT-Bench's files and fault files.
"""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from netdrill.core import registry
from netdrill.core.system.text import decode

_START = 1 << 18  # bytes of a file that are examined
_CASE = (
    re.compile(r"""(?:^|[-{,])[ \t]*["']?scenario["']?\s*:\s*["']?[^\s,}"']+["']?[ \t]*(?:[,}#]|$)""", re.MULTILINE),
    re.compile(r"""\bproblems?["']?\s*:"""),
)
_PATTERNS = {  # by a suffix in the file's name, the patterns that must all be found in it
    ".yaml": _CASE,
    ".yml": _CASE,
    ".json": _CASE,
    ".txt": (re.compile(r"^\[INJECTION\]", re.MULTILINE | re.IGNORECASE),),
    ".py": (re.compile(r"^(?:from|import) +netdrill\.(?:core\.fault|faults)\b", re.MULTILINE),),
}
_read: set[Path] = set()


def remember(paths: Iterable[Path]) -> None:
    """Note files that this process has taken cases or faults from."""
    _read.update(path.resolve() for path in paths)


def remembered() -> tuple[Path, ...]:
    return tuple(_read | registry.loaded_files())


def looks_like_one(path: Path) -> bool:
    """Whether a file's content gives an answer away. This catches copies, backups and other processes' files."""
    name = os.path.basename(path).lower()
    kinds = [patterns for suffix, patterns in _PATTERNS.items() if suffix in name]
    if not kinds or not os.path.isfile(path):
        return False
    try:
        with path.open("rb") as file:
            text = decode(file.read(_START))
    except OSError:
        return False
    return any(all(pattern.search(text) for pattern in patterns) for patterns in kinds)
