"""Querying flow records, with nfdump."""

import csv
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from netdrill.core.errors import BadInput, unknown
from netdrill.core.lab import Lab
from netdrill.core.network import IP_PROTOCOLS, Network
from netdrill.core.system.text import one_line
from netdrill.core.telemetry import layout
from netdrill.core.telemetry.service import production_of, query
from netdrill.core.telemetry.times import Span

Order = Literal["bytes", "packets", "flows"]

FIELDS = ("exporter", "proto", "srcip", "srcport", "dstip", "dstport")  # that flows can be grouped by

_FILTER = re.compile(r"[\w\s.:/,()\[\]<>=!&|+-]{0,1000}", re.ASCII)  # without `@`, by which nfdump includes a file
_EARLIEST = 1e9  # as a Unix time; nfdump takes the time 0 for none
_NFDUMP = f"""
cd {layout.FLOWS} && set -- nfcapd.2* && [ -e "$1" ] || {{ exec nfdump -Z -- "$FILTER"; }}
eval "last=\\${{$#}}"
exec nfdump -W 1 -R "./$1:$last" $OPTIONS -- "$FILTER"
"""


@dataclass(frozen=True)
class FlowQuery:
    """Which flows to read, and how to add them up."""

    span: Span
    exporter: str = ""
    filter: str = ""  # in nfdump's syntax
    aggregate_by: tuple[str, ...] = ()  # some of FIELDS; by default all. The exporter is always one of them
    order_by: Order = "bytes"


async def top(lab: Lab, network: Network, wanted: FlowQuery, limit: int) -> list[dict[str, object]]:
    """The largest `limit` groups of flows, each with its totals. A flow counts once at each exporter that it enters."""
    exporters = {layout.exporter_address(n): name for n, name in enumerate(production_of(network).flow_exporters)}
    for field in (field for field in wanted.aggregate_by if field not in FIELDS):
        raise unknown("flow field", field, FIELDS)
    fields = [field for field in FIELDS if field in (*(wanted.aggregate_by or FIELDS), "exporter")]
    names = ",".join(fields).replace("exporter", "router")
    edges = (max(wanted.span.start, _EARLIEST), max(wanted.span.end, _EARLIEST) + 1)
    window = "-".join(f"{datetime.fromtimestamp(edge, UTC):%Y/%m/%d.%H:%M:%S}" for edge in edges)
    options = f"-q -N -6 -t {window} -A {names} -O {wanted.order_by} -n {limit} -o csv"
    environment = ("TZ=UTC", f"OPTIONS={options}", f"FILTER={_filter(wanted, exporters)}")
    output = await query(lab, ["env", *environment, "flock", "--shared", layout.FLOW_LOCK, "sh", "-c", _NFDUMP])
    if output.code:
        example = "`proto udp and dst ip 10.0.0.2`"
        raise BadInput(f"nfdump refused the filter: {one_line(output.text, 200)}. A filter reads like {example}")
    rows = csv.reader(output.stdout.decode(errors="replace").splitlines())
    return [_described(fields, row, exporters) for row in rows if len(row) > 2 and row[2].strip() in exporters]


def _filter(wanted: FlowQuery, exporters: dict[str, str]) -> str:
    if not _FILTER.fullmatch(wanted.filter):
        raise BadInput("a flow filter may have up to 1,000 letters, digits, spaces, brackets and operators")
    addresses = {name: address for address, name in exporters.items()}
    if wanted.exporter and wanted.exporter not in addresses:
        raise unknown("flow exporter", wanted.exporter, addresses)
    parts = [wanted.filter.strip() or "any", wanted.exporter and f"router ip {addresses[wanted.exporter]}"]
    return " and ".join(f"({part})" for part in parts if part)


def _described(fields: list[str], row: list[str], exporters: dict[str, str]) -> dict[str, object]:
    first, duration, *keys, packets, size, _, _, flows = map(str.strip, row)
    found: dict[str, object] = {
        name: int(key) if key.isdigit() else key for name, key in zip(fields, keys, strict=True)
    }
    found["exporter"] = exporters[keys[0]]
    if isinstance(number := found.get("proto"), int):
        found["proto"] = IP_PROTOCOLS.get(number, number)
    totals = {"packets": int(packets), "bytes": int(size), "flows": int(flows)}
    return found | totals | {"first": f"{first[:19].replace(' ', 'T')}Z", "seconds": round(float(duration), 1)}
