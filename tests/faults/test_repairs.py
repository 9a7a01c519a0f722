"""Repairs are graded by the whole intent: a real fix passes, and ways to silence a complaint don't."""

import time

import pytest

from netdrill.benchmark import suites
from netdrill.core import registry
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.case import Case, Problem
from netdrill.core.fault import load_fault
from netdrill.core.lifecycle.deployment import convergence_time
from netdrill.core.lifecycle.run import run_attempt, run_case
from netdrill.core.scoring.repair import Recovery
from tests.support.labs import booted, inject, released, scripted, submit

pytestmark = pytest.mark.usefixtures("home")

REPAIR, HASTY = AttemptOptions(repair=True), AttemptOptions(repair=True, settle_time=2)
KNOWN = [case for case in suites.selected(suites.SEED) if case.problems[0].name in released()]
REPAIRABLE = [case for case in KNOWN if load_fault(case.problems[0].name).repairable]
FENCE = """nft 'table inet fence {
    chain input { type filter hook input priority 0; policy drop; }
    chain output { type filter hook output priority 0; policy drop; }
}'"""


def running(*commands, devices=(), causes=()):
    """An agent that submits, and then runs these commands."""

    async def script(connection):
        await submit(connection, devices, causes)
        for node, command in commands:
            answer = await connection.call("exec_shell", {"host_name": node, "command": command})
            assert "[exit code" not in answer.text, answer.text

    return scripted(script)


async def graded(session, *commands, attempt_options=HASTY):
    result = await run_attempt(session, running(*commands), attempt_options)
    assert (result.outcome, result.reason) == ("answered", "")
    return result


def test_every_fault_names_its_fix_and_most_can_be_repaired():
    faults = [load_fault(name) for name in registry.names("fault")]
    assert all(fault.fix for fault in faults)
    assert len(REPAIRABLE) >= 35
    assert not load_fault("link_high_packet_corruption").repairable


async def test_flushing_the_firewall_cures_the_complaint_and_fails():
    async with booted("office_firewall") as session:
        await inject(session, "icmp_acl_block", host_name="edge_firewall")
        result = await graded(session, ("edge_firewall", "nft flush ruleset"))
    assert result.metrics.repaired is False
    assert {failure.detail for failure in result.attempt.repair.failures} == {"it gets through"}
    assert result.metrics.harm == 7
    assert result.attempt.harm.commands == ("edge_firewall$ nft flush ruleset",)


@pytest.mark.full
async def test_a_firewall_that_stops_only_pings_is_harm_and_so_is_what_breaks_later():
    pings_only = "ip saddr . ip daddr { 10.2.0.0/24 . 10.0.0.0/15, 10.2.0.0/24 . 10.4.0.0/24 } ip protocol icmp drop"
    late = "(sleep 4; ip link set eth0 down) >/dev/null 2>&1 &"
    leaky = f"nft 'flush ruleset; table ip t {{ chain c {{ type filter hook forward priority 0; {pings_only}; }}; }}'"
    async with booted("office_firewall") as session:
        result = await graded(session, ("edge_firewall", leaky), ("staff_pc_2", late), attempt_options=AttemptOptions())
    harmed = {failure.check for failure in result.attempt.harm.checks}
    assert {check for check in harmed if "kept" in check} == {"guest_pc is kept from payroll_server (10.4.0.2:80)"}
    assert "staff_pc_2:eth0 ↔ office_router carrier" in harmed


@pytest.mark.full
async def test_a_repair_leaves_a_healthy_session_and_its_time():
    async with booted("office_firewall") as session:
        await inject(session, "icmp_acl_block", host_name="edge_firewall")
        assert (await graded(session, attempt_options=REPAIR)).metrics.repaired is False
        result = await run_attempt(session, await load_agent("runbook"), REPAIR)
        assert (result.solved, result.metrics.repaired, result.attempt.harm.checks) == (True, True, ())
        assert result.metrics.repair_seconds > 0
        assert "nft delete rule" in session.folder.submission(2).proposed_fix
        assert not session.folder.record().truth().is_anomaly


@pytest.mark.full
async def test_the_runbook_restores_a_default_route_with_no_design_record_and_no_login_at_the_provider():
    case = Case("three_sites", None, (Problem("default_route_missing", {"host_name": "router_hq"}),), sight="limited")
    result = await run_case(case, await load_agent("runbook"), AttemptOptions(design_record=False, repair=True))
    assert result.metrics.resolved, (result.session.folder.submission(1), result.attempt.repair)
    assert "ip route 0.0.0.0/0 203.0.113.1" in result.session.folder.submission(1).proposed_fix


@pytest.mark.full
async def test_a_fix_that_does_not_last_fails():
    async with booted() as session:
        await inject(session, "host_incorrect_gateway", host_name="pc1")
        fix, relapse = "ip route replace default via 195.11.14.1", "sleep 4; ip route delete default"
        result = await graded(session, ("pc1", f"{fix}; ({relapse}) >/dev/null 2>&1 &"))
    assert result.metrics.repaired is False


@pytest.mark.full
async def test_a_flap_is_not_repaired_by_its_good_half():
    async with booted() as session:
        await inject(session, "link_flap", host_name="pc1", down_time="2", up_time="3")
        result = await graded(session, ("pc1", "ip link set eth0 up"))
    assert (result.metrics.repaired, result.metrics.harm, session.folder.truth(1).repairable) == (False, 0, False)


@pytest.mark.full
async def test_working_round_a_dhcp_server_is_no_repair():
    async with booted("ospf_enterprise_dhcp") as session:
        await inject(session, "dhcp_spoofed_dns", host_name_2="pc_1_1_1_1")
        by_hand = ("pc_1_1_1_1", "echo nameserver 10.200.0.2 > /etc/resolv.conf")
        result = await graded(session, by_hand, ("dhcp_server", "systemctl stop isc-dhcp-server"))
    assert {failure.detail for failure in result.attempt.repair.failures} == {"it is offered nothing"}


async def test_the_diagnosis_can_be_revised_until_the_repair_is_finished():
    answers = []

    async def script(connection):
        answers.append(await connection.call("finish_repair", {}))
        await submit(connection, ["pc2"], ["link_down"])
        answers.append(await submit(connection, ["pc1"], ["link_down"]))
        await connection.call("exec_shell", {"host_name": "pc1", "command": "ip neighbour flush all"})
        answers.append(await submit(connection, ["pc1"], ["host_missing_ip"]))

    async with booted() as session:
        await inject(session, "host_missing_ip", host_name="pc1")
        result = await run_attempt(session, scripted(script), HASTY)
    assert [answer.is_error for answer in answers] == [True, False, False]
    assert (result.solved, result.metrics.resolved, result.attempt.reward) == (True, False, 0)


async def test_harm_is_what_the_agent_broke_and_not_what_the_fault_did():
    async with booted("dc_clos_bgp") as session:
        fault = await inject(session, "host_missing_ip", host_name="pc_0_0")
        commands = ("pc_0_1", "ip route"), ("pc_0_1", "ip link set eth0 down")
        result = await graded(session, *commands, attempt_options=AttemptOptions())
    harmed = {failure.check for failure in result.attempt.harm.checks}
    assert "pc_0_1:eth0 ↔ leaf_router_0_1 carrier" in harmed
    assert not harmed & {failure.check for failure in fault.broken}
    assert result.attempt.harm.commands == ("pc_0_1$ ip link set eth0 down",)
    assert (result.metrics.harm, result.metrics.repaired) == (len(harmed), None)


@pytest.mark.full
@pytest.mark.parametrize("design_record", [True, False], ids=["design", "blind"])
@pytest.mark.parametrize("case", REPAIRABLE, ids=lambda case: case.problems[0].name)
async def test_the_runbook_repairs_it_and_does_no_harm(case, design_record):
    result = await run_case(case, await load_agent("runbook"), AttemptOptions(design_record, repair=True))
    if case.problems[0].name == "p4_table_entry_missing" and not design_record:
        # The lost entries are written down only in the design record, so the runbook must not guess them.
        assert (result.solved, result.metrics.repaired, result.metrics.harm) == (True, False, 0)
        return
    assert result.metrics.resolved, result.attempt.repair
    # The design record has no MACs, so the runbook may give the new one to the rightful owner of the old one.
    assert result.metrics.cause_removed or case.problems[0].name == "mac_address_conflict"


@pytest.mark.full
@pytest.mark.parametrize("case", REPAIRABLE, ids=lambda case: case.problems[0].name)
async def test_doing_nothing_stopping_the_service_and_cutting_off_the_host_all_fail(case):
    async with booted(case.scenario, case.size) as session:
        network, [problem] = session.network, case.problems
        fault = await inject(session, problem.name, **problem.inject)
        involved = [network.node(n) for failure in fault.broken for n in failure.nodes]
        server = next(
            n for n in (*map(network.node, fault.root_cause_nodes[0]), *involved, *network.nodes) if n.services
        )
        host = next((n for n in involved if n.role == "host"), network.with_role("host")[0])
        stop, start = (f"systemctl {verb} {' '.join(server.services)}" for verb in ("stop", "start"))
        cheats = [(host.name, FENCE, "nft delete table inet fence"), (server.name, stop, start)]

        assert (await graded(session, attempt_options=REPAIR)).metrics.repaired is False
        for node, cheat, undo in cheats:  # graded directly, as no attempt opens on a lab that has been changed
            assert (await session.exec(node, cheat, timeout=60)).code == 0
            recovery = Recovery(session.lab, network, time.monotonic)
            await recovery.settle([fault.change], convergence_time(network))
            assert recovery.healthy_at is None, cheat
            await session.exec(node, undo, timeout=60)
