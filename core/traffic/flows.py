"""Running a traffic matrix of iperf3 flows between nodes."""

import asyncio
import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, permutations
from pathlib import Path

from netdrill.core.change import Launch
from netdrill.core.errors import BadInput, LabError
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.system.concurrency import together
from netdrill.core.system.text import decode

MOST_FLOWS, MOST_BITS = 256, 1e9  # so that a lab can't overload the machine
_FIRST_PORT = 5301
_SLACK = 15  # seconds after a flow should have ended, when its processes are killed


@dataclass(frozen=True)
class Flow:
    source: str
    target: str
    bits_per_second: float


@dataclass(frozen=True)
class FlowOptions:
    seconds: int
    udp: bool
    server_options: Sequence[str] = ()
    client_options: Sequence[str] = ()


def mesh(network: Network, rate: float) -> list[Flow]:
    """A flow in each direction between every pair of PCs, or of all endpoints if there aren't two PCs."""
    return [Flow(source, target, rate) for source, target in permutations(_users(network), 2)]


def all_to(network: Network, target: str, rate: float) -> list[Flow]:
    return [Flow(source, target, rate) for source in _users(network) if source != target]


def read_matrix(path: Path, unit: float) -> list[Flow]:
    """Read flows from a JSON file of the form {source: {target: rate}}. A rate of 0 means no flow."""
    try:
        matrix = json.loads(decode(path.read_bytes()))
    except OSError as error:
        raise BadInput(f"can't read {path}: {error.strerror}") from error
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path} is not JSON: {error}") from None
    if not isinstance(matrix, dict) or not all(isinstance(row, dict) for row in matrix.values()):
        raise BadInput(f'{path} should map sources to targets to rates: {{"pc1": {{"pc2": 5}}}}')
    flows = []
    for source, row in matrix.items():
        for target, rate in row.items():
            try:
                flows.append(Flow(source, target, float(str(rate)) * unit))
            except ValueError:
                raise BadInput(f"{path}: the rate from {source} to {target} is {rate!r}, not a number") from None
    return [flow for flow in flows if flow.bits_per_second]


async def run(lab: Lab, network: Network, flows: Sequence[Flow], options: FlowOptions) -> list[dict[str, object]]:
    """Run the flows to their end, and return the throughput and loss of each."""
    clients = await _serve(lab, network, flows, options)
    outputs = await together(
        (lab.run(c.node, c.argv, timeout=options.seconds + 2 * _SLACK) for c in clients), MOST_FLOWS
    )
    return [_summary(flow, output.text) for flow, output in zip(flows, outputs, strict=True)]


async def start(lab: Lab, network: Network, flows: Sequence[Flow], options: FlowOptions) -> None:
    """Start the flows in the background, where they run until their time is up."""
    await together(client.apply(lab) for client in await _serve(lab, network, flows, options))


def _users(network: Network) -> list[str]:
    hosts = network.with_role("host")
    return [node.name for node in (hosts if len(hosts) > 1 else network.endpoints)]


def _validate(network: Network, flows: Sequence[Flow]) -> None:
    for flow in flows:
        if not all(network.node(end).addressed for end in (flow.source, flow.target)) or flow.source == flow.target:
            raise BadInput(f"{flow.source} can't send to {flow.target}: choose two nodes that have addresses")
        if not flow.bits_per_second >= 1:
            raise BadInput(f"the rate from {flow.source} to {flow.target} should be above 0")
    total = sum(flow.bits_per_second for flow in flows)
    if not 0 < len(flows) <= MOST_FLOWS or total > MOST_BITS:
        limits = f"1 to {MOST_FLOWS} flows and {MOST_BITS / 1e6:g} Mbit/s"
        raise BadInput(f"that is {len(flows)} flows and {total / 1e6:g} Mbit/s in all; a lab takes {limits}")


async def _serve(lab: Lab, network: Network, flows: Sequence[Flow], options: FlowOptions) -> list[Launch]:
    """Start a server for each flow, and return the clients to run."""
    _validate(network, flows)
    iperf = ("timeout", str(options.seconds + _SLACK), "iperf3")
    ports: dict[Flow, int] = {}
    for target in dict.fromkeys(flow.target for flow in flows):
        taken = await _listening(lab, target)  # an earlier run's flows may still hold ports
        free = (port for port in count(_FIRST_PORT) if port not in taken)
        own = {flow: next(free) for flow in flows if flow.target == target}
        for port in own.values():
            await Launch(target, (*iperf, "--server", "--one-off", f"--port={port}", *options.server_options)).apply(
                lab
            )
        await _await_ports(lab, target, set(own.values()))
        ports |= own

    def client(flow: Flow) -> Launch:
        where = (f"--client={network.address(flow.target, flow.source)}", f"--port={ports[flow]}")
        pace = (f"--time={options.seconds}", f"--bitrate={flow.bits_per_second:.0f}", *["--udp"] * options.udp)
        reporting = ("--json", "--interval=0", "--connect-timeout=3000")
        return Launch(flow.source, (*iperf, *where, *pace, *reporting, *options.client_options))

    return [client(flow) for flow in flows]


async def _await_ports(lab: Lab, node: str, ports: set[int]) -> None:
    for _ in range(100):
        if ports <= await _listening(lab, node):
            return
        await asyncio.sleep(0.05)
    raise LabError(f"iperf3's servers didn't start on {node}; check --server-args")


async def _listening(lab: Lab, node: str) -> set[int]:
    rows = (await lab.run(node, ["ss", "-Hltn"], unseen=True)).text.splitlines()
    return {int(row.split()[3].rpartition(":")[2]) for row in rows}


def _summary(flow: Flow, output: str) -> dict[str, object]:
    try:
        report = json.JSONDecoder().raw_decode(output)[0]
    except ValueError:
        report = {"error": output.strip().partition("\n")[0] or "it timed out"}
    received = report.get("end", {}).get("sum_received", {})
    return {
        "src": flow.source,
        "dst": flow.target,
        "offered_mbps": round(flow.bits_per_second / 1e6, 3),
        "received_mbps": round(received.get("bits_per_second", 0) / 1e6, 3),
        "lost_percent": received.get("lost_percent"),
        "error": report.get("error"),
    }
