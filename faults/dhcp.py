"""Faults of a DHCP server.

Each also makes the clients request a new lease, as they would in time. The server alone is a right answer.
"""

import re
from abc import abstractmethod
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

from pydantic import Field

from netdrill.core.change import Change
from netdrill.core.errors import BadInput
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.features.dhcp import DhcpServer
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node
from netdrill.core.resource import Resource
from netdrill.faults import targets
from netdrill.faults.addressing import oversized_subnet, own_address
from netdrill.faults.iproute import ip
from netdrill.faults.services import edit_file, is_stopped, stop_service, systemctl

_SERVICE = "isc-dhcp-server"
_CONFIG = "/etc/dhcp/dhcpd.conf"


class DhcpServiceDown(Fault):
    """A DHCP server's daemon isn't running, so its clients get no address."""

    id = "dhcp_service_down"
    is_alerted = True
    category = "link_failure"
    tags = Tags("application", ("dhcp", "addressing"))
    fits = "a DHCP server"
    evidence = "The isc-dhcp-server service is inactive, and clients log DHCPDISCOVER with no offer."
    effect = "Requests go unanswered, and a client with no lease can reach nothing."
    fix = "Start the DHCP server."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.has(DhcpServer))

    def also_changes(self, network: Network) -> Iterable[str]:
        return [client.name for client in _clients(network, network.node(self.host_name))]

    async def plan(self, lab: Lab, network: Network) -> Change:
        clients = _clients(network, network.node(self.host_name))
        return stop_service(self.host_name, _SERVICE).then(_restart_clients(clients, refused=True))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return is_stopped(self.host_name, _SERVICE)


class _ScopeFault(Fault):
    category = "network_under_attack"
    tags = Tags("application", ("dhcp", "addressing"))
    fits = "a DHCP server, and a client whose subnet is changed"
    fix = "Correct the subnet's declaration in dhcpd.conf, and restart the server. The clients then renew."

    host_name_2: str = Field(description="A client on the subnet")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.pairs(network, lambda node: _clients(network, node))

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        server = Resource.node(self.host_name)
        return [(server, Resource.node(self.host_name_2)), (server,)]

    def also_changes(self, network: Network) -> Iterable[str]:
        return [client.name for client in self._neighbours(network)]

    @abstractmethod
    def edit(self, subnet: IPv4Network, network: Network) -> tuple[str, str] | None:
        """The option to set in the subnet's declaration, and its value; or None to remove the declaration."""

    async def plan(self, lab: Lab, network: Network) -> Change:
        subnet = self._subnet(network)
        option = self.edit(subnet, network)
        declaration = re.compile(rf"^subnet {re.escape(str(subnet[0]))} .*?^}}\n\n?", re.MULTILINE | re.DOTALL)

        def edited(found: re.Match[str]) -> str:
            return re.sub(rf"option {option[0]} [^;]*", f"option {' '.join(option)}", found[0]) if option else ""

        summary = f"{subnet} has `option {' '.join(option)}`" if option else f"{subnet} is not declared"
        restart = systemctl(self.host_name, "restart", _SERVICE)
        change = await edit_file(
            lab, self.host_name, _CONFIG, lambda text: declaration.sub(edited, text), summary, restart
        )
        return change.then(_restart_clients(self._neighbours(network), refused=not option))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        subnet = self._subnet(network)
        if option := self.edit(subnet, network):
            return EvidenceCommand(self.host_name, f"cat {_CONFIG}", shows=re.escape(f"option {' '.join(option)};"))
        return EvidenceCommand(self.host_name, f"cat {_CONFIG}", lacks=f"^subnet {re.escape(str(subnet[0]))} ")

    def _subnet(self, network: Network) -> IPv4Network:
        return own_address(network.node(self.host_name_2)).network

    def _neighbours(self, network: Network) -> list[Node]:
        """The clients on the subnet that is changed."""
        subnet = self._subnet(network)
        return [c for c in _clients(network, network.node(self.host_name)) if c.interfaces[0].subnet == subnet]


class DhcpMissingSubnet(_ScopeFault):
    """A DHCP server has no declaration for a subnet, so the clients there get no address."""

    id = "dhcp_missing_subnet"
    category = "misconfiguration"
    evidence = "dhcpd.conf lacks the subnet, and the server logs `unknown network segment`."
    effect = "The server ignores requests relayed from that subnet, and a client with no lease can reach nothing."

    def edit(self, subnet: IPv4Network, network: Network) -> None:
        return None


class DhcpSpoofedDns(_ScopeFault):
    """A DHCP server hands out the wrong DNS server."""

    id = "dhcp_spoofed_dns"
    tags = Tags("application", ("dhcp", "addressing", "dns"))
    evidence = "dhcpd.conf and the clients' leases have the wrong `domain-name-servers`."
    effect = "Its clients ask an address that doesn't answer, so names fail while addresses work."

    wrong_dns: IPv4Address = Field(IPv4Address("8.8.8.8"), description="The server that it hands out")

    def edit(self, subnet: IPv4Network, network: Network) -> tuple[str, str]:
        return "domain-name-servers", str(self.wrong_dns)


class DhcpSpoofedGateway(_ScopeFault):
    """A DHCP server hands out the wrong default gateway."""

    id = "dhcp_spoofed_gateway"
    evidence = "dhcpd.conf and the clients' leases have the wrong `routers`."
    effect = "Its clients send all that isn't for their own LAN to an address that doesn't route it."

    def edit(self, subnet: IPv4Network, network: Network) -> tuple[str, str]:
        return "routers", str(subnet[-2])


class DhcpSpoofedSubnet(_ScopeFault):
    """A DHCP server hands out the wrong subnet mask."""

    id = "dhcp_spoofed_subnet"
    evidence = "dhcpd.conf and the clients' leases have the wrong `subnet-mask`."
    effect = "With that mask its clients are wrong about what is on their LAN, and so about how to reach it."

    wrong_netmask: str | None = Field(None, description="As 255.255.255.252 or /30. Default: one that is far too wide")

    def check_parameters(self, network: Network) -> None:
        try:
            self.edit(self._subnet(network), network)
        except ValueError:
            raise BadInput(f"{self.id}: wrong_netmask should be a mask such as 255.255.255.252 or /30") from None

    def edit(self, subnet: IPv4Network, network: Network) -> tuple[str, str]:
        given = self.wrong_netmask and IPv4Network(f"0.0.0.0/{self.wrong_netmask.removeprefix('/')}")
        return "subnet-mask", str((given or oversized_subnet(subnet, network)).netmask)


def _clients(network: Network, server: Node) -> list[Node]:
    scopes = server.feature(DhcpServer).scopes if server.has(DhcpServer) else {}
    return [n for n in network.nodes if n.interfaces[0].leased and str(n.interfaces[0].subnet) in scopes]


def _restart_clients(clients: list[Node], *, refused: bool) -> Change:
    """A change that restarts DHCP clients. If `refused`, they also lose their addresses, as when a lease expires."""
    losses = tuple(ip(client.name, f"address flush dev {client.interfaces[0].name}") for client in clients if refused)
    restarts = tuple(systemctl(client.name, "restart", "dhclient") for client in clients)
    return Change("", restarts + losses, restarts)
