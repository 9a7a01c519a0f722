"""Each fault of the branch, fabric and edge labs does what its definition says, as an operator's own command shows."""

import re

import pytest

from tests.support.labs import booted, eventually, injected

pytestmark = pytest.mark.usefixtures("home")

BRANCH_TUNNEL = {"host_name": "br1_edge", "intf_name": "wg_hq"}
SHOP = "curl -sSm 1 -o /dev/null https://www.shop.example/"
TIMED_OUT = r"curl: \(28\)"


def lost(address):
    return f"ping -c 2 -i 0.1 -W 2 {address}", "100% packet loss|unreachable"


def only_ipv6_lost(ipv4, ipv6):
    return f"ping -c 1 -W 2 {ipv4} && ping -c 1 -W 2 {ipv6}", r"(?s) 0% packet loss.*(100% packet loss|unreachable)"


def page_hangs(address):
    return f"ping -c 1 -W 2 {address} && curl -sSm 0.6 -o /dev/null {address}", TIMED_OUT


# By lab: the fault, its target, and a node, a command and a pattern that its output has only with the fault.
CASES = {
    "enterprise_branch": [
        ("wireguard_peer_key_misconfiguration", BRANCH_TUNNEL, "br1_edge", *lost("172.30.0.9")),
        (
            "wireguard_allowed_ips_misconfiguration",
            BRANCH_TUNNEL | {"target_prefix": "10.0.20.0/24"},
            "br1_corp_pc",
            "ping -c 1 -W 2 10.0.10.2 && ping -c 1 -W 2 10.0.20.2",
            r"(?s) 0% packet loss.*100% packet loss",
        ),
        (
            "vrf_dscp_remarking",
            BRANCH_TUNNEL,
            "br1_corp_pc",
            "ping -qc 20 -i 0.05 -Q 0xb8 10.0.10.2 & timeout 2 tcpdump -pnvc 1 'src 10.0.10.2 and icmp[0] = 0'; wait",
            "tos 0x0,",
        ),
        (
            "overlay_qos_ef_undersized",
            BRANCH_TUNNEL,
            "br1_corp_pc",
            "for mark in 0 0xb8; do ping -qc 50 -l 50 -s 172 -W 1 -Q $mark 10.0.10.2; done",
            r"(?s) 0% packet loss.* [1-9]\d% packet loss",
        ),
        ("bgp_prefix_list_length_mismatch", {"host_name": "br2_edge"}, "br2_corp_pc", *lost("10.0.10.2")),
        ("vrf_route_target_mismatch", {"host_name": "br2_edge", "lan": "br0"}, "br2_corp_pc", *lost("10.0.10.2")),
        ("snat_port_pool_exhaustion", {"host_name": "br2_edge"}, "br2_guest_pc", *page_hangs("198.51.100.10")),
        (
            "nat_mapping_removed_without_drain",
            {},
            "br1_guest_pc",
            "ping -c 1 -W 2 198.51.100.11 && ping -c 1 -W 2 10.99.0.1",
            r"(?s) 0% packet loss.*100% packet loss",
        ),
        ("icmp_frag_needed_filter_misconfiguration", {"host_name": "hq_edge"}, "br1_corp_pc", *page_hangs("10.0.20.2")),
        ("tcp_receive_window_limited", {"host_name": "br1_corp_pc"}, "br1_corp_pc", *page_hangs("10.10.20.2")),
    ],
    "evpn_fabric": [
        ("evpn_route_target_mismatch", {"host_name": "leaf_1", "bridge": "br_red"}, "red_pc_1", *lost("10.10.0.1")),
        ("evpn_vni_mismatch", {"host_name": "leaf_1", "bridge": "br_blue"}, "blue_pc_1", *lost("10.20.0.1")),
        (
            "evpn_address_family_not_activated",
            {"host_name": "leaf_1", "neighbor": "eth0"},
            "spine_1",
            "vtysh -c 'show bgp l2vpn evpn summary'",
            "NoNeg",
        ),
        ("vxlan_port_blocked", {"host_name": "leaf_2"}, "red_pc_2", *lost("10.10.0.1")),
        ("ipv6_forwarding_disabled", {}, "red_pc_1", *only_ipv6_lost("10.30.0.2", "fd00:0:a1e::2")),
        (
            "ipv6_default_route_missing",
            {"host_name": "red_pc_1"},
            "red_pc_1",
            *only_ipv6_lost("10.30.0.2", "fd00:0:a1e::2"),
        ),
        (
            "ipv6_neighbor_discovery_blocked",
            {"host_name": "blue_pc_2"},
            "blue_pc_2",
            *only_ipv6_lost("10.20.0.1", "fd00:0:a14::1"),
        ),
    ],
    "internet_edge": [
        ("tls_certificate_expired", {}, "customer_1", SHOP, "certificate has expired"),
        ("firewall_asymmetric_path", {"host_name": "core"}, "customer_1", SHOP, TIMED_OUT),
        ("conntrack_table_full", {}, "customer_1", SHOP, TIMED_OUT),
        ("bgp_route_leak", {"host_name": "edge_2"}, "internet", "ip route", "203.0.113.0/25"),
        (
            "device_flow_blackhole",
            {"host_name": "core", "intf_name": "eth2"},
            "staff_pc_1",
            "for n in $(seq 40); do nc -zw 1 10.20.0.3 80 && echo open || echo hung & done | sort -u",
            "hung\nopen",
        ),
        (
            "device_forwarding_packet_corruption",
            {"host_name": "core", "intf_name": "eth2"},
            "staff_pc_1",
            f"{SHOP}; nstat -as TcpInCsumErrors",
            rf"(?s){TIMED_OUT}.*|CsumErrors",
        ),
        (
            "scheduled_job_outage",
            {"host_name": "core"},
            "core",
            "ip route show type blackhole",
            r"blackhole 10\.\S+ *\n",
        ),
    ],
}
QUICK = ("wireguard_allowed_ips_misconfiguration", "evpn_vni_mismatch", "firewall_asymmetric_path")


def parameters():
    for lab, cases in CASES.items():
        for case in cases:
            yield pytest.param(lab, *case, id=case[0], marks=[pytest.mark.full] * (case[0] not in QUICK))


@pytest.mark.parametrize(("lab", "fault", "target", "node", "command", "pattern"), list(parameters()))
async def test_a_fault_shows_and_reverts(lab, fault, target, node, command, pattern):
    async def shows():
        return re.search(pattern, (await session.exec(node, command)).text)

    async with booted(lab) as session:
        assert not await shows()
        async with injected(session, fault, **target):
            await eventually(shows, timeout=20)


@pytest.mark.full
async def test_a_large_ping_from_the_pc_does_not_hide_a_path_mtu_black_hole():
    fault, (fetch, hangs) = "icmp_frag_needed_filter_misconfiguration", page_hangs("10.0.20.2")
    async with booted("enterprise_branch") as session, injected(session, fault, host_name="hq_edge"):
        assert "mtu = 1420" in (await session.exec("br1_corp_pc", "ping -c 1 -M do -s 1472 10.0.20.2")).text
        assert re.search(hangs, (await session.exec("br1_corp_pc", fetch)).text)


@pytest.mark.full
@pytest.mark.parametrize(
    ("lab", "node", "port"),
    [
        ("enterprise_branch", "br1_edge", "eth2"),
        ("evpn_fabric", "leaf_1", "eth0"),
        ("internet_edge", "edge_1", "eth0"),
        ("internet_edge", "firewall_1", "eth1"),
    ],
)
async def test_the_backup_carries_users_traffic_when_the_primary_path_fails(lab, node, port):
    source, url = {
        "enterprise_branch": ("br1_corp_pc", "10.0.20.2"),
        "evpn_fabric": ("red_pc_1", "portal.fabric"),
        "internet_edge": ("customer_1", "https://www.shop.example/"),
    }[lab]

    async def gets_the_page():
        return "<title>" in (await session.exec(source, f"curl -sm 2 {url}")).text

    async with booted(lab) as session, injected(session, "link_down", host_name=node, intf_name=port):
        await eventually(gets_the_page, timeout=30)
