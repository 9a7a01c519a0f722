"""Router drivers. Checks and faults speak to routing software only through one of these."""

from collections.abc import Callable, Sequence
from ipaddress import IPv4Network
from typing import Protocol

from netdrill.core.change import Change
from netdrill.core.lab import Lab
from netdrill.core.network import Node
from netdrill.core.platforms.frr import Frr
from netdrill.core.platforms.srl import Srl


class Router(Protocol):
    """A driver for one router. All methods but `sessions` return a Change, and don't apply it."""

    async def sessions(self, protocol: str) -> dict[str, str | None]:
        """The state of each BGP or OSPF session, by the neighbour's address. None means fully up."""

    async def stop_routing(self) -> Change:
        """Stop the routing software."""

    async def change_asn(self, asn: int) -> Change:
        """Give the router another AS number."""

    async def withdraw_prefixes(self) -> Change:
        """Stop announcing the router's own prefixes."""

    async def hijack_prefix(self, prefix: IPv4Network) -> Change:
        """Put a prefix on the router's loopback, and announce it."""

    async def announce_prefix(self, prefix: IPv4Network) -> Change:
        """Announce in BGP a prefix that the router has a route for."""

    async def remove_peers(self, addresses: Sequence[str]) -> Change:
        """Remove BGP neighbours."""

    async def move_area(self, old: int, new: int) -> Change:
        """Put the subnets of one OSPF area into another."""

    async def disable_ospf(self) -> Change:
        """Run OSPF on no interface."""


_DRIVERS: dict[str | None, Callable[[Lab, str], Router]] = {"frr": Frr, "srl": Srl}


def router(lab: Lab, node: Node) -> Router:
    """The driver for a node's routing software."""
    return _DRIVERS[node.platform](lab, node.name)
