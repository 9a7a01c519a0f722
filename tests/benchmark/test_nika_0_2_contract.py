"""A case of NIKA 0.2, from its row to its summary, as an agent written for that release meets it."""

import contextlib
import csv
import json
from pathlib import Path

import httpx2
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from netdrill.benchmark.cases.reader import read_suite
from netdrill.benchmark.report import results
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.attempts.participant import Participant
from netdrill.core.lifecycle.deployment import new_session
from netdrill.core.lifecycle.preparation import prepare_incident
from netdrill.core.lifecycle.run import run_attempt
from netdrill.core.store import events
from tests.support.labs import scripted
from tests.support.protocols import offered
from tests.support.provider import calls, provider, says

ROW = """\
cases:
- scenario: simple_bgp
  problem: link_capacity_bottleneck
  inject: {host_name: pc1, intf_name: eth0, symptom_host: pc2}
  root_causes: [{resource: {kind: link, name: "pc1:eth0--router1:eth1"}, fault_type: link_capacity_bottleneck}]
"""
RIGHT = {"resource_id": "link/pc1:eth0--router1:eth1", "fault_type": "link_capacity_bottleneck"}


@pytest.fixture(scope="module")
async def session(tmp_path_factory):
    (path := tmp_path_factory.mktemp("nika") / "dev.yaml").write_text(ROW)
    [case] = read_suite(path)[1]
    async with new_session(case) as session:
        await prepare_incident(session, case)
        yield session


@contextlib.asynccontextmanager
async def client_of(server):
    async with (
        httpx2.AsyncClient(headers=server["headers"], trust_env=False) as http,
        Client(streamable_http_client(server["url"], http_client=http)) as client,
    ):
        yield client


async def test_an_agent_of_nikas_freezes_its_report_and_submits_through_a_stock_client(session, tmp_path):
    seen = {}

    class Agent:
        async def run(self, assignment):
            headers = {"Authorization": f"Bearer {assignment.token}", "NIKA-Session-Id": session.id}
            async with httpx2.AsyncClient(base_url=assignment.origin, headers=headers, trust_env=False) as http:
                servers, phase = (await http.get("/gateway/servers")).json(), f"/gateway/sessions/{session.id}/phase"
                async with client_of(servers["kathara_base_mcp_server"]) as base:
                    seen["base"] = {tool.name for tool in (await base.list_tools()).tools}
                    shell = {"host_name": "pc1", "command": "sleep 5", "timeout": 0.2}
                    seen["shell"] = (await base.call_tool("exec_shell", shell)).content[0].text
                    seen["unfrozen"] = (await http.post(phase, json={"phase": "submission"})).status_code
                    for report in ("The first link is slow.", "On second thought, it isn't."):
                        answer = await http.post(phase, json={"phase": "submission", "diagnosis_report": report})
                    seen["prompt"] = answer.json()
                    await http.post(phase, json={"phase": "diagnosis"})
                    seen["late"] = (await base.call_tool("exec_shell", shell)).content[0].text
                    await http.post(phase, json={"phase": "submission"})
                async with client_of(servers["task_mcp_server"]) as task:
                    seen["task"] = [tool.name for tool in (await task.list_tools()).tools]
                    wrong = [
                        [RIGHT | {"resource_id": "node/pc9"}],
                        [RIGHT | {"fault_type": "gremlins"}],
                        [RIGHT] * 2,
                        [],
                    ]
                    tries = [*((True, causes) for causes in wrong), (False, [RIGHT]), (True, [RIGHT]), (False, [])]
                    seen["answers"] = [
                        await task.call_tool("submit", {"is_anomaly": verdict, "root_causes": causes})
                        for verdict, causes in tries
                    ]

    result = await run_attempt(session, Participant("nika", Agent()))
    assert seen["base"] == {"exec_shell", "curl_web_test", "iperf_test", "active_tcp_probe", "get_more_output"}
    assert (seen["task"], seen["unfrozen"]) == (["submit"], 400)
    assert seen["shell"].startswith("[TIMEOUT] The command was stopped after 0.2 s")
    assert "the diagnosis is frozen" in seen["late"]
    prompt = seen["prompt"]
    assert prompt["diagnosis_report"] == "The first link is slow."
    assert {"id": RIGHT["resource_id"], "kind": "link"} in prompt["resources"]
    kinds = {fault["id"]: fault["owner_kind"] for fault in prompt["fault_ontology"]}
    assert (kinds["link_capacity_bottleneck"], kinds["bgp_asn_misconfig"]) == ("link", "node_or_k8s")
    assert not {"link_bandwidth_throttling", "host_crash"} & kinds.keys()
    verdicts = [json.loads(answer.content[0].text)[0].split()[1] for answer in seen["answers"]]
    assert verdicts == [*["rejected:"] * 5, "success.", "rejected:"]
    assert not any(answer.is_error for answer in seen["answers"])
    assert (result.solved, result.metrics.rca_f1, result.metrics.score_status) == (True, 1, "scored")
    transcript = session.folder.transcript(result.attempt.attempt)
    assert sum(isinstance(event, events.DiagnosisFrozen) for event in transcript) == 1

    results.write_csv(tmp_path / "summary.csv", [row for row, _ in results.rows_of(session.folder.record())])
    row = list(csv.DictReader(Path(tmp_path, "summary.csv").read_text().splitlines()))[-1]
    names = list(row)
    assert (names[2:4], names[6:8], names[31]) == (
        ["failure_domain", "problem"],
        ["session_id", "outcome"],
        "fault_type_f1",
    )
    assert (row["failure_domain"], row["problem"], row["outcome"]) == ("link_interface", RIGHT["fault_type"], "success")


@pytest.mark.full
async def test_a_model_is_shown_the_catalogue_only_after_its_report_and_may_mend_a_rejected_answer(
    session, monkeypatch
):
    end = RIGHT | {"resource_id": "interface/router1/eth1"}
    answers = (
        calls("submit", {"is_anomaly": True, "root_causes": [each]}) for each in (end | {"fault_type": "x"}, end)
    )
    with provider(says("The link to pc1 is shaped."), *answers) as (url, requests):
        monkeypatch.setenv("OPENAI_API_KEY", "placeholder-key-for-tests")
        monkeypatch.setenv("OPENAI_BASE_URL", url)
        result = await run_attempt(session, await load_agent(model="gpt-4o-mini"))
    assert result.solved, result.reason
    assert "link_capacity_bottleneck" not in str(requests[0])
    assert "link_capacity_bottleneck" in str(requests[1]["messages"][-1])
    assert "list_avail_problems" not in offered(requests[1])
    assert session.folder.submission(result.attempt.attempt).diagnosis_text == "The link to pc1 is shaped."


async def test_a_capture_sees_a_tcp_probe_through_wiresharks_filters(session):
    seen = {}

    async def work(connection):
        async def ask(tool, **arguments):
            return json.loads(await connection.whole_result(tool, arguments))

        start = {"device": "router2", "interface": "eth1"}
        seen["bad"] = await connection.call("packet_capture_start", start | {"capture_filter": "tcp prot 1"})
        mine = {"capture_id": (await ask("packet_capture_start", **start, capture_filter="tcp"))["capture_id"]}
        flow = {"source_port": 5001, "destination_port": 5002, "payload_seed": 1, "packets": 5}
        seen["probe"] = await ask("active_tcp_probe", source="pc2", destination="200.1.1.1", **flow)
        seen["stopped"] = await ask("packet_capture_stop", **mine)
        wanted = mine | {"display_filter": "tcp.len == 256"}
        seen["packets"] = await ask("packet_capture_inspect", **wanted, view="packets", limit=2, offset=1)
        for view in ("summary", "protocol", "expert"):
            arguments = mine | {"view": view, "protocol": "TCP", "limit": 1}
            seen[view] = await connection.whole_result("packet_capture_inspect", arguments)
        seen["typo"] = await connection.call("packet_capture_inspect", mine | {"display_filter": "tcp.lenn == 1"})
        await connection.submit({"is_anomaly": False})

    result = await run_attempt(session, scripted(work))
    assert (result.outcome, result.metrics.rca_f1, result.metrics.harm) == ("answered", 0, 0), result.reason
    assert (seen["probe"]["acked"], seen["probe"]["error"]) == (5, None)
    assert seen["stopped"]["packets"] >= 13
    assert (seen["packets"]["matching"], [row["source"] for row in seen["packets"]["packets"]]) == (
        5,
        ["200.1.1.2"] * 2,
    )
    assert "200.1.1.2" in seen["summary"]
    assert seen["protocol"].count("Transmission Control Protocol") == 1
    assert "Connection establish request" in seen["expert"]
    assert (seen["bad"].is_error, seen["typo"].is_error) == (True, True)
    assert "syntax error" in seen["bad"].text
    assert "tcp.lenn" in seen["typo"].text
