"""Tools that query the telemetry collector's InfluxDB. As in NIKA, each result is a list of one string."""

import json
from collections.abc import Callable
from typing import Annotated, Any

from pydantic import Field

from netdrill.core.features.telemetry import TelemetryDatabase
from netdrill.core.tools.commands import output_of, with_code
from netdrill.core.tools.tool import Toolset, Workbench

Measurement = Annotated[str, Field(description="As influx_get_measurements names it", pattern=r"^[\w.-]+$")]

_LAST_HOUR = "WHERE time > now() - 1h"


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
    limit: Annotated[int, Field(ge=1, le=10_000)] = 10,
    offset: Annotated[int, Field(ge=0, le=1 << 31)] = 0,
) -> list[str]:
    """A measurement's rows of the last hour, the newest first, as JSON."""
    return await _query(
        bench, f'SELECT * FROM "{measurement}" {_LAST_HOUR} ORDER BY time DESC LIMIT {limit} OFFSET {offset}'
    )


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
