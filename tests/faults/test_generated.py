"""Generated faults: the slips, the search that proves them, and the causes that are accepted for them."""

import re

import pytest

from netdrill.benchmark import suites
from netdrill.benchmark.cases.reader import read_suite
from netdrill.benchmark.suites import mutants
from netdrill.core import registry
from netdrill.core.case import Case, Problem, build_network
from netdrill.core.errors import BadInput, Inert
from netdrill.core.lifecycle import injection
from netdrill.core.lifecycle.run import run_attempt
from netdrill.core.scoring.metrics import Finding, Submission, Truth, Usage, score
from netdrill.faults.generated.families import DnsConfigError, FirewallRuleError
from netdrill.faults.generated.slips import slips
from tests.support.cli import data
from tests.support.labs import booted, injected, scripted, submit

POLICY = """! a comment
ip prefix-list OURS seq 5 permit 10.1.0.0/16 le 24
route-map TO-ISP permit 10
 match ip address prefix-list OURS
 set community 65000:100
exit
router bgp 1
 neighbor 10.0.0.1 remote-as 2
 address-family ipv4 unicast
  neighbor 10.0.0.1 route-map TO-ISP out
"""
WRONG_AS = {
    "host_name": "router1",
    "file": "/etc/frr/frr.conf",
    "section": "router bgp 1",
    "line": "neighbor 193.10.11.2 remote-as 2",
    "becomes": "neighbor 193.10.11.2 remote-as 3",
}


def test_slips_are_those_that_people_make_and_each_edits_only_its_own_line():
    found = list(slips(POLICY, "prefix-list|set|neighbor", [POLICY.replace("65000:100", "65000:300")]))
    assert {slip.becomes for slip in found} >= {
        "",
        "ip prefix-list OURS seq 5 permit 10.1.0.0/17 le 24",
        "ip prefix-list OURS seq 5 deny 10.1.0.0/16 le 24",
        "match ip address prefix-list OUSR",
        "set community 65000:101",
        "set community 65000:300",
        "neighbor 10.0.0.1 route-map TO-ISP in",
        "neighbor 10.0.0.1 route-map TO_ISP out",
    }
    for slip in found:
        edited = re.sub(slip.pattern(slip.line), slip.replacement, POLICY)
        assert [line.strip() for line in POLICY.splitlines() if line not in edited.splitlines()] == [slip.line]
        assert not slip.becomes or re.search(slip.pattern(slip.becomes), edited)


def test_neighbouring_rules_are_swapped_only_in_an_ordered_file():
    rules = "table inet t {\n    tcp dport 22 accept\n    tcp drop\n}\n"
    [swap] = (slip for slip in slips(rules, "tcp", ordered=True) if "\n" in slip.line)
    assert re.sub(swap.pattern(swap.line), swap.replacement, rules).split("\n")[1:3] == [
        "    tcp drop",
        "    tcp dport 22 accept",
    ]
    assert not [slip for slip in slips(rules, "tcp") if "\n" in slip.line]


@pytest.mark.parametrize("record", ["web IN A 10.0.0.1", "web\t\tIN\tA\t10.0.0.1", "web 60 A 10.0.0.1"])
def test_a_zone_record_has_its_slips_however_it_is_laid_out(record):
    found = {slip.becomes for slip in slips(f"{record}\n", DnsConfigError.editable)}
    assert found >= {"", record.replace("web", "wbe"), record.replace(".1", ".5")}


@pytest.mark.parametrize("content", ["", "\n", "# only a comment\n"])
def test_a_file_with_no_settings_has_no_mistakes(content):
    assert not list(slips(content, "neighbor", [POLICY, content]))


def test_a_family_covers_only_faults_that_exist():
    assert {name for family in mutants.families() for name in family.covers} <= set(registry.names("fault"))


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"host_name": "router1"}, "needs file.*--mutations"),
        (WRONG_AS | {"file": "/etc/passwd"}, "no file '/etc/passwd'"),
        (WRONG_AS | {"line": "neighbor 1.2.3.4 shutdown"}, "has no line `neighbor 1.2.3.4 shutdown` under"),
        (WRONG_AS | {"becomes": WRONG_AS["line"]}, "nothing would change"),
    ],
)
def test_a_slip_that_cannot_be_made_says_why(given, message):
    with pytest.raises(BadInput, match=message):
        Problem("routing_session_error", given).resolve_target(build_network("simple_bgp"), 0)


def test_a_written_case_reads_back_the_same(home):
    swap = next(f for f in FirewallRuleError.candidates(build_network("office_firewall")) if "\n" in f.line)
    batch = [Case("office_firewall", None, (Problem(swap.id, swap.model_dump()),))]
    assert read_suite(suites._write(home, "mine", 0, batch))[1] == batch


def test_one_family_can_stand_for_two_faults_but_only_at_their_own_nodes():
    findings = Finding("node/r1", "wrong_as"), Finding("node/r2", "password")
    same = dict.fromkeys(("wrong_as", "password"), ("session",))
    truth = Truth(True, ("r1", "r2"), ("wrong_as", "password"), findings=findings, equivalent_causes=same)

    def solved(*nodes):
        return score(truth, Submission(True, nodes, ("session",)), Usage(), "answered").solved

    assert (solved("r1", "r2"), solved("r1"), solved("r1", "r3")) == (True, False, False)


@pytest.mark.usefixtures("home")
async def test_a_slip_is_made_live_and_a_fault_of_its_family_is_accepted_for_it():
    async def solved(cause):
        return (await run_attempt(session, scripted(lambda c: submit(c, ["router1"], [cause])))).solved

    async with booted() as session, injected(session, "routing_session_error", **WRONG_AS):
        running = (await session.lab.run("router1", ["vtysh", "-c", "show running-config"])).text
        assert "remote-as 3\n neighbor 193.10.11.2 description router2" in running
        causes = ("routing_session_error", "bgp_asn_misconfig", "routing_policy_error")
        assert [await solved(cause) for cause in causes] == [True, True, False]


@pytest.mark.usefixtures("home")
async def test_the_lab_has_recovered_by_the_time_that_a_harmless_slip_is_rejected():
    harmless = WRONG_AS | {"line": "neighbor 193.10.11.2 description router2", "becomes": ""}
    async with booted() as session:
        fault = Problem("routing_session_error", harmless).resolve_target(session.network, 0)
        with pytest.raises(Inert):
            await injection.inject(session, fault, timeout=0.5)
        assert not (await injection.check(session)).failures


@pytest.mark.full
def test_the_search_writes_a_suite_whose_cases_pass_the_audit(home):
    data("benchmark", "generate", "--mutations", "6", "--scenario", "office_firewall", "-o", "out")
    _, cases = read_suite(home / "out/benchmark_mutations.yaml")
    assert sum(bool(case.problems) for case in cases) == 6
    assert len({problem.name for case in cases for problem in case.problems}) >= 3
    rows = data("benchmark", "audit", "--config", "out/benchmark_mutations.yaml")
    assert [row["passed"] for row in rows] == [True] * len(cases)
