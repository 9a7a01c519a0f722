"""What a node is called on a map, from its whole name down to nothing."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from statistics import mode
from typing import Literal

from netdrill.core.store.events import NodeSketch

Naming = Literal["full", "short", "number", "bare", "none"]

_KIND = re.compile(r"(?<=[a-z])_(router|switch)(?![a-z])|^(router|switch)_(?=[a-z])")
_HOST = re.compile(r"^(pc|host)_(?=[a-z])|(?<=[a-z])_server$")
_NUMBERED = re.compile(r"(.+?)[_-]?(\d[\d_-]*)?")


def label(name: str, naming: Naming, caption: str) -> str:
    """Under a caption that says what it is, a node needs only its number."""
    stem, number = _parts(name)
    numbered = number if stem == caption and number else _short(name)
    bare = _HOST.sub("", _short(name))
    return {"full": name, "short": _short(name), "number": numbered, "bare": bare, "none": ""}[naming]


def caption(nodes: Sequence[NodeSketch]) -> str:
    """What most of a tier's nodes are."""
    [(stem, count)] = Counter(_parts(node.name)[0] for node in nodes).most_common(1)
    return stem if 2 * count > len(nodes) else mode(node.role for node in nodes)


def group_name(names: Sequence[str]) -> str:
    """The numbers that its nodes share, as a pod's do; or else what its first node is."""
    numbers = [re.findall(r"\d+", _parts(name)[1]) for name in names if name[-1].isdigit()]
    shared = takewhile(lambda place: len(set(place)) == 1, zip(*numbers, strict=False))
    stem, number = _parts(names[0])
    return "_".join(place[0] for place in shared) or number or stem.partition("_")[0]


@lru_cache(maxsize=2048)
def _short(name: str) -> str:
    return _KIND.sub("", name)


@lru_cache(maxsize=2048)
def _parts(name: str) -> tuple[str, str]:
    found = _NUMBERED.fullmatch(_short(name))
    return (found[1], found[2] or "") if found else (name, "")
