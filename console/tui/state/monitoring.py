"""A production lab's alerts, configuration changes and logs, as rows for the timeline."""

import re
import time
from collections.abc import Iterator
from typing import TYPE_CHECKING

from netdrill.console.tui.state.timeline import Step
from netdrill.core.sessions.session import Session
from netdrill.core.store.events import moment
from netdrill.core.system.text import one_line

if TYPE_CHECKING:
    from netdrill.core.telemetry.alerts import Alert
    from netdrill.core.telemetry.logs import LogLine

_LOG_LINES, _ALERTS = 300, 200  # the newest of each are listed
_TREND = 12  # samples of the failing probes
_NOTABLE = re.compile(r"(?i)\b(down|up|err\w*|fail\w*|denied|refused|expired|reset|ADJCHANGE|AdjChg|NOTIFICATION)\b")


class Monitoring:
    """What a lab's monitoring said when it was last read."""

    def __init__(self) -> None:
        self.revision = 0
        self.firing = 0
        self.probes = 0
        self.failing_probes: list[float] = []  # how many failed, at each of the latest samples
        self.rows: list[Step] = []
        self._known: dict[object, Step] = {}  # a row stays the same object, so that the cursor stays on it

    async def read(self, session: Session) -> None:
        """Query the lab. These queries run outside its nodes, so that nobody in the lab can tell."""
        from netdrill.core.telemetry import alerts, history, layout, logs, metrics
        from netdrill.core.telemetry.service import production_of
        from netdrill.core.telemetry.times import Span

        lab, network, now = session.lab, session.network, time.time()
        recent = Span(now - _TREND * layout.INTERVAL, now)
        trend = await metrics.over(lab, network, "sum(1 - probe_success)", recent, layout.INTERVAL)
        found = await alerts.list_alerts(lab, network)
        _, lines = await logs.search(lab, network, Span(0, now), _LOG_LINES)
        rows = dict([*map(_alert_row, found[:_ALERTS]), *_log_rows(lines)])
        for change in reversed(await history.entries(lab, network)):
            text = f"{', '.join(change.devices)}: {change.message}"
            rows[change] = self._known.get(change) or Step("change", -1, moment(change.time), one_line(text), change.id)
        self._known = {key: self._known.get(key, row) for key, row in rows.items()}
        self.rows = sorted(self._known.values(), key=lambda row: row.at)
        self.firing, self.probes = sum(not alert.until for alert in found), len(production_of(network).probes)
        self.failing_probes = [value for series in trend.series for _, value in series.points]
        self.revision += 1

    async def read_diff(self, session: Session, row: Step) -> None:
        """Fill in the detail of a configuration change's row."""
        from netdrill.core.telemetry import history

        change, diff = await history.diff(session.lab, session.network, row.tool)
        row.detail = f"{change}\n{diff}"
        self.revision += 1


def _alert_row(alert: "Alert") -> tuple[object, Step]:
    state = f"ended at {alert.until}" if alert.until else "firing"
    detail = f"{alert.name} on {alert.node}\n{alert.subject}\n\nSince {alert.since}; {state}."
    subject = re.sub(r"\w+=", "", alert.subject)
    row = Step("alert", -1, moment(alert.since), one_line(f"{alert.node} {subject}"), alert.name, detail=detail)
    row.result, row.failed = "ended" if alert.until else "firing", not alert.until
    return alert, row


def _log_rows(lines: "list[LogLine]") -> Iterator[tuple[object, Step]]:
    for entry in lines:
        text = one_line(f"{entry.program}: {entry.message}", 300)
        row = Step("log", -1, moment(entry.time), text, entry.host, detail=str(entry))
        row.failed = bool(_NOTABLE.search(entry.message))
        yield entry, row
