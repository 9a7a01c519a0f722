import csv

import pytest

from netdrill.benchmark import cases, suites
from netdrill.benchmark.cases import nika
from netdrill.benchmark.cases.reader import read_suite
from netdrill.core import registry
from netdrill.core.case import Case, Problem
from netdrill.core.store.folder import folders_in
from tests.support.cli import netdrill

pytestmark = pytest.mark.usefixtures("home")

ROW = "- {scenario: simple_bgp, problem: link_down, inject: {host_name: %s}}\n"


@pytest.mark.full
def test_the_shipped_suites_are_what_generate_writes_for_their_own_causes_and_labs(home):
    _, cases = read_suite(suites.path_of("full"))
    for path in suites.generate(suites.SEED, home, cases[0].causes, sorted({case.scenario for case in cases})):
        assert path.read_text() == suites.path_of(path.stem.removeprefix("benchmark_")).read_text()


@pytest.mark.full
def test_a_suite_offers_its_own_list_of_causes_whatever_else_is_installed(home):
    (home / "cases.yaml").write_text(f"causes: [link_down, host_crash]\ncases:\n{ROW % 'pc1'}")
    netdrill("benchmark", "run", "--config", "cases.yaml", "-a", "always_fault")
    assert folders_in(home / "results")[0].record().attempts[0].causes == ("host_crash", "link_down")
    (home / "cases.yaml").write_text(f"causes: [host_crash]\ncases:\n{ROW % 'pc1'}")
    assert "`causes` lacks link_down" in netdrill("benchmark", "run", "--config", "cases.yaml", code=2).stderr
    assert all(read_suite(suites.path_of(name))[1][0].causes for name in ("tickets", "personas"))


@pytest.mark.full
def test_selected_has_each_fault_once_and_follows_its_seed():
    drawn = [nika.problem_of(case) for case in suites.selected(1)]
    assert drawn == sorted({nika.problem_of(case) for case in suites.full(1, ["s"])})
    assert set(drawn) >= set(suites.selected_faults())
    assert set(registry.names("fault")) >= nika.FAULTS.keys()
    assert [case.problems for case in suites.selected(1)] != [case.problems for case in suites.selected(2)]


def test_a_written_suite_keeps_every_fault_of_a_case(home):
    problems = Problem("link_down", {"host_name": "pc1"}), Problem("host_missing_ip", {"host_name": "pc2"})
    batch = [Case("simple_bgp", None, problems), Case("simple_bgp", None, problems[:1]), Case("simple_bgp")]
    assert read_suite(suites._write(home, "mine", 0, batch))[1] == batch


def test_a_digest_follows_the_cases_and_not_their_order(home):
    def digest(text):
        (home / "cases.yaml").write_text(text)
        return read_suite(home / "cases.yaml")[0].digest

    assert digest(ROW % "pc1" + ROW % "pc2") == digest(f"# mine\ncases:\n{ROW % 'pc2'}{ROW % 'pc1'}")
    assert len({digest(ROW % "pc1"), digest(ROW % "pc2"), digest(f"seed: 1\ncases:\n{ROW % 'pc1'}")}) == 3


@pytest.mark.full
def test_a_summary_keeps_two_editions_of_a_suite_apart(home):
    for host in ("pc1", "pc2"):
        (home / "cases.yaml").write_text(f"suite: mine\nversion: 3\ncases:\n{ROW % host}")
        netdrill("benchmark", "run", "--config", "cases.yaml")
    lines = netdrill("eval", "summary").stdout.splitlines()
    lines = [line for line in lines if line.startswith("runbook")]
    assert [("runbook on mine v3 (" in line, "Solved 1 of 1" in line) for line in lines] == [(True, True)] * 2
    with (home / "results/0_summary/evaluation_summary.csv").open() as file:
        assert len({row["suite"] for row in csv.DictReader(file)}) == 2


@pytest.mark.parametrize("name", ["selected", "full"])
def test_about_one_case_in_six_is_healthy_and_no_case_is_repeated(name):
    batch = read_suite(suites.path_of(name))[1]
    assert sum(not case.problems for case in batch) / len(batch) == pytest.approx(1 / 6, abs=0.01)
    assert len({cases.digest([case]) for case in batch}) == len(batch)
