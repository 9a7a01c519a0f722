"""Colouring a topology drawing with the health of its nodes and links, and with the agent's position."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from netdrill.console.tui.map.drawing import Drawing, ends_of
from netdrill.console.tui.state.view import WORST_LAST, Health, View
from netdrill.console.tui.styling import MUTED, Colours
from netdrill.core.system.text import printable

_BROKEN = str.maketrans("│─╭╮╰╯", "╏╍┏┓┗┛")
_TRACED = str.maketrans("│─╭╮╰╯", "║═╔╗╚╝")
_MOST_CROSSES = 4  # with more failing links than this, crosses would hide the lines, so none is drawn

Row = tuple[tuple[str, str], ...]  # for each cell, its character and its style

_style = cache(Style.parse)


@dataclass(frozen=True)
class Marks:
    """What is marked on the map, besides health."""

    cursor: str | None = None
    twin_nodes: tuple[str, ...] = ()  # the nodes that the twin lab's agent is examining
    traced: frozenset[str] = frozenset()  # the links of a traced path
    has_ports: bool = False


def paint(drawing: Drawing, view: View, marks: Marks, colours: Colours) -> list[Row]:
    """Return a drawing's rows of styled cells."""
    cursor, twin_nodes = marks.cursor, marks.twin_nodes
    grid = [[(" ", "")] * (drawing.width + 8) for _ in range(drawing.height)]

    def put(x: int, y: int, text: str, style: str) -> None:
        for column, character in zip(range(x, len(grid[y])), printable(text), strict=False):
            grid[y][column] = (character if cell_len(character) == 1 else "?", style)

    for (x, y), stroke in drawing.strokes.items():
        grid[y][x] = (stroke, MUTED)
    for link in drawing.links_of.get(cursor or "", ()):
        for x, y in drawing.own_strokes(link):
            grid[y][x] = (drawing.strokes[x, y], f"bold {colours.accent}")
    for link in marks.traced & drawing.paths.keys():
        for (x, y), stroke in drawing.own_strokes(link).items():
            grid[y][x] = (stroke.translate(_TRACED), f"bold {colours.accent}")
    failing = [link for link in drawing.paths if link in view.failing_links]
    for link in failing:
        for (x, y), stroke in drawing.own_strokes(link).items():
            plain = drawing.strokes[x, y] == stroke or drawing.ways[x, y].keys() <= view.failing_links
            grid[y][x] = (stroke.translate(_BROKEN) if plain else drawing.strokes[x, y], f"bold {colours.bad}")
    for link in failing[: _MOST_CROSSES * (len(failing) <= _MOST_CROSSES)]:
        if cell := drawing.marker_cell(link):
            put(*cell, "╳", f"bold reverse {colours.bad}")
    for link, x, y, text in _port_labels(drawing, cursor) if marks.has_ports else ():  # a label may cover a cross
        put(x, y, text, f"bold reverse {colours.bad}" if link in failing else colours.accent)
    for y, caption in drawing.captions.items():
        put(0, y, caption, MUTED)

    health: dict[str, Health] = {node.name: view.health(node) for node in view.started.nodes} if view.started else {}
    for group in drawing.groups:
        put(*group.at, *colours.mark(max((health[name] for name in group.nodes), key=WORST_LAST.index)))
        put(group.at[0] + 1, group.at[1], group.name, MUTED)
    looking, visited = (view.attempt.looking_at, view.attempt.visited) if view.attempt else ((), set())
    cut_off = {end for link in failing for end in ends_of(link)}
    for name, (x, y) in drawing.nodes.items():
        (mark, style), label = colours.mark(health[name]), drawing.labels[name]
        pointer = "◀" if name in looking else "◁" if name in twin_nodes else ""
        trail = f"bold {colours.accent}" if pointer else "underline" * (name in visited)
        chosen = " reverse" * (name == cursor)
        if label:
            put(x, y, mark, style)
            put(x + 2, y, label, trail + chosen)
            put(x + 2 + len(label), y, pointer, colours.accent)
        else:
            style = trail if pointer else f"{style} {trail}"
            grid[y][x] = (pointer or mark, style + chosen + " bold" * (name in cut_off))
    return [tuple(row) for row in grid]


def _port_labels(drawing: Drawing, cursor: str | None) -> Iterator[tuple[str, int, int, str]]:
    """Yield each link with a place for its ports, the upper or left one first. The cursor's links get room first."""
    taken = {(x + n, y) for name, (x, y) in drawing.nodes.items() for n in range(len(drawing.labels[name]) + 3)}
    for link in sorted(drawing.paths, key=lambda link: cursor not in ends_of(link)):
        ends = sorted((end.split(":") for end in link.split("--")), key=lambda end: drawing.nodes[end[0]][::-1])
        text = "/".join(re.sub(r"^eth(?=\d)", "e", port) for _, port in ends)
        for x, y in sorted(drawing.paths[link][-2:0:-1], key=lambda cell: len(drawing.ways[cell])):
            left = max(x - len(text) // 2, 0)
            if taken.isdisjoint(cells := {(left + n, y) for n in range(len(text))}):
                taken |= cells | {(left - 1, y), (left + len(text), y)}
                yield link, left, y, text
                break


@lru_cache(maxsize=256)
def strip_from(row: Row, left: int, width: int, base: Style) -> Strip:
    """Render one row as a Strip that starts at screen column `left`."""
    cells = ((" ", ""),) * left + row[max(-left, 0) :]
    runs = groupby(cells, lambda cell: cell[1])
    segments = (Segment("".join(text for text, _ in run), base + _style(style or "none")) for style, run in runs)
    return Strip(segments).adjust_cell_length(width, base)
