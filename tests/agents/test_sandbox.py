"""What a sandbox hides, and its limits on connections and memory."""

import sys

import pytest

from netdrill.benchmark.report import page
from netdrill.benchmark.report.chat import example
from netdrill.benchmark.report.leaderboard import boards
from netdrill.benchmark.report.results import COLUMNS
from netdrill.benchmark.report.stored import attempts_in
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.errors import BadInput
from netdrill.core.system import codec
from tests.support.labs import booted, read_cases


@pytest.fixture(scope="module")
async def session():
    async with booted() as session:
        yield session


FAULT = """
from netdrill.core.registry import load
class Secret(load("fault", "link_down")):
    id = "the_secret"
"""


async def test_the_files_that_a_run_read_are_hidden_however_they_are_shown(attempt, tmp_path, monkeypatch):
    """Nothing in their names or their text marks these two, so only their having been read can hide them."""
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    (fault := tmp_path / "secret.py").write_text(FAULT)
    (suite := tmp_path / "mine").write_text(f"- {{scenario: simple_bgp, problem: '{fault}:Secret'}}  # the_secret")
    (tmp_path / "link").symlink_to(suite)
    (tmp_path / "notes").write_text("the_secret is only a word here")
    read_cases(tmp_path / "link")
    assert list(tmp_path.glob("__pycache__/secret.*.pyc"))
    _, log = await attempt(f"cmd:grep -Rl the_secret {tmp_path}", share=[tmp_path])
    assert log == f"{tmp_path}/notes\n"
    _, log = await attempt(f"cmd:cat {suite} {fault} {tmp_path}/link", share=[suite])
    assert (log.count("No such file"), "the_secret" in log) == (3, False)


async def test_case_files_and_fault_files_are_known_by_their_content_too(attempt, tmp_path):
    files = {
        "cases.yaml~": "cases:\n  - scenario: simple_bgp\n    problem: the_secret\n",
        "cases.json": '[{"scenario": "simple_bgp", "problems": ["the_secret"]}]',
        "bench/one.txt": "Scenario: one\n[INJECTION]\ncmd: the_secret",
        "mine/faults.py": "from netdrill.core.fault import Fault  # the_secret",
        ".git/objects/pack": "the_secret",
        "examples.yaml": "- scenario: Two routers can't talk\n  problem: the_secret",
        "mine/__init__.py": "",
        "main.py": "import mine, pathlib; print([f.read_text() for f in pathlib.Path(*mine.__path__).glob('*.py')])",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert (await attempt(f"cmd:grep -Rl the_secret {tmp_path}", share=[tmp_path]))[1] == f"{tmp_path}/examples.yaml\n"
    assert (await attempt(f"cmd:{sys.executable} {tmp_path}/main.py"))[1] == "['', '']\n"


async def test_netdrills_own_reports_are_hidden_under_any_name(attempt, session, tmp_path):
    await attempt("agent.py:f", "def f(): return {'is_anomaly': False}")
    stored = attempts_in(session.folder.path.parent, pytest.fail, whole=True)[-1]
    exported = example(stored)
    exported["messages"].append({"role": "tool", "content": "a long result " * 50_000})
    (shared := tmp_path / "shared").mkdir()
    (shared / "train").write_text(codec.dumps(exported) + "\n")
    (shared / "summary.txt").write_text(f"{','.join(COLUMNS)}\nllm,,,link_down,simple_bgp,,{session.id}\n")
    page.write(shared / "index.htm", boards([stored]))
    (shared / "run.log").write_text(f"benchmark_done session_id={session.id} scenario=simple_bgp problem=link_down")
    (shared / "mine.jsonl").write_text('{"messages": [], "metadata": {"session_id": "1", "cause": "mine"}}')
    assert (await attempt(f"cmd:grep -Rl . {shared}", share=[shared]))[1] == f"{shared}/mine.jsonl\n"
    assert not (await attempt(f"cmd:grep -sl . {shared}/train", share=[shared / "train"]))[1]


async def test_hundreds_of_connections_at_once_are_all_answered(attempt):
    source = """
import http.client
def f(gateway):
    connections = [http.client.HTTPConnection(gateway.url.split("/")[2], timeout=60) for _ in range(600)]
    for connection in connections:
        connection.connect()
    for connection in connections[300:]:  # while the first half stay silent
        connection.request("GET", "/status", headers=gateway.headers)
    statuses = [connection.getresponse().status for connection in reversed(connections[300:])]
    for connection in connections[:300]:  # while the others are left open
        connection.request("GET", "/status", headers=gateway.headers)
        statuses.append(connection.getresponse().status)
    print(statuses.count(200))
"""
    assert (await attempt("agent.py:f", source))[1] == "600\n"


@pytest.mark.parametrize(
    "work",
    [
        "held = b'x' * (300 << 20)",
        "os.fork(); os.fork(); held = b'x' * (70 << 20)",
        "shared = mmap.mmap(-1, 300 << 20); [shared.write(b'x' * (1 << 20)) for _ in range(300)]",
        "file = open('/tmp/big', 'wb'); [file.write(b'x' * (1 << 20)) for _ in range(300)]",
    ],
)
async def test_an_agent_that_passes_its_memory_limit_is_ended_and_told_why(attempt, monkeypatch, work):
    monkeypatch.setenv("NETDRILL_AGENT_MEMORY", "200")
    result, _ = await attempt("agent.py:f", f"import mmap, os, time\ndef f(): {work}; time.sleep(60)")
    assert (result.outcome, "more than its 200 MiB of memory" in result.reason) == ("agent_error", True)


async def test_memory_that_is_only_reserved_or_is_shared_by_forks_doesnt_count(attempt, monkeypatch):
    monkeypatch.setenv("NETDRILL_AGENT_MEMORY", "200")
    work = "reserved = mmap.mmap(-1, 1 << 30, mmap.MAP_PRIVATE); held = b'x' * (90 << 20); os.fork(); os.fork()"
    result, _ = await attempt("agent.py:f", f"import mmap, os, time\ndef f(): {work}; time.sleep(0.5)")
    assert result.outcome == "no_answer"
    monkeypatch.setenv("NETDRILL_AGENT_MEMORY", "2G")
    with pytest.raises(BadInput, match="NETDRILL_AGENT_MEMORY should be a number of MiB"):
        await load_agent("cmd:true")
