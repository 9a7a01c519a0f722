"""Looking for traces of an injection in a production lab's telemetry."""

import re
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.store.records import FaultRecord
from netdrill.core.system.concurrency import together
from netdrill.core.telemetry import history, logs, metrics
from netdrill.core.telemetry.history import ChangeEntry
from netdrill.core.telemetry.times import Span

_EVERY_LINE = 100_000
_EVERY_SERIES = '{node!=""}'


@dataclass(frozen=True)
class Telemetry:
    """What the telemetry tools can show at one moment."""

    changes: tuple[ChangeEntry, ...]  # without the time of the latest deployment, which every injection moves
    diffs: Mapping[tuple[str, str], str]  # by change and node
    probes: frozenset[str]  # the series of the monitoring's probes
    texts: Mapping[str, str]  # everything that it says in words, by source


async def read(lab: Lab, network: Network) -> Telemetry | None:
    """Read a lab's history, logs and series. A clean lab has none."""
    if not network.production:
        return None
    latest = {change.id for change in network.production.changes if not change.age}
    entries = await history.entries(lab, network)
    shown = await together((history.diff(lab, network, entry.id) for entry in entries), limit=4)
    diffs = {(entry.id, node): part for entry, diff in shown for node, part in _by_node(diff).items()}
    _, lines = await logs.search(lab, network, Span.between(None, None), _EVERY_LINE)
    series = [each.name for each in await metrics.at(lab, network, _EVERY_SERIES, time.time())]
    texts = {
        "the logs": "\n".join(map(str, lines)),
        "the metrics": "\n".join(series),
        "the history": "\n".join([*map(str, entries), *diffs.values()]),
    }
    changes = tuple(replace(entry, time="") if entry.id in latest else entry for entry in entries)
    return Telemetry(changes, diffs, frozenset(name for name in series if name.startswith("probe_")), texts)


def leaks(healthy: Telemetry, faulty: Telemetry, faults: list[FaultRecord], pattern: str) -> Iterator[str]:
    """Yield each difference that could reveal the injection. Only the diffs of the nodes that it changed may differ."""
    if faulty.changes != healthy.changes:
        yield "the list of changes differs from a healthy lab's"
    changed = {node for fault in faults for node in fault.change.nodes}
    for change, node in sorted(healthy.diffs.keys() | faulty.diffs.keys()):
        if node not in changed and faulty.diffs.get((change, node)) != healthy.diffs.get((change, node)):
            yield f"{change} has another diff for {node}, which the fault didn't change"
    if faulty.probes != healthy.probes:
        yield "the monitoring has other probes than in a healthy lab"
    for source, text in faulty.texts.items():
        if found := re.search(pattern, text, re.IGNORECASE):
            yield f"a name is given away in {source}: {found[0].strip()}"


def _by_node(diff: str) -> dict[str, str]:
    """Split a diff by the first folder of its paths, which is the node."""
    parts: dict[str, str] = {}
    for file in re.split(r"(?m)^(?=--- (?:a/|/dev/null))", diff)[1:]:
        if node := re.search(r"(?m)^(?:--- a|\+\+\+ b)/([^/]+)/", file):
            parts[node[1]] = parts.get(node[1], "") + file
    return parts
