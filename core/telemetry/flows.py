"""Querying flow records, with nfdump."""

import csv
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from netdrill.core.errors import BadInput, unknown
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.system.text import one_line
from netdrill.core.telemetry import layout
from netdrill.core.telemetry.service import production_of, query
from netdrill.core.telemetry.times import Span

Order = Literal["bytes", "packets", "flows"]

# For each field that flows can be grouped by, nfdump's name for it and its code in an output format.
FIELDS = {
    "exporter": ("router", "%ra"),
    "proto": ("proto", "%pr"),
    "srcip": ("srcip", "%sa"),
    "srcport": ("srcport", "%sp"),
    "dstip": ("dstip", "%da"),
    "dstport": ("dstport", "%dp"),
}
_FILTER = re.compile(r"[\w\s.:/,()\[\]<>=!&|+-]{0,1000}", re.ASCII)  # without `@`, by which nfdump includes a file
_PROTOCOLS = {"1": "icmp", "6": "tcp", "17": "udp", "58": "icmp6", "89": "ospf", "112": "vrrp"}
_NFDUMP = f"""
cd {layout.FLOWS} && set -- nfcapd.2* && [ -e "$1" ] || {{ exec nfdump -Z -f /dev/stdin; }}
eval "last=\\${{$#}}"
exec nfdump -W 1 -R "./$1:$last" -f /dev/stdin $OPTIONS
"""


@dataclass(frozen=True)
class FlowQuery:
    """Which flows to read, and how to add them up."""

    span: Span
    exporter: str = ""
    filter: str = ""  # in nfdump's syntax
    aggregate_by: tuple[str, ...] = ()  # keys of FIELDS; by default all. The exporter is always one of them
    order_by: Order = "bytes"


async def top(lab: Lab, network: Network, wanted: FlowQuery, limit: int) -> list[dict[str, object]]:
    """The largest `limit` groups of flows, each with its totals. A flow counts once at each exporter that it enters."""
    exporters = {layout.exporter_address(n): name for n, name in enumerate(production_of(network).flow_exporters)}
    for field in (field for field in wanted.aggregate_by if field not in FIELDS):
        raise unknown("flow field", field, FIELDS)
    fields = [field for field in FIELDS if field in (*(wanted.aggregate_by or FIELDS), "exporter")]
    names, codes = (",".join(column) for column in zip(*(FIELDS[field] for field in fields), strict=True))
    options = f"-q -N -6 -A {names} -O {wanted.order_by} -n {limit} -o csv:{codes},%ts,%te,%pkt,%byt,%fl"
    argv = ["env", "TZ=UTC", f"OPTIONS={options}", "flock", "--shared", layout.FLOW_LOCK, "sh", "-c", _NFDUMP]
    output = await query(lab, argv, _filter(wanted, exporters))
    if output.code:
        example = "`proto udp and dst ip 10.0.0.2`"
        raise BadInput(f"nfdump refused the filter: {one_line(output.text, 200)}. A filter reads like {example}")
    rows = csv.reader(output.stdout.decode(errors="replace").splitlines())
    return [_described(fields, row, exporters) for row in rows if row and row[0].strip() in exporters]


def _filter(wanted: FlowQuery, exporters: dict[str, str]) -> str:
    if not _FILTER.fullmatch(wanted.filter):
        raise BadInput("a flow filter may have up to 1,000 letters, digits, spaces, brackets and operators")
    addresses = {name: address for address, name in exporters.items()}
    if wanted.exporter and wanted.exporter not in addresses:
        raise unknown("flow exporter", wanted.exporter, addresses)
    start, end = (
        f"{datetime.fromtimestamp(t, UTC):%Y-%m-%dT%H:%M:%S}" for t in (wanted.span.start, wanted.span.end + 1)
    )
    parts = [
        wanted.filter.strip(),
        wanted.exporter and f"router ip {addresses[wanted.exporter]}",
        f"last seen > {start}" if wanted.span.start else "",
        f"first seen < {end}",
    ]
    return " and ".join(f"({part})" for part in parts if part) + "\n"


def _described(fields: list[str], row: list[str], exporters: dict[str, str]) -> dict[str, object]:
    *keys, first, last, packets, size, flows = map(str.strip, row)
    found: dict[str, object] = dict(zip(fields, keys, strict=True))
    found["exporter"] = exporters[keys[0]]
    if "proto" in found:
        found["proto"] = _PROTOCOLS.get(str(found["proto"]), found["proto"])
    times = {name: f"{text[:19].replace(' ', 'T')}Z" for name, text in (("first", first), ("last", last))}
    return found | {"packets": int(packets), "bytes": int(size), "flows": int(flows)} | times
