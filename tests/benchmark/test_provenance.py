"""A result says what produced it, and results of different things are never reused or merged."""

import csv
import json
from dataclasses import replace
from functools import partial

import pytest

from netdrill import AsyncSimulator
from netdrill.benchmark.batch.jobs import Job
from netdrill.benchmark.batch.ledger import Ledger
from netdrill.benchmark.report.versions import names_by_version
from netdrill.core.agent_contract import Thought
from netdrill.core.attempts.agent_code import code_of_callable, servers_digest
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.case import Case, Problem
from netdrill.core.errors import LabError
from netdrill.core.lifecycle.deployment import SessionOptions
from netdrill.core.lifecycle.run import record_without_lab, run_case
from netdrill.core.store.folder import folders_in
from netdrill.core.store.records import JobMark
from netdrill.core.system.digests import netdrill_version
from netdrill.core.tools.servers import ToolServer
from tests.support.cli import data, netdrill
from tests.support.labs import scripted, submit

pytestmark = pytest.mark.usefixtures("home")

RUN = ("benchmark", "run", "--config", "cases.yaml")
ROW = "- {scenario: simple_bgp, problem: host_missing_ip, inject: {host_name: pc1}, seed: 7}\n"
AGENT = """\
def diagnose(task):
    return {"is_anomaly": True, "faulty_devices": ["%s"], "root_cause_name": ["host_missing_ip"]}
"""
FAULTS = '''\
from netdrill.core.change import Change, Run
from netdrill.core.fault import Fault


class PingsIgnored(Fault):
    """A node's kernel ignores pings."""

    id = "pings_ignored"
    category = "misconfiguration"
    fits = "a host"
    evidence = "icmp_echo_ignore_all is 1."

    @classmethod
    def targets(cls, network):
        return [{"host_name": "pc1"}]

    async def plan(self, lab, network):
        key = "net.ipv4.icmp_echo_ignore_all"
        do, undo = (Run(self.host_name, ("sysctl", "-w", f"{key}={n}"), unseen=True) for n in (1, 0))
        return Change("it ignores pings", do=(do,), undo=(undo,))


class NeverInjected(PingsIgnored):
    """No case has this one."""

    id = "never_injected"
'''


def actions(*flags):
    return [row["action"] for row in data(*RUN, "--dry-run", *flags)]


@pytest.mark.full
def test_an_improved_agent_is_run_again_and_reported_apart(home):
    (home / "cases.yaml").write_text(ROW)
    for host, solved in (("pc2", False), ("pc1", True)):
        (home / "mine.py").write_text(AGENT % host)
        assert [row["solved"] for row in data(*RUN, "-a", "mine.py:diagnose")] == [solved]
    assert actions("-a", "mine.py:diagnose") == ["skip"]
    (home / "mine.py").write_text(AGENT % "router1")
    assert "have changed since its earlier results" in netdrill(*RUN, "-a", "mine.py:diagnose", "--dry-run").stderr

    old, new = rows = data("eval", "summary")
    names = [f"mine.py:diagnose code={row['agent_digest'][:8]}" for row in rows]
    [board] = data("eval", "report")
    solved = {row["agent_label"]: row["means"]["solved"]["mean"] for row in board["standings"] if not row["baseline"]}
    assert (solved, board["cases"]) == (dict(zip(names, (0, 1), strict=True)), 1)
    assert [row["agent"].partition(" on ")[0] for row in data("eval", "summary", "--rates")] == names
    assert data("eval", "compare", *(name.split()[1] for name in names))["difference"] == 1

    with (home / "results/0_summary/evaluation_summary.csv").open() as file:
        cells = {(row["case_id"], row["seed"], row["target"], row["netdrill_version"]) for row in csv.DictReader(file)}
    assert cells == {(old["case_id"], "7", "pc1:eth0", netdrill_version())}
    [exported] = map(json.loads, netdrill("eval", "export", "--solved").stdout.splitlines())
    assert exported["metadata"].items() >= {"case_id": new["case_id"], "seed": 7, "target": "pc1:eth0"}.items()


@pytest.mark.full
def test_an_edited_script_fault_file_or_suite_version_is_run_again(home):
    def write(version=1, script="true", faults=FAULTS):
        rows = "- {scenario: simple_bgp, problem: 'faults.py:PingsIgnored'}"
        (home / "cases.yaml").write_text(f"version: {version}\ncases:\n{rows}")
        (home / "mine.sh").write_text(script)
        (home / "faults.py").write_text(faults)

    agent = ("-a", "cmd:sh mine.sh")
    write()
    assert data(*RUN, *agent, code=1)[0]["outcome"] == "no_answer"
    assert actions(*agent) == ["skip"]
    for edit in ({"version": 2}, {"script": "false"}, {"faults": FAULTS.replace("(1, 0)", "(2, 0)")}):
        write(**edit)
        assert actions(*agent) == ["run"], edit


@pytest.mark.full
def test_an_agent_that_is_edited_during_a_run_stops_it(home):
    (home / "cases.yaml").write_text(ROW * 2)
    (home / "mine.sh").write_text("echo '# improved' >>mine.sh\n")
    done = netdrill(*RUN, "-a", "cmd:sh mine.sh", "--no-sandbox", "--batch-size", "1", code=1)
    assert ("mine.sh was edited during the run" in done.stderr, len(folders_in(home / "results"))) == (True, 1)


@pytest.mark.full
def test_a_files_faults_are_offered_in_every_case_of_its_suite(home):
    (home / "faults.py").write_text(FAULTS)
    (home / "cases.yaml").write_text("- {scenario: simple_bgp, problem: 'faults.py:PingsIgnored'}\n" + ROW)
    (home / "mine.py").write_text("def look(gateway):\n    print(gateway.call('list_avail_problems'))\n")
    for only in ("faults.py:PingsIgnored", "host_missing_ip"):
        netdrill(*RUN, "-a", "mine.py:look", "--problem", only, code=1)
    [seen] = {log.read_text() for log in home.glob("results/*/agent.log")}
    [recorded] = {folder.record().attempts[0].causes for folder in folders_in(home / "results")}
    assert list(recorded) == json.loads(seen)
    assert {"pings_ignored", "never_injected", "link_down"} <= set(recorded)


async def test_a_case_has_one_id_however_it_is_spelled_and_the_served_model_is_recorded():
    async def script(connection):
        await connection.report(Thought("Hello.", 1, 1, model="gpt-5.4-mini-2026-03-17"))
        await submit(connection)

    case = Case("simple_bgp", problems=(Problem("link_down", {"host_name": "pc1"}),))
    played = (await run_case(case, scripted(script))).attempt
    assert played.served_models == ("gpt-5.4-mini-2026-03-17",)

    async def id_of(seed=0, **inject):
        other = replace(case, seed=seed, problems=(Problem("link_down", inject),))
        result = await record_without_lab(
            other, scripted(script), AttemptOptions(), LabError("down"), SessionOptions(), None
        )
        return result.attempt.case_id

    assert await id_of(host_name="pc1", intf_name="eth0") == played.case_id
    assert played.case_id not in (await id_of(host_name="pc2"), await id_of(1, host_name="pc1"))


async def test_a_long_error_does_not_hide_a_job(home):
    job, participant = Job(Case("simple_bgp"), 1, "abc"), await load_agent("runbook")
    await record_without_lab(
        job.case, participant, AttemptOptions(), LabError("x" * 9000), SessionOptions(job=JobMark(job.key)), None
    )
    (ledger := Ledger(home / "results", participant.code.digest)).refresh()
    assert len(ledger.past(job).tries) == 1


def test_only_the_facts_that_differ_are_added_to_a_name():
    first = {"netdrill": "1", "code": "a", "served": "m-01"}
    attempts = [
        ("llm", first),
        ("llm", first | {"served": "m-02"}),
        ("llm", first | {"netdrill": "2", "code": "b"}),
        ("runbook", first),
        ("runbook", {"netdrill": "1", "code": "a"}),
    ]
    assert names_by_version(attempts) == [
        "llm netdrill=1 served=m-01",
        "llm netdrill=1 served=m-02",
        "llm netdrill=2",
        "runbook",
        "runbook",
    ]


@pytest.mark.parametrize("options", [{"sandbox": False}, {"share": ["."]}], ids=["no sandbox", "shared"])
async def test_a_prompt_is_part_of_an_agent_and_a_case_file_is_not(home, options):
    async def code_with(name, text):
        (home / name).write_text(text)
        return (await load_agent("mine.py:diagnose", **options)).code

    (home / "mine.py").write_text(AGENT % "pc1")
    first = await code_with("prompt.txt", "Be brief.")
    assert (await code_with("cases.yaml", ROW)).digest == first.digest
    second = await code_with("prompt.txt", "Be thorough.")
    assert second.digest != first.digest
    assert first.current_digest() == (second if "share" in options else first).digest


def test_servers_and_callables_are_told_apart_by_their_settings():
    class Agent:
        def __init__(self, model):
            self.model = model

    def diagnose(context, model):
        pass

    agents = Agent("a"), Agent("b"), partial(diagnose, model="a"), partial(diagnose, model="b"), Agent("a")
    assert len({code_of_callable(agent).digest for agent in agents}) == 4
    servers = ToolServer("kb", "npx", ("kb@1",)), ToolServer("kb", "npx", ("kb@2",)), ToolServer("kb", url="http://kb")
    assert len({servers_digest([server]) for server in servers}) == 3


async def test_a_simulator_goes_on_offering_a_files_faults(home):
    (home / "faults.py").write_text(FAULTS)
    async with AsyncSimulator() as simulator:
        simulator.create(Case("simple_bgp", problems=(Problem("faults.py:PingsIgnored"),)))
        await (healthy := simulator.create(Case("simple_bgp"))).reset()
        assert "pings_ignored" in (await healthy.step({"name": "list_avail_problems"})).observation["result"]
