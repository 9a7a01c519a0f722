"""Testing an intent on a running lab: all kinds of check in parallel."""

import asyncio
import random
from collections import defaultdict
from collections.abc import Awaitable, Callable, Coroutine, Sequence, Set
from dataclasses import dataclass
from functools import lru_cache, partial
from ipaddress import ip_network
from itertools import compress
from typing import Any

from netdrill.core.checks import (
    Adjacency,
    Affinity,
    BgpRoute,
    Blocked,
    Burst,
    Carrier,
    Check,
    DhcpOffer,
    Failure,
    Fetch,
    Mismatch,
    PathMtu,
    Reach,
    Report,
    Resolve,
    Routes,
    Spread,
    Stream,
    VrrpMaster,
    nodes_of,
)
from netdrill.core.errors import some
from netdrill.core.features.routing import frr_features_of
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.platforms.frr import Frr
from netdrill.core.probes import flows, services, stacks
from netdrill.core.probes.stacks import Target
from netdrill.core.system.concurrency import together

Verdicts = list[Mismatch | None]  # for each check, what is wrong

_AT_ONCE = 48  # look-ups or connections
_LOST_BY_CHANCE = 1  # the pings that a burst may lose and still pass
_MOST_EXTRA_BURSTS = 5
_SLOW_MS = 100  # the limit for a burst's quickest ping, which even a busy machine doesn't delay
_LAST = (Stream, Spread)  # these run after the other kinds, since they fill queues and may lose nothing


@dataclass(frozen=True)
class _Pass:
    """One run of some checks."""

    lab: Lab
    network: Network
    known: Set[str]

    async def with_retry(self, check: Check, once: Callable[[], Awaitable[Mismatch | None]]) -> Mismatch | None:
        wrong = await once()
        return await once() if wrong and check.id not in self.known else wrong


async def probe(
    lab: Lab, network: Network, checks: Sequence[Check] | None = None, *, known: Set[str] = frozenset()
) -> Report:
    """Run `checks` once, by default all of the network's, and report those that fail.

    A busy machine can stall one try, so a look-up, fetch, DHCP request or burst that fails is tried again. That is left
    out for the ids that are `known` to have failed before, as it is most of the time that a broken lab's pass takes.
    """
    checks = network.intent if checks is None else checks
    batches: dict[type[Check], list[Check]] = defaultdict(list)
    for check in checks:
        batches[type(check)].append(check)
    run = _Pass(lab, network, known)
    verdicts: dict[type[Check], Verdicts] = {}
    phases: list[list[type[Check]]] = [[kind for kind in batches if kind not in _LAST]]
    phases += ([kind] for kind in _LAST if kind in batches)
    for kinds in phases:
        verdicts |= zip(kinds, await together(_PROBES[kind](run, batches[kind]) for kind in kinds), strict=True)
    if Fetch in batches:
        verdicts[Fetch] = await _confirm_slow(run, [c for c in checks if isinstance(c, Fetch)], verdicts[Fetch])
    failures = [
        Failure(str(check), wrong.detail, nodes_of(check), check.link, check.id, wrong.reason)
        for kind, batch in batches.items()
        for check, wrong in zip(batch, verdicts[kind], strict=True)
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
    # If the routes are checked, the sessions are up by the time that they hold, and asking every router costs more.
    has_routes = any(isinstance(check, Routes) for check in network.intent)
    for kind in (Routes if has_routes else Adjacency, Reach):
        await follow([check for check in network.intent if isinstance(check, kind) and not _on_a_link(check)])
    while (report := await probe(lab, network)).failures and clock() < deadline:
        await follow([check for check in network.intent if check.id in report.failing])
    return report


async def blur_counters(lab: Lab, network: Network) -> None:
    """Send every link a random number of further bursts, since the proofs of some faults send more than others."""
    targets = [_burst_target(check) for check in network.intent if isinstance(check, Burst)]
    for _ in range(random.SystemRandom().randint(0, _MOST_EXTRA_BURSTS)):
        await stacks.burst(lab, targets, timeout=0.01)


def poll_interval(network: Network, shortest: float, waited: float) -> float:
    """The seconds to wait before the next pass, when protocols have been converging for `waited` seconds.

    Every pass costs CPU time, so the interval grows with the wait, up to a second. A lab with slow timers starts there.
    """
    return 1.0 if network.slowest_timer else min(max(shortest, waited / 20), 1.0)


def _on_a_link(check: Check) -> bool:
    return isinstance(check, Reach) and check.full_size


def _burst_target(check: Burst) -> Target:
    return Target(check.node, check.address, not check.dscp, check.dscp)


async def _carrier(run: _Pass, checks: list[Carrier]) -> Verdicts:
    links = await stacks.links(run.lab, (check.node for check in checks))
    states = (links[check.node].get(check.interface, "the interface is missing") for check in checks)
    return [None if state == "up" else Mismatch("down", state) for state in states]


async def _reach(run: _Pass, checks: list[Reach]) -> Verdicts:
    targets = [Target(check.node, check.address, check.full_size) for check in checks]
    answering = await stacks.answering(run.lab, targets)
    return [None if target in answering else Mismatch("no_answer", "no reply") for target in targets]


async def _blocked(run: _Pass, checks: list[Blocked]) -> Verdicts:
    async def pinged() -> list[Blocked]:
        targets = {check: Target(check.node, check.address) for check in checks if not check.port}
        answering = await stacks.answering(run.lab, targets.values())
        return [check for check in targets if targets[check] in answering]

    async def connected(check: Blocked, port: int) -> list[Blocked]:
        return [check] * await services.connects(run.lab, check.node, check.address, port)

    async def answered() -> list[Blocked]:
        ports = {check: (check.node, check.address, check.port) for check in checks if check.port and check.is_dropped}
        return list(compress(ports, await stacks.answers(run.lab, list(ports.values()))))

    connections = (connected(check, check.port) for check in checks if check.port and not check.is_dropped)
    found = await together([pinged(), answered(), *connections], _AT_ONCE)
    through = {check for some_of_them in found for check in some_of_them}
    return [Mismatch("not_blocked", "it gets through") if check in through else None for check in checks]


async def _burst(run: _Pass, checks: list[Burst]) -> Verdicts:
    def wrong(target: Target) -> Mismatch | None:
        if (lost := stacks.BURST - len(times[target])) > _LOST_BY_CHANCE:
            return Mismatch("lossy", f"{lost} of {stacks.BURST} lost{', or no longer marked' * bool(target.dscp)}")
        quickest = min(times[target])
        return Mismatch("slow", f"each takes {quickest:.0f} ms or more") if quickest > _SLOW_MS else None

    def has_no_carrier(check: Burst) -> bool:
        ends = (check.link or "").split("--")
        return any(state != "up" and f"{check.node}:{name}" in ends for name, state in links[check.node].items())

    targets = {check: _burst_target(check) for check in checks}
    times = await stacks.burst(run.lab, targets.values(), timeout=0.3)
    # On a busy machine, a switch in user space may drop some of many bursts. So those that failed are sent again.
    failed = [check for check in checks if wrong(targets[check]) and check.id not in run.known]
    links = await stacks.links(run.lab, (check.node for check in failed))
    again = await stacks.burst(run.lab, (targets[check] for check in failed if not has_no_carrier(check)), timeout=0.8)
    if again:  # the other links get a second burst too, or packet counters would point at those that failed
        await stacks.burst(run.lab, (target for target in times if target not in again), timeout=0.01)
    times |= again
    return [wrong(targets[check]) for check in checks]


async def _vrrp_master(run: _Pass, checks: list[VrrpMaster]) -> Verdicts:
    held = await stacks.addresses(run.lab, (check.node for check in checks))
    return [None if c.address in held[c.node] else Mismatch("down", "it doesn't have the address") for c in checks]


async def _routes(run: _Pass, checks: list[Routes]) -> Verdicts:
    wanted: dict[str, list[str]] = defaultdict(list)
    for check in checks:
        wanted[check.node] += map(_canonical, check.routes)
    actual = await stacks.routes(run.lab, wanted)

    def holds(node: str, prefix: str, hops: tuple[str, ...]) -> bool:
        ways = actual[node].get(_canonical(prefix), ())
        return set(ways) == set(hops) if hops else bool(ways)

    def wrong(check: Routes) -> Mismatch | None:
        differing = [prefix for prefix, hops in check.routes.items() if not holds(check.node, prefix, hops)]
        return Mismatch("wrong_routes", f"missing or changed paths to {some(differing, 3)}") if differing else None

    return [wrong(check) for check in checks]


@lru_cache(1 << 16)
def _canonical(prefix: str) -> str:
    return str(ip_network(prefix, strict=False))


async def _adjacency(run: _Pass, checks: list[Adjacency]) -> Verdicts:
    async def sessions(name: str, kind: str) -> dict[str, str | None]:
        node = run.network.node(name)
        protocol = next((each for each in frr_features_of(node) if kind in each.session_kinds()), None)
        return await protocol.sessions(run.lab, node, kind) if protocol else {}

    asked = dict.fromkeys((check.node, check.protocol) for check in checks)
    states = dict(zip(asked, await together(sessions(*each) for each in asked), strict=True))
    found = (states[check.node, check.protocol].get(check.address, "no session") for check in checks)
    return [Mismatch("down", state) if state else None for state in found]


async def _bgp_route(run: _Pass, checks: list[BgpRoute]) -> Verdicts:
    asked = list(dict.fromkeys(check.node for check in checks))
    tables = dict(zip(asked, await together(Frr(run.lab, name).bgp_sources() for name in asked), strict=True))

    def wrong(check: BgpRoute) -> Mismatch | None:
        if (check.neighbor in tables[check.node].get(_canonical(check.prefix), ())) != check.is_forbidden:
            return None
        return Mismatch("wrong_routes", "it has that route" if check.is_forbidden else "it has no such route")

    return [wrong(check) for check in checks]


async def _offer(run: _Pass, checks: list[DhcpOffer]) -> Verdicts:
    return await together(
        run.with_retry(c, partial(services.offer, run.lab, c.node, c.interface, c.settings)) for c in checks
    )


async def _resolve(run: _Pass, checks: list[Resolve]) -> Verdicts:
    return await together(
        (run.with_retry(c, partial(services.resolve, run.lab, c.node, c.name, c.address)) for c in checks), _AT_ONCE
    )


async def _fetch(run: _Pass, checks: list[Fetch]) -> Verdicts:
    return await together(
        run.with_retry(c, partial(services.fetch, run.lab, c.node, c.url, c.text, c.post)) for c in checks
    )


async def _confirm_slow(run: _Pass, checks: list[Fetch], verdicts: Verdicts) -> Verdicts:
    """Repeat the fetches that were newly slow, for as long as some of them recover.

    On a busy machine, the load of a whole pass can delay both tries of a fetch. Each round here is lighter than the
    last, whereas a fault that slows a fetch does so in every round.
    """
    found = dict(zip(checks, verdicts, strict=True))
    doubtful = [c for c, wrong in found.items() if wrong and wrong.reason == "slow" and c.id not in run.known]
    while doubtful:
        again = await together(services.fetch(run.lab, c.node, c.url, c.text, c.post) for c in doubtful)
        found |= zip(doubtful, again, strict=True)
        doubtful = [] if all(again) else list(compress(doubtful, again))
    return list(found.values())


async def _all_twice(
    once: Callable[[Lab, Network, list[Any]], Awaitable[Verdicts]], run: _Pass, checks: list[Check]
) -> Verdicts:
    """Run checks, and if one newly fails run them all again, so that packet counters don't point at that one."""
    first = await once(run.lab, run.network, checks)
    if all(check.id in run.known for check in compress(checks, first)):
        return first
    return [before and after for before, after in zip(first, await once(run.lab, run.network, checks), strict=True)]


_PROBES: dict[type[Check], Callable[[_Pass, list[Any]], Coroutine[Any, Any, Verdicts]]] = {
    Carrier: _carrier,
    Reach: _reach,
    Adjacency: _adjacency,
    Routes: _routes,
    BgpRoute: _bgp_route,
    Burst: _burst,
    Resolve: _resolve,
    Fetch: _fetch,
    Blocked: _blocked,
    DhcpOffer: _offer,
    VrrpMaster: _vrrp_master,
    Stream: partial(_all_twice, flows.streams),
    Spread: partial(_all_twice, flows.spreads),
    PathMtu: partial(_all_twice, flows.path_mtus),
    Affinity: partial(_all_twice, flows.affinities),
}
