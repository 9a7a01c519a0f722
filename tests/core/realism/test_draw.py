"""Drawing a production lab from a seed. No lab is booted."""

import json

import pytest

from netdrill.core import registry
from netdrill.core.case import build_network
from netdrill.core.errors import BadInput
from netdrill.core.fault import load_fault
from netdrill.core.network import Network
from netdrill.core.realism.draw import with_realism
from netdrill.core.system import codec

LABS = registry.names("scenario")


def test_a_seed_always_gives_the_same_lab_and_another_seed_gives_another():
    clean = build_network("ospf_enterprise_dhcp")
    first, again, other = (with_realism(clean, "production", seed) for seed in (1, 1, 2))
    assert first == again == codec.parse(Network, json.loads(codec.dumps(first)))
    assert first.production.changes != other.production.changes
    assert with_realism(clean, "Clean", 1) is clean
    with pytest.raises(BadInput, match="no realism 'dirty'"):
        with_realism(clean, "dirty", 1)


@pytest.mark.parametrize("scenario", LABS)
def test_a_production_lab_keeps_its_checks_and_its_faults_targets(scenario):
    clean = build_network(scenario)
    production = with_realism(clean, "production", 0)
    assert production.intent[: len(clean.intent)] == clean.intent
    for fault in map(load_fault, registry.names("fault")):
        assert list(fault.targets(production)) == list(fault.targets(clean)), fault.id


@pytest.mark.parametrize("scenario", LABS)
def test_every_node_has_a_change_in_the_latest_deployment_and_monitoring_is_partial(scenario):
    network = with_realism(build_network(scenario), "production", 0)
    changes = network.production.changes
    latest = [node for change in changes if not change.age for node in change.edits]
    assert sorted(latest) == sorted(node.name for node in network.nodes if node.platform != "srl")
    assert len(changes) >= 20
    assert 2 < len(network.production.probes) < len(network.intent) / 2 + 2


def test_each_feature_supplies_oddities_of_its_own():
    networks = [with_realism(build_network(scenario), "production", 0) for scenario in LABS]
    assert {change.kind for network in networks for change in network.production.changes} >= {
        *("retired_bgp_peer", "bgp_aggregate", "unused_route_map", "leftover_ospf_network", "leftover_rip_network"),
        *("old_dhcp_scope", "stale_dns_record", "rate_limit", "idle_vpn_peer", "unused_vlan", "drop_flow"),
        *("p4_constant", "port_filter", "shaper", "spare_port", "mtu", "blackhole", "static_arp"),
    }


def test_no_link_bounces_while_a_router_with_static_routes_is_running_at_its_far_end():
    for seed in range(10):
        network = with_realism(build_network("k8s_lab"), "production", seed)
        for port in network.node("leaf_1_1").interfaces:
            far = network.peer("leaf_1_1", port.name)
            assert f"link set {far.interface} down" not in network.node(far.node).startup
