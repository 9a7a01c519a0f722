"""Waiting until an imported lab has converged, whichever protocols it runs, and saying what is awaited."""

import asyncio
import re
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from netdrill.core.errors import some
from netdrill.core.features.isis import Isis
from netdrill.core.features.ospf import interface_states
from netdrill.core.features.service import output_of
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node, of_version
from netdrill.core.platforms.frr import CONFIG, Frr
from netdrill.core.probes.stacks import table
from netdrill.core.system.concurrency import together

_LONGEST = 240  # seconds to wait for a lab that never settles
REPORT_EVERY = 10
_BGP_RETRY, _OSPF_FLOODING, _WITH_FRR, _WITH_SERVICES, _STATIC = 120, 15, 6, 6, 2
_SPANNING_TREE = 50  # seconds in which it notices a loss, listens and learns
_SLOW_SERVICES = ("radvd", "isc-dhcp-server", "keepalived")  # they hand out or take addresses some seconds after a boot
# For each protocol, the seconds for which it can leave every route as it is, though it has yet to converge. IS-IS
# generates an LSP only every 30 s, RIP sends its updates as often, and OSPFv3 waits 40 s to elect a router.
_SILENCES = {"isis": 35, "rip": 35, "ripng": 35, "ospf6": 45, "ospf": _OSPF_FLOODING, "babel": 20, "eigrp": 20}


@dataclass(frozen=True)
class _State:
    """What changes on a node while the lab converges."""

    addresses: frozenset[str]
    routes: frozenset[str]
    sessions_down: frozenset[tuple[str, str]] = frozenset()  # each a protocol, and a neighbour's address or interface
    is_electing: bool = False  # whether OSPF has yet to elect a designated router, or spanning tree to open its ports
    bgp_neighbors: frozenset[str] | None = frozenset()  # None if it also accepts neighbours that it doesn't list


@dataclass(frozen=True)
class _Timers:
    """A node's protocol timers, in seconds."""

    silence: float  # for which nothing may change, although it hasn't converged
    retry: float = 0  # after which a session that is down would have been tried again
    slowest: float = 0


async def wait_until_settled(lab: Lab, network: Network, tell: Callable[[str], None]) -> tuple[float, list[str]]:
    """Wait until addresses, routes and sessions have been unchanged for longer than any protocol can stay silent.

    Returns the slowest protocol timer, and a notice for anything that didn't converge.
    """
    began = changed = told = time.monotonic()
    before: list[_State] = []
    latest: list[str] = []  # the nodes that changed last
    while True:
        observed = await together(_observe(lab, node) for node in network.nodes)
        states, timers, now = [state for state, _ in observed], [own for _, own in observed], time.monotonic()
        moving = [node.name for node, old, new in zip(network.nodes, before, states, strict=False) if old != new]
        changed, before, latest = now if moving else changed, states, moving or latest
        down = dict(_sessions_down(network, states))
        awaited = [session for session, obstacle in down.items() if not obstacle]
        is_pending = awaited or any(state.is_electing for state in states)
        quiet = max(max(own.silence, own.retry * bool(is_pending)) for own in timers)
        slowest = max(own.slowest for own in timers)
        notices = [f"{session} never came up{obstacle and ': '}{obstacle}" for session, obstacle in down.items()]
        if now - changed > quiet:
            return slowest, notices
        if now - began > _LONGEST:
            return slowest, [*notices, f"routes were still changing on {some(latest)} after {_LONGEST} s"]
        if now - told >= REPORT_EVERY:
            told, left = now, f"{changed + quiet - now:.0f} s"
            settling = f"Waiting {left} more for routes to settle" + f", last changed on {some(latest)}" * bool(latest)
            tell(f"Waiting up to {left} for {some(awaited)}" if awaited else settling)
        await asyncio.sleep(1 + len(network.nodes) / 20)


def _sessions_down(network: Network, states: Sequence[_State]) -> Iterator[tuple[str, str]]:
    """Yield each session that is down, with the reason why it can't come up, if there is one."""
    owners = {a: (node, state) for node, state in zip(network.nodes, states, strict=True) for a in state.addresses}
    for node, state in zip(network.nodes, states, strict=True):
        for protocol, far in sorted(state.sessions_down):
            obstacle = "no node has that address" if re.fullmatch(r"[\d.]+|.*:.*", far) and far not in owners else ""
            if protocol == "BGP" and far in owners:
                owner, theirs = owners[far]
                own = of_version(6 if ":" in far else 4, state.addresses)
                if theirs.bgp_neighbors is not None and theirs.bgp_neighbors.isdisjoint(own):
                    obstacle = f"{owner.name} doesn't have it as a neighbour"
            yield f"{node.name}'s {protocol} session with {far}", obstacle


async def _observe(lab: Lab, node: Node) -> tuple[_State, _Timers]:
    links = await table(lab, node.name, "-details", "address")
    addresses = frozenset(a["local"] for link in links for a in link.get("addr_info", ()) if not a.get("tentative"))
    rows = [*await table(lab, node.name, "route"), *await table(lab, node.name, "-6", "route")]
    routes = frozenset(str(row | {"expires": None}) for row in rows)
    kinds = [link.get("linkinfo", {}) for link in links]
    if any(each.get("info_slave_data", {}).get("state") in ("listening", "learning") for each in kinds):
        return _State(addresses, routes, is_electing=True), _Timers(_SPANNING_TREE)
    slowest = _SPANNING_TREE * any(each.get("info_data", {}).get("stp_state") for each in kinds)
    if CONFIG not in node.files:
        is_slow = any(f"/etc/init.d/{service}" in node.files for service in _SLOW_SERVICES)
        return _State(addresses, routes), _Timers(_WITH_SERVICES if is_slow else _STATIC, slowest=slowest)
    frr = Frr(lab, node.name)
    running = re.findall(r"(?m)^router (\w+)", config := await output_of(lab, node, "cat", CONFIG))
    peers = {a: each for a, each in (await frr.show("bgpd", "bgp neighbors")).items() if isinstance(each, dict)}
    down = {
        *(("BGP", a) for a, p in peers.items() if p.get("bgpState") != "Established" and not p.get("adminShutDown")),
        *(("OSPF", address) for address, trouble in (await frr.sessions("OSPF")).items() if trouble),
        *(("IS-IS", port) for port, trouble in (await Isis().sessions(lab, node, Isis.name)).items() if trouble),
    }
    ospf = (await interface_states(frr)).values()
    silence = max([_WITH_FRR, *(_SILENCES.get(protocol, 0) for protocol in running)])
    dead = [state.get("timerDeadSecs", 0) + _OSPF_FLOODING for state in ospf]
    holds = [max(peer.get("bgpTimerHoldTimeMsecs", 0) / 1000, _BGP_RETRY) for peer in peers.values()]
    retries = [peer.get("connectRetryTimer", _BGP_RETRY) + _WITH_FRR for peer in peers.values()]
    is_electing = any(state.get("state") == "Waiting" for state in ospf)
    timers = _Timers(silence, max([0, *dead, *retries]), max([slowest, silence * (silence > _WITH_FRR), *dead, *holds]))
    neighbors = None if re.search(r"\bbgp listen range |\bneighbor \S+ interface\b", config) else frozenset(peers)
    return _State(addresses, routes, frozenset(down), is_electing, neighbors), timers
