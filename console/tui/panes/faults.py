"""Pane 3: each fault, the change that it made, and the checks that it broke. In a walkthrough, the ticket."""

from collections.abc import Hashable, Iterator, Sequence

from rich.text import Text

from netdrill.console.tui.dialogs.detail import Detail
from netdrill.console.tui.rows import Block, Rows, wrapped
from netdrill.console.tui.state.view import Injection, View
from netdrill.console.tui.styling import MUTED, colours_of, line
from netdrill.core.system.text import counted

_LISTED_CHECKS = 6


class FaultsPane(Rows[Block]):
    """Lists a session's faults or, during a walkthrough, its ticket and hints."""

    def __init__(self) -> None:
        super().__init__("faults")

    def show(self, view: View) -> None:
        states = tuple(fault.state for fault in view.faults.values())
        if self.is_stale(
            id(view.started), view.secret, bool(view.closed), states, view.attempt and len(view.attempt.hints)
        ):
            self.empty = (
                "The ticket is on its way…"
                if view.secret
                else "No fault." + " Press i to inject one." * (not view.closed)
            )
            blocks = self._ticket(view) if view.secret else map(self._fault, reversed(view.faults.values()))
            self.set_items([block for block in blocks if self.search.lower() in f"{block.key} {block.detail}".lower()])
            self.set_title("3 Ticket" if view.secret else "3 Faults")

    def heights(self, items: Sequence[Block], width: int) -> list[int]:
        return [len(item.lines) for item in items]

    def draw(self, item: Block, width: int) -> Sequence[Text]:
        return item.lines

    def key_of(self, item: Block) -> Hashable:
        return item.key

    def open(self, item: Block) -> None:
        self.app.push_screen(Detail(item.key, item.detail))

    def text_of(self, item: Block) -> str:
        return item.detail

    def _ticket(self, view: View) -> Iterator[Block]:
        if view.attempt and (ticket := view.attempt.started.ticket):
            yield Block("The ticket", [line(text) for text in wrapped(ticket.text, self.line_width, 40)], ticket.text)
            for number, hint in enumerate(view.attempt.hints, start=1):
                lines = [line((text, colours_of(self).warn)) for text in wrapped(str(hint), self.line_width, 12)]
                yield Block(f"Hint {number}", lines, hint.text)

    def _fault(self, item: Injection) -> Block:
        colours, fault = colours_of(self), item.injected
        mark, style = {"proving": ("◌", colours.warn), "proven": ("●", colours.bad)}.get(item.state, ("○", MUTED))
        lines = [line((f"{mark} ", style), (fault.fault, "bold")), line(f"  {fault.target} · ", (item.state, style))]
        if item.state != "reverted":
            lines += [line("  ", (text, MUTED)) for text in wrapped(item.reason or fault.change, self.line_width - 2)]
        if item.state == "proven":
            lines.append(line(f"  breaks {counted(len(item.broken), 'check')}:"))
            lines += [line("  ", (failure.check, MUTED)) for failure in item.broken[:_LISTED_CHECKS]]
            lines += [line(("  … enter for all", MUTED))] * (len(item.broken) > _LISTED_CHECKS)
        text = [f"{fault.change} ({item.state})", item.reason, "Made with:", *(f"  {step}" for step in fault.steps)]
        if item.broken:
            text += ["", "It broke:", *(f"  {failure.check}: {failure.detail}" for failure in item.broken)]
        return Block(f"{fault.number}. {fault.fault} on {fault.target}", lines, "\n".join(text))
