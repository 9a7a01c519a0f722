"""Router drivers. Checks and faults speak to routing software only through one of these."""

from collections.abc import Callable
from ipaddress import IPv4Network
from typing import Protocol

from netdrill.core.change import Change
from netdrill.core.lab import Lab
from netdrill.core.network import Node
from netdrill.core.routers.frr import Frr


class Router(Protocol):
    async def bgp_states(self) -> dict[str, str]:
        """The state of each BGP session, by the peer's address. Empty if BGP isn't running."""

    async def stopping(self) -> Change:
        """Stop the routing software."""

    async def renumbering(self, asn: int) -> Change:
        """Give the router another AS number."""

    async def withdrawing(self) -> Change:
        """Stop announcing the router's own prefixes."""

    async def claiming(self, prefix: IPv4Network) -> Change:
        """Put a prefix on the router's loopback, and announce it."""


_DRIVERS: dict[str | None, Callable[[Lab, str], Router]] = {"frr": Frr}


def router(lab: Lab, node: Node) -> Router:
    return _DRIVERS[node.platform](lab, node.name)
