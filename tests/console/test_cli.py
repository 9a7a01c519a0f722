"""The commands, each as a process of its own."""

import csv
import json
import os
import pty
import select
import signal
import subprocess
import sys

import httpx2
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from tests.support.cli import COMMAND, background, data, netdrill

pytestmark = pytest.mark.usefixtures("home")

BATCH = """\
cases:
- {scenario: Kath1, problem: link_down, inject: {host_name: client}}
- {scenario: simple_bgp, problem: frr_service_down, inject: {host_name: pc1}}
- {scenario: simple_bgp, problem: host_missing_ip}
- {scenario: simple_bgp, problem: healthy}
"""


def summary(home):
    with (home / "results/0_summary/evaluation_summary.csv").open(newline="") as file:
        return list(csv.DictReader(file))


def test_nikas_walk_through(home):
    session_id = netdrill("env", "run", "simple_bgp").stdout.strip().removeprefix("session_id=")
    assert "1 received" in netdrill("exec", "pc2", "ping", "-c", "1", "195.11.14.2").stdout
    netdrill("failure", "inject", "link_down", "--set", "host_name=pc1", "--set", "intf_name=eth0")
    # ping lingers for 10 s if a router has skipped one of its "unreachable" errors.
    failed = netdrill("exec", "pc2", "ping", "-c", "3", "195.11.14.2", "--timeout", "60", code=1)
    assert "100% packet loss" in failed.stdout
    assert "FAIL  pc2 → pc1 ping" in netdrill("env", "check", code=1).stdout
    assert [(f["problem_name"], f["status"]) for f in data("failure", "ps")] == [("link_down", "injected")]
    assert "solved=true" in netdrill("agent", "run").stdout
    assert "attempt 1  runbook: solved" in netdrill("session", "inspect", "-c").stdout
    assert data("failure", "revert") == {"reverted": ["link_down"], "ok": True, "failures": []}
    assert "add -y" in netdrill("session", "close", code=2).stderr
    assert "still running" in netdrill("eval", "clean", "-y", code=2).stderr
    netdrill("session", "close", "-y")
    assert data("session", "ps") == data("env", "ps") == []
    assert [(row["session_id"], row["status"]) for row in data("session", "ps", "-a")] == [(session_id, "finished")]

    (home / "results" / session_id / "eval_metrics.json").unlink()
    assert data("eval", "metrics")[0]["rca_f1"] == 1.0
    assert json.loads((home / "results" / session_id / "eval_metrics.json").read_text())["solved"]
    assert "Solved 1 of 1" in netdrill("eval", "summary").stdout
    [row] = summary(home)
    assert list(row)[27:29] == ["rca_f1", "solved"]
    assert (row["net_env"], row["root_cause_name"], row["detection_score"]) == ("simple_bgp", "link_down", "1.0")

    (home / "results/notes.txt").write_text("mine")
    netdrill("eval", "clean", stdin="n\n", code=1)
    netdrill("eval", "clean", stdin="y\n")
    assert os.listdir(home / "results") == ["notes.txt"]
    assert data("session", "ps", "--all") == []


@pytest.mark.full
def test_with_several_sessions_a_command_lists_them_and_asks():
    first, second = (data("env", "run", name)["session_id"] for name in ("simple_bgp", "dc_clos_bgp"))
    for arguments in (["exec", "pc1", "true"], ["agent", "run"], ["session", "close", "-y"], ["failure", "ps"]):
        complaint = netdrill(*arguments, code=2).stderr
        assert all(word in complaint for word in (first, second, "dc_clos_bgp/s", "--session_id"))
    assert netdrill("exec", "pc1", "hostname", "--session-id", first).stdout == "pc1\n"
    assert len(data("session", "containers", "--session_id", second)) == 7
    assert len(data("session", "wipe", "-y")) == 2


def test_exec_and_shell_pass_on_output_and_exit_code():
    netdrill("env", "run", "simple_bgp")
    done = netdrill("exec", "pc1", "echo out; echo err >&2; exit 9", code=9)
    assert (done.stdout, done.stderr) == ("out\n", "err\n")
    assert netdrill("exec", "pc1", "seq", "3", "|", "wc", "-l").stdout == "3\n"
    assert "router bgp 1" in netdrill("exec", "router1", "vtysh", "-c", "show running-config").stdout
    assert netdrill("exec", "pc1", "--", "echo", "--json", "a_b").stdout == "--json a_b\n"
    assert "icmp_seq=1" in netdrill("exec", "pc1", "ping", "195.11.14.1", "--timeout", "1", code=124).stdout
    assert "pc1-42" in netdrill("shell", "pc1", stdin="echo $(hostname)-$((6*7)); exit 5\n", code=5).stdout
    assert "pc1-42" in netdrill("shell", "pc1", stdin="echo $(hostname)-$((6*7))\n").stdout

    master, terminal = pty.openpty()
    with subprocess.Popen([*COMMAND, "shell", "pc2"], stdin=terminal, stdout=terminal) as shell:
        for awaited, keys in ((b"root@pc2", b"ping 200.1.1.1\r"), (b"icmp_seq", b"\x03"), (b"loss", b"exit 3\r")):
            screen = b""
            while awaited not in screen:
                assert select.select([master], [], [], 60)[0], screen
                screen += os.read(master, 4096)
            os.write(master, keys)
        assert shell.wait(60) == 3
    os.close(master)
    os.close(terminal)


@pytest.mark.full
def test_a_batch_goes_on_past_cases_that_cannot_run(home):
    (home / "cases.yaml").write_text(BATCH)
    results = data("benchmark", "run", "--config", "cases.yaml", "--session-tag", "trial")
    assert [result["outcome"] for result in results] == ["unsupported", "inert", "answered", "answered"]
    assert all("-trial-" in result["session_id"] for result in results)
    assert data("session", "ps") == []
    told = netdrill("eval", "summary").stdout
    assert all(words in told for words in ("Solved 2 of 2", "localization F1 1.00", "1 unsupported", "1 inert"))
    assert {row["outcome"]: row["rca_f1"] for row in summary(home)}["inert"] == ""
    assert [row["net_env"] for row in data("eval", "summary", "-p", "healthy", "-o", "out.csv")] == ["simple_bgp"]


def test_a_mistake_in_the_last_case_stops_the_run_before_the_first(home):
    (home / "cases.yaml").write_text(BATCH + "- {scenario: simple_bgp, problem: link_dwn}\n")
    assert "cases.yaml, line 6" in netdrill("benchmark", "run", "--config", "cases.yaml", code=2).stderr
    assert not (home / "results").exists()


def test_the_demo_tells_its_story_without_a_terminal():
    story = netdrill("demo").stdout
    assert all(word in story for word in ("Booting dc_clos_bgp/s", "Injected", "Proven", "get_reachability", "Solved"))


@pytest.mark.full
async def test_a_stock_mcp_client_completes_an_incident(home):
    netdrill("env", "run", "simple_bgp")
    netdrill("failure", "inject", "icmp_acl_block", "--set", "host_name=pc2")
    with background("mcp", "serve", "--json", "--name", "=cmd|' /C calc'!A0") as server:
        offer = json.loads(server.stdout.readline())
        assert list(offer) == ["url", "token", "task"]
        assert "icmp" not in offer["task"].lower()
        async with httpx2.AsyncClient(headers={"Authorization": "Bearer wrong"}, trust_env=False) as http:
            assert (await http.post(offer["url"], json={})).status_code == 401
            http.headers["Authorization"] = f"Bearer {offer['token']}"
            async with Client(streamable_http_client(offer["url"], http_client=http)) as client:
                rules = await client.call_tool("exec_shell", {"host_name": "pc2", "command": "nft list ruleset"})
                assert "icmp" in rules.content[0].text
                answer = {"is_anomaly": True, "faulty_devices": ["pc2"], "root_cause_name": ["icmp_acl_block"]}
                assert not (await client.call_tool("submit", answer)).is_error
        assert server.wait(60) == 0
        assert server.stdout.read() == ""

    with background("mcp", "serve", "--json") as server:
        assert json.loads(server.stdout.readline())["token"] != offer["token"]
        server.send_signal(signal.SIGTERM)
        assert server.wait(60) == 0
    netdrill("eval", "summary")
    rows = [(row["agent_type"], row["outcome"], row["solved"]) for row in summary(home)]
    assert rows == [("'=cmd|' /C calc'!A0", "answered", "True"), ("mcp", "invalid", "")]


@pytest.mark.full
def test_listings():
    assert {"dc_clos_bgp", "sdn_star", "simple_bgp"} < {lab["name"] for lab in data("env", "list")}
    assert {"believe_ticket", "llm", "runbook"} < {agent["name"] for agent in data("agent", "list")}
    assert netdrill("failure", "list").stdout.split() == [fault["id"] for fault in data("failure", "list")]
    assert data("failure", "describe", "link_flap")["schema"]["properties"]["down_time"]["default"] == 1
    assert "Seconds down" in netdrill("failure", "describe", "link_flap").stdout
    assert "FAIL" not in netdrill("doctor").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "needs a terminal"),
        ("env run simple", "did you mean 'simple_bgp'"),
        ("env run simple_bgp -s m", "one size only"),
        ("env run simple_bgp --instance-tag ../x", "the tag"),
        ("env run simple_bgp --result_dir /dev/null/x", "can't write results"),
        ("exec pc1 true", "no session is open"),
        ("exec pc1 true --timeout nan", "give seconds"),
        ("session inspect --session_id nope", "no session 'nope'"),
        ("failure inject link_down --set host_name", "KEY=VALUE"),
        ("benchmark run simple_bgp", "give a case"),
        ("benchmark run --config nope.yaml", "can't read nope.yaml"),
        ("benchmark run simple_bgp --problem link_down --set host_name=pc9", "did you mean 'pc1'"),
        ("benchmark run simple_bgp --problem link_down -a runbok", "did you mean 'runbook'"),
        ("eval summary", "there is no results folder"),
    ],
)
def test_bad_input_gets_one_clear_message(home, arguments, message):
    done = netdrill(*arguments.split(), code=2)
    assert message in done.stderr
    assert not done.stdout
    assert not (home / "results").exists()


def test_headless_commands_load_neither_textual_nor_litellm_and_short_ones_not_mcp():
    def imported(*arguments):
        log = netdrill(*arguments, command=[sys.executable, "-X", "importtime", *COMMAND[1:]]).stderr
        return {line.rpartition("|")[2].strip().partition(".")[0] for line in log.splitlines()}

    assert not imported("env", "run", "simple_bgp") & {"textual", "litellm", "mcp"}
    assert not imported("exec", "pc1", "true") & {"textual", "litellm", "mcp", "rich", "yaml"}
    assert imported("agent", "run") & {"textual", "litellm", "mcp"} == {"mcp"}
