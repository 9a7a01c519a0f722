"""Tools that capture packets in a node while other tools run, and read them with Wireshark's dissectors and filters."""

import re
import secrets
from typing import Annotated, Literal

from pydantic import Field

from netdrill.core.errors import BadInput, unknown
from netdrill.core.tools.commands import NodeName, output_of
from netdrill.core.tools.tool import Toolset, Workbench

_MOST_CAPTURES, _MOST_BYTES = 20, 16 << 20
_SNAP_LENGTH = 2048  # bytes of each packet
# tcpdump says that it is listening once the filter is attached, so no packet after the call's return is missed.
_START = """
file=$1 seconds=$2 bytes=$3; shift 3
setsid timeout -s INT $seconds bash -c 'tcpdump -Z root -pnU --immediate-mode -w - "${@:2}" | stdbuf -o0 head -c $1' \
    tcpdump $bytes "$@" </dev/null >$file 2>$file.log &
echo $! >$file.pid
until grep -q 'listening on' $file.log; do kill -0 $! 2>/dev/null || { cat $file.log; exit 1; }; sleep 0.02; done
"""
_STOP = """
group=$(cat $1.pid) && rm $1.pid && pkill -INT -g $group -x tcpdump &&
    while pgrep -g $group >/dev/null; do sleep 0.02; done
tcpdump -r $1 --count 2>/dev/null; stat -c '%s bytes' $1
"""
_COLUMNS = {"number": "frame.number", "time": "frame.time_relative", "length": "frame.len"} | {
    name: f"_ws.col.{name.title()}" for name in ("source", "destination", "protocol", "info")
}

CaptureId = Annotated[str, Field(description="From packet_capture_start")]


async def packet_capture_start(
    bench: Workbench,
    device: NodeName,
    interface: Annotated[str, Field(description="An interface's name, or `any`")],
    capture_filter: Annotated[str | None, Field(description="In tcpdump's syntax, such as `tcp port 80`")] = None,
    max_duration_sec: Annotated[float, Field(gt=0, le=600, description="Seconds after which it stops")] = 30,
    max_packets: Annotated[int, Field(ge=1, le=100_000, description="Packets after which it stops")] = 2000,
    max_bytes: Annotated[int, Field(ge=0, description="Bytes after which it stops. 0, and the most, is 16 MiB")] = 0,
) -> dict[str, object]:
    """Start capturing packets on a node's interface, and return at once with the capture's id."""
    if len(bench.captures) >= _MOST_CAPTURES:
        raise BadInput(f"an attempt may make {_MOST_CAPTURES} captures; use tcpdump in exec_shell for more")
    node, name = bench.network.node(device).name, secrets.token_hex(4)
    limits = [str(max_duration_sec), str(min(max_bytes or _MOST_BYTES, _MOST_BYTES))]
    options = ["-i", interface, "-s", str(_SNAP_LENGTH), "-c", str(max_packets), "--", capture_filter or ""]
    started = await output_of(bench, node, ["bash", "-c", _START, "bash", _file(name), *limits, *options])
    if started.code:
        raise BadInput(f"the capture didn't start: {started.text.strip()}")
    bench.captures[name] = node
    return {"capture_id": name, "device": node, "interface": interface, "status": "running"}


async def packet_capture_stop(bench: Workbench, capture_id: CaptureId) -> dict[str, object]:
    """Stop a capture, if it is still running, and say how much it holds."""
    stopped = await output_of(bench, _node(bench, capture_id), ["bash", "-c", _STOP, "bash", _file(capture_id)])
    counts = {f"{unit}s": int(count) for count, unit in re.findall(r"(?m)^(\d+) (packet|byte)s?$", stopped.text)}
    return {"capture_id": capture_id, "status": "stopped", "packets": 0, **counts}


async def packet_capture_inspect(
    bench: Workbench,
    capture_id: CaptureId,
    view: Annotated[
        Literal["summary", "packets", "protocol", "expert"],
        Field(description="Counts by protocol and conversation; a row for each packet; every field; or warnings"),
    ] = "summary",
    display_filter: Annotated[str | None, Field(description="In Wireshark's syntax: `tcp.flags.reset == 1`")] = None,
    protocol: Annotated[str | None, Field(pattern=r"^\w*$", description="Only this protocol, such as `dns`")] = None,
    limit: Annotated[int, Field(ge=1, le=1000, description="The most packets to list")] = 50,
    offset: Annotated[int, Field(ge=0, description="The matching packets to skip")] = 0,
) -> object:
    """Read what a capture holds so far, with Wireshark's dissectors."""
    node, layer = _node(bench, capture_id), (protocol or "").lower()
    wanted = " and ".join(f"({part})" for part in (layer, display_filter) if part) or "frame"

    async def tshark(*options: str) -> str:
        output = await output_of(bench, node, ["tshark", "-n", "-r", _file(capture_id), *options], timeout=60)
        complaint = output.stderr.decode(errors="replace").partition("tshark: ")[2].strip()
        if output.code and "cut short" not in complaint:  # the last packet of a running capture may be incomplete
            raise BadInput(complaint or "the capture couldn't be read")
        return output.stdout.decode(errors="replace")

    if view in ("summary", "expert"):
        statistics = ("io,phs", "conv,ip") if view == "summary" else ("expert,chat",)
        return await tshark("-q", *(f"-z{each},{wanted}" for each in statistics)) or "Wireshark has nothing to report."
    lines = (await tshark("-Y", wanted, "-Tfields", *(f"-e{field}" for field in _COLUMNS.values()))).splitlines()
    rows = [dict(zip(_COLUMNS, line.split("\t"), strict=False)) for line in lines[offset : offset + limit]]
    if view == "packets" or not rows:
        return {"matching": len(lines), "offset": offset, "packets": rows}
    numbers = ",".join(row["number"] for row in rows)
    return await tshark("-Y", f"frame.number in {{{numbers}}}", "-V", *[f"-O{layer}"] * bool(layer))


def _file(capture_id: str) -> str:
    return f"/tmp/capture-{capture_id}.pcap"


def _node(bench: Workbench, capture_id: str) -> str:
    if capture_id not in bench.captures:
        raise unknown("capture", capture_id, bench.captures)
    return bench.captures[capture_id]


TOOLS = Toolset(
    packet_capture_start, packet_capture_stop, packet_capture_inspect, fits=lambda bench: bench.network.has_wireshark
)
