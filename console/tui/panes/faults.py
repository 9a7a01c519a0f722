"""Pane 3: each fault, the change that it made, and the checks that it broke."""

from collections.abc import Sequence

from rich.text import Text

from netdrill.console.tui.dialogs import Detail
from netdrill.console.tui.ink import MUTED, ink_of, line
from netdrill.console.tui.rows import Rows, wrapped
from netdrill.console.tui.view import Injection, View
from netdrill.core.text import counted

_LISTED_CHECKS = 6


class FaultsPane(Rows[Injection]):
    EMPTY = "No fault. Press i to inject one."

    def __init__(self) -> None:
        super().__init__("3 Faults", "faults")

    def show(self, view: View) -> None:
        self.set_items(list(reversed(view.faults.values())))

    def height_of(self, item: Injection, width: int) -> int:
        return len(self.draw(item, width))

    def draw(self, item: Injection, width: int) -> Sequence[Text]:
        ink, fault = ink_of(self), item.injected
        mark, style = {"proving": ("◌", ink.warn), "proven": ("●", ink.bad)}.get(item.state, ("○", MUTED))
        lines = [line((f"{mark} ", style), (fault.fault, "bold")), line(f"  {fault.target} · ", (item.state, style))]
        if item.state != "reverted":
            lines += [line("  ", (text, MUTED)) for text in wrapped(item.reason or fault.change, width - 2)]
        if item.state == "proven":
            lines.append(line(f"  breaks {counted(len(item.broken), 'check')}:"))
            lines += [line("  ", (failure.check, MUTED)) for failure in item.broken[:_LISTED_CHECKS]]
            lines += [line(("  … enter for all", MUTED))] * (len(item.broken) > _LISTED_CHECKS)
        return lines

    def open(self, item: Injection) -> None:
        fault = item.injected
        text = [f"{fault.change} ({item.state})", item.reason, "Made with:", *(f"  {step}" for step in fault.steps)]
        if item.broken:
            text += ["", "It broke:", *(f"  {failure.check}: {failure.detail}" for failure in item.broken)]
        self.app.push_screen(Detail(f"{fault.fault} on {fault.target}", "\n".join(text)))
