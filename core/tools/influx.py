"""Tools that query the telemetry collector's InfluxDB. An influx_ tool gives a list of one string."""

import json
from collections.abc import Callable
from ipaddress import IPv4Address
from typing import Annotated, Any

from pydantic import Field

from netdrill.core.errors import unknown
from netdrill.core.features.p4_routes import routes_of
from netdrill.core.features.telemetry import TelemetryDatabase
from netdrill.core.network import IP_PROTOCOLS
from netdrill.core.telemetry.times import Moment, Span
from netdrill.core.tools.commands import output_of, with_code
from netdrill.core.tools.tool import Toolset, Workbench

Measurement = Annotated[str, Field(description="As influx_get_measurements names it", pattern=r"^[\w.-]+$")]
Time = Annotated[Moment, Field(description="ISO 8601, Unix seconds, or -N for N seconds ago")]
Port = Annotated[int | None, Field(ge=0, le=0xFFFF, description="Only this TCP or UDP port")]

_LAST_HOUR = "WHERE time > now() - 1h"
_HOP_FIELDS = ("switch_id", "ingress_port", "egress_port", "queue_depth", "latency_us")


async def influx_list_buckets(bench: Workbench) -> list[str]:
    """The databases of the telemetry collector, as JSON."""
    return await _query(bench, "SHOW DATABASES")


async def influx_get_measurements(bench: Workbench) -> list[str]:
    """The kinds of telemetry that have been collected, one on each line."""
    return await _query(bench, "SHOW MEASUREMENTS", lambda rows: "\n".join(row["name"] for row in rows))


async def influx_count_measurements(bench: Workbench, measurement: Measurement) -> list[str]:
    """How many values each field of a measurement has had in the last hour, as JSON."""
    return await _query(bench, f'SELECT count(*) FROM "{measurement}" {_LAST_HOUR}')


async def influx_query_measurement(
    bench: Workbench,
    measurement: Measurement,
    limit: Annotated[int, Field(ge=1, le=10_000, description="The most rows to return")] = 10,
    offset: Annotated[int, Field(ge=0, le=1 << 31, description="How many rows to skip")] = 0,
) -> list[str]:
    """A measurement's rows of the last hour, the newest first, as JSON."""
    return await _query(
        bench, f'SELECT * FROM "{measurement}" {_LAST_HOUR} ORDER BY time DESC LIMIT {limit} OFFSET {offset}'
    )


async def int_query_telemetry(
    bench: Workbench,
    start_time: Time = None,
    end_time: Time = None,
    src: Annotated[IPv4Address | None, Field(description="Only this source address")] = None,
    dst: Annotated[IPv4Address | None, Field(description="Only this destination address")] = None,
    protocol: Annotated[str | int | None, Field(description="tcp, udp, icmp or a number")] = None,
    src_port: Port = None,
    dst_port: Port = None,
    flow_id: Annotated[str | None, Field(description="As a report gives it", pattern=r"^[0-9a-f]{8}$")] = None,
    packet_id: Annotated[int | None, Field(description="The packet's IP identification", ge=0, le=0xFFFF)] = None,
    limit: Annotated[int, Field(ge=1, le=1000, description="The most reports to return")] = 20,
) -> dict[str, object]:
    """In-band telemetry's reports of sampled packets, the newest first, with the ports, queue and delay of each hop."""
    span = Span.between(start_time, end_time)
    texts = {"src_ip": src, "dst_ip": dst, "protocol": _protocol_number(protocol), "flow_id": flow_id}
    numbers = {"src_port": src_port, "dst_port": dst_port, "packet_id": packet_id}
    tests = [f"time >= {span.start * 1e9:.0f}", f"time <= {span.end * 1e9:.0f}"]
    tests += [f"{name} = '{value}'" for name, value in texts.items() if value is not None]
    tests += [f"{name} = {value}" for name, value in numbers.items() if value is not None]
    query = f"SELECT * FROM flow_stat WHERE {' AND '.join(tests)} ORDER BY time DESC LIMIT {limit + 1}"
    [answer] = await _query(bench, query)
    try:
        rows = json.loads(answer)
    except ValueError:
        return {"error": answer}
    for row in rows:
        hops = (hop.split(":") for hop in (row.get("hops") or "").split())
        row["hops"] = [dict(zip(_HOP_FIELDS, map(int, hop), strict=False)) for hop in hops]
    return {"reports": rows[:limit], "has_more": len(rows) > limit}


def _protocol_number(protocol: str | int | None) -> int | None:
    numbers = {name: number for number, name in IP_PROTOCOLS.items()}
    if not (text := "" if protocol is None else str(protocol).strip().lower()):
        return None
    if text not in numbers and not (text.isdecimal() and len(text) <= 3):
        raise unknown("protocol", text, numbers)
    return numbers.get(text) or int(text)


async def _query(bench: Workbench, query: str, spelt: Callable[[list[dict[str, Any]]], str] = json.dumps) -> list[str]:
    collector, database = bench.network.having(TelemetryDatabase)[0]
    fields = (word for field in (f"db={database.name}", f"q={query}") for word in ("--data-urlencode", field))
    output = await output_of(bench, collector.name, ["curl", "-sSG", *fields, "http://127.0.0.1:8086/query"])
    try:
        [result] = json.loads(output.stdout)["results"]
    except (ValueError, KeyError, TypeError):
        return [with_code(output.text, output.code)]
    rows = [dict(zip(s["columns"], row, strict=True)) for s in result.get("series", ()) for row in s.get("values", ())]
    return [result.get("error") or spelt(rows)]


TOOLS = Toolset(
    influx_list_buckets,
    influx_get_measurements,
    influx_count_measurements,
    influx_query_measurement,
    fits=lambda bench: any(node.has(TelemetryDatabase) for node in bench.network.nodes),
)
INT_TOOLS = Toolset(
    int_query_telemetry, fits=lambda bench: TOOLS.fits(bench) and any(map(routes_of, bench.network.nodes))
)
