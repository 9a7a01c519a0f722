"""VRRP, for the interfaces that share a gateway address. Our labs run keepalived, and an imported one may use FRR."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from ipaddress import IPv4Address
from typing import Self

from netdrill.core.checks import Check, VrrpMaster
from netdrill.core.feature import Feature, Service
from netdrill.core.features.service import daemons, output_of, text
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node, Vrrp
from netdrill.core.platforms.frr import Frr

_CONFIG = "/etc/keepalived/keepalived.conf"
_DEFAULT_PRIORITY = 100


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
        yield service({_CONFIG: text("global_defs {", "    vrrp_version 3", "}", *instances)})

    @classmethod
    async def observe(cls, lab: Lab, network: Network, node: Node) -> Self | None:
        return cls.implied(network, node)

    @classmethod
    def checks(cls, network: Network) -> Iterator[Check]:
        """Check that the master of each virtual address is the router with the highest priority, and then address."""
        sharing = [
            (port.vrrp.priority, port.vrrp.address, IPv4Address(port.ip), node.name)
            for node in network.nodes
            for port in node.addressed
            if port.vrrp
        ]
        masters = {address: name for _, address, _, name in sorted(sharing)}
        return (VrrpMaster(node=name, address=address) for address, name in masters.items())


def service(files: Mapping[str, str]) -> Service:
    return daemons("keepalived", ["launch keepalived --dont-fork --log-console --no-syslog --vrrp"], files)


async def groups_on(lab: Lab, node: Node) -> dict[str, Vrrp]:
    """An IPv4 group for each interface of an imported node that has one, in FRR's vrrpd or in keepalived."""
    groups = {
        row["interface"]: Vrrp(addresses[0], row["vrid"], row["priority"])
        for row in await Frr(lab, node.name).rows("vrrpd", "vrrp")
        if (addresses := row.get("v4", {}).get("addresses"))
    }
    config = re.sub(r"[#!].*", "", await output_of(lab, node, "cat", _CONFIG))
    for instance in config.split("vrrp_instance")[1:]:
        settings = dict(re.findall(r"\b(interface|virtual_router_id|priority)\s+([\w.-]+)", instance))
        address = re.search(r"virtual_ipaddress\s*\{\s*(\d+(?:\.\d+){3})", instance)
        group, priority = settings.get("virtual_router_id", ""), settings.get("priority", str(_DEFAULT_PRIORITY))
        if address and "interface" in settings and group.isdecimal() and priority.isdecimal():
            groups[settings["interface"]] = Vrrp(address[1], int(group), int(priority))
    return groups
