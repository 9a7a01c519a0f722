"""Tools that ping between many nodes at once. Results list failures first, and say what was left out."""

import asyncio
import statistics
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from netdrill.core.features.firewall import Firewall
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.probes import stacks
from netdrill.core.probes.stacks import Target
from netdrill.core.store import events
from netdrill.core.tools.commands import address_of
from netdrill.core.tools.tool import Toolset, Workbench

_PINGS = 2
_LARGE_SWEEP = 256  # pairs
_TIMEOUT, _LARGE_TIMEOUT = 0.2, 2.0  # seconds to wait for a reply
_PINGS_A_MILLISECOND = 3  # in a large sweep, and in a retest
_RETEST_PINGS = 20  # for each pair; a path with 60% loss drops them all once in 27,000 tries
_RETEST_INTERVAL = 0.005  # seconds
_RETEST_BUDGET = 6000  # pings for all the pairs of one retest, which take two seconds to send
_RETESTS = 3  # at most
_SLOW_MS = 100.0
_ROWS = 32  # this many rows fit on one page with the rest of the result
_ANOMALIES = ("unreachable", "packet_loss", "high_latency")

Names = Annotated[list[str] | None, Field(description="Default: every PC and server")]


@dataclass(frozen=True)
class _Pair:
    source: str
    target: str
    address: str
    sent: int
    times: list[float]

    @property
    def loss(self) -> float:
        return round(100 * (1 - len(self.times) / self.sent), 1)

    @property
    def status(self) -> str:
        return "ok" if not self.loss else "unstable" if self.times else "down"

    @property
    def round_trip(self) -> dict[str, float | None]:
        t = self.times
        figures = (statistics.fmean(t), min(t), max(t), statistics.pstdev(t)) if t else None
        names = ("rtt_avg_ms", "rtt_min_ms", "rtt_max_ms", "rtt_mdev_ms")
        return {name: round(figures[n], 3) if figures else None for n, name in enumerate(names)}

    def anomaly(self, slow_ms: float) -> str | None:
        if self.loss:
            return "packet_loss" if self.times else "unreachable"
        return "high_latency" if statistics.fmean(self.times) > slow_ms else None


async def get_reachability(bench: Workbench, sources: Names = None, targets: Names = None) -> dict[str, object]:
    """Ping between every pair of PCs and servers, or from some nodes to some nodes or addresses.

    A pair that loses a ping gets more, to tell a lossy path from a dead one. Failing pairs come first, and
    `coverage` says what was probed and what is listed.
    """
    started = time.monotonic()
    pairs = sorted(
        await _probe(bench.lab, bench.network, sources, targets, _PINGS, bench.slots), key=lambda pair: not pair.loss
    )
    elapsed = round((time.monotonic() - started) * 1000)
    failing = [pair for pair in pairs if pair.loss]
    return {
        "coverage": _coverage(bench, pairs, len(failing), _ROWS, sources, targets),
        "pairs": len(pairs),
        "failing_pairs": len(failing),
        "failing_by_source": dict(Counter(pair.source for pair in failing).most_common()),
        "failing_by_destination": dict(Counter(pair.target for pair in failing).most_common()),
        "hosts": _hosts(bench),
        "results": [
            {"src": p.source, "dst": p.target, "dst_ip": p.address, "tx": p.sent, "rx": len(p.times)}
            | {"loss_percent": p.loss, "time_ms": elapsed, **p.round_trip, "status": p.status}
            for p in pairs[:_ROWS]
        ],
    }


async def run_pingmesh_snapshot(
    bench: Workbench,
    sources: Names = None,
    targets: Names = None,
    count: Annotated[int, Field(description="Pings for each pair, held to 1-20. A pair that loses one gets more")] = 4,
    high_latency_ms: Annotated[float, Field(description="A round trip that is slower is an anomaly")] = _SLOW_MS,
    max_pairs: Annotated[int, Field(ge=1, description="The most pairs to list. All are probed")] = 64,
) -> dict[str, object]:
    """Loss and latency between every pair of PCs and servers, or of the nodes given, with anomalies first."""
    probed = await _probe(bench.lab, bench.network, sources, targets, min(max(count, 1), 20), bench.slots)
    pairs = sorted(probed, key=lambda pair: not pair.anomaly(high_latency_ms))
    odd = [(pair, kind) for pair in pairs if (kind := pair.anomaly(high_latency_ms))]
    kinds = Counter(kind for _, kind in odd)
    totals = {
        "total_pairs": len(pairs),
        "reachable_pairs": sum(bool(p.times) for p in pairs),
        "anomaly_count": len(odd),
    }
    return {
        "coverage": _coverage(bench, pairs, len(odd), max_pairs, sources, targets),
        "summary": totals | {f"{kind}_count": kinds[kind] for kind in _ANOMALIES},
        "anomalies": [_described(pair, kind) for pair, kind in odd[:max_pairs]],
        "timestamp": events.now(),
        "endpoints": _hosts(bench),
        "sources": list(dict.fromkeys(pair.source for pair in probed)),
        "targets": list(dict.fromkeys(pair.target for pair in probed)),
        "results": [
            {"source": p.source, "target": p.target, "target_ip": p.address, "reachable": bool(p.times)}
            | {"tx": p.sent, "rx": len(p.times), "loss_percent": p.loss, **p.round_trip, "status": p.status}
            for p in pairs[:max_pairs]
        ],
    }


async def anomalies(lab: Lab, network: Network) -> tuple[int, list[dict[str, str]]]:
    """The number of pairs of PCs and servers, and those that are lossy or slow, the worst first."""
    pairs = sorted(await _probe(lab, network, None, None, _PINGS, asyncio.Semaphore()), key=lambda pair: -pair.loss)
    return len(pairs), [_described(pair, kind) for pair in pairs if (kind := pair.anomaly(_SLOW_MS))]


def _described(pair: _Pair, kind: str) -> dict[str, str]:
    detail = f"{pair.loss:g}% loss" if pair.loss else f"{pair.round_trip['rtt_avg_ms']} ms"
    return {"source": pair.source, "target": pair.target, "type": kind, "detail": detail}


def _hosts(bench: Workbench) -> dict[str, str | None]:
    return {host.name: bench.network.address(host.name, host.name) for host in bench.network.meshed}


async def _probe(
    lab: Lab, network: Network, sources: Names, targets: Names, count: int, slots: asyncio.Semaphore
) -> list[_Pair]:
    plan = {
        source.name: {
            target: address_of(network, target, source.name)
            for target in targets or (n.name for n in network.meshed if not network.keeps_apart(source, n))
            if target != source.name
        }
        for source in map(network.node, dict.fromkeys(sources or (node.name for node in network.meshed)))
    }
    pairs = {(source, name): Target(source, address) for source in plan for name, address in plan[source].items()}
    async with slots:
        sent, times = await _measure(lab, list(pairs.values()), count)
    return [
        _Pair(source, name, target.address, sent[target], times[target]) for (source, name), target in pairs.items()
    ]


async def _measure(
    lab: Lab, targets: Sequence[Target], count: int
) -> tuple[dict[Target, int], dict[Target, list[float]]]:
    """Ping each target, and retest those that lose a ping. Returns the pings sent, and the replies' times in ms.

    A few pings can't tell a lossy path from a dead one: at 60% loss, both of two pings are lost in a third of tries.
    """
    # A large sweep is paced and waits longer, or it would report the queues that its own pings build in the switches.
    if is_large := len(targets) > _LARGE_SWEEP:
        timeout = _LARGE_TIMEOUT
        times = await stacks.round_trips(lab, targets, count, timeout, _PINGS_A_MILLISECOND)
    else:
        timeout = _TIMEOUT
        times = await stacks.round_trips(lab, targets, count, timeout)
    sent = dict.fromkeys(times, count)
    doubtful = [target for target in times if len(times[target]) < count]
    for retest in range(_RETESTS):
        if not doubtful:
            break
        more = max(min(_RETEST_BUDGET // len(doubtful), _RETEST_PINGS), count)
        replies = await stacks.round_trips(lab, doubtful, more, timeout, _PINGS_A_MILLISECOND, _RETEST_INTERVAL)
        some_revived = any(replies[target] and not times[target] for target in doubtful)
        for target in doubtful:
            # On a busy machine a large sweep can drop a few of its own pings, so a clean retest replaces its result.
            if is_large and not retest and len(replies[target]) == more:
                sent[target], times[target] = 0, []
            sent[target] += more
            times[target] += replies[target]
        # If many pairs shared the budget, each got few pings. The silent ones get more while some turn out to be alive.
        doubtful = [
            target for target in doubtful if some_revived and not times[target] and sent[target] < _RETEST_PINGS
        ]
    return sent, times


def _coverage(
    bench: Workbench, pairs: Sequence[_Pair], failing: int, listed: int, sources: Names, targets: Names
) -> str:
    network = bench.network
    usual = "PCs and servers; no router or switch" if network.meshed == network.endpoints else "hosts and routers"
    scope = "the chosen sources and targets" if sources or targets else f"every ordered pair of {usual}"
    text = f"{failing} of {len(pairs)} pairs fail. Probed {scope}, with small pings."
    if any(":" in address for node in network.nodes for port in node.addressed for address in port.addresses):
        text += " A node's name stands for its IPv4 address; to test IPv6, give addresses as `targets`."
    if not targets and (network.apart or any(node.has(Firewall) for node in network.nodes)):
        text += " Pairs that are meant to be kept apart were left out; to probe them, name `targets`."
    if len(pairs) > listed:
        text += f" `results` lists the first {listed}; for others, narrow `sources` or `targets`."
    return text


TOOLS = Toolset(get_reachability, run_pingmesh_snapshot)
