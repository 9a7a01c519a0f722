"""Someone running a batch."""

import asyncio
import re

import pytest

from netdrill.core.sessions.session import list_sessions
from tests.support.cli import netdrill
from tests.support.console import console
from tests.support.labs import eventually

pytestmark = pytest.mark.usefixtures("home")

CASES = """
- {scenario: simple_bgp, problem: healthy}
- {scenario: simple_bgp, problem: link_down}
"""


@pytest.mark.full
async def test_batches_are_followed_sorted_filtered_compared_and_replayed(home):
    (home / "two.yaml").write_text(CASES)
    async with console((200, 50)) as me:
        await me.press("b")
        await me.answers("Run a batch", *"none.yaml", "enter", "enter")
        await me.is_told("can't read none.yaml")
        await me.press("b")
        await me.answers("Run a batch", *"two.yaml", "enter", *"always_h", "enter")
        await me.sees("▸ two", "2/2", "1 missed", "link_failure")
        await me.press("b", *"two.yaml", "enter", *"always_h", "tab", "tab", "tab", *"link_down", "tab", "0", "enter")
        await me.sees("workers should be a number")
        await me.press("backspace", "1", "enter")
        await me.is_told("had 1 already")
        await asyncio.to_thread(netdrill, "benchmark", "run", "--config", "two.yaml")
        await me.sees("▸ two · runbook", "Solved: link_down")

        await me.press("=")
        await me.answers("Compare two batches", "enter", "enter")
        await me.sees("+0.50", "over 2 pairs. This can't tell them apart")
        await me.answers("Two batches", "escape")

        await me.press("1", "o", "g")
        await me.sees("by misses", "4 Agent: always_healthy")
        await me.press("/", *"missed", "enter", "f")
        await me.sees("✗ simple_bgp")
        assert "✓" not in me.screen()
        await me.press("escape", "escape", "5", "o")
        await me.sees("solved, by scenario")

        await me.press("G", "enter", "space", "[", "[", "[", "[")
        await me.sees("‖ replay", " 1/", "No fault", "○ pc1")
        await me.press(".")
        await me.sees(" 2/", "● pc1")
        await me.press("+", "+", "space")
        await me.sees("Missed: the answer was healthy", "╳", "‖ replay")
        await me.press(",", ",")
        await eventually(lambda: "Missed" not in me.screen())
        await me.press("escape")
        await me.sees("Missed", "R replay")


@pytest.mark.full
async def test_a_batch_shows_its_progress_and_is_stopped_after_its_running_case(home):
    (home / "many.yaml").write_text(CASES * 20)
    async with console((200, 50)) as me:
        await me.press("b")
        # With two workers, some cases are still waiting when the batch is stopped, however many cores there are.
        await me.answers("Run a batch", *"many.yaml", "enter", *"always_h", *["tab"] * 4, "2", "enter")
        await eventually(lambda: re.search(r"▾ many.* [1-9]\d?/40 \d+[smh] left", me.screen()), timeout=120)
        await me.does("x", "stop batch")
        await me.answers("Stop the batch", "y")
        await me.sees("/40 stopped")
    assert {session.entry.scores[0].metrics.outcome for session in await list_sessions(everything=True)} == {"answered"}
