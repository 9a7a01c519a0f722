"""The path that a traceroute took, as nodes and links of the map."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from netdrill.core.network import Network

_TARGET = re.compile(r"traceroute to \S+ \(([\d.a-f:]+)\)")
_HOP = re.compile(r"(?m)^ *\d+  (.*)")
_ADDRESS = re.compile(r"\d+(?:\.\d+){3}|[\da-f]*:[\da-f:]+")


@dataclass(frozen=True)
class Trace:
    """What a traceroute printed."""

    source: str
    target: str  # an address
    hops: tuple[str | None, ...]  # the address that answered at each hop

    @classmethod
    def parse(cls, source: str, output: str) -> "Trace | None":
        if not (target := _TARGET.search(output)):
            return None
        return cls(source, target[1], tuple(found and found[0] for found in map(_ADDRESS.search, _HOP.findall(output))))


@dataclass(frozen=True)
class Path:
    """A trace, placed on the map."""

    text: str
    links: frozenset[str]


def path_of(trace: Trace, network: "Network") -> Path:
    """Name each hop's node, and find the links between them. A hop through a tunnel has no links."""
    answered = [hop for hop in trace.hops if hop]
    hops = trace.hops[: len(trace.hops) - trace.hops[::-1].index(answered[-1])] if answered else ()
    names = [owner.name if hop and (owner := network.owner(hop)) else hop or "*" for hop in hops]
    ending = [] if trace.target in answered else [f"no answer from {trace.target}"]
    known = {node.name for node in network.nodes}
    steps = zip(pairwise([trace.source, *names]), hops, strict=True)
    links = (link for (a, b), address in steps if {a, b} <= known for link in _between(network, a, b, address))
    return Path(" → ".join([trace.source, *names, *ending]), frozenset(links))


def _between(network: "Network", near: str, far: str, address: str | None) -> list[str]:
    """The fewest links that join two nodes through switches, by preference at the port of `far` that has `address`."""
    routes: dict[str, list[str]] = {far: []}
    for name in (queue := [far]):
        for port in sorted(network.node(name).interfaces, key=lambda p: address not in (p.ip_in(4), p.ip_in(6))):
            if (peer := network.peer(name, port.name)) and peer.node not in routes:
                routes[peer.node] = [*routes[name], str(network.link(name, port.name))]
                queue += [peer.node] * (network.node(peer.node).role == "switch")
    return routes.get(near, [])
