"""The few kinds of question that the console asks. Escape always backs out."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.events import Key
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, Static

from netdrill.console.tui.ink import MUTED, line
from netdrill.core.text import printable

T = TypeVar("T")

_LONGEST_DETAIL = 50_000


class Dialog(ModalScreen[T | None], Generic[T]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss(None)", "back")]

    def __init__(self, title: str) -> None:
        super().__init__()
        self._heading = title

    def frame(self, keys: str) -> Vertical:
        box = Vertical(classes="dialog")
        box.border_title, box.border_subtitle = line(self._heading), keys
        return box


class Picker(Dialog[T]):
    """One of a list of (label, explanation, value), narrowed by typing."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("down", "step(1)"), Binding("up", "step(-1)")]

    def __init__(self, title: str, choices: Sequence[tuple[str, str, T]]) -> None:
        super().__init__(title)
        self._choices = self._matching = choices

    def compose(self) -> ComposeResult:
        with self.frame("↑↓ choose · enter accept · esc back"):
            yield Input(placeholder="type to search", compact=True)
            yield OptionList(compact=True)

    def on_mount(self) -> None:
        self.query_one(OptionList).can_focus = False
        self._narrow("")

    def on_input_changed(self, event: Input.Changed) -> None:
        self._narrow(event.value)

    def on_input_submitted(self) -> None:
        self.query_one(OptionList).action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(self._matching[event.option_index][2])

    def action_step(self, by: int) -> None:
        options = self.query_one(OptionList)
        (options.action_cursor_down if by > 0 else options.action_cursor_up)()

    def _narrow(self, search: str) -> None:
        words = search.lower().split()
        self._matching = [c for c in self._choices if all(word in c[0].lower() for word in words)] or [
            c for c in self._choices if all(word in f"{c[0]} {c[1]}".lower() for word in words)
        ]
        width = max((len(label) for label, _, _ in self._matching), default=0) + 2
        options = self.query_one(OptionList)
        options.set_options(line(label.ljust(width), (more, MUTED)) for label, more, _ in self._matching)
        options.highlighted = 0 if self._matching else None


class Form(Dialog[dict[str, str]]):
    """Fields as name: (explanation, default). Those left empty are left out of the answer."""

    def __init__(self, title: str, fields: Mapping[str, tuple[str, str]]) -> None:
        super().__init__(title)
        self._fields = fields

    def compose(self) -> ComposeResult:
        with self.frame("tab next · enter accept · esc back"):
            for name, (explanation, default) in self._fields.items():
                yield Static(line((name, "bold"), "  ", (explanation, MUTED)))
                yield Input(default, name=name, compact=True)

    def on_input_submitted(self) -> None:
        self.dismiss({str(field.name): field.value.strip() for field in self.query(Input) if field.value.strip()})


class Question(Dialog[str]):
    """Answered with one key."""

    def __init__(self, title: str, text: str, answers: Mapping[str, str]) -> None:
        super().__init__(title)
        self._text = text
        self._answers = answers

    def compose(self) -> ComposeResult:
        with self.frame("esc back"):
            yield Static(Text(printable(self._text) + "\n"))
            options = [line((key, "bold"), "  ", label) for key, label in self._answers.items()]
            yield OptionList(*options, compact=True)

    def on_key(self, event: Key) -> None:
        if event.key in self._answers:
            event.stop()
            self.dismiss(event.key)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(list(self._answers)[event.option_index])


class Detail(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("q,enter", "dismiss(None)"), Binding("c", "copy")]

    def __init__(self, title: str, text: str) -> None:
        super().__init__(title)
        self._text = printable(text[:_LONGEST_DETAIL])

    def compose(self) -> ComposeResult:
        with self.frame("c copy · esc back"), VerticalScroll():
            yield Static(Text(self._text))

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._text)
        self.notify("Copied")
