"""The console, driven by its keys, on real labs."""

import asyncio
import contextlib
import os
import pty
import select
import signal
import subprocess
import termios
import threading
from functools import partial

import pytest

from netdrill.benchmark.drills.demo import demo_case
from netdrill.console.tui.actions import labs
from netdrill.core.lifecycle.deployment import SessionOptions
from netdrill.core.sessions.session import find_session, list_sessions
from tests.support.cli import COMMAND, netdrill
from tests.support.console import console
from tests.support.labs import booted, eventually
from tests.support.provider import provider, says

pytestmark = pytest.mark.usefixtures("home")


async def test_a_lab_is_booted_broken_entered_and_closed():
    async with console() as me:
        await me.sees("Press n to boot", "Press i to inject", "Press a to run", "No scores yet")
        await me.press("n")
        await me.answers("Boot a lab", *"simple", "enter")
        await me.answers("Boot simple_bgp as", "enter")
        await me.sees("● router1", "● pc2", "checks 15/15")
        await eventually(lambda: not me.app.busy_jobs)

        await me.press("G", "i")
        await me.answers("Inject a fault; those that fit pc2", *"gateway", "enter")
        await me.sees("─ host_incorrect_gateway")
        await me.press("tab", *"200.1.1.777", "enter")
        await me.sees("200.1.1.777'")
        await me.answers("host_incorrect_gateway", "backspace", "enter")
        await me.sees("pc2 · proven", "200.1.1.77", "breaks 2 checks", "checks 13/15")

        await me.press("s")
        await me.sees("root@pc2")
        await me.press(*"ip r", "enter", "ctrl+d")
        await me.sees("pc2$ ip r", "r revert")
        await me.press("r")
        await me.sees("pc2 · reverted", "checks 15/15")
        await me.press("left", "enter")
        await me.sees("195.11.14.2/24")
        await me.press("escape")

        await me.press("q")
        await me.answers("Quit", "escape")
        await me.press(":")
        await me.answers("Commands", *"close", "enter")
        await me.sees(f"Close {(await find_session()).id}")
        await me.answers("Close the session", "y")
        await me.sees("· closed")
    assert await list_sessions() == []


@pytest.mark.full
async def test_two_consoles_follow_other_processes_and_notice_a_death():
    async def run(*arguments, code=0):
        await asyncio.to_thread(netdrill, *arguments, code=code)

    async with console() as me, console(role="viewer") as you:
        await run("env", "run", "simple_bgp")
        await run("failure", "inject", "link_down", "--set", "host_name=pc1")
        await run("exec", "pc2", "ping -c 1 -W 1 195.11.14.2", code=1)
        await run("agent", "run")
        for each in (me, you):
            await each.sees("▶ simple_bgp", "pc1:eth0 · proven", "✗ pc1", "╳", "Solved: link_down on pc1")
        await eventually(lambda: you.app.watched.chosen.scores)  # `d` goes by the listing, which may lag the events
        await me.press("4", "g")
        await me.sees("pc2$ ping -c 1 -W 1 195.11.14.2", "exit 1")

        await you.press("n", "i", "a", "s", "w", "b", "ctrl+d")
        assert you.app.screen is you.app.board
        assert "new lab" not in you.screen()
        await you.press("d", "v", "e")
        await you.answers("Debrief", "escape")
        assert you.app.screen is you.app.board

        await run("exec", "pc1", "ip link set eth0 up && ip route add default via 195.11.14.1")
        await you.sees("checks 15/15", "● pc1")

        await (await find_session()).lab.close()
        await me.sees("✗ simple_bgp", "dead")
        await me.is_told("has died")
        await me.press("i")
        await me.is_told("close it with")


async def test_the_demo_at_80_by_24_ends_solved_and_quitting_closes_its_lab():
    async with console(
        (80, 24), opening=partial(labs.demo, case=demo_case(1), session_options=SessionOptions(), pace=0.01)
    ) as me:
        await me.sees("5 Scores", "Solved: ")
        await me.pilot.click("#tabs", offset=(16, 0))
        await me.sees("super_spine_router_0", "pc_0_1")
        assert "Solved" not in me.screen()
        assert len(await list_sessions()) == 1
    assert await list_sessions() == []


@contextlib.asynccontextmanager
async def on_a_terminal():
    """Yields a function that types once some words have shown. The terminal must be left as it was found."""
    near, far = pty.openpty()
    termios.tcsetwinsize(far, (40, 120))
    before, shown = termios.tcgetattr(far), bytearray()

    def has_shown(words):
        while select.select([near], [], [], 0)[0]:
            shown.extend(os.read(near, 65536))
        return words in shown

    async def after(words, keys):
        await eventually(lambda: has_shown(words.encode()))
        shown.clear()
        os.write(near, keys.encode())

    with subprocess.Popen(
        COMMAND, stdin=far, stdout=far, stderr=far, env=os.environ | {"COLUMNS": "120", "LINES": "40"}
    ) as process:
        try:
            yield after
            await eventually(lambda: has_shown(b"\x1b[?1049l") and process.poll() is not None)
            assert (process.returncode, termios.tcgetattr(far)) == (0, before)
            assert has_shown(b"\x1b[?25h")
            assert b"Traceback" not in shown
        finally:
            process.kill()
            os.close(near)
            os.close(far)


async def test_quitting_during_a_boot_closes_the_lab():
    async with on_a_terminal() as after:
        await after("No sessions", "nbgp/l\r")
        await after("Pristine", "\r")
        await after("super_spine", "q")
        await after("will be stopped", "y")
    [session] = await list_sessions(everything=True)
    assert (await session.state(), await session.lab.alive()) == ("error", False)


async def test_a_demo_whose_terminal_is_gone_closes_its_lab():
    near, far = pty.openpty()
    command = ["env", "--default-signal=HUP", *COMMAND, "demo"]  # the tests may be run under nohup
    with subprocess.Popen(command, stdin=far, stdout=far, stderr=far) as process:
        try:
            await eventually(lambda: select.select([near], [], [], 0)[0] and os.read(near, 65536))
            [session] = await eventually(list_sessions)
            await eventually(lambda: session.folder.record().checks_healthy)
            os.close(near)
            await eventually(lambda: process.send_signal(signal.SIGHUP) or process.poll() is not None)  # one, and more
        finally:
            process.kill()
            os.close(far)

    async def is_closed():
        return not await list_sessions()

    await eventually(is_closed)


@pytest.mark.full
async def test_quitting_during_a_model_call_ends_the_attempt(monkeypatch):
    never = threading.Event()
    with provider(lambda: never.wait(120) and says("Late.")) as (address, requests):
        for name, value in {"CUSTOM_API_BASE": address, "NETDRILL_LLM_PROVIDER": "custom"}.items():
            monkeypatch.setenv(name, value)
        async with booted() as session:
            async with on_a_terminal() as after:
                await after("15/15", "a")
                await after("Hand the lab", "llm\rslow\r")
                await eventually(lambda: requests, timeout=120)
                await after("diagnosing", "q")
                await after("Still running", "y")
            never.set()
            [attempt] = await eventually(lambda: [a for a in session.folder.record().attempts if a.outcome])
    assert (attempt.outcome, attempt.reason) == ("invalid", "interrupted")
