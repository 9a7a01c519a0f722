"""InfluxDB, and the collector that fills it."""

from collections.abc import Iterator

from netdrill.core.network import Network, Node
from netdrill.scenarios.software.service import Service, daemons, program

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


def packages(node: Node) -> tuple[str, ...]:
    return ("influxdb",) if node.database or node.p4 else ()  # so that one image serves all P4 labs


def services(network: Network, node: Node) -> Iterator[Service]:
    if not node.database:
        return
    start = ["launch influxd -config /etc/influxdb/influxdb.conf", "await curl --fail http://127.0.0.1:8086/ping"]
    yield daemons("influxdb", start, {"/etc/influxdb/influxdb.conf": _SETTINGS})
    start = [f"launch int-collector {node.database}", "await listening 54321"]
    yield daemons("int-collector", start, {"/usr/local/bin/int-collector": program("int_collector.py")})
