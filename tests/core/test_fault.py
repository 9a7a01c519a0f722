from dataclasses import replace

import pytest

from netdrill.benchmark.cases.nika import fingerprint, problems_from
from netdrill.core import registry
from netdrill.core.case import Case, Problem, build_network, resolve_faults
from netdrill.core.change import Change, Cycle, Run
from netdrill.core.checks import Resolve
from netdrill.core.errors import BadInput, NotApplicable
from netdrill.core.fault import as_fault, load_fault
from netdrill.core.postconditions import Postcondition
from netdrill.scenarios.builder import Builder

CLOS = build_network("dc_clos_bgp")


def resolve_target(name, seed=0, **given):
    return Problem(name, given).resolve_target(CLOS, seed)


def test_the_seed_chooses_what_is_left_out():
    assert resolve_target("link_down", 7) == resolve_target("link_down", 7)
    assert len({resolve_target("link_down", seed) for seed in range(200)}) == 16
    assert {resolve_target("bgp_missing_route_advertisement", seed).host_name[:4] for seed in range(20)} == {"leaf"}


def test_a_named_node_gets_nikas_default_interface():
    assert {resolve_target("link_down", seed, host_name="spine_router_0_0").intf_name for seed in range(20)} == {"eth0"}


@pytest.mark.parametrize(
    ("name", "given", "message"),
    [
        ("link_dwn", {}, "no fault 'link_dwn'; did you mean 'link_down'"),
        ("link_down", {"hostname": "pc_0_0"}, "no parameter 'hostname' in link_down; did you mean 'host_name'"),
        ("link_down", {"host_name": "pc_0_9"}, "no node 'pc_0_9' in dc_clos_bgp; did you mean 'pc_0_0'"),
        ("link_down", {"host_name": "pc_0_0", "intf_name": "eth0; reboot"}, "no interface"),
        ("link_flap", {"down_time": "0"}, "down_time='0': Input should be greater than 0"),
        ("link_flap", {"up_time": "nan"}, "up_time"),
        ("host_incorrect_gateway", {"new_gateway": "10.0.0.999"}, "new_gateway"),
        ("host_incorrect_gateway", {"host_name": "pc_0_0", "new_gateway": "10.0.0.2"}, "can't be a gateway"),
        ("host_incorrect_gateway", {"new_gateway": "255.255.255.255"}, "can't be a gateway"),
        ("missing.py:Mine", {}, "there is no file"),
    ],
)
def test_a_mistake_is_named(name, given, message):
    with pytest.raises(BadInput, match=message):
        resolve_target(name, **given)


def test_a_node_that_the_fault_cannot_hurt_is_a_misfit():
    with pytest.raises(NotApplicable, match="can't hurt pc_0_0: it fits a router that runs FRR"):
        resolve_target("frr_service_down", host_name="pc_0_0")


def test_parameters_go_to_one_fault_or_to_all():
    first, second = problems_from(["a", "b"], {"host_name": "x", "b.intf_name": "y"})
    assert (first.inject, second.inject) == ({"host_name": "x"}, {"host_name": "x", "intf_name": "y"})


def test_a_fault_that_is_named_twice_gets_two_targets():
    first, second = resolve_faults(problems_from(["link_down", "link_down"], {}), CLOS, seed=0)
    assert first.host_name != second.host_name


def test_a_joined_change_keeps_the_cycle_the_postconditions_and_the_bounce_of_both_parts():
    down, quiet = Postcondition("pc1", "ip link", "DOWN"), Postcondition("pc1", "ip route", "empty")
    cycle = Cycle(2, Run("pc1", ("cat", "counter")))
    steady = Change("steady", (), (), postconditions=(down,), bounces_link=True)
    joined = steady.then(Change("flapping", (), (), cycle, (quiet,)))
    assert (joined.cycle, joined.postconditions, joined.bounces_link) == (cycle, (down, quiet), True)


def test_a_crash_is_the_users_mistake_only_in_the_users_code():
    for name, error in (("link_down", ZeroDivisionError), ("mine.py:Mine", BadInput)):
        with pytest.raises(error), registry.blaming(name):
            raise ZeroDivisionError


def test_a_wrong_name_in_our_own_fault_is_a_bug_and_in_the_users_parameters_is_bad_input(monkeypatch):
    with pytest.raises(BadInput, match="no node 'typo'"):
        Problem("link_down", {"host_name": "typo"}).resolve_target(CLOS, seed=0)
    monkeypatch.setattr(load_fault("link_down"), "targets", lambda network: [network.node("typo")])
    with pytest.raises(RuntimeError, match="a bug in netdrill's link_down: no node 'typo'"):
        Problem("link_down").resolve_target(CLOS, seed=0)


def test_a_fault_with_a_method_that_was_renamed_is_refused():
    class Old(load_fault("link_down")):
        def blame(self, network):
            return [("pc1",)]

    with pytest.raises(BadInput, match="`blame`, which is now `resources`"):
        as_fault("old", Old)


def test_a_host_that_no_check_pings_has_evidence_of_its_crash_on_its_own_lan():
    lab = Builder("alone")
    lab.host("visitor", router=lab.router("gw", asn=64500), lan="10.0.1.0/24")
    network = lab.build("One host.")
    network = replace(network, intent=tuple(check for check in network.intent if check.peer != "visitor"))
    evidence = Problem("host_crash", {"host_name": "visitor"}).resolve_target(network, 0).evidence_command(network)
    assert (evidence.node, evidence.command.split()[-1]) == ("gw", network.node("visitor").ips[0])


def test_checks_of_one_name_in_two_families_have_different_ids():
    a, aaaa = (Resolve(node="pc1", name="www.lab", address=address) for address in ("10.0.0.2", "fd00::2"))
    assert (a.id, aaaa.id) == ("resolve/pc1/www.lab/A", "resolve/pc1/www.lab/AAAA")


@pytest.mark.parametrize("name", registry.names("fault"))
def test_every_shipped_fault_has_tags(name):
    assert load_fault(name).tags.families


def test_a_parameter_that_only_nika_uses_is_set_aside_and_stays_in_its_fingerprint():
    def case(**given):
        return Case("dc_clos_bgp", "s", problems_from(["frr_service_down"], {"host_name": "spine_router_0_0", **given}))

    assert case(service_name="frr").problems[0].inject == case().problems[0].inject
    assert fingerprint(case(service_name="frr")) != fingerprint(case())
