"""Choosing the column of each node in a drawing. Subtrees stand side by side, under the tier that joins them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean


@dataclass(eq=False)
class Box:
    """What takes up room in a tier: a node, a stack of hosts with one parent, or (with no names) a link crossing it."""

    names: tuple[str, ...]
    row: int
    width: int
    inlet: int = 0  # the column at which its links attach, counted from its left edge
    x: int = 0
    neighbours: list["Box"] = field(default_factory=list)

    @property
    def anchor(self) -> int:
        """The column of the drawing at which this box's links attach."""
        return self.x + self.inlet


def place(boxes: Sequence[Box], gap: int) -> int:
    """Set the column of each box, starting from 0, and return the total width."""
    row = min(box.row for box in boxes)
    top, edge = [box for box in boxes if box.row == row], 0
    parts = sorted(parts_of([box for box in boxes if box.row > row]), key=lambda part: _parent(part, top))
    for part in parts:
        width, lead = place(part, gap), 0
        if len(parents := {near for box in part for near in box.neighbours if near.row == row}) == 1:
            [parent] = parents
            # Leave room for the parent directly above its only child.
            if len(children := [near for near in parent.neighbours if near.row > row]) == 1:
                lead = max(parent.inlet - children[0].anchor, 0)
                width = max(lead + width, lead + children[0].anchor - parent.inlet + parent.width)
        _shift(part, edge + lead)
        edge += width + gap + (len({box.x for box in part}) > 1)
    _line_up(top, _ideal_columns(top), gap)
    _shift(boxes, -min(box.x for box in boxes))
    return max(box.x + box.width for box in boxes)


def parts_of(boxes: Sequence[Box]) -> list[list[Box]]:
    """Split boxes into connected components, keeping the given order within each."""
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


def _ideal_columns(top: list[Box]) -> dict[Box, float]:
    """Return each box's ideal column, centred over its children. Boxes with the same children spread out over them."""
    alike: dict[frozenset[Box], list[Box]] = defaultdict(list)
    for box in top:
        alike[frozenset(near for near in box.neighbours if near.row > box.row)].append(box)
    ideal = {}
    for children, boxes in alike.items():
        left, right = (pick((child.anchor for child in children), default=0) for pick in (min, max))
        for n, box in enumerate(boxes):
            ideal[box] = left + (right - left) * (n / (len(boxes) - 1) if boxes[1:] else 0.5) - box.inlet
    return ideal


def _line_up(boxes: list[Box], ideal: dict[Box, float], gap: int) -> None:
    """Place boxes in order, as near to their ideal columns as they can be without overlapping.

    This is the pool-adjacent-violators algorithm.
    """
    offsets, edge = dict[Box, int](), 0
    pools: list[list[Box]] = []

    def start(pool: list[Box]) -> float:
        return fmean(ideal[box] - offsets[box] for box in pool)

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
