"""The `oncall` suite: what the shipped file holds, how it is run, and the audit's conditions of fairness."""

import csv
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from netdrill import AsyncSimulator
from netdrill.benchmark import suites
from netdrill.benchmark.audit.examine import examine
from netdrill.benchmark.cases.reader import read_suite
from netdrill.benchmark.suites.oncall import Selection
from netdrill.benchmark.suites.oncall.survey import Candidate
from netdrill.core.case import Case, Problem, build_network
from netdrill.core.errors import BadInput
from netdrill.core.lifecycle.deployment import SessionOptions
from netdrill.core.realism.sight import with_sight
from netdrill.core.shape import SHAPES
from netdrill.core.ticket import Ticket
from tests.support.cli import data, netdrill

pytestmark = pytest.mark.usefixtures("home")

TWO_SPLITS = """
repair: true
cases:
- {scenario: simple_bgp, problem: frr_service_down, split: dev, shape: remote}
- {scenario: simple_bgp, problem: healthy, split: test, shape: healthy}
"""
PLANTED = """
from dataclasses import replace
from netdrill.faults.host import HostIncorrectGateway

class Lookalike(HostIncorrectGateway):
    id = "lookalike"

class WithoutRepair(HostIncorrectGateway):
    async def plan(self, lab, network):
        return replace(await super().plan(lab, network), undo=())
"""
SEEN_FROM = """
from netdrill.core.evidence import EvidenceCommand
from netdrill.faults.dns import DnsServiceDown

class SeenFromPc(DnsServiceDown):
    def evidence_command(self, network):
        return EvidenceCommand("{pc}", "dig +tries=1 www.office", shows="refused")
"""
ON_CALL = Case("simple_bgp", ticket=Ticket("correct"), repair=True)


def test_the_shipped_suite_has_every_shape_in_splits_that_share_no_fault_of_a_lab():
    _, batch = suites.read(Path("oncall"))
    assert len(batch) >= 240
    assert len({case.scenario for case in batch}) >= 12
    assert sum(not case.problems for case in batch) * 4 == len(batch)
    assert {(case.realism, case.repair) for case in batch} == {("production", True)}
    assert all(case.ticket is None or case.ticket.text for case in batch)
    pairs = {}
    for split in ("dev", "test"):
        own = [case for case in batch if case.split == split]
        assert {case.shape for case in own} == set(SHAPES)
        assert {case.sight for case in own} == {"full", "limited"}
        pairs[split] = {(case.scenario, problem.name) for case in own for problem in case.problems}
    assert not pairs["dev"] & pairs["test"]


def test_as_production_only_the_tickets_that_were_written_for_a_clean_lab_are_rewritten():
    for name, kept in (("oncall", True), ("personas", False)):
        _, batch = suites.read(Path(name), realism="production")
        assert {(case.realism, bool(case.ticket.text)) for case in batch if case.ticket} == {("production", kept)}


@pytest.mark.parametrize("name", suites.NAMES)
def test_every_shipped_suite_carries_the_canary(name):
    assert suites.CANARY in suites.path_of(name).read_text()


@pytest.mark.full
def test_a_split_is_a_suite_of_its_own_whose_results_are_given_by_shape(home):
    (home / "cases.yaml").write_text(TWO_SPLITS)
    assert (
        "did you mean 'test'"
        in netdrill("benchmark", "run", "--config", "cases.yaml", "--split", "tset", code=2).stderr
    )
    netdrill("benchmark", "run", "--config", "cases.yaml", "--split", "test", "-a", "always_healthy")
    summary = netdrill("eval", "summary").stdout
    assert "always_healthy (repair) on cases/test" in summary
    assert [line.split()[:2] for line in summary.splitlines() if line.startswith("healthy")] == [["healthy", "1"]]
    with (home / "results/0_summary/evaluation_summary.csv").open() as file:
        assert [(row["shape"], row["resolved"]) for row in csv.DictReader(file)] == [("healthy", "True")]
    netdrill("eval", "report")
    assert "<h3>By shape</h3>" in (home / "results/0_summary/report.html").read_text()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cases: [{scenario: simple_bgp, problem: healthy, shape: grey}]", "did you mean 'gray'"),
        ("cases: [{scenario: simple_bgp, problem: healthy, sight: limted}]", "did you mean 'limited'"),
        ("cases: [{scenario: simple_bgp, problem: healthy, repair: true}]", "`repair` belongs at the top"),
        ("repair: sometimes\ncases: [{scenario: simple_bgp, problem: healthy}]", "should be true or false"),
    ],
)
def test_a_mistake_in_an_on_call_key_is_named(home, text, message):
    (home / "cases.yaml").write_text(text)
    with pytest.raises(BadInput, match=message):
        read_suite(home / "cases.yaml")


async def test_the_simulator_asks_for_a_repair_if_the_case_does_and_starts_from_alerts():
    async with AsyncSimulator() as simulator:
        reset = await simulator.create(Case("simple_bgp", realism="production", repair=True)).reset()
    assert "You are on call" in reset.task
    assert ("pingmesh" in reset.observation, reset.observation["alerts"]["firing"] > 0) == (False, True)


def test_a_shape_that_runs_out_is_made_up_for_by_the_others():
    def candidates(shape, count):
        return [Candidate("a", shape, "dev", (Problem(f"{shape}{n}"),), frozenset()) for n in range(count)]

    selection = Selection([*candidates("gray", 9), *candidates("latent", 2)], {"gray": 3, "latent": 3}, {"a": 1})
    taken = list(iter(selection.take, None))
    assert Counter(each.shape for each in taken) == {"gray": 4, "latent": 2}
    selection.reject(taken[0])
    assert selection.take() not in (None, *taken)


async def audit_of(fault, host="pc1", **changes):
    case = replace(ON_CALL, problems=(Problem(fault, {"host_name": host}),), **changes)
    return await examine(case, SessionOptions(), with_runbook=False)


@pytest.mark.full
async def test_the_audit_fails_a_case_with_no_reason_to_look_an_unaccepted_answer_or_no_repair(home):
    (home / "planted.py").write_text(PLANTED)
    audit = await audit_of("planted.py:Lookalike", ticket=None)
    assert [stage for stage, passed in audit.stages.items() if not passed] == ["reason", "answers"]
    assert "shows host_incorrect_gateway too" in audit.complaints[1]
    assert audit.stages["repair"]


@pytest.mark.full
async def test_the_audit_fails_a_case_whose_repair_fails_or_whose_evidence_needs_a_missing_login(home):
    (home / "planted.py").write_text(PLANTED)
    audit = await audit_of("planted.py:WithoutRepair")
    assert [stage for stage, passed in audit.stages.items() if not passed] == ["repair"]
    assert audit.ticket.text
    [pc] = with_sight(build_network("office_firewall"), "limited", 0).limits.no_login
    (home / "seen.py").write_text(SEEN_FROM.format(pc=pc))
    audit = await audit_of("seen.py:SeenFromPc", "dns_server", scenario="office_firewall", sight="limited")
    assert [stage for stage, passed in audit.stages.items() if not passed] == ["evidence"]


@pytest.mark.full
@pytest.mark.timeout(3600)
def test_a_suite_is_generated_for_one_lab(home):
    [row] = data("benchmark", "generate", "--suite", "oncall", "--scenario", "dc_clos_service@k3f9", "--seed", "7")
    _, batch = read_suite(Path(row["path"]))
    assert len({case.shape for case in batch}) >= 4
    assert all(case.repair and case.realism == "production" for case in batch)
