"""Routing policy: a router's prefix-lists, community-lists and route-maps. A BGP peer names the route-maps it uses."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from netdrill.core.features.routing import FrrFeature, route_map_settings_of
from netdrill.core.network import Network, Node


@dataclass(frozen=True)
class Clause:
    """One entry of a route-map. Its `matches` and `sets` are FRR's lines, without that first word."""

    action: Literal["permit", "deny"]
    matches: tuple[str, ...] = ()
    sets: tuple[str, ...] = ()


def permit(*matches: str, sets: tuple[str, ...] = ()) -> Clause:
    return Clause("permit", matches, sets)


def deny(*matches: str) -> Clause:
    return Clause("deny", matches)


def in_prefix_list(name: str) -> str:
    """The match for the IPv4 routes that a prefix-list permits."""
    return f"ip address prefix-list {name}"


@dataclass(frozen=True)
class RoutingPolicy(FrrFeature):
    """A router's lists and route-maps, each by its name."""

    key, order = "policy", 29

    prefix_lists: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # it permits each, as `10.0.0.0/8 le 24`
    route_maps: Mapping[str, tuple[Clause, ...]] = field(default_factory=dict)
    community_lists: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def __or__(self, other: "RoutingPolicy") -> "RoutingPolicy":
        """Both policies. Where they use the same name, `other` wins."""
        return RoutingPolicy(
            *({**own, **theirs} for own, theirs in zip(vars(self).values(), vars(other).values(), strict=True))
        )

    def frr_daemons(self) -> tuple[str, ...]:
        return ()

    def frr_config(self, network: Network, node: Node) -> list[str]:
        lines = route_map_settings_of(node)
        for name, entries in self.prefix_lists.items():
            for number, entry in enumerate(entries, start=1):
                lines.append(f"{'ipv6' if ':' in entry else 'ip'} prefix-list {name} seq {5 * number} permit {entry}")
        for name, communities in self.community_lists.items():
            for number, community in enumerate(communities, start=1):
                lines.append(f"bgp community-list standard {name} seq {5 * number} permit {community}")
        for name, clauses in self.route_maps.items():
            for number, clause in enumerate(clauses, start=1):
                lines += [f"route-map {name} {clause.action} {10 * number}", *(f" match {m}" for m in clause.matches)]
                lines += [*(f" set {setting}" for setting in clause.sets), "exit"]
        return lines

    def design(self) -> object:
        """A design record says what a policy must achieve, in the lab's description, and not how it is written."""
        return None
