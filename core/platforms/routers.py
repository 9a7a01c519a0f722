"""The interface of router drivers, through which a check or a fault can work on any routing software."""

from collections.abc import Callable, Sequence
from ipaddress import IPv4Network
from typing import Protocol

from netdrill.core.change import Change
from netdrill.core.lab import Lab
from netdrill.core.network import Node
from netdrill.core.platforms.frr import Frr
from netdrill.core.platforms.srl import Srl


class Router(Protocol):
    """What can be done on a router of any platform. An edit returns a Change, and doesn't apply it.

    A fault that fits one platform alone uses that platform's driver, such as `Frr.replace_lines`.
    """

    async def sessions(self, protocol: str) -> dict[str, str | None]:
        """The state of each session of "BGP" or "OSPF", by the neighbour's address. None means fully up."""

    async def set_local_as(self, asn: int) -> Change:
        """Give the router another AS number."""

    async def announce(self, prefix: IPv4Network, *, on_loopback: bool = False) -> Change:
        """Announce a prefix in BGP. Unless it is also put `on_loopback`, the router needs a route for it."""

    async def withdraw_own_prefixes(self) -> Change:
        """Stop announcing the router's own prefixes in BGP."""

    async def remove_neighbors(self, addresses: Sequence[str]) -> Change:
        """Remove BGP neighbours."""


_DRIVERS: dict[str | None, Callable[[Lab, str], Router]] = {"frr": Frr, "srl": Srl}


def router(lab: Lab, node: Node) -> Router:
    """The driver for a node's routing software."""
    return _DRIVERS[node.platform](lab, node.name)
