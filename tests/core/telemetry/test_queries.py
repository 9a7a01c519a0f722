"""The telemetry's tools and commands, on one healthy lab."""

import asyncio
import re
import time

import pytest

from netdrill.core.errors import BadInput
from netdrill.core.probes.runner import probe
from netdrill.core.store import events
from netdrill.core.telemetry import history, metrics, service
from netdrill.core.telemetry.times import Span
from tests.support.cli import data, netdrill
from tests.support.labs import booted, eventually
from tests.support.telemetry import incident, investigate

COSTLY = "max_over_time(sum_over_time(node_network_up[1d:1s])[1d:1s])"
REFUSED = [
    ("prometheus_query", {"query": "rate(up["}, "isn't valid PromQL"),
    ("prometheus_query", {"query": "probe_timeout_seconds{"}, "isn't valid PromQL"),
    ("prometheus_query", {"query": "service_up / on() service_up"}, "can't be evaluated"),
    ("prometheus_query", {"query": "service_up", "step": 0}, "at least a second"),
    ("syslog_query", {"start_time": 30}, "is not a time"),
    ("netflow_query", {"start_time": "2090-01-01"}, "is after the end"),
    ("prometheus_query", {"query": COSTLY}, "too costly"),
    ("prometheus_query", {"query": "x" * 5000}, "4,000 characters"),
    ("prometheus_query", {"query": "service_up", "step": "0.01"}, "at least a second"),
    ("syslog_query", {"host": "router9"}, "no node 'router9'"),
    ("syslog_query", {"start_time": "yesterday"}, "is not a time"),
    ("syslog_query", {"start_time": -5, "end_time": -50}, "is after the end"),
    ("netflow_query", {"filter": "port eighty"}, "nfdump refused the filter"),
    ("netflow_query", {"filter": "@include /etc/passwd"}, "a flow filter may have"),
    ("netflow_query", {"exporter": "pc1"}, "no flow exporter 'pc1'"),
    ("netflow_query", {"aggregate_by": "colour"}, "no flow field 'colour'"),
    ("show_change", {"change_id": "--all"}, "no change '--all'"),
]


@pytest.fixture(scope="module")
async def lab():
    async with incident("simple_bgp", seed=1) as session:
        yield session


async def test_a_bad_or_costly_query_gets_a_clear_error_and_the_next_one_works(lab):
    async def procedure(ask):
        for tool, arguments, words in REFUSED:
            assert words in await ask.refusal(tool, **arguments), (tool, arguments)
        return await ask("prometheus_query", query='service_up{service="frr"}')

    assert list((await investigate(lab, procedure))["series"].values()) == [1, 1]


async def test_a_search_text_and_a_log_line_stay_text(lab):
    line = '"; $(id) \\n .* [x'
    await lab.lab.run("router1", ["sh", "-c", 'printf "%s\\033[2J\\n" "$1" >>/var/log/frr/frr.log', "sh", line])

    async def procedure(ask):
        async def found():
            return (await ask("syslog_query", contains=line)).splitlines()[1:]

        return await eventually(found)

    [found] = await investigate(lab, procedure)
    assert found.endswith(f" router1 frr: {line} [2J")


async def test_flows_show_the_background_traffic_and_not_the_checks_pings(lab):
    async def procedure(ask):
        async def bulk():
            return (await ask("netflow_query", exporter="router2", filter="dst port 873"))["flows"]

        return await eventually(bulk), (await ask("netflow_query", filter="proto icmp and icmp-type 8"))["flows"]

    bulk, pings = await investigate(lab, procedure)
    assert {(flow["exporter"], flow["proto"], flow["dstport"]) for flow in bulk} == {("router2", "tcp", 873)}
    assert {flow["srcip"] for flow in bulk} <= {lab.network.node(name).ips[0] for name in ("pc1", "pc2")}
    assert pings == []


async def test_what_an_attempt_saw_is_kept_with_its_session(lab):
    async def procedure(ask):
        return await ask("show_change", change_id=lab.network.production.changes[0].id)

    seen = await investigate(lab, procedure)
    assert seen in [event.output for event in lab.folder.follow().news() if isinstance(event, events.ToolReturned)]


async def test_innocent_changes_add_alter_and_remove_lines_and_end_at_the_real_configuration(lab):
    newest = set()
    for change in lab.network.production.changes:
        for node, (edit, *others) in change.edits.items():
            _, diff = await history.diff(lab.lab, lab.network, change.id, node)
            added, removed = ("".join(re.findall(rf"(?m)^\{sign}(?!--|\+\+).*", diff)) for sign in "+-")
            assert (edit.search_texts[0] in added) == (edit.action != "remove"), (change, diff)
            old = [address for each in (edit, *others) for address in each.old_addresses]
            assert all(address in removed for address in old), (change, diff)
            assert bool(removed) == bool(old), (change, diff)
            newest |= set() if change.age else {each.action for each in (edit, *others)}
    assert newest - {"add"}


async def test_harmless_alerts_begin_at_the_deployment_in_a_healthy_lab(lab):
    async def procedure(ask):
        fallen = "{0} == 0 and max_over_time({0}[1h]) == 1".format
        names = ("service_up", "node_network_up", "probe_success")
        return [(await ask("prometheus_query", query=fallen(name)))["total"] for name in names]

    assert all(await investigate(lab, procedure))


async def test_an_interface_that_has_gone_is_down_and_an_odd_log_name_does_not_stop_the_collector(lab):
    await lab.lab.run("pc1", ["bash", "-c", "mkdir /var/log/$'x\\xff'; echo hello >/var/log/$'x\\xff/x\\xff'.log"])
    for command in ("add name t0 up type bridge", "delete t0"):
        await lab.lab.run("pc1", ["ip", "link", *command.split()])
        await service.sample(lab.lab)
    [series] = await metrics.at(lab.lab, lab.network, 'node_network_up{device="t0"}', time.time())
    assert series.latest == 0
    [now] = await metrics.at(lab.lab, lab.network, "time() + 0.5", 1_798_701_606)
    assert now.latest == 1_798_701_606


async def test_no_node_can_see_the_telemetry(lab):
    for node in ("router1", "pc1"):
        seen = (await lab.exec(node, "ps -e -o comm=; ss -Htuln; ls /run")).text
        assert not [word for word in ("victoria", "nfcapd", "tcpdump", "telemetry", ":8428", ":2055") if word in seen]


async def test_removing_a_legitimate_filter_breaks_a_check(lab):
    check = next(check for check in lab.network.intent if check.kind == "blocked")
    rules = (await lab.lab.run(check.peer, ["nft", "list", "ruleset"])).text
    await lab.lab.run(check.peer, ["nft", "flush", "ruleset"])
    try:
        assert (await probe(lab.lab, lab.network, [check])).failing == {check.id}
    finally:
        await lab.lab.run(check.peer, ["nft", "--file", "-"], stdin=rules)


async def test_the_commands_show_the_same_telemetry(lab):
    def use():
        chosen = ("--session_id", lab.id)
        assert {row["host"] for row in data("logs", "ADJCHANGE", "--node", "router1", *chosen)} == {"router1"}
        assert "ServiceDown" in netdrill("alerts", *chosen).stdout
        assert "GRAPH" in netdrill("metrics", "node_processes", "--since", "1m", *chosen).stdout
        assert "GRAPH" in netdrill("metrics", "1e308 * sin(time())", "--since", "1m", "--step", "1", *chosen).stdout
        assert "\n@@" in netdrill("changes", data("changes", *chosen)[0]["id"], *chosen).stdout
        assert "isn't valid PromQL" in netdrill("metrics", "sum(", *chosen, code=2).stderr

    await asyncio.to_thread(use)


async def test_a_clean_lab_says_how_to_get_telemetry():
    async with booted() as session:
        with pytest.raises(BadInput, match="--realism production"):
            await history.entries(session.lab, session.network)


@pytest.mark.parametrize("start", ["2026-01-31T12:00:00Z", "2026-01-31T13:00:00+01:00", "2026-01-31 12:00", 1769860800])
def test_a_time_may_be_written_in_several_ways(start):
    assert Span.between(start, "1769860860") == Span(1769860800, 1769860860)
