"""Choosing from a list that is narrowed by typing."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input, OptionList

from netdrill.console.tui.dialogs.dialog import Dialog
from netdrill.console.tui.styling import MUTED, line

Choices = Mapping[str, str]  # each choice's explanation, by its label

MOVES: list[BindingType] = [
    Binding("down", "move('cursor_down')"),
    Binding("up", "move('cursor_up')"),
    Binding("pagedown", "move('page_down')"),
    Binding("pageup", "move('page_up')"),
]

_MOST = 200  # the most choices that are listed at once


class ChoiceList(OptionList, can_focus=False):
    """A list of choices with their explanations, which a search text can narrow."""

    def __init__(self) -> None:
        super().__init__(compact=True)
        self._labels: Sequence[str] = ()

    @property
    def choice(self) -> str | None:
        return None if self.highlighted is None else self._labels[self.highlighted]

    def narrow(self, choices: Choices, search: str, *, by_explanation: bool = True) -> None:
        """Show the choices that match `search`. If it is a choice's exact label, show all and highlight that one."""
        words = [] if search in choices else search.lower().split()
        labels = [label for label in choices if all(word in label.lower() for word in words)]
        labels.sort(key=lambda label: bool(words) and not label.lower().startswith(words[0]))
        if by_explanation:
            explained = (label for label, more in choices.items() if all(w in f"{label} {more}".lower() for w in words))
            labels = list(dict.fromkeys([*labels, *explained]))
        self._labels = [search] if search in labels[_MOST:] else labels[:_MOST]
        width = max(map(len, self._labels), default=0) + 2
        self.set_options(line(label.ljust(width), (choices[label], MUTED)) for label in self._labels)
        self.highlighted = self._labels.index(search) if search in choices else 0 if labels else None


class Picker(Dialog[str]):
    """A dialog for choosing one item from a searchable list."""

    BINDINGS: ClassVar[list[BindingType]] = MOVES

    def __init__(self, title: str, choices: Choices) -> None:
        super().__init__(title)
        self._choices = choices
        self._list = ChoiceList()
        self._search: str | None = None

    def compose(self) -> ComposeResult:
        with self.frame("↑↓ choose · enter accept · esc back"):
            yield Input(placeholder="type to search", compact=True, classes="search")
            yield self._list

    def on_mount(self) -> None:
        self._narrow("")

    def on_input_changed(self, event: Input.Changed) -> None:
        self._narrow(event.value)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._narrow(event.value)
        if self._list.choice:
            self.action_answer(self._list.choice)

    def on_option_list_option_selected(self) -> None:
        self.action_answer(self._list.choice)

    async def action_move(self, how: str) -> None:
        await self._list.run_action(how)

    def _narrow(self, search: str) -> None:
        if search != self._search:
            self._search = search
            self._list.narrow(self._choices, search)
