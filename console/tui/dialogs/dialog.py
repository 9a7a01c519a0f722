"""The base class of every dialog, and the multiple-choice question."""

from collections.abc import Mapping
from typing import ClassVar, Generic, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.events import Click, Key
from textual.screen import ModalScreen
from textual.widgets import OptionList, Static

from netdrill.console.tui.styling import line
from netdrill.core.system.text import one_line

T = TypeVar("T")


class BackedOut(Exception):
    """Ends the current action silently, as when the user presses Escape in its dialog."""


class Dialog(ModalScreen[T | None], Generic[T]):
    """A modal dialog whose result is its answer, or None if the user backs out."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "answer(None)")]

    def __init__(self, title: str) -> None:
        super().__init__()
        self._heading = title

    def frame(self, keys: str) -> Vertical:
        """Return the dialog's bordered box, with `keys` as the help on its bottom edge."""
        box = Vertical(classes="dialog")
        box.border_title, box.border_subtitle = line(one_line(self._heading, 200)), line(keys)
        return box

    def action_answer(self, answer: T | None) -> None:
        if self.app.screen is self:  # a second key press can arrive after the dialog has closed
            self.dismiss(answer)

    def on_click(self, event: Click) -> None:
        if event.widget is self:
            self.action_answer(None)


class Question(Dialog[str]):
    """A dialog that asks a question, with one key for each answer."""

    def __init__(self, title: str, text: str, answers: Mapping[str, str]) -> None:
        super().__init__(title)
        self._text = text
        self._answers = answers

    def compose(self) -> ComposeResult:
        with self.frame("esc back"):
            yield Static(Text(one_line(self._text, 600) + "\n"))
            yield OptionList(*(line((key, "bold"), "  ", label) for key, label in self._answers.items()), compact=True)

    def on_key(self, event: Key) -> None:
        if event.key in self._answers:
            event.stop()
            self.action_answer(event.key)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_answer(list(self._answers)[event.option_index])
