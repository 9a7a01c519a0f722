"""Causes are found through the telemetry tools alone. No procedure here is told where the fault is."""

import re
from collections import Counter

import pytest

from netdrill.core.lab import OUTSIDE
from netdrill.core.telemetry import layout
from tests.support.labs import booted, eventually, injected
from tests.support.telemetry import incident, investigate

HEALTHY_AND_LATEST = ("git", f"--git-dir={layout.HISTORY}", "diff", "healthy", "main")

pytestmark = pytest.mark.usefixtures("home")


async def test_a_wrong_as_number_is_found_by_its_log_lines_and_its_diff():
    async def procedure(ask):
        async def complaints():
            lines = await ask("syslog_query", program="bgpd", contains="Bad Peer AS", limit=200)
            return re.findall(r"Z (\S+) frr/bgpd: %NOTIFICATION: received from neighbor (\S+)", lines)

        refused = Counter(router for router, _ in set(await eventually(complaints)))
        [(suspect, _)] = refused.most_common(1)
        assert suspect in {alert["node"] for alert in await ask.firing("RoutingSessionDown")}
        edits = re.findall(r"(?m)^-router bgp (\d+)\n\+router bgp (\d+)$", "".join((await ask.diffs(suspect)).values()))
        return suspect, edits

    async with incident("dc_clos_bgp", "bgp_asn_misconfig", host_name="spine_router_0_1") as session:
        suspect, [(old, new)] = await investigate(session, procedure)
        assert (suspect, int(old)) == ("spine_router_0_1", session.network.node(suspect).features["bgp"].asn)
        assert f"router bgp {new}\n" in (await session.exec(suspect, "vtysh -c 'show running-config'")).text


async def test_a_saturated_link_is_found_by_its_graph_and_the_flows_that_fill_it():
    async def procedure(ask):
        alert, *_ = await eventually(lambda: ask.firing("QueueDrops"))
        node, port = alert["node"], re.search(r"device=(\S+)", alert["subject"])[1]
        query = f'node_qdisc_drops_total{{node="{node}",device="{port}"}}'

        async def rising_drops():
            [graph] = (await ask("prometheus_query", query=query, start_time=-120, step=1))["series"].values()
            drops = [count for count in graph if count is not None]
            return drops if drops[-1] > drops[0] else None

        drops = await eventually(rising_drops)
        assert drops == sorted(drops)

        async def heavy_flows():
            found = await ask("netflow_query", filter="proto udp", aggregate_by=["srcip", "dstip"])
            flows = [flow for flow in found["flows"] if flow["bytes"] > 500_000]
            return flows if len({flow["srcip"] for flow in flows}) > 1 else None

        [address] = {flow["dstip"] for flow in await eventually(heavy_flows)}
        return (await ask("get_inventory", nodes=[node]))["nodes"][node]["neighbours"][port], address

    async with incident("dc_clos_service", "incast_traffic_network_limitation", host_name="webserver0_pod0") as session:
        far_end, address = await investigate(session, procedure)
        assert (far_end, address) == ("webserver0_pod0:eth0", session.network.node("webserver0_pod0").ips[0])


async def test_a_crashed_service_is_found_by_its_graph_and_its_last_log_line_and_has_no_change():
    async def procedure(ask):
        assert [alert for alert in await ask.firing("ProbeFailed") if "probe=dns" in alert["subject"]]
        was_up = "service_up == 0 and max_over_time(service_up[1h]) == 1"
        stopped = (await ask("prometheus_query", query=was_up))["series"]
        assert len(stopped) > 1, "other services should have stopped too, with no effect"
        [series] = [each for each in stopped if 'service="named"' in each]
        node, service = re.search(r'node="(.*)",service="(.*)"', series).groups()
        last_line = (await ask("syslog_query", host=node, program=service, limit=1)).splitlines()[-1]
        return node, service, last_line, await ask.diffs(node)

    async with incident("dc_clos_service", "dns_service_down") as session:
        node, service, last_line, diffs = await investigate(session, procedure)
        assert (node, service) == ("dns_pod0", "named")
        assert last_line.endswith(" exiting")
        assert (await session.exec(node, "tail -n 1 /var/log/named/named.log")).text.strip() in last_line
        healthy = (await session.lab.run(OUTSIDE, [*HEALTHY_AND_LATEST], unseen=True)).text
        assert (bool(diffs), healthy) == (True, "")


async def test_a_healthy_twin_differs_only_by_the_faults_own_change():
    async def procedure(ask):
        inventory = await ask("get_inventory")
        changes = [{**each, "time": ""} for each in (await ask("list_changes", limit=1000))["changes"]]
        diffs = {node: await ask.diffs(node) for node in inventory["nodes"]}
        lines = {
            (node, change, line)
            for node, own in diffs.items()
            for change, diff in own.items()
            for line in re.findall(r"(?m)^[-+](?!--|\+\+).*", diff)
        }
        noise = [(a["node"], a["subject"]) for name in ("InterfaceDown", "ServiceDown") for a in await ask.firing(name)]
        return inventory, changes, sorted(noise), lines

    async def oddities(session):
        show = "nft -s list ruleset; tc qdisc | sed 's/refcnt [0-9]*//'; ip -br link; ip route show proto boot; "
        show += "ip neighbour show nud permanent; cat /etc/hosts /etc/default/heartbeat; ls /etc/init.d"
        shown = {node.name: (await session.exec(node.name, show)).text for node in session.network.nodes}
        return {name: re.sub(r"@if\d+ *", " ", text) for name, text in shown.items()}

    async with incident("simple_bgp", seed=3) as healthy:
        *same, healthy_lines = await investigate(healthy, procedure)
        plan, settings = healthy.network, await oddities(healthy)
    async with incident("simple_bgp", "bgp_asn_misconfig", seed=3, host_name="router2") as faulty:
        *also, faulty_lines = await investigate(faulty, procedure)
        assert (faulty.network, await oddities(faulty)) == (plan, settings)

    assert also == same
    assert len(same[1]) >= 24
    assert same[2]
    assert "drop" in "".join(settings.values())
    extra = sorted((node, line.split()[:2]) for node, _, line in faulty_lines ^ healthy_lines)
    assert extra == [("router2", ["+router", "bgp"]), ("router2", ["-router", "bgp"])]


async def test_a_fault_and_its_revert_leave_the_oddities_that_it_has_nothing_to_do_with():
    show = "tc qdisc show dev eth0 | sed 's/refcnt [0-9]*//'; ip neighbour show nud permanent | sort"
    async with booted(realism="production") as session:
        setup = "tc qdisc replace dev eth0 root handle 1: tbf rate 400mbit burst 1mb latency 20ms; "
        setup += (
            f"ip neighbour replace 195.11.14.1 lladdr {session.network.node('router1').interface('eth1').mac} dev eth0"
        )
        await session.exec("pc1", setup)
        before = (await session.exec("pc1", show)).text
        for fault in ("link_bandwidth_throttling", "arp_acl_block", "arp_cache_poisoning"):
            async with injected(session, fault, host_name="pc1"):
                pass
            assert re.sub(r"burst \S+", "", (await session.exec("pc1", show)).text) == re.sub(r"burst \S+", "", before)


async def test_a_fault_that_removes_the_lines_of_a_later_change_leaves_no_change_empty():
    async def diffs(ask):
        return await ask.diffs("edge")

    # With this seed the fault is drawn to be backdated, and the latest change on the router is of a `network` line.
    async with incident("campus_two_offices", "ospf_neighbor_missing", 688121, "limited", host_name="edge") as session:
        shown = await investigate(session, diffs)
    assert [number for number, diff in shown.items() if "\n@@ " not in diff] == []
    assert "\n- network 172.16.0.0/31 area 0\n" in "".join(shown.values())
