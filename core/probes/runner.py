"""Testing an intent on a running lab: one command for each node and kind of check, all in parallel."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from netdrill.core.checks import (
    Adjacency,
    Blocked,
    Burst,
    Carrier,
    Check,
    DhcpOffer,
    Failure,
    Fetch,
    Mismatch,
    Reach,
    Report,
    Resolve,
    Routes,
    VrrpMaster,
    nodes_of,
)
from netdrill.core.errors import some
from netdrill.core.features.routing import protocols_of
from netdrill.core.lab import Lab, must
from netdrill.core.network import DEFAULT_ROUTE, Network, Node, of_version
from netdrill.core.probes import icmp, services
from netdrill.core.system.concurrency import together

Verdicts = list[Mismatch | None]  # for each check, what is wrong

_LOST_BY_CHANCE = 1  # the pings that a burst may lose and still pass
_SLOW_MS = 100  # the limit for a burst's quickest ping, which even a busy machine doesn't delay


async def probe(lab: Lab, network: Network, checks: Sequence[Check] | None = None) -> Report:
    """Run `checks` once, by default all of the network's, and report those that fail."""
    checks = network.intent if checks is None else checks
    batches: dict[tuple[str, type[Check]], list[Check]] = defaultdict(list)
    for check in checks:
        batches[check.node, type(check)].append(check)

    async def run(node: str, kind: type[Check]) -> Verdicts:
        return await _PROBES[kind](lab, network.node(node), batches[node, kind])

    verdicts = await together(run(*key) for key in batches)
    failures = [
        Failure(str(check), wrong.detail, nodes_of(check), check.link, check.id, wrong.reason)
        for batch, results in zip(batches.values(), verdicts, strict=True)
        for check, wrong in zip(batch, results, strict=True)
        if wrong
    ]
    return Report(len(checks), tuple(failures))


async def wait_healthy(lab: Lab, network: Network, timeout: float) -> Report:
    """Probe until every check passes or `timeout` seconds are up, and return the last full report."""
    clock = asyncio.get_running_loop().time
    deadline = clock() + timeout

    async def follow(checks: Sequence[Check]) -> None:
        """Rerun only the checks that still fail, so as to leave CPU time for the daemons that are converging."""
        started = clock()
        while checks and clock() < deadline:
            failing = (await probe(lab, network, checks)).failing
            if checks := [check for check in checks if check.id in failing]:
                await asyncio.sleep(poll_interval(network, 0.05, clock() - started))

    # Wait for sessions and routes before sending traffic. A packet that has no route yet waits for its timeout, and a
    # tunnel's first handshake is retried only after five seconds.
    for kinds in (Adjacency | Routes, Reach):
        await follow([check for check in network.intent if isinstance(check, kinds) and not _on_a_link(check)])
    while (report := await probe(lab, network)).failures and clock() < deadline:
        await follow([check for check in network.intent if check.id in report.failing])
    return report


def poll_interval(network: Network, shortest: float, waited: float) -> float:
    """The seconds to wait before the next pass, when protocols have been converging for `waited` seconds.

    Every pass costs CPU time, so the interval grows with the wait, up to a second. A lab with slow timers starts there.
    """
    return 1.0 if network.slowest_timer else min(max(shortest, waited / 8), 1.0)


def _on_a_link(check: Check) -> bool:
    return isinstance(check, Reach) and check.full_size


async def _carrier(lab: Lab, node: Node, checks: list[Carrier]) -> Verdicts:
    flags = {link["ifname"]: link["flags"] for link in await table(lab, node.name, "link")}

    def wrong(interface: str) -> Mismatch | None:
        if interface not in flags:
            return Mismatch("down", "the interface is missing")
        if "LOWER_UP" in flags[interface]:
            return None
        return Mismatch("down", "no carrier" if "UP" in flags[interface] else "down")

    return [wrong(check.interface) for check in checks]


async def _reach(lab: Lab, node: Node, checks: list[Reach]) -> Verdicts:
    sizes = sorted({check.full_size for check in checks})
    answers = await together(
        icmp.answering(lab, node.name, [c.address for c in checks if c.full_size == size], full_size=size)
        for size in sizes
    )
    silent = Mismatch("no_answer", "no reply")
    return [None if check.address in answers[sizes.index(check.full_size)] else silent for check in checks]


async def _blocked(lab: Lab, node: Node, checks: list[Blocked]) -> Verdicts:
    async def gets_through(check: Blocked) -> bool:
        if check.port:
            return await services.connects(lab, node.name, check.address, check.port)
        return check.address in await icmp.answering(lab, node.name, [check.address])

    leak = Mismatch("not_blocked", "it gets through")
    return [leak if through else None for through in await together(map(gets_through, checks))]


async def _offer(lab: Lab, node: Node, checks: list[DhcpOffer]) -> Verdicts:
    return await together(services.offer(lab, node.name, check.interface, check.settings) for check in checks)


async def _burst(lab: Lab, node: Node, checks: list[Burst]) -> Verdicts:
    def wrong(address: str) -> Mismatch | None:
        if (lost := icmp.BURST - len(times[address])) > _LOST_BY_CHANCE:
            return Mismatch("lossy", f"{lost} of {icmp.BURST} lost")
        quickest = min(times[address])
        return Mismatch("slow", f"each takes {quickest:.0f} ms or more") if quickest > _SLOW_MS else None

    times = await icmp.burst(lab, node.name, (check.address for check in checks), timeout_ms=300)
    # On a busy machine fping falls behind, and the replies to several trains then overflow its socket.
    lossy = set(filter(wrong, times))
    if lossy:  # retry each address alone, unless its link has no carrier
        dead = {
            f"{node.name}:{i['ifname']}" for i in await table(lab, node.name, "link") if "LOWER_UP" not in i["flags"]
        }
        lossy -= {check.address for check in checks if dead.intersection((check.link or "").split("--"))}
    for again in await together(icmp.burst(lab, node.name, [a], timeout_ms=800) for a in lossy):
        times |= again
    return [wrong(check.address) for check in checks]


async def _vrrp_master(lab: Lab, node: Node, checks: list[VrrpMaster]) -> Verdicts:
    held = {address.get("local") for link in await table(lab, node.name, "address") for address in link["addr_info"]}
    return [None if check.address in held else Mismatch("down", "it doesn't have the address") for check in checks]


async def _adjacency(lab: Lab, node: Node, checks: list[Adjacency]) -> Verdicts:
    wanted = {check.protocol for check in checks}
    states = {
        kind: await protocol.sessions(lab, node, kind)
        for protocol in protocols_of(node)
        for kind in wanted.intersection(protocol.session_kinds())
    }
    found = (states.get(check.protocol, {}).get(check.address, "no session") for check in checks)
    return [Mismatch("down", state) if state else None for state in found]


async def _resolve(lab: Lab, node: Node, checks: list[Resolve]) -> Verdicts:
    return await together(services.resolve(lab, node.name, check.name, check.address) for check in checks)


async def _fetch(lab: Lab, node: Node, checks: list[Fetch]) -> Verdicts:
    return await together((services.fetch(lab, node.name, c.url, c.text, c.post) for c in checks), limit=8)


async def _routes(lab: Lab, node: Node, checks: list[Routes]) -> Verdicts:
    routes = await table(lab, node.name, "route")
    if any(of_version(6, check.routes) for check in checks):
        routes += [route for route in await table(lab, node.name, "-6", "route") if route["dst"] != "default"]
    actual = {
        route["dst"]: {hop.get("dev") for hop in route.get("nexthops", [route]) if "dead" not in hop.get("flags", ())}
        for route in reversed(routes)  # of several for a prefix, the first is used
    }

    def holds(prefix: str, hops: tuple[str, ...]) -> bool:
        as_listed = "default" if prefix == DEFAULT_ROUTE else prefix.removesuffix("/128" if ":" in prefix else "/32")
        ways = actual.get(as_listed, set())
        return ways == set(hops) if hops else any(ways)

    def wrong(check: Routes) -> Mismatch | None:
        differing = [prefix for prefix, hops in check.routes.items() if not holds(prefix, hops)]
        return Mismatch("wrong_routes", f"missing or changed paths to {some(differing, 3)}") if differing else None

    return [wrong(check) for check in checks]


async def table(lab: Lab, node: str, *what: str) -> list[dict[str, Any]]:
    """Run `ip -json` on a node's network stack, and return the rows."""
    rows: list[dict[str, Any]] = json.loads(await must(lab, node, ["ip", "-json", *what], unseen=True) or "[]")
    return rows


_PROBES: dict[type[Check], Callable[[Lab, Node, list[Any]], Awaitable[Verdicts]]] = {
    Carrier: _carrier,
    Reach: _reach,
    Adjacency: _adjacency,
    Routes: _routes,
    Burst: _burst,
    Resolve: _resolve,
    Fetch: _fetch,
    Blocked: _blocked,
    DhcpOffer: _offer,
    VrrpMaster: _vrrp_master,
}
