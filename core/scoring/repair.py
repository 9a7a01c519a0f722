"""Grading a repair: since when users' traffic has worked, since when every check has, and whether that lasts."""

import asyncio
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace

from netdrill.core.change import Change
from netdrill.core.checks import Adjacency, BgpRoute, Carrier, Check, Failure, Report, Routes, nodes_of
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Port
from netdrill.core.probes.runner import probe, wait_healthy
from netdrill.core.probes.stacks import table
from netdrill.core.scoring.incident_log import Impact
from netdrill.core.system.concurrency import together

HOLD_TIME = 10.0  # seconds; longer than a BGP or OSPF session, or an OpenFlow flow, takes to time out
_BETWEEN_PASSES, _WHILE_HOLDING = 0.5, 2.5  # seconds; the second once every check holds, unless a fault comes and goes
_USERS_TRAFFIC = ("reach", "blocked", "burst", "resolve", "fetch", "offer", "affinity")  # kinds of check


class Recovery:
    """Follows a lab's recovery from an incident. Times are read from `clock`, in seconds since the hand-over."""

    def __init__(self, lab: Lab, network: Network, clock: Callable[[], float]) -> None:
        self._lab, self._network, self._clock = lab, network, clock
        self.mitigated_at: float | None = None  # the start of the pass since which users' traffic has worked
        self.healthy_at: float | None = None  # the same, for every check
        self.last_failures: tuple[Failure, ...] = ()  # of the latest pass that had any
        self.impact: list[Impact] = []  # each change in what is failing

    async def note(self, report: Report, began: float) -> None:
        """Take in the result of a pass of all the checks."""
        self.note_impact(report.failing, began)
        if await hurts_users(self._lab, self._network, report):
            self.mitigated_at = None
        elif self.mitigated_at is None:
            self.mitigated_at = began
        if report.failures:
            self.healthy_at, self.last_failures = None, report.failures
        elif self.healthy_at is None:
            self.healthy_at = began

    def note_impact(self, failing: Collection[str], began: float) -> None:
        """Take in the ids of the checks that were failing at a moment."""
        checks = (
            check for check in self._network.intent if check.id in failing and _is_users_own(check, self._network)
        )
        hosts = {check.node for check in checks}.intersection(node.name for node in self._network.meshed)
        impact = Impact(round(began, 1), len(hosts), len(failing))
        if not self.impact or replace(self.impact[-1], seconds=impact.seconds) != impact:
            self.impact.append(impact)

    async def settle(self, changes: Sequence[Change], settle_time: float) -> Report:
        """Probe until every check has held for long enough, or until that can't be, and return the last report.

        Checks must begin to hold within `settle_time`, and must then outlast any cycle of the faults' `changes`.
        Afterwards, `healthy_at` and `mitigated_at` are None unless that is so.
        """
        hold_time = max([HOLD_TIME, *(change.cycle.period + 1 for change in changes if change.cycle)])
        start, deadline = self._clock(), None
        while True:
            began = self._clock()
            await self.note(report := await probe(self._lab, self._network), began)
            if deadline is None and began >= start + settle_time:
                deadline = began  # this is the last pass at which something may begin to work
            if deadline is not None:
                self.healthy_at, self.mitigated_at = (_by(at, deadline) for at in (self.healthy_at, self.mitigated_at))
            since = self.mitigated_at if deadline is not None and self.healthy_at is None else self.healthy_at
            has_held = since is not None and began - max(since, start) >= hold_time
            is_too_late = since is None and deadline is not None
            if has_held or is_too_late:
                return report
            is_steady = self.healthy_at is not None and not any(change.cycle for change in changes)
            await asyncio.sleep(_WHILE_HOLDING if is_steady else _BETWEEN_PASSES)


def _by(moment: float | None, deadline: float) -> float | None:
    return moment if moment is not None and moment <= deadline else None


async def hurts_users(lab: Lab, network: Network, report: Report) -> bool:
    """Whether any failure in a report affects users' traffic, as opposed to redundancy, sessions or unused links."""
    checks = {check.id: check for check in network.intent}
    failing = [checks[each] for each in report.failing if checks[each].kind in _USERS_TRAFFIC]
    if any(_is_users_own(check, network) for check in failing):
        return True
    dead = {failure.link for failure in report.failures if isinstance(checks[failure.id], Carrier)}
    impaired = {check.link for check in failing} - dead
    ends = (end for link in network.links if str(link) in impaired for end in (link.a, link.b))
    return any(await together(_carries_traffic(lab, network, end) for end in ends))


def _is_users_own(check: Check, network: Network) -> bool:
    """Whether a check is of traffic that users send, as opposed to a test of one link or of a router's address."""
    is_to_user = check.kind != "reach" or not check.peer or any(node.name == check.peer for node in network.meshed)
    return check.kind in _USERS_TRAFFIC and not check.link and is_to_user


async def _carries_traffic(lab: Lab, network: Network, port: Port) -> bool:
    """Whether a port is in use. A router's is, if a route other than that of its own subnet leads out of it."""
    if (node := network.node(port.node)).role != "router" or not node.interface(port.interface).address:
        return True
    routes = (route for route in await table(lab, port.node, "route") if route.get("protocol") != "kernel")
    hops = (hop for route in routes for hop in route.get("nexthops", [route]))
    return any(hop.get("dev") == port.interface and "dead" not in hop.get("flags", ()) for hop in hops)


def broken_by_draining(intent: Iterable[Check], broken: Collection[Failure]) -> frozenset[str]:
    """The checks that fail if traffic is moved off what a fault has `broken`: those of its links, and of routes.

    So do the tunnels' sessions and the BGP routes of the routers at a link's ends, which may have depended on it.
    """
    links = {failure.link for failure in broken if failure.link}
    ends = {end.partition(":")[0] for link in links for end in link.split("--")}

    def may_fail(check: Check) -> bool:
        is_learned = isinstance(check, BgpRoute) and not check.is_forbidden
        if is_learned or (isinstance(check, Adjacency) and not check.link):
            return not ends.isdisjoint(nodes_of(check))
        return check.link in links or isinstance(check, Routes)

    return frozenset(check.id for check in intent if broken and may_fail(check))


async def after_restart(lab: Lab, network: Network, nodes: Iterable[str], timeout: float) -> Report:
    """Restart the services of these nodes, and return the checks' result once they all hold or time is up.

    A cluster's nodes are left alone, as its configuration is in its database whether or not they restart.
    """
    restarted = (node for node in map(network.node, nodes) if node.services and not node.is_clustered)
    await together(lab.run(node.name, ["systemctl", "restart", *node.services], timeout=120) for node in restarted)
    return await wait_healthy(lab, network, timeout)
