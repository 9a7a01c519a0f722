"""Tools that trace routes, capture packets and read services' logs."""

from typing import Annotated

from pydantic import Field

from netdrill.core.errors import unknown
from netdrill.core.tools.commands import Destination, NodeName, address_of, run
from netdrill.core.tools.tool import Toolset, Workbench


async def traceroute(
    bench: Workbench,
    host_name: NodeName,
    destination: Destination,
    max_hops: Annotated[int, Field(ge=1, le=30)] = 12,
) -> str:
    """The hops from one node to another node or an address. With equal-cost paths, one flow's."""
    address = address_of(bench.network, destination, host_name)
    return await run(bench, host_name, ["traceroute", "-n", "-q", "1", "-w", "1", "-m", str(max_hops), address])


async def capture_packets(
    bench: Workbench,
    host_name: NodeName,
    interface: str = "any",
    expression: Annotated[str, Field(description="A tcpdump filter, such as 'tcp port 179'")] = "",
    count: Annotated[int, Field(ge=1, le=200)] = 50,
    seconds: Annotated[int, Field(ge=1, le=20)] = 5,
) -> str:
    """Capture on a node until `count` packets or `seconds` have passed. Its last lines say how many were seen."""
    # Promiscuous mode is off, because it changes the interface's flags and routing daemons react to that.
    tcpdump = ["tcpdump", "--no-promiscuous-mode", "--immediate-mode", "-nle", "-i", interface, "-c", str(count)]
    argv = ["timeout", "--preserve-status", "--signal=INT", str(seconds), *tcpdump, "--", expression]
    return await run(bench, host_name, argv, timeout=seconds + 5)


async def get_service_logs(
    bench: Workbench, host_name: NodeName, service_name: str, lines: Annotated[int, Field(ge=1, le=1000)] = 50
) -> str:
    """The end of a service's log."""
    services = bench.network.node(host_name).services
    if service_name not in services:
        raise unknown("service", service_name, services, host_name)
    return await run(bench, host_name, ["tail", "-n", str(lines), f"/var/log/{service_name}/{service_name}.log"])


TOOLS = Toolset(traceroute, capture_packets, get_service_logs)
