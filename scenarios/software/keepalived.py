"""VRRP, by keepalived."""

from collections.abc import Iterator

from netdrill.core.network import Network, Node
from netdrill.scenarios.software.service import Service, daemons, text


def services(network: Network, node: Node) -> Iterator[Service]:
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
    if instances:
        files = {"/etc/keepalived/keepalived.conf": text("global_defs {", "    vrrp_version 3", "}", *instances)}
        yield daemons("keepalived", ["launch keepalived --dont-fork --log-console --no-syslog --vrrp"], files)
