"""Each fault of the service labs does what its name says, as seen from a shell that shares nothing with the checks."""

import asyncio
import importlib
import os
import pkgutil
import re

import pytest

from netdrill.benchmark.suites import mutants
from netdrill.core import registry
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.case import Problem, build_network
from netdrill.core.errors import BadInput, NotApplicable
from netdrill.core.lifecycle import injection
from netdrill.core.lifecycle.run import run_attempt
from tests.faults import test_policy_labs, test_routing_protocols
from tests.support.labs import booted, eventually, fitting, inject, injected, released

PC, OTHER = "pc_1_1_1_1", "pc_2_1_1_1"
SCOPE = {"host_name": "dhcp_server", "host_name_2": PC}
SLOW = (
    "s=$(date +%s%N); for _ in 1 2 3; do curl -so /dev/null {}; sleep 0.1; done; "
    "[ $(($(date +%s%N) - s)) -gt 750000000 ] && echo slow"
)
LOSSY, SOME_LOSS = "ping -qc 100 -i 0.002 -W 1 {}", r" [1-9]\d(\.\d+)?% packet loss"
SWITCH, P4_LOG = {"host_name": "switch_1"}, "cat /var/log/bmv2/bmv2.log"
SILENT = ("pc_1_1", "ping -c 1 -W 2 10.0.0.3", "100% packet loss")


def lost(address):
    return f"ping -c 1 -W 2 {address}", "100% packet loss|unreachable"


# By lab and fault: its target; and a node, a command, and what that prints with the fault and never without.
CASES = {
    "p4_bloom_filter": {
        "bmv2_switch_down": ({"host_name": "switch_2"}, "pc1", *lost("10.0.0.2")),
        "p4_aggressive_detection_thresholds": (
            {},
            "pc1",
            "ping -c 1 10.0.0.2 && curl -sSm 2 -o /dev/null 10.0.0.2",
            r"timed out after .* with [1-9]\d+ out of",
        ),
        "p4_compilation_error_parser_state": (
            SWITCH,
            "switch_1",
            P4_LOG,
            r"p4\(\d+\): .*syntax error.*\n +states start",
        ),
        "p4_header_definition_error": (SWITCH, "switch_1", P4_LOG, "duplicate declaration of etherType"),
        "p4_table_entry_misconfig": ({}, "pc1", *lost("10.0.0.2")),
        "p4_table_entry_missing": (SWITCH, "switch_1", "simple_switch_CLI <<<'table_num_entries ipv4_lpm'", ": 0"),
    },
    "p4_mpls": {"mpls_label_limit_exceeded": ({"host_name": "switch_7"}, "pc1", *lost("10.7.2.2"))},
    "ospf_enterprise_dhcp": {
        "dhcp_missing_subnet": (SCOPE, PC, "ip -4 -o address show eth0 | wc -l", "^0"),
        "dhcp_service_down": ({}, OTHER, "ip -4 -o address show eth0 | wc -l", "^0"),
        "dhcp_spoofed_dns": (SCOPE, PC, "cat /etc/resolv.conf", "8.8.8.8"),
        "dhcp_spoofed_gateway": (SCOPE, PC, "ip route", "via 10.1.1.254"),
        "dhcp_spoofed_subnet": (SCOPE, PC, "ip address", "10.1.1.10/8"),
        "dns_lookup_latency": ({}, PC, "dig web0.local", r"Query time: 1\d\d\d msec"),
        "dns_port_blocked": ({}, PC, "dig +time=1 +tries=1 web0.local", "timed out"),
        "dns_record_error": ({"target_website": "web3"}, OTHER, "dig +short web3.local", "10.1.1.10"),
        "dns_service_down": ({}, PC, "dig +tries=1 web0.local", "connection refused"),
        "host_incorrect_dns": ({"host_name": PC}, PC, "dig +time=1 +tries=1 web0.local", "8.8.8.8"),
        "http_acl_block": ({"host_name": PC}, PC, "curl -sSm 1 web0.local", "timed out|Timeout"),
        "incast_traffic_network_limitation": (
            {"host_name": "web_server_1"},
            "server_access_router",
            "tc -s qdisc",
            "dropped [1-9]",
        ),
        "link_detach": ({"host_name": PC}, PC, "ip link show eth0", "does not exist"),
        "link_high_packet_corruption": (
            {"host_name": PC},
            PC,
            LOSSY.format("10.1.1.1"),
            SOME_LOSS,
        ),
        "load_balancer_overload": ({}, PC, SLOW.format("web99.local"), "slow"),
        "mac_address_conflict": (
            {"host_name": "web_server_1", "host_name_2": "server_access_router"},
            PC,
            "ping -c 1 -W 2 10.200.0.4",
            "100% packet loss",
        ),
        "ospf_acl_block": ({"host_name": "router_core_2"}, PC, "ping -c 1 -W 2 10.2.1.10", "100% packet loss"),
        "ospf_area_misconfiguration": (
            {"host_name": "router_dist_2_1"},
            "router_dist_2_1",
            "vtysh -c 'show ip ospf'",
            "0.0.0.66",
        ),
        "ospf_neighbor_missing": (
            {"host_name": "server_access_router"},
            PC,
            "ping -c 1 -W 2 10.200.0.2",
            "100% packet loss",
        ),
        "receiver_resource_contention": ({"host_name": PC}, PC, SLOW.format("web0.local"), "slow"),
        "sender_application_delay": ({"host_name": "web_server_1"}, PC, "curl -sSm 1 web1.local", "bytes received"),
        "sender_resource_contention": ({"host_name": "web_server_3"}, PC, SLOW.format("web3.local"), "slow"),
        "web_dos_attack": (
            {"host_name": "web_server_0", "attacker_device": PC},
            OTHER,
            "curl -sS web0.local",
            r"curl: \(5[256]\)",
        ),
    },
    "rip_small_internet_vpn": {
        "host_vpn_membership_missing": (
            {"host_name": "web_server_1_1"},
            "pc1",
            "ping -c 1 -W 1 172.16.1.21",
            "100% packet loss",
        ),
        "link_bandwidth_throttling": (
            {"host_name": "pc2"},
            "pc2",
            "ping -qc 60 -l 60 -s 1400 -w 1 10.0.1.1",
            r" [1-9][\d.]*% packet loss",
        ),
    },
    "campus_two_offices": {
        "access_vlan_misconfig": ({"host_name": "access_b", "port": "eth1"}, "pc_b_staff", *lost("10.2.10.1")),
        "default_route_missing": ({}, "core", *lost("198.51.100.2")),
        "nat_rule_missing": ({}, "intranet", *lost("198.51.100.2")),
        "svi_down": ({"host_name": "dist_b", "svi": "vlan30"}, "pc_b_lab", *lost("10.0.0.1")),
        "svi_incorrect_ip": ({"host_name": "dist_b", "svi": "vlan10"}, "dist_b", "ip address", "10.2.10.254/24"),
        "trunk_vlan_missing": ({"host_name": "access_b", "vlan": "30"}, "pc_b_lab", *lost("10.2.30.1")),
        "vrrp_service_down": ({"host_name": "dist_a1"}, "dist_a2", "ip address", "10.1.10.1/"),
    },
    "college_rip": {
        "bridge_down": ({"host_name": "switch_physics"}, "pc_physics_1", *lost("192.168.1.3")),
        "ip_forwarding_disabled": ({"host_name": "router_main"}, "pc_maths_1", *lost("192.168.5.2")),
        "link_latency": ({"host_name": "pc_arts_1"}, "pc_arts_1", "ping -qc 3 -i 0.01 192.168.5.1", r"= 1[3-9]\d\."),
        "link_packet_loss": ({"host_name": "pc_arts_1"}, "pc_arts_1", LOSSY.format("192.168.5.1"), SOME_LOSS),
        "mtu_mismatch": ({"host_name": "pc_arts_1"}, "router_west", *lost("-M do -s 1472 192.168.5.2")),
        "rip_version_mismatch": ({"host_name": "router_east"}, "pc_maths_1", *lost("192.168.5.2")),
        "web_service_down": ({}, "pc_arts_1", "curl -sS portal.college", r"curl: \(7\)"),
    },
    "ospf_multi_area": {
        "loopback_down": ({"host_name": "r6"}, "pc_rip", *lost("10.255.0.6")),
        "route_redistribution_missing": ({"protocol": "ospf"}, "web_server", *lost("10.7.0.2")),
    },
    "two_campuses": {
        "bond_down": ({"host_name": "access_city"}, "pc_city_staff", *lost("10.1.10.1")),
    },
    "simple_bgp": {
        "bgp_neighbor_missing": ({"host_name": "router1"}, "pc1", *lost("200.1.1.2")),
    },
    "sdn_clos": {
        "flow_rule_loop": ({"host_name": "spine_1", "host_name_2": "leaf_2"}, *SILENT),
        "flow_rule_shadowing": ({"host_name": "leaf_2"}, *SILENT),
        "link_detach": ({"host_name": "leaf_1", "intf_name": "eth0"}, *SILENT),
        "link_high_packet_corruption": ({"host_name": "pc_1_1"}, "pc_1_1", LOSSY.format("10.0.0.3"), SOME_LOSS),
        "sdn_controller_crash": ({}, *SILENT),
        "southbound_port_block": ({}, *SILENT),
        "southbound_port_mismatch": ({}, *SILENT),
    },
}
# In the quick run, the runbook solves a few of the faults. In the thorough one it solves all, with no design record.
QUICK = (
    *("dhcp_missing_subnet", "dns_record_error", "flow_rule_loop", "link_bandwidth_throttling"),
    *("ospf_area_misconfiguration", "p4_table_entry_misconfig", "trunk_vlan_missing"),
)
ON_BGP_LABS = ("link_detach",)  # the quick run has these in test_catalogue.py
# These keep the cores busy, which slows every other test of the quick run.
LOADS = ("load_balancer_overload", "receiver_resource_contention")


@pytest.fixture(scope="module")
async def session(request):
    async with booted(request.param) as session:
        yield session


def test_no_fault_goes_untested():
    tested = {*fitting("dc_clos_bgp"), *(name for cases in CASES.values() for name in cases)}
    for module in (test_policy_labs, test_routing_protocols):
        tested |= {name for cases in module.CASES.values() for name, *_ in cases}
    for found in pkgutil.iter_modules([os.path.dirname(__file__)], "tests.faults."):
        tested |= set(getattr(importlib.import_module(found.name), "TESTED", ()))  # the ids that a module tests
    tested |= {family.id for family in mutants.families()}  # see test_generated
    assert {
        name for name in set(registry.names("fault")) ^ tested if name[:4] != "k8s_"
    } == set()  # see test_kubernetes


@pytest.mark.parametrize(
    ("session", "name", "thorough"),
    [
        pytest.param(lab, name, thorough, marks=[pytest.mark.full] * (thorough or name in ON_BGP_LABS + LOADS))
        for lab in CASES
        for name in CASES[lab]
        for thorough in [False] + [True] * (name in released())
    ],
    indirect=["session"],
    scope="module",
)
async def test_a_fault_shows_and_reverts(session, name, thorough):
    target, node, command, symptom = CASES[session.network.name][name]

    async def shows():
        return bool(re.search(symptom, (await session.lab.run(node, ["bash", "-c", command], timeout=30)).text))

    async def is_gone():
        return not await shows()

    await eventually(is_gone)
    async with injected(session, name, **target):
        await eventually(shows)
        if thorough or name in QUICK:
            result = await run_attempt(session, await load_agent("runbook"), AttemptOptions(design_record=not thorough))
            assert result.solved, (result.reason, session.folder.submission(result.attempt.attempt))


async def test_a_loop_carries_one_ping_round_until_its_ttl_ends():
    async with booted("sdn_star") as session:
        await inject(session, "flow_rule_loop", host_name="switch_1", host_name_2="switch_2")
        capture = "timeout 20 tcpdump -pnvlc 20 -i eth0 'icmp and ip[2:2] = 805' 2>&1"
        watching = asyncio.create_task(session.lab.run("switch_0", ["sh", "-c", capture], timeout=30))
        while not watching.done():
            await session.exec("pc1", "ping -c 1 -s 777 -W 0.3 10.0.0.3")
        assert len(set(re.findall(r"ttl (\d+)", watching.result().text))) > 5


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("link_bandwidth_throttling", {"host_name": "router1", "intf_name": "eth1", "rate": "1kbit"}),
        ("host_incorrect_gateway", {"host_name": "pc1"}),
    ],
)
async def test_ping_replies_that_are_stuck_in_one_lab_leave_the_next_alone(name, given):
    async with booted() as hurt, booted() as beside:
        await inject(hurt, name, **given)
        for core in sorted(os.sched_getaffinity(0))[:4]:  # the kernel has a buffer for each
            for source, address in (("pc1", "195.11.14.1"), ("pc2", "195.11.14.2")):
                await hurt.exec(source, f"taskset -c {core} ping -qc 70 -l 70 -s 1400 -W 0.1 {address}")
        assert " 60 received" in (await beside.exec("pc1", "ping -qc 60 -i 0.002 -s 1400 -W 5 200.1.1.2")).text


@pytest.mark.full
async def test_several_faults_at_once_outlast_a_lease_renewal():
    async with booted("ospf_enterprise_dhcp") as session:
        await inject(session, "host_incorrect_dns", host_name=PC)
        await inject(session, "host_missing_ip", host_name=OTHER)
        await inject(session, "host_ip_conflict", host_name="web_server_0", host_name_2="web_server_1")
        with pytest.raises(NotApplicable, match=r"web_server_0 .* host_ip_conflict"):  # it would end the conflict
            await inject(session, "link_detach", host_name="web_server_0")
        failing = injection.checks_broken_by(session.folder.record().active_faults[:2])

        async def acknowledgements():
            return (await session.exec(PC, "grep -c DHCPACK /var/log/dhclient/dhclient.log")).text

        async def renewed():
            return await acknowledgements() != before

        before = await acknowledgements()
        await eventually(renewed)
        assert (await injection.check(session)).failing >= failing
        assert not (await injection.revert(session))[1].failures


@pytest.mark.parametrize(
    ("lab", "name", "given", "error", "message"),
    [
        ("sdn_star", "arp_cache_poisoning", {"host_name": "pc1"}, NotApplicable, "a host that uses a gateway"),
        (
            "dc_clos_bgp",
            "host_ip_conflict",
            {"host_name": "pc_0_0", "host_name_2": "pc_0_0"},
            NotApplicable,
            "pc_0_0:pc_0_0",
        ),
        ("dc_clos_bgp", "mac_address_conflict", {"host_name": "pc_0_0"}, NotApplicable, "on its switched LAN"),
        ("dc_clos_service", "dns_record_error", {"target_domain": "pod1"}, NotApplicable, "holds its zone"),
        ("dc_clos_service", "web_dos_attack", {"attacker_device": "client_9"}, BadInput, "did you mean 'client_0'"),
        ("dc_clos_service", "web_dos_attack", {"attacker": "client_0"}, BadInput, "did you mean 'attacker_device'"),
        ("dc_clos_bgp", "link_bandwidth_throttling", {"rate": "slow"}, BadInput, "rate='slow'"),
    ],
)
def test_a_row_that_cannot_bite_says_why(lab, name, given, error, message):
    with pytest.raises(error, match=message) as raised:
        Problem(name, given).resolve_target(build_network(lab), 0)
    assert type(raised.value) is error
