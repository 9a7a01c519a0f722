"""Pane 2: the nodes in tiers, their health, and where the agent is looking."""

from collections.abc import Hashable
from typing import TYPE_CHECKING, ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from netdrill.console.tui.map.drawing import Drawing, lay_out
from netdrill.console.tui.map.labels import LABELS, details_of
from netdrill.console.tui.panes.painting import Marks, Row, paint, strip_from
from netdrill.console.tui.state.trace import Path, path_of
from netdrill.console.tui.state.view import View
from netdrill.console.tui.styling import MUTED, colours_of, fitted, line, strip_of
from netdrill.console.tui.tiling import MapNeeds
from netdrill.core.system.text import counted

if TYPE_CHECKING:
    from netdrill.core.network import Network

_NOTES = 2  # lines of status that stay visible under the map
_FRAME = Size(3, 2 + _NOTES)


class TopologyPane(ScrollView, can_focus=True):
    """Shows the lab's map, with a cursor that moves between nodes."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1, 0)"),
        Binding("right", "step(1, 0)"),
        Binding("up,k", "step(0, -1)"),
        Binding("down,j", "step(0, 1)"),
        Binding("home,g", "end(0)"),
        Binding("end,G", "end(-1)"),
        Binding("enter", "open"),
    ]

    class Opened(Message):
        """Posted when the user opens the node under the cursor."""

    def __init__(self) -> None:
        super().__init__(id="topology", classes="pane")
        self.border_title = "2 Topology"
        self.node: str | None = None  # the node under the cursor
        self.labels = LABELS[0]
        self._view = View()
        self._network: Network | None = None
        self._twin_nodes: tuple[str, ...] = ()
        self._drawing = Drawing()
        self._rows: list[Row] = []
        self._notes: list[Text] = []
        self._shown: Hashable = None

    @property
    def needs_network(self) -> bool:
        return self.labels != LABELS[0]

    def needs(self, width: int) -> MapNeeds:
        """How the map would be drawn in a pane of this width. The height includes the frame and one blank line."""
        drawing = self._lay_out(width - _FRAME.width)
        return MapNeeds(
            drawing.height + _FRAME.height + 1, drawing.legibility * (drawing.width <= width - _FRAME.width)
        )

    def next_labels(self) -> None:
        self.labels = LABELS[(LABELS.index(self.labels) + 1) % len(LABELS)]

    def take(self, view: View, network: "Network | None", twin_nodes: tuple[str, ...]) -> None:
        """Set what is to be shown. `network` is None until it has been loaded."""
        self._view, self._network, self._twin_nodes = view, network, twin_nodes
        if view.started and all(node.name != self.node for node in view.started.nodes):
            self.node = view.started.nodes[0].name

    def show(self) -> None:
        view, network, twin_nodes = self._view, self._network, self._twin_nodes
        attempt = view.attempt and (view.attempt.looking_at, len(view.attempt.visited), view.blind and view.revision)
        news = id(view.started), id(view.report), view.progress, attempt, twin_nodes, bool(view.closed), view.blind
        own = id(network), self.labels, self.node, self.has_focus, self.size, self.app.theme
        if not self.display or (state := (*news, view.trace, *own)) == self._shown:
            return
        before = self._drawing, self._rows, self._notes
        self._shown, self._drawing = state, self._lay_out(self.size.width)
        path = path_of(view.trace, network) if view.trace and network else None
        cursor, traced = self.node if self.has_focus else None, path.links if path else frozenset()
        marks = Marks(cursor, twin_nodes, traced, has_ports=self.labels == "ports")
        self._rows = paint(self._drawing, view, marks, colours_of(self))
        self._notes = [fitted(text, self.size.width - 1) for text in (self._news(path), self._about_node())]
        if (title := "2 Topology" + f": {self.labels}" * self.needs_network) != self.border_title:
            self.border_title = title
        legend = (
            "○ not probed " * view.blind
            + f"● well ▲ hurt ✗ down ◀ {'you' if view.secret else 'trainee' if view.is_drill else 'agent'}"
            + " ◁ twin" * bool(twin_nodes)
        )
        if (legend := legend if view.started else "") != (self.border_subtitle or ""):
            self.border_subtitle = legend
        self.virtual_size = Size(self._drawing.width, self._drawing.height + _NOTES)
        if before[0] is not self._drawing:
            self.refresh()
            return
        top = self._origin.y - self.scroll_offset.y
        changed = [top + y for y, (old, new) in enumerate(zip(before[1], self._rows, strict=True)) if old != new]
        changed += [self.size.height - _NOTES + n for n, note in enumerate(self._notes) if note != before[2][n]]
        for y in changed:
            self.refresh(Region(0, y, self.size.width, 1))

    def go_to(self, node: str) -> None:
        self.node = node
        self.show()
        if at := self._drawing.nodes.get(node):
            self.scroll_to_region(Region(*at, len(self._drawing.labels[node]) + 2, 1 + _NOTES), animate=False)

    def on_click(self, event: events.Click) -> None:
        if self._drawing.nodes and (at := event.get_content_offset(self)):
            x, y = at + self.scroll_offset - self._origin
            self.go_to(min(self._drawing.nodes, key=lambda n: 3 * abs(self._at(n).y - y) + abs(self._at(n).x - x)))
            if event.chain > 1:
                self.action_open()

    def action_step(self, dx: int, dy: int) -> None:
        """Move the cursor to the nearest node in a direction, preferring nodes that are in line with the current
        one.
        """
        if self.node in self._drawing.nodes:
            offsets = {name: self._at(name) - self._at(self.node) for name in self._drawing.nodes}
            if ahead := {name: at for name, at in offsets.items() if at.x * dx > 0 or at.y * dy > 0}:
                self.go_to(min(ahead, key=lambda n: abs(ahead[n].x) + abs(ahead[n].y) * (100 if dx else 12)))

    def action_end(self, which: int) -> None:
        if self._drawing.nodes:
            self.go_to(sorted(self._drawing.nodes, key=lambda name: self._drawing.nodes[name][::-1])[which])

    def action_open(self) -> None:
        if self._view.started:
            self.post_message(self.Opened())

    def render_lines(self, crop: Region) -> list[Strip]:
        # Compute these once for all the lines.
        self._base, self._corner = self.rich_style, self._origin - self.scroll_offset
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        if not self._view.started:
            text = "This session had no lab." if self._view.closed else "No lab. Press n to boot one, or w for a drill."
            return strip_of(self, line((text * (y == 0), MUTED)), self._base)
        if (note := y - self.size.height + len(self._notes)) >= 0:
            return strip_of(self, self._notes[note], self._base)
        row = self._rows[y - self._corner.y] if 0 <= y - self._corner.y < len(self._rows) else ()
        return strip_from(row, self._corner.x, self.size.width, self._base)

    @property
    def _origin(self) -> Offset:
        spare = self.size - Size(self._drawing.width, self._drawing.height + _NOTES)
        return Offset(spare.width // 2, spare.height // 2)

    def _at(self, node: str) -> Offset:
        x, y = self._drawing.nodes[node]
        return Offset(x + len(self._drawing.labels[node]) // 2, y)

    def _lay_out(self, width: int) -> Drawing:
        if not (started := self._view.started):
            return Drawing()
        details = details_of(self._network, self.labels) if self._network and self.needs_network else None
        return lay_out(started.nodes, started.links, max(width - 1, 20), details)

    def _news(self, path: Path | None) -> Text:
        colours, view = colours_of(self), self._view
        if view.progress:
            return line(colours.bar(view.progress.done, 20), f" {view.progress.done:.0%} ", view.progress.stage)
        if path:
            return line(("║ ", f"bold {colours.accent}"), path.text)
        if not (failing := sorted(view.failing_links)):
            return line()
        more = f"  and {len(failing) - 1} more; L lists them" if failing[1:] else ""
        return line((f"╳ {failing[0].replace('--', ' ╍╍ ', 1)}", f"bold {colours.bad}"), (more, MUTED))

    def _about_node(self) -> Text:
        view = self._view
        looking = view.attempt.looking_at if view.attempt and not self.has_focus else ()
        name = looking[0] if looking else self.node
        if not view.started or not (node := next((n for n in view.started.nodes if n.name == name), None)):
            return line()
        links = self._drawing.links_of.get(node.name, ())
        ends = (sorted(link.split("--"), key=lambda end: end.partition(":")[0] != name) for link in links)
        near = sorted(f"{own.partition(':')[2]} to {far}" for own, far in ends)
        failing = sum(name in failure.nodes for failure in view.report.failures) if view.report else 0
        facts = [
            node.role,
            *[f"{failing} of {counted(node.checks, 'check')} fail"] * bool(failing),
            *near,
        ]
        return line(
            colours_of(self).mark(view.health(node)),
            (f" {name}{' ◀' * bool(looking)}", "bold"),
            (f" · {' · '.join(facts)}", MUTED),
        )
