"""The labs of NIKA 0.2 that are built on our campus, Clos, SDN and branch labs have its sizes, ports and addresses."""

import pytest

from netdrill.core.case import build_network
from netdrill.core.checks import Burst, Reach, nodes_of
from netdrill.core.features.openflow import datapath_id


@pytest.mark.parametrize(
    ("scenario", "counts"), [("campus_lan", [20, 42, 182]), ("dc_clos", [8, 28, 104]), ("sdn_l3_clos", [16, 46, 90])]
)
def test_a_lab_has_nikas_sizes_and_no_node_or_link_goes_unchecked(scenario, counts):
    networks = [build_network(scenario, size) for size in "sml"]
    assert [len(network.nodes) for network in networks] == counts
    for network in networks:
        assert {name for check in network.intent for name in nodes_of(check)} == {node.name for node in network.nodes}
        assert {check.link for check in network.intent} - {None} == set(map(str, network.links))


@pytest.mark.parametrize(
    ("scenario", "node", "neighbours"),
    [
        (
            "campus_lan",
            "server_access_router",
            "dns_server web_server_0 web_server_1 web_server_2 web_server_3 load_balancer dhcp_server router_core_3",
        ),
        ("sdn_l3_clos", "leaf_2", "web_2 client_2_1 client_2_2 client_2_3 spine_1 spine_2 spine_3 spine_4 fabric_mgr"),
        ("sdn_l3_clos", "spine_3", "leaf_1 leaf_2 leaf_3 leaf_4 leaf_5 leaf_6 leaf_7 leaf_8 fabric_mgr"),
        (
            "enterprise_branch",
            "br3_edge",
            "br3_corp_pc br3_iot_pc br3_guest_pc isp1_core isp2_core br3_corp_pc2 br3_iot_pc2 br3_guest_pc2",
        ),
    ],
)
def test_ports_are_in_nikas_order(scenario, node, neighbours):
    network = build_network(scenario, "m")
    assert [network.peer(node, f"eth{n}").node for n in range(len(network.node(node).interfaces))] == neighbours.split()


def test_the_routed_fabric_has_nikas_addresses_and_a_burst_on_every_uplink():
    network = build_network("sdn_l3_clos", "m")
    addresses = [network.node(name).ips[0] for name in ("web_5", "client_5_2", "onos", "fabric_mgr")]
    assert addresses == ["10.0.5.11", "10.0.5.13", "172.31.0.100", "172.31.0.101"]
    assert [datapath_id(network, network.node(name)) for name in ("leaf_5", "spine_2")] == [0x1005, 0x2002]
    uplinks = {str(link) for link in network.links if link.a.node.startswith("spine")}
    assert len(uplinks) == 32
    assert uplinks <= {check.link for check in network.intent if isinstance(check, Burst)}


def test_in_the_large_branch_lab_every_host_pings_and_is_pinged():
    network = build_network("enterprise_branch", "l")
    pings = [check for check in network.intent if isinstance(check, Reach) and not check.link]
    hosts = {node.name for node in network.endpoints}
    assert len(network.nodes) == 134 + 2  # the two public servers are ours
    assert {check.node for check in pings} == hosts == {check.peer for check in pings}
