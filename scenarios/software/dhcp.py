"""ISC DHCP: the server, a relay on each router of a subnet that it serves, and the clients."""

from collections.abc import Iterator, Mapping
from ipaddress import IPv4Network

from netdrill.core.network import Network, Node
from netdrill.core.plans import Scope
from netdrill.scenarios.software.service import Service, daemons, program, text

_STATE = "/var/lib/dhcp"
_SERVER = (
    "authoritative;",
    "ddns-update-style none;",
    # Renewals are frequent, but a lease is long, so that an outage elsewhere doesn't also take addresses away.
    "default-lease-time 86400;",
    "option dhcp-renewal-time 15;",
    "option dhcp-rebinding-time 30;",
)
_CLIENT = (
    "request subnet-mask, routers, domain-name-servers, dhcp-renewal-time, dhcp-rebinding-time;",
    "initial-interval 1;",
    "backoff-cutoff 1;",
    "retry 1;",
)


def services(network: Network, node: Node) -> Iterator[Service]:
    if node.scopes:
        yield server_on(node.interfaces[0].name, {"/etc/dhcp/dhcpd.conf": _server(network, node)})
    for server in (other for other in network.nodes if other.scopes and node.role == "router"):
        if served := [i for i in node.addressed if str(i.subnet) in server.scopes]:
            # Where two routers share a VLAN, the server's answer to one may come by way of the other.
            sides = " ".join(f"{'-i' if i.vrrp else '-id' if i in served else '-iu'} {i.name}" for i in node.addressed)
            yield daemons("isc-dhcp-relay", [f"launch dhcrelay -4 -d --no-pid {sides} {server.interfaces[0].ip}"], {})
    if leased := [interface.name for interface in node.interfaces if interface.leased]:
        start = [
            f"mkdir -p {_STATE} && rm -f {_STATE}/dhclient.leases",
            f"launch dhclient -4 -d --no-pid -sf /etc/dhcp/apply-lease {' '.join(leased)}",
            f"settle 3 grep -q ^lease {_STATE}/dhclient.leases",
        ]
        files = {"/etc/dhcp/dhclient.conf": text(*_CLIENT), "/etc/dhcp/apply-lease": program("apply-lease")}
        yield daemons("dhclient", start, files)


def server_on(interfaces: str, files: Mapping[str, str]) -> Service:
    start = [f"mkdir -p {_STATE} && touch {_STATE}/dhcpd.leases", f"launch dhcpd -4 -d --no-pid {interfaces}"]
    return daemons("isc-dhcp-server", [*start, "await listening 67"], files)


def _server(network: Network, node: Node) -> str:
    own = node.interfaces[0].subnet
    assert own
    lines = [*_SERVER, "", f"subnet {own.network_address} netmask {own.netmask} {{", "}"]
    for subnet, scope in node.scopes.items():
        lines += ["", *_subnet(IPv4Network(subnet), scope)]
    lines.append("")
    for client in network.nodes:
        for port in (interface for interface in client.interfaces if interface.leased):
            lines.append(f"host {client.name} {{ hardware ethernet {port.mac}; fixed-address {port.ip}; }}")
    return text(*lines)


def _subnet(subnet: IPv4Network, scope: Scope) -> list[str]:
    return [
        f"subnet {subnet.network_address} netmask {subnet.netmask} {{",
        f"    option subnet-mask {subnet.netmask};",
        f"    option routers {scope.gateway};",
        f"    option domain-name-servers {', '.join(scope.resolvers)};",
        "}",
    ]
