"""The runbook is blind. tests/faults has it solve every shipped fault."""

from pathlib import Path

import pytest

import netdrill.agents
from netdrill.agents.runbook import links
from netdrill.core import incident, registry
from netdrill.core.case import build_network
from netdrill.core.entrant import Terms, load_agent
from netdrill.core.trial import run_attempt
from tests.support.labs import booted, inject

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


def test_its_source_names_no_lab_node_or_address():
    source = "".join(path.read_text() for path in Path(netdrill.agents.__file__).parent.rglob("runbook/*.py"))
    for scenario in registry.names("scenario"):
        network = build_network(scenario)
        names = [scenario, *(node.name for node in network.nodes), *(n.interfaces[0].ip for n in network.nodes)]
        assert not [name for name in names if name in source]


@pytest.mark.parametrize("design_record", [True, False])
async def test_it_solves_a_lab_that_it_has_never_seen(home, design_record):
    (home / "lab.py").write_text(RING)
    async with booted("lab.py:ring") as session:
        for name, node in [
            ("host_incorrect_gateway", "kiosk"),
            ("host_missing_ip", "till"),
            ("bgp_missing_route_advertisement", "bern"),
            ("frr_service_down", "riga"),
        ]:
            await inject(session, name, host_name=node)
            result = await run_attempt(session, await load_agent(), Terms(design_record=design_record))
            assert result.solved, session.folder.submission(result.attempt.attempt)
            await incident.revert(session)


async def test_it_blames_neither_an_old_flap_nor_a_harmless_rule(monkeypatch):
    monkeypatch.setattr(links, "_GLANCE", 1)
    monkeypatch.setattr(links, "_STARE", 1)
    async with booted() as session:
        await inject(session, "link_flap", host_name="pc1")
        await incident.revert(session)
        rule = "iptables -A INPUT -p icmp -s 203.0.113.9 -j DROP"
        assert (await session.exec("router2", rule)).code == 0
        assert (await run_attempt(session, await load_agent())).solved


async def test_it_admits_a_fault_that_it_cannot_name():
    async with booted() as session:
        await inject(session, "frr_service_down", host_name="router1")
        await session.exec("router1", "systemctl start frr && vtysh -c conf -c 'router bgp' -c 'bgp shutdown'")
        await run_attempt(session, await load_agent())
    answer = session.folder.submission(1)
    assert (answer.is_anomaly, answer.root_cause_name) == (True, ())
