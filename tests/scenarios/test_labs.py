from ipaddress import IPv4Interface

import pytest

from netdrill.core.case import build_network
from netdrill.core.checks import Adjacency, Fetch, Reach, Routes, nodes_of
from netdrill.core.errors import BadInput
from netdrill.core.features.bgp import Bgp
from netdrill.core.features.web import Website
from netdrill.scenarios.builder import Builder


@pytest.mark.parametrize(
    ("scenario", "size", "nodes", "links"),
    [
        ("simple_bgp", None, 4, 3),
        ("dc_clos_bgp", "s", 7, 8),
        ("dc_clos_bgp", "m", 26, 56),
        ("dc_clos_bgp", "l", 100, 416),
    ],
)
def test_the_intent_covers_every_node_and_link_once(scenario, size, nodes, links):
    network = build_network(scenario, size)
    assert (len(network.nodes), len(network.links)) == (nodes, links)
    assert {name for check in network.intent for name in nodes_of(check)} == {node.name for node in network.nodes}
    assert {check.link for check in network.intent if isinstance(check, Reach)} >= set(map(str, network.links))
    assert len(set(map(str, network.intent))) == len(network.intent)
    interfaces = [interface for node in network.nodes for interface in node.interfaces]
    assert len({i.ip for i in interfaces}) == len({i.mac for i in interfaces}) == 2 * links


@pytest.mark.parametrize(
    ("scenario", "counts"),
    [
        ("dc_clos_service", [8, 28, 88]),
        ("ospf_enterprise_dhcp", [20, 42, 182]),
        ("ospf_enterprise_static", [15, 37, 177]),
        ("rip_small_internet_vpn", [9, 20, 54]),
        ("sdn_clos", [8, 23, 77]),
        ("sdn_star", [10, 18, 34]),
    ],
)
def test_a_lab_has_nikas_sizes_and_no_node_link_or_site_goes_unchecked(scenario, counts):
    networks = [build_network(scenario, size) for size in "sml"]
    assert [len(network.nodes) for network in networks] == counts
    for network in networks:
        assert {name for check in network.intent for name in nodes_of(check)} == {node.name for node in network.nodes}
        assert {check.link for check in network.intent} >= set(map(str, network.links))
        fetched = {check.url for check in network.intent if isinstance(check, Fetch)}
        assert fetched == {node.feature(Website).url for node in network.nodes if node.has(Website)}
        addresses = [interface.ip for node in network.nodes for interface in node.addressed]
        assert len(set(addresses)) == len(addresses)


@pytest.mark.parametrize(
    ("scenario", "node", "address"),
    [
        ("dc_clos_service", "client_1", "192.168.1.2/24"),
        ("dc_clos_service", "webserver0_pod1", "10.1.1.2/24"),
        ("ospf_enterprise_dhcp", "dhcp_server", "10.200.0.8/24"),
        ("ospf_enterprise_dhcp", "backend_web_2", "20.200.0.4/24"),
        ("ospf_enterprise_static", "pc_2_1_1_1", "10.2.1.2/24"),
        ("rip_small_internet_vpn", "web_server_1_1", "20.0.0.3/24"),
        ("rip_small_internet_vpn", "web_server_2_1", "20.0.1.2/24"),
        ("sdn_clos", "pc_2_1", "10.0.0.5/24"),
        ("sdn_star", "controller", "20.0.0.100/24"),
    ],
)
def test_addresses_are_nikas(scenario, node, address):
    assert build_network(scenario, "m").node(node).addressed[0].address == address


def test_the_clos_has_nikas_names_numbers_and_addresses():
    network = build_network("dc_clos_bgp", "m")
    asns = [
        network.node(name).feature(Bgp).asn for name in ("super_spine_router_1", "spine_router_1_3", "leaf_router_1_2")
    ]
    assert asns == [65000, 65113, 65212]
    assert (network.node("pc_1_2").interface("eth0").address, network.node("pc_1_2").gateway) == (
        "10.1.2.2/24",
        "10.1.2.1",
    )
    assert network.peer("leaf_router_1_2", "eth0").node == "spine_router_1_0"
    assert IPv4Interface(network.node("spine_router_0_0").interfaces[0].address).network.prefixlen == 31
    assert sum(isinstance(check, Adjacency) for check in network.intent) == 96


def test_every_equal_cost_path_is_promised():
    paths = {
        check.node: check.routes for check in build_network("dc_clos_bgp", "m").intent if isinstance(check, Routes)
    }
    assert paths["leaf_router_0_0"]["10.1.3.0/24"] == ("eth0", "eth1", "eth2", "eth3")
    assert paths["spine_router_0_0"]["10.1.3.0/24"] == ("eth0", "eth1")
    assert paths["spine_router_0_0"]["10.0.3.0/24"] == ("eth5",)


def test_a_name_stands_for_the_address_that_would_answer():
    network = build_network("simple_bgp")
    assert network.address("router1", seen_from="router2") == "193.10.11.1"
    assert network.address("router1", seen_from="pc2") == "195.11.14.1"


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda lab: lab.router("r1", asn=2), "two nodes named 'r1'"),
        (lambda lab: lab.router("a b", asn=2), "can't name a node"),
        (lambda lab: lab.link("r1", "r2"), "no node 'r2'"),
        (lambda lab: lab.build(""), "r1 has no link"),
    ],
)
def test_a_bad_drawing_is_refused(draw, message):
    lab = Builder("mine")
    lab.router("r1", asn=1)
    with pytest.raises(BadInput, match=message):
        draw(lab)
