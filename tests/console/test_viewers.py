"""The viewer of long texts, and the terminal."""

import pyte
import pytest

from netdrill.console.tui.dialogs.detail import Detail
from netdrill.console.tui.workbench.emulator import _Screen
from tests.support.console import console

pytestmark = pytest.mark.usefixtures("home")


async def test_a_text_is_searched_and_the_footer_has_no_dead_keys():
    async with console((80, 24)) as me:
        await me.sees("q quit")
        await me.app.push_screen(
            Detail("Log", "\n".join(f"line {n}{' [Quiet]' * (n % 100 == 50)}" for n in range(300)))
        )
        await me.sees("line 0")
        assert "q quit" not in me.screen()
        await me.press("/", *"[quiet")
        await me.sees("line 50 [Quiet]", "1 of 3")
        await me.press("enter", "n")
        await me.sees("line 150 [Quiet]", "2 of 3")
        await me.press("N", "N")
        await me.sees("line 250 [Quiet]", "3 of 3")
        await me.press("escape")
        await me.sees("/ search · c copy")
        await me.answers("Log", "escape")
        await me.sees("q quit")


def test_a_terminal_that_is_made_smaller_keeps_its_output():
    screen = _Screen()
    pyte.Stream(screen).feed("".join(f"line {n}\r\n" for n in range(6)))
    screen.resize(10, 4)
    screen.resize(4, 6)
    scrolled = ["".join(row[x].data for x in range(6)) for row in screen.scrolled_off]
    assert [*scrolled, *screen.display] == [*(f"line {n}" for n in range(6)), " " * 6]
