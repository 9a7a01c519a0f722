"""RIP version 2."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from netdrill.core.features.routing import (
    RoutedLink,
    RoutingProtocol,
    frr_config_of,
    redistributed_in,
    redistribution,
    without_empty,
)
from netdrill.core.features.service import program
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node
from netdrill.core.oddity import Draw, Oddity
from netdrill.core.platforms.frr import section_of


@dataclass(frozen=True)
class Rip(RoutingProtocol):
    """A router's RIP settings."""

    key, order, name = "rip", 33, "RIP"

    networks: tuple[str, ...] = ()
    redistributes: tuple[str, ...] = ()

    def with_link(self, link: RoutedLink, far: Self) -> Self:
        return self.with_prefix(link.subnet)

    def with_prefix(self, prefix: str) -> Self:
        return replace(self, networks=(*self.networks, prefix))

    def frr_daemons(self) -> tuple[str, ...]:
        return ("ripd",)

    def frr_config(self, network: Network, node: Node) -> list[str]:
        ends = ((interface.name, network.peer(node.name, interface.name)) for interface in node.addressed)
        return [
            "router rip",
            " version 2",
            " allow-ecmp",
            " timers basic 5 20 10",
            *(f" passive-interface {name}" for name, far in ends if not far or not network.node(far.node).has(Rip)),
            *(f" network {subnet}" for subnet in self.networks),
            *redistribution(node, self.redistributes),
            "exit",
        ]

    def frr_files(self) -> dict[str, str]:
        return {"/etc/frr/after-start": program("ask_rip_neighbours.py")}

    def oddities(self, network: Network, node: Node, draw: Draw) -> Iterator[Oddity]:
        yield from super().oddities(network, node, draw)
        yield self._leftover_network(draw)

    def design(self) -> object:
        return without_empty(self)

    @classmethod
    async def observe(cls, lab: Lab, network: Network, node: Node) -> Self | None:
        section = section_of(await frr_config_of(lab, node), "rip")
        return cls(tuple(re.findall(r"(?m)^ network (\S+)", section)), redistributed_in(section)) if section else None
