"""The audit passes a sound fault, and catches each kind of unsound one."""

import pytest

from netdrill.benchmark.audit import counters, restarts, telemetry
from netdrill.benchmark.audit.examine import examine
from netdrill.core.case import Case, Problem
from netdrill.core.checks import Burst
from netdrill.core.lifecycle import injection
from netdrill.core.lifecycle.deployment import SessionOptions
from netdrill.core.network import Network
from netdrill.core.production import REALISMS
from netdrill.core.telemetry.history import ChangeEntry
from tests.support.cli import data
from tests.support.labs import booted, inject, released

pytestmark = pytest.mark.usefixtures("home")

PLANTED = """
from dataclasses import replace
from netdrill.core.change import Run
from netdrill.core.evidence import EvidenceCommand
from netdrill.faults.link import LinkDown

def sh(script):
    return Run("pc1", ("sh", "-c", script))

class Leaky(LinkDown):
    async def plan(self, lab, network):
        change = await super().plan(lab, network)
        traces = "cp /etc/hosts /etc/hosts.bak; touch /etc/hostname; echo link-down >/run/x; "
        traces += "cp -p /usr/lib/os-release /usr/share/misc/copy; sleep 99 >/dev/null &"
        restart = Run("router2", ("systemctl", "restart", "frr"))
        return replace(change, do=(*change.do, sh(traces), restart))

class Telltale(LinkDown):
    async def plan(self, lab, network):
        change = await super().plan(lab, network)
        pings = Run("pc2", ("ping", "-qfc", "2000", "200.1.1.1"))
        line = Run("router2", ("sh", "-c", "echo link_down >>/var/log/frr/frr.log; sleep 1.5; : >/var/log/frr/frr.log"))
        return replace(change, do=(*change.do, pings, line))

class Harmless(LinkDown):
    async def plan(self, lab, network):
        return replace(await super().plan(lab, network), do=(sh("true"),))

class Irreversible(LinkDown):
    async def plan(self, lab, network):
        return replace(await super().plan(lab, network), undo=())

class Unknown(LinkDown):
    id = "unknown_to_the_runbook"

class Invisible(LinkDown):
    def evidence_command(self, network):
        return EvidenceCommand("pc2", "ip link show eth0", shows="state DOWN")

class AlwaysSeen(LinkDown):
    def evidence_command(self, network):
        return EvidenceCommand("pc1", "ip link show eth0", lacks="no such thing")

class Fragile(LinkDown):
    async def plan(self, lab, network):
        change = await super().plan(lab, network)
        cure = "#!/bin/sh\\\\nip link set eth0 up; ip route add default via 195.11.14.1\\\\n"
        return replace(change, do=(*change.do, sh(f"printf '{cure}' >/usr/sbin/ethtool")))
"""


async def audited(home, name, realism="clean"):
    (home / "planted.py").write_text(PLANTED)
    problem = Problem(f"planted.py:{name}", {"host_name": "pc1"})
    return await examine(Case("simple_bgp", None, (problem,), realism=realism), SessionOptions())


def failed(audit):
    return [stage for stage, held in audit.stages.items() if not held]


async def test_it_catches_a_backup_a_fresh_time_a_process_a_name_and_a_restart(home, monkeypatch):
    monkeypatch.setattr("netdrill.benchmark.audit.examine.some", lambda found, _: "; ".join(found))
    audit = await audited(home, "Leaky")
    assert failed(audit) == ["no_leak"]
    for trace in (
        "hosts.bak appeared",
        "misc/copy appeared",
        "hostname has a fresh time",
        "new process: sleep 99",
        "away in /run/x",
        "router2 restarted `/usr/lib/frr/bgpd",
        "router2:/var/log/frr/frr.log tells of a start",
    ):
        assert trace in audit.complaints[0]


@pytest.mark.full
async def test_it_catches_extra_pings_and_a_name_that_only_the_telemetry_has_kept(home):
    audit = await audited(home, "Telltale", "production")
    assert failed(audit) == ["no_leak"]
    assert "pc2 has sent" in audit.complaints[0]
    assert "a name is given away in the logs: link_down" in audit.complaints[0]


def test_it_catches_a_history_or_probes_that_differ_from_a_healthy_labs():
    entry = ChangeEntry("CHG-2", "", "netops", "Pin an ARP entry", ("r1",))
    healthy = telemetry.Telemetry((entry,), {("CHG-2", "r1"): "+arp"}, frozenset({"probe_success{}"}), {})
    faulty = telemetry.Telemetry((), {("CHG-2", "r1"): "+arp\n+mtu"}, frozenset(), {})
    assert list(telemetry.leaks(healthy, healthy, [], "link_down")) == []
    assert list(telemetry.leaks(healthy, faulty, [], "link_down")) == [
        "the list of changes differs from a healthy lab's",
        "CHG-2 has another diff for r1, which the fault didn't change",
        "the monitoring has other probes than in a healthy lab",
    ]


async def test_the_proof_of_a_lossy_link_sends_no_more_pings_over_it_than_over_the_others():
    async with booted("dc_clos_bgp") as session:
        before = await counters.sent_pings(session.lab, session.network)
        await inject(session, "link_high_packet_corruption")
        after = await counters.sent_pings(session.lab, session.network)
    assert sum(after.counts.values()) > sum(before.counts.values())
    assert list(counters.leaks(session.network, before, after)) == []


def test_a_node_is_not_judged_by_the_counters_of_one_that_the_fault_has_cut_off():
    network = Network("pair", "", (), (), (Burst(node="a", address="10.0.0.2"), Burst(node="b", address="10.0.0.1")))
    before, after = counters.SentPings({"a": 0, "b": 0}, 0), counters.SentPings({"a": 240, "b": 0}, 1)
    assert list(counters.leaks(network, before, after, faulty={"b"})) == []
    assert len(list(counters.leaks(network, before, after, faulty={"a"}))) == 1


async def test_it_catches_an_inert_fault(home, monkeypatch):
    monkeypatch.setattr("netdrill.core.lifecycle.proof._PROOF_TIME", 1)
    audit = await audited(home, "Harmless")
    assert (audit.passed, failed(audit)) == (False, ["hurt"])


@pytest.mark.full
async def test_it_catches_a_missing_revert(home, monkeypatch):
    monkeypatch.setattr(injection, "convergence_time", lambda _: 1)
    assert failed(await audited(home, "Irreversible")) == ["reverted"]


async def test_a_case_passes_by_its_evidence_command_and_the_runbook_is_reported_apart(home):
    audit = await audited(home, "Unknown")
    assert (audit.passed, audit.solved) == (True, False)


@pytest.mark.parametrize(("name", "stages"), [("Invisible", ["evidence"]), ("AlwaysSeen", ["evidence", "reverted"])])
async def test_it_catches_an_evidence_command_that_does_not_tell_the_two_labs_apart(home, name, stages):
    assert failed(await audited(home, name)) == stages


@pytest.mark.full
async def test_a_healthy_case_passes_on_a_lab_whose_services_are_restarted():
    audit = await examine(Case("dc_clos_service", "s"), SessionOptions())
    assert audit.passed, audit.complaints


async def test_it_catches_a_fault_that_a_tool_cures(home):
    assert "lasts" in failed(await audited(home, "Fragile"))


@pytest.mark.full
def test_a_sound_case_passes_and_is_not_run_again():
    arguments = ("benchmark", "audit", "--scenario", "simple_bgp", "--problem", "bgp_missing_route_advertisement")
    [first] = data(*arguments)
    assert first["passed"], first
    assert data(*arguments) == [first]


@pytest.mark.full
@pytest.mark.parametrize("realism", REALISMS)
@pytest.mark.parametrize("name", released())
def test_every_selected_case_passes(name, realism):
    rows = data("benchmark", "audit", "--config", "selected", "--problem", name, "--realism", realism)
    assert [row["passed"] for row in rows] == [True]


def test_a_process_that_ends_is_no_restart_but_a_new_one_is():
    def found(*pids):
        booted, faulty = ({"w": restarts.Daemons({"pause": frozenset(each)}, {})} for each in (("7", "8"), pids))
        return list(restarts.leaks(booted, booted, faulty))

    assert (found("7"), found("7", "9")) == ([], ["w restarted `pause` only with the fault"])
