"""Laying a topology out in character cells, tier by tier."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from netdrill.core.events import NodeSketch

Cell = tuple[int, int]  # x, y

_AROUND = 4  # a label is a mark, a space, the name, and room for the agent's pointer
_MOST_LANES = 4
_UP, _DOWN, _LEFT, _RIGHT = 1, 2, 4, 8
_STROKES = dict(zip(range(1, 16), "│││─╯╮┤─╰╭├─┴┬┼", strict=True))
_BROKEN = {"│": "┊", "─": "┄"}


@dataclass
class Drawing:
    height: int = 0
    named: bool = True  # False if there was room only for a mark for each node
    nodes: dict[str, Cell] = field(default_factory=dict)
    captions: dict[Cell, str] = field(default_factory=dict)
    paths: dict[str, list[Cell]] = field(default_factory=dict)  # by link; each starts and ends inside a label

    def strokes(self, failing: set[str]) -> dict[Cell, tuple[str, bool]]:
        """The character in each cell that a link passes through, and whether that link is failing."""
        ways: dict[Cell, dict[str, int]] = defaultdict(dict)
        for link, path in self.paths.items():
            for before, cell, after in zip(path, path[1:], path[2:], strict=False):
                ways[cell][link] = _towards(cell, before) | _towards(cell, after)
        strokes = {}
        for cell, links in ways.items():
            joined = 0
            for way in links.values():
                joined |= way
            crossing = set(links.values()) == {_UP | _DOWN, _LEFT | _RIGHT}  # they pass, and don't meet
            stroke = "│" if crossing else _STROKES[joined]
            broken = all(link in failing for link, way in links.items() if not crossing or way & _UP)
            strokes[cell] = (_BROKEN.get(stroke, stroke) if broken else stroke, broken)
        return strokes


def ends_of(link: str) -> tuple[str, str]:
    a, _, b = link.partition(":")
    return a, b.partition("--")[2].partition(":")[0]


def lay_out(nodes: tuple[NodeSketch, ...], links: tuple[str, ...], width: int) -> Drawing:
    tiers = [list(tier) for _, tier in groupby(sorted(nodes, key=lambda n: n.tier), key=lambda n: n.tier)]
    roomy = all(len(tier) * (max(len(node.name) for node in tier) + _AROUND) <= width for tier in tiers)
    if roomy and all(len(tier) <= _MOST_LANES for tier in tiers):
        return _with_links(tiers, links, width)
    return _folded(tiers, width)


def _with_links(tiers: list[list[NodeSketch]], links: tuple[str, ...], width: int) -> Drawing:
    """Each node's links to the tier below share a lane of their own, and drop from it at a port each."""
    span = min(width, max(len(tier) * (max(len(node.name) for node in tier) + 14) for tier in tiers))
    centre = {
        node.name: (width - span) // 2 + span * (2 * n + 1) // (2 * len(tier))
        for tier in tiers
        for n, node in enumerate(tier)
    }
    between = {frozenset(ends_of(link)): link for link in links}
    drawing, y = Drawing(), 0
    for tier, below in zip(tiers, [*tiers[1:], []], strict=True):
        names = [node.name for node in tier]
        for name in names:
            drawing.nodes[name] = (max(centre[name] - (len(name) + 2) // 2, 0), y)
        for left, right in pairwise(names):
            if link := between.get(frozenset((left, right))):
                gap = range(drawing.nodes[left][0] + len(left) + 2, drawing.nodes[right][0])
                drawing.paths[link] = [(x, y) for x in gap]
        drops = {}  # (upper, lower): the column in which their link reaches the lower
        for lower in (node.name for node in below):
            uppers = [upper for upper in names if frozenset((upper, lower)) in between]
            for n, upper in enumerate(uppers):
                drops[upper, lower] = centre[lower] + 2 * (2 * n - len(uppers) + 1)
        lanes = list(dict.fromkeys(upper for (upper, _), x in drops.items() if x != centre[upper]))
        bottom = y + len(lanes) + 2
        for (upper, lower), x in drops.items():
            lane, start = y + 1 + (lanes.index(upper) if upper in lanes else 0), centre[upper]
            path = [(start, row) for row in range(y, lane)]
            path += [(column, lane) for column in range(start, x, 1 if x > start else -1)]
            drawing.paths[between[frozenset((upper, lower))]] = path + [(x, row) for row in range(lane, bottom + 1)]
        drawing.height, y = y + 1, bottom
    return drawing


def _folded(tiers: list[list[NodeSketch]], width: int) -> Drawing:
    """A row of marks for each kind of node in a tier, in groups whose names differ only at the end, such as a pod's."""
    kinds: dict[tuple[int, str], list[NodeSketch]] = defaultdict(list)
    for node in (node for tier in tiers for node in tier):
        kinds[node.tier, re.sub(r"(?<=.)[_-]?\d.*", "", node.name)].append(node)
    titles, tiers = [title for _, title in kinds], list(kinds.values())
    margin = min(max(map(len, titles)) + 2, width // 2)
    pitch = 2 if all(margin + 2.25 * len(tier) <= width for tier in tiers) else 1
    drawing, y = Drawing(named=False), 0
    for title, tier in zip(titles, tiers, strict=True):
        drawing.captions[0, y] = title[: margin - 1]
        x = margin
        for _, members in groupby(tier, key=lambda node: node.name.rstrip("0123456789")):
            group = list(members)
            if x > margin and x + pitch * len(group) > width:
                x, y = margin, y + 1
            for node in group:
                if x >= width:
                    x, y = margin, y + 1
                drawing.nodes[node.name] = (x, y)
                x += pitch
            x += 1
        y += 1
    drawing.height = y
    return drawing


def _towards(cell: Cell, other: Cell) -> int:
    if cell[0] == other[0]:
        return _UP if other[1] < cell[1] else _DOWN
    return _LEFT if other[0] < cell[0] else _RIGHT
