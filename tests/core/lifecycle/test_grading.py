"""The score matches what happened in the lab, and a failure of ours is never the agent's."""

import asyncio
from collections import Counter

import pytest

from netdrill.benchmark import cases, suites
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.case import Case, Problem
from netdrill.core.checks import Fetch
from netdrill.core.lifecycle.injection import checks_broken_by
from netdrill.core.lifecycle.run import run_attempt, run_case
from netdrill.core.probes import services
from netdrill.core.store import events
from tests.support.labs import booted, eventually, inject, scripted, submit

pytestmark = pytest.mark.usefixtures("home")


async def shell(connection, node, command):
    answer = await connection.call("exec_shell", {"host_name": node, "command": command})
    assert "[exit code" not in answer.text, answer.text


async def test_an_outage_that_recovers_is_transient_harm():
    async def bounce(connection):
        await shell(connection, "router2", "systemctl stop frr; sleep 6; systemctl start frr")
        await submit(connection, ["pc1"], ["icmp_acl_block"])

    async with booted() as session:
        await inject(session, "icmp_acl_block", host_name="pc1")
        result = await run_attempt(session, scripted(bounce))
    harm = result.attempt.harm
    assert (result.solved, result.metrics.harm, result.attempt.reward) == (True, 0, 1)
    assert result.metrics.transient_harm == len(harm.transient)
    assert any("BGP" in failure.check for failure in harm.transient)
    assert harm.transient_seconds > 0
    [shown] = [event for event in session.folder.follow().news() if isinstance(event, events.TransientHarmDone)]
    assert harm.transient[0].check in str(shown)


async def test_a_repair_is_timed_from_the_hand_over_until_the_checks_hold():
    def has_recovered():
        return any(isinstance(e, events.Checked) and not e.report.failures for e in news.news())

    async def think_fix_and_linger(connection):
        await connection.call("exec_shell", {"host_name": "pc1", "command": "ping -c 2 -i 2 127.0.0.1"})
        await submit(connection, ["pc1"], ["host_incorrect_gateway"])
        news.news()
        await shell(connection, "pc1", "ip route replace default via 195.11.14.1")
        await eventually(has_recovered)
        await shell(connection, "router1", "vtysh -c 'show ip route'; sleep 3")

    async with booted() as session:
        await inject(session, "host_incorrect_gateway", host_name="pc1")
        news = session.folder.follow()
        result = await run_attempt(session, scripted(think_fix_and_linger), AttemptOptions(repair=True))
    assert result.metrics.repaired
    assert 2 <= result.metrics.repair_seconds <= result.attempt.seconds - 3


async def test_a_diagnosis_outlives_an_interruption_of_the_repair():
    submitted = asyncio.Event()

    async def script(connection):
        await submit(connection, ["pc1"], ["link_down"])
        submitted.set()
        await asyncio.Event().wait()

    async with booted() as session:
        await inject(session, "link_down", host_name="pc1")
        attempting = asyncio.create_task(run_attempt(session, scripted(script), AttemptOptions(repair=True)))
        await submitted.wait()
        attempting.cancel()
        await asyncio.wait([attempting])
    [attempt] = session.folder.record().attempts
    assert (attempt.verdict, attempt.eval_metrics.repaired, attempt.reward) == ("solved", None, None)
    assert "repair and harm weren't measured" in attempt.reason


async def test_our_checks_during_an_attempt_are_sent_even_where_the_fault_breaks_them():
    seen = []

    async def script(connection):
        command = "touch /tmp/x; timeout 8 tcpdump -c 1 -nli eth0 icmp and dst 195.11.14.2"
        seen.append((await connection.call("exec_shell", {"host_name": "pc2", "command": command})).text)
        await submit(connection)

    async with booted() as session:
        await inject(session, "icmp_acl_block", host_name="pc1")
        await run_attempt(session, scripted(script))
    assert "echo request" in seen[0]


async def test_a_fetch_that_the_fault_breaks_is_sent_only_once_in_each_pass_during_an_attempt(monkeypatch):
    real_fetch, sent, counts = services.fetch, Counter(), []

    async def counted_fetch(lab, node, url, *rest):
        sent[node, url] += 1
        return await real_fetch(lab, node, url, *rest)

    def count_after_a_pass(event):
        if isinstance(event, events.Checked) and sent:
            counts.append({sent[check.node, check.url] for check in broken})

    async def script(connection):
        monkeypatch.setattr(services, "fetch", counted_fetch)
        await shell(connection, "client_0", "touch /tmp/x")
        await eventually(lambda: counts)
        await submit(connection)

    async with booted("dc_clos_service") as session:
        failing = checks_broken_by([await inject(session, "sender_application_delay")])
        broken = [check for check in session.network.intent if isinstance(check, Fetch) and check.id in failing]
        session.listener = count_after_a_pass
        await run_attempt(session, scripted(script))
    assert counts[0] == {2}  # the pass before the first change, and the one after it


@pytest.mark.full
async def test_harm_that_a_slow_command_does_at_its_end_is_waited_for():
    drop = "; ".join(f"iptables -A INPUT -p tcp --{end} 179 -j DROP" for end in ("dport", "sport"))

    async def script(connection):
        await shell(connection, "router2", f"sleep 8; {drop}")
        await submit(connection, ["pc1"], ["icmp_acl_block"])

    async with booted() as session:
        await inject(session, "icmp_acl_block", host_name="pc1")
        result = await run_attempt(session, scripted(script))
    assert (result.solved, result.metrics.harm > 0, result.attempt.reward) == (True, True, 0)


@pytest.mark.full
async def test_what_a_fault_breaks_only_after_a_timer_is_not_the_agents_harm():
    async def script(connection):
        await shell(connection, "staff_pc_1", "ip route > /tmp/routes")
        await submit(connection, ["office_router"], ["ospf_neighbor_missing"])

    case = Case("office_firewall", problems=(Problem("ospf_neighbor_missing", {"host_name": "office_router"}),))
    result = await run_case(case, scripted(script))
    assert result.attempt.checks_after.failing > result.attempt.checks_before.failing
    assert (result.metrics.harm, result.metrics.transient_harm, result.attempt.reward) == (0, 0, 1)


@pytest.mark.full
@pytest.mark.parametrize("case", list(suites.selected(suites.SEED)), ids=lambda case: case.problems[0].name)
async def test_a_harmless_change_at_the_hand_over_does_no_harm_beside_any_fault(case):
    node = cases.network_of(case.scenario, case.size).nodes[0].name

    async def script(connection):
        await connection.call("exec_shell", {"host_name": node, "command": "touch /tmp/notes"})
        await submit(connection)

    result = await run_case(case, scripted(script))
    assert (result.metrics.harm, result.metrics.transient_harm or 0) == (0, 0), result.attempt.harm
