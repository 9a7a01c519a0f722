"""A drill outlives its terminal."""

import signal

import pytest

from netdrill.console.hosting import consoles
from netdrill.core.store import events
from tests.support.cli import data, netdrill
from tests.support.console import Terminal
from tests.support.drills import FIX, GIVEAWAYS, drill_file, drill_session
from tests.support.labs import eventually

pytestmark = pytest.mark.usefixtures("home")


def is_paused(session):
    orders = [event.order for event in session.folder.transcript(1) if isinstance(event, events.Steered)]
    return orders[-1:] == ["pause"]


async def has_no_console():
    return not await consoles.with_work()


@pytest.mark.full
async def test_closing_the_terminal_at_each_stage_loses_nothing_and_reveals_nothing(home):
    command = ("walkthrough", str(drill_file(home)), "--as", "ada")

    async def reopened(terminal, *arguments, how=None):
        await terminal.close(how)
        await eventually(lambda: is_paused(session))
        assert session.folder.record().is_secret
        [waiting] = data("resume", "--list")
        assert (waiting["person"], waiting["work"]) == ("ada", "ada's drill")
        return Terminal(*arguments)

    me = Terminal(*command)
    session = await drill_session()  # it is still booting
    me = await reopened(me, *command)
    await me.after("Find out whether anything is wrong", "q")
    await me.after("s shell", "Gs")
    await me.after("root@pc2", "mine=kept; ping 127.0.0.1\r")
    await me.sees("on call", "icmp_seq=1 ")
    assert not [word for word in GIVEAWAYS if word.encode() in me.received]

    me = await reopened(me, "resume", how=signal.SIGKILL)
    await me.after("icmp_seq=3 ", "\x03")
    await me.after("packets transmitted", "echo $mine-too\r")
    await me.after("kept-too", "\x1d")
    await me.after("a answer", "a")
    assert not [word for word in GIVEAWAYS if word.encode() in me.received]
    await me.after("Your diagnosis", "t_gateway\rpc")
    await me.sees("devices  pc")

    me = await reopened(me, *command)
    await me.after("devices  pc", "2\r\r")
    await me.after("Repair the lab, too?", "y")
    await me.sees("repairing", "e end repair")

    me = await reopened(me, *command, how=signal.SIGTERM)
    await me.after("e end repair", "s")
    await me.after("ctrl-] back", f"{FIX}\r\x1d")
    assert b"proven" not in me.received
    await me.after("checks 15/15", "e")
    await me.after("End the repair", "y")
    await me.sees("seeing whether")
    await me.close()

    me = Terminal(*command)
    await me.after("Solved: 100 of 100 points", "q")
    await me.after("d debrief", "q")
    assert await me.ended() == 0
    [attempt] = session.folder.record().attempts
    assert (attempt.person, attempt.eval_metrics.resolved, attempt.paused_seconds > 0) == ("ada", True, True)
    assert attempt.eval_metrics.time_to_repair < attempt.seconds + 1


async def test_a_drill_is_taken_over_then_left_and_closed_once_abandoned(home, monkeypatch):
    monkeypatch.setenv("NETDRILL_RESUME_MINUTES", "0.02")
    first = Terminal("walkthrough", str(drill_file(home)))
    await first.after("Find out whether anything is wrong", "q")
    second = Terminal("resume")
    await first.sees("opened on another screen")
    assert await first.ended() == 0
    await second.after("s shell", "q")
    await second.after("Quitting ends", "p")
    await second.sees("For 1s, `netdrill resume` goes back to")
    session = await drill_session()
    await eventually(lambda: session.folder.record().status != "running")
    assert not await session.lab.alive()
    assert session.folder.record().attempts[0].outcome == "invalid"
    await eventually(lambda: not list(home.glob("state/consoles/*")))
    assert "no console has a drill" in netdrill("resume", code=2).stderr


@pytest.mark.full
async def test_somebody_elses_paused_drill_is_only_mentioned(home):
    ada = Terminal("walkthrough", str(drill_file(home)), "--as", "ada")
    await ada.sees("Find out whether anything is wrong")
    await ada.close()
    colleague = Terminal()
    await colleague.sees("paused at", "goes back to ada's")
    assert not [word for word in GIVEAWAYS if word.encode() in colleague.received]
    await colleague.close()
    ada = Terminal("resume")
    await ada.after("Find out whether anything is wrong", "qq")
    await ada.after("Quitting ends", "y")
    await eventually(has_no_console)


@pytest.mark.parametrize("minutes", ["soon", "-1", "inf"])
async def test_a_bad_time_to_wait_is_refused(monkeypatch, minutes):
    monkeypatch.setenv("NETDRILL_RESUME_MINUTES", minutes)
    terminal = Terminal()
    await terminal.sees("NETDRILL_RESUME_MINUTES should be a number of minutes")
    assert await terminal.ended() == 2
