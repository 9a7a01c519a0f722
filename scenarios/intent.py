"""The checks that any lab should pass, derived from its plan."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import permutations, product

from netdrill.core.checks import Blocked, Burst, Carrier, Check, Reach, Routes
from netdrill.core.features.dns import DnsServer
from netdrill.core.features.web import Website
from netdrill.core.network import Link, Network, Node
from netdrill.scenarios.install import kinds_in

_VERSIONS = (4, 6)  # of IP
_ALL_PAIRS = 32  # the most endpoints for which every pair is checked; beyond it, each checks a sample
_SPREAD = 8


def intent_of(network: Network, given: Iterable[Check] = (), *, shortest_paths: bool) -> tuple[Check, ...]:
    """Derive a lab's checks: of every endpoint, every link under load, every equal-cost path and every feature.

    The `given` ones are added. A router has one check of its routes, so those for the same router are merged.
    """
    checks = (
        *reachability_checks(network),
        *(check for link in network.links for check in _on_link(network, link)),
        *_across_fabric(network),
        *(_paths(network) if shortest_paths else ()),
        *_loopbacks(network),
        *(check for kind in kinds_in(network) for check in kind.checks(network)),
        *given,
    )
    intent: dict[str, Check] = {}
    for check in checks:
        earlier = intent.get(check.id)
        intent[check.id] = check
        if isinstance(check, Routes) and isinstance(earlier, Routes):
            intent[check.id] = replace(check, routes={**earlier.routes, **check.routes})
    return tuple(intent.values())


def reachability_checks(network: Network) -> Iterator[Check]:
    """Checks that endpoints reach each other, or are blocked from each other where the design says so."""
    ends, count = network.meshed, len(network.meshed)
    pairs = list(permutations(ends, 2))
    if count > _ALL_PAIRS:
        steps = range(1, count, count // _SPREAD + 1)
        pairs = [(source, ends[(n + step) % count]) for n, source in enumerate(ends) for step in steps]
    for (source, target), version in product(pairs, _VERSIONS):
        if address := network.address(target.name, source.name, version):
            kind = Blocked if network.keeps_apart(source, target) else Reach
            yield kind(node=source.name, peer=target.name, address=address)
            for port in (target.has(Website) and target.feature(Website).port, 53 * target.has(DnsServer)):
                if kind is Blocked and port and version == 4:
                    yield Blocked(node=source.name, peer=target.name, address=address, port=port)


def _on_link(network: Network, link: Link) -> Iterator[Check]:
    node, peer = network.node(link.b.node), network.node(link.a.node)
    yield Carrier(node=node.name, peer=peer.name, link=str(link), interface=link.b.interface)
    if node.interface(link.b.interface).is_unnumbered:
        yield from load_checks(
            node, peer, f"{peer.interface(link.a.interface).link_local}%{link.b.interface}", str(link)
        )
    if not node.interface(link.b.interface).address:
        return  # the pings of the nodes beyond this link already cross it
    segment = network.segment(node.name, link.b.interface)
    gateways = [(owner, interface) for owner, interface in segment if interface not in owner.interfaces]
    for (owner, interface), version in product([(peer, peer.interface(link.a.interface)), *gateways], _VERSIONS):
        if address := interface.ip_in(version):
            yield from load_checks(node, owner, address, str(link))


def _across_fabric(network: Network) -> Iterator[Check]:
    """Checks that load an OpenFlow or P4 fabric, whose ports have no address to ping.

    Traffic from each host to the one opposite crosses all the ports, in both directions.
    """
    hosts = [
        host
        for host in network.endpoints
        if (far := network.peer(host.name, host.interfaces[0].name)) and network.node(far.node).is_programmed
    ]
    for source, target in zip(hosts, hosts[len(hosts) // 2 :] + hosts, strict=False):
        yield from load_checks(source, target, target.interfaces[0].ip or "")


def load_checks(source: Node, target: Node, address: str, link: str | None = None) -> Iterator[Check]:
    """Checks that a path carries a full-size ping, and a burst of them without loss."""
    yield Reach(node=source.name, peer=target.name, link=link, address=address, full_size=True)
    yield Burst(node=source.name, peer=target.name, link=link, address=address)


def _paths(network: Network) -> Iterator[Check]:
    """Checks that each router has all the shortest paths to every other router's LANs.

    Those are the best paths when each hop is its own AS, or when all links have the same cost.
    """
    routers = {node.name: node for node in network.with_role("router")}
    neighbours = {
        name: [
            (i.name, end.node)
            for i in node.interfaces
            if (end := network.peer(name, i.name)) and end.node in routers
            if not network.keeps_apart(node, routers[end.node])
        ]
        for name, node in routers.items()
    }
    links = tuple(link for link in network.links if (link.a.interface, link.b.node) in neighbours.get(link.a.node, ()))
    backbone = replace(network, links=links)
    routes: dict[str, dict[str, tuple[str, ...]]] = defaultdict(dict)
    for origin in routers.values():
        distance = backbone.distances([origin.name])
        transit = {interface for interface, _ in neighbours[origin.name]}
        lans = [str(subnet) for i in origin.addressed if i.name not in transit for subnet in i.subnets]
        for name in list(distance)[1:]:
            closer = tuple(interface for interface, there in neighbours[name] if distance[there] < distance[name])
            routes[name] |= dict.fromkeys(lans, closer)
    return (Routes(node=name, routes=routes[name]) for name in routers if routes[name])


def _loopbacks(network: Network) -> Iterator[Check]:
    """Checks that ping each loopback from the furthest host. A router answers its own hosts even if `lo` is down."""
    for router in (node for node in network.nodes if node.loopbacks):
        nearest_first = map(network.node, network.distances([router.name]))
        hosts = [node.name for node in nearest_first if node.role == "host" and not network.keeps_apart(node, router)]
        for host, address in product(hosts[-1:], router.loopbacks):
            yield Reach(node=host, peer=router.name, address=address.partition("/")[0])
