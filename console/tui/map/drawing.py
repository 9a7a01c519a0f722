"""Drawing a topology to fit a width. Names are shortened, and hosts are stacked, until it fits."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise

from netdrill.console.tui.map import labels
from netdrill.console.tui.map.placing import Box, parts_of, place
from netdrill.console.tui.map.wiring import Cell, Hop, wire
from netdrill.core.store.events import NodeSketch

_UP, _DOWN, _LEFT, _RIGHT = 1, 2, 4, 8
_STROKES = dict(zip(range(1, 16), "│││─╯╮┤─╰╭├─┴┬┼", strict=True))
_LEAST_GROUP = 3
_TALLEST_STACK = 10  # hosts; more are put in further stacks


@dataclass(frozen=True)
class _Style:
    naming: labels.Naming
    gap: int
    stacked: bool = False
    rail: bool = True  # whether a stack of hosts has a vertical line beside it for their links


_STYLES = (
    _Style("full", 9),
    *(
        _Style(naming, gap, stacked)
        for naming in ("full", "short", "number", "bare")
        for stacked in (False, True)
        for gap in (4, 2)
    ),
    _Style("bare", 1, stacked=True),
    *(_Style("initials", gap, stacked=True) for gap in (2, 1)),
    *(_Style("none", gap, stacked=True) for gap in (5, 3, 2, 1)),
    *(_Style("none", gap, stacked=True, rail=False) for gap in (1, 0)),
)


@dataclass(frozen=True)
class Group:
    """A group of nodes, such as a pod or a LAN, that gets one label when there is no room to name each node."""

    name: str
    nodes: tuple[str, ...]
    at: Cell


@dataclass
class Drawing:
    """A laid-out topology: the cells of its nodes and links, without colour."""

    width: int = 0
    height: int = 0
    legibility: int = 2  # 2 if the nodes have their names, 1 if they have initials, and 0 if neither
    nodes: dict[str, Cell] = field(default_factory=dict)  # the cell of each node's health symbol
    labels: dict[str, str] = field(default_factory=dict)
    captions: dict[int, str] = field(default_factory=dict)  # each tier's caption, by row
    groups: list[Group] = field(default_factory=list)
    paths: dict[str, list[Cell]] = field(default_factory=dict)  # each link's cells, from one node to the other

    @cached_property
    def ways(self) -> dict[Cell, dict[str, int]]:
        """For each cell, the links that pass through it, and the sides by which they do."""
        ways: dict[Cell, dict[str, int]] = defaultdict(dict)
        for link, path in self.paths.items():
            for before, cell, after in zip(path, path[1:], path[2:], strict=False):
                ways[cell][link] = _towards(cell, before) | _towards(cell, after)
        return dict(ways)

    @cached_property
    def strokes(self) -> dict[Cell, str]:
        """The box-drawing character for each cell that a link passes through."""
        return {cell: _stroke(set(links.values())) for cell, links in self.ways.items()}

    @cached_property
    def links_of(self) -> dict[str, list[str]]:
        links = defaultdict(list)
        for link in self.paths:
            for end in ends_of(link):
                links[end].append(link)
        return dict(links)

    def own_strokes(self, link: str) -> dict[Cell, str]:
        """Return the box-drawing characters of one link, as they would be if no other link shared its cells."""
        return {cell: _STROKES[self.ways[cell][link]] for cell in self.paths[link][1:-1]}

    def marker_cell(self, link: str) -> Cell | None:
        """Return the best cell in which to mark a link: the one that it shares with the fewest other links."""
        cells = self.paths[link][1:-1]
        return min(cells, key=lambda c: (len(self.ways[c]), abs(cells.index(c) - len(cells) // 2)), default=None)


def ends_of(link: str) -> tuple[str, str]:
    """Return the two node names in a link's name, which has the form `a:eth0--b:eth1`."""
    a, _, b = link.partition(":")
    return a, b.partition("--")[2].partition(":")[0]


@lru_cache(maxsize=32)
def lay_out(
    nodes: tuple[NodeSketch, ...], links: tuple[str, ...], width: int, details: tuple[str, ...] | None = None
) -> Drawing:
    """Return the most detailed drawing that fits `width`, or the narrowest one if none fits.

    With `details`, every node is named whatever width that takes, and is followed by its detail, such as its address.
    """
    for style in (style for style in _STYLES if details is None or style.naming not in ("initials", "none")):
        if (plan := _Plan(nodes, links, style, details or ())).width <= width:
            break
    return plan.drawn()


class _Plan:
    """The placement of a topology's nodes in one style, from which its width is known before it is drawn."""

    def __init__(
        self, nodes: tuple[NodeSketch, ...], links: tuple[str, ...], style: _Style, details: Sequence[str]
    ) -> None:
        self._style = style
        tiers = sorted({node.tier for node in nodes})
        self._row = {node.name: tiers.index(node.tier) for node in nodes}
        self._captions = [labels.caption([node for node in nodes if node.tier == tier]) for tier in tiers]
        self._labels = {name: labels.label(name, style.naming, self._captions[row]) for name, row in self._row.items()}
        for node, detail in zip(nodes, details, strict=False):
            self._labels[node.name] += f" {detail}" * bool(detail)
        self._ends = {link: sorted(ends_of(link), key=self._row.__getitem__) for link in links}
        self._box = self._boxed()
        self._boxes = list(dict.fromkeys(self._box.values()))
        self._passing: dict[tuple[Box, int], Box] = {}
        self._hops = {link: self._route(self._box[a], self._box[b]) for link, (a, b) in self._ends.items()}
        for a, b in dict.fromkeys(hop for hops in self._hops.values() for hop in hops):
            a.neighbours.append(b)
            b.neighbours.append(a)
        self._margin = max(map(len, self._captions)) + 1 if style.naming in ("number", "none") else 0
        # The extra column is for the pointer that shows where the agent is.
        self.width = self._margin + place(self._boxes, style.gap) + bool(style.gap)
        for box in self._boxes:
            box.x += self._margin

    def drawn(self) -> Drawing:
        legibility = {"initials": 1, "none": 0}.get(self._style.naming, 2)
        drawing, y = Drawing(self.width, legibility=legibility, labels=self._labels), 0
        wires: dict[Hop, list[Cell]] = {}
        hops = list(dict.fromkeys(hop for hops in self._hops.values() for hop in hops))
        for row, caption in enumerate(self._captions):
            boxes = sorted((box for box in self._boxes if box.row == row), key=lambda box: box.x)
            beside = {hop: sorted(hop, key=lambda box: box.x) for hop in hops if hop[0].row == hop[1].row == row}
            apart = [[a, b] for a, b in pairwise(boxes) if b.x - a.x - a.width >= 2]
            beside = {hop: pair for hop, pair in beside.items() if pair in apart}
            paths, y = wire([hop for hop in hops if hop[1].row == row and hop not in beside], y)
            wires |= paths
            for hop, (left, right) in beside.items():
                wires[hop] = [(x, y) for x in range(left.x + left.width - (left.width == 1), right.x + 1)]
            for box in boxes:
                drawing.nodes |= {name: (box.x + self._indent(box), y + n) for n, name in enumerate(box.names)}
            if self._margin:
                drawing.captions[y] = caption
            y += 1
        for link, (_, lower) in self._ends.items():
            drawing.paths[link] = self._path([wires[hop] for hop in self._hops[link]], lower, drawing.nodes[lower])
        drawing.height = max(y for _, y in drawing.nodes.values()) + 1
        drawing.groups = self._groups(drawing.height) if self._style.naming == "none" else []
        drawing.height += bool(drawing.groups)
        return drawing

    def _boxed(self) -> dict[str, Box]:
        near = defaultdict(list)
        for a, b in self._ends.values():
            near[a].append(b)
            near[b].append(a)
        piles: dict[object, list[str]] = defaultdict(list)
        for name, row in self._row.items():
            hangs = self._style.stacked and len(near[name]) == 1 and self._row[near[name][0]] < row
            piles[(near[name][0], row) if hangs else name].append(name)
        stacks = (pile[n : n + _TALLEST_STACK] for pile in piles.values() for n in range(0, len(pile), _TALLEST_STACK))
        boxes = [Box(tuple(names), self._row[names[0]], 0) for names in stacks]
        for box in boxes:
            longest = max(len(self._labels[name]) for name in box.names)
            box.width = self._indent(box) + (longest + 2 if longest else 1)
            box.inlet = 0 if self._style.stacked else box.width // 2
        return {name: box for box in boxes for name in box.names}

    def _indent(self, box: Box) -> int:
        return int(len(box.names) > 1 and self._style.rail)

    def _route(self, upper: Box, lower: Box) -> list[Hop]:
        through = []
        for row in range(upper.row + 1, lower.row):
            if (upper, row) not in self._passing:
                self._passing[upper, row] = Box((), row, 1)
                self._boxes.append(self._passing[upper, row])
            through.append(self._passing[upper, row])
        return list(pairwise([upper, *through, lower]))

    def _path(self, wires: list[list[Cell]], lower: str, at: Cell) -> list[Cell]:
        path = [*wires[0], *(cell for cells in wires[1:] for cell in cells[1:])]
        if self._indent(self._box[lower]):
            x, y = path[-1]
            path += [*((x, row) for row in range(y + 1, at[1] + 1)), at]
        return path

    def _groups(self, y: int) -> list[Group]:
        """Find the groups of nodes, by removing tiers from the top until the rest falls into separate parts."""
        for row in range(1, len(self._captions)):
            parts = parts_of([box for box in self._boxes if box.row >= row])
            if len(parts) > 1:
                members = [(min(box.x for box in part), [n for box in part for n in box.names]) for part in parts]
                return [
                    Group(labels.group_name(names), tuple(names), (x, y))
                    for x, names in sorted(members)
                    if len(names) >= _LEAST_GROUP
                ]
        return []


def _stroke(ways: set[int]) -> str:
    joined = 0
    for way in ways:
        joined |= way
    # A vertical and a horizontal link cross here without joining.
    return "│" if ways == {_UP | _DOWN, _LEFT | _RIGHT} else _STROKES[joined]


def _towards(cell: Cell, other: Cell) -> int:
    if cell[0] == other[0]:
        return _UP if other[1] < cell[1] else _DOWN
    return _LEFT if other[0] < cell[0] else _RIGHT
