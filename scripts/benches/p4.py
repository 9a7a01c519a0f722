"""Measures the P4 labs' boot time, and the forwarding rate of netdrill's P4 switch."""

import json

from benches.labs import ready
from benches.table import row

from netdrill.core import registry
from netdrill.core.case import Case, build_network
from netdrill.core.features.p4 import P4
from netdrill.core.lab import must
from netdrill.core.lifecycle.deployment import new_session, start

READY, RATE = 4, 10_000
# The test's length, and the packets sent each second, which is more than the switch can forward.
SECONDS, OFFERED = 4, 40_000
SIZE = 64  # bytes of UDP payload in each packet


async def forwarding(name: str, server: str, runs: int) -> None:
    """Measure the packet rate from pc2 to `server`, across one switch."""
    async with new_session(Case(name)) as session:
        await start(session)
        await must(session.lab, server, ["sh", "-c", "iperf3 --server --daemon; sleep 0.5"])
        address = session.network.address(server, "pc2") or ""
        load = ["--udp", "--length", str(SIZE), "--bitrate", str(OFFERED * SIZE * 8), "--time", str(SECONDS)]
        rates = []
        for _ in range(runs):
            report = json.loads(await must(session.lab, "pc2", ["iperf3", "--json", "--client", address, *load]))
            received = report["end"]["sum_received"]
            rates.append(received["bytes"] / SIZE / received["seconds"])
        row(f"`{name}`, through one switch", rates, "packets a second", RATE, at_least=True)


async def measure(runs: int) -> None:
    for name in registry.names("scenario"):
        if any(node.has(P4) for node in build_network(name).nodes):
            row(f"`{name}` ready", await ready(name, None, runs), "s", READY)
    for name, server in (("p4_counter", "pc3"), ("p4_mpls", "pc3"), ("p4_int", "collector")):
        await forwarding(name, server, runs)
