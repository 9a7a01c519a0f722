"""Looking for packet counters that netdrill's own proof has raised further on some nodes than on others."""

import re
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass

from netdrill.core.checks import Blocked, Burst, Reach
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.probes.stacks import BURST, TRIES
from netdrill.core.system.concurrency import together
from netdrill.core.telemetry import layout

_READ = ("sh", "-c", "cat /proc/net/snmp /proc/net/snmp6")
_SLACK = BURST // 2  # pings
_SAMPLES_ON_REQUEST = 2  # by the monitoring, besides its regular ones


@dataclass(frozen=True)
class SentPings:
    """The number of pings that each node had sent by one moment. Only checks and monitoring probes send them."""

    counts: Mapping[str, int]
    moment: float


async def sent_pings(lab: Lab, network: Network) -> SentPings:
    """Read the kernel's counters of echo requests. A halted node has none."""

    async def read(node: str) -> int:
        listing = (await lab.run(node, _READ)).text
        rows = [line.split() for line in listing.splitlines() if line.startswith("Icmp:")]
        counts = [dict(zip(*rows, strict=True))["OutEchos"]] if rows else []
        return sum(map(int, [*counts, *re.findall(r"Icmp6OutEchos\s+(\d+)", listing)]))

    names = [node.name for node in network.nodes]
    return SentPings(dict(zip(names, await together(map(read, names)), strict=True)), time.monotonic())


def leaks(network: Network, before: SentPings, after: SentPings, faulty: Set[str] = frozenset()) -> Iterator[str]:
    """Yield each node that has sent more pings than its share of the checks explains.

    Every pass of the checks sends one burst over each link, so the other nodes' counters show how many passes there
    were. A ping that isn't answered is tried again, which shows no more than that it fails. A `faulty` node may be
    unable to send, so no node is judged by those alone.
    """
    bursts = Counter(check.node for check in network.intent if isinstance(check, Burst))
    singles = Counter(check.node for check in network.intent if isinstance(check, Reach | Blocked))
    probes = network.production.probes if network.production else ()
    probed = Counter(probe.source for probe in probes if probe.kind == "ping")
    samples = (after.moment - before.moment) // layout.INTERVAL + _SAMPLES_ON_REQUEST
    sent = {node: count - before.counts[node] for node, count in after.counts.items()}
    passes = {node: sent[node] / (BURST * bursts[node] + singles[node]) for node in bursts or singles}
    for node, count in sent.items():
        others = passes.keys() - {node}
        most_passes = passes.get(node, 0) if others <= faulty else max(passes[other] for other in others)
        by_checks = most_passes * (BURST * bursts[node] + TRIES * singles[node])
        if count > (explained := by_checks + samples * layout.PROBE_PINGS * probed[node]) + _SLACK:
            yield f"{node} has sent {count} pings since the injection began, and the checks explain {explained:.0f}"
