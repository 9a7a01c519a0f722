"""VRRP, by keepalived, for the interfaces that share a gateway address."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from netdrill.core.checks import Check, VrrpMaster
from netdrill.core.feature import Feature, Service
from netdrill.core.features.service import daemons, text
from netdrill.core.network import Network, Node


@dataclass(frozen=True)
class VrrpRouter(Feature):
    """The keepalived service, which runs on every router that has a VRRP interface."""

    key, order = "vrrp", 25

    @classmethod
    def implied(cls, network: Network, node: Node) -> Self | None:
        return cls() if any(interface.vrrp for interface in node.addressed) else None

    def services(self, network: Network, node: Node) -> Iterator[Service]:
        instances = [
            line
            for interface in node.addressed
            if (vrrp := interface.vrrp)
            for line in (
                f"vrrp_instance {interface.name} {{",
                f"    interface {interface.name}",
                f"    virtual_router_id {vrrp.group}",
                f"    priority {vrrp.priority}",
                "    advert_int 0.6",
                "    garp_master_delay 1",
                f"    virtual_ipaddress {{\n        {vrrp.address}\n    }}",
                "}",
            )
        ]
        files = {"/etc/keepalived/keepalived.conf": text("global_defs {", "    vrrp_version 3", "}", *instances)}
        yield daemons("keepalived", ["launch keepalived --dont-fork --log-console --no-syslog --vrrp"], files)

    @classmethod
    def checks(cls, network: Network) -> Iterator[Check]:
        """Check that the master of each virtual address is the router with the highest priority."""
        sharing = [(i.vrrp.priority, i.vrrp.address, n.name) for n in network.nodes for i in n.addressed if i.vrrp]
        masters = {address: name for _, address, name in sorted(sharing)}
        return (VrrpMaster(node=name, address=address) for address, name in masters.items())
