"""Tools that trace routes, capture packets and read services' logs."""

import re
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from netdrill.core.errors import BadInput, unknown
from netdrill.core.tools.commands import Destination, NodeName, address_of, as_result, output_of, run
from netdrill.core.tools.flows import HEADER_BYTES, flow_table
from netdrill.core.tools.tool import Toolset, Workbench

_USUAL_LINES, _MOST_LINES = 50, 200  # packets, when each gets a line
_MOST_SUMMARIZED = 20_000  # packets; their headers fit in the 4 MiB that a command may print

PacketCount = Annotated[
    int | None,
    Field(
        ge=1,
        le=_MOST_SUMMARIZED,
        description=f"Default {_USUAL_LINES}, at most {_MOST_LINES}. With by_flow, both are {_MOST_SUMMARIZED}",
    ),
]


async def traceroute(
    bench: Workbench,
    host_name: NodeName,
    destination: Destination,
    max_hops: Annotated[int, Field(ge=1, le=30, description="The highest TTL to try")] = 12,
) -> str:
    """The hops from one node to another node or an address. With equal-cost paths, one flow's."""
    address = address_of(bench.network, destination, host_name)
    return await run(bench, host_name, ["traceroute", "-n", "-q", "1", "-w", "1", "-m", str(max_hops), address])


async def capture_packets(
    bench: Workbench,
    host_name: NodeName,
    interface: Annotated[str, Field(description="An interface, or `any` for all")] = "any",
    expression: Annotated[str, Field(description="A tcpdump filter, such as 'tcp port 179'")] = "",
    count: PacketCount = None,
    seconds: Annotated[int, Field(ge=1, le=20, description="The longest time to capture for")] = 5,
    by_flow: Annotated[bool, Field(description="One row for each flow, the biggest first, with totals")] = False,
) -> str:
    """Capture on a node until `count` packets or `seconds` have passed. Its last lines say how many were seen."""
    count = count or (_MOST_SUMMARIZED if by_flow else _USUAL_LINES)
    if count > _MOST_LINES and not by_flow:
        raise BadInput(f"count may be at most {_MOST_LINES}; for up to {_MOST_SUMMARIZED} packets, set by_flow")
    form = ["-n", "-s", str(HEADER_BYTES), "-w", "-"] if by_flow else ["-nle"]
    # Promiscuous mode is off, because it changes the interface's flags and routing daemons react to that.
    tcpdump = ["tcpdump", "--no-promiscuous-mode", "--immediate-mode", *form, "-i", interface, "-c", str(count)]
    argv = ["timeout", "--preserve-status", "--signal=INT", str(seconds), *tcpdump, "--", expression]
    timeout = seconds + 5
    output = await output_of(bench, host_name, argv, timeout=timeout)
    if by_flow and output.stdout:
        names = await _interface_names(bench, host_name) if interface == "any" else {}
        table = flow_table(output.stdout, names)
        output = replace(output, stdout=f"{table}\n".encode())
    return as_result(output, timeout)


async def _interface_names(bench: Workbench, node: str) -> dict[int, str]:
    """The names of a node's interfaces, by index."""
    listing = await run(bench, node, ["ip", "-oneline", "link"])
    return {int(index): name for index, name in re.findall(r"^(\d+): ([^:@]+)", listing, re.MULTILINE)}


async def get_service_logs(
    bench: Workbench,
    host_name: NodeName,
    service_name: Annotated[str, Field(description="A service, such as frr or nginx")],
    lines: Annotated[int, Field(ge=1, le=1000, description="How many of its last lines")] = 50,
) -> str:
    """The end of a service's log."""
    services = bench.network.node(host_name).services
    if service_name not in services:
        raise unknown("service", service_name, services, host_name)
    return await run(bench, host_name, ["tail", "-n", str(lines), f"/var/log/{service_name}/{service_name}.log"])


TOOLS = Toolset(traceroute, capture_packets, get_service_logs)
