"""A tool that sends a known payload over one chosen TCP flow, which a fault may harm while it spares other flows."""

import json
from typing import Annotated

from pydantic import Field

from netdrill.core.errors import BadInput
from netdrill.core.features.service import program
from netdrill.core.system.concurrency import together
from netdrill.core.tools.commands import Destination, NodeName, address_of, node_of, output_of
from netdrill.core.tools.tool import Toolset, Workbench

Port = Annotated[int, Field(ge=1, le=65535, description="A free TCP port")]


async def active_tcp_probe(
    bench: Workbench,
    source: NodeName,
    destination: Destination,
    source_port: Port,
    destination_port: Port,
    payload_seed: Annotated[int, Field(description="Chooses the bytes that are sent")],
    payload_size: Annotated[int, Field(ge=1, le=65536, description="The bytes in each message")] = 256,
    packets: Annotated[int, Field(ge=1, le=1000, description="The messages to send")] = 32,
) -> dict[str, object]:
    """Send messages over one TCP flow, for up to 6 seconds, to a receiver that is started for the purpose.

    `acked` counts those that arrived intact. Other ports may take another of several equal-cost paths.
    """
    address = address_of(bench.network, destination, bench.network.node(source).name)
    settings = [str(each) for each in (address, source_port, destination_port, payload_seed, payload_size, packets)]
    ends = {"receive": node_of(bench, destination), "send": source}
    received, sent = await together(
        output_of(bench, node, ["python3", "-", role, *settings], stdin=program("tcp_probe.py"), timeout=15)
        for role, node in ends.items()
    )
    if failed := next((output for output in (received, sent) if output.code), None):
        raise BadInput(failed.text.strip())
    return {"source": source, "destination": address, "packets": packets, **json.loads(sent.stdout)}


TOOLS = Toolset(active_tcp_probe, fits=lambda bench: bench.is_nika_task)
