"""FRR itself: one service and one configuration file, made from a router's routing features."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from netdrill.core.feature import Feature, Service
from netdrill.core.features.routing import frr_features_of
from netdrill.core.features.service import program, text
from netdrill.core.network import Network, Node


@dataclass(frozen=True)
class FrrService(Feature):
    """The FRR service, which every node on the `frr` platform runs."""

    key, order = "frr", 40

    @classmethod
    def implied(cls, network: Network, node: Node) -> Self | None:
        return cls() if node.platform == "frr" else None

    def services(self, network: Network, node: Node) -> Iterator[Service]:
        parts = frr_features_of(node)
        lines = ["frr defaults datacenter", f"hostname {node.name}", "!"]
        lines += (line for part in parts for line in part.frr_config(network, node))
        enabled = ["zebra", *(daemon for part in parts for daemon in part.frr_daemons())]
        options = (f'{daemon}_options="-M {name}"' for part in parts for daemon, name in part.frr_modules().items())
        files = {
            "/etc/frr/daemons": text(*(f"{daemon}=yes" for daemon in enabled), *options),
            "/etc/frr/vtysh.conf": "service integrated-vtysh-config\n",
            "/etc/frr/frr.conf": text(*lines),
        }
        files |= (item for part in parts for item in part.frr_files().items())
        yield Service("frr", program("frr"), files)
