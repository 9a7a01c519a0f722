"""The P4 tutorials' solutions, unchanged, on their own topologies. P4_TUTORIALS names a clone of p4lang/tutorials."""

import asyncio
import contextlib
import json
import os
import struct
import uuid
from pathlib import Path

import pytest

from netdrill.core.backends.boot import boot
from netdrill.core.backends.embedded.backend import EmbeddedBackend
from netdrill.core.features.p4 import P4
from netdrill.core.network import Interface, Link, Network, Node, Port, mac_of
from netdrill.scenarios import install
from netdrill.scenarios.system import SYSTEM

CLONE = os.environ.get("P4_TUTORIALS")
pytestmark = pytest.mark.skipif(not CLONE, reason="P4_TUTORIALS doesn't name a clone of p4lang/tutorials")

SOCKET = "import socket, sys; s = socket.socket(17, 3, socket.htons(3)); s.bind(('eth0', 3))\n"
SEND = SOCKET + "s.send(bytes.fromhex(sys.argv[1]))"
RECEIVE = SOCKET + "while not (frame := s.recv(2000)).endswith(b'hello'): pass\nprint(frame.hex())"


def command(entry):
    data = " ".join(map(str, entry["action_params"].values()))
    if entry.get("default_action"):
        return f"table_set_default {entry['table']} {entry['action_name']} {data}"
    keys = ("/".join(map(str, key)) if isinstance(key, list) else str(key) for key in entry["match"].values())
    return f"table_add {entry['table']} {entry['action_name']} {' '.join(keys)} => {data}"


@contextlib.asynccontextmanager
async def running(name, topology, others=None):
    """`others` is the program of the switches that the topology names none for."""
    folder = Path(CLONE, "exercises", name)
    plan = json.loads((folder / topology).read_text())
    ends = [
        [Port(node, f"eth{int(port or 1) - 1}") for node, _, port in (end.partition("-p") for end in link[:2])]
        for link in plan["links"]
    ]
    nodes = [
        Node(
            host,
            "host",
            interfaces=(Interface("eth0", its["mac"], (its["ip"],)),),
            sysctls=SYSTEM,
            startup="\n".join(its["commands"]),
        )
        for host, its in plan["hosts"].items()
    ]
    for switch, its in plan["switches"].items():
        source = folder / (others if others and "program" not in its else f"solution/{name}.p4")
        entries = tuple(map(command, json.loads((folder / its["runtime_json"]).read_text())["table_entries"]))
        ports = sorted(end.interface for link in ends for end in link if end.node == switch)
        nodes.append(
            Node(
                switch,
                "switch",
                interfaces=tuple(Interface(port, mac_of(switch, port)) for port in ports),
                platform="bmv2",
                sysctls=SYSTEM,
                features={"p4": P4(f"/root/{source.name}", "", entries, {})},
                files={f"/root/{source.name}": source.read_text()},
            )
        )
    network = install.install(Network(name, "", tuple(nodes), tuple(Link(*link) for link in ends), ()))
    await EmbeddedBackend().prepare(lambda *_: None, network)
    lab = await EmbeddedBackend().deploy(uuid.uuid4().hex[:12], network)
    try:
        await boot(lab, network)
        yield lab
    finally:
        await lab.close()


async def delivered(lab, sender, receiver, kind, packet):
    """What arrives, after its two MACs."""
    frame = b"\xff" * 12 + struct.pack("!H", kind) + packet
    waiting = asyncio.create_task(lab.run(receiver, ["python3", "-c", RECEIVE], timeout=20))
    while not waiting.done():
        await lab.run(sender, ["python3", "-c", SEND, frame.hex()])
    return bytes.fromhex(waiting.result().text)[12:]


def ipv4(host, options=b""):
    length = 20 + len(options)
    addresses = bytes([10, 0, 1, 1, 10, 0, host, host])
    return struct.pack("!BBH4xBB2x", 0x40 + length // 4, 0, length + 5, 64, 253) + addresses + options + b"hello"


async def test_basic_forwarding_lets_every_host_ping_every_other():
    async with running("basic", "pod-topo/topology.json") as lab:
        for source in range(1, 5):
            others = [f"10.0.{n}.{n}" for n in range(1, 5) if n != source]
            assert (await lab.run(f"h{source}", ["fping", *others])).code == 0
        assert "ttl=61" in (await lab.run("h1", ["ping", "-c1", "10.0.4.4"])).text


async def test_a_tunnel_goes_by_its_id_and_not_its_address():
    async with running("basic_tunnel", "topology.json") as lab:
        assert (await delivered(lab, "h1", "h3", 0x800, ipv4(3))).endswith(b"hello")
        tunnelled = await delivered(lab, "h1", "h2", 0x1212, struct.pack("!HH", 0x800, 2) + ipv4(3))
        assert tunnelled[:6] == struct.pack("!HHH", 0x1212, 0x800, 2)
        assert tunnelled[22:26] == bytes([10, 0, 3, 3])


async def test_a_source_route_is_followed_round_the_triangle():
    async with running("source_routing", "topology.json") as lab:
        arrived = await delivered(lab, "h1", "h2", 0x1234, struct.pack("!5H", 2, 3, 2, 2, 0x8001) + ipv4(2))
        assert (arrived[:3], arrived[10]) == (b"\x08\x00\x45", 59)


async def test_the_firewall_lets_only_inside_hosts_open_connections():
    async with running("firewall", "pod-topo/topology.json", others="basic.p4") as lab:

        async def connects(client, server):
            await lab.run(f"h{server}", ["iperf3", "--server", "--daemon"])
            while "5201" not in (await lab.run(f"h{server}", ["ss", "-ltn"])).text:
                pass
            transfer = ["iperf3", "-c", f"10.0.{server}.{server}", "-n", "200K", "--connect-timeout", "2000"]
            return (await lab.run(f"h{client}", transfer, timeout=30)).code == 0

        assert [await connects(1, 2), await connects(1, 3), await connects(3, 1)] == [True, True, False]


async def test_route_inspection_records_each_switch():
    async with running("mri", "topology.json") as lab:
        arrived = await delivered(lab, "h1", "h2", 0x800, ipv4(2, options=bytes([31, 4, 0, 0])))
        assert struct.unpack_from("!BBHI4xI", arrived, 22) == (31, 20, 2, 2, 1)
