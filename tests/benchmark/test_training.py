"""What a trainer uses: the briefing, streams, groups, MCP addresses and exports."""

import asyncio
import json
import os
from itertools import islice
from pathlib import Path

import httpx2
import mcp
import pytest

from netdrill import AsyncSimulator, BadInput, Case, Problem, SimulatorConfig, ToolAction
from netdrill.benchmark import suites
from netdrill.benchmark.simulator.catalogue import Catalogue
from netdrill.benchmark.simulator.service import Service
from netdrill.benchmark.suites.stream import LEVELS, shipped_test_pairs
from netdrill.core import registry
from netdrill.core.sessions.session import list_sessions
from netdrill.core.store.folder import folders_in
from netdrill.core.system.concurrency import first_of
from netdrill.core.system.local_server import serving
from netdrill.scenarios.renaming import without_tag
from tests.support.cli import background, data, netdrill
from tests.support.labs import eventually
from tests.support.ray_nodes import run_isolated

pytestmark = pytest.mark.usefixtures("home")

CASE = Case("simple_bgp", None, (Problem("host_missing_ip", {"host_name": "pc1"}),), split="dev")
RIGHT = {"is_anomaly": True, "faulty_devices": ["pc1"], "root_cause_name": ["host_missing_ip"]}
LOOK = {"host_name": "pc1", "command": "hostname"}


def pairs_in(batch):
    return {(without_tag(case.scenario), problem.name) for case in batch for problem in case.problems}


def test_every_parameter_of_every_tool_is_described_and_written_in_place():
    for tool in (tool for name in registry.names("tool") for tool in registry.load("tool", name).tools):
        assert '"$ref"' not in json.dumps(tool.schema)
        assert [name for name, each in tool.schema["properties"].items() if not each.get("description")] == []


def test_a_cases_id_is_the_same_in_every_run():
    assert AsyncSimulator().case_id(CASE) == "case-290b292fbdce"


def test_a_stream_is_seeded_and_can_start_anywhere():
    stream = AsyncSimulator().stream
    first = list(islice(stream("easy", 1), 6))
    assert first[4:] == list(islice(stream("easy", 1, start=4), 2))
    assert len({case.scenario for case in (*first, next(stream("easy", 2)))}) == 7
    held_out = pairs_in(first)
    assert held_out
    assert not held_out & pairs_in(islice(stream("easy", 1, held_out=first), 6))
    with pytest.raises(BadInput, match="medium"):
        stream("medum")


@pytest.mark.full
@pytest.mark.parametrize("difficulty", LEVELS)
def test_no_stream_has_a_fault_where_the_test_split_has_it(difficulty):
    simulator = AsyncSimulator()
    tested, batch = pairs_in(suites.held_out(Path("oncall"))), list(islice(simulator.stream(difficulty), 80))
    assert set() < tested <= shipped_test_pairs()
    assert not tested & pairs_in(batch)
    assert {len(case.problems) for case in batch} == ({0, 1, 2} if difficulty == "hard" else {0, 1})


@pytest.mark.full
async def test_a_served_stream_avoids_a_releases_test_split_when_another_is_served(home):
    number, usual = next((n, case) for n, case in enumerate(AsyncSimulator().stream("easy", 1)) if case.problems)
    [(lab, fault)] = pairs_in([usual])
    (release := home / "release").mkdir()
    (release / "RELEASE.yaml").write_text("default_split_for_release: dev\nsplits: {dev: {}, test: {}}")
    (release / "dev.yaml").write_text("cases: [{scenario: simple_bgp, problem: healthy}]")
    size = "" if lab == "simple_bgp" else "topo_size: s, "
    (release / "test.yaml").write_text(f"cases: [{{scenario: {lab}, {size}problem: {fault}}}]")
    with background("simulator", "serve", "--config", str(release), "--port", "0", "--json") as server:
        offer = json.loads(server.stdout.readline())
        headers = {"Authorization": f"Bearer {offer['token']}"}
        async with httpx2.AsyncClient(base_url=offer["url"], headers=headers, timeout=120, trust_env=False) as http:
            made = await http.post("/v1/environments", json={"case_id": f"stream-easy-1-{number}"})
            assert made.json()["reset"]["valid"]
    [record] = (folder.record() for folder in folders_in(home / "results"))
    assert record.case_problems
    assert (without_tag(record.scenario_name), *record.case_problems) != (lab, fault)


async def test_a_group_is_played_over_mcp_and_http_and_exported_as_it_was_seen():
    async def play(http):
        [case_id] = (listed := (await http.get("/cases")).json())["case_ids"]
        assert listed["splits"] == {case_id: "dev"}
        assert (await http.post("/groups", json={"case_id": case_id, "size": 3})).status_code == 422
        names = (await http.post("/groups", json={"case_id": case_id, "size": 2})).json()["environment_ids"]

        async def are_prepared():
            return [bool(session.folder.record().active_faults) for session in await list_sessions()] == [True] * 2

        await eventually(are_prepared)
        winner, loser = [(await http.post(f"/environments/{name}/reset")).json() for name in names]
        assert (await http.post("/environments", json={"case_id": "stream-easy-0-0"})).status_code == 429
        assert (await http.post(winner["mcp_url"] + "x", json={})).status_code == 404
        await asyncio.sleep(config.max_agent_seconds)  # as a model thinks
        async with mcp.Client(winner["mcp_url"]) as policy:
            tools = (await policy.list_tools()).tools
            assert [tool.input_schema for tool in tools] == [tool["input_schema"] for tool in winner["reset"]["tools"]]
            results = [await policy.call_tool(*call) for call in (("exec_shell", LOOK), *[("submit", RIGHT)] * 2)]
        assert [(each.content[0].text, each.is_error) for each in results] == [
            ("pc1\n", False),
            ('["Submission success."]', False),
            ("The episode is over.", True),
        ]
        await http.post(
            f"/environments/{names[1]}/actions", json={"action": {"type": "tool", "name": "get_design_record"}}
        )
        ends = [(await http.post(f"/environments/{name}/end")).json() for name in names]
        assert [(end["reward"], end["termination_reason"]) for end in ends] == [(1, "submitted"), (0, "closed")]
        assert ends[0]["reward_components"].items() >= {"diagnosis": 1, "harm": 0, "calls": 1}.items()
        assert case_id not in json.dumps([winner["reset"][part] for part in ("prompt", "tools", "nodes")])
        return winner["reset"], loser["reset"]

    config = SimulatorConfig(max_active_runtimes=2, max_agent_seconds=3, count_inference_time=False)
    async with AsyncSimulator(config) as simulator:
        service = Service(simulator, Catalogue(simulator, [CASE], []), "token", 900)
        async with serving(service.app, within=service.mcp.running) as url:
            options = {"headers": {"Authorization": "Bearer token"}, "timeout": 120, "trust_env": False}
            async with httpx2.AsyncClient(base_url=f"{url}/v1", **options) as http:
                won, lost = await first_of(play(http), service.leases.expire())
    pair = json.loads(netdrill("eval", "export", "--pairs").stdout)
    assert [message["content"] for message in pair["chosen"][:3]] == [won["prompt"], None, "pc1\n"]
    assert [pair["rejected"][0]["content"], len(pair["rejected"])] == [lost["prompt"], 3]
    assert [tool["function"]["name"] for tool in pair["tools"]] == [tool["name"] for tool in won["tools"]]
    rates = data("eval", "report")[0]["standings"][0]["pass_rates"]
    assert [(each["k"], each["pass_at_k"]["mean"], each["pass_all_k"]["mean"]) for each in rates] == [
        (1, 0.5, 0.5),
        (2, 1, 0),
    ]


@pytest.mark.full
async def test_an_on_call_group_shares_its_ticket_and_ends_with_the_repair():
    case = Case("simple_bgp", None, (Problem("icmp_acl_block", {"host_name": "pc1"}),), repair=True)
    right = {"is_anomaly": True, "faulty_devices": ["pc1"], "root_cause_name": ["icmp_acl_block"]}
    Path("case.yaml").write_text("- {scenario: simple_bgp, problem: link_down, ticket: correct}")
    async with AsyncSimulator(SimulatorConfig(max_agent_seconds=2, count_inference_time=False)) as simulator:
        resets = [await env.reset() for env in simulator.create_group("case.yaml", 2)]
        assert resets[0].observation["ticket"] == resets[1].observation["ticket"] is not None
        mender, slow = simulator.create_group(case, 2)
        await asyncio.gather(mender.reset(), slow.reset())
        await mender.step(ToolAction(name="exec_shell", arguments=LOOK | {"command": "nft flush ruleset"}))
        assert (await mender.step(ToolAction(name="submit", arguments=right))).state == "active"
        last = await mender.step(ToolAction(name="finish_repair"))
        assert last.reward_components.items() >= {"diagnosis": 1, "mitigation": 1, "harm": 0}.items()
        assert last.reward == last.reward_components["repair"]
        await slow.step(ToolAction(name="exec_shell", arguments=LOOK | {"command": "sleep 3"}))
        assert (await slow.step(ToolAction(name="submit", arguments=right))).termination_reason == "limit_exhausted"


@pytest.mark.full
@pytest.mark.skipif(os.geteuid() != 0, reason="the cluster's own network namespace needs root")
def test_a_simulators_labs_spread_over_a_ray_cluster_that_loses_a_node(home):
    done = run_isolated("ray_simulator")
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout.splitlines()[-1]) == {"whole": [1, 0, 1, 0], "halved": [1, None], "after": 1}
    records = [folder.record() for folder in folders_in(home / "results")]
    assert sorted(record.attempts[0].reward for record in records if record.worker) == [0, 0, 1, 1, 1, 1]
    assert len(data("session", "ps", "-a")) == 6
