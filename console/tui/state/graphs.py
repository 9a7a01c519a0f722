"""The series that the workbench graphs: from a production lab's metrics, or sampled from a clean lab's counters."""

import json
import time
from collections import deque
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from netdrill.core.probes.stacks import table
from netdrill.core.sessions.session import Session
from netdrill.core.telemetry import layout, metrics
from netdrill.core.telemetry.times import Span

_KEPT = 240  # samples
_SAMPLE_SECONDS = 2  # in a clean lab


@dataclass(frozen=True)
class Plot:
    """One series to draw, the oldest sample first."""

    name: str
    unit: Literal["bit/s", "/s", "s", "%"]
    values: Sequence[float | None] = ()
    step: float = layout.INTERVAL  # seconds between samples
    is_trouble: bool = False  # whether anything above zero is bad

    @property
    def ceiling(self) -> float | None:
        return 100 if self.unit == "%" else None

    def format(self, value: float | None) -> str:
        if value is None:
            return "none"
        if self.unit == "s":
            return f"{value * 1000:.3g} ms" if value < 1 else f"{value:.3g} s"
        scale, prefix = next(((10**n, p) for n, p in ((9, "G"), (6, "M"), (3, "k")) if value >= 10**n), (1, ""))
        return f"{value / scale:.3g}{' ' * (self.unit == 'bit/s')}{prefix}{self.unit}"


Source = Callable[[], Awaitable[list[Plot]]]  # returns the plots as they are now

_IN, _OUT, _LOST = Plot("In", "bit/s"), Plot("Out", "bit/s"), Plot("Drops and errors", "/s", is_trouble=True)


async def sources(session: Session, first: str | None) -> dict[str, tuple[str, Source]]:
    """Everything that can be graphed, with a description, by name. That of the node `first` comes first."""
    network, found = session.network, list[tuple[str, str, str, Source]]()
    for node in network.nodes:
        for port in node.interfaces if network.production or node.name not in network.limits.no_login else ():
            source = (_interface_metrics if network.production else _interface_counters)(session, node.name, port.name)
            found.append((node.name, f"{node.name}:{port.name}", f"to {network.peer(node.name, port.name)}", source))
    for series in await metrics.at(session.lab, network, "probe_success", time.time()) if network.production else ():
        labels = {name: series.labels[name] for name in ("node", "probe", "target")}
        title = f"{labels['probe']} {labels['node']} → {labels['target']}"
        found.append((labels["node"], title, "a probe of the monitoring", _probe_metrics(session, labels)))
    return {title: (about, source) for _, title, about, source in sorted(found, key=lambda row: row[0] != first)}


def _interface_metrics(session: Session, node: str, port: str) -> Source:
    def rate(counter: str) -> str:
        return f"irate(node_network_{counter}_total{_selector({'node': node, 'device': port})}[15s])"

    lost = " + ".join(rate(f"{way}_{kind}") for way in ("receive", "transmit") for kind in ("drop", "errs"))
    down = f"100 - 100 * node_network_up{_selector({'node': node, 'device': port})}"
    queries = {_IN: f"8 * {rate('receive_bytes')}", _OUT: f"8 * {rate('transmit_bytes')}", _LOST: lost}
    return _from_metrics(session, queries | {Plot("Down", "%", is_trouble=True): down})


def _probe_metrics(session: Session, labels: Mapping[str, str]) -> Source:
    own = _selector(labels)
    queries = {
        Plot("Failed", "%", is_trouble=True): f"100 - 100 * probe_success{own}",
        Plot("Time", "s"): f"probe_duration_seconds{own}",
    }
    loss = {Plot("Loss", "%", is_trouble=True): f"100 * probe_loss_ratio{own}"}
    return _from_metrics(session, queries | (loss if labels["probe"] == "ping" else {}))


def _selector(labels: Mapping[str, str]) -> str:
    return "{" + ",".join(f"{name}={json.dumps(value)}" for name, value in labels.items()) + "}"


def _from_metrics(session: Session, queries: Mapping[Plot, str]) -> Source:
    promql = " or ".join(f'label_replace({each}, "plot", "{n}", "", "")' for n, each in enumerate(queries.values()))

    async def read() -> list[Plot]:
        span = Span((now := time.time()) - _KEPT * layout.INTERVAL, now)
        graph = await metrics.over(session.lab, session.network, promql, span, layout.INTERVAL)
        values = {int(series.labels["plot"]): graph.values(series) for series in graph.series}
        return [replace(plot, values=values.get(n, [None] * graph.length)) for n, plot in enumerate(queries)]

    return read


def _interface_counters(session: Session, node: str, port: str) -> Source:
    """A clean lab has no database of metrics, so its graph begins when it is opened."""
    samples: deque[tuple[float, float, float, float]] = deque(maxlen=_KEPT)

    async def read() -> list[Plot]:
        [link] = await table(session.lab, node, "-stats", "link", "show", "dev", port)
        received, sent = link["stats64"]["rx"], link["stats64"]["tx"]
        lost = sum(way[kind] for way in (received, sent) for kind in ("dropped", "errors"))
        samples.append((time.monotonic(), 8 * received["bytes"], 8 * sent["bytes"], lost))
        return [
            replace(
                plot, values=[max(b[n] - a[n], 0) / (b[0] - a[0]) for a, b in pairwise(samples)], step=_SAMPLE_SECONDS
            )
            for n, plot in enumerate((_IN, _OUT, _LOST), start=1)
        ]

    return read
