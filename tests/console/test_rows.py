"""The scrolling list that most panes are made of."""

from rich.text import Text
from textual.app import App

from netdrill.console.tui.rows import Rows
from tests.support.labs import eventually


class Numbers(Rows):
    FOLLOWS = True
    DEFAULT_CSS = "Numbers { height: 10; overflow-x: hidden; }"

    def draw(self, item, width):
        return [Text(str(item))]


async def test_a_scroll_bar_that_appears_as_the_list_grows_shows_where_the_list_is():
    async with App().run_test() as pilot:
        await pilot.app.mount(rows := Numbers("numbers"))
        await pilot.pause()
        rows.set_items(range(100))
        await eventually(lambda: rows.show_vertical_scrollbar)
        assert (rows.scroll_y, rows.vertical_scrollbar.position) == (90, 90)
