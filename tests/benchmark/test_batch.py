"""The batch runner, as a real process."""

import json
import os
import random
import shlex
import signal
import subprocess
import time
from collections import Counter
from pathlib import Path

import pytest

from netdrill.benchmark.batch import jobs
from netdrill.core.case import Case
from netdrill.core.store.folder import Folder, folders_in
from tests.support.cli import COMMAND, background, data, netdrill
from tests.support.protocols import offered
from tests.support.provider import Reacting, calls, fails, provider, says
from tests.support.ray_nodes import run_isolated

pytestmark = pytest.mark.usefixtures("home")

RUN = ("benchmark", "run", "--config", "cases.yaml")
CASES = """\
- {scenario: simple_bgp, problem: healthy}
- {scenario: simple_bgp, problem: host_missing_ip}
- {scenario: simple_bgp, problem: host_incorrect_gateway}
"""
HEALTHY = {"is_anomaly": False, "faulty_devices": [], "root_cause_name": []}


def results(home):
    records = [folder.record() for folder in folders_in(home / "results")]
    assert {record.status for record in records} <= {"finished", "error"}
    return Counter((record.job.key, attempt.outcome) for record in records for attempt in record.attempts)


@pytest.mark.full
def test_it_resumes_by_case_agent_and_trial_and_two_runners_share_the_work(home):
    (home / "cases.yaml").write_text(CASES)
    assert [row["action"] for row in data(*RUN, "--dry-run", "--trials", "2")] == ["run"] * 6
    assert not (home / "results").exists()
    with background(*RUN, "-a", "always_healthy", "--json") as other:
        mine = data(*RUN, "-a", "always_healthy")
        assert json.loads(other.communicate()[0]) == mine
    assert [row["solved"] for row in mine] == [True, False, False]
    assert list(results(home).values()) == [1] * 3

    again = netdrill(*RUN, "-a", "always_healthy", "--trials", "2", "--problem", "healthy")
    assert (again.stdout.count("benchmark_done"), "had 1 already" in again.stderr) == (1, True)
    for flags, action in (([], "skip"), (["--no-design"], "run"), (["-a", "runbook"], "run"), (["--no-resume"], "run")):
        assert {row["action"] for row in data(*RUN, "--dry-run", "-a", "always_healthy", *flags)} == {action}
    (home / "cases.yaml").write_text("\n".join(CASES.splitlines()[:2]))
    assert netdrill(*RUN, "-a", "always_healthy").stdout == ""
    assert sorted(board["cases"] for board in data("eval", "report")) == [2, 3]
    assert "did you mean 'host_missing_ip'" in netdrill(*RUN, "--problem", "host_mising_ip", code=2).stderr
    assert len(data("benchmark", "run", "--config", "full", "--scenario", "sdn_star", "-s", "M", "--dry-run")) > 10


@pytest.mark.full
def test_a_failure_of_ours_is_redone_twice_and_a_slow_agent_never(home):
    (home / "cases.yaml").write_text(CASES.splitlines()[0])
    (home / "slow.py").write_text("import time\nclass Slow:\n  def run(self): time.sleep(600)\n")
    tries = [data(*RUN, "-a", "slow.py:Slow", "--case-timeout", "0.05", code=1)[0] for _ in range(4)]
    assert [(row["outcome"], row["redo"]) for row in tries] == [("invalid", n) for n in (0, 1, 2, 2)]
    assert "ran out before its incident was ready" in tries[0]["reason"]
    misses = [data(*RUN, "-a", "slow.py:Slow", "--time-limit", "0.5", code=1)[0] for _ in range(2)]
    assert (misses[0], misses[0]["outcome"]) == (misses[1], "no_answer")
    assert sorted(results(home).values()) == [1, 3]


@pytest.mark.full
def test_it_stops_at_its_cost_and_goes_on_after_a_providers_error(home, monkeypatch):
    (home / "cases.yaml").write_text(CASES)
    with provider(fails(400), says("Fine."), calls("submit", HEALTHY)) as (address, _):
        monkeypatch.setenv("OPENAI_BASE_URL", address)
        monkeypatch.setenv("OPENAI_API_KEY", "sk-scripted")
        done = netdrill(*RUN, "-m", "gpt-4o-mini", "--batch-size", "1", "--max-cost", "0.00001", code=1)
    assert all(words in done.stderr for words in ("1 provider_error", "1 case to go", "--max-cost is 1e-05"))
    assert sorted(outcome for _, outcome in results(home)) == ["answered", "provider_error"]


@pytest.mark.full
def test_a_429_lowers_the_attempts_at_once_and_costs_no_case(home, monkeypatch):
    (home / "cases.yaml").write_text(CASES.splitlines()[0])
    answering = Reacting(lambda request: calls("submit", HEALTHY) if "submit" in offered(request) else says("Fine."))
    with provider(fails(429), answering) as (address, _):
        monkeypatch.setenv("OPENAI_BASE_URL", address)
        monkeypatch.setenv("OPENAI_API_KEY", "sk-scripted")
        done = netdrill(*RUN, "-m", "gpt-4o-mini", "--trials", "2")
    assert done.stderr.count("Attempts at once are lowered to 1") == 1
    assert done.stdout.count("solved=true") == 2


@pytest.mark.full
@pytest.mark.parametrize("cases", [2, 8])
def test_killed_five_times_it_ends_with_one_result_for_each_case(home, cases):
    (home / "cases.yaml").write_text(CASES * cases)
    dice, kept = random.Random(cases), {}
    for _ in range(5):
        before = len(list(home.glob("results/*/events.jsonl")))
        with background(*RUN) as run:
            while len(list(home.glob("results/*/events.jsonl"))) == before and run.poll() is None:
                time.sleep(0.02)
            time.sleep(dice.uniform(0, cases))
            run.send_signal(signal.SIGKILL)
        ended = (f.record() for f in folders_in(home / "results"))
        kept |= {r.session_id: r.attempts[0] for r in ended if r.attempts and r.attempts[0].outcome}
    assert [row["solved"] for row in data(*RUN)] == [True] * 3 * cases
    assert [count for (_, outcome), count in results(home).items() if outcome != "invalid"] == [1] * 3 * cases
    now = {f.path.name: attempt for f in folders_in(home / "results") for attempt in f.record().attempts}
    assert kept.items() <= now.items()
    assert len(data("session", "ps", "-a")) == len(folders_in(home / "results")) >= 3 * cases


FILL = """
mount -t tmpfs -o size=40m tmpfs small
{run} --batch-size 1 --result_dir small >first.out 2>first.err &
until grep -q benchmark_done first.out && [ $(ls small/*/events.jsonl | wc -l) = 2 ]; do sleep 0.05; done
cat /dev/zero >small/filler 2>/dev/null
wait $!; echo $? >first.code
rm small/filler
{run} --result_dir small --json >second.out
"""


@pytest.mark.skipif(os.geteuid(), reason="mounting a small disk needs root")
@pytest.mark.full
def test_with_the_disk_full_it_stops_and_loses_nothing(home):
    (home / "cases.yaml").write_text(CASES)
    (home / "small").mkdir()
    subprocess.run(["unshare", "--mount", "sh", "-c", FILL.format(run=shlex.join([*COMMAND, *RUN]))], check=True)
    told = (home / "first.err").read_text()
    assert ("small is full" in told, "Traceback" in told, (home / "first.code").read_text()) == (True, False, "1\n")
    rows = json.loads((home / "second.out").read_text())
    assert [(row["solved"], row["redo"]) for row in rows] == [(True, 0)] * 3
    assert rows[0]["session_id"] in (home / "first.out").read_text()


@pytest.mark.full
@pytest.mark.skipif(os.geteuid(), reason="the cluster's own network namespace needs root")
def test_a_ray_cluster_that_loses_a_node_gives_the_same_results(home):
    (home / "cases.yaml").write_text(CASES * 3 + "- {scenario: Kath1, problem: link_down}")
    done = run_isolated("cluster", *RUN, "--json")
    assert done.returncode == 0, done.stderr
    spread, here = json.loads(done.stdout), data(*RUN, "--result_dir", "local")

    def gist(rows):
        return [(r["outcome"], r["solved"], r["ground_truth"], r["submission"], r["redo"]) for r in rows]

    assert gist(spread) == gist(here)
    assert [count for (_, outcome), count in results(home).items() if outcome != "invalid"] == [1] * 10
    assert "lost a running case" in done.stderr
    for folder in (Folder(Path(row["session_dir"])) for row in spread[:3]):
        assert folder.record().worker
        [attempt] = folder.record().attempts
        assert folder.score(attempt, attempt.outcome) == attempt.eval_metrics
    assert len(data("session", "ps", "-a")) == 10 + len(folders_in(home / "results")) > 20


@pytest.mark.full
@pytest.mark.skipif(os.geteuid() != 0, reason="the cluster's own network namespace needs root")
def test_a_ray_worker_hides_the_runs_case_file_from_the_agent(home):
    (home / "mine").write_text("- {scenario: simple_bgp, problem: link_down}")  # only its path marks it as one
    (home / "notes").write_text("link_down")
    run = ["benchmark", "run", "--config", "mine", "-a", f"cmd:grep -rl link_down {home}", "--share", str(home)]
    done = run_isolated("cluster", *run)
    assert [log.read_text() for log in home.glob("results/*/agent.log")] == [f"{home}/notes\n"], done.stderr


def test_no_more_labs_run_at_once_than_the_kernels_arp_table_holds(monkeypatch):
    monkeypatch.setattr(jobs, "cores", lambda: 64)
    monkeypatch.setattr(jobs, "free_megabytes", lambda: None)
    monkeypatch.setattr(jobs, "arp_entries", lambda: 1024)
    small, large = (jobs.Job(Case("sdn_clos", size), 1, "") for size in "sl")
    assert 1 < jobs.room_for([small]) <= 1024 / small.neighbours < 128
    assert jobs.room_for([large]) <= large.weight
