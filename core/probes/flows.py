"""Probes of flows through a fabric: their loss, marks, telemetry and spread, and the connections of a load balancer.

Each function takes checks of one kind, and returns for each what is wrong, or None.
"""

from collections.abc import Sequence
from typing import Any

from netdrill.core.checks import STREAM_PORT, Affinity, Mismatch, PathMtu, Spread, Stream
from netdrill.core.errors import some
from netdrill.core.lab import STACKS, Lab
from netdrill.core.network import Network
from netdrill.core.probes.stacks import call_prober

_PROGRAM = "flow_prober.py"
_SPREAD_PORTS = range(30_000, 30_064)
_TIMEOUT = 0.5  # seconds
_CONNECTIONS, _PAUSE = 8, 0.3  # the pause is longer than the time between two changes of a balancer's pool


async def streams(lab: Lab, network: Network, checks: Sequence[Stream]) -> list[Mismatch | None]:
    """Send one train for each flow, which serves all the checks of that flow."""

    def flow_of(check: Stream) -> tuple[str, str, int]:
        return check.node, check.address, check.source_port

    def wrong(check: Stream, seen: dict[str, Any]) -> Mismatch | None:
        if not seen["arrived"]:
            return Mismatch("no_answer", "nothing arrives")
        if check.needs_ecn:
            return None if seen["marked"] else Mismatch("wrong_answer", "none is marked")
        if check.collector:
            is_whole = seen["hops"] == len(check.path)
            return None if is_whole else Mismatch("wrong_answer", f"{seen['hops']} hops are reported")
        return _loss(seen, check.packets)

    flows = {flow_of(check): check for check in sorted(checks, key=lambda check: check.collector)}
    plan = [_train(network, c, [c.source_port] * c.packets, collector=c.collector) for c in flows.values()]
    [results] = await call_prober(lab, "trains", [(plan, STREAM_PORT, _TIMEOUT)], _PROGRAM)
    by_flow = dict(zip(flows, results, strict=True))
    return [wrong(check, by_flow[flow_of(check)]) for check in checks]


async def spreads(lab: Lab, network: Network, checks: Sequence[Spread]) -> list[Mismatch | None]:
    def wrong(check: Spread, seen: dict[str, Any]) -> Mismatch | None:
        idle = [name for name in check.interfaces if name not in seen["interfaces"]]
        lossy = _loss(seen, len(_SPREAD_PORTS))
        return lossy or (Mismatch("wrong_routes", f"none leaves by {some(idle, 3)}") if idle else None)

    plan = [_train(network, check, list(_SPREAD_PORTS), switch=check.switch) for check in checks]
    [results] = await call_prober(lab, "trains", [(plan, STREAM_PORT, _TIMEOUT)], _PROGRAM)
    return list(map(wrong, checks, results))


async def path_mtus(lab: Lab, _: Network, checks: Sequence[PathMtu]) -> list[Mismatch | None]:
    targets = [(_stack(check.node), check.address) for check in checks]
    [mtus] = await call_prober(lab, "path_mtus", [(targets, STREAM_PORT, _TIMEOUT)], _PROGRAM)
    return [None if mtu else Mismatch("no_answer", "no ICMP error comes back") for mtu in mtus]


async def affinities(lab: Lab, _: Network, checks: Sequence[Affinity]) -> list[Mismatch | None]:
    def wrong(answered: list[int]) -> Mismatch | None:
        if not answered[0]:
            return Mismatch("no_answer", "no connection is answered")
        broken = _CONNECTIONS - answered[-1]
        return Mismatch("lossy", f"{broken} of {_CONNECTIONS} connections break") if broken else None

    targets = [(_stack(check.node), check.address) for check in checks]
    [results] = await call_prober(lab, "lasting", [(targets, _CONNECTIONS, _PAUSE, _TIMEOUT)], _PROGRAM)
    return list(map(wrong, results))


def _train(
    network: Network, check: Stream | Spread, ports: list[int], *, collector: str = "", switch: str = ""
) -> dict[str, object]:
    """A request for one datagram from each of `ports`, to be looked for at a collector or a switch too, if named."""
    stacks = {"source": check.node, "target": check.peer or "", "collector": collector, "switch": switch}
    flow = {"ip": network.node(check.node).ips[0], "address": check.address, "ports": ports}
    return flow | {"full_size": isinstance(check, Stream)} | {key: _stack(node) for key, node in stacks.items()}


def _stack(node: str) -> str:
    return node and f"{STACKS}/{node}"


def _loss(seen: dict[str, Any], sent: int) -> Mismatch | None:
    if (lost := sent - seen["arrived"]) <= 0:
        return None
    return Mismatch("lossy" if seen["arrived"] else "no_answer", f"{lost} of {sent} lost")
