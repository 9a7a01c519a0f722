"""A drawing, coloured by what is known of its lab."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import groupby

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from netdrill.console.tui.ink import MUTED, Ink
from netdrill.console.tui.map.drawing import Drawing, ends_of
from netdrill.console.tui.state.view import WORST_LAST, Health, View
from netdrill.core.system.text import printable

_BROKEN = str.maketrans("│─╭╮╰╯", "╏╍┏┓┗┛")
_MOST_CROSSES = 4  # more would hide the wires

Row = tuple[tuple[str, str], ...]  # for each cell, its character and its style

_style = cache(Style.parse)


def paint(drawing: Drawing, view: View, rival: Iterable[str], cursor: str | None, ink: Ink) -> list[Row]:
    """`rival` is where a twin's agent is looking."""
    grid = [[(" ", "")] * (drawing.width + 8) for _ in range(drawing.height)]

    def put(x: int, y: int, text: str, style: str) -> None:
        for column, character in zip(range(x, len(grid[y])), printable(text), strict=False):
            grid[y][column] = (character if cell_len(character) == 1 else "?", style)

    for (x, y), stroke in drawing.strokes.items():
        grid[y][x] = (stroke, MUTED)
    for link in drawing.links_of.get(cursor or "", ()):
        for x, y in drawing.own_strokes(link):
            grid[y][x] = (drawing.strokes[x, y], f"bold {ink.accent}")
    failing = [link for link in drawing.paths if link in view.failing_links]
    for link in failing:
        for (x, y), stroke in drawing.own_strokes(link).items():
            plain = drawing.strokes[x, y] == stroke or drawing.ways[x, y].keys() <= view.failing_links
            grid[y][x] = (stroke.translate(_BROKEN) if plain else drawing.strokes[x, y], f"bold {ink.bad}")
    for link in failing[: _MOST_CROSSES * (len(failing) <= _MOST_CROSSES)]:
        if cell := drawing.telling_cell(link):
            put(*cell, "╳", f"bold reverse {ink.bad}")
    for y, caption in drawing.captions.items():
        put(0, y, caption, MUTED)

    health: dict[str, Health] = {node.name: view.health(node) for node in view.started.nodes} if view.started else {}
    for group in drawing.groups:
        put(*group.at, *ink.mark(max((health[name] for name in group.nodes), key=WORST_LAST.index)))
        put(group.at[0] + 1, group.at[1], group.name, MUTED)
    looking, visited = (view.effort.looking_at, view.effort.visited) if view.effort else ((), set())
    cut_off = {end for link in failing for end in ends_of(link)}
    for name, (x, y) in drawing.nodes.items():
        (mark, style), label = ink.mark(health[name]), drawing.labels[name]
        pointer = "◀" if name in looking else "◁" if name in rival else ""
        trail = f"bold {ink.accent}" if pointer else "underline" * (name in visited)
        chosen = " reverse" * (name == cursor)
        if label:
            put(x, y, mark, style)
            put(x + 2, y, label, trail + chosen)
            put(x + 2 + len(label), y, pointer, ink.accent)
        else:
            style = trail if pointer else f"{style} {trail}"
            grid[y][x] = (pointer or mark, style + chosen + " bold" * (name in cut_off))
    return [tuple(row) for row in grid]


@lru_cache(maxsize=256)
def strip_from(row: Row, left: int, width: int, base: Style) -> Strip:
    """`left` is where the row starts on screen."""
    cells = ((" ", ""),) * left + row[max(-left, 0) :]
    runs = groupby(cells, lambda cell: cell[1])
    segments = (Segment("".join(text for text, _ in run), base + _style(style or "none")) for style, run in runs)
    return Strip(segments).adjust_cell_length(width, base)
