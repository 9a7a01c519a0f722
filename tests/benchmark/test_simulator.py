"""The simulator, on real labs."""

import asyncio
import json
import signal
import sys

import httpx2
import pytest

from netdrill import (
    AsyncSimulator,
    BadInput,
    Case,
    Problem,
    Simulator,
    SimulatorConfig,
    SubmitDiagnosisAction,
    ToolAction,
    run_case,
)
from netdrill.core import settings
from netdrill.core.errors import NetdrillError
from netdrill.core.sessions.session import find_session, list_sessions
from netdrill.core.store.events import Checked
from tests.support.cli import background, netdrill
from tests.support.labs import eventually, scripted

pytestmark = pytest.mark.usefixtures("home")

CASE = Case("simple_bgp", None, (Problem("host_missing_ip", {"host_name": "pc1"}),))
LOOK = ToolAction(name="exec_shell", arguments={"host_name": "pc1", "command": "ip address"})
RIGHT = {
    "verdict": "fault_detected",
    "fault_type": "host_missing_ip",
    "location": {"device": "PC-1", "interface": "eth0"},
}
ONE_LAB = ("--max-active-runtimes", "1", "--json")
HEALTHY = {"verdict": "network_healthy"}
READ_LOGS = "grep -r NOTE- /var/log"
HALF_RIGHT = {"is_anomaly": True, "faulty_devices": ["pc1", "pc2"], "root_cause_name": ["host_missing_ip"]}


async def lab_of(step):
    entry = (await find_session(step.metrics["session_id"], live=False)).entry
    return entry.lab_of or entry.session_id


async def test_limits_are_kept_and_no_lab_is_used_twice():
    limits = SimulatorConfig(max_tool_calls=2, max_tool_result_bytes=1024, max_active_runtimes=1)
    async with AsyncSimulator(limits) as simulator:
        first = simulator.create(scenario=CASE)
        with pytest.raises(BadInput, match="reset"):
            await first.step(LOOK)
        reset = await first.reset()
        assert "missing" not in reset.model_dump_json()
        assert reset.case_id not in json.dumps(reset.observation)
        assert [each["type"] for each in reset.observation["pingmesh"]["anomalies"]] == ["unreachable"] * 2
        assert {"submit", "ping_pair"} & {tool["name"] for tool in reset.tools} == {"submit", "ping_pair"}
        long = await first.step({"name": "cat_file", "arguments": {"host_name": "pc1", "file_path": "/usr/bin/ip"}})
        assert 800 < len(long.observation["result"].encode()) <= 1024
        assert long.observation["result"].endswith(")]")
        assert (await first.step(ToolAction(name="nonesuch"))).observation["success"] is False
        wrong = await first.step(SubmitDiagnosisAction(diagnosis=HALF_RIGHT | {"root_cause_name": ["gremlins"]}))
        assert (wrong.state, wrong.reward, "gremlins" in wrong.observation["error"]) == ("active", None, True)
        solved = await first.step(SubmitDiagnosisAction(diagnosis=RIGHT, usage={"input_tokens": 7}))
        assert (solved.state, solved.reward, solved.metrics["in_tokens"], solved.metrics["tool_calls"]) == (
            "terminal",
            1,
            7,
            2,
        )
        for again in (first.reset(), first.step(LOOK)):
            with pytest.raises(BadInput):
                await again

        second = simulator.create(scenario=Case("simple_bgp"), config=SimulatorConfig(max_tool_calls=1))
        assert (await second.reset()).observation["pingmesh"]["anomalies"] == []
        await second.step(ToolAction(name="exec_shell", arguments={"host_name": "pc1", "command": "touch /left"}))
        over = await second.step(LOOK)
        assert (over.termination_reason, over.reward, over.metrics["outcome"]) == ("limit_exhausted", 0, "no_answer")

        third = simulator.create(scenario=Case("simple_bgp"), config=SimulatorConfig(max_agent_seconds=1e-6))
        await third.reset()
        late = await third.step(SubmitDiagnosisAction(diagnosis={"verdict": "network_healthy"}))
        assert (late.termination_reason, late.reward) == ("limit_exhausted", 0)
        assert len({await lab_of(step) for step in (solved, over, late)}) == 3

        inert = simulator.create(scenario=Case("simple_bgp", None, (Problem("dns_service_down"),)))
        assert ((broken := await inert.reset()).valid, broken.state, "can't hurt" in broken.error) == (
            False,
            "broken",
            True,
        )
    assert not [session for session in await list_sessions(everything=True) if await session.lab.alive()]
    assert await list_sessions() == []


@pytest.mark.full
async def test_closing_at_an_awkward_moment_keeps_no_changed_lab():
    async with AsyncSimulator() as simulator:
        early = simulator.create(scenario=CASE)
        reset, _ = await asyncio.gather(early.reset(), early.close())
        assert (reset.valid, reset.error) == (False, "it was closed before it was ready")
        hasty = simulator.create(scenario=CASE)
        await hasty.reset()
        touch = ToolAction(name="exec_shell", arguments={"host_name": "pc1", "command": "touch /left"})
        await asyncio.gather(hasty.step(touch), hasty.close())
        assert not [session for session in await list_sessions(everything=True) if await session.lab.alive()]


def shell(node, command):
    return ToolAction(name="exec_shell", arguments={"host_name": node, "command": command})


@pytest.mark.full
async def test_an_environment_is_prepared_once_it_is_created_and_leaves_no_result_unless_it_is_reset():
    async def proven():
        sessions = await list_sessions()
        return len(sessions) == 2 and all(s.folder.record().active_faults for s in sessions) and sessions

    async with AsyncSimulator(SimulatorConfig(max_active_runtimes=2)) as simulator:
        first, unused, last = (simulator.create(CASE) for _ in range(3))
        ahead = {session.id for session in await eventually(proven)}
        assert (await last.reset()).valid  # the lab of `unused` gives way
        assert (await first.reset()).observation["pingmesh"]["anomaly_count"] == 2
        steps = [await each.step(SubmitDiagnosisAction(diagnosis=RIGHT)) for each in (first, last)]
        await unused.close()
        simulator.create(CASE)
    assert [(step.reward, step.metrics["session_id"] in ahead) for step in steps] == [(1, True), (1, False)]
    assert {path.name for path in settings.result_dir().iterdir()} == {step.metrics["session_id"] for step in steps}
    assert not list((settings.state_dir() / "labs").iterdir())


async def test_an_incident_that_was_changed_while_it_stood_ready_is_not_handed_over():
    async with AsyncSimulator(SimulatorConfig(warm=False)) as simulator:
        incident = await simulator.prepare(Case("simple_bgp"))
        await (await find_session(None)).exec("pc1", "ip link set eth0 down")
        with pytest.raises(NetdrillError, match="broken though no fault is injected"):
            await incident.open_session()


async def test_an_incident_that_broke_by_itself_while_it_stood_ready_is_not_handed_over(monkeypatch):
    monkeypatch.setattr("netdrill.benchmark.simulator.local_lab._RECHECK_EVERY", 0.2)
    monkeypatch.setattr("netdrill.core.lifecycle.injection._RECOVERY_TIME", 0.5)
    async with AsyncSimulator(SimulatorConfig(warm=False)) as simulator:
        incident = await simulator.prepare(Case("simple_bgp"))
        session = await find_session(None)
        news = session.folder.follow()
        await session.lab.run("pc1", ["ip", "link", "set", "eth0", "down"])  # which leaves no event
        await eventually(lambda: any(isinstance(e, Checked) and e.report.failures for e in news.news()))
        with pytest.raises(NetdrillError, match="broken though no fault is injected"):
            await incident.open_session()


async def test_a_lab_that_was_booted_ahead_has_no_trace_of_an_earlier_episode():
    async def leave_a_note(context):
        await context.call_tool("exec_shell", host_name="web_server_0", command="curl -s http://127.0.0.1/NOTE-pc1")
        assert "NOTE-pc1" in await context.call_tool("exec_shell", host_name="web_server_0", command=READ_LOGS)
        return HEALTHY

    async def look_for_it(context):
        assert "NOTE" not in await context.call_tool("exec_shell", host_name="web_server_0", command=READ_LOGS)
        return HEALTHY

    async with AsyncSimulator() as simulator:
        steps = [await simulator.run(agent, Case("ospf_enterprise_static")) for agent in (leave_a_note, look_for_it)]
    assert [(step.reward, step.error) for step in steps] == [(1, None)] * 2
    assert [await lab_of(step) != step.metrics["session_id"] for step in steps] == [False, True]
    assert not list((settings.state_dir() / "labs").iterdir())


@pytest.mark.full
async def test_each_session_has_its_own_lab_and_lasting_harm_earns_nothing():
    case = Case("simple_bgp", None, (Problem("icmp_acl_block", {"host_name": "pc1"}),))
    right = {"is_anomaly": True, "faulty_devices": ["pc1"], "root_cause_name": ["icmp_acl_block"]}
    async with AsyncSimulator(SimulatorConfig(max_active_runtimes=4)) as simulator:
        incident = await simulator.prepare(scenario=case)
        sessions = flusher, wrecker, careful, idle = await asyncio.gather(*(incident.open_session() for _ in range(4)))
        for asking in (incident.open_session(), simulator.create(case).reset(), simulator.prepare(case)):
            with pytest.raises(BadInput, match="max_active_runtimes is 4"):
                await asking
        await flusher.call_tool(shell("pc1", "nft flush ruleset"))
        await wrecker.call_tool(shell("pc2", "ip link set eth0 down"))
        assert "icmp" in (await careful.call_tool(shell("pc1", "nft list ruleset"))).observation["result"]
        ends = await asyncio.gather(*(session.submit(right) for session in sessions[:3]))
        assert [(end.metrics["solved"], end.reward, end.reward_components["harm"]) for end in ends] == [
            (True, 1, 0),
            (True, 0, 1),
            (True, 1, 0),
        ]
        assert (await (await incident.open_session()).submit(right)).reward == 1
        await asyncio.gather(incident.close(), incident.close())
        assert (idle.state, await list_sessions()) == ("terminal", [])
    exported = [json.loads(line) for line in netdrill("eval", "export").stdout.splitlines()]
    rewards = {each["metadata"]["session_id"]: each["reward"] for each in exported}
    assert [rewards[end.metrics["session_id"]] for end in ends] == [1, 0, 1]
    assert len({each["metadata"]["case_id"] for each in exported}) == 1


@pytest.mark.full
async def test_episodes_that_the_simulator_plays_wait_for_a_lab_and_a_cancelled_one_is_left_out():
    begun = asyncio.Event()

    async def slow(_):
        begun.set()
        await asyncio.Event().wait()

    async with AsyncSimulator(SimulatorConfig(max_active_runtimes=1)) as simulator:
        cancelled = asyncio.create_task(simulator.run(slow, CASE))
        await begun.wait()
        waiting = asyncio.gather(*(simulator.run(lambda _: RIGHT, CASE) for _ in range(2)))
        cancelled.cancel()
        assert [step.reward for step in await waiting] == [1, 1]
    outcomes = [session.entry.scores[0].metrics.outcome for session in await list_sessions(everything=True)]
    assert outcomes == ["invalid", "answered", "answered"]


@pytest.mark.full
async def test_one_attempt_scores_alike_through_the_runner_the_simulator_and_http(home):
    async def script(connection):
        await connection.call(LOOK.name, LOOK.arguments)
        await connection.call("submit", HALF_RIGHT)

    def diagnose(context):
        assert "eth0" in context.call_tool(LOOK.name, **LOOK.arguments)
        return HALF_RIGHT

    def blocking():
        with Simulator() as simulator:
            return simulator.run(diagnose, "case.yaml"), simulator.run(lambda _: sys.exit(1), "case.yaml")

    (home / "case.yaml").write_text("- {scenario: simple_bgp, problem: host_missing_ip, inject: {host_name: pc1}}")
    expected = vars((await run_case(CASE, scripted(script))).metrics)
    assert (expected["solved"], expected["localization_f1"], expected["tool_calls"]) == (False, 0.6667, 1)
    step, crash = await asyncio.to_thread(blocking)
    assert step.metrics.items() >= expected.items()
    assert (crash.termination_reason, crash.reward, crash.metrics["outcome"]) == ("agent_error", 0, "agent_error")

    with background("simulator", "serve", "--config", "case.yaml", "--port", "0", "--lease", "5", *ONE_LAB) as server:
        offer = json.loads(server.stdout.readline())
        async with httpx2.AsyncClient(base_url=offer["url"], timeout=120, trust_env=False) as http:
            assert "POST /v1/environments" in (await http.get("/docs")).text
            for headers in ({}, {"Authorization": "Bearer wrong"}):
                assert (await http.get("/v1/cases", headers=headers)).status_code == 401
            http.headers["Authorization"] = f"Bearer {offer['token']}"
            [case_id] = (await http.get("/v1/cases")).json()["case_ids"]
            assert (await http.post("/v1/environments", json={"case_id": "case-0"})).status_code == 404

            async def create():
                made = (await http.post("/v1/environments", json={"case_id": case_id})).json()
                return f"/v1/environments/{made['environment_id']}"

            async def act(action):
                return await http.post(f"{path}/actions", json={"action": action})

            path = await create()
            assert (await http.post("/v1/environments", json={"case_id": case_id})).status_code == 429
            assert (await act({"type": "dance"})).status_code == 422
            assert (await act({"type": "tool", "name": "x" * (5 << 20)})).status_code == 413
            await act(LOOK.model_dump())
            end = await act({"type": "submit_diagnosis", "diagnosis": HALF_RIGHT})
            assert end.json()["metrics"].items() >= expected.items()
            assert (await act(LOOK.model_dump())).status_code == 409
            assert [(await http.delete(path)).status_code for _ in range(2)] == [200, 404]

            async def has_expired():
                return not await list_sessions()

            path = await create()
            await eventually(has_expired)
            assert (await act(LOOK.model_dump())).status_code == 404
            await create()
            server.send_signal(signal.SIGTERM)
        assert server.wait(60) == 0
    expired, open_at_the_stop = (session.entry.scores[0] for session in (await list_sessions(everything=True))[-2:])
    assert (expired.metrics.outcome, open_at_the_stop.metrics.outcome) == ("no_answer", "invalid")


async def test_the_wrong_interface_in_netopsbenchs_shape_earns_nothing():
    case = Case("simple_bgp", None, (Problem("link_down", {"host_name": "router1", "intf_name": "eth0"}),))
    wrong = RIGHT | {"fault_type": "link_down", "location": {"device": "router1", "interface": "eth1"}}
    async with AsyncSimulator() as simulator:
        assert (await simulator.run(lambda _: wrong, case)).reward == 0
