"""Each fault of BGP, OSPF and IS-IS does what its definition says, as an operator's own command shows."""

import re

import pytest

from tests.support.labs import booted, eventually, injected

pytestmark = pytest.mark.usefixtures("home")

PEER = {"host_name": "router1", "neighbor_ip": "193.10.11.2"}
LINK = {"host_name": "router_city", "intf_name": "eth0"}
NONE_UP = r"(?s)\A(?!.* Up )"
NO_ROUTE = ("ip route get 200.1.1.2", "unreachable")


def show(what):
    return f"vtysh -c 'show {what}'"


# By lab: the fault, its target, and a node, a command and a pattern that its output has only with the fault.
CASES = {
    "simple_bgp": [
        ("bgp_md5_password_mismatch", PEER, "router1", "nstat -asz TcpExtTCPMD5NotFound", r"NotFound +[1-9]"),
        ("bgp_ttl_security_mismatch", PEER, "router1", "nstat -asz TcpExtTCPMinTTLDrop", r"TTLDrop +[1-9]"),
        ("bgp_address_family_not_activated", PEER, "router1", *NO_ROUTE),
        ("bgp_session_policy_missing", {"host_name": "router2"}, "router1", *NO_ROUTE),
    ],
    "isp_abilene": [
        ("isis_metric_style_mismatch", {"host_name": "atlam5"}, "atlang", "ip route get 10.254.0.2", "unreachable"),
        ("isis_circuit_level_mismatch", {"host_name": "atlam5"}, "atlam5", show("isis neighbor"), NONE_UP),
        ("isis_authentication_mismatch", {"host_name": "atlam5"}, "atlam5", show("isis neighbor"), NONE_UP),
        (
            "rib_fib_inconsistency",
            {"host_name": "atlam5", "prefix": "10.254.0.4/30"},
            "atlam5",
            f"ip route show 10.254.0.4/30; {show('ip route 10.254.0.4/30')}",
            r"(?s)via 10.254.0.2 .*\* 10.0.0.1, via eth0",
        ),
    ],
    "isp_abilene_ebgp_rtbh": [
        ("bgp_blackhole_community_leak", {}, "iplsng", "ip route", "blackhole 198.51.101.0/24"),
        ("bgp_max_prefix_exceeded", {"host_name": "iplsng"}, "iplsng", "cat /var/log/frr/frr.log", "MAXPFXEXCEED"),
    ],
    "isp_abilene_ebgp_rpki": [
        ("bgp_rpki_invalid_route_leak", {}, "atlam5", "ip route", "203.0.113.0/24"),
    ],
    "two_campuses": [
        (
            "ospf_duplicate_router_id",
            {"host_name": "core_city"},
            "core_city",
            show("ip ospf neighbor"),
            r"DBsmL\s*\Z",
        ),
        ("ospf_hello_interval_mismatch", LINK, "wan_router", "cat /var/log/frr/frr.log", "HelloInterval mismatch"),
        ("ospf_network_type_mismatch", LINK, "router_city", "ip route get 10.0.0.2", "dev eth2"),
    ],
    "ospf_multi_area": [
        ("ospf_stub_area_mismatch", {"host_name": "r5"}, "r5", show("ip ospf neighbor"), r"DBsmL\s*\Z"),
        ("ospf_area_range_suppression", {}, "r2", "ip route get 10.6.0.2", "unreachable"),
    ],
}
QUICK = ("simple_bgp",)


@pytest.mark.parametrize("lab", [lab if lab in QUICK else pytest.param(lab, marks=pytest.mark.full) for lab in CASES])
async def test_each_fault_shows_and_reverts(lab):
    async with booted(lab) as session:
        for fault, target, node, command, pattern in CASES[lab]:

            async def shows(node=node, command=command, pattern=pattern):
                return re.search(pattern, (await session.exec(node, command)).text)

            assert not await shows(), fault
            async with injected(session, fault, **target):
                try:
                    await eventually(shows, timeout=20)
                except AssertionError:
                    pytest.fail(f"{fault}: {(await session.exec(node, command)).text}")
