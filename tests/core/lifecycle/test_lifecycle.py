"""Each outcome, reached on a real lab."""

import asyncio
import io
import json
import threading
from dataclasses import replace

import pytest

from netdrill.console.cli.event_printer import EventPrinter
from netdrill.console.tui.state.view import View
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.case import Case, Problem
from netdrill.core.errors import BadInput, Inert, LabError
from netdrill.core.lifecycle import deployment, injection
from netdrill.core.lifecycle.run import run_attempt, run_case
from netdrill.core.probes import runner
from netdrill.core.sessions.session import Session, find_session
from tests.support.labs import booted, eventually, inject, scripted, submit

LINK_DOWN = Case("simple_bgp", problems=(Problem("link_down", {"host_name": "pc1"}),))


async def right_answer(connection):
    await submit(connection, ["pc1"], ["link_down"])


async def test_a_session_that_is_cancelled_while_its_network_is_built_leaves_no_folder(home, monkeypatch):
    reached, cancelled = threading.Event(), threading.Event()
    monkeypatch.setattr(deployment, "with_realism", lambda *_: (reached.set(), cancelled.wait()))
    running = asyncio.create_task(run_case(LINK_DOWN, await load_agent()))
    await eventually(reached.is_set)
    running.cancel()
    await asyncio.wait([running])
    cancelled.set()
    assert not list(home.glob("results/*"))


async def test_a_case_leaves_nikas_files():
    result = await run_case(LINK_DOWN, await load_agent())
    read = lambda name: json.loads((result.session_dir / name).read_text())  # noqa: E731
    run = read("run.json")
    assert (run["status"], run["outcome"], run["format_version"]) == ("finished", "answered", 2)
    assert (run["scenario_name"], run["agent_type"], run["root_cause_name"]) == ("simple_bgp", "runbook", "link_down")
    assert run["image_digest"].startswith("sha256:")
    assert not run["checks_healthy"]["failures"]
    assert run["checks_before"]["failures"] == run["checks_after"]["failures"] != []
    answer = {"is_anomaly": True, "faulty_devices": ["pc1"], "root_cause_name": ["link_down"]}
    assert all(read(name).items() >= answer.items() for name in ("submission.json", "ground_truth.json"))
    assert read("eval_metrics.json").items() >= {"solved": True, "rca_f1": 1.0, "tool_errors": 0}.items()

    lines = lambda name: [json.loads(line) for line in (result.session_dir / name).read_text().splitlines()]  # noqa: E731
    names = [line["event"] for line in lines("events.jsonl")]
    story = ["env_start", "env_verify", "failure_injected", "failure_verified", "agent_start", "agent_end"]
    assert [name for name in names if name in story] == story
    calls = [line for line in lines("messages.jsonl") if line["event"] == "tool_start"]
    assert (calls[-1]["agent"], calls[-1]["tool"]) == ("submission", {"name": "submit"})
    assert read("eval_metrics.json")["tool_calls"] == len(calls) - 1
    assert not await result.session.lab.alive()


async def test_attempts_at_one_incident_each_get_their_own_outcome_and_folder():
    async def crash(_):
        raise ZeroDivisionError("oops")

    async def answer_then_crash(connection):
        await submit(connection, ["router1"], ["link_down"])
        raise ZeroDivisionError

    async with booted() as session:
        await inject(session, "link_down", host_name="pc1")
        results = [
            await run_attempt(session, scripted(lambda _: asyncio.sleep(0))),
            await run_attempt(session, scripted(crash)),
            await run_attempt(session, scripted(lambda _: asyncio.Event().wait()), AttemptOptions(time_limit=0.5)),
            await run_attempt(session, scripted(lambda connection: submit(connection, ["pc2"], ["link_down"]))),
            await run_attempt(session, scripted(answer_then_crash)),
        ]
        await injection.revert(session)
    assert [r.metrics.verdict for r in results] == ["no_answer", "agent_error", "no_answer", "missed", "solved"]
    assert results[1].reason == "ZeroDivisionError: oops"
    assert "time limit" in results[2].reason
    assert not any(result.attempt.fault_gone for result in results)
    assert [attempt.shared for attempt in session.folder.record().attempts] == [False, *[True] * 4]
    assert json.loads((session.folder.path / "attempts/5/eval_metrics.json").read_text())["solved"]
    assert session.folder.truth(1).root_cause_name == ("link_down",), "reverting must not rewrite an attempt's truth"


async def test_a_misfit_is_inert_without_booting():
    case = Case(
        "dc_clos_bgp", problems=(Problem("bgp_missing_route_advertisement", {"host_name": "spine_router_0_0"}),)
    )
    result = await run_case(case, scripted(right_answer))
    assert (result.outcome, result.metrics.counts) == ("inert", False)
    assert "leaf_router_0_0" in result.reason


async def test_a_change_that_hurts_nothing_is_inert_and_is_undone(monkeypatch):
    monkeypatch.setattr("netdrill.core.lifecycle.proof._PROOF_TIME", 1)
    async with booted() as session:
        with pytest.raises(Inert, match="broke no check"):
            await inject(session, "host_incorrect_gateway", host_name="pc1", new_gateway="195.11.14.1")
        assert [fault.status for fault in session.folder.record().failures] == ["verify_failed"]
        assert not session.folder.truth(1).is_anomaly


async def test_a_lab_that_never_becomes_healthy_is_invalid(home, monkeypatch):
    (home / "lab.py").write_text(
        "from dataclasses import replace\n"
        "from netdrill.core.network import Scenario\n"
        "from netdrill.scenarios.labs.simple_bgp import build\n"
        "lab = build(None)\n"
        "broken = Scenario('', lambda _: replace(lab, nodes=tuple(replace(n, gateway=None) for n in lab.nodes)))\n"
    )
    monkeypatch.setattr("netdrill.core.lifecycle.deployment.convergence_time", lambda _: 3)
    result = await run_case(replace(LINK_DOWN, scenario="lab.py:broken"), scripted(right_answer))
    assert result.outcome == "invalid"
    assert "never became healthy" in result.reason


async def test_a_fault_that_wears_off_by_itself_is_invalid():
    async with booted() as session:
        await inject(session, "icmp_acl_block", host_name="pc1")

        async def meanwhile(connection):
            await connection.call("exec_shell", {"host_name": "pc1", "command": "ip -br address | grep eth0"})
            await session.lab.run("pc1", ["nft", "flush", "ruleset"])
            await submit(connection)

        result = await run_attempt(session, scripted(meanwhile))
    assert (result.outcome, result.reason) == ("invalid", "icmp_acl_block wore off during the attempt")


async def test_a_flap_that_stops_is_invalid():
    async with booted() as session:
        record = await inject(session, "link_flap", host_name="pc1", down_time="0.2", up_time="0.2")
        await record.change.undo[0].apply(session.lab)
        result = await run_attempt(session, scripted(lambda _: asyncio.sleep(1.5)))
    assert (result.outcome, result.reason) == ("invalid", "link_flap wore off during the attempt")


async def test_an_agent_that_removes_the_fault_keeps_its_score_and_spoils_the_incident():
    async def meddle(connection):
        await connection.call("exec_shell", {"host_name": "pc1", "command": "nft flush ruleset"})
        await submit(connection)

    async with booted() as session:
        await inject(session, "icmp_acl_block", host_name="pc1")
        first = await run_attempt(session, scripted(meddle))
        assert (first.metrics.verdict, first.attempt.fault_gone) == ("missed", True)
        second = await run_attempt(session, scripted(submit))
        assert (second.outcome, "no longer breaks" in second.reason) == ("invalid", True)
        assert not session.folder.record().attempts[0].shared
        assert not (await injection.revert(session))[1].failures


async def test_a_lab_that_dies_under_an_agent_is_invalid_not_a_miss():
    async with booted() as session:

        async def bereaved(connection):
            await session.lab.close()
            answer = await connection.call("exec_shell", {"host_name": "pc1", "command": "true"})
            assert "says nothing about the network" in answer.text

        result = await run_attempt(session, scripted(bereaved))
        assert result.outcome == "invalid"
        assert await session.state() == "dead"


async def test_a_session_that_is_being_closed_never_looks_dead():
    async with booted() as session:
        onlooker, states = Session(session.entry), []
        async with asyncio.TaskGroup() as group:
            closing = group.create_task(session.close())
            while not closing.done():
                states.append(await onlooker.state())
                await asyncio.sleep(0)
        assert {*states, await onlooker.state()} == {"running", "finished"}


async def test_several_faults_are_each_proven_and_all_reverted():
    async with booted("dc_clos_bgp") as session:
        await inject(session, "host_missing_ip", host_name="pc_0_0")
        await inject(session, "link_down", host_name="pc_0_1")
        truth = session.folder.truth(1)
        assert (truth.faulty_devices, truth.root_cause_category) == (("pc_0_0", "pc_0_1"), "multiple_faults")
        assert ("pc_0_0", "leaf_router_0_1") in truth.accepted_devices
        causes, replies = ["host_missing_ip", "link_down"], []

        async def answered(**answer):
            async def script(connection):
                replies.append(await connection.call("submit", {"is_anomaly": True, **answer}))

            return (await run_attempt(session, scripted(script))).metrics.verdict

        def findings(*nodes):
            return [{"resource": node, "cause": cause} for node, cause in zip(nodes, causes, strict=True)]

        assert await answered(findings=findings("pc_0_1", "pc_0_0")) == "missed"
        assert await answered(findings=findings("node/pc_0_0", "leaf_router_0_1")) == "solved"
        assert await answered(faulty_devices=["pc_0_0", "pc_0_1"], root_cause_name=causes) == "missed"
        assert "can't count as solved" in replies[-1].text
        assert await answered(faulty_devices=["pc_0_0"], findings=findings("pc_0_0", "pc_0_1")) == "no_answer"
        assert "'pc_0_1' is in only one of faulty_devices and findings" in replies[-1].text
        faults, report = await injection.revert(await find_session(session.id))
        assert (len(faults), report.failures) == (2, ())


async def test_nothing_is_injected_into_a_broken_lab_or_under_an_agent(monkeypatch):
    monkeypatch.setattr(injection, "_RECOVERY_TIME", 0)
    async with booted() as session:
        finish = asyncio.Event()
        attempt = asyncio.create_task(run_attempt(session, scripted(lambda _: finish.wait())))
        await eventually(lambda: session.entry.attempting)
        with pytest.raises(BadInput, match="busy"):
            await inject(session, "link_down")
        finish.set()
        await attempt

        await session.exec("pc2", "ip route del default")
        with pytest.raises(LabError, match="broken though no fault is injected"):
            await inject(session, "link_down")


async def test_one_bad_pass_does_not_condemn_a_lab_however_long_it_took(monkeypatch):
    monkeypatch.setattr(injection, "_RECOVERY_TIME", 0)
    passes = []

    async def probe_and_mend(lab, network):
        passes.append(await runner.probe(lab, network))
        await session.exec("pc2", "sysctl net.ipv4.icmp_echo_ignore_all=0")
        return passes[-1]

    async with booted() as session:
        await session.exec("pc2", "sysctl net.ipv4.icmp_echo_ignore_all=1")
        monkeypatch.setattr(injection, "probe", probe_and_mend)
        assert not (await injection.baseline(session, [])).failures
        assert passes[0].failures


@pytest.mark.full
async def test_a_second_fault_on_a_node_is_refused_and_leaves_the_first():
    async with booted() as session:
        await inject(session, "link_down", host_name="pc1")
        for name in ("link_down", "host_incorrect_gateway"):
            with pytest.raises(BadInput, match="pc1 already has the fault link_down"):
                await inject(session, name, host_name="pc1")
        assert (await run_attempt(session, await load_agent())).solved


async def test_an_injection_that_was_killed_is_undone_aloud_and_no_attempt_is_scored():
    async with booted() as session:
        record = await inject(session, "link_down", host_name="pc1")
        await session.update(lambda stored: stored.with_fault(replace(record, status="pending")))
        heard = io.StringIO()
        session.listener = EventPrinter(heard)
        with pytest.raises(LabError, match="link_down never finished, so it has been undone"):
            await run_attempt(session, scripted(submit))
        assert session.folder.record().attempts == ()
        assert "Undid link_down" in heard.getvalue()
        view = View()
        for offset, event in session.folder.follow():
            view.take(offset, event)
        assert "Undid link_down" in view.faults[1].reason
        assert "Undid link_down" in view.timeline.steps[-1].text

        result = await run_attempt(session, scripted(submit))
        assert (result.solved, result.attempt.checks_before.failures) == (True, ())


async def test_a_fault_swapped_for_other_damage_is_not_scored_and_still_reverts():
    async with booted() as session:
        await inject(session, "link_down", host_name="pc1")
        await session.exec("pc1", "ip link set eth0 up; ip address flush dev eth0")
        result = await run_attempt(session, scripted(right_answer))
        assert (result.outcome, "has changed since link_down" in result.reason) == ("invalid", True)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(injection, "convergence_time", lambda _: 0)
            faults, report = await injection.revert(session)
        assert (len(faults), bool(report.failures), session.folder.record().active_faults) == (1, True, [])
