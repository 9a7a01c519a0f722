"""ISC DHCP: the server, a relay on each router of a subnet that it serves, and the clients."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from ipaddress import IPv4Network
from typing import Self

from netdrill.core.checks import Check, DhcpOffer
from netdrill.core.feature import Feature, Service
from netdrill.core.features.service import daemons, output_of, program, text
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node
from netdrill.core.oddity import Draw, Insertion, Oddity

_STATE = "/var/lib/dhcp"
LEASES = f"{_STATE}/dhcpd.leases"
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


@dataclass(frozen=True)
class Scope:
    """What a DHCP server hands out on one subnet."""

    gateway: str
    resolvers: tuple[str, ...]


@dataclass(frozen=True)
class DhcpServer(Feature):
    """A DHCP server, which gives each client a reserved address."""

    key, order, is_single_value = "scopes", 90, True

    scopes: Mapping[str, Scope]  # by subnet

    def heading(self) -> str:
        return "DHCP Servers"

    def services(self, network: Network, node: Node) -> Iterator[Service]:
        yield server_on(node.interfaces[0].name, {"/etc/dhcp/dhcpd.conf": _server(network, node)})

    def oddities(self, network: Network, node: Node, draw: Draw) -> Iterator[Oddity]:
        """A scope for a subnet that no longer exists, with a gateway and a resolver of its own."""
        subnet = draw.unused_prefix()
        scope = _subnet(subnet, Scope(str(subnet[draw.choice((1, 254))]), (draw.unused_address(),)))
        insertion = Insertion("/etc/dhcp/dhcpd.conf", text(*scope))
        yield Oddity(
            kind="old_dhcp_scope", message="Add a DHCP scope", search_texts=(scope[0],), insertions=(insertion,)
        )

    @classmethod
    async def observe(cls, lab: Lab, network: Network, node: Node) -> Self | None:
        """A scope is a subnet that the server declares and that has a client, with what that client was given."""
        config = await output_of(lab, node, "cat", "/etc/dhcp/dhcpd.conf") if "isc-dhcp-server" in node.services else ""
        declared = re.findall(r"\bsubnet\s+([\d.]+)\s+netmask", config)
        scopes = {
            str(port.subnet): Scope(client.gateway or "", client.resolvers)
            for client in network.nodes
            if (port := client.interfaces[0]).leased and port.subnet and str(port.subnet.network_address) in declared
        }
        return cls(scopes) if scopes else None

    @classmethod
    def checks(cls, network: Network) -> Iterator[Check]:
        """Check the DHCP offer of one client on each subnet."""
        clients = {str(n.interfaces[0].subnet): n for n in reversed(network.nodes) if n.interfaces[0].leased}
        for node, server in network.having(cls):
            for subnet, scope in server.scopes.items():
                if client := clients.get(subnet):
                    port, mask = client.interfaces[0], str(IPv4Network(subnet).netmask)
                    settings = " ".join([port.ip or "", mask, scope.gateway, *scope.resolvers])
                    yield DhcpOffer(node=client.name, peer=node.name, interface=port.name, settings=settings)


@dataclass(frozen=True)
class DhcpRelay(Feature):
    """A DHCP relay, which runs on every router that is attached to a subnet with a DHCP scope."""

    key, order = "dhcp_relay", 91

    @classmethod
    def implied(cls, network: Network, node: Node) -> Self | None:
        served = {subnet for _, server in network.having(DhcpServer) for subnet in server.scopes}
        return cls() if node.role == "router" and any(str(i.subnet) in served for i in node.addressed) else None

    def services(self, network: Network, node: Node) -> Iterator[Service]:
        for host, server in network.having(DhcpServer):
            if served := [i for i in node.addressed if str(i.subnet) in server.scopes]:
                # Where two routers share a VLAN, the server's answer to one may come by way of the other.
                sides = (f"{'-i' if i.vrrp else '-id' if i in served else '-iu'} {i.name}" for i in node.addressed)
                start = f"launch dhcrelay -4 -d --no-pid {' '.join(sides)} {host.interfaces[0].ip}"
                yield daemons("isc-dhcp-relay", [start], {})


@dataclass(frozen=True)
class DhcpClient(Feature):
    """A DHCP client, which runs on every node that has a leased interface."""

    key, order = "dhcp_client", 92

    @classmethod
    def implied(cls, network: Network, node: Node) -> Self | None:
        return cls() if any(interface.leased for interface in node.interfaces) else None

    def services(self, network: Network, node: Node) -> Iterator[Service]:
        yield client_on([interface.name for interface in node.interfaces if interface.leased])


def client_on(interfaces: Sequence[str], *, waits_at_boot: bool = False) -> Service:
    """The dhclient service. With `waits_at_boot`, starting it waits for a lease, as a startup script expects."""
    start = [
        f"mkdir -p {_STATE} && rm -f {_STATE}/dhclient.leases",
        f"launch dhclient -4 -d --no-pid -sf /etc/dhcp/apply-lease {' '.join(interfaces)}",
        *[f'[ -n "$again" ] || again=yes settle 15 grep -q ^lease {_STATE}/dhclient.leases'] * waits_at_boot,
        f"settle 3 grep -q ^lease {_STATE}/dhclient.leases",
    ]
    files = {"/etc/dhcp/dhclient.conf": text(*_CLIENT), "/etc/dhcp/apply-lease": program("apply-lease")}
    return daemons("dhclient", start, files)


def server_on(interfaces: str, files: Mapping[str, str]) -> Service:
    """The isc-dhcp-server service, listening on `interfaces`, which are separated by spaces."""
    start = [f"mkdir -p {_STATE} && touch {LEASES}", f"launch dhcpd -4 -d --no-pid {interfaces}"]
    return daemons("isc-dhcp-server", [*start, "await listening 67"], files)


def leases_of(network: Network, server: DhcpServer) -> str:
    """A lease file from which a server with pools gives each client the address that it has now."""
    ports = (port for node in network.nodes for port in node.interfaces if port.leased)
    served = (port for port in ports if str(port.subnet) in server.scopes)
    return text(*(f"lease {p.ip} {{ ends never; binding state active; hardware ethernet {p.mac}; }}" for p in served))


def _server(network: Network, node: Node) -> str:
    own = node.interfaces[0].subnet
    assert own
    lines = [*_SERVER, "", f"subnet {own.network_address} netmask {own.netmask} {{", "}"]
    for subnet, scope in node.feature(DhcpServer).scopes.items():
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
