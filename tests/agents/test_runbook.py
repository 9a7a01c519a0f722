"""The runbook is blind. tests/faults has it solve every shipped fault."""

import re
from pathlib import Path

import pytest

import netdrill.agents
from netdrill.agents.runbook import links
from netdrill.core import registry
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.case import build_network
from netdrill.core.lifecycle import injection
from netdrill.core.lifecycle.run import run_attempt
from tests.support.labs import booted, fitting, inject

RING = """
from netdrill.core.network import Scenario
from netdrill.scenarios.builder import Builder

def build(_):
    lab = Builder("ring", transit="100.64.7.0/24")
    towns = [lab.router(name, asn=4200000000 + n) for n, name in enumerate(["oslo", "rome", "bern", "riga"])]
    for n, town in enumerate(towns):
        lab.link(town, towns[n - 1])
    for n, name in enumerate(["till", "kiosk", "scanner"]):
        lab.host(name, router=towns[n], lan=f"192.0.2.{16 * n}/28")
    return lab.build("Four towns in a ring.")

ring = Scenario("A ring", build)
"""
BRANCH = """
from netdrill.core.network import Scenario
from netdrill.core.features.dhcp import Scope
from netdrill.core.features.vpn import Tunnel
from netdrill.core.features.web import Website
from netdrill.scenarios.builder import Builder

def build(_):
    lab = Builder("branch", transit="100.64.9.0/24")
    lab.link(hq := lab.router("hq", area=0), shop := lab.router("shop", area=7))
    lab.link(hq, lab.router("depot", area=7))
    rack = lab.switch("tor", lab.lan(hq, "198.51.100.0/26"))
    names, shelf, vault, leases = (lab.attach(name, rack, "server") for name in ("atlas", "shelf", "vault", "leases"))
    lab.plan(names, zones={"corp.test": {"atlas": lab.ip(names), "stock": lab.ip(shelf)}})
    lab.plan(shelf, website=Website("http://stock.corp.test/"))
    floor = lab.lan(shop, "198.51.101.128/27", first=20)
    lab.plan(leases, scopes={"198.51.101.128/27": Scope(floor.gateway, (lab.ip(names),))})
    for till in ("till", "kiosk"):
        lab.plan(lab.attach(till, floor, leased=True), resolvers=(lab.ip(names),))
    lab.plan(lab.host("crane", router="depot", lan="198.51.102.0/24"), resolvers=(lab.ip(names),))
    lab.plan(vault, website=Website("http://10.77.0.1/"))
    lab.plan(vault, tunnel=Tunnel("10.77.0.1/24", {"crane": "10.77.0.2/32"}, True))
    lab.plan("crane", tunnel=Tunnel("10.77.0.2/24", {vault: "10.77.0.0/24"}))
    return lab.build("A shop and a depot, with servers at headquarters.")

branch = Scenario("A branch", build)
"""


def test_its_source_names_no_lab_node_or_address():
    source = "".join(path.read_text() for path in Path(netdrill.agents.__file__).parent.rglob("runbook/*.py"))
    source = source.replace("netdrill.core", "")  # a lab has a router named core
    words = {"client", "controller", "gateway", "switch", "web"}
    for scenario in registry.names("scenario"):
        network = build_network(scenario)
        names = [scenario, *(node.name for node in network.nodes), *(i.ip for n in network.nodes for i in n.addressed)]
        assert {name for name in names if re.search(rf"\b{re.escape(name)}\b", source)} <= words


@pytest.mark.parametrize("realism", [pytest.param("clean", marks=pytest.mark.full), "production"])
@pytest.mark.parametrize("design_record", [pytest.param(True, marks=pytest.mark.full), False])
async def test_it_solves_a_lab_that_it_has_never_seen(home, design_record, realism):
    (home / "lab.py").write_text(RING)
    async with booted("lab.py:ring", realism=realism) as session:
        for name, node in [
            ("host_incorrect_gateway", "kiosk"),
            ("host_missing_ip", "till"),
            ("bgp_missing_route_advertisement", "bern"),
            ("frr_service_down", "riga"),
        ]:
            await inject(session, name, host_name=node)
            result = await run_attempt(session, await load_agent(), AttemptOptions(design_record=design_record))
            assert result.solved, session.folder.submission(result.attempt.attempt)
            await injection.revert(session)


SOME = ["dns_record_error", "host_vpn_membership_missing", "ospf_area_misconfiguration"]


@pytest.mark.timeout(3600)  # the sweep of all faults takes 14 to 18 minutes on a quiet machine
@pytest.mark.full
@pytest.mark.parametrize(("every", "realism"), [(False, "clean"), (True, "clean"), (True, "production")])
async def test_it_solves_service_faults_on_a_lab_that_it_has_never_seen(home, every, realism):
    (home / "lab.py").write_text(BRANCH)
    async with booted("lab.py:branch", realism=realism) as session:
        for name in fitting("lab.py:branch") if every else SOME:
            await inject(session, name)
            result = await run_attempt(session, await load_agent(), AttemptOptions(design_record=False))
            assert result.solved, (name, result.reason, session.folder.submission(result.attempt.attempt))
            assert not (await injection.revert(session))[1].failures


@pytest.mark.full
async def test_it_blames_no_old_flap_harmless_rule_or_generous_shaper(monkeypatch):
    monkeypatch.setattr(links, "_SHORT_WATCH", 1)
    monkeypatch.setattr(links, "_LONG_WATCH", 1)
    async with booted() as session:
        await inject(session, "link_flap", host_name="pc1")
        await injection.revert(session)
        rule = "iptables -A INPUT -p icmp -s 203.0.113.9 -j DROP"
        assert (await session.exec("router2", rule)).code == 0
        shaper = "tc qdisc add dev eth0 root tbf rate 50mbit burst 4kb limit 1mb; ping -qc 50 -l 50 -s 1400 195.11.14.2"
        assert re.search("overlimits [1-9]", (await session.exec("pc2", f"{shaper}; tc -s qdisc")).text)
        assert (await run_attempt(session, await load_agent())).solved


async def test_it_admits_a_fault_that_it_cannot_name():
    async with booted() as session:
        await inject(session, "frr_service_down", host_name="router1")
        await session.exec("router1", "systemctl start frr && vtysh -c conf -c 'router bgp' -c 'bgp shutdown'")
        await run_attempt(session, await load_agent())
    answer = session.folder.submission(1)
    assert (answer.is_anomaly, answer.root_cause_name) == (True, ())
