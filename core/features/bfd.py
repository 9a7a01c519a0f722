"""BFD on all of a router's BGP sessions."""

from collections.abc import Iterator
from dataclasses import dataclass

from netdrill.core.checks import Check
from netdrill.core.features.bgp import Bgp
from netdrill.core.features.routing import FrrFeature, adjacency
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node
from netdrill.core.platforms.frr import Frr

_PROFILE, _NAME = "FABRIC", "BFD"


@dataclass(frozen=True)
class Bfd(FrrFeature):
    """A router's BFD timers. They are slow by default, so that a busy machine doesn't end a session."""

    key, order = "bfd", 27

    interval_ms: int = 1000
    multiplier: int = 7

    def frr_daemons(self) -> tuple[str, ...]:
        return ("bfdd",)

    def frr_config(self, network: Network, node: Node) -> list[str]:
        timers = (f"  {direction}-interval {self.interval_ms}" for direction in ("transmit", "receive"))
        return ["bfd", f" profile {_PROFILE}", f"  detect-multiplier {self.multiplier}", *timers, " exit", "exit"]

    def bgp_config(self, node: Node) -> list[str]:
        return [f" neighbor {peer.address} bfd profile {_PROFILE}" for peer in node.feature(Bgp).peers]

    @classmethod
    def checks(cls, network: Network) -> Iterator[Check]:
        for node, _ in network.having(cls):
            yield from (adjacency(network, node, _NAME, peer.node, peer.address) for peer in node.feature(Bgp).peers)

    @classmethod
    def session_kinds(cls) -> tuple[str, ...]:
        return (_NAME,)

    async def sessions(self, lab: Lab, node: Node, kind: str) -> dict[str, str | None]:
        """A session is listed under its peer's address and, for an unnumbered link, under its interface."""
        peers = await Frr(lab, node.name).rows("bfdd", "bfd peers")
        states = ((peer, None if peer["status"] == "up" else peer["status"]) for peer in peers)
        return {peer[key]: state for peer, state in states for key in ("peer", "interface") if key in peer}
