"""Pane 3: each fault, the change that it made, and the checks that it broke. In a walkthrough, the ticket."""

from collections.abc import Hashable, Iterator, Sequence

from rich.text import Text

from netdrill.console.tui.dialogs.detail import Detail
from netdrill.console.tui.rows import Block, Rows, wrapped
from netdrill.console.tui.state.view import Injection, View
from netdrill.console.tui.styling import MUTED, colours_of, line
from netdrill.core.store.drill_events import Said
from netdrill.core.system.text import counted

_LISTED_CHECKS = 6


def title_of(view: View) -> str:
    return "Ticket" if view.secret else "Truth and ticket" if view.is_drill else "Faults"


class FaultsPane(Rows[Block]):
    """Lists a session's faults or, during a walkthrough, its ticket, hints and messages."""

    def __init__(self) -> None:
        super().__init__("faults")
        self._said = 0  # how many messages are listed

    def show(self, view: View) -> None:
        states = tuple(fault.state for fault in view.faults.values())
        said = len(view.attempt.messages) if view.attempt else 0
        if self.is_stale(id(view.started), view.is_drill, bool(view.closed), bool(view.attempt), states, said):
            self.empty = "No fault." + " Press i to inject one." * (not view.closed)
            self.empty = "The ticket is on its way…" if view.is_drill else self.empty
            blocks = [self._fault(fault, is_brief=view.is_drill) for fault in reversed(view.faults.values())]
            blocks += self._ticket(view) if view.is_drill else ()
            self.following = bool(view.is_drill and said and (self.following or said != self._said))
            self._said = said
            self.set_items([block for block in blocks if self.search.lower() in f"{block.key} {block.detail}".lower()])
            # In a facilitator's console, messages push the faults out of sight.
            truth = [f"{f.injected.fault} on {f.injected.target}" for f in view.faults.values() if f.state == "proven"]
            self.set_title(f"3 {title_of(view)}", ", ".join(truth) * view.is_drill)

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
        """Yield the ticket, and then each hint and message."""
        if not view.attempt:
            return
        text = ticket.text if (ticket := view.attempt.started.ticket) else "Alerts are firing. No ticket has come in."
        yield Block("The ticket", [line(row) for row in wrapped(text, self.line_width, 40)], text)
        for number, message in enumerate(view.attempt.messages, start=1):
            style = MUTED if isinstance(message, Said) and message.speaker == "trainee" else colours_of(self).warn
            lines = [line((row, style)) for row in wrapped(str(message), self.line_width, 12)]
            yield Block(f"Message {number}", lines, str(message))

    def _fault(self, item: Injection, *, is_brief: bool) -> Block:
        colours, fault = colours_of(self), item.injected
        mark, style = {"proving": ("◌", colours.warn), "proven": ("●", colours.bad)}.get(item.state, ("○", MUTED))
        lines = [line((f"{mark} ", style), (fault.fault, "bold")), line(f"  {fault.target} · ", (item.state, style))]
        if item.state != "reverted":
            lines += [line("  ", (text, MUTED)) for text in wrapped(item.reason or fault.change, self.line_width - 2)]
        if item.state == "proven" and is_brief:
            lines.append(line(f"  breaks {counted(len(item.broken), 'check')}"))
        elif item.state == "proven":
            lines.append(line(f"  breaks {counted(len(item.broken), 'check')}:"))
            lines += [line("  ", (failure.check, MUTED)) for failure in item.broken[:_LISTED_CHECKS]]
            lines += [line(("  … enter for all", MUTED))] * (len(item.broken) > _LISTED_CHECKS)
        text = [f"{fault.change} ({item.state})", item.reason, "Made with:", *(f"  {step}" for step in fault.steps)]
        if item.broken:
            text += ["", "It broke:", *(f"  {failure.check}: {failure.detail}" for failure in item.broken)]
        return Block(f"{fault.number}. {fault.fault} on {fault.target}", lines, "\n".join(text))
