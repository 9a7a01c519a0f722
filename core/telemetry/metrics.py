"""Querying the time-series database, VictoriaMetrics, in PromQL."""

import json
import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlencode

from netdrill.core.errors import BadInput, LabError
from netdrill.core.lab import OUTSIDE, Lab
from netdrill.core.network import Network
from netdrill.core.system.text import one_line
from netdrill.core.telemetry import layout
from netdrill.core.telemetry.service import production_of, query
from netdrill.core.telemetry.times import Span

NAMES = (  # every series also has the label `node`
    "node_network_{up,enabled,mtu_bytes,carrier_changes_total}{device}",
    "node_network_{receive,transmit}_{bytes,packets,errs,drop}_total{device}",
    "node_qdisc_{backlog_bytes,drops_total,overlimits_total}{device,kind}",
    "node_cpu_seconds_total",
    "node_processes",
    "node_tcp_connections",
    "service_up{service}",
    "routing_session_up{protocol,peer}",
    "bgp_prefixes_received{peer}",
    "probe_{success,duration_seconds,loss_ratio}{probe,target}",
)
LONGEST_QUERY = 4000  # characters
MOST_POINTS = 1000  # of one series

_USUAL_POINTS = 30


@dataclass(frozen=True)
class Series:
    """One time series of a result."""

    labels: Mapping[str, str]  # `__name__` is the metric's name, if the query keeps it
    points: tuple[tuple[float, float], ...]  # each a Unix time and a value

    @property
    def name(self) -> str:
        """The series as PromQL writes it, such as `service_up{node="r1",service="frr"}`."""
        pairs = ",".join(f"{key}={json.dumps(value)}" for key, value in self.labels.items() if key != "__name__")
        return f"{self.labels.get('__name__', '')}{{{pairs}}}"

    @property
    def latest(self) -> float | None:
        return _rounded(self.points[-1][1])


@dataclass(frozen=True)
class Graph:
    """The result of a query over a range of time, which was evaluated at `length` moments, `step` seconds apart."""

    start: float
    step: float
    length: int
    series: list[Series]

    def values(self, series: Series) -> list[float | None]:
        """A series' value at each moment, or None where it has none."""
        found = {round((moment - self.start) / self.step): value for moment, value in series.points}
        return [_rounded(found.get(place, math.nan)) for place in range(self.length)]


async def at(lab: Lab, network: Network, promql: str, moment: float) -> list[Series]:
    """Evaluate a query at one moment."""
    # Without a step, the database would go on reporting a series for five minutes after its last sample.
    return await _ask(lab, network, "query", promql, time=moment, step=layout.INTERVAL)


async def over(lab: Lab, network: Network, promql: str, span: Span, step: float | None = None) -> Graph:
    """Evaluate a query every `step` seconds, up to the end of the span. The default step gives about 30 points.

    The part of the span that is before the lab's boot is left out.
    """
    production_of(network)
    if step is not None and step < 1:
        raise BadInput(f"`step` must be at least a second; samples are {layout.INTERVAL} s apart")
    start = max(span.start, await _first_sample(lab))
    step = step or layout.INTERVAL * max(math.ceil((span.end - start) / layout.INTERVAL / _USUAL_POINTS), 1)
    if (points := max(math.floor((span.end - start) / step), 0)) > MOST_POINTS:
        raise BadInput(f"that is {points:,} points for each series, and the limit is {MOST_POINTS:,}; raise `step`")
    start = span.end - points * step
    found = await _ask(lab, network, "query_range", promql, start=start, end=span.end, step=step)
    return Graph(start, step, points + 1, found)


def _rounded(value: float) -> float | None:
    """A value as JSON can hold it, in few digits. No digit before the decimal point is lost."""
    if not math.isfinite(value):
        return None
    is_whole = value.is_integer() or abs(value) >= 1000
    return round(value) if is_whole and abs(value) < 1e15 else float(f"{value:.4g}")


async def _first_sample(lab: Lab) -> float:
    """A time before which the lab has no samples."""
    return float((await lab.run(OUTSIDE, ["stat", "--format=%Y", layout.PLAN], unseen=True)).stdout or 0)


async def _ask(lab: Lab, network: Network, route: str, promql: str, **times: float) -> list[Series]:
    production_of(network)
    if not 0 < len(promql.strip()) <= LONGEST_QUERY:
        raise BadInput(f"a query needs 1 to {LONGEST_QUERY:,} characters; try `service_up == 0`")
    form = urlencode({"query": promql, **{name: f"{value:.3f}" for name, value in times.items()}}, errors="replace")
    url = f"http://127.0.0.1:{layout.METRICS_PORT}/api/v1/{route}"
    output = await query(lab, ["curl", "--silent", "--show-error", "--data-binary", "@-", url], form)
    if output.code:
        raise LabError(f"the metrics database isn't answering: {one_line(output.text)}")
    if (answer := json.loads(output.stdout))["status"] != "success":
        raise BadInput(_complaint(answer["error"]))
    found = [
        Series(row["metric"], tuple((at, float(value)) for at, value in row.get("values") or [row["value"]]))
        for row in answer["data"]["result"]
    ]
    return sorted(found, key=lambda series: series.name)


def _complaint(error: str) -> str:
    """The database's error, without its echo of the query or its advice about flags that a user can't set."""
    cause = re.sub(r'(?s)^.*query=".*?" (for|on) .*?\): ', "", error)
    if re.search(r"-search\.\w+|not enough memory|timeout exceeded", cause):
        return "the query is too costly, and was cut off; select fewer series, shorten its range, or raise `step`"
    trouble = "can't be evaluated" if cause.startswith("cannot ") else "isn't valid PromQL"
    return f"the query {trouble}: {one_line(cause, 300)}"
