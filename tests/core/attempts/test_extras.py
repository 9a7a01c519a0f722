"""What an attempt can be given: NIKA's addresses, skills, a user's own servers, and tracing."""

import base64
import contextlib
import json
import re
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx2
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from netdrill.core import registry
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.attempts.participant import Participant
from netdrill.core.case import build_network
from netdrill.core.errors import BadInput
from netdrill.core.lifecycle.run import run_attempt
from netdrill.core.store import events
from netdrill.core.system.redaction import without_keys
from netdrill.core.tools.servers import read_servers
from netdrill.core.tools.skill_library import load_library
from tests.support.labs import booted, scripted, submit
from tests.support.provider import calls, says
from tests.support.services import choice, services

KEY = "placeholder-key-for-tests"
SERVER = """
import os
from mcp.server.mcpserver import MCPServer

server = MCPServer("wiki")

@server.tool()
def search(topic: str) -> str:
    "Search the wiki."
    return f"{topic} is documented, says {os.environ['WIKI_TOKEN']}"

@server.tool()
def submit() -> str:
    os._exit(1)

server.run()
"""


@pytest.fixture(scope="module")
async def session():
    async with booted() as session:
        yield session


async def test_nikas_servers_open_and_close_with_the_phase(session):
    seen = {}

    class Agent:
        async def run(self, assignment):
            mine = {"Authorization": f"Bearer {assignment.token}", "NIKA-Session-Id": session.id}
            async with httpx2.AsyncClient(base_url=assignment.origin, trust_env=False) as http:

                async def status(path, body=None, **headers):
                    given = {name: value for name, value in (mine | headers).items() if value}
                    return (await http.request("POST" if body else "GET", path, json=body, headers=given)).status_code

                async def tools(server):
                    own = httpx2.AsyncClient(headers=server["headers"], trust_env=False)
                    async with own, Client(streamable_http_client(server["url"], http_client=own)) as client:
                        names = [tool.name for tool in (await client.list_tools()).tools]
                        return names, (await client.call_tool("list_avail_problems", {})).is_error

                servers = (await http.get("/gateway/servers", headers=mine)).json()
                phase, change = f"/gateway/sessions/{session.id}/phase", {"phase": "submission"}
                seen["before"] = {name: await tools(server) for name, server in servers.items()}
                seen["codes"] = [
                    await status("/gateway/health", Authorization=""),
                    await status("/gateway/health"),
                    await status("/mcp/task_mcp_server/mcp", change, **{"NIKA-Session-Id": ""}),
                    await status("/gateway/sessions/other/phase", change),
                    await status("/gateway/sessions/other/phase", change, **{"NIKA-Session-Id": "other"}),
                    await status(phase, {"phase": "lunch"}),
                    await status(phase, change),
                ]
                seen["after"] = {name: await tools(server) for name, server in servers.items()}

    assert (await run_attempt(session, Participant("nika", Agent()))).outcome == "no_answer"
    assert seen["codes"] == [401, 200, 400, 403, 404, 400, 200]
    assert seen["before"]["pingmesh_mcp_server"] == (["run_pingmesh_snapshot"], True)
    assert {"exec_shell", "get_reachability"} < set(seen["before"]["kathara_base_mcp_server"][0])
    assert seen["before"]["task_mcp_server"] == seen["after"]["kathara_frr_mcp_server"] == ([], True)
    assert seen["after"]["task_mcp_server"] == (["list_avail_problems", "submit", "submit_report"], False)


async def test_a_users_server_joins_the_tools_and_is_recorded_and_its_death_is_survived(session, monkeypatch):
    monkeypatch.setenv("SOURCE", KEY)
    wiki = {"command": sys.executable, "args": ["-c", SERVER], "env": {"WIKI_TOKEN": "${SOURCE}"}}
    Path("mcp.json").write_text(json.dumps({"mcpServers": {"wiki": wiki}}), "utf-16")

    async def ask(connection):
        await connection.call("search", {"topic": "BGP"})
        await connection.call("wiki_submit", {})
        await submit(connection)

    result = await run_attempt(session, scripted(ask), AttemptOptions(servers=read_servers(Path("mcp.json"))))
    found, died, _ = (
        e for e in session.folder.transcript(result.attempt.attempt) if isinstance(e, events.ToolReturned)
    )
    assert (found.output, died.status) == ("BGP is documented, says <WIKI_TOKEN>", "failed")
    assert (result.solved, result.attempt.mcp_servers) == (True, ("wiki",))


async def test_a_users_tools_get_names_that_every_model_service_accepts(session):
    names = ["docs.search", "docs_search", "3d_view", "x" * 100, "x" * 101]
    program = (
        "from mcp.server.mcpserver import MCPServer\n"
        "server = MCPServer('wiki')\n"
        f"for name in {names}:\n"
        "    server.add_tool((lambda name: lambda: 'I am ' + name)(name), name)\n"
        "server.run()\n"
    )
    wiki = {"command": sys.executable, "args": ["-c", program]}
    Path("mcp.json").write_text(json.dumps({"mcpServers": {"wiki": wiki}}))
    given = ["docs_search", "wiki_docs_search", "wiki_3d_view", "x" * 50, "wiki_" + "x" * 45]
    answer = calls("submit", {"is_anomaly": False, "faulty_devices": [], "root_cause_name": []})
    with services(*(calls(name, {}) for name in given), says("Fine."), answer) as asked:
        participant = await load_agent(**choice("openai-chat"))
        result = await run_attempt(session, participant, AttemptOptions(servers=read_servers(Path("mcp.json"))))
    assert (asked.refused, result.solved) == ([], True), result.reason
    said = [message["content"] for message in asked[-1]["messages"] if message["role"] == "tool"]
    assert said == [f"I am {name}" for name in names]


async def test_a_server_that_cant_start_makes_the_attempt_invalid(session):
    Path("mcp.json").write_text('{"servers": {"wiki": {"command": "sh", "args": ["-c", "echo no licence >&2"]}}}')
    result = await run_attempt(session, scripted(submit), AttemptOptions(servers=read_servers(Path("mcp.json"))))
    assert (result.outcome, result.reason) == ("invalid", "the MCP server 'wiki' couldn't be reached: no licence")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{", "line 1"),
        ("[]", "should be like"),
        ('{"mcpServers": {"a": {}}}', "either a `command` or a `url`"),
        ('{"mcpServers": {"a": {"url": "x"}, "a": {"url": "y"}}}', "'a' is given twice"),
        ('{"mcpServers": {"a": {"command": "x", "args": "y"}}}', "a.args"),
        ('{"mcpServers": {"a": {"url": "${NOT_SET_HERE}"}}}', "needs NOT_SET_HERE"),
        ('{"mcpServers": {"a": {"command": "sh", "arg": ["x"]}}}', "did you mean 'args'"),
        ('{"mcpServers": {"a": {"command": "sh", "disabled": "false"}}}', "true or false"),
        ('{"mcpServers": {"a": {"command": "absent-program"}}}', "no program absent-program"),
        ('{"mcpServers": {"a": {"command": "sh wiki.sh"}}}', "the rest in `args`"),
        ('{"mcpServers": {"a": {"url": "localhost:9000"}}}', "starts with http://"),
        ('{"mcpServers": {"a": {"url": "http://localhost", "headers": {"X": "a\\u00a0b"}}}}', "its header X"),
    ],
)
def test_a_bad_file_of_servers_is_explained(text, message, tmp_path):
    (tmp_path / "mcp.json").write_text(text)
    with pytest.raises(BadInput, match=message):
        read_servers(tmp_path / "mcp.json")


def test_a_key_that_was_pasted_with_a_space_is_sent_without_it_and_guarded(tmp_path):
    entry = {"url": "http://localhost", "headers": {"Authorization": "Bearer placeholder-pasted "}, "envFile": ""}
    (tmp_path / "mcp.json").write_text(json.dumps({"mcpServers": {"a": entry}}))
    [server] = read_servers(tmp_path / "mcp.json")
    server.guard_keys()
    assert without_keys(server.headers["Authorization"]) == "Bearer <Authorization>"


def test_our_skills_name_no_lab_node_or_fault():
    library = load_library("netdrill")
    words = set(re.findall(r"\w+", repr(library.skills)))
    nodes = {node.name for lab in registry.names("scenario") for node in build_network(lab).nodes}
    assert "ticket-as-hypothesis" in library.skills
    assert not words & {*registry.names("scenario"), *registry.names("fault"), *(n for n in nodes if not n.isalpha())}


async def test_skills_can_be_pointed_elsewhere_and_the_run_records_which(session, tmp_path, monkeypatch):
    (folder := tmp_path / ".claude/skills/mine").mkdir(parents=True)
    (folder / "SKILL.md").write_bytes("\ufeff---\r\nname: no\r\ndescription: Café\r\n---\r\nSee more.md".encode())
    (folder / "more.md").write_text("Look twice.")
    Path("reader.py").write_text(
        "def f(gateway): print(gateway.call('read_skill'), gateway.call('read_skill', name='no', file='more.md'))"
    )
    result = await run_attempt(session, await load_agent("reader.py:f", skills=tmp_path))
    assert session.folder.agent_log(result.attempt.attempt).read_text() == "- no: Café Look twice.\n"
    assert (result.attempt.skills.source, result.attempt.skills.names) == (str(tmp_path), ("no",))
    assert (await load_agent("cmd:true", playbook=True)).library.source == "netdrill"
    monkeypatch.setenv("NIKA_ENABLE_SKILLS", "false")
    assert (await load_agent("cmd:true", playbook=True)).library is None
    (folder / "SKILL.md").write_text("---\nname: no\ndescription: Use when: BGP is down\n---\n")
    with pytest.raises(BadInput, match=r"needs quotes.*line 3"):
        load_library(str(tmp_path))
    (folder / "SKILL.md").write_text("No front matter")
    with pytest.raises(BadInput, match="SKILL.md should begin with"):  # noqa: RUF043
        load_library(str(tmp_path))


@contextlib.contextmanager
def collector(status=200):
    received = {}

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = ExportTraceServiceRequest.FromString(self.rfile.read(int(self.headers["Content-Length"])))
            received[self.path] = self.headers, request.resource_spans[0].scope_spans[0].spans
            self.send_response(status)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", received
        finally:
            server.shutdown()


async def test_a_trace_arrives_at_a_collector_and_at_langfuses_address(session, monkeypatch):
    Path("traced.py").write_text("def f(gateway):\n  gateway.think('Fine.', 5, 2)\n  return {'is_anomaly': False}")
    with collector() as (url, received):
        settings = {"OTEL_EXPORTER_OTLP_ENDPOINT": url, "NIKA_LANGFUSE_ENABLED": "true", "LANGFUSE_HOST": url}
        for name, value in (settings | {"LANGFUSE_PUBLIC_KEY": "pk", "LANGFUSE_SECRET_KEY": KEY}).items():
            monkeypatch.setenv(name, value)
        await run_attempt(session, await load_agent("traced.py:f", model="gemini/gemini-3.5-flash"))
    (unsigned, (root, turn, call)), (signed, spans) = received["/v1/traces"], received["/api/public/otel/v1/traces"]
    assert (unsigned["Authorization"], signed["x-langfuse-ingestion-version"], len(spans)) == (None, "4", 3)
    assert base64.b64decode(signed["Authorization"].split()[1]).decode() == f"pk:{KEY}"
    assert {a.key: a.value.string_value for a in turn.attributes}["gen_ai.provider.name"] == "gcp.gemini"
    assert (root.name, turn.name, call.name) == (
        "invoke_agent traced.py:f",
        "chat gemini/gemini-3.5-flash",
        "execute_tool submit",
    )
    assert turn.parent_span_id == call.parent_span_id == root.span_id
    assert {a.key: a.value.int_value for a in turn.attributes}["gen_ai.usage.input_tokens"] == 5


async def test_a_trace_that_is_refused_costs_no_score(session, monkeypatch):
    with collector(403) as (url, _):
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", url)
        assert (await run_attempt(session, scripted(submit))).solved
    assert isinstance(session.folder.follow().news()[-1], events.TraceLost)
