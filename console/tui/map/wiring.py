"""Routing the lines of links through the rows between two tiers.

Each upper box gets its own horizontal lane, except in a dense mesh, where all share one.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from netdrill.console.tui.map.placing import Box

Cell = tuple[int, int]  # x, y
Hop = tuple[Box, Box]  # one segment of a link, from the tier above or within a tier

_MOST_LANES = 4  # a mesh that would need more lanes than this shares one


@dataclass(eq=False)
class _Net:
    """Hops that share a lane."""

    ends: dict[Hop, tuple[int, int]]  # each hop's start and end columns
    lane: int = -1

    @property
    def span(self) -> range:
        columns = [x for pair in self.ends.values() for x in pair]
        return range(min(columns), max(columns) + 1)

    def meets(self, other: "_Net") -> bool:
        return self.span.start < other.span.stop and other.span.start < self.span.stop

    def comes_down_over(self, other: "_Net") -> bool:
        """Whether this group of links has a vertical line in a column of the map where `other` ends.

        If so, it must be drawn above `other`, or their lines would overlap.
        """
        stubs = {start for (a, b), (start, _) in self.ends.items() if a.row < b.row}
        return other is not self and any(end in stubs for _, end in other.ends.values())


def wire(hops: Sequence[Hop], top: int) -> tuple[dict[Hop, list[Cell]], int]:
    """Route hops through the rows from `top` down. Returns each hop's cells, and the first row below the lanes."""
    nets = _nets(hops)
    for net in sorted(nets, key=lambda net: sum(other.comes_down_over(net) for other in nets)):
        laid = [other for other in nets if other.lane >= 0]
        highest = max((other.lane + 1 for other in laid if other.comes_down_over(net)), default=0)
        taken = {other.lane for other in laid if other.meets(net) and len(other.span) > 1}
        net.lane = next(lane for lane in count(highest) if lane not in taken) if len(net.span) > 1 else 0
    bottom = top + max((net.lane + 1 for net in nets), default=0)
    paths = {}
    for net in nets:
        lane = top + net.lane
        for (a, b), (start, end) in net.ends.items():
            stub = range(top - 1, lane) if a.row < b.row else range(bottom, lane, -1)
            across = range(start, end, 1 if end > start else -1)
            paths[a, b] = [*((start, y) for y in stub), *((x, lane) for x in across)]
            paths[a, b] += [(end, y) for y in range(lane, bottom + 1)]
    return paths, bottom


def _nets(hops: Sequence[Hop]) -> list[_Net]:
    down, level = [hop for hop in hops if hop[0].row < hop[1].row], [hop for hop in hops if hop[0].row == hop[1].row]
    ports = _Ports({a.anchor for a, _ in down})
    nets = []
    for mesh in _meshes(down):
        uppers = list(dict.fromkeys(a for a, _ in mesh))
        if len(uppers) <= _MOST_LANES and all(b.width >= 2 * len(uppers) for _, b in mesh):
            straight_first = sorted(mesh, key=lambda hop: abs(hop[0].anchor - hop[1].anchor))
            ends = {(a, b): (a.anchor, ports.take(b, a.anchor)) for a, b in straight_first}
            nets += [_Net({hop: pair for hop, pair in ends.items() if hop[0] is upper}) for upper in uppers]
        else:
            nets.append(_Net({(a, b): (a.anchor, b.anchor) for a, b in mesh}))
            ports.taken |= {b.anchor for _, b in mesh}
    for group in [[hop] for hop in level] if len(level) < _MOST_LANES else [level]:
        columns = {box: ports.take(box, box.anchor + 1) for box in dict.fromkeys(box for hop in group for box in hop)}
        nets.append(_Net({(a, b): (columns[a], columns[b]) for a, b in group}))
    return nets


class _Ports:
    def __init__(self, stubs: set[int]) -> None:
        self._stubs = stubs
        self.taken: set[int] = set()

    def take(self, box: Box, towards: int) -> int:
        """Reserve a column at which a link enters `box`, preferring one that is unused and clear of links from
        above.
        """
        columns = range(box.x + box.inlet % 2, box.x + box.width, 2) if len(box.names) == 1 else [box.anchor]
        x = min(
            columns,
            key=lambda x: (x in self.taken, x != towards and x in self._stubs, abs(x - box.anchor), abs(x - towards)),
        )
        self.taken.add(x)
        return x


def _meshes(hops: Sequence[Hop]) -> list[list[Hop]]:
    """Group hops into meshes. Two upper boxes are in the same mesh if they link to the same lower box."""
    leader = {a: a for a, _ in hops}
    first: dict[Box, Box] = {}
    for a, b in hops:
        old, new = leader[a], leader[first.setdefault(b, a)]
        leader |= {box: new for box, its in leader.items() if its is old}
    meshes = defaultdict(list)
    for hop in hops:
        meshes[leader[hop[0]]].append(hop)
    return list(meshes.values())
