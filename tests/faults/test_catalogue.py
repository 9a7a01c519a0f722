"""Every fault of the BGP labs: healthy, hurt, solved blind, and healthy again, all by traffic."""

import json
import re

import pytest

from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.case import Case, Problem, build_network
from netdrill.core.checks import Reach
from netdrill.core.errors import LabError
from netdrill.core.fault import load_fault
from netdrill.core.features.dns import DnsServer
from netdrill.core.features.web import Website
from netdrill.core.lifecycle import injection, scrubbing
from netdrill.core.lifecycle.deployment import new_session
from netdrill.core.lifecycle.preparation import prepare_incident
from netdrill.core.lifecycle.run import run_attempt
from tests.support.labs import booted, eventually, fitting, inject, injected, scripted, submit

# The host to break, its router, and a host and address on the far side.
LABS = {
    "simple_bgp": ("pc1", "router1", "pc2", "195.11.14.2"),
    "dc_clos_bgp": ("pc_0_1", "leaf_router_0_1", "pc_0_0", "10.0.1.2"),
}
# These leave some pings through, and test_symptoms.py has them.
GENTLE = ("_throttling", "_corruption", "_loss", "_latency", "mtu_mismatch", "bgp_neighbor_missing")
FAULTS = [name for name in fitting("dc_clos_bgp") if not name.endswith(GENTLE)]
QUICK = ("bgp_hijacking", "host_ip_conflict")


async def answers(session, source, address, wait="2"):
    """By plain ping from the node's own shell, which shares nothing with the checks."""
    return (await session.lab.run(source, ["ping", "-c", "1", "-W", wait, "-s", "1400", address])).code == 0


async def silent(session, source, address, wait="2"):
    return not await answers(session, source, address, wait)


@pytest.mark.parametrize(
    ("scenario", "name", "with_runbook"),
    [
        *(("simple_bgp", name, False) for name in FAULTS if name not in QUICK),
        *(("dc_clos_bgp", name, True) for name in QUICK),
        *(pytest.param(lab, name, True, marks=pytest.mark.full) for lab in LABS for name in FAULTS),
    ],
)
async def test_a_fault_hurts_and_reverts(scenario, name, with_runbook):
    host, router, far, address = LABS[scenario]
    async with booted(scenario) as session:
        victim = host if any(t["host_name"] == host for t in load_fault(name).targets(session.network)) else router
        assert await answers(session, far, address)

        target = {"host_name": far, "host_name_2": host} if name == "host_ip_conflict" else {"host_name": victim}
        async with injected(session, name, **target) as record:
            assert any("ping" in failure.check for failure in record.broken)
            if record.change.cycle:
                # A flapping link is down for a second, so a longer ping could be answered when it returns.
                await eventually(lambda: silent(session, far, address, wait="0.5"))
                await eventually(lambda: answers(session, far, address))
            else:
                assert await silent(session, far, address)
            if with_runbook:
                assert (await run_attempt(session, await load_agent("runbook"))).solved, session.folder.submission(1)
        # A withdrawn prefix can loop between routers for a moment, just after a pass in which every check held.
        await eventually(lambda: answers(session, far, address), timeout=5)


@pytest.mark.parametrize(
    ("name", "target"),
    [
        ("link_down", {"host_name": "super_spine_router_0", "intf_name": "eth1"}),
        pytest.param("bgp_asn_misconfig", {"host_name": "spine_router_0_1"}, marks=pytest.mark.full),
        pytest.param("icmp_acl_block", {"host_name": "super_spine_router_0"}, marks=pytest.mark.full),
    ],
)
async def test_a_fault_that_redundancy_hides_is_proven_solved_and_reverted(name, target):
    async with booted("dc_clos_bgp") as session:
        await inject(session, name, **target)
        assert await answers(session, "pc_0_0", "10.0.1.2")
        assert (await run_attempt(session, await load_agent("runbook"), AttemptOptions(design_record=False))).solved
        assert not (await injection.revert(session))[1].failures


async def test_a_router_uses_an_interface_again_that_a_fault_has_replaced():
    async with booted("dc_clos_bgp") as session:
        record = await inject(session, "link_latency", host_name="spine_router_0_1", intf_name="eth0")
        assert "paths/super_spine_router_0" not in injection.checks_broken_by([record])
        assert not (await injection.revert(session))[1].failures


async def test_routes_that_are_slow_to_return_after_a_relays_bounce_are_not_recorded_as_broken():
    async with booted() as session:
        delay_updates = "vtysh -c configure -c 'router bgp' -c 'coalesce-time 5000'"
        assert (await session.exec("router1", delay_updates)).code == 0
        record = await inject(session, "link_latency", host_name="router1", intf_name="eth0")
        assert {failure.reason for failure in record.broken} == {"slow"}


async def test_routing_faults_outlast_a_restart():
    async with booted() as session:
        await inject(session, "bgp_missing_route_advertisement", host_name="router1")
        await session.exec("router1", "systemctl restart frr")

        async def only_routes_are_missing():
            failing = [failure.check for failure in (await injection.check(session)).failures]
            return not any("BGP session" in check for check in failing) and failing

        assert "router2 has all its routes" in await eventually(only_routes_are_missing)


async def test_an_edited_file_keeps_its_time_and_has_no_copy():
    async with booted() as session:
        look = "ls -l --full-time /etc/frr | awk '{print $6, $7, $9}'"
        before = (await session.exec("router1", look)).text
        await inject(session, "bgp_asn_misconfig", host_name="router1")
        assert "router bgp 601" in (await session.exec("router1", "cat /etc/frr/frr.conf")).text
        assert (await session.exec("router1", look)).text == before


async def test_at_hand_over_no_change_time_or_pid_file_singles_the_fault_out():
    async with booted() as session:
        await inject(session, "bgp_asn_misconfig", host_name="router1")
        injected = (await session.exec("router1", "stat -c %.9Z /etc/frr/frr.conf /run/frr/bgpd.pid")).text.split()
        await run_attempt(session, scripted(submit))
        for router in ("router1", "router2"):
            times = (await session.exec(router, "stat -c %.9Z /etc/frr/* && stat -c %.9Y /run/frr/*.pid")).text.split()
            assert min(map(float, times)) > max(map(float, injected))


async def test_at_hand_over_frr_has_counted_the_same_vtysh_sessions_on_every_router():
    async with booted() as session:
        await inject(session, "bgp_missing_route_advertisement", host_name="router1")
        await run_attempt(session, scripted(submit))
        look = "vtysh -d zebra -c 'show event cpu' | awk '/vtysh_read/ {print $3}'"
        faulty, other = [(await session.exec(router, look)).text for router in ("router1", "router2")]
        assert int(faulty) == int(other)


async def test_at_hand_over_frr_keeps_no_commit_of_the_fault_and_no_copy_of_the_healthy_configuration():
    async with booted("college_rip") as session:
        router = (await inject(session, "rip_version_mismatch")).change.do[0].node
        look = "vtysh -c 'show mgmt commit-history' | awk '$1 ~ /^[0-9]$/ {print $2}'; ls /var/lib/frr/commit-2*"
        earlier = set((await session.exec(router, look)).text.split())
        configuration = (await session.exec(router, "vtysh -c 'show running-config'")).text
        await run_attempt(session, scripted(submit))
        later = set((await session.exec(router, look)).text.split())
        assert (len(earlier) > 2, len(later), earlier & later) == (True, 20, set())
        assert (await session.exec(router, "vtysh -c 'show running-config'")).text == configuration


async def test_a_router_whose_commit_history_cannot_be_cleared_is_not_handed_over():
    async with booted() as session:
        await session.lab.run("router1", ["pkill", "-STOP", "mgmtd"])
        with pytest.raises(LabError, match="router1 didn't answer"):
            await scrubbing.scrub(session.lab, session.network)


async def test_at_hand_over_open_vswitch_has_counted_the_same_changes_on_every_switch():
    async with booted("campus_two_offices") as session:
        await inject(session, "access_vlan_misconfig", host_name="access_b", port="eth1")
        await run_attempt(session, scripted(submit))
        look = "ovs-vsctl get Open_vSwitch . next_cfg"
        faulty, other = [(await session.exec(switch, look)).text for switch in ("access_b", "access_a")]
        assert int(faulty) == int(other)


@pytest.mark.parametrize(
    ("name", "is_counted"),
    [("link_high_packet_corruption", True), pytest.param("link_packet_loss", False, marks=pytest.mark.full)],
)
async def test_the_receiving_interface_counts_corrupted_frames_and_not_lost_ones(name, is_counted):
    async def receiver():
        return json.loads((await session.exec("router1", "ip -json -details -stats link show eth1")).text)[0]

    async with booted() as session:
        await inject(session, name, host_name="pc1")
        before = await receiver()
        ping = await session.exec("pc1", "ping -qc 60 -i 0.002 -W 0.2 195.11.14.1")
        lost, after = 60 - int(re.search(r"(\d+) received", ping.text)[1]), await receiver()
    dropped = after["stats64"]["rx"]["dropped"]
    assert lost > 0
    assert dropped - before["stats64"]["rx"]["dropped"] >= lost / 2 if is_counted else dropped == 0
    assert (after["linkinfo"]["info_kind"], after["mtu"], after["stats64"]["rx"]["errors"]) == ("veth", 1500, 0)


async def test_a_routing_fault_restarts_no_daemon():
    async with booted() as session:
        look = "cat /run/frr/*.pid; grep -c 'Configuration Read' /var/log/frr/frr.log"
        before = (await session.exec("router1", look)).text
        await inject(session, "bgp_asn_misconfig", host_name="router1")
        assert (await session.exec("router1", look)).text == before
        assert "router bgp 601" in (await session.exec("router1", "vtysh -c 'show running-config'")).text


@pytest.mark.parametrize(
    "faults", [(), ("dns_record_error",), ("link_flap",), ("host_missing_ip", "sender_application_delay")], ids=str
)
async def test_at_hand_over_every_server_has_been_restarted_alike(faults, monkeypatch):
    monkeypatch.setattr("netdrill.core.lifecycle.proof._PROOF_TIME", 5)
    case = Case("dc_clos_service", "s", tuple(map(Problem, faults)))
    look = "cat /var/log/named/named.log /var/log/nginx/nginx.log | grep -cE 'starting BIND|start worker processes'"
    look += "; cat /var/log/nginx/access.log 2>/dev/null"
    seen = []

    async def read_logs(connection):
        for server in (node for node in session.network.nodes if node.has(DnsServer) or node.has(Website)):
            seen.append((await session.lab.run(server.name, ["sh", "-c", look])).stdout)
        await submit(connection)

    async with new_session(case) as session:
        latest = await prepare_incident(session, case)
        await run_attempt(session, scripted(read_logs), latest_report=latest)
    assert seen == [b"2\n"] * 2


def everywhere(scenario):
    network = build_network(scenario)
    return [
        (scenario, name, dict(target)) for name in fitting(scenario) for target in load_fault(name).targets(network)
    ]


@pytest.mark.full
@pytest.mark.parametrize(("scenario", "name", "target"), [case for lab in LABS for case in everywhere(lab)], ids=str)
async def test_every_target_bites_and_is_solved_with_or_without_the_design(scenario, name, target):
    async with booted(scenario) as session:
        await inject(session, name, **target)
        for design_record in (True, False):
            result = await run_attempt(
                session, await load_agent("runbook"), AttemptOptions(design_record=design_record)
            )
            assert result.solved, (result.reason, session.folder.submission(result.attempt.attempt))
        assert not (await injection.revert(session))[1].failures


@pytest.mark.full
@pytest.mark.parametrize("name", fitting("dc_clos_bgp"))
@pytest.mark.parametrize("size", ["m", "l"])
async def test_the_larger_sizes(size, name):
    async with booted("dc_clos_bgp", size) as session:
        await inject(session, name)
        result = await run_attempt(session, await load_agent("runbook"))
        assert result.solved, (result.reason, session.folder.submission(1))
        assert not (await injection.revert(session))[1].failures


def test_on_a_large_bridged_lan_a_mac_conflict_is_aimed_only_where_a_check_would_see_it():
    def partners(lab, host):
        aims = load_fault("mac_address_conflict").targets(build_network(lab, "l"))
        return {target["host_name_2"] for target in aims if target["host_name"] == host}

    assert partners("ospf_enterprise_dhcp", "pc_1_4_3_2") == {"pc_1_4_3_1", "pc_1_4_3_3", "router_dist_1_4"}
    assert "pc_2_3" in partners("sdn_clos", "pc_2_6")  # which aren't checked against each other


async def test_a_lost_controller_is_proven_only_when_every_switch_has_lost_its_flows():
    """Or the rest of its harm would arrive during the attempt, and the agent would be blamed."""
    async with booted("sdn_star") as session:
        broken = injection.checks_broken_by([await inject(session, "sdn_controller_crash")])
        pings = {check.id for check in session.network.intent if isinstance(check, Reach) and not check.link}
        assert broken >= pings
