"""The delay of a provider's network, which one router stands for. A program adds it, since many kernels lack netem."""

from collections.abc import Iterator
from dataclasses import dataclass

from netdrill.core.feature import Feature, Service
from netdrill.core.features.service import daemons, program, text
from netdrill.core.network import Network, Node

_PROGRAM, _INTERFACE, _TABLE = "/usr/local/lib/wan_delay.py", "wan0", 9


@dataclass(frozen=True)
class WanDelay(Feature):
    """A delay for every packet that the router forwards."""

    key, order, is_single_value, needs_tun = "delay_ms", 11, True, True

    milliseconds: int

    def startup(self, network: Network, node: Node) -> str:
        return text(*(f"ip rule add iif {interface.name} lookup {_TABLE}" for interface in node.addressed))

    def services(self, network: Network, node: Node) -> Iterator[Service]:
        start = [
            f"launch python3 -SB {_PROGRAM} {_INTERFACE} {self.milliseconds}",
            f"await ip link set {_INTERFACE} up",
            f"ip route replace default dev {_INTERFACE} table {_TABLE}",
        ]
        yield daemons("wan", start, {_PROGRAM: program("wan_delay.py")})
