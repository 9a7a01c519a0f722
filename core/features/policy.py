"""Routing policy: a router's prefix-lists, community-lists and route-maps. A BGP peer names the route-maps it uses."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, Self

from netdrill.core.features.routing import FrrFeature, frr_config_of, route_map_settings_of
from netdrill.core.lab import Lab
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

    @classmethod
    async def observe(cls, lab: Lab, network: Network, node: Node) -> Self | None:
        """A router has a policy if it has any list or route-map. Of a list, only the entries that permit are read."""
        config = await frr_config_of(lab, node)
        if not re.search(r"(?m)^(route-map|(ip|ipv6|bgp) (as-path )?[\w-]+-list|access-list) ", config):
            return None
        route_maps: dict[str, tuple[Clause, ...]] = {}
        for name, action, body in re.findall(r"(?m)^route-map (\S+) (permit|deny) \d+\n((?: .*\n)*)", config):
            matches, sets = (tuple(re.findall(rf"(?m)^ {word} (.*)", body)) for word in ("match", "set"))
            route_maps[name] = (*route_maps.get(name, ()), Clause(action, matches, sets))
        prefix_lists = _permitted(config, "ip(?:v6)? prefix-list")
        return cls(prefix_lists, route_maps, _permitted(config, "bgp community-list standard"))

    def design(self) -> object:
        """A design record says what a policy must achieve, in the lab's description, and not how it is written."""
        return None


def _permitted(config: str, keywords: str) -> dict[str, tuple[str, ...]]:
    """What each list of one kind permits, by its name."""
    entries = re.findall(rf"(?m)^{keywords} (\S+) seq \d+ permit (.*)", config)
    return {name: tuple(entry for own, entry in entries if own == name) for name, _ in entries}
