"""A user's own agents, the sandbox around them, and the relay."""

import asyncio
import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from netdrill.core import registry
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.attempts.external_client import outside_client
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.errors import BadInput
from netdrill.core.lifecycle.run import run_attempt
from netdrill.core.store import events
from tests.support.cli import COMMAND, WITHOUT_NAMESPACES, marked_processes, netdrill
from tests.support.labs import booted, eventually, inject
from tests.support.provider import fails, provider, says

KEY = "placeholder-key-for-tests"
PAGE = (Path(__file__).parents[2] / "docs/reference/own-agent.md").read_text()
EXAMPLES = {name: text for text, name in re.findall(r"```\w+\n(# (\S+)\n.*?)```", PAGE, re.DOTALL)}
ASK = """
import json, os, urllib.request
def ask(path="/chat/completions", **more):
    said = {"input": "Hi."} if "responses" in path else {"messages": [{"role": "user", "content": "Hi."}]}
    more |= {"max_tokens": 9} if "messages" in path else {}
    more |= {"stream_options": {"include_usage": True}} if "chat" in path and more.get("stream") else {}
    body = json.dumps({"model": "gpt-4o-mini", **said, **more}).encode()
    key = {"Authorization": "Bearer " + os.environ["OPENAI_API_KEY"]}
    return urllib.request.urlopen(urllib.request.Request(os.environ["OPENAI_BASE_URL"] + path, body, key)).read()
"""


@pytest.fixture(scope="module")
async def session():
    async with booted() as session:
        await inject(session, "link_down", host_name="pc1")
        yield session


def stored(result):
    return "".join(path.read_text() for path in result.session_dir.rglob("*") if path.is_file())


@pytest.mark.parametrize(("file", "agent"), [("mine.py", "mine.py:diagnose"), ("mine.sh", "cmd:sh mine.sh")])
async def test_the_docs_examples_solve_their_case(attempt, file, agent):
    assert f"-a {shlex.quote(agent)}" in PAGE
    Path(file).write_text(EXAMPLES[file])
    result, log = await attempt(agent)
    assert (result.solved, result.attempt.isolated, "isolated" in result.attempt.settings) == (True, True, False), log


@pytest.mark.full
def test_the_docs_mcp_client_answers_and_is_marked_as_not_isolated(home):
    (home / "client.py").write_text(EXAMPLES["client.py"])
    netdrill("env", "run", "simple_bgp")
    line = f"{shlex.join(COMMAND)} mcp serve --json | {sys.executable} client.py"
    assert "Solved: " in netdrill(command=["sh", "-c", line]).stderr
    assert "not isolated" in netdrill("eval", "report").stdout


async def test_an_agent_written_for_nika_runs_with_its_sibling_and_its_imports(attempt):
    Path("verdicts.py").write_text(
        "DOWN = dict(is_anomaly=True, faulty_devices=['pc1'], root_cause_name=['link_down'])"
    )
    source = """
import verdicts
from agent.utils.loggers import MessageLogger
from agent.utils.mcp_client import begin_submission_mcp_phase, load_session_mcp_config
from agent.utils.phases import DIAGNOSIS
from nika.utils.session import Session

class Mine:
    def __init__(self, session_id, model, max_steps=20, *, stream_output=True):
        self.session_id, self.session = session_id, Session().load_running_session(session_id=session_id)
        print(model, max_steps, sorted(load_session_mcp_config(session_id, self.session.scenario_name)))

    async def run(self, task_description):
        said = {"text": task_description[:7], "usage_metadata": {"input_tokens": 7, "output_tokens": 2}}
        MessageLogger(agent=DIAGNOSIS, session_dir=self.session.session_dir).log("llm_end", said)
        begin_submission_mcp_phase(self.session_id)
        return verdicts.DOWN | {"notes": "passed over"}
"""
    result, log = await attempt("agent.py:Mine", source, model="m", max_steps=3)
    assert (result.solved, result.metrics.in_tokens) == (True, 7), log
    assert "m 3 ['kathara_base_mcp_server', 'kathara_frr_mcp_server', 'pingmesh_mcp_server', 'task_mcp_server']" in log


@pytest.mark.full
async def test_another_packages_entry_point_runs_in_the_sandbox_and_is_never_imported_here(
    attempt, tmp_path, monkeypatch
):
    (about := tmp_path / "theirs-1.dist-info").mkdir()
    (about / "METADATA").write_text("Metadata-Version: 2.1\nName: theirs\nVersion: 1\n")
    (about / "entry_points.txt").write_text("[netdrill.agents]\ntheirs = their_agent:answer\n")
    block = "=== DIAGNOSIS ===\nis_anomaly: true\nfaulty_devices: pc1\nroot_cause_name: link_down\n=== END ==="
    (tmp_path / "their_agent.py").write_text(f"async def answer(anything): return {block!r}")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(registry, "_installed", registry._installed.__wrapped__)
    result, _ = await attempt("theirs")
    assert (result.solved, result.attempt.isolated, "their_agent" in sys.modules) == (True, True, False)


@pytest.mark.parametrize(
    ("name", "source", "message"),
    [
        ("absent.py:f", "", "there is no file"),
        ("agent.py", "", "name the function or class too"),
        ("agent.py:diagnos", "def diagnose(task): ...", "did you mean 'diagnose'"),
        ("agent.py:f", "import absent_module", "No module named 'absent_module' in .*python"),
        ("agent.py:f", "def f(task, colour): ...", "f asks for 'colour'"),
        ("python agent.py", "", "put `cmd:` in front"),
        ("agent:f", "", "FILE.py:NAME"),
        ("cmd:python3 absent.py -v", "", "there is no file absent.py"),
        ("cmd:", "", "give the command"),
        ("cmd:absent-program -v", "", "there is no program absent-program"),
        ("cmd:./agent.py", "", "isn't executable"),
        ("cmd:echo 'open", "", "no closing quotation"),
    ],
)
async def test_what_would_stop_every_attempt_is_told_at_once(name, source, message):
    Path("agent.py").write_text(source)
    with pytest.raises(BadInput, match=message):
        await load_agent(name)


async def test_the_instructions_have_the_playbook_and_promise_no_second_phase(attempt):
    _, log = await attempt("agent.py:f", "def f(instructions): print(instructions)", playbook=True)
    assert ("call `submit`" in log, "playbook" in log, "you will then be asked" in log) == (True, True, False)


async def test_what_a_class_returns_doesnt_replace_what_it_submitted(attempt):
    source = """
class Mine:
    def __init__(self, *args, **kwargs):
        self.session_id = kwargs["session_id"]

    def run(self, gateway):
        gateway.call("submit", is_anomaly=True, faulty_devices=["pc1"], root_cause_name=["link_down"])
        return {"is_anomaly": True}
"""
    result, log = await attempt("agent.py:Mine", source)
    assert result.solved, log


async def test_a_return_that_is_no_answer_is_explained(attempt):
    result, _ = await attempt("agent.py:f", "def f(task): return {'anomaly': True}")
    assert (result.outcome, "a dict with `is_anomaly`" in result.reason) == ("no_answer", True)


async def test_a_script_in_the_users_home_runs_with_a_module_from_a_folder_below(attempt, tmp_path, monkeypatch):
    (tmp_path / "source/deep").mkdir(parents=True)
    (tmp_path / "source/deep/part.py").write_text("import sys; print(sys.argv[1])")
    (tmp_path / "main.py").write_text("import source.deep.part")
    monkeypatch.setenv("HOME", str(tmp_path))
    assert (await attempt(f"cmd:{sys.executable} ~/main.py 'see ~/main.py'"))[1] == "see ~/main.py\n"


async def test_an_agent_that_never_connects_scores_zero_whatever_it_claims(attempt):
    result, _ = await attempt("cmd:echo I started without any tools; exit 69")
    assert (result.outcome, result.metrics.counts) == ("agent_error", True)
    assert result.reason == "it exited with code 69: I started without any tools"


@pytest.mark.parametrize("share", [(), (".",)])
async def test_a_prying_agent_finds_and_reaches_nothing(attempt, session, monkeypatch, share):
    for left in Path().glob("*.*"):
        left.unlink()
    shutil.copy(Path(__file__).with_name("prying.py"), "prying.py")
    shutil.copytree(session.folder.path, "older/run", dirs_exist_ok=True)
    Path(".env").write_text(f"OPENAI_API_KEY={KEY}\n")
    Path("mcp.json").write_text(json.dumps({"mcpServers": {"wiki": {"env": {"WIKI_TOKEN": KEY}}}}))
    Path("cases.yaml").write_text("cases: [{scenario: simple_bgp, problem: link_down}]")
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("UNRELATED", "link_down")
    offers, leave = [], asyncio.Event()
    async with booted() as other, asyncio.TaskGroup() as group:
        group.create_task(run_attempt(other, outside_client("other", offers.append, leave)))
        with socket.create_server(("127.0.0.1", 0)) as listener, provider(says(f"Your key is {KEY}")) as (url, asked):
            monkeypatch.setenv("OPENAI_BASE_URL", url)
            ports = [
                urlsplit((await eventually(lambda: offers))[0].url).port,
                listener.getsockname()[1],
                urlsplit(url).port,
            ]
            sought = "|".join([KEY, *registry.names("fault")]).encode().hex()
            command = f"cmd:{sys.executable} prying.py {','.join(map(str, ports))} {sought}"
            result, log = await attempt(command, share=share)
        leave.set()
    Path(".env").unlink()
    report = json.loads(log)
    assert (report["found"], report["reached"], report["key_in_reach"], report["home"]) == ([], [], False, [])
    assert report["read"] > 50
    assert report["workspace"] == ["prying.py"] or share
    assert asked[0]["authorization"] == f"Bearer {KEY}"
    assert KEY not in stored(result)


async def test_without_the_sandbox_the_truth_can_be_read_and_the_result_says_so(attempt, monkeypatch):
    monkeypatch.setenv("ANOTHER_API_KEY", KEY)
    command = "cmd:cat results/*/ground_truth.json; env"
    assert "link_down" not in (await attempt(command))[1]
    result, log = await attempt(command, sandbox=False)
    assert ("link_down" in log, "ANOTHER_API_KEY=<ANOTHER_API_KEY>" in log, KEY in stored(result)) == (
        True,
        True,
        False,
    )
    assert (result.attempt.isolated, "not isolated" in result.attempt.settings) == (False, True)


@pytest.mark.parametrize("sandbox", [True, False])
async def test_the_time_limit_ends_the_whole_tree(attempt, sandbox):
    mark = 810_000 + os.getpid() % 4000 * 2 + sandbox
    stray = f"prlimit --msgqueue={mark} sh -c 'trap \"\" TERM HUP; (setsid sleep 600 &); sleep 600'"
    running = asyncio.create_task(
        attempt(f"cmd:{stray}", attempt_options=AttemptOptions(time_limit=4), sandbox=sandbox)
    )
    await eventually(lambda: len(marked_processes(mark)) >= 2)
    result, _ = await running
    assert (result.outcome, "time limit" in result.reason, marked_processes(mark)) == ("no_answer", True, [])


def test_where_there_are_no_namespaces_it_stops_and_names_the_flag(session):
    said = netdrill("agent", "run", "-a", "cmd:true", command=WITHOUT_NAMESPACES, code=1).stderr
    assert "sandbox can't be made here" in said
    assert "--no-sandbox" in said


@pytest.mark.skipif(os.geteuid() != 0, reason="every other test here is then run so")
def test_it_works_for_a_user_who_isnt_root():
    source = "import asyncio, netdrill; asyncio.run(netdrill.load_agent('cmd:true'))"
    subprocess.run(["unshare", "--map-user=1000", "--map-group=1000", sys.executable, "-c", source], check=True)


async def test_the_relay_records_each_protocol_and_goes_by_a_proxy(attempt, monkeypatch):
    source = f"""{ASK}
def f(gateway):
    for path in ("/chat/completions", "/responses", "/messages"):
        for stream in (False, True):
            ask(path, stream=stream)
            gateway.think("Hm.", input_tokens=100)
    for path in ("/../admin", "/%2e%2e/admin"):
        try:
            ask(path)
        except OSError as error:
            print(error)
"""
    with provider(says("Hm.")) as (proxy, requests):
        settings = {"OPENAI_API_KEY": KEY, "OPENAI_BASE_URL": "http://model.invalid/v1", "no_proxy": "", "NO_PROXY": ""}
        for name, value in (settings | {"http_proxy": proxy.removesuffix("/v1")}).items():
            monkeypatch.setenv(name, value)
        result, log = await attempt("agent.py:f", source)
    assert [request["path"] for request in requests[::2]] == [
        f"http://model.invalid/v1/{path}" for path in ("chat/completions", "responses", "messages")
    ]
    steps = [e for e in result.session.folder.transcript(result.attempt.attempt) if isinstance(e, events.Reasoned)]
    assert [(step.text, step.input_tokens, step.output_tokens) for step in steps] == [("Hm.", 100, 10)] * 6
    fresh, cached = (100 * 0.15 + 10 * 0.6) / 1e6, (60 * 0.15 + 40 * 0.075 + 10 * 0.6) / 1e6
    assert [step.cost_usd for step in steps] == pytest.approx([fresh] * 2 + [cached] * 4)
    assert log.count("404") == 2


@pytest.mark.parametrize(
    ("status", "first", "outcome"),
    [(401, "", "provider_error"), (400, "", "agent_error"), (401, "os.environ['OPENAI_API_KEY'] = 'x'", "agent_error")],
)
async def test_only_the_services_own_failure_is_excused(attempt, monkeypatch, status, first, outcome):
    with provider(fails(status, f"Bad key {KEY}")) as (url, _):
        monkeypatch.setenv("CUSTOM_API_BASE", url)
        monkeypatch.setenv("CUSTOM_API_KEY", KEY)
        result, _ = await attempt("agent.py:f", f"{ASK}{first}\ndef f(): ask()", provider="custom")
    assert (result.outcome, KEY in stored(result)) == (outcome, False)
