"""The shortcut agents, on one small lab and on plain data."""

import json
import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

from netdrill.agents.runbook.topology import Topology
from netdrill.agents.shortcuts import first_oddity, odd_sibling, youngest_daemon
from netdrill.agents.shortcuts.last_change import LastChange
from netdrill.agents.shortcuts.survey import survey
from netdrill.agents.shortcuts.worst_pinger import worst_pinger
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.lifecycle.run import run_attempt
from netdrill.core.tools.readonly import is_read_only
from tests.support.labs import booted, inject

BENCH = runpy.run_path(str(Path(__file__).parents[2] / "scripts/benches/shortcuts.py"))
HOSTS = ["a1", "a2", "a3"]
STAR = Topology.from_tool(
    {
        "nodes": {"PCs": HOSTS, "Routers (FRRouting)": ["hub"], "OVS switches": ["hub"]},
        "web_sites": {},
        "links": [{"node": h, "interface": "eth0", "peer": "hub", "peer_interface": f"eth{h[1]}"} for h in HOSTS],
    }
)
DIFF = """CHG-2 by netops
- tidy up
diff --git a/r1/frr.conf b/r1/frr.conf
--- a/r1/frr.conf
+++ b/r1/frr.conf
@@ -1,4 +1,4 @@
 one
 two
 three
-old
+new
diff --git a/r2/nftables.conf b/r2/nftables.conf
--- /dev/null
+++ b/r2/nftables.conf
@@ -0,0 +1,3 @@
+one
+two
+three
"""


class Canned:
    """A connection whose tools always give the same results. It keeps the arguments of its calls."""

    def __init__(self, **results):
        self.results, self.calls = results, []

    async def tools(self):
        return [SimpleNamespace(name=name) for name in self.results]

    async def whole_result(self, tool, arguments):
        self.calls.append(arguments)
        return self.results[tool]


async def blamed(session, agent):
    result = await run_attempt(session, await load_agent(agent))
    assert (result.outcome, result.attempt.may_have_changed) == ("answered", False), result.reason
    answer = session.folder.submission(result.attempt.attempt)
    assert answer.is_anomaly == bool(answer.faulty_devices)
    return list(answer.faulty_devices)


@pytest.mark.full
async def test_each_takes_its_shortcut_on_a_real_lab_and_changes_nothing():
    async with booted() as session:
        for agent in ("first_oddity", "odd_sibling", "worst_pinger", "last_change"):
            assert await blamed(session, agent) == [], agent
        await inject(session, "icmp_acl_block", host_name="pc2")
        await session.exec("router1", "setsid --fork sleep 600 </dev/null >/dev/null 2>&1")
        assert await blamed(session, "youngest_daemon") == ["router1"]
        assert await blamed(session, "first_oddity") == ["pc2"]
        assert await blamed(session, "odd_sibling") == ["pc2"]
        assert await blamed(session, "worst_pinger") in (["pc1"], ["pc2"])


async def test_the_commands_for_routers_and_switches_are_read_only_too():
    connection = Canned(exec_shell="")
    vlan_switches = Topology({"VLAN switches (Open vSwitch)": ["hub"]}, {}, STAR.cables)
    for topology in (STAR, vlan_switches):
        for agent in (first_oddity, odd_sibling):
            await survey(connection, topology, lambda node: agent.commands_for(topology, node))  # noqa: B023
    assert [call for call in connection.calls if not is_read_only(call["command"])] == []


def test_the_most_suspicious_oddity_comes_first_and_a_saved_firewall_last():
    nodes = {name: {"queues": ""} for name in STAR.nodes}
    for node, sections in [
        ("hub", {"filters": "\t\ttcp dport 23 drop", "saved_filters": "    tcp dport 23 drop"}),
        ("a1", {"routes": "blackhole 192.0.2.0/24"}),
        ("a2", {"filters": "\t\ttcp dport 23 drop"}),
        ("a3", {}),
    ]:
        nodes[node] = sections
        assert first_oddity.first_oddity(STAR, nodes).device == node


def test_siblings_may_differ_in_names_addresses_and_comments():
    def files(name, more=""):
        return {"files": f"==> /etc/nginx/nginx.conf <==\n# by {name * 2}\nname {name};\nat 192.0.2.{name[1]};\n{more}"}

    nodes = {"hub": {"queues": ""}} | {name: files(name) for name in HOSTS}
    assert odd_sibling.odd_sibling(STAR, nodes) is None
    assert odd_sibling.odd_sibling(STAR, nodes | {"a2": files("a2", "deny all;")}).device == "a2"


@pytest.mark.parametrize(
    ("section", "text", "usual", "unusual"),
    [
        ("logs", "{} /var/log/frr/frr.log", 40, 3),
        ("carrier", "/sys/class/net/eth0/carrier_changes:{}", 2, 4),
        ("processes", "7 (named) S 1 7 7" + " 0" * 15 + " {} 0", 1000, 1200),
    ],
)
def test_each_sign_of_a_past_singles_a_node_out(section, text, usual, unusual):
    nodes = {name: {section: text.format(usual)} for name in HOSTS}
    assert youngest_daemon.node_with_a_past(STAR, nodes) is None
    assert youngest_daemon.node_with_a_past(STAR, nodes | {"a2": {section: text.format(unusual)}}).device == "a2"


def test_pings_count_in_both_directions():
    failing = {"failing_by_source": {"a1": 2, "a2": 2}, "failing_by_destination": {"a3": 2, "a2": 1, "a1": 0}}
    assert worst_pinger({"failing_pairs": 4, **failing}).device == "a2"


@pytest.mark.parametrize(
    ("devices", "expected"),
    [([["r1"], ["r2"]], "r1"), ([["r2", "r1"]], "r1"), ([["r3", "r2"]], "r2"), ([[], ["r3"]], "r3"), ([], None)],
)
async def test_the_last_change_is_blamed_on_a_device_that_lost_a_line_or_else_has_the_largest_diff(devices, expected):
    changes = [{"id": f"CHG-{2 - n}", "time": str(-n), "devices": names} for n, names in enumerate(devices)]
    connection = Canned(list_changes=json.dumps({"total": len(changes), "changes": changes}), show_change=DIFF)
    suspect = await LastChange(None).find_suspect(connection)
    assert (suspect and suspect.device) == expected


def test_the_bench_counts_right_devices_false_alarms_and_exclusions():
    def answers(right, **named):
        return BENCH["Answers"](4, frozenset(right), dict.fromkeys(BENCH["AGENTS"]) | named)

    faulty = [answers({"a1", "hub"}, first_oddity="hub", odd_sibling="a2"), answers({"a1", "a2"})]
    rates = BENCH["summarise"]([*faulty, answers((), odd_sibling="a1"), None])
    assert {
        "| `first_oddity` | 50% | 0% |",
        "| `odd_sibling` | 0% | 100% |",
        "| A random guess | 50% | - |",
        "| Cases excluded | 1 |  |",
    } < set(BENCH["table"]({"Clean": rates}).splitlines())
