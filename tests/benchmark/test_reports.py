"""Reports, on the results of real attempts."""

import json
from dataclasses import replace
from urllib.parse import unquote

import pytest

from netdrill.benchmark.report.leaderboard import boards
from netdrill.benchmark.report.standings import Comparison
from netdrill.benchmark.report.stored import attempts_in
from netdrill.core import settings
from netdrill.core.agent_contract import Thought
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.case import Case, Problem
from netdrill.core.errors import ProviderError
from netdrill.core.lifecycle.run import run_case
from tests.support.cli import data, netdrill
from tests.support.labs import scripted, submit
from tests.support.pages import read_page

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


def test_the_page_links_to_every_transcript_and_both_hold_only_text(tmp_path):
    netdrill("eval", "report", "-o", str(path := tmp_path / "week #1: 50%.html"))
    page = read_page(path)
    assert all(words in page.text for words in (NASTY, "Score against cost", "$0.25", "down: 1 provider_error"))
    transcripts = [read_page(path.parent / unquote(link)) for link in page.links if not link.startswith("#")]
    assert len(transcripts) == 3
    assert sum("exec_shell pc1 hostname" in each.text and NASTY in each.text for each in transcripts) == 1
    assert {unquote(link) for each in transcripts for link in each.links} == {f"../{path.name}"}


def test_a_new_report_replaces_its_own_transcripts_and_no_other_file(tmp_path):
    netdrill("eval", "report", "-o", str(path := tmp_path / "report.html"))
    (mine := tmp_path / "report_transcripts/notes.html").write_text("<p>Mine</p>")
    netdrill("eval", "report", "-o", str(path), "--transcripts", "misses")
    assert len(list(mine.parent.iterdir())) == 3
    netdrill("eval", "report", "-o", str(path), "--transcripts", "none")
    assert list(mine.parent.iterdir()) == [mine]


def test_the_report_gives_its_verdict(tmp_path):
    [board] = data("eval", "report", "-o", str(path := tmp_path / "report.html"))
    assert board["verdict"] == (
        f"runbook leads ={NASTY} by 1.00 in the share solved of 1 case, but that may be chance: the lead is on only "
        "1 fault, and at least 6 are needed."
    )
    assert board["verdict"] in read_page(path).text


@pytest.mark.parametrize(
    ("comparison", "verdict"),
    [
        (
            Comparison(40, -0.3, 0.1, 12),
            "a leads b by 0.30 ±0.10 in the share solved of 40 cases, and the lead is real.",
        ),
        (Comparison(40, 0.1, 0.2, 9, "resolved"), "b leads a by 0.10 ±0.20 in the share resolved of 40 cases, but "),
        (Comparison(40, 0.1, 0.2, 9), "may be chance: the interval includes zero."),
        (Comparison(12, 0.58, 0.52, 4), "may be chance: the lead is on only 4 faults, and at least 6 are needed."),
        (Comparison(3, 0, 1), "a and b are level on the 3 cases that both had."),
    ],
)
def test_a_verdict_says_who_leads_and_why_that_may_be_chance(comparison, verdict):
    assert verdict in comparison.verdict("a", "b")


def test_suites_come_before_practice_and_a_lone_agent_is_compared_with_a_baseline():
    [attempt] = (each for each in attempts_in(settings.result_dir(), pytest.fail) if each.scored.metrics.solved)
    found = boards([attempt, replace(attempt, suites=("zebra",))])
    assert [board.title for board in found] == ["zebra", "Practice sessions, outside any suite"]
    assert found[0].verdict.startswith("runbook leads always_fault by 1.00")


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
