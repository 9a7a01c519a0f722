"""What routing protocols have in common, and static routes."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar, Self

from netdrill.core.checks import Adjacency
from netdrill.core.errors import BadInput
from netdrill.core.feature import Feature
from netdrill.core.features.service import output_of, text
from netdrill.core.lab import Lab
from netdrill.core.network import DEFAULT_ROUTE, Network, Node
from netdrill.core.oddity import Draw, Insertion, Oddity
from netdrill.core.platforms.frr import CONFIG
from netdrill.core.platforms.routers import router

ToIpv6 = Callable[[str], str]  # gives the IPv6 counterpart of a lab's IPv4 address or prefix

_OLD_POLICIES = ("MIGRATION", "OLD-ISP", "LAB", "DRAIN", "PARTNER")


@dataclass(frozen=True)
class RoutedLink:
    """A point-to-point link between two routers, as one of them sees it."""

    interface: str
    subnet: str
    far_node: str
    far_address: str
    area: int | None = None  # if the lab gave one


@dataclass(frozen=True)
class FrrFeature(Feature):
    """A feature that is a part of a router's FRR configuration."""

    def frr_daemons(self) -> tuple[str, ...]:
        raise NotImplementedError

    def frr_config(self, network: Network, node: Node) -> list[str]:
        raise NotImplementedError

    def bgp_config(self, node: Node) -> list[str]:
        """Any lines that it adds to the `router bgp` section."""
        return []

    def frr_files(self) -> dict[str, str]:
        """Any further files in /etc/frr, by path."""
        return {}

    def frr_modules(self) -> Mapping[str, str]:
        """Any module that a daemon must load for it, by daemon."""
        return {}

    @classmethod
    def session_kinds(cls) -> tuple[str, ...]:
        """The values of `protocol` in the Adjacency checks that `sessions` answers."""
        return ()

    async def sessions(self, lab: Lab, node: Node, kind: str) -> dict[str, str | None]:
        """The state of each of the node's sessions, keyed by its check's `address`. None means fully up."""
        return await router(lab, node).sessions(kind)


@dataclass(frozen=True)
class RoutingProtocol(FrrFeature):
    """The base of routing protocols. A router may run several, and the builder gives each its links and prefixes."""

    name: ClassVar[str]  # as people write it
    is_interior: ClassVar[bool] = True
    route_map_settings: ClassVar[tuple[str, ...]] = ()  # lines of frr.conf that go with a router's first route-map

    def is_border_with(self, far: Self) -> bool:
        """Whether the router with the settings `far` is in another domain, so that only this protocol may link them."""
        return False

    def with_link(self, link: RoutedLink, far: Self) -> Self:
        """Return these settings with the protocol enabled on `link`. `far` is the other router's settings."""
        raise NotImplementedError

    def with_prefix(self, prefix: str) -> Self:
        """Return these settings with one more prefix announced: a LAN, a loopback or a static route."""
        raise NotImplementedError

    def with_router_id(self, router_id: str) -> Self:
        return self

    def with_ipv6(self, to_ipv6: ToIpv6) -> Self:
        """Return these settings with IPv6 carried wherever IPv4 is."""
        raise BadInput(f"{self.name} can't carry IPv6 here; use another protocol in a dual-stack lab")

    def oddities(self, network: Network, node: Node, draw: Draw) -> Iterator[Oddity]:
        """A routing policy that nothing uses any more. Only a router's first protocol supplies it."""
        if self is protocols_of(node)[0]:
            prefix, name = draw.unused_prefix(), f"{draw.choice(_OLD_POLICIES)}-{draw.choice(('IN', 'OUT'))}"
            settings = [line for line in route_map_settings_of(node) if line not in node.files.get(CONFIG, "")]
            policy = text(
                *settings,
                f"ip prefix-list {name} seq 5 permit {prefix} le 32",
                f"route-map {name} {draw.choice(('deny', 'permit'))} 10",
                f" match ip address prefix-list {name}",
                "exit",
            )
            yield Oddity(
                kind="unused_route_map",
                message="Prepare a routing policy for the migration",
                search_texts=(name, *settings),
                insertions=(Insertion(CONFIG, policy),),
            )

    def _leftover_network(self, draw: Draw, options: str = "") -> Oddity:
        """An oddity that enables this protocol on a subnet that no interface is in."""
        prefix = draw.unused_prefix()
        return Oddity(
            kind=f"leftover_{self.key}_network",
            message=f"Enable {self.name} on a planned subnet",
            search_texts=(str(prefix),),
            insertions=(Insertion(CONFIG, f" network {prefix}{options}", after=f"router {self.key}"),),
        )

    @classmethod
    def session_kinds(cls) -> tuple[str, ...]:
        return (cls.name,)


@dataclass(frozen=True)
class StaticRoutes(FrrFeature):
    """Static routes in a router's routing software. The kernel's own are `Node.routes`."""

    key, order, is_single_value = "static_routes", 30, True

    next_hops: Mapping[str, str]  # by prefix

    @classmethod
    async def observe(cls, lab: Lab, network: Network, node: Node) -> Self | None:
        routes = dict(re.findall(r"(?m)^ip route (\S+) (\S+)", await frr_config_of(lab, node)))
        return cls(routes) if routes else None

    def frr_daemons(self) -> tuple[str, ...]:
        return ("staticd",)

    def frr_config(self, network: Network, node: Node) -> list[str]:
        return [f"ip route {prefix} {hop}" for prefix, hop in self.next_hops.items()]


def frr_features_of(node: Node) -> list[FrrFeature]:
    return [feature for feature in node.features.values() if isinstance(feature, FrrFeature)]


def protocols_of(node: Node) -> list[RoutingProtocol]:
    return [feature for feature in node.features.values() if isinstance(feature, RoutingProtocol)]


def route_map_settings_of(node: Node) -> list[str]:
    """The lines of frr.conf that a router needs once it has a route-map."""
    return [line for protocol in protocols_of(node) for line in protocol.route_map_settings]


def static_routes_of(node: Node) -> Mapping[str, str]:
    return node.feature(StaticRoutes).next_hops if node.has(StaticRoutes) else {}


def adjacency(network: Network, node: Node, kind: str, far_node: str, address: str) -> Adjacency:
    """Make the check of one end of a session. It names a link if `address` is at the far end of one."""
    cable = network.cable_to(node.name, address)
    return Adjacency(node=node.name, peer=far_node, link=str(cable) if cable else None, address=address, protocol=kind)


def redistribution(node: Node, sources: Iterable[str]) -> list[str]:
    """The FRR lines with which an interior protocol redistributes `sources`, and any static default route."""
    default = [" default-information originate"] if DEFAULT_ROUTE in static_routes_of(node) else []
    return [*(f" redistribute {source}" for source in sources), *default]


def redistributed_in(section: str) -> tuple[str, ...]:
    """The sources that a section of FRR's configuration redistributes."""
    return tuple(dict.fromkeys(re.findall(r"(?m)^ +redistribute (\w+)", section)))


def without_empty(settings: object) -> dict[str, object]:
    """A dataclass's fields that have a value, for the design record."""
    return {name: value for name, value in vars(settings).items() if value}


async def frr_config_of(lab: Lab, node: Node) -> str:
    """The saved configuration of an imported node, or nothing if it doesn't run FRR."""
    return await output_of(lab, node, "cat", CONFIG) if node.platform == "frr" else ""
