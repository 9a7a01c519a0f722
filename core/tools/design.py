"""Serving the design record."""

from typing import Annotated

from pydantic import Field

from netdrill.core.attempts.task import design_of
from netdrill.core.tools.tool import Toolset, Workbench


async def get_design_record(
    bench: Workbench, nodes: Annotated[list[str] | None, Field(description="Default: all")] = None
) -> dict[str, object]:
    """The network as it was designed: addresses, links, gateways, services, routing, DNS zones, DHCP, sites and VPN."""
    network = bench.network
    return {"nodes": {n.name: design_of(network, n) for n in (map(network.node, nodes) if nodes else network.nodes)}}


TOOLS = Toolset(get_design_record, fits=lambda bench: bench.design_record)
