"""The console in a browser."""

import re
import signal

import aiohttp
import pytest

from netdrill.core.sessions.session import list_sessions
from tests.support.browser import CHROMIUM, chromium, page_socket
from tests.support.cli import background, data
from tests.support.console import recorded
from tests.support.drills import FIX, GIVEAWAYS, drill_file, drill_session
from tests.support.labs import eventually

pytestmark = pytest.mark.usefixtures("home")


async def test_it_serves_whoever_has_the_secret_and_a_reloaded_page_still_knows_its_labs():
    with background("web") as server:
        address = server.stdout.readline().strip()
        origin = re.fullmatch(r"(http://127\.0\.0\.1:\d+)/[\w-]{32}/", address)[1]
        async with aiohttp.ClientSession() as browser:
            for path in ("/", "/ws", "/static/js/textual.js", f"/{'a' * 32}/ws"):
                assert (await browser.get(origin + path)).status == 403
            assert (await browser.get(address, headers={"Origin": "http://other.invalid"})).status == 403
            for typed in (address.rstrip("/"), address.replace("127.0.0.1", "localhost")):
                assert str((await browser.get(typed)).url) == address
            page = await (await browser.get(address)).text()
            assert (await browser.get(re.search(r'src="(.*?)"', page)[1])).status == 200

        async with page_socket(address) as me:
            await me.after("No sessions yet", "nsimple\r")
            await me.after("Pristine", "\r")
            await me.sees("checks 15/15")
        async with page_socket(address) as me:
            await me.after("checks 15/15", "q")
            await me.after("Still running: simple_bgp", "y")
            await me.receiving
        server.send_signal(signal.SIGINT)
        assert server.wait(60) == 0

    async def is_closed():
        return not await list_sessions()

    await eventually(is_closed)


async def test_a_trainees_address_shows_only_their_drill_and_the_facilitators_shows_its_truth(home):
    await recorded("dc_clos_bgp", "s")
    with background("walkthrough", str(drill_file(home)), "--web", "--as", "ada") as server:
        addresses = dict(server.stdout.readline().split() for _ in range(2))
        assert addresses["trainee"] != addresses["facilitator"]
        async with page_socket(addresses["trainee"]) as ada, page_socket(addresses["facilitator"]) as facilitator:
            await facilitator.sees("host_incorrect_gateway", "Nobody at pc2")
            await ada.after("Find out whether anything is wrong", "q")
            await ada.after("s shell", "15nwvPRdi=\x04?")
            await ada.after("At other times", "q")
            await facilitator.after("A say", "AAny news?\r")
            await ada.sees("Facilitator: Any news?")
            hidden = (*GIVEAWAYS, "dc_clos_bgp", "monday", "Sessions", addresses["facilitator"].split("/")[3])
            assert not [word for word in hidden if word.encode() in ada.received]
            await ada.type("q")
            await ada.after("Quitting ends", "y")
            await facilitator.after("· closed", "q")
            await facilitator.receiving


@pytest.mark.full
@pytest.mark.skipif(not CHROMIUM, reason="it needs Chromium")
async def test_reloading_a_real_page_before_and_after_submitting_loses_nothing_and_reveals_nothing(home):
    with background("walkthrough", str(drill_file(home)), "--web") as server:
        async with chromium(server.stdout.readline().split()[1], home / "profile") as me:
            await me.after("Find out whether anything is wrong", "q")
            await me.after("s shell", "Gs")
            await me.after("root@pc2", "mine=kept\r")
            await me.reload()
            await me.after("mine=kept", "echo $mine-too; exit\r")
            await me.sees("echo $mine", "a answer")
            assert not [word for word in GIVEAWAYS if word.encode() in me.received]
            await me.type("a")
            await me.after("Your diagnosis", "t_gateway\rpc2\r\r")
            await me.after("Repair the lab, too?", "y")
            await me.sees("repairing", "e end repair")
            await me.reload()
            await me.after("e end repair", "s")
            await me.after("root@pc2", f"{FIX}; exit\r")
            await me.after("checks 15/15", "e")
            assert not [word for word in GIVEAWAYS[1:] if word.encode() in me.received]
            await me.after("End the repair", "y")
            await me.after("Solved: 100 of 100 points", "qq")
    session = await drill_session()
    [attempt] = session.folder.record().attempts
    assert attempt.eval_metrics.resolved
    assert "kept-too" in (session.folder.path / "events.jsonl").read_text()


@pytest.mark.full
async def test_the_same_command_serves_a_second_drill_while_the_first_is_served_and_later_resumes_one(
    home, monkeypatch
):
    monkeypatch.setenv("NETDRILL_RESUME_MINUTES", "0.5")
    command = ("walkthrough", str(drill_file(home)), "--web")
    with background(*command):
        await drill_session()
        with background(*command) as second:
            second.stdout.readline()
            await eventually(lambda: len(data("resume", "--list")) == 2)
        with background(*command) as again:
            assert "Going back to" in again.stderr.readline()
            assert len(data("resume", "--list")) == 2
