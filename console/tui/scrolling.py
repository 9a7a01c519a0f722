"""The base of the views that scroll to their end as their content arrives."""

from textual.scroll_view import ScrollView


class Scrolling(ScrollView):
    """A ScrollView whose scroll bar shows the right position from the moment that it appears.

    Textual moves the bar only while it is shown, and shows it only at the layout after the content has grown.
    """

    def watch_show_vertical_scrollbar(self, is_shown: bool) -> None:
        if is_shown:
            self.vertical_scrollbar.position = self.scroll_y
