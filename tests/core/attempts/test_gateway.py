"""The tools, through the stock MCP client."""

import asyncio
import contextlib
import json
import re
import shlex

import httpx2
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from netdrill.agents.connection import connect
from netdrill.core.agent_contract import MORE_MARK
from netdrill.core.attempts.attempt import Attempt
from netdrill.core.attempts.gateway import app as gateway
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.scoring.harm import HarmWatch
from netdrill.core.system.capacity import cores
from netdrill.core.tools.gist import gist
from tests.support.labs import attempt_record, booted, inject, submit

NIKAS_TOOLS = {
    "get_reachability": [],
    "run_pingmesh_snapshot": ["sources", "targets", "count", "high_latency_ms", "max_pairs"],
    "ping_pair": ["host_a", "host_b", "count", "args"],
    "systemctl_ops": ["host_name", "service_name", "operation"],
    "get_host_net_config": ["host_name"],
    "get_tc_statistics": ["host_name", "intf_name"],
    "netstat": ["host_name", "args"],
    "ip_addr_statistics": ["host_name"],
    "ethtool": ["host_name", "interface", "args"],
    "curl_web_test": ["host_name", "url", "times"],
    "iperf_test": ["client_host_name", "server_host_name", "duration", "client_args", "server_args"],
    "cat_file": ["host_name", "file_path"],
    "exec_shell": ["host_name", "command"],
    "exec_shell_dual": ["host1", "cmd1", "host2", "cmd2"],
    "frr_get_bgp_conf": ["router_name"],
    "frr_get_ospf_conf": ["router_name"],
    "frr_show_running_config": ["router_name"],
    "frr_show_ip_route": ["router_name"],
    "frr_exec": ["router_name", "command"],
    "list_avail_problems": [],
    "submit": ["is_anomaly", "faulty_devices", "root_cause_name"],
}


@pytest.fixture(scope="module")
async def session():
    async with booted() as session:
        yield session


def serving(session, **attempt_options):
    record = attempt_record(**attempt_options)
    return gateway.serve(
        Attempt(
            session, record, HarmWatch(session.lab, session.network, frozenset(), lambda: None), AttemptOptions(), None
        ),
        with_task=False,
    )


@contextlib.asynccontextmanager
async def connected(session, **attempt_options):
    async with serving(session, **attempt_options) as assignment, connect(assignment) as connection:
        yield connection


async def call(session, tool, **arguments):
    async with connected(session) as connection:
        return await connection.call(tool, arguments)


async def test_nikas_tools_have_nikas_arguments(session):
    async with connected(session) as connection:
        tools = {tool.name: tool for tool in await connection.tools()}
    for name, arguments in NIKAS_TOOLS.items():
        schema = tools[name].input_schema
        assert list(schema["properties"])[: len(arguments)] == arguments
        assert set(schema.get("required", ())) <= set(arguments)
        assert tools[name].description


@pytest.mark.parametrize(
    ("tool", "arguments", "expected"),
    [
        ("ping_pair", {"host_a": "pc1", "host_b": "pc2", "count": 2}, "2 received"),
        ("ping_pair", {"host_a": "pc1", "host_b": "200.1.1.2", "count": "1", "args": "-s 99"}, "107 bytes from"),
        ("ping_pair", {"host_a": "router1", "host_b": "router2", "count": 1}, "from 193.10.11.2"),
        ("systemctl_ops", {"host_name": "router1", "service_name": "frr", "operation": "status"}, r"active \(running"),
        ("systemctl_ops", {"host_name": "pc1", "service_name": "frr", "operation": "start"}, "could not be found"),
        ("traceroute", {"host_name": "pc1", "destination": "pc2"}, "1  195.11.14.1 .* 3  200.1.1.2"),
        (
            "capture_packets",
            {"host_name": "router1", "expression": "tcp port 179", "count": 1, "seconds": 20},
            "^[^[]*179.*1 packet captured",
        ),
        ("capture_packets", {"host_name": "pc1", "expression": "udp", "seconds": 1}, r"0 packets captured[^[]*$"),
        ("capture_packets", {"host_name": "pc1", "expression": "-w /tmp/x"}, r"syntax error.*exit code 1"),
        ("capture_packets", {"host_name": "pc1", "expression": "-w x", "by_flow": True}, r"syntax error.*exit code 1"),
        ("get_service_logs", {"host_name": "router1", "service_name": "frr"}, "ADJCHANGE"),
        ("get_host_net_config", {"host_name": "pc1"}, '"ifconfig": "eth0: .*"ip_route": "default via 195.11.14.1'),
        ("get_tc_statistics", {"host_name": "pc1", "intf_name": "eth0"}, "Sent 0 bytes"),
        ("netstat", {"host_name": "router1"}, "0.0.0.0:179 .* LISTEN"),
        ("ip_addr_statistics", {"host_name": "pc1"}, "transns"),
        ("ethtool", {"host_name": "pc1", "interface": "eth0", "args": "-i"}, "driver: veth"),
        ("ethtool", {"host_name": "pc1", "interface": "eth0", "args": ""}, "Link detected: yes"),
        ("curl_web_test", {"host_name": "pc1", "url": "http://pc2/", "times": 1}, "status:000 .*200.1.1.2 port 80"),
        ("iperf_test", {"client_host_name": "pc1", "server_host_name": "pc2", "duration": 1}, "receiver"),
        ("iperf_test", {"client_host_name": "pc1", "server_host_name": "200.1.1.2", "duration": 1}, "receiver"),
        ("iperf_test", {"client_host_name": "pc1", "server_host_name": "pc2", "server_args": "--what"}, "server ended"),
        ("cat_file", {"host_name": "pc1", "file_path": "/etc/hostname"}, "^pc1\n$"),
        ("cat_file", {"host_name": "pc1", "file_path": "x; echo $HOME"}, r"\$HOME.: No such file"),
        ("exec_shell", {"host_name": "pc1", "command": "echo no; exit 3"}, r"^no\n\[exit code 3\]$"),
        ("exec_shell", {"host_name": "pc1", "command": r"printf '\xff\0'"}, "^\ufffd\0$"),
        ("exec_shell", {"host_name": "pc1", "command": "yes"}, r"^\[OVERFLOW\]"),
        ("exec_shell", {"host_name": "pc1", "command": "tcpdump -c 0 --version"}, "tcpdump"),
        ("frr_get_bgp_conf", {"router_name": "router1"}, r"\*> +200.1.1.0/24"),
        ("frr_get_ospf_conf", {"router_name": "router1"}, "ospfd is not running"),
        ("frr_show_running_config", {"router_name": "router2"}, "router bgp 2"),
        ("frr_show_ip_route", {"router_name": "router2"}, r"B>\* 195.11.14.0/24"),
        ("frr_exec", {"router_name": "router1", "command": "show bgp summary"}, "193.10.11.2"),
        (
            "get_design_record",
            {"nodes": ["router2"]},
            '^{"nodes": {"router2": .*"asn": 2, .*"announces": ."200.1.1.0/24',
        ),
        ("list_avail_problems", {}, '^."access_vlan_misconfig", "arp_acl_block"'),
        ("list_avail_problems", {"with_definitions": True}, '"link_down": "An interface is down'),
    ],
)
async def test_a_tool_gives_the_networks_answer(session, tool, arguments, expected):
    answer = await call(session, tool, **arguments)
    assert not answer.is_error, answer.text
    assert re.search(expected, answer.text, re.DOTALL), answer.text


async def test_two_commands_run_together(session):
    capture, ping = "tcpdump -c 1 -nl icmp", "ping -c 10 -i 0.2 200.1.1.2"
    answer = await call(session, "exec_shell_dual", host1="pc2", cmd1=capture, host2="pc1", cmd2=ping)
    assert re.search(r"IP [\d.]+ > [\d.]+: ICMP echo", json.loads(answer.text)["host1"][0])


async def test_one_command_runs_on_every_node_and_equal_outputs_are_given_once(session):
    answer = await call(session, "exec_shell_many", command="hostname | grep -o router1")
    assert json.loads(answer.text)["results"] == [
        {"nodes": ["router1"], "output": "router1\n"},
        {"nodes": ["router2", "pc1", "pc2"], "output": "[exit code 1]"},
    ]


async def test_a_command_for_several_nodes_is_validated_first_and_recorded_for_each(session):
    watch, news = HarmWatch(session.lab, session.network, frozenset(), lambda: None), session.folder.follow()
    attempt = Attempt(session, attempt_record(), watch, AttemptOptions(), None)
    refused = await attempt.call("exec_shell_many", {"host_names": ["pc1", "pc9"], "command": "mkdir /tmp/many"})
    assert (refused.status, "no node 'pc9'" in refused.text) == ("bad_argument", True)
    await attempt.call("exec_shell_many", {"command": "ip route"})
    assert watch.commands == []

    news.news()
    made = await attempt.call("exec_shell_many", {"host_names": ["pc1", "pc2", "pc1"], "command": "mkdir /tmp/many"})
    assert json.loads(made.text)["results"] == [{"nodes": ["pc1", "pc2"], "output": ""}]
    assert watch.commands == ["pc1$ mkdir /tmp/many", "pc2$ mkdir /tmp/many"]
    called, returned = news.news()
    assert (called.nodes, gist(called, returned)) == (("pc1", "pc2"), "1 output from 2 nodes")


@pytest.mark.parametrize(
    ("interface", "places"), [("eth0", [""]), ("any", ["eth1 in", "eth0 out"])], ids=["one interface", "any"]
)
async def test_a_capture_is_summarized_by_flow_with_the_biggest_first(session, interface, places):
    send = "while :; do printf %958s x >&3; printf %58s x >&4; sleep 0.001; done 2>/dev/null"
    sockets = "exec 3>/dev/udp/200.1.1.2/7001 4>/dev/udp/200.1.1.2/7002"
    sender = (await session.exec("pc1", f"({sockets}; {send}) >/dev/null 2>&1 & echo $!")).text
    try:
        arguments = {"interface": interface, "expression": "udp", "count": 300, "seconds": 20, "by_flow": True}
        text = (await call(session, "capture_packets", host_name="router1", **arguments)).text
    finally:
        await session.exec("pc1", f"kill {sender}")
    rows = re.findall(r"(?m)^(\d+) +(\d+) +udp +195.11.14.2:\d+ +200.1.1.2:(\d+) *(.*)$", text)
    assert [port for _, _, port, _ in rows] == ["7001"] * len(places) + ["7002"] * len(places), text
    assert {place for *_, place in rows} == set(places)
    assert all(int(size) == int(packets) * (1000 if port == "7001" else 100) for packets, size, port, _ in rows)
    assert text.startswith(f"{len(rows)} flows, 300 packets, {sum(int(row[1]) for row in rows)} bytes.")


@pytest.mark.parametrize(
    ("tool", "arguments", "expected"),
    [
        ("ping", {}, "no tool 'ping'; did you mean 'ping_pair'"),
        ("ping_pair", {"host_a": "pc1"}, "host_b: Field required. ping_pair takes: host_a, host_b, count, args"),
        ("ping_pair", {"host_a": "pc1", "host_b": "pc3"}, "no node 'pc3' in simple_bgp; did you mean 'pc1'"),
        ("ping_pair", {"host_a": "pc1", "host_b": "pc2", "count": 10**6}, "count: Input should be less than"),
        ("ping_pair", {"host_a": "pc1", "host_b": "pc2", "args": "'"}, "can't split the options"),
        ("exec_shell", {"host_name": "zzz", "command": "id"}, "choose from router1, router2, pc1, pc2"),
        ("exec_shell", {"host_name": ["pc1"], "command": "id", "sudo": True}, "sudo: Extra inputs"),
        ("exec_shell_many", {"host_names": [], "command": "id"}, "leave it out for every node"),
        ("capture_packets", {"host_name": "pc1", "count": 201}, "at most 200; for up to 20000 packets, set by_flow"),
        ("frr_exec", {"router_name": "pc1", "command": "show version"}, "choose from router1, router2"),
        ("systemctl_ops", {"host_name": "pc1", "service_name": "x", "operation": "kill"}, "'start', 'stop'"),
        ("get_service_logs", {"host_name": "router1", "service_name": "../x"}, "choose from frr"),
        ("get_more_output", {"result_id": 9, "offset": 0}, "no cut result has the id 9"),
    ],
)
async def test_a_bad_argument_is_told_apart_and_says_what_is_valid(session, tool, arguments, expected):
    answer = await call(session, tool, **arguments)
    assert answer.is_error
    assert answer.text.startswith("Bad argument: ")
    assert expected in answer.text


async def test_a_contradictory_or_unknown_answer_goes_back_and_is_not_stored(session):
    async with connected(session) as connection:
        contradiction = {"is_anomaly": False, "faulty_devices": ["pc1"], "root_cause_name": []}
        assert "is_anomaly is false, yet" in (await connection.call("submit", contradiction)).text
        assert "did you mean 'pc1'" in (await submit(connection, ["PC1"], ["link_down"])).text
        assert "did you mean 'link_down'" in (await submit(connection, ["pc1"], ["link-down"])).text
    assert session.folder.submission(1) is None


async def test_reachability_says_what_it_covered_and_lists_failures_first(session):
    whole = json.loads((await call(session, "get_reachability")).text)
    assert whole["coverage"].startswith("0 of 2 pairs fail. Probed every ordered pair of PCs")
    assert whole["hosts"] == {"pc1": "195.11.14.2", "pc2": "200.1.1.2"}
    assert whole["results"][0].items() >= {"src": "pc1", "dst": "pc2", "rx": 2, "status": "ok"}.items()

    many = ["pc2", *(f"200.1.1.{n}" for n in range(10, 50))]
    chosen = json.loads((await call(session, "get_reachability", sources=["pc1"], targets=many)).text)
    assert (chosen["pairs"], chosen["failing_by_source"]) == (41, {"pc1": 40})
    assert {row["status"] for row in chosen["results"]} == {"down"}
    assert "lists the first 32" in chosen["coverage"]


async def test_the_pingmesh_counts_every_pair_however_few_it_lists(session):
    arguments = {"sources": ["pc1"], "targets": ["pc2", "200.1.1.9", "router1"], "count": 0, "max_pairs": 1}
    mesh = json.loads((await call(session, "run_pingmesh_snapshot", **arguments)).text)
    assert mesh["summary"].items() >= {"total_pairs": 3, "reachable_pairs": 2, "unreachable_count": 1}.items()
    assert [row["target"] for row in (*mesh["anomalies"], *mesh["results"])] == ["200.1.1.9"] * 2
    strict = json.loads((await call(session, "run_pingmesh_snapshot", count=1, high_latency_ms=0)).text)
    assert [anomaly["type"] for anomaly in strict["anomalies"]] == ["high_latency"] * 2


async def test_a_pair_that_loses_its_first_pings_gets_more_and_is_not_called_down(session):
    rule = "add table ip lossy; add chain ip lossy in { type filter hook input priority 0; }; "
    rule += "add rule ip lossy in icmp type echo-request icmp sequence 1-12 drop"
    await session.exec("pc2", f"nft '{rule}'")
    try:
        lossy, healthy = json.loads((await call(session, "get_reachability")).text)["results"]
        mesh = json.loads((await call(session, "run_pingmesh_snapshot", sources=["pc1"], count=1)).text)
    finally:
        await session.exec("pc2", "nft delete table ip lossy")
    assert lossy.items() >= {"src": "pc1", "tx": 22, "rx": 8, "loss_percent": 63.6, "status": "unstable"}.items()
    assert healthy.items() >= {"tx": 2, "rx": 2, "status": "ok"}.items()
    assert [(row["tx"], row["rx"]) for row in mesh["results"]] == [(21, 8)]
    assert [anomaly["type"] for anomaly in mesh["anomalies"]] == ["packet_loss"]


async def test_the_pages_of_a_long_result_join_to_the_whole(session):
    async with connected(session) as connection:
        text, pages = (await connection.call("exec_shell", {"host_name": "pc1", "command": "seq 12000"})).text, []
        while more := re.search(r"result_id=(\d+), offset=(\d+)", text):
            pages.append(text.rpartition(MORE_MARK)[0])
            text = (await connection.call("get_more_output", {"result_id": more[1], "offset": more[2]})).text
    assert len(pages) == 3
    assert "".join([*pages, text]) == "".join(f"{n}\n" for n in range(1, 12001))


async def test_no_design_withholds_the_record(session):
    async with connected(session, design_record=False) as connection:
        assert "get_design_record" not in [tool.name for tool in await connection.tools()]
        assert (await connection.call("get_design_record", {})).is_error


async def test_the_topology_is_offered_without_the_design_record(session):
    async with connected(session, design_record=False) as connection:
        topology = json.loads((await connection.call("get_topology", {})).text)
    assert topology["nodes"] == {"Routers (FRRouting)": ["router1", "router2"], "PCs": ["pc1", "pc2"]}


async def test_only_an_attempts_own_token_opens_it(session):
    async with serving(session) as own, serving(session) as other, httpx2.AsyncClient(trust_env=False) as http:
        assert own.url.startswith("http://127.0.0.1:")
        for url in (own.url, own.events_url):
            for credential in (None, "Bearer wrong", f"Bearer {other.token}", own.token):
                headers = {"Authorization": credential} if credential else {}
                assert (await http.post(url, json={}, headers=headers)).status_code == 401
        headers = {"Authorization": f"Bearer {own.token}"}
        for report, status in (({"text": "hm"}, 204), ({"text": "hm", "input_tokens": -1}, 400), ({}, 400)):
            reply = await http.post(own.events_url, json={"kind": "thought", **report}, headers=headers)
            assert reply.status_code == status


async def test_a_client_of_the_older_protocol_is_served(session):
    async with (
        serving(session) as assignment,
        httpx2.AsyncClient(headers={"Authorization": f"Bearer {assignment.token}"}, trust_env=False) as http,
        Client(streamable_http_client(assignment.url, http_client=http), mode="legacy") as client,
    ):
        result = await client.call_tool("exec_shell", {"host_name": "pc1", "command": "hostname"})
    assert result.content[0].text == "pc1\n"


@pytest.mark.parametrize(
    ("tool", "arguments", "complaint"),
    [
        ("exec_shell", {"host_name": "pc1", "command": "x" * (1 << 20)}, "100,000 characters"),
        ("exec_shell", {"host_name": "pc1", "command": "x" * (3 << 20)}, "100,000 characters"),
        ("cat_file", {"host_name": "pc1", "x" * (1 << 20): 1}, "100,000 characters"),
        ("get_reachability", {"sources": ["pc1"] * 2000, "targets": ["pc2"] * 2000}, "500 values"),
        ("ethtool", {"host_name": "pc1", "interface": "eth0", "args": "x" * 5000}, "4,096 characters"),
        ("bmv2_get_log", {"rows": 1 << 2000}, "1024 bits"),
        ("x" * 10_000, {}, "200 characters"),
    ],
    ids=["1 MB", "3 MB", "key", "lists", "options", "number", "name"],
)
async def test_a_call_past_a_limit_is_refused_before_it_is_parsed_or_stored(
    session, monkeypatch, tool, arguments, complaint
):
    split, news = [], session.folder.follow()
    news.news()
    monkeypatch.setattr(shlex, "split", split.append)
    start, answer = news.offset, await call(session, tool, **arguments)
    assert (answer.is_error, complaint in answer.text, split) == (True, True, []), answer.text[:200]
    assert [event.name for event in news.news()] == ["tool_start", "tool_end"]
    assert news.offset - start < 10_000


async def test_a_long_command_runs_without_being_parsed(session, monkeypatch):
    split = []
    monkeypatch.setattr(shlex, "split", split.append)
    answer = await call(session, "exec_shell", host_name="pc1", command=f"echo {'x' * 90_000} | wc -c")
    assert (answer.text, split) == ("90001\n", [])


async def test_a_flood_of_calls_takes_turns(session):
    count = "mkdir -p /tmp/calls; touch /tmp/calls/$$; sleep 1; ls /tmp/calls | wc -l; rm /tmp/calls/$$"
    record = attempt_record()
    attempt = Attempt(
        session, record, HarmWatch(session.lab, session.network, frozenset(), lambda: None), AttemptOptions(), None
    )
    calls = (attempt.call("exec_shell", {"host_name": "pc1", "command": count}) for _ in range(48))
    assert 1 < max(int(result.text) for result in await asyncio.gather(*calls)) <= 32


async def test_a_huge_request_is_refused_and_a_long_thought_still_submits_its_block(session):
    async with serving(session) as assignment, httpx2.AsyncClient(timeout=60, trust_env=False) as http:
        origin = assignment.url.removesuffix("/mcp")
        http.headers = {"Authorization": f"Bearer {assignment.token}", "NIKA-Session-Id": session.id}
        for path in ("/mcp", "/events", f"/gateway/sessions/{session.id}/phase"):
            assert (await http.post(origin + path, json="x" * (5 << 20))).status_code == 413
        text = "Thinking. " * 50_000 + "=== DIAGNOSIS ===\nis_anomaly: false\n=== END ==="
        answer = await http.post(f"{origin}/events", json={"kind": "thought", "text": text})
        assert answer.json()["is_error"] is False


@pytest.mark.full
async def test_a_large_healthy_fabric_loses_no_ping_on_busy_cores():
    async with booted("sdn_clos", "l") as session:
        for host in session.network.endpoints[: 2 * cores()]:
            await session.exec(host.name, "timeout 30 sha256sum /dev/zero >/dev/null 2>&1 &")
        report = json.loads((await call(session, "get_reachability")).text)
        assert (report["pairs"], report["failing_pairs"]) == (4032, 0)
        await inject(session, "link_packet_loss", host_name="pc_1_1")
        report = json.loads((await call(session, "get_reachability")).text)
        assert next(iter(report["failing_by_source"])) == "pc_1_1"  # the second try doesn't hide real loss
