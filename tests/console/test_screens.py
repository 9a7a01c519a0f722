"""What recorded sessions look like. With UPDATE_SNAPSHOTS=1, the snapshots are written anew."""

import os
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from netdrill.benchmark.cases import network_of
from netdrill.console.tui.state.timeline import KEPT
from netdrill.core.checks import Failure, Report, nodes_of
from netdrill.core.scoring.metrics import Submission, Truth, Usage, score
from netdrill.core.store import events
from netdrill.core.store.records import BatchMark
from netdrill.core.ticket import Ticket
from tests.support.console import console, recorded
from tests.support.labs import attempt_record, eventually

pytestmark = pytest.mark.usefixtures("home")

HERE = Path(__file__).parent
NASTY = "[110/20] [/] x [b \x1b[31mred\x1b]0;t\x07 \0 \udcff 漢字"
TAMED = "[110/20] [/] x [b red \ufffd \ufffd 漢字"


async def matches(me, name):
    def screen():
        text = re.sub(r"\d{8}-\d{6}-\w{6}", "20260101-000000-abcdef", me.screen())
        return re.sub(r" +\d+[smhd](?=  │| ..?│)", lambda age: " " * (len(age[0]) - 3) + "age", text) + "\n"

    path = HERE / "snapshots" / f"{name}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        await me.pilot.pause(1)
        path.write_text(screen())
    try:
        await eventually(lambda: screen() == path.read_text(), timeout=20)
    except AssertionError:
        assert screen() == path.read_text()


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (200, 60)], ids=str)
async def test_the_main_screens(home, size, monkeypatch):
    monkeypatch.setenv("LOGNAME", "operator")
    shutil.copytree(HERE.parent / "core/stored/v1/20261225-065817-bf07e3", home / "results/20261225-065817-bf07e3")
    async with console(size) as me:
        await matches(me, f"board-{size[0]}")
        if size[0] == 120:
            for keys, name in ((["d"], "debrief"), (["?"], "help"), (["w"], "walkthrough"), ([":"], "palette")):
                await me.press(*keys)
                await matches(me, name)
                await me.press("escape")
            await me.press("R")
            await me.sees("▶ replay")
            await me.press("space", *"[[[[", *"]]]")
            await matches(me, "replay")


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=str)
async def test_a_failing_link_stands_out_among_182_nodes(size):
    network = network_of("ospf_enterprise_dhcp", "l")
    link = next(str(link) for link in network.links if "dist_2_3" in str(link) and "access_2_3_2" in str(link))
    failures = tuple(Failure(str(c), "no carrier", nodes_of(c), link) for c in network.intent if c.link == link)
    await recorded("ospf_enterprise_dhcp", "l", events.Checked(report=Report(len(network.intent), failures)))
    async with console(size) as me:
        await matches(me, f"campus-{size[0]}")
        assert me.screen().count("╳") == 2
        await me.press("L")
        await me.answers("Links", "enter")
        assert me.app.board.topology.node == "router_dist_2_3"


async def test_whatever_is_said_stays_text_everywhere():
    broken, huge = (Failure(NASTY, NASTY, ("pc1",), "pc1:eth0--router1:eth1"),), f"{NASTY} " + "x" * 5_000_000
    answer, truth = Submission(True, (NASTY,), (NASTY,), NASTY), Truth(True, ("pc1",), (NASTY,))
    metrics = score(truth, answer, Usage(), "answered")
    session = await recorded(
        "simple_bgp",
        None,
        events.FaultInjected(number=1, fault=NASTY, target=NASTY, change=NASTY, steps=(huge,)),
        events.FaultProven(number=1, broken=broken),
        events.Checked(report=Report(15, broken)),
        events.CommandRun(node="pc1", command=NASTY, code=1, output=huge, seconds=0),
        events.AttemptStarted(attempt=1, agent=NASTY, model=NASTY, task=NASTY, ticket=Ticket("correct", text=NASTY)),
        events.Reasoned(attempt=1, text=huge),
        events.Hinted(attempt=1, text=NASTY),
        events.ToolCalled(attempt=1, call=1, tool=NASTY, arguments={NASTY: huge}),
        events.ToolReturned(attempt=1, call=1, status="bad_argument", output=huge, seconds=0),
        events.AttemptEnded(attempt=1, reason=NASTY, truth=truth, submission=answer, metrics=metrics),
    )
    attempt = attempt_record(agent_type=NASTY, ticket=Ticket("correct", text=NASTY))
    attempt = replace(attempt, outcome="answered", eval_metrics=metrics)
    await session.update(lambda record: replace(record, batch=BatchMark("b", NASTY, 1)).with_attempt(attempt))

    async def harmless():
        await me.sees(TAMED)
        assert not re.search("[\x00-\x09\x0b-\x1f\udc80-\udcff]", me.screen())

    async with console((200, 60)) as me:
        await me.sees("Missed")
        for pane in "13456":
            await me.press(pane, "f")
            await harmless()
            await me.press("f")
        for keys in (
            ["3"],
            ["5", "g"],
            ["1", "g", "enter", "j"],
            *(["4", "g", *"j" * n] for n in range(6)),
        ):
            await me.press(*keys, "enter")
            await eventually(lambda: me.app.screen is not me.app.board)
            await harmless()
            await me.press("escape")
        await me.press("2", "G", "left", "enter")
        await me.sees("As designed")
        await me.press("f", "G")
        await harmless()
        await me.press("f", "escape")
        for key in "Ld":
            await me.press(key)
            await eventually(lambda: me.app.screen is not me.app.board)
            await harmless()
            await me.press("escape")
        await me.press("2", "f")
        me.app.tell(huge)
        await me.sees(TAMED)


async def test_a_long_story_keeps_its_newest_steps_and_a_reader_keeps_their_place():
    session = await recorded("simple_bgp", None, *(events.Reasoned(attempt=1, text=f"n{n}.") for n in range(KEPT)))
    async with console() as me:
        await me.sees(f"n{KEPT - 1}.")
        await me.press("4", *["pageup"] * 5)
        for n in range(KEPT, KEPT + 500):
            session.emit(events.Reasoned(attempt=1, text=f"n{n}."))
        await me.sees("600 earlier steps are in the replay", f"n{KEPT - 51}.")
        await me.press("G")
        await me.sees(f"n{KEPT + 499}.")


async def test_results_that_are_deleted_by_hand_leave_the_list(home):
    await recorded("simple_bgp", None)
    async with console() as me:
        await me.sees("pc1")
        shutil.rmtree(home / "results")
        await me.sees("No sessions yet", "No lab")
