"""What the workbench needs of the widget in a tab."""

from textual.message import Message
from textual.widget import Widget


class Content(Widget, can_focus=True):
    """The base class of a tab's widget."""

    class Changed(Message):
        """Posted when `hint` or `is_typing` has changed."""

    class Left(Message):
        """Posted when the user has done with typing here, and wants the pane that they came from."""

    @property
    def hint(self) -> str:
        """The help for the pane's bottom edge."""
        return ""

    @property
    def is_typing(self) -> bool:
        """Whether it takes every key, so that none of the console's commands can be used."""
        return False
