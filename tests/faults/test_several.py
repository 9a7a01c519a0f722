"""Cases with several faults."""

import pytest

from netdrill.core.case import Case, Problem, build_network, resolve_beside, resolve_faults
from netdrill.core.errors import Inert, NotApplicable
from netdrill.core.fault import load_fault
from netdrill.core.lifecycle import injection, proof
from netdrill.core.lifecycle.run import run_case
from netdrill.core.resource import nodes_behind
from tests.support.cli import data, netdrill
from tests.support.labs import booted, fitting, inject, scripted, submit, swept

pytestmark = pytest.mark.usefixtures("home")

LABS = (
    "ospf_enterprise_dhcp",
    "dc_clos_service",
    "campus_two_offices",
    "rip_small_internet_vpn",
    "sdn_clos",
    "p4_mpls",
)


def problems(*names):
    return tuple(map(Problem, names))


@pytest.mark.parametrize("size", ["s", "m"])
def test_no_seed_takes_the_address_of_a_floods_attacker(size):
    network = build_network("dc_clos_service", size)
    for seed in range(100):
        flood, missing = aimed = resolve_faults(problems("web_dos_attack", "host_missing_ip"), network, seed)
        assert missing.host_name not in (flood.host_name, flood.attacker_device)
        assert aimed == resolve_faults(problems("web_dos_attack", "host_missing_ip"), network, seed)


def test_an_earlier_fault_makes_way_for_one_that_has_a_single_target():
    network = build_network("simple_bgp")
    wanted = (Problem("frr_service_down"), Problem("bgp_asn_misconfig", {"host_name": "router1"}))
    assert {resolve_faults(wanted, network, seed)[0].host_name for seed in range(20)} == {"router2"}


def test_a_single_fault_has_the_target_that_its_seed_gives():
    network = build_network("ospf_enterprise_dhcp")
    for problem in problems(*fitting("ospf_enterprise_dhcp")):
        assert resolve_faults([problem], network, 7) == [problem.resolve_target(network, 7)]


def test_faults_that_cannot_be_kept_apart_are_refused_without_a_lab():
    with pytest.raises(NotApplicable, match=r"no other targets .* sdn_controller_crash touches controller"):
        resolve_faults(problems("sdn_controller_crash", "southbound_port_block"), build_network("sdn_star"), 0)
    with pytest.raises(NotApplicable, match="earlier faults touch pc1"):
        resolve_beside([Problem("link_down", {"host_name": "pc1"})], build_network("simple_bgp"), 0, frozenset({"pc1"}))
    large = build_network("sdn_clos", "l")
    with pytest.raises(NotApplicable):
        resolve_faults(problems(*["host_crash"] * (len(large.endpoints) + 1)), large, 0)


@pytest.mark.parametrize("scenario", swept(LABS, LABS[:1]))
async def test_every_fault_declares_the_nodes_that_it_changes(scenario):
    async with booted(scenario) as session:
        network = session.network
        for name in fitting(scenario):
            for fault in {load_fault(name).resolve_target(network, {}, seed) for seed in range(5)}:
                changed = (await fault.plan(session.lab, network)).nodes
                assert changed <= {*nodes_behind(fault.resources(network)[0]), *fault.also_changes(network)}, fault


@pytest.mark.full
async def test_a_relay_and_a_routing_fault_get_nodes_of_their_own():
    case = Case("office_firewall", None, problems("link_high_packet_corruption", "ospf_neighbor_missing"), seed=6)
    result = await run_case(case, scripted(submit))
    assert result.outcome == "answered", result.reason
    assert [fault.status for fault in result.session.folder.record().failures] == ["injected"] * 2


@pytest.mark.full
async def test_a_hidden_fault_is_proven_alone_and_a_harmless_one_is_still_inert(monkeypatch):
    monkeypatch.setattr(proof, "_PROOF_TIME", 2)
    async with booted() as session:
        first = await inject(session, "host_incorrect_gateway", host_name="pc1")
        with pytest.raises(Inert, match="broke no check"):
            await inject(session, "host_incorrect_gateway", host_name="pc2", new_gateway="200.1.1.1")
        second = await inject(session, "host_incorrect_gateway", host_name="pc2")
        assert injection.checks_broken_by([second]) == injection.checks_broken_by([first])
        assert not (await injection.revert(session))[1].failures


@pytest.mark.full
def test_failure_inject_avoids_the_nodes_of_earlier_faults():
    netdrill("env", "run", "simple_bgp")
    routers = [data("failure", "inject", "bgp_missing_route_advertisement")[0]["injection_params"] for _ in range(2)]
    assert {router["host_name"] for router in routers} == {"router1", "router2"}
