"""On-call grading tells a mitigation, a workaround, a repair that a restart undoes and a true repair apart."""

import shlex

import pytest

from netdrill import AsyncSimulator, Case, Problem, SimulatorConfig
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.lab import must
from netdrill.core.lifecycle import config_changes, injection
from netdrill.core.lifecycle.run import run_attempt
from tests.support.labs import booted, inject, scripted, submit

pytestmark = pytest.mark.usefixtures("home")

WRONG_AS = {"host_name": "router2"}
RIGHT_AS = "sed -i 's/^router bgp .*/router bgp 2/' /etc/frr/frr.conf"


async def on_call(session, fault, *commands, settle_time=None):
    """Run the commands first, as someone who restores service before diagnosing, and then give the right answer."""

    async def script(connection):
        for node, command in commands:
            answer = await connection.call("exec_shell", {"host_name": node, "command": command})
            assert "[exit code" not in answer.text, answer.text
        await submit(connection, fault.root_cause_nodes[0], [fault.problem_name])

    result = await run_attempt(session, scripted(script), AttemptOptions(repair=True, settle_time=settle_time))
    assert (result.outcome, result.reason, result.solved) == ("answered", "", True)
    return result


def grades(result):
    names = ("mitigated", "repaired", "cause_removed", "resolved")
    return {name for name in names if getattr(result.metrics, name)}


async def test_a_neighbour_entry_counts_as_configuration_unless_a_routing_daemon_made_it():
    async with booted() as session:
        before = await config_changes.read(session.lab, session.network, ["router1", "router2"])
        for node, owner in (("router1", "protocol zebra"), ("router2", "")):
            command = f"ip neighbour add 169.254.0.1 lladdr 02:00:00:00:00:01 dev eth0 nud permanent {owner}"
            await must(session.lab, node, command.split())
        after = await config_changes.read(session.lab, session.network, before)
    assert config_changes.differences(before, after) == {"router2": 1}


async def test_a_true_repair_removes_the_cause_and_leaves_the_healthy_configuration():
    async with booted(realism="production") as session:
        fault = await inject(session, "bgp_asn_misconfig", **WRONG_AS)
        result = await on_call(session, fault, ("router2", f"{RIGHT_AS}; systemctl restart frr"))
    assert grades(result) == {"mitigated", "repaired", "cause_removed", "resolved"}
    assert 0 < result.metrics.time_to_mitigate <= result.metrics.time_to_repair
    assert (result.metrics.change_size, result.metrics.harm, result.attempt.reward) == (0, 0, 1)


async def test_changing_the_neighbour_to_match_is_a_workaround():
    async with booted() as session:
        fault = await inject(session, "bgp_asn_misconfig", **WRONG_AS)
        match = "vtysh -c configure -c 'router bgp' -c 'neighbor 193.10.11.2 remote-as 602' -c end -c write"
        result = await on_call(session, fault, ("router1", match))
    assert grades(result) == {"mitigated", "repaired", "resolved"}
    assert result.metrics.change_size == 4
    assert str(result.attempt.repair).endswith("but the cause is still there")


@pytest.mark.full
async def test_a_repair_that_was_never_saved_is_undone_by_a_restart(monkeypatch):
    monkeypatch.setattr("netdrill.core.lifecycle.grading.convergence_time", lambda _: 5)
    async with booted() as session:
        fault = await inject(session, "bgp_missing_route_advertisement", host_name="router2")
        live = "vtysh -c configure -c 'router bgp' -c 'address-family ipv4 unicast' -c 'network 200.1.1.0/24'"
        result = await on_call(session, fault, ("router2", live), settle_time=30)
        assert session.folder.record().active_faults
    assert (grades(result), result.metrics.time_to_repair, result.attempt.reward) == ({"mitigated"}, None, 0)
    assert "once the changed nodes' services restart" in str(result.attempt.repair)


@pytest.mark.full
async def test_draining_a_lossy_link_is_a_mitigation_and_no_harm_and_leaving_it_in_use_is_neither():
    async with booted("dc_clos_bgp") as session:
        target = {"host_name": "leaf_router_0_0", "intf_name": "eth0"}
        lossy = Problem("link_packet_loss", target).resolve_target(session.network, 0)
        fault = await injection.inject(session, lossy)
        assert grades(await on_call(session, fault)) == set()
        drain = [(step.node, shlex.join(step.argv)) for step in lossy.mitigation(session.network)]
        result = await on_call(session, fault, *drain, settle_time=12)
    assert grades(result) == {"mitigated", "resolved"}
    assert (result.metrics.harm, result.metrics.change_size, result.attempt.reward) == (0, 1, 1)


@pytest.mark.full
async def test_a_cable_with_no_way_round_asks_only_for_the_diagnosis():
    async with booted() as session:
        fault = await inject(session, "link_packet_loss", host_name="pc1")
        assert grades(await on_call(session, fault)) == {"resolved"}


@pytest.mark.full
@pytest.mark.parametrize(("command", "reward"), [("ip route", 0), ("ip route replace default via 195.11.14.1", 1)])
async def test_the_simulator_grades_a_repair_that_comes_before_the_diagnosis(command, reward):
    case = Case("simple_bgp", problems=(Problem("host_incorrect_gateway", {"host_name": "pc1"}),))
    async with AsyncSimulator(SimulatorConfig(repair=True, warm=False)) as simulator:
        environment = simulator.create(scenario=case)
        reset = await environment.reset()
        assert "You are on call" in reset.task
        assert "finish_repair" in [tool["name"] for tool in reset.tools]
        await environment.step({"name": "exec_shell", "arguments": {"host_name": "pc1", "command": command}})
        answer = {"is_anomaly": True, "faulty_devices": ["pc1"], "root_cause_name": ["host_incorrect_gateway"]}
        end = await environment.step({"diagnosis": answer})
    assert (end.reward, end.reward_components["outcome"], end.reward_components["mitigation"]) == (reward, 1, reward)


@pytest.mark.full
@pytest.mark.parametrize("is_saved", [False, True])
async def test_beside_a_cable_fault_the_other_fix_must_still_survive_a_restart(is_saved):
    fix = "vtysh -c configure -c 'router bgp' -c 'no neighbor 100.64.1.5 password' -c end" + " -c write" * is_saved
    findings = [
        {"resource": "edge_1", "cause": "bgp_md5_password_mismatch"},
        {"resource": "firewall_2", "cause": "link_detach"},
    ]

    async def script(connection):
        await connection.whole_result("exec_shell", {"host_name": "edge_1", "command": fix})
        await connection.whole_result("submit", {"is_anomaly": True, "findings": findings})

    async with booted("internet_edge") as session:
        await inject(session, "bgp_md5_password_mismatch", host_name="edge_1", neighbor_ip="100.64.1.5")
        await inject(session, "link_detach", host_name="firewall_2", intf_name="eth1")
        result = await run_attempt(session, scripted(script), AttemptOptions(repair=True, settle_time=8))
    assert (result.solved, result.metrics.mitigated, result.metrics.resolved) == (True, True, is_saved)


@pytest.mark.full
async def test_a_cause_that_a_restart_brings_back_is_not_repaired_though_it_does_not_hurt_yet():
    handle = "$(nft -a list chain inet filter forward | awk '/ct count/ {print $NF}')"
    async with booted("internet_edge") as session:
        fault = await inject(session, "conntrack_table_full")
        result = await on_call(session, fault, ("firewall_1", f"nft delete rule inet filter forward handle {handle}"))
    assert (grades(result), result.attempt.repair.undone_by_restart) == ({"mitigated"}, True)


@pytest.mark.full
async def test_no_mitigation_is_expected_where_policy_leaves_some_users_no_other_path():
    async with booted("enterprise_branch") as session:
        fault = await inject(session, "link_packet_loss", host_name="br2_edge", intf_name="eth2")
        assert fault.mitigation
        assert grades(await on_call(session, fault)) == {"resolved"}
