"""A form dialog. Each field suggests choices as it is typed, and errors are shown without clearing the form."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Generic, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.events import DescendantFocus
from textual.widgets import Input, Static

from netdrill.console.tui.dialogs.dialog import Dialog
from netdrill.console.tui.dialogs.picker import MOVES, ChoiceList, Choices
from netdrill.console.tui.styling import MUTED, colours_of, line
from netdrill.core.errors import BadInput, NetdrillError, unknown
from netdrill.core.system.text import one_line

T = TypeVar("T")

Values = dict[str, str]  # the text of each field that isn't empty, by field name


@dataclass(frozen=True)
class Field:
    """One input field of a form."""

    name: str
    help: str = ""
    default: str = ""
    choices: Choices = field(default_factory=dict)
    free: bool = False  # whether a value outside `choices` is accepted
    several: bool = False  # whether it takes a list, separated by commas
    asked: bool | Callable[[Values], bool] = False  # whether Enter stops at this field; Tab reaches all of them
    optional: bool = False  # whether it may be left empty although it is asked

    def is_asked(self, values: Values) -> bool:
        return self.asked(values) if callable(self.asked) else self.asked


def split(value: str) -> list[str]:
    """Split a field's comma-separated value into its items."""
    return [part.strip() for part in value.split(",") if part.strip()]


class Form(Dialog[T], Generic[T]):
    """A dialog of fields, whose result is what `accept` returns for their values.

    If `accept` raises BadInput, the form shows the message and stays open.
    """

    BINDINGS: ClassVar[list[BindingType]] = MOVES

    def __init__(self, title: str, fields: Sequence[Field], accept: Callable[[Values], Awaitable[T]]) -> None:
        super().__init__(title)
        self._accept = accept
        self._fields = {Input(each.default, compact=True): each for each in fields}
        self._current = next((box for box, each in self._fields.items() if each.asked), next(iter(self._fields)))
        self._list, self._note = ChoiceList(), Static(classes="note")
        self._listed: tuple[Input, str] | None = None

    def compose(self) -> ComposeResult:
        width = max(len(each.name) for each in self._fields.values()) + 2
        with self.frame("enter accept · tab next field · ↑↓ choose · esc back"):
            for box, each in self._fields.items():
                yield Horizontal(Static(line((each.name.ljust(width), "bold"))), box, classes="field")
            yield self._note
            yield self._list

    def on_mount(self) -> None:
        self._list.display = any(each.choices for each in self._fields.values())
        self.set_focus(self._current)
        self._offer()

    def on_descendant_focus(self, event: DescendantFocus) -> None:
        if isinstance(event.widget, Input) and event.widget.has_focus and event.widget is not self._current:
            self._complete()
            self._current = event.widget
            self._offer()

    def on_input_changed(self, event: Input.Changed) -> None:
        each, value = self._fields[self._current], self._current.value
        if each.several and self._listed == (self._current, value[:-1]) and value.endswith(",") and self._list.choice:
            self._fill(", ".join([*split(value)[:-1], self._list.choice, ""]))
        self._offer()

    async def on_input_submitted(self) -> None:
        self._offer()
        self._complete()
        boxes, values = list(self._fields), self._values()
        for box in boxes[boxes.index(self._current) + 1 :]:
            if self._fields[box].is_asked(values):
                self._go_to(box)
                return
        try:
            for box, each in self._fields.items():
                self._validate(box, each, values)
            self.action_answer(await self._accept(values))
        except (NetdrillError, OSError) as error:
            self._note.update(Text(one_line(str(error), 300), f"bold {colours_of(self).bad}"))

    async def on_option_list_option_selected(self) -> None:
        await self.on_input_submitted()

    async def action_move(self, how: str) -> None:
        await self._list.run_action(how)

    def _values(self) -> Values:
        return {each.name: box.value.strip() for box, each in self._fields.items() if box.value.strip()}

    def _validate(self, box: Input, each: Field, values: Values) -> None:
        value = values.get(each.name, "")
        parts = split(value) if each.several else [value] * bool(value)
        wrong = [part for part in parts if each.choices and not each.free and part not in each.choices]
        if wrong or (not parts and each.is_asked(values) and not each.optional):
            self._go_to(box)
            raise unknown(each.name, wrong[0], each.choices) if wrong else BadInput(f"{each.name} is needed")

    def _go_to(self, box: Input) -> None:
        self._current = box
        self.set_focus(box)
        self._offer()

    def _offer(self) -> None:
        each, value = self._fields[self._current], self._current.value
        if (self._current, value) != self._listed:
            self._listed, search = (self._current, value), (value.rpartition(",")[2] if each.several else value).strip()
            self._list.narrow(each.choices, search, by_explanation=not each.free)
            if not search and (value or each.optional or not each.asked):
                self._list.highlighted = None
            notes = filter(None, (each.help.rstrip("."), "A comma adds another" * each.several))
            self._note.update(Text(one_line(". ".join(notes), 300), MUTED))

    def _complete(self) -> None:
        if choice := self._list.choice:
            earlier = split(self._current.value.rpartition(",")[0]) if self._fields[self._current].several else []
            self._fill(", ".join([*earlier, choice]))
            self._offer()

    def _fill(self, value: str) -> None:
        self._current.value, self._current.cursor_position = value, len(value)
