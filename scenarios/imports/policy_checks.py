"""Learning what an imported lab's BGP policy achieves: the paths that it prefers, keeps in reserve and withholds.

A route that BGP chose by a tie-break, such as its age, may differ in the next boot, so nothing is promised about it.
"""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

from netdrill.core.checks import BgpRoute
from netdrill.core.features.bgp import Bgp, BgpPeer
from netdrill.core.features.policy import RoutingPolicy
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node
from netdrill.core.platforms.frr import Frr
from netdrill.core.probes import stacks
from netdrill.core.system.concurrency import together

_MOST_PER_SESSION = 4  # checks of each kind
_DEFAULT_PREFERENCE = 100


class _Path(NamedTuple):
    """One of a router's valid BGP routes to a prefix."""

    rank: tuple[int, ...]  # by the attributes that policy sets; the highest wins
    neighbor: str
    ases: tuple[str, ...]
    is_best: bool


_Table = Mapping[str, list[_Path]]  # by prefix, from the highest rank to the lowest


class PolicyEffects(NamedTuple):
    preferred: Mapping[str, Mapping[str, tuple[str, ...]]]  # by router and prefix, the interfaces that it must use
    checks: list[BgpRoute]


async def policy_effects(lab: Lab, network: Network) -> PolicyEffects:
    """What the BGP tables show of the lab's policy. A lab without any list or route-map has none."""
    routers = [node for node, _ in network.having(Bgp)] if network.having(RoutingPolicy) else []
    tables = dict(zip((n.name for n in routers), await together(_table(lab, n) for n in routers), strict=True))
    chosen = {
        name: [prefix for prefix, paths in table.items() if len(paths) > 1 and _is_decided(paths)]
        for name, table in tables.items()
    }
    routes = await stacks.routes(lab, chosen)
    preferred = {name: {prefix: tuple(ports) for prefix, ports in own.items()} for name, own in routes.items()}
    checks = [
        check
        for node in routers
        for peer in node.feature(Bgp).peers
        if "." in peer.address and peer.asn != node.feature(Bgp).asn and peer.node in tables
        if node.has(RoutingPolicy) or network.node(peer.node).has(RoutingPolicy)
        for check in _over_session(node, peer, tables[node.name], tables[peer.node])
    ]
    return PolicyEffects(preferred, checks)


def _over_session(node: Node, peer: BgpPeer, own: _Table, theirs: _Table) -> Iterator[BgpRoute]:
    """Checks that a router learns the prefixes of its neighbour's AS that it does now, and none that is withheld."""
    learnt = {prefix for prefix, paths in own.items() if any(path.neighbor == peer.address for path in paths)}
    best = {prefix: paths[0] for prefix, paths in theirs.items() if _is_decided(paths)}
    accepted = (prefix for prefix, path in best.items() if prefix in learnt and not path.ases)
    asn = str(node.feature(Bgp).asn)  # a route through its own AS is refused as a loop, whatever the policy
    withheld = (prefix for prefix, path in best.items() if prefix not in learnt and asn not in path.ases)
    for prefixes, forbidden in ((accepted, False), (withheld, True)):
        for prefix in islice(prefixes, _MOST_PER_SESSION):
            yield BgpRoute(node=node.name, peer=peer.node, prefix=prefix, neighbor=peer.address, is_forbidden=forbidden)


def _is_decided(paths: list[_Path]) -> bool:
    """Whether the best of a prefix's paths is the only one, or wins without a tie-break."""
    return bool(paths) and paths[0].is_best and all(_wins(paths[0], other) for other in paths[1:])


def _wins(path: _Path, other: _Path) -> bool:
    compared = None if path.ases[:1] == other.ases[:1] else -1  # the MED counts only between routes from one AS
    return path.rank[:compared] > other.rank[:compared]


async def _table(lab: Lab, node: Node) -> _Table:
    routes = (await Frr(lab, node.name).show("bgpd", "bgp ipv4 unicast")).get("routes", {})
    return {
        prefix: sorted((_path(row) for row in rows if row.get("valid")), reverse=True)
        for prefix, rows in routes.items()
    }


def _path(row: Mapping[str, Any]) -> _Path:
    ases = tuple(row.get("path", "").split())
    rank = (row.get("weight", 0), row.get("locPrf", _DEFAULT_PREFERENCE), -len(ases), -row.get("metric", 0))
    return _Path(rank, row.get("peerId", ""), ases, bool(row.get("bestpath")))
