"""The tool that queries DNS."""

from typing import Annotated, Literal

from pydantic import Field

from netdrill.core.features.dns import DnsServer
from netdrill.core.tools.commands import NodeName, address_of, run
from netdrill.core.tools.tool import Toolset, Workbench


async def dns_lookup(
    bench: Workbench,
    host_name: NodeName,
    name: Annotated[
        str, Field(pattern=r"^[A-Za-z0-9_.][A-Za-z0-9_.-]*$", max_length=253, description="The name to look up")
    ],
    server: Annotated[str, Field(description="A node's name or an address. Default: the node's own resolver")] = "",
    record_type: Annotated[Literal["A", "NS", "SOA"], Field(description="The type of record to ask for")] = "A",
) -> str:
    """Look a name up from a node with dig: the status, the answer, the server that gave it, and the time taken."""
    at = [f"@{address_of(bench.network, server, host_name)}"] if server else []
    return await run(bench, host_name, ["dig", *at, "+tries=1", "+time=4", "+nocmd", "-t", record_type, "-q", name])


TOOLS = Toolset(dns_lookup, fits=lambda bench: any(node.has(DnsServer) for node in bench.network.nodes))
