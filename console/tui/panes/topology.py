"""Pane 2: the nodes in tiers, their health, and where the agent is looking."""

from dataclasses import dataclass
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from netdrill.console.tui.drawing import Cell, Drawing, ends_of, lay_out
from netdrill.console.tui.ink import MUTED, ink_of, line
from netdrill.console.tui.rows import wrapped
from netdrill.console.tui.view import View
from netdrill.core.text import counted, printable

_LISTED_LINKS = 16


class TopologyPane(ScrollView, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,h", "step(-1, 0)", show=False),
        Binding("right,l", "step(1, 0)", show=False),
        Binding("up,k", "step(0, -1)", show=False),
        Binding("down,j", "step(0, 1)", show=False),
        Binding("enter", "open", "detail"),
    ]

    @dataclass
    class Opened(Message):
        node: str

    def __init__(self) -> None:
        super().__init__(id="topology", classes="pane")
        self.border_title = "2 Topology"
        self.node: str | None = None  # the one under the cursor
        self._view = View()
        self._drawing = Drawing()
        self._lines: list[Text] = []
        self._top = 0

    def show(self, view: View) -> None:
        self._view, width = view, max(self.size.width - 1, 20)
        if not view.started:
            self.node, self._drawing = None, Drawing()
            text = "This session had no lab." if view.closed else "No lab. Press n to boot one."
            self._lines = [line((text, MUTED))]
        else:
            self._drawing = lay_out(view.started.nodes, view.started.links, width)
            if self.node not in self._drawing.nodes:
                self.node = view.started.nodes[0].name
            self._lines = [*self._picture(width), *self._notes(width)]
        self._top = max((self.size.height - len(self._lines)) // 2, 0) if view.started and self._drawing.named else 0
        self.border_subtitle = "● well ▲ hurt ✗ down ◀ agent" if view.started else ""
        self.virtual_size = Size(width, len(self._lines))
        self.refresh()

    def on_resize(self) -> None:
        self.show(self._view)

    def watch_has_focus(self, _has_focus: bool) -> None:
        super().watch_has_focus(_has_focus)
        self.show(self._view)

    def on_click(self, event: events.Click) -> None:
        if self._drawing.nodes and (at := event.get_content_offset(self)):
            x, y = at.x, at.y + self.scroll_offset.y - self._top
            self._go(
                min(self._drawing.nodes, key=lambda n: 3 * abs(self._centre(n)[1] - y) + abs(self._centre(n)[0] - x))
            )
            if event.chain > 1:
                self.action_open()

    def action_step(self, dx: int, dy: int) -> None:
        if not self.node:
            return
        x, y = self._centre(self.node)
        offsets = {name: (self._centre(name)[0] - x, self._centre(name)[1] - y) for name in self._drawing.nodes}
        ahead = {name: at for name, at in offsets.items() if at[1] * dy > 0 or (at[1] == 0 and at[0] * dx > 0)}
        if ahead:
            self._go(min(ahead, key=lambda name: (abs(ahead[name][1]), abs(ahead[name][0]))))
        elif dy:
            self.scroll_relative(y=dy, animate=False)

    def action_open(self) -> None:
        if self.node:
            self.post_message(self.Opened(self.node))

    def render_line(self, y: int) -> Strip:
        row = y + self.scroll_offset.y - self._top
        text = self._lines[row] if 0 <= row < len(self._lines) else line()
        strip = Strip(Text.assemble(text, end="").render(self.app.console))
        return strip.adjust_cell_length(self.size.width, self.rich_style).apply_style(self.rich_style)

    def _go(self, node: str) -> None:
        self.node = node
        self.show(self._view)
        self.scroll_to_region(Region(0, self._centre(node)[1], 1, 1), animate=False)

    def _centre(self, node: str) -> Cell:
        x, y = self._drawing.nodes[node]
        return x + (len(node) // 2 + 1) * self._drawing.named, y

    def _picture(self, width: int) -> list[Text]:
        ink, view, drawing = ink_of(self), self._view, self._drawing
        grid = [[(" ", "")] * width for _ in range(drawing.height)]

        def put(x: int, y: int, text: str, style: str) -> None:
            for column, character in zip(range(x, width), printable(text), strict=False):
                grid[y][column] = (character, style)

        for (x, y), (stroke, broken) in drawing.strokes(view.failing_links).items():
            put(x, y, stroke, ink.bad if broken else MUTED)
        for (x, y), caption in drawing.captions.items():
            put(x, y, caption, MUTED)
        for node in view.started.nodes if view.started else ():
            (x, y), (mark, style) = drawing.nodes[node.name], ink.mark(view.health(node))
            cursor = " reverse" if node.name == self.node and self.has_focus else ""
            watched = node.name in view.looking_at
            if drawing.named:
                put(x, y, mark, style)
                put(
                    x + 2,
                    y,
                    node.name,
                    (f"bold {ink.accent}" if watched else "underline" * (node.name in view.visited)) + cursor,
                )
                put(x + 2 + len(node.name), y, " ◀" * watched, ink.accent)
            else:
                put(x, y, "◀" if watched else mark, (ink.accent if watched else style) + cursor)
        return [Text.assemble(*row) for row in grid]

    def _notes(self, width: int) -> list[Text]:
        """What the picture can't show."""
        ink, view, drawing = ink_of(self), self._view, self._drawing
        if view.progress:
            stage = [line(text) for text in wrapped(view.progress.stage, width)]
            return [line(), *stage, line(ink.bar(view.progress.done, min(width - 6, 40)), f" {view.progress.done:.0%}")]
        undrawn = [link for link in view.started.links if link not in drawing.paths] if view.started else []
        failing = view.failing_links
        groups = {
            "Failing links": [link for link in undrawn if link in failing],
            f"Links of {self.node}": [link for link in undrawn if self.node in ends_of(link)],
        }
        notes = []
        for title, links in groups.items():
            if links:
                notes += [line(), line((title, "bold"))]
                for link in links[:_LISTED_LINKS]:
                    joint, style = (" ┄✗┄ ", ink.bad) if link in failing else (" ─── ", MUTED)
                    notes.append(line((link.replace("--", joint, 1), style)))
                if more := len(links[_LISTED_LINKS:]):
                    notes.append(line((f"and {counted(more, 'other')}", MUTED)))
        return notes
