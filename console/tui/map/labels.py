"""Labels for a topology's nodes, tiers and groups, at several levels of abbreviation."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from statistics import mode
from typing import TYPE_CHECKING, Literal

from netdrill.core.store.events import NodeSketch

if TYPE_CHECKING:
    from netdrill.core.network import Network

# What the user can have the map labelled with. The first shortens or drops names until the map fits.
LABELS = ("what fits", "names", "addresses", "AS numbers", "ports")

Naming = Literal["full", "short", "number", "bare", "initials", "none"]

_KIND = re.compile(r"(?<=[a-z])_(router|switch)(?![a-z])|^(router|switch)_(?=[a-z])")
_HOST = re.compile(r"^(pc|host)_(?=[a-z])|(?<=[a-z])_server$")
_NUMBERED = re.compile(r"(.+?)[_-]?(\d[\d_-]*)?")


def label(name: str, naming: Naming, caption: str) -> str:
    """Return a node's label, abbreviated as `naming` says. Under a caption like `leaf`, a number can be enough."""
    stem, number = _parts(name)
    numbered = number if stem == caption and number else _short(name)
    bare = _HOST.sub("", _short(name))
    if naming == "initials":
        return _initials(bare)
    return {"full": name, "short": _short(name), "number": numbered, "bare": bare, "none": ""}[naming]


def details_of(network: "Network", labels: str) -> tuple[str, ...]:
    """What follows each node's name on the map, as the lab was designed."""
    from netdrill.core.features.bgp import Bgp

    if labels == "addresses":
        return tuple(
            node.loopbacks[0].partition("/")[0] if node.loopbacks else "".join(node.ips[:1]) for node in network.nodes
        )
    if labels == "AS numbers":
        return tuple(f"AS{node.feature(Bgp).asn}" if node.has(Bgp) else "" for node in network.nodes)
    return ()


def caption(nodes: Sequence[NodeSketch]) -> str:
    """Return a tier's caption: the name that most of its nodes share, or else their most common role."""
    [(stem, count)] = Counter(_parts(node.name)[0] for node in nodes).most_common(1)
    return stem if 2 * count > len(nodes) else mode(node.role for node in nodes)


def group_name(names: Sequence[str]) -> str:
    """Name a group by the numbers that its nodes share, as in a pod, or else after its first node."""
    numbers = [re.findall(r"\d+", _parts(name)[1]) for name in names if name[-1].isdigit()]
    shared = takewhile(lambda place: len(set(place)) == 1, zip(*numbers, strict=False))
    stem, number = _parts(names[0])
    return "_".join(place[0] for place in shared) or number or stem.partition("_")[0]


def _initials(name: str) -> str:
    """A name in very few characters, as `a112` for `access_1_1_2` or `web0` for `web_server_0`."""
    words = [word for word in re.findall(r"[^\W\d_]+|\d+", name) if word != "server"] or [name]
    return "".join(word if len(word) <= 3 else word[: 1 if words[1:] else 4] for word in words)


@lru_cache(maxsize=2048)
def _short(name: str) -> str:
    return _KIND.sub("", name)


@lru_cache(maxsize=2048)
def _parts(name: str) -> tuple[str, str]:
    found = _NUMBERED.fullmatch(_short(name))
    return (found[1], found[2] or "") if found else (name, "")
