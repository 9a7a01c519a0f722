"""The console, driven by its keys, on real labs."""

import asyncio
import contextlib

import pytest

from netdrill.benchmark.demo import demo_case
from netdrill.console.tui.app import ConsoleApp
from netdrill.console.tui.dialogs import Detail, Form, Picker, Question
from netdrill.core.contract import Thought
from netdrill.core.session import find_session, list_sessions
from netdrill.core.startup import Filing
from netdrill.core.trial import run_attempt
from tests.support.cli import netdrill
from tests.support.labs import booted, eventually, scripted

pytestmark = pytest.mark.usefixtures("home")


class Operator:
    def __init__(self, pilot):
        self.app, self.press = pilot.app, pilot.press

    def screen(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    async def sees(self, *words):
        try:
            await eventually(lambda: all(word in self.screen() for word in words))
        except AssertionError:
            pytest.fail(f"{words} never showed on:\n{self.screen()}")

    async def answers(self, dialog, *keys):
        await eventually(lambda: isinstance(self.app.screen, dialog) and self.app.screen.focused)
        asked = self.app.screen
        await self.press(*keys)
        await eventually(lambda: self.app.screen is not asked)

    async def is_told(self, words):
        await eventually(lambda: any(words in notice.message for notice in self.app._notifications))


@contextlib.asynccontextmanager
async def console(size=(140, 44), **options):
    app = ConsoleApp(**options)
    try:
        async with app.run_test(size=size) as pilot:
            yield Operator(pilot)
    finally:
        await app.wind_down()


async def test_a_whole_incident_by_keyboard():
    async with console() as me:
        await me.sees("Press n to boot", "Press i to inject", "Press a to hand", "No scores yet")
        await me.press("n")
        await me.answers(Picker, *"simple", "enter")
        await me.sees("● router1", "● pc2", "checks 15/15")
        await eventually(lambda: not me.app.at_work)

        await me.press("i")
        await me.answers(Picker, *"gateway", "enter")
        await me.answers(Picker, *"pc2", "enter")
        await me.answers(Form, *"200.1.1.77", "enter")
        await me.sees("host_incorrect_gateway", "pc2 · proven", "200.1.1.77", "breaks 2 checks", "checks 13/15")

        await me.press("a")
        await me.answers(Picker, "enter")
        await me.sees("4 Agent: runbook", "get_reachability", "2 of 2 pairs fail", "✓ solved", "1/1")
        await me.press("4", "g", "enter")
        await me.sees("Network Description")
        await me.answers(Detail, "escape")

        await me.press("r")
        await me.sees("pc2 · reverted", "checks 15/15")
        await me.press("2", "down", "enter")
        await me.sees("195.11.14.2/24")
        await me.answers(Detail, "escape")

        await me.press("q")
        await me.answers(Question, "escape")
        await me.press("ctrl+d")
        await me.sees(f"Close {(await find_session()).id}")
        await me.answers(Question, "y")
        await me.sees("· closed")
    assert await list_sessions() == []


async def test_it_follows_other_processes_and_notices_a_death():
    async def run(*arguments, code=0):
        await asyncio.to_thread(netdrill, *arguments, code=code)

    async with console() as me:
        await run("env", "run", "simple_bgp")
        await me.sees("▶ simple_bgp", "● pc1")
        await run("failure", "inject", "link_down", "--set", "host_name=pc1")
        await me.sees("pc1:eth0 · proven", "✗ pc1", "┊")
        await run("exec", "pc2", "ping -c 1 -W 1 195.11.14.2", code=1)
        await me.sees("pc2$ ping -c 1 -W 1 195.11.14.2", "exit 1")
        await run("agent", "run")
        await me.sees("Solved: link_down on pc1")

        await run("exec", "pc1", "ip link set eth0 up && ip route add default via 195.11.14.1")
        await me.sees("checks 15/15", "● pc1")

        await (await find_session()).lab.close()
        await me.sees("✗ simple_bgp", "dead")
        await me.is_told("has died")
        await me.press("i")
        await me.is_told("close it with")


async def test_text_from_an_agent_or_a_node_stays_text():
    nasty = "[/] [bold red]x [110/20] \x1b[31m\0 漢字"

    async def talk(connection):
        await connection.report(Thought(nasty))
        await connection.call("exec_shell", {"host_name": "pc1", "command": r"printf '[/b]\033[2J\xff'"})
        await connection.call("[/]", {"[b": "[/]"})

    async with booted() as session, console() as me:
        await run_attempt(session, scripted(talk, name="[/red]"))
        await me.sees("[/] [bold red]x [110/20] \ufffd 漢字", "[/b]\ufffd", "Agent: [/red]")
        await me.press("4", "G", "k", "enter")
        await me.sees("no tool '[/]'")
        assert "\x1b" not in me.screen()


async def test_the_demo_at_80_by_24_ends_solved_and_quitting_closes_its_lab():
    async with console(size=(80, 24), demo=(demo_case(1), Filing()), pace=0.01) as me:
        await me.sees("5 Scores", "Solved: ")
        await me.press("2")
        await me.sees("super_spine_router_0", "pc_0_1")
        assert "Solved" not in me.screen()
        assert len(await list_sessions()) == 1
    assert await list_sessions() == []


async def test_quitting_during_a_boot_closes_the_lab():
    async with console() as me:
        await me.press("n")
        await me.answers(Picker, *"bgp/l", "enter")
        await me.sees("booting")
        await me.press("q")
        await me.sees("will be stopped")
        await me.press("y")
    [session] = await list_sessions(everything=True)
    assert (await session.state(), await session.lab.alive()) == ("error", False)


async def test_readonly_only_watches():
    async with booted() as session, console(readonly=True) as me:
        await me.sees("● pc1")
        await me.press("n", "i", "a", "s", "ctrl+d")
        assert me.app.screen is me.app.board
        assert "new lab" not in me.screen()
        assert await session.lab.alive()
