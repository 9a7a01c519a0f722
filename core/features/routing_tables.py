"""Routing tables that are chosen by a rule for each LAN. They stand in for VRFs, which many kernels lack."""

from collections.abc import Mapping
from dataclasses import dataclass

from netdrill.core.features.routing import FrrFeature
from netdrill.core.features.service import text
from netdrill.core.network import Network, Node


@dataclass(frozen=True)
class RoutingTable:
    """The table for what arrives on one interface."""

    number: int  # also the priority of its rule
    next_hops: Mapping[str, str]  # its static routes, by prefix. With none, the interface uses the main table


@dataclass(frozen=True)
class RoutingTables(FrrFeature):
    key, order, is_single_value = "routing_tables", 28, True
    show_config = "ip rule | sed 's/^/ip rule /'"

    tables: Mapping[str, RoutingTable]  # by interface

    def startup(self, network: Network, node: Node) -> str:
        return text(*(f"ip rule add {self.rule(interface)}" for interface in self.tables))

    def rule(self, interface: str, like: str = "") -> str:
        """The rule of an interface, as `ip rule` takes it. With `like`, it looks up that other interface's table."""
        table, priority = self.tables[like or interface], self.tables[interface].number
        return f"priority {priority} iif {interface} lookup {table.number if table.next_hops else 'main'}"

    def frr_daemons(self) -> tuple[str, ...]:
        return ("staticd",)

    def frr_config(self, network: Network, node: Node) -> list[str]:
        return [
            f"ip route {prefix} {hop} table {table.number}"
            for table in self.tables.values()
            for prefix, hop in table.next_hops.items()
        ]
