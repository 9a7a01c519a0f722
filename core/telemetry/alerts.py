"""Alerts: rules in PromQL, evaluated over the stored metrics whenever the alerts are listed."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.telemetry import layout, metrics
from netdrill.core.telemetry.metrics import Series
from netdrill.core.telemetry.times import Span, iso

# The database's `increase` takes a new counter to have started at 0, so these rules subtract the lowest recent value.
_RISE = "({0} - min_over_time({0}[30s]))".format
RULES = {
    "InterfaceDown": "node_network_up == 0",
    "InterfaceFlapping": f"{_RISE('node_network_carrier_changes_total')} >= 4",
    "InterfaceErrors": f"{_RISE('node_network_receive_errs_total')} + {_RISE('node_network_receive_drop_total')} > 5",
    "QueueDrops": f"{_RISE('node_qdisc_drops_total')} > 5",
    "RoutingSessionDown": "routing_session_up == 0",
    "ServiceDown": "service_up == 0",
    "ManyConnections": "node_tcp_connections > 100",
    "ProbeFailed": "probe_success == 0",
    "ProbeLoss": "probe_loss_ratio >= 0.2 < 1",
    "ProbeSlow": "probe_duration_seconds > 0.1 and probe_success == 1",
}

_ALL_RULES = " or ".join(f'label_replace({rule}, "alertname", "{name}", "", "")' for name, rule in RULES.items())
_LOOK_BACK = 3600  # seconds


@dataclass(frozen=True)
class Alert:
    """One period during which a rule held for one thing."""

    name: str
    node: str
    subject: str  # the interface, service, peer or probe
    since: str
    until: str | None  # None while it is firing


async def list_alerts(lab: Lab, network: Network) -> list[Alert]:
    """The alerts of the last hour: those that are firing and then those that have ended, the newest first."""
    now, step = time.time(), layout.INTERVAL
    end = now // step * step  # the same moments are evaluated at every call, so that an alert's times don't move
    past = (await metrics.over(lab, network, _ALL_RULES, Span(end - _LOOK_BACK, end), step)).series
    present = await metrics.at(lab, network, _ALL_RULES, now)
    firing: dict[str, tuple[Series, list[float]]] = {series.name: (series, []) for series in (*past, *present)}
    for series in past:
        firing[series.name][1].extend(moment for moment, _ in series.points)
    for series in present:
        firing[series.name][1].append(end + step)
    alerts = [alert for series, moments in firing.values() for alert in _alerts_of(series, moments, end, now)]
    return sorted(alerts, key=lambda alert: (not alert.until, alert.since), reverse=True)


def _alerts_of(series: Series, moments: list[float], end: float, now: float) -> Iterator[Alert]:
    """Split the moments at which a rule held into unbroken periods. A moment after `end` stands for `now`."""
    labels, step = dict(series.labels), layout.INTERVAL
    name, node, _ = labels.pop("alertname"), labels.pop("node"), labels.pop("__name__", "")
    subject = " ".join(f"{key}={value}" for key, value in labels.items())
    for _, period in groupby(enumerate(moments), key=lambda pair: round(pair[1] / step) - pair[0]):
        own = [moment for _, moment in period]
        yield Alert(
            name, node, subject, iso(min(own[0], now)), None if own[-1] > end else iso(min(own[-1] + step, now))
        )
