"""Faults on NIKA 0.2's labs: what an operator's own command shows, and which answers are accepted."""

import json
import re

import pytest

from netdrill.core.case import Problem, build_network
from netdrill.core.errors import BadInput, NotApplicable
from netdrill.core.fault import load_fault
from netdrill.core.lifecycle.run import run_attempt
from tests.support.labs import booted, eventually, injected, scripted

TESTED = {"switch_datapath_id_conflict"}

ALL_LOST = "100% packet loss"
DEVICES = "curl -s 172.31.0.100:8181/onos/v1/devices"


def ping(*addresses):
    return " && ".join(f"ping -c 1 -W 2 {address}" for address in addresses)


# The fault, its parameters, and a node, a command and a pattern that its output has only with the fault.
ON_THE_FABRIC = [
    ("switch_datapath_id_conflict", {"host_name": "leaf_3"}, "client_3_1", ping("10.0.3.1"), ALL_LOST),
    (
        "flow_rule_shadowing",
        {"host_name": "leaf_3"},
        "client_3_1",
        ping("10.0.2.11", "10.0.1.11"),
        rf"(?s) 0% packet loss.*{ALL_LOST}",
    ),
    ("flow_rule_loop", {"host_name": "leaf_1", "host_name_2": "spine_1"}, "web_1", ping("10.0.2.11"), ALL_LOST),
    ("southbound_port_block", {}, "fabric_mgr", DEVICES, '"available":false'),
    ("southbound_port_mismatch", {}, "onos", "ss -ltn", ":6633 "),
    ("mac_address_conflict", {"host_name": "web_4", "host_name_2": "web_1"}, "web_2", ping("10.0.4.11"), ALL_LOST),
    (
        "device_forwarding_packet_corruption",
        {"host_name": "leaf_1", "intf_name": "eth0"},
        "client_2_1",
        f"{ping('10.0.1.11')} && curl -sSm 0.6 -o /dev/null 10.0.1.11",
        r"curl: \(28\)",
    ),
    (
        "link_high_packet_corruption",
        {"host_name": "spine_2", "intf_name": "eth3", "corruption_percentage": "8"},
        "client_4_1",
        "ping -qc 200 -i 0.002 -W 0.5 10.255.0.2",
        r"200 packets transmitted, 18\d received",
    ),
]
QUICK = ("switch_datapath_id_conflict", "link_high_packet_corruption")


@pytest.fixture(scope="module")
async def fabric():
    async with booted("sdn_l3_clos") as session:
        yield session


async def call_rest(session, *calls):
    answers = []

    async def ask(connection):
        answers.extend([await connection.call("sdn_onos_rest", arguments) for arguments in calls])

    await run_attempt(session, scripted(ask))
    return answers


async def test_the_rest_tool_reads_the_switches_as_they_are(fabric):
    await fabric.exec("leaf_2", "ovs-ofctl add-flow leaf_2 priority=77,ip,nw_src=192.0.2.0/25,actions=drop")
    answers = await call_rest(
        fabric,
        {},
        {"path": "/onos/v1/flows", "device": "leaf_2"},
        {"path": "groups/of:0000000000001001"},
        {"path": "/statistics/ports", "device": "of:0000000000002001"},
        {"path": "/onos/v1/topology"},
    )
    devices, flows, groups, counters, topology = (json.loads(answer.text) for answer in answers)
    assert [device["available"] for device in devices["devices"]] == [True] * 6
    assert {flow["deviceId"] for flow in flows["flows"]} == {"of:0000000000001002"}
    assert {"type": "IPV4_SRC", "ip": "192.0.2.0/25"} in flows["flows"][0]["selector"]["criteria"]
    assert [(group["type"], len(group["buckets"])) for group in groups["groups"]] == [("SELECT", 2)]
    assert [port["packetsSent"] > 0 for port in counters["statistics"][0]["ports"]] == [True] * 4
    assert topology == {"devices": 6, "links": 16}


async def test_the_rest_tool_names_a_mistake(fabric):
    device, path, listing = await call_rest(fabric, {"device": "leaf_9"}, {"path": "a b"}, {"path": "meters"})
    assert (device.is_error, path.is_error) == (True, True)
    assert "no OVS switch 'leaf_9'" in device.text
    assert json.loads(listing.text)["code"] == 404


async def test_a_host_downloads_through_a_gateway_that_also_answers_arp(fabric):
    fetch = "curl -so /dev/null -w '%{size_download}\\n' 10.0.3.11/small.bin"
    assert "02:00:00:00:00:01 PERMANENT" in (await fabric.exec("client_1_1", "ip neighbour")).text
    assert (await fabric.exec("client_1_1", f"ip neighbour flush all nud all; {fetch}")).text.strip() == "16384"
    assert "Content-Length: 33554432" in (await fabric.exec("client_1_1", "curl -sI 10.0.3.11/large.bin")).text


@pytest.mark.parametrize(
    ("fault", "parameters", "node", "command", "pattern"),
    [pytest.param(*case, id=case[0], marks=[pytest.mark.full] * (case[0] not in QUICK)) for case in ON_THE_FABRIC],
)
async def test_a_fault_of_the_routed_fabric_shows_and_reverts(fabric, fault, parameters, node, command, pattern):
    async def shows():
        return re.search(pattern, (await fabric.exec(node, command)).text)

    assert not await shows()
    async with injected(fabric, fault, **parameters):
        await eventually(shows, timeout=20)


@pytest.mark.full
async def test_the_campus_serves_its_small_page_through_the_balancer_and_takes_a_given_mask():
    async with booted("campus_lan") as session:
        assert "200 OK" in (await session.exec("pc_2_1_1_1", "curl -sI web99.local/small")).text
        async with injected(session, "dhcp_spoofed_subnet", host_name_2="pc_2_1_1_1", wrong_netmask="/30"):
            assert "10.2.1.10/30" in (await session.exec("pc_2_1_1_1", "ip -brief address")).text


def placed(lab, size, name, **parameters):
    network = build_network(lab, size)
    return network, Problem(name, parameters).resolve_target(network, seed=0)


@pytest.mark.parametrize(
    ("lab", "name", "parameters", "answer"),
    [
        (
            "enterprise_branch",
            "link_down",
            {"host_name": "br2_guest_pc2"},
            {"link/br2_edge:eth2--br2_guest_pc2:eth0--br2_guest_pc:eth0"},
        ),
        (
            "campus_lan",
            "link_flap",
            {"host_name": "load_balancer", "intf_name": "eth1"},
            {"link/backend_web_0:eth0--backend_web_1:eth0--backend_web_2:eth0--load_balancer:eth1"},
        ),
        (
            "campus_lan",
            "mtu_mismatch",
            {"host_name": "router_dist_2_1", "mtu": "500"},
            {"interface/router_dist_2_1/eth0", "interface/router_core_2/eth2"},
        ),
        ("campus_lan", "dns_lookup_latency", {}, {"interface/dns_server/eth0"}),
        ("sdn_l3_clos", "incast_traffic_network_limitation", {"host_name": "client_2_3"}, {"interface/leaf_2/eth3"}),
        ("sdn_l3_clos", "flow_rule_loop", {"host_name": "leaf_4"}, {"node/leaf_4"}),
    ],
)
def test_the_resources_that_nika_blames_are_accepted(lab, name, parameters, answer):
    network, fault = placed(lab, "m", name, **parameters)
    assert answer in [{resource.id for resource in resources} for resources in fault.resources(network)]


@pytest.mark.parametrize(
    ("lab", "name", "parameters", "message"),
    [
        ("sdn_l3_clos", "southbound_port_mismatch", {"mismatched_port": "6653"}, "do use port 6653"),
        ("campus_lan", "dhcp_spoofed_subnet", {"wrong_netmask": "255.0.255.0"}, "should be a mask"),
        ("enterprise_branch", "snat_port_pool_exhaustion", {"port_end": "50000"}, "fewer than 100 ports"),
        ("enterprise_branch", "snat_port_pool_exhaustion", {"source_prefix": "10.1.10.0/24"}, "no PC of"),
        ("evpn_fabric", "mtu_mismatch", {"host_name": "red_pc_1", "mtu": "500"}, "has IPv6"),
    ],
)
def test_a_parameter_that_could_not_work_is_refused(lab, name, parameters, message):
    with pytest.raises(BadInput, match=message):
        placed(lab, "s", name, **parameters)


def test_two_leaves_of_a_routed_fabric_cannot_loop():
    with pytest.raises(NotApplicable):
        placed("sdn_l3_clos", "s", "flow_rule_loop", host_name="leaf_1", host_name_2="leaf_2")


def test_faulty_hardware_is_aimed_only_at_a_port_that_every_planned_route_of_some_visit_takes():
    def ports(lab, router):
        targets = load_fault("device_forwarding_packet_corruption").targets(build_network(lab))
        return {target["intf_name"] for target in targets if target["host_name"] == router}

    assert ports("campus_lan", "router_core_1") == {"eth1", "eth2"}  # no visit crosses from core 1 to core 2
    assert ports("dc_clos", "spine_router_0_0") == set()  # a hash may choose the other spine
