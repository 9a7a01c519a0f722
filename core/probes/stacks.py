"""Pinging from nodes, and reading their kernel tables. Each call runs `stack_prober.py` once, for all of its nodes."""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, Literal, NamedTuple

from netdrill.core.errors import LabError
from netdrill.core.lab import OUTSIDE, PYTHON_SOURCE, STACKS, Lab, must

BURST = 60  # pings; 90 kB, which is more than the bucket of a slow link's shaper holds

TRIES, _TIMEOUT = 3, 0.2  # for a target to answer at all, and the seconds for each try
_PER_MILLISECOND = 32  # the most pings that are sent in all
_LONGEST = 600  # seconds for one call

LinkState = Literal["up", "no carrier", "down"]


class Target(NamedTuple):
    """An address to ping from a node. With `full_size`, packets are 1,500 bytes and can't be fragmented."""

    node: str
    address: str
    full_size: bool = False
    dscp: int = 0  # for IPv4. A marked ping is as large as a call's packet, and its reply must have the mark


async def answering(lab: Lab, targets: Iterable[Target]) -> set[Target]:
    """The targets that answer one of three pings."""
    times = await _ping(lab, targets, TRIES, 1, _TIMEOUT, _TIMEOUT, _PER_MILLISECOND)
    return {target for target in times if times[target]}


async def burst(lab: Lab, targets: Iterable[Target], timeout: float) -> dict[Target, list[float]]:
    """Send each target BURST pings, a millisecond apart, and return the replies' round-trip times in ms."""
    return await _ping(lab, targets, BURST, BURST, 0.001, timeout, _PER_MILLISECOND)


async def round_trips(
    lab: Lab,
    targets: Iterable[Target],
    count: int,
    timeout: float,
    per_millisecond: int = _PER_MILLISECOND,
    interval: float = 0.2,
) -> dict[Target, list[float]]:
    """Send each target `count` pings, `interval` seconds apart, and return the replies' round-trip times in ms."""
    return await _ping(lab, targets, count, count, interval, timeout, per_millisecond)


async def answers(lab: Lab, ports: Sequence[tuple[str, str, int]]) -> list[bool]:
    """For each node, address and TCP port, whether a connection is accepted or refused, and so isn't dropped."""
    plan = [(f"{STACKS}/{node}", address, port) for node, address, port in ports]
    return list(*await call_prober(lab, "answers", [(plan, _TIMEOUT)])) if plan else []


async def links(lab: Lab, nodes: Iterable[str]) -> dict[str, dict[str, LinkState]]:
    """The state of each interface, by node and name."""
    return await _for_each(lab, "links", dict.fromkeys(nodes, ()))


async def addresses(lab: Lab, nodes: Iterable[str]) -> dict[str, list[str]]:
    """Each node's IPv4 addresses, on the interfaces that are up and have a carrier."""
    return await _for_each(lab, "addresses", dict.fromkeys(nodes, ()))


async def routes(lab: Lab, prefixes: Mapping[str, Iterable[str]]) -> dict[str, dict[str, list[str]]]:
    """For each node, the interfaces over which its main table routes each of its `prefixes` that it has a route to."""
    return await _for_each(lab, "routes", {node: (list(wanted),) for node, wanted in prefixes.items()})


async def table(lab: Lab, node: str, *what: str) -> list[dict[str, Any]]:
    """Run `ip -json` on a node's network stack, and return the rows, for details that the functions above leave out."""
    rows: list[dict[str, Any]] = json.loads(await must(lab, node, ["ip", "-json", *what], unseen=True) or "[]")
    return rows


async def _ping(lab: Lab, targets: Iterable[Target], *settings: float) -> dict[Target, list[float]]:
    if not (wanted := list(dict.fromkeys(targets))):
        return {}
    plan = [(f"{STACKS}/{node}", *rest) for node, *rest in wanted]
    [times] = await call_prober(lab, "ping", [(plan, *settings)])
    return dict(zip(wanted, times, strict=True))


async def _for_each(lab: Lab, function: str, arguments: Mapping[str, Sequence[object]]) -> dict[str, Any]:
    calls = [(f"{STACKS}/{node}", *rest) for node, rest in arguments.items()]
    return dict(zip(arguments, await call_prober(lab, function, calls), strict=True)) if calls else {}


async def call_prober(
    lab: Lab, function: str, calls: Sequence[Sequence[object]], program: str = "stack_prober.py"
) -> list[Any]:
    """Have a prober call one of its functions once for each list of arguments, and return the results."""
    request = json.dumps([function, calls])
    output = await lab.run(OUTSIDE, [*PYTHON_SOURCE, _source(program)], stdin=request, timeout=_LONGEST, unseen=True)
    if output.code:
        cause = output.stderr.decode(errors="replace").strip().rpartition("\n")[2] or f"exit code {output.code}"
        raise LabError(f"the lab couldn't be probed: {cause}")
    results: list[Any] = json.loads(output.stdout)
    return results


@cache
def _source(program: str) -> str:
    return files(__package__).joinpath(program).read_text("utf-8")
