"""Reports, on the results of real attempts."""

import json
from html.parser import HTMLParser

import pytest

from netdrill.core.agent_contract import Thought
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.case import Case, Problem
from netdrill.core.errors import ProviderError
from netdrill.core.lifecycle.run import run_case
from tests.support.cli import data, netdrill
from tests.support.labs import scripted, submit

NASTY = "</pre><script>alert(1)</script>"


@pytest.fixture(scope="module", autouse=True)
async def results():
    async def dear(connection):
        await connection.report(Thought(NASTY, 100, 10, 0.25))
        await connection.call("exec_shell", {"host_name": "pc1", "command": "hostname"})
        await submit(connection, ["pc2"], ["link_down"])

    async def down(_):
        raise ProviderError("it is down")

    case = Case("simple_bgp", problems=(Problem("host_missing_ip", {"host_name": "pc1"}),))
    for participant in (await load_agent("runbook"), scripted(dear, f"={NASTY}"), scripted(down, "down")):
        await run_case(case, participant)


def test_the_leaderboard_has_intervals_baselines_and_what_was_left_out():
    [board] = data("eval", "report")
    rows = {row["agent_label"]: row for row in board["standings"]}
    assert list(rows) == ["runbook", f"={NASTY}", "down", "always_fault", "always_healthy"]
    assert rows["runbook"]["means"]["solved"] == pytest.approx(
        {"mean": 1, "low": 0.2065, "high": 1, "count": 1}, abs=1e-3
    )
    assert [rows[name]["means"]["detection"]["mean"] for name in ("always_fault", "always_healthy")] == [1, 0]
    assert (rows["down"]["excluded"], rows[f"={NASTY}"]["cost_usd"]) == ({"provider_error": 1}, 0.25)
    assert "Not every agent has a score" in netdrill("eval", "report").stdout


def test_the_page_holds_every_transcript_as_text_and_needs_nothing_else(tmp_path):
    netdrill("eval", "report", "-o", str(page := tmp_path / "report.html"))
    tags, text = [], []

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            tags.append((tag, dict(attributes)))

        def handle_data(self, words):
            text.append(words)

    Reader().feed(page.read_text())
    assert [each for each in tags if each[0] == "script" or "src" in each[1] or "href" in each[1]] == [
        ("link", {"rel": "icon", "href": "data:,"})
    ]
    assert all(words in "".join(text) for words in (NASTY, "Score against cost", "$0.25", "exec_shell pc1 hostname"))


def test_compare_says_when_it_cannot_tell():
    assert (
        "-1.00 over 1 pair. This can't tell them apart"
        in netdrill("eval", "compare", "runbook", f"results:={NASTY}").stdout
    )
    assert "several agents" in netdrill("eval", "compare", "results", "runbook", code=2).stderr
    assert "no scored case in common" in netdrill("eval", "compare", "down", "runbook", code=2).stderr


def test_an_export_is_a_conversation_that_a_provider_would_take():
    solved, missed = map(json.loads, netdrill("eval", "export").stdout.splitlines())
    assert (solved["reward"], missed["reward"]) == (1, 0)
    assert [message["role"] for message in missed["messages"]] == ["user", *["assistant", "tool"] * 2]
    assert (missed["messages"][1]["content"], missed["messages"][2]["content"]) == (NASTY, "pc1\n")
    due = []
    for message in solved["messages"]:
        if message["role"] == "tool":
            assert message["tool_call_id"] == due.pop(0)
        else:
            assert not due
            due = [call["id"] for call in message.get("tool_calls", ())]
    assert {"submit", "ping_pair"} <= {tool["function"]["name"] for tool in solved["tools"]}
    assert len(netdrill("eval", "export", "--solved").stdout.splitlines()) == 1
