"""Giving each box its column: parts that meet only through the tier above stand side by side, under it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean


@dataclass(eq=False)
class Box:
    """A node; a stack of hosts on one parent; or, with no names, a wire on its way through a tier."""

    names: tuple[str, ...]
    row: int
    width: int
    inlet: int = 0  # where its wires meet it, from its left
    x: int = 0
    neighbours: list["Box"] = field(default_factory=list)

    @property
    def anchor(self) -> int:
        return self.x + self.inlet


def place(boxes: Sequence[Box], gap: int) -> int:
    """From column 0. Returns the width that they take."""
    row = min(box.row for box in boxes)
    top, edge = [box for box in boxes if box.row == row], 0
    parts = sorted(parts_of([box for box in boxes if box.row > row]), key=lambda part: _parent(part, top))
    for part in parts:
        width, lead = place(part, gap), 0
        if len(parents := {near for box in part for near in box.neighbours if near.row == row}) == 1:
            [parent] = parents
            if len(children := [near for near in parent.neighbours if near.row > row]) == 1:  # leave it room
                lead = max(parent.inlet - children[0].anchor, 0)
                width = max(lead + width, lead + children[0].anchor - parent.inlet + parent.width)
        _shift(part, edge + lead)
        edge += width + gap + (len({box.x for box in part}) > 1)
    _line_up(top, _wishes(top), gap)
    _shift(boxes, -min(box.x for box in boxes))
    return max(box.x + box.width for box in boxes)


def parts_of(boxes: Sequence[Box]) -> list[list[Box]]:
    """The connected ones, each in the order given."""
    order = {box: n for n, box in enumerate(boxes)}
    unseen, parts = dict(order), []
    while unseen:
        part = [next(iter(unseen))]
        del unseen[part[0]]
        for box in part:
            part += [near for near in box.neighbours if unseen.pop(near, None) is not None]
        parts.append(sorted(part, key=order.__getitem__))
    return parts


def _parent(part: list[Box], top: list[Box]) -> int:
    above = {near for box in part for near in box.neighbours}
    return next((n for n, box in enumerate(top) if box in above), len(top))


def _wishes(top: list[Box]) -> dict[Box, float]:
    """Over the middle of its children. Those that share all of theirs spread out over them."""
    alike: dict[frozenset[Box], list[Box]] = defaultdict(list)
    for box in top:
        alike[frozenset(near for near in box.neighbours if near.row > box.row)].append(box)
    wishes = {}
    for children, boxes in alike.items():
        left, right = (pick((child.anchor for child in children), default=0) for pick in (min, max))
        for n, box in enumerate(boxes):
            wishes[box] = left + (right - left) * (n / (len(boxes) - 1) if boxes[1:] else 0.5) - box.inlet
    return wishes


def _line_up(boxes: list[Box], wishes: dict[Box, float], gap: int) -> None:
    """In order, and as near to their wishes as they can be without touching: pool adjacent violators."""
    offsets, edge = dict[Box, int](), 0
    pools: list[list[Box]] = []

    def start(pool: list[Box]) -> float:
        return fmean(wishes[box] - offsets[box] for box in pool)

    for box in boxes:
        offsets[box], edge = edge, edge + box.width + gap
        pools.append([box])
        while pools[1:] and start(pools[-2]) > start(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    for pool in pools:
        left = int(start(pool) // 1)
        for box in pool:
            box.x = left + offsets[box]


def _shift(boxes: Iterable[Box], by: int) -> None:
    for box in boxes:
        box.x += by
