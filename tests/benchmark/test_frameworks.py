"""The examples of the guide to frameworks. Each framework is installed outside the checkout, from the package index."""

import json
import os
import re
import resource
import shlex
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import httpx2
import pytest

from netdrill.core import settings
from netdrill.core.store.folder import folders_in
from tests.support.cli import COMMAND, marked_processes, netdrill
from tests.support.labs import eventually
from tests.support.protocols import offered
from tests.support.provider import Reacting, calls, fails, provider, says

pytestmark = pytest.mark.full

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "docs/guides/training.md").read_text()
COMMANDS = [line for block in re.findall(r"```sh\n(.*?)```", GUIDE, re.DOTALL) for line in block.splitlines()]
SERVE = next(line for line in COMMANDS if "simulator serve" in line)
INSPECT_AGENT, OPENENV_LOOP, TRAINING_LOOP = re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)
CASES = """
- {scenario: simple_bgp, problem: host_missing_ip, inject: {host_name: pc1}}
- {scenario: simple_bgp, problem: host_missing_ip, inject: {host_name: pc2}}
- {scenario: simple_bgp, problem: dns_service_down}
"""
SCORES = ("outcome", "solved", "detection_score", "localization_f1", "rca_f1", "harm")
MARK = 717_171  # a limit on message queues, by which a test's own processes are found
LAB_DAEMON = b"bgpd"


def blames_pc1(request):
    """A model that looks at pc1 once, and then says that it has no address."""
    if "looked-at" not in json.dumps(request):
        return calls("exec_shell", {"host_name": "pc1", "command": "echo looked-at"})
    if "submit" in offered(request) and "Submission success" not in json.dumps(request):
        return calls("submit", {"is_anomaly": True, "faulty_devices": ["pc1"], "root_cause_name": ["host_missing_ip"]})
    return says("I am done.")


def command(*words):
    [line] = (line for line in COMMANDS if all(word in line for word in words))
    return line


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """Runs one of the guide's `pip install` commands in a new environment, and returns that environment's programs."""
    folder, uv = tmp_path_factory.mktemp("installs"), Path(sys.prefix, "bin/uv")
    ignored = shutil.ignore_patterns(".*", "tests", "results", "build", "*.egg-info", "__pycache__")
    shutil.copytree(ROOT, folder / "netdrill", symlinks=True, ignore=ignored)

    def install(name, line):
        if not (venv := folder / name).exists():
            subprocess.run([uv, "venv", "--quiet", "--python", sys.executable, venv], check=True)
            subprocess.run([uv, *shlex.split(line), "--quiet", "--python", venv], check=True, cwd=folder)
        return venv / "bin"

    return install


@pytest.fixture(scope="module")
def runners_scores(tmp_path_factory):
    (folder := tmp_path_factory.mktemp("runner")).joinpath("cases.yaml").write_text(CASES)
    with provider(Reacting(blames_pc1)) as (address, _):
        flags = ("--config", "cases.yaml", "-m", "gpt-5.4-mini")
        netdrill("benchmark", "run", *flags, cwd=folder, env=environment(Path(sys.prefix, "bin"), address))
    scores = stored_scores(folder / "results")
    assert [score[:2] for score in scores] == [("answered", False), ("answered", True), ("inert", False)]
    return scores


@pytest.fixture(autouse=True)
def _cases(home):
    (home / "cases.yaml").write_text(CASES)


def environment(programs, address="", **more):
    path = os.pathsep.join([str(programs), str(Path(sys.prefix, "bin")), os.environ["PATH"]])
    model = {"OPENAI_BASE_URL": address, "OPENAI_API_KEY": "sk-scripted", "NETDRILL_SIMULATOR_TOKEN": "a-test-token"}
    return os.environ | {"PATH": path, "PYTHONDONTWRITEBYTECODE": "", "XDG_DATA_HOME": os.getcwd()} | model | more


def start(line, env):
    def mark():
        resource.setrlimit(resource.RLIMIT_MSGQUEUE, (MARK, MARK))

    return subprocess.Popen(f"exec {line}", shell=True, env=env, text=True, stdout=subprocess.PIPE, preexec_fn=mark)


def run(line, env):
    process = start(line, env)
    output, _ = process.communicate()
    assert process.returncode == 0, output
    return output


def stored_scores(results=None):
    metrics = (folder.record().attempts[0].eval_metrics for folder in folders_in(results or settings.result_dir()))
    return sorted(tuple(getattr(each, name) for name in SCORES) for each in metrics)


def has_no_lab():
    def runs_daemon(pid):
        try:
            return LAB_DAEMON in Path(f"/proc/{pid}/cmdline").read_bytes()
        except OSError:
            return False

    return not any(map(runs_daemon, marked_processes(MARK)))


@pytest.fixture
def served():
    """Starts one of the guide's services on a free port, and returns what it prints."""
    servers = []

    def serve(line, programs=Path(sys.prefix, "bin")):
        servers.append(server := start(f"{line} --port 0 --json", environment(programs)))
        return json.loads(server.stdout.readline())

    yield serve
    for server in servers:
        server.terminate()
        server.communicate()


async def kill_during_an_episode(line, programs, **variables):
    """Kill a framework while its model is thinking, and wait until no lab is left."""
    asked, over = threading.Event(), threading.Event()

    def think(_):
        asked.set()
        over.wait(300)
        return says("Too late.")

    with provider(Reacting(think)) as (address, _), start(line, environment(programs, address, **variables)) as process:
        try:
            await eventually(asked.is_set, 240)
            assert not has_no_lab()
        finally:
            process.kill()
            over.set()
    await eventually(has_no_lab, 90)


def inspect_scores(programs):
    [log] = Path("logs").glob("*.eval")
    samples = json.loads(run(f"inspect log dump {log}", environment(programs)))["samples"]
    log.unlink()
    return {sample["id"]: sample["scores"]["reward"]["value"] for sample in samples}


async def test_inspect_scores_as_the_runner_does_and_leaves_no_lab(installed, runners_scores):
    programs, line = installed("inspect", command("pip", "[inspect]")), command("inspect eval netdrill/suite")
    with provider(Reacting(blames_pc1)) as (address, requests):
        run(line, environment(programs, address))
        scores = inspect_scores(programs)
        assert sorted(map(str, scores.values())) == ["0.0", "1.0", "nan"]
        assert stored_scores() == runners_scores
        [solved] = (case_id for case_id, score in scores.items() if score == 1)
        Path("mine.py").write_text(INSPECT_AGENT)
        run(f"{line} --sample-id {solved} --solver mine.py@engineer", environment(programs, address))
        [log] = Path("logs").glob("*.eval")
        run(f"inspect score {log} --scorer netdrill/reward --action overwrite --overwrite", environment(programs))
        assert inspect_scores(programs) == {solved: 1}
    assert not requests.refused
    assert has_no_lab()
    await kill_during_an_episode(line, programs)


def test_inspect_runs_the_on_call_suite(installed):
    def calls_it_healthy(request):
        if "Submission success" in json.dumps(request):
            return calls("finish_repair", {})
        return calls("submit", {"is_anomaly": False})

    programs = installed("inspect", command("pip", "[inspect]"))
    with provider(Reacting(calls_it_healthy)) as (address, _):
        run(command("inspect eval netdrill/oncall"), environment(programs, address))
    stored = [folder.record().attempts[0] for folder in folders_in(settings.result_dir())]
    assert [(each.outcome, each.with_repair) for each in stored] == [("answered", True)] * 2
    assert sorted(inspect_scores(programs).values()) == sorted(each.reward for each in stored)


def verifiers_rewards():
    [traces] = Path("outputs").glob("*/traces.jsonl")
    episodes = [json.loads(each) for each in traces.read_text().splitlines()]
    return [trace["rewards"]["netdrill"]["score"] for each in episodes if each["ok"] for trace in each["traces"]]


async def test_verifiers_scores_as_the_runner_does_and_leaves_no_lab(installed, runners_scores, served):
    programs = installed("verifiers", command("pip", "verifiers"))
    url = served(f"{SERVE} --max-active-runtimes 2")["url"]
    line = f"{command('vf-eval')} --no-rich --env.taskset.url {url}"
    with provider(Reacting(blames_pc1)) as (address, requests):
        start(line, environment(programs, address)).communicate()
    assert (sorted(verifiers_rewards()), requests.refused) == ([0, 1], [])
    assert stored_scores() == runners_scores
    with provider(fails(400)) as (address, _):
        start(line, environment(programs, address)).communicate()
    assert [score[0] for score in stored_scores()].count("invalid") == 2
    shutil.rmtree("outputs")
    with provider(calls("exec_shell", '{"host_name": "\\ud800", "command": "true"}'), says("So.")) as (address, _):
        start(f"{line} -c 1", environment(programs, address)).communicate()
    assert sorted(verifiers_rewards()) == [0, 0]
    assert not [folder for folder in folders_in(settings.result_dir()) if folder.record().status == "running"]


async def test_a_verifiers_run_that_is_killed_leaves_no_lab(installed, served):
    programs, url = installed("verifiers", command("pip", "verifiers")), served(f"{SERVE} --no-warm")["url"]
    await kill_during_an_episode(f"{command('vf-eval')} --no-rich --env.taskset.url {url}", programs)


async def test_openenv_scores_as_the_runner_does_and_leaves_no_lab(installed, runners_scores, served):
    server, client = installed("server", command("pip", "[openenv]")), installed("client", "pip install openenv>=0.10")
    offer = served(f"{command('--openenv')} --no-warm", server)
    Path("loop.py").write_text(OPENENV_LOOP)
    authorised = {"headers": {"Authorization": f"Bearer {offer['token']}"}, "trust_env": False}
    ids = httpx2.get(f"{offer['url']}/v1/cases", **authorised).json()["case_ids"]
    assert httpx2.get(f"{offer['url']}/openenv/guess/health", trust_env=False).status_code == 404
    with provider(Reacting(blames_pc1)) as (address, requests):
        variables = environment(client, address, OPENENV_URL=offer["openenv_url"])
        rewards = {run("python loop.py", variables | {"CASE_ID": case_id}).strip(): case_id for case_id in ids}
    assert (sorted(rewards), requests.refused) == (["0.0", "1.0", "None"], [])
    assert stored_scores() == runners_scores
    run(f"openenv validate --url {offer['openenv_url']}", variables)
    await kill_during_an_episode("python loop.py", client, OPENENV_URL=offer["openenv_url"], CASE_ID=rewards["1.0"])
    await eventually(lambda: all(folder.record().status != "running" for folder in folders_in(settings.result_dir())))
    assert [score[0] for score in stored_scores()].count("invalid") == 1


def test_the_training_loop_plays_its_groups():
    printed = netdrill(command=[COMMAND[0], "-c", TRAINING_LOOP]).stdout.splitlines()
    assert len(printed) == 4
    assert all("'diagnosis'" in line for line in printed)
