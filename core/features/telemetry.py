"""InfluxDB, and the collector that fills it from in-band telemetry reports."""

from collections.abc import Iterator
from dataclasses import dataclass

from netdrill.core.feature import Feature, Service
from netdrill.core.features.service import daemons, program
from netdrill.core.network import Network, Node

_SETTINGS = """\
reporting-enabled = false
bind-address = "127.0.0.1:8088"
[meta]
dir = "/var/lib/influxdb/meta"
[data]
dir = "/var/lib/influxdb/data"
wal-dir = "/var/lib/influxdb/wal"
cache-snapshot-memory-size = "4m"
query-log-enabled = false
[monitor]
store-enabled = false
[http]
log-enabled = false
"""


@dataclass(frozen=True)
class TelemetryDatabase(Feature):
    """An InfluxDB database, and the collector that writes in-band telemetry reports to it."""

    key, order, is_single_value = "database", 110, True

    name: str

    def heading(self) -> str:
        return "Telemetry Servers"

    def packages(self) -> tuple[str, ...]:
        return ("influxdb",)

    def services(self, network: Network, node: Node) -> Iterator[Service]:
        start = ["launch influxd -config /etc/influxdb/influxdb.conf", "await curl --fail http://127.0.0.1:8086/ping"]
        yield daemons("influxdb", start, {"/etc/influxdb/influxdb.conf": _SETTINGS})
        start = [f"launch int-collector {self.name}", "await listening 54321"]
        yield daemons("int-collector", start, {"/usr/local/bin/int-collector": program("int_collector.py")})
