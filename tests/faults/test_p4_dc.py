"""Each fault of the P4 data-centre labs does what its definition says, as an operator's own command shows."""

import json
import re

import pytest

from netdrill.core.case import build_network
from netdrill.core.checks import Stream
from netdrill.core.fault import load_fault
from netdrill.core.lifecycle.run import run_attempt
from tests.support.labs import booted, eventually, injected, scripted

pytestmark = pytest.mark.usefixtures("home")

LEAF, GATEWAY = {"host_name": "leaf_1"}, {"host_name": "gateway_1"}
UPLINK = GATEWAY | {"intf_name": "eth1"}
# Prints what a connection to the virtual address is told, when it asks again and again for a second.
LASTING = """python3 -c '
import http.client, time
connections = [http.client.HTTPConnection("20.0.0.1", timeout=2) for _ in range(8)]
for _ in range(4):
    for each in connections:
        each.request("HEAD", "/")
        each.getresponse().read()
    time.sleep(0.3)
'"""


def lost(node, address):
    return [(node, f"ping -c 2 -i 0.1 -W 2 {address}")], "100% packet loss"


def only_lost(node, working, address):
    return [(node, f"ping -c 1 -W 2 {working} && ping -c 1 -W 2 {address}")], r"(?s) 0% packet loss.*100% packet loss"


def datagrams(size, tos=0):
    """A command that sends a burst of UDP in each of 16 flows to service_1_1."""
    return f"""python3 -c '
import socket
for port in range(40000, 40016):
    with socket.socket(type=socket.SOCK_DGRAM) as flow:
        flow.setsockopt(0, socket.IP_TOS, {tos})
        flow.bind(("", port))
        flow.connect(("10.0.1.11", 9))
        for _ in range(32):
            try:
                flow.send(bytes({size}))
            except OSError:
                pass
'"""


def counted(counter, *ports):
    return f"printf 'counter_read {counter} %s\\n' {' '.join(map(str, ports))} | simple_switch_CLI"


FETCHES = "for n in {1..16}; do curl -sS --connect-timeout 0.5 -o /dev/null 10.0.2.11 || break; done"
FIRST_IS_IDLE = r"(?s)\(0 bytes.* [1-9]\d* packets"
# By lab: the fault, its target, and steps of a node and a command, the last with a pattern that only the fault gives.
CASES = {
    "p4_dc_fabric": [
        ("p4_action_selector_member_misconfig", LEAF, [("client_1_1", FETCHES)], r"curl: \(28\)"),
        (
            "p4_ecmp_group_member_missing",
            LEAF,
            [("client_1_1", FETCHES), ("leaf_1", counted("port_out", 3, 4))],
            FIRST_IS_IDLE,
        ),
        ("p4runtime_pipeline_mismatch", LEAF, *lost("client_1_1", "10.0.1.11")),
        ("p4runtime_partial_write", LEAF, *only_lost("client_1_1", "10.0.3.11", "10.0.1.11")),
        ("p4_table_resource_exhaustion", LEAF, *only_lost("client_1_1", "10.0.3.11", "10.0.2.11")),
        ("p4_table_entry_missing", LEAF, *only_lost("client_1_1", "10.0.3.11", "10.0.2.11")),
        ("p4_table_entry_misconfig", LEAF, *only_lost("client_1_1", "10.0.1.11", "10.0.2.11")),
    ],
    "p4_dc_gateway": [
        (
            "p4_tcam_entry_corruption",
            GATEWAY | {"target_ip": "10.0.2.11"},
            *only_lost("client_1", "10.0.2.12", "10.0.2.11"),
        ),
        ("lb_pending_connection_update_race", GATEWAY, [("client_2", LASTING)], "ConnectionResetError"),
        (
            "lb_connection_state_exhaustion",
            GATEWAY | {"attacker_device": "client_2"},
            [("client_1", LASTING)],
            "ConnectionResetError",
        ),
        (
            "int_insufficient_mtu_headroom",
            UPLINK,
            [("client_1", datagrams(1472)), ("gateway_1", counted("int_no_room", 2))],
            r" [1-9]\d* packets",
        ),
        (
            "p4_ecn_threshold_misconfiguration",
            UPLINK,
            [("client_1", datagrams(100, tos=2)), ("gateway_1", counted("ecn_marked", 2, 3))],
            FIRST_IS_IDLE,
        ),
        (
            "tcp_syn_flood_attack",
            {"host_name": "client_1", "target_ip": "10.0.2.12"},
            [("client_2", "ping -c 1 -W 2 10.0.2.12 && for n in 1 2 3; do curl -sSm 0.8 -o /dev/null 10.0.2.12; done")],
            r"curl: \(28\)",
        ),
        (
            "icmp_frag_needed_filter_misconfiguration",
            GATEWAY,
            [
                (
                    "client_1",
                    'curl -sSfm 1 -o /dev/null 20.0.0.1 && curl -sSm 1 -o /dev/null "20.0.0.1/?$(seq -s _ 900)"',
                )
            ],
            r"curl: \(28\) .* 0 bytes",
        ),
        (
            "silent_egress_packet_loss",
            UPLINK,
            [("client_1", "for ip in 10.0.{1,2}.{11,12} 192.0.2.12; do ping -qc 200 -i 0.003 -W 1 $ip; done")],
            r" [1-4](\.\d+)?% packet loss",
        ),
    ],
}
QUICK = ("p4_tcam_entry_corruption", "lb_pending_connection_update_race")
TESTED = {name for cases in CASES.values() for name, *_ in cases}


@pytest.fixture(scope="module")
async def session(request):
    async with booted(request.param) as session:
        yield session


async def ask(session, look):
    """Run `look` as an agent, with a function that calls a tool and parses its answer."""

    async def script(connection):
        async def call(tool, **arguments):
            answer = await connection.call(tool, arguments)
            return answer.text if answer.is_error else json.loads(answer.text)

        await look(call)

    result = await run_attempt(session, scripted(script))
    assert result.outcome == "no_answer", result.reason


@pytest.mark.parametrize("session", ["p4_dc_gateway"], indirect=True)
async def test_the_tools_read_tables_ports_connections_and_telemetry(session):
    async def look(call):
        read = (await call("p4rt_exec", args="read-table --switch gateway_2 --table ipv4_lpm"))["gateway_2"]
        [route] = (entry for entry in read["ipv4_lpm"]["entries"] if entry["match"] == {"dstAddr": "10.0.1.11/32"})
        hops = read["selectors"]["next_hops"]
        assert [hops["members"][str(n)]["port"] for n in hops["groups"][str(route["group"])]] == [2, 3]
        assert len(await call("p4rt_exec", args="counters")) == 6
        assert (await call("p4rt_exec", args="read --switch=leaf_1"))["leaf_1"]["program"] == "dc_gateway.p4"
        for args in ("", "write", "read --switch", "read-table --switch leaf_1", "read --switch client_1"):
            assert "Bad argument" in await call("p4rt_exec", args=args)

        [port] = (await call("bmv2_get_ports", switch="gateway_1", interface="eth1"))["ports"]
        assert (port["port"], port["state"], port["mtu"], port["queue_pps"]) == (2, "UP", 1600, 2000)

        balancer = await call("lb_get_state", gateway="gateway_1", limit=256)
        assert (balancer["pool"], balancer["capacity"]) == (["10.0.1.11", "10.0.1.12"], 256)
        assert await call("lb_get_state", gateway="gateway_2") == {"vips": []}

        async def reports():
            found = await call(
                "int_query_telemetry", start_time=-600, src="192.0.2.12", dst="10.0.2.11", protocol="udp"
            )
            return found["reports"]

        report, *_ = await eventually(reports)
        assert [hop["switch_id"] for hop in report["hops"]] in ([2, 101, 202], [2, 102, 202])
        same = await call("int_query_telemetry", flow_id=report["flow_id"], packet_id=report["packet_id"])
        assert report in same["reports"]
        assert "Bad argument" in await call("int_query_telemetry", protocol="x' OR ''='")

    await ask(session, look)


@pytest.mark.parametrize(
    ("session", "name", "target", "steps", "pattern"),
    [
        pytest.param(lab, *case, id=case[0], marks=[] if case[0] in QUICK else [pytest.mark.full])
        for lab, cases in reversed(CASES.items())
        for case in cases
    ],
    indirect=["session"],
)
async def test_a_fault_has_its_symptom(session, name, target, steps, pattern):
    async def shows():
        outputs = [await session.exec(node, command, timeout=60) for node, command in steps]
        return re.search(pattern, outputs[-1].text)

    assert not await shows()
    async with injected(session, name, **target):
        assert await shows()


@pytest.mark.parametrize(
    ("lab", "size", "nodes"),
    [
        *zip(["p4_dc_fabric"] * 3, "sml", (15, 45, 89), strict=True),
        *zip(["p4_dc_gateway"] * 3, "sml", (14, 26, 50), strict=True),
    ],
)
def test_a_stream_crosses_every_port_between_switches(lab, size, nodes):
    network = build_network(lab, size)
    core = [link for link in network.links if network.node(link.a.node).role == network.node(link.b.node).role]
    ports = {str(end) for link in core for end in (link.a, link.b)}
    assert len(network.nodes) == nodes
    assert ports <= {port for check in network.intent if isinstance(check, Stream) for port in check.path}
    if lab == "p4_dc_gateway":
        lossy = {":".join(target.values()) for target in load_fault("silent_egress_packet_loss").targets(network)}
        assert ports <= lossy
