"""Finding the symptoms of a session's faults that would also be seen in any other boot of the same case."""

import contextlib
from collections.abc import AsyncIterator, Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any

from netdrill.benchmark.tickets.complaint import Evidence
from netdrill.core.checks import Burst, Check, DhcpOffer, Failure, Fetch, Reach, Resolve
from netdrill.core.errors import Inert
from netdrill.core.lab import UNRESPONSIVE, Lab, must
from netdrill.core.network import Network
from netdrill.core.probes.runner import probe
from netdrill.core.probes.stacks import Target, answering, table
from netdrill.core.sessions.session import Session
from netdrill.core.store.records import FaultRecord
from netdrill.core.system.concurrency import together

_MORE_PASSES = 2
_TABLE = "177"  # the routing table, and the priority of its rule, that pin traffic to one path

_Routes = Mapping[str, list[dict[str, Any]]]  # by router, as `ip -json route` prints them


async def observe(session: Session) -> Evidence:
    """Collect the symptoms of a session's faults that fail steadily, which are all that a ticket may report.

    That leaves out chance losses, what routing has found a way round, and traffic that fails on only some of its
    equal-cost paths, since the kernel's choice among those differs between machines. A production incident always
    needs a ticket, so if that leaves nothing, its symptoms are reported as coming and going.
    """
    lab, network, faults = session.lab, session.network, session.folder.record().active_faults
    reported = [(fault, failure) for fault in faults for failure in _reportable(network, fault)]
    unsure = frozenset[str]().union(*({*f.disturbed, *(each.id for each in f.broken)} for f in faults))
    steady = {failure.id: failure.reason for fault, failure in reported if not fault.change.cycle}
    passing = {failure.id: failure.reason for fault, failure in reported if fault.change.cycle}

    async def narrow() -> None:
        nonlocal steady, unsure
        report = await probe(lab, network)
        unsure |= report.failing
        steady = {failure.id: failure.reason for failure in report.failures if failure.id in steady}

    if steady:
        for _ in range(_MORE_PASSES):
            await narrow()
        routes = await _multipath_routers(lab, network)
        for turn in range(max((len(r.get("nexthops", ())) for rows in routes.values() for r in rows), default=0)):
            async with _pinned(lab, network, routes, turn):
                await narrow()
    if network.production and not (passing or steady):
        passing = {failure.id: failure.reason for fault in faults for failure in fault.broken}
    if not (failing := passing or steady):
        raise Inert("no check fails steadily, so there is nothing for a ticket to report")
    halted = [n.name for n in network.with_role("host") if (await lab.run(n.name, ["true"])).code == UNRESPONSIVE]
    return Evidence(
        network=network,
        failing=failing,
        unsure=unsure,
        intermittent=bool(passing),
        slowed=frozenset(failure.id for fault, failure in reported if fault.degrades),
        too_large=frozenset() if passing else await _only_at_full_size(lab, network, failing),
        silent=frozenset(halted),
        faults={fault.problem_name: fault.tags.families if fault.tags else () for fault in faults},
        involved=frozenset().union(*(fault.change.nodes.union(*fault.root_cause_nodes) for fault in faults)),
    )


def _reportable(network: Network, fault: FaultRecord) -> Iterator[Failure]:
    checks = {check.id: check for check in network.intent}
    on_a_link = any(isinstance(checks[failure.id], Burst) for failure in fault.broken)
    for failure in fault.broken:
        check = checks[failure.id]
        if fault.degrades:
            # Other traffic over a slow or lossy link fails by chance, or only while our own bursts fill the link.
            is_sure = isinstance(check, Burst if on_a_link else Fetch | Resolve)
        else:
            is_sure = not fault.change.cycle or _cannot_avoid(network, check, fault)
        if is_sure:
            yield failure


def _cannot_avoid(network: Network, check: Check, fault: FaultRecord) -> bool:
    """Whether a check's traffic has no way round an intermittent fault's link, or its node if it names no interface."""
    if check.link or not isinstance(check, Reach | Burst | Fetch | Resolve | DhcpOffer):
        return True
    node, interface = str(fault.injection_params["host_name"]), fault.injection_params.get("intf_name")
    links = tuple(
        link
        for link in network.links
        if not any(end.node == node and interface in (None, end.interface) for end in (link.a, link.b))
    )
    return check.peer not in replace(network, links=links).distances([check.node])


async def _only_at_full_size(lab: Lab, network: Network, failing: Collection[str]) -> frozenset[str]:
    """The failing full-size pings whose address answers an ordinary one."""
    large = [c for c in network.intent if isinstance(c, Reach) and c.full_size and c.id in failing]
    answered = await answering(lab, (Target(check.node, check.address) for check in large))
    return frozenset(check.id for check in large if Target(check.node, check.address) in answered)


async def _multipath_routers(lab: Lab, network: Network) -> _Routes:
    names = [node.name for node in network.with_role("router")]
    tables = await together(table(lab, name, "route") for name in names)
    return {name: rows for name, rows in zip(names, tables, strict=True) if any("nexthops" in row for row in rows)}


@contextlib.asynccontextmanager
async def _pinned(lab: Lab, network: Network, routes: _Routes, turn: int) -> AsyncIterator[None]:
    """Have each router use one of its equal-cost next hops, the same neighbour for both directions of a flow."""

    def pin(router: str, route: dict[str, Any]) -> str:
        def neighbour(hop: dict[str, Any]) -> str:
            return str(network.peer(router, hop["dev"]) or hop["gateway"])

        usable = (hop for hop in route.get("nexthops", ()) if "gateway" in hop and "dead" not in hop.get("flags", ()))
        if not (hops := sorted(usable, key=neighbour)):
            return f"route replace throw {route['dst']} table {_TABLE}"  # falls back to the main table
        hop = hops[turn % len(hops)]
        return f"route replace {route['dst']} via {hop['gateway']} dev {hop['dev']} onlink table {_TABLE}"

    async def ip(router: str, *lines: str) -> None:
        await must(lab, router, ["ip", "-4", "-batch", "-"], stdin="\n".join(lines) + "\n", unseen=True)

    rule = f"priority {_TABLE} table {_TABLE}"
    async with contextlib.AsyncExitStack() as undo:
        for router, rows in routes.items():
            # The kernel uses the first of several routes for a prefix, so that one is written last.
            await ip(router, *(pin(router, route) for route in reversed(rows)), f"rule add {rule}")
            undo.push_async_callback(ip, router, f"rule delete {rule}", f"route flush table {_TABLE}")
        yield
