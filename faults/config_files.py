"""Editing a service's configuration file, and having the service load it without leaving a trace."""

from collections.abc import Callable
from fnmatch import fnmatch

from netdrill.core.change import Change, Run
from netdrill.core.lab import Lab, read_file
from netdrill.core.network import Network, Node
from netdrill.core.platforms.frr import CONFIG, Frr
from netdrill.faults.services import edit_file, systemctl

FILES = {  # a glob for each service's files
    "frr": CONFIG,
    "nftables": "/etc/nftables.conf",
    "named": "/etc/bind/*",
    "isc-dhcp-server": "/etc/dhcp/dhcpd.conf",
    "nginx": "/etc/nginx/*.conf",
}


def service_of(node: Node, path: str) -> str | None:
    """The service that reads a node's file, if it is one of those in FILES."""
    return next((name for name, files in FILES.items() if name in node.services and fnmatch(path, files)), None)


async def edit_config(
    lab: Lab, network: Network, node: str, path: str, edit: Callable[[str], str], summary: str
) -> Change:
    """A change that rewrites a file with `edit`, and loads it if a service in FILES reads it.

    FRR and nftables are changed live. The others are restarted, which is hidden among the restarts of every case.
    """
    if (service := service_of(network.node(node), path)) == "frr":
        return await Frr(lab, node).rewrite(summary, edit)
    saved = await edit_file(lab, node, path, edit, summary)
    if not service:
        return saved
    load = restart = systemctl(node, "restart", service)
    if service == "nftables":
        load = Run(node, ("nft", "--file", "-"), edit(await read_file(lab, node, path)), unseen=True)
    clients = [each.name for each in network.nodes if service == "isc-dhcp-server" and "dhclient" in each.services]
    return saved.then(Change("", (load,), (restart, *(systemctl(name, "restart", "dhclient") for name in clients))))
