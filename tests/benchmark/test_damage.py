"""A damaged session is named and left as it is, and a killed one keeps its record."""

import json
import shutil
import signal

import pytest

from netdrill.core.case import Case, Problem
from netdrill.core.lifecycle.run import run_case
from netdrill.core.store.folder import folders_in
from tests.support.cli import background, data, netdrill
from tests.support.labs import eventually, scripted, submit

SPENDER = """\
import time

def diagnose(gateway):
    gateway.think("Thinking is dear.", 10, 10, 0.25)
    time.sleep(600)
"""
SLOW_TO_REPAIR = """\
import time

def diagnose(gateway):
    gateway.call("submit", is_anomaly=True, faulty_devices=["pc1"], root_cause_name=["link_down"])
    time.sleep(600)
"""


@pytest.fixture(scope="module")
async def solved():
    async def script(connection):
        for _ in range(3):
            await connection.call("exec_shell", {"host_name": "pc1", "command": "ip address"})
        await submit(connection, ["pc1"], ["link_down"])

    case = Case("simple_bgp", problems=(Problem("link_down", {"host_name": "pc1"}),))
    return (await run_case(case, scripted(script))).session_dir


def halve(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


def drop_a_call(path):
    lines = path.read_text().splitlines(keepends=True)
    lines.remove(next(line for line in lines if '"event": "tool_start"' in line))
    path.write_text("".join(lines))


DAMAGE = {
    "no submission": ("submission.json", lambda path: path.unlink()),
    "half a submission": ("submission.json", halve),
    "half the truth": ("ground_truth.json", halve),
    "half the record": ("run.json", halve),
    "half the events": ("events.jsonl", halve),
    "a lost event": ("events.jsonl", drop_a_call),
}


def test_damaged_sessions_are_named_skipped_and_left_as_they_are(solved, home):
    shutil.copytree(solved, home / "results/whole")
    for name, (file, damage) in DAMAGE.items():
        damage(shutil.copytree(solved, home / "results" / name) / file)

    def damaged_files():
        return {path: path.read_bytes() for name in DAMAGE for path in (home / "results" / name).iterdir()}

    before = damaged_files()
    scored, exported = netdrill("eval", "metrics", "--json"), netdrill("eval", "export")
    assert [(row["session_id"], row["solved"]) for row in json.loads(scored.stdout)] == [("whole", True)]
    assert [json.loads(line)["reward"] for line in exported.stdout.splitlines()] == [1]
    for done in (scored, exported):
        assert [name for name, (file, _) in DAMAGE.items() if f"{name}/{file}" not in done.stderr] == []
    assert "is missing" in netdrill("eval", "metrics", "--session_id", "no submission", code=2).stderr
    netdrill("eval", "report")
    pages = [page.read_text() for page in (home / "results/0_summary/report_transcripts").iterdir()]
    assert sum("The transcript is left out" in page for page in pages) == 2
    skipped = (home / "results/0_summary/report.html").read_text().partition('<h2 id="skipped">')[2]
    assert {name for name in DAMAGE if f"{name}/" in skipped} == {n for n, (f, _) in DAMAGE.items() if f == "run.json"}
    assert damaged_files() == before


@pytest.mark.full
async def test_resuming_keeps_a_killed_session_and_counts_what_it_spent(home):
    (home / "cases.yaml").write_text("- {scenario: simple_bgp, problem: healthy}")
    (home / "mine.py").write_text(SPENDER)
    run = ("benchmark", "run", "--config", "cases.yaml", "-a", "mine.py:diagnose", "--time-limit", "5")
    with background(*run) as first:
        await eventually(lambda: any("is dear" in path.read_text() for path in home.glob("results/*/events.jsonl")))
        first.send_signal(signal.SIGKILL)
    assert "has cost $0.25" in netdrill(*run, "--max-cost", "0.2", code=1).stderr
    assert [(row["outcome"], row["redo"]) for row in data(*run, code=1)] == [("no_answer", 0)]
    ended = [folder.record().attempts[0].eval_metrics for folder in folders_in(home / "results")]
    assert [(metrics.outcome, metrics.cost_usd) for metrics in ended] == [("invalid", 0.25), ("no_answer", 0.25)]


@pytest.mark.full
async def test_a_repair_that_was_interrupted_keeps_its_diagnosis_and_is_run_again(home):
    (home / "cases.yaml").write_text("- {scenario: simple_bgp, problem: link_down, inject: {host_name: pc1}}")
    (home / "mine.py").write_text(SLOW_TO_REPAIR)
    run = ("benchmark", "run", "--config", "cases.yaml", "-a", "mine.py:diagnose", "--repair")
    with background(*run) as first:
        await eventually(lambda: list(home.glob("results/*/submission.json")))
        first.terminate()
        first.wait(60)
    assert [(row["solved"], row["repaired"]) for row in data("eval", "summary")] == [(True, None)]
    assert [row["action"] for row in data(*run, "--dry-run")] == ["run"]
