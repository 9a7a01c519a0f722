"""Tools that send test traffic between nodes: ping, curl and iperf3."""

import asyncio
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import Field

from netdrill.core.errors import BadInput
from netdrill.core.system.concurrency import first_of
from netdrill.core.tools.commands import Destination, NodeName, Options, address_of, node_of, run, words
from netdrill.core.tools.tool import Toolset, Workbench

_CURL_TIMES = ("namelookup", "connect", "appconnect", "pretransfer", "starttransfer", "total")


async def ping_pair(
    bench: Workbench,
    host_a: NodeName,
    host_b: Destination,
    count: Annotated[int, Field(ge=1, le=100, description="How many pings to send")] = 4,
    args: Options = "",
) -> str:
    """Ping from one node to another node or an address, five times a second."""
    argv = [
        "ping",
        "-n",
        "-c",
        str(count),
        "-i",
        "0.2",
        "-W",
        "1",
        *words(args),
        address_of(bench.network, host_b, host_a),
    ]
    return await run(bench, host_a, argv, timeout=10 + count / 5)


async def curl_web_test(
    bench: Workbench,
    host_name: NodeName,
    url: Annotated[str, Field(description="Its host may be a node's name, an address or a DNS name")],
    times: Annotated[int, Field(ge=1, le=10, description="How many times to fetch it")] = 5,
) -> str:
    """Fetch a URL from a node several times, with a line of timings in seconds and the status for each try."""
    url = url if "://" in url else f"http://{url}"
    try:
        host = urlsplit(url).hostname
    except ValueError as error:
        raise BadInput(f"{url[:80]!r} is not a URL: {error}") from None
    named = [node.name for node in bench.network.nodes if node.name.lower() == host]
    redirect = ["--connect-to", f"{host}::{address_of(bench.network, named[0], host_name)}:"] if named else []
    line = ", ".join([*(f"{name}:%{{time_{name}}}" for name in _CURL_TIMES), "status:%{http_code} %{errormsg}\n"])
    fetch = ["--output", "/dev/null", "--url", url]
    # With these limits, even a very slow page gets its line of timings.
    time_limits = ["--connect-timeout", "5", "--max-time", "20"]
    argv = ["curl", "--silent", "--globoff", *time_limits, *redirect, "--write-out", line, *fetch * times]
    return await run(bench, host_name, argv, timeout=30)


async def iperf_test(
    bench: Workbench,
    client_host_name: NodeName,
    server_host_name: Destination,
    duration: Annotated[int, Field(ge=1, le=30, description="Seconds to send for")] = 10,
    client_args: Options = "",
    server_args: Options = "",
) -> str:
    """Measure throughput between two nodes with iperf3, for `duration` seconds."""
    server, limit = node_of(bench, server_host_name), duration + 10
    address = address_of(bench.network, server_host_name, client_host_name)
    server_argv = ["iperf3", "--server", *words(server_args)]
    client_argv = ["iperf3", "--client", address, "--time", str(duration), "--connect-timeout", "3000"]

    async def serve() -> str:
        return "The iperf3 server ended: " + await run(bench, server, server_argv, timeout=limit + 10)

    async def measure() -> str:
        while "iperf3" not in await run(bench, server, ["ss", "-Hltnp"]):  # noqa: ASYNC110 - until `serve` ends
            await asyncio.sleep(0.02)
        return await run(bench, client_host_name, [*client_argv, *words(client_args)], timeout=limit)

    return await first_of(measure(), serve())


TOOLS = Toolset(ping_pair, curl_web_test, iperf_test)
