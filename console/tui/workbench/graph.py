"""A tab that draws a few series as bar charts, one above the other."""

import math
from collections.abc import Iterator, Sequence

from rich.text import Text
from textual.strip import Strip

from netdrill.console.tui.state.graphs import Plot
from netdrill.console.tui.styling import BARS, MUTED, Colours, colours_of, line, spread, strip_of
from netdrill.console.tui.workbench.content import Content
from netdrill.core.system.text import rough

_TALLEST = 6  # rows of one chart
_WIDEST_BAR = 4  # columns


class GraphView(Content):
    """Shows the latest samples of some series, the newest at the right."""

    def __init__(self) -> None:
        super().__init__()
        self._plots: Sequence[Plot] = ()
        self._lines: list[Text] = [line(("Loading…", MUTED))]

    @property
    def hint(self) -> str:
        return "live"

    def show(self, plots: Sequence[Plot]) -> None:
        self._plots = plots
        self.on_resize()

    def on_resize(self) -> None:
        if self._plots and self.size:
            width, room = self.size.width - 1, (self.size.height - 1) // len(self._plots)
            self._lines = list(charts(self._plots, width, min(max(room - 1, 1), _TALLEST), colours_of(self)))
            self.refresh()

    def render_line(self, y: int) -> Strip:
        return strip_of(self, self._lines[y] if y < len(self._lines) else Text(), self.rich_style)


def charts(plots: Sequence[Plot], width: int, height: int, colours: Colours) -> Iterator[Text]:
    """Yield a heading and `height` rows of bars for each plot, and then the time axis. A missing sample is a dot."""
    samples = max(len(plot.values) for plot in plots)
    bar = min(max(width // max(samples, 1), 1), _WIDEST_BAR)
    for plot in plots:
        values = plot.values[-(width // bar) :]
        known = [value for value in values if value is not None]
        top = plot.ceiling or max(known, default=0)
        figures = f"now {plot.format(values[-1])} · max {plot.format(max(known))}" if known else "no samples yet"
        yield spread(line((plot.name, "bold")), line((figures, MUTED)), width)
        eighths = [None if value is None else math.ceil(value / (top or 1) * height * 8) for value in values]
        for row in reversed(range(height)):
            cells = "".join(_cell(each, row) * bar for each in eighths)
            yield line((cells.rjust(width), colours.bad if plot.is_trouble else colours.accent))
    yield spread(line((f"-{rough(width // bar * plots[0].step)}", MUTED)), line(("now", MUTED)), width)


def _cell(eighths: int | None, row: int) -> str:
    """The character in one row of a bar that is `eighths` of a row high. Row 0 is the lowest."""
    if not eighths:
        return " " if row else "·" if eighths is None else "_"
    return BARS[min(eighths - row * 8, 8) - 1] if eighths > row * 8 else " "
