"""The BGP designs of the ISP labs. Each adds its sessions and policy to a backbone, and says what it promises."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

from netdrill.core.checks import BgpRoute, Check, Routes
from netdrill.core.errors import BadInput
from netdrill.core.features.bgp import Bgp
from netdrill.core.features.policy import RoutingPolicy, deny, in_prefix_list, permit
from netdrill.core.features.routing import StaticRoutes
from netdrill.scenarios.builder import Builder
from netdrill.scenarios.labs.isp.graphs import Graph

_Regions = Mapping[str, int]  # by router: 0 for AS 65001, 1 for AS 65002 and 2 for AS 65003

_FIRST_AS = 65001
_SERVICES = ("203.0.113.0/24", "203.0.114.0/24", "203.0.115.0/24")
_PUBLIC = ("198.51.100.0/24", "198.51.101.0/24", "198.51.102.0/24")  # of each AS
_SIGNED = _SERVICES[:2]
_BLACKHOLE_COMMUNITY, _DISCARD = "65003:666", "192.0.2.1"
_IS_PUBLIC = in_prefix_list("PUBLIC")


@dataclass(frozen=True)
class Design:
    """What a BGP design promises, in words for the lab's description and as checks."""

    promises: str
    checks: tuple[Check, ...] = ()

    def plus(self, promises: str, checks: Iterable[Check] = ()) -> "Design":
        return Design(f"{self.promises} {promises}", (*self.checks, *checks))


def _no_bgp(lab: Builder, graph: Graph, regions: _Regions) -> Design:
    return Design("There is no BGP. All PCs should reach each other, and every loopback.")


def _route_reflectors(lab: Builder, graph: Graph, regions: _Regions) -> Design:
    (first, second, *clients), origins = graph.routers, dict(zip(_SERVICES, graph.routers[-3:], strict=True))
    for router in graph.routers:
        lab.bgp(router, asn=65000)
    lab.ibgp(first, second)
    for reflector in (first, second):
        lab.ibgp(reflector, *clients, reflector=True)
    for prefix, router in origins.items():
        _originate(lab, router, prefix)
    from_both = (
        BgpRoute(node=client, peer=reflector, prefix=prefix, neighbor=lab.loopback_of(reflector))
        for client in clients
        for reflector in (first, second)
        for prefix, origin in origins.items()
        if origin != client
    )
    return Design(
        f"All routers are in AS 65000, with iBGP between loopbacks. {first} and {second} reflect routes to the others. "
        f"{_origins_in_words(origins)} Every router should learn those prefixes from both reflectors. All PCs should "
        "reach each other, every loopback and those addresses.",
        (*_routes_everywhere(graph, origins), *from_both),
    )


def _three_ases(lab: Builder, graph: Graph, regions: _Regions, accepted: Sequence[str] = _PUBLIC) -> Design:
    borders, origins = _borders(graph, regions), {}
    for router in graph.routers:
        lab.bgp(router, asn=_FIRST_AS + regions[router])
    for region, prefix in enumerate(_PUBLIC):
        reflector, *clients = (router for router in graph.routers if regions[router] == region)
        lab.ibgp(reflector, *clients, reflector=True)
        origins[prefix] = max(near for near, _ in borders if regions[near] == region)
        _originate(lab, origins[prefix], prefix)
    filters = dict.fromkeys(("BGP-IN", "BGP-OUT"), (permit(_IS_PUBLIC),))
    for near, far in borders:
        lab.policy(near, RoutingPolicy({"PUBLIC": tuple(accepted)}, filters))
        lab.peer(near, far, import_policy="BGP-IN", export_policy="BGP-OUT")
    on_every_session = (_heard(lab, near, far, _PUBLIC[regions[far]]) for near, far in borders)
    members = "; ".join(
        f"AS {_FIRST_AS + region} has {', '.join(router for router in graph.routers if regions[router] == region)}"
        for region in range(len(_PUBLIC))
    )
    return Design(
        f"It is divided into three ASes: {members}. The first router of each reflects routes to the others. Links "
        f"between ASes run eBGP, and no IGP. {_origins_in_words(origins)} Every router should have a route to all "
        "three prefixes, and each eBGP session should carry the prefix of the neighbour's AS. No other prefix may "
        "cross between ASes, so by design a PC reaches only the PCs and addresses of its own AS.",
        (*_routes_everywhere(graph, origins), *on_every_session),
    )


def _origin_validation(lab: Builder, graph: Graph, regions: _Regions) -> Design:
    holder, _ = _first_border(graph, regions, 1, 0)
    validator, _ = _first_border(graph, regions, 2, 1, 0)
    cache = lab.host("routinator", router=validator, lan="10.255.254.0/30", role="device")
    design, borders = _three_ases(lab, graph, regions, (*_PUBLIC, *_SIGNED)), _borders(graph, regions)
    lab.plan(holder, static_routes=dict.fromkeys(_SIGNED, "blackhole"))
    lab.bgp(holder, announces=(*lab[holder].feature(Bgp).announces, *_SIGNED))
    barred = RoutingPolicy({"INTERNAL": _SIGNED}, {"BGP-OUT": (deny(in_prefix_list("INTERNAL")), permit(_IS_PUBLIC))})
    for near in {near for near, _ in borders if regions[near] == 1}:
        lab.policy(near, barred)
    lab.policy(validator, RoutingPolicy(route_maps={"BGP-IN": (deny("rpki invalid"), permit(_IS_PUBLIC))}))
    lab.plan(cache, roas=dict.fromkeys(_SIGNED, _FIRST_AS))
    lab.plan(validator, rpki_cache=lab.ip(cache))
    return design.plus(
        f"The RPKI cache, routinator, says that only AS 65001 may originate {' and '.join(_SIGNED)}, and {validator} "
        f"should drop invalid routes. AS 65002 uses those two prefixes internally, from {holder}, and must not "
        "announce them.",
        (
            replace(_heard(lab, near, far, prefix), is_forbidden=True)
            for near, far in borders
            for prefix in _SIGNED
            if regions[far] == 1
        ),
    )


def _blackholing(lab: Builder, graph: Graph, regions: _Regions) -> Design:
    design = _three_ases(lab, graph, regions)
    provider, customer = _first_border(graph, regions, 2, 1)
    discard = permit("community BLACKHOLE", sets=(f"ip next-hop {_DISCARD}", "local-preference 200"))
    lab.plan(provider, static_routes=StaticRoutes({f"{_DISCARD}/32": "blackhole"}))
    lab.policy(
        provider,
        RoutingPolicy({}, {"BGP-IN": (discard, permit(_IS_PUBLIC))}, {"BLACKHOLE": (_BLACKHOLE_COMMUNITY,)}),
    )
    lab.bgp(provider, resolves_any_next_hop=True)
    lab.policy(customer, RoutingPolicy(route_maps={"BGP-OUT-TO-65003": (permit(_IS_PUBLIC),)}))
    lab.peer(customer, provider, export_policy="BGP-OUT-TO-65003")
    return design.plus(
        f"{provider} offers remotely triggered blackholing: it discards the traffic for any route that has the "
        f"community {_BLACKHOLE_COMMUNITY}. There is no attack at present, so no prefix should be blackholed."
    )


def _originate(lab: Builder, router: str, prefix: str) -> None:
    """Put the first address of a /24 on a router's loopback, and announce the prefix in BGP alone."""
    lab.plan(router, loopbacks=(*lab[router].loopbacks, prefix.replace(".0/", ".1/")))
    lab.bgp(router, announces=(prefix,))


def _origins_in_words(origins: Mapping[str, str]) -> str:
    listed = ", ".join(f"{router} originates {prefix}" for prefix, router in origins.items())
    return f"In BGP, {listed}, and each has the first address on its loopback."


def _routes_everywhere(graph: Graph, origins: Mapping[str, str]) -> list[Check]:
    return [
        Routes(node=router, routes={prefix: () for prefix, origin in origins.items() if origin != router})
        for router in graph.routers
    ]


def _borders(graph: Graph, regions: _Regions) -> list[tuple[str, str]]:
    """Each end of each link between ASes, with the router at the other end."""
    return sorted(pair for a, b in graph.links if regions[a] != regions[b] for pair in ((a, b), (b, a)))


def _first_border(graph: Graph, regions: _Regions, own: int, *others: int) -> tuple[str, str]:
    """The first link from one region to another, which is the first of `others` that it has any link to."""
    for other, (near, far) in product(others, _borders(graph, regions)):
        if (regions[near], regions[far]) == (own, other):
            return near, far
    raise BadInput(
        f"this design needs a link between AS {_FIRST_AS + own} and AS {_FIRST_AS + others[0]}; try another graph"
    )


def _heard(lab: Builder, near: str, far: str, prefix: str) -> BgpRoute:
    address = next(peer.address for peer in lab[near].feature(Bgp).peers if peer.node == far)
    return BgpRoute(node=near, peer=far, prefix=prefix, neighbor=address)


DESIGNS: Mapping[str | None, Callable[[Builder, Graph, _Regions], Design]] = {
    None: _no_bgp,
    "ibgp_rr": _route_reflectors,
    "ebgp": _three_ases,
    "ebgp_rpki": _origin_validation,
    "ebgp_rtbh": _blackholing,
}
