"""Faults in a host's own addressing."""

import re
from abc import abstractmethod
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Interface
from itertools import count
from urllib.parse import urlsplit

from pydantic import Field

from netdrill.core.change import Change
from netdrill.core.checks import Check, Fetch, Reach
from netdrill.core.errors import BadInput
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node
from netdrill.core.resource import Resource
from netdrill.faults import targets
from netdrill.faults.addressing import (
    change_address,
    default_route,
    first_interface,
    has_address,
    oversized_subnet,
    own_address,
)
from netdrill.faults.iproute import ip, restore, restoring_commands, static_neighbours
from netdrill.faults.kernel_routes import default_route_commands


class _HostFault(Fault):
    category = "end_host_failure"
    tags = Tags("network", ("addressing",))
    fits = "a host"

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.is_endpoint)


class _GatewayFault(_HostFault):
    fits = "a host that uses a gateway"

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.is_endpoint and targets.leaves_its_lan(network, node))


class HostMissingIp(_HostFault):
    """A host's interface has no IP address."""

    id = "host_missing_ip"
    tags = Tags("network", ("addressing", "dhcp"))
    fits = "a host's interface"
    evidence = "The interface is up and has no address."
    effect = "It has no address to send from or to answer for, and its routes went with the address."
    fix = "Give the interface its address, and the host its default route."

    intf_name: str = Field("eth0", description="Its interface")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.interfaces(network, lambda node: node.is_endpoint, addressed=True)

    async def plan(self, lab: Lab, network: Network) -> Change:
        address = network.node(self.host_name).interface(self.intf_name).address
        routes = await restoring_commands(lab, self.host_name, self.intf_name)
        return Change(
            f"{address} is removed from {self.intf_name}",
            do=(ip(self.host_name, f"address flush dev {self.intf_name}"),),
            undo=(restore(self.host_name, f"address replace {address} dev {self.intf_name}", *routes),),
        )

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        return [(Resource.interface(self.host_name, self.intf_name),)]

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, f"ip address show {self.intf_name}", lacks="inet ")


class HostIncorrectGateway(_GatewayFault):
    """A host's default route points at the wrong address."""

    id = "host_incorrect_gateway"
    evidence = "The default route names an address that isn't the router's."
    effect = "Nothing routes for it at that address, so it reaches only its own LAN, and can't reply beyond it."
    fix = "Point the default route at the router."

    new_gateway: IPv4Address | None = Field(None, description="Default: the last address of the host's subnet")

    def check_parameters(self, network: Network) -> None:
        own, wrong = own_address(network.node(self.host_name)), self.new_gateway
        if wrong and (not _is_unicast(wrong) or wrong in (own.ip, own.network[0], own.network[-1])):
            raise BadInput(f"{self.id}: {wrong} can't be a gateway of {self.host_name}; choose another new_gateway")

    async def plan(self, lab: Lab, network: Network) -> Change:
        host = network.node(self.host_name)
        wrong = self._wrong_gateway(network)
        routes = await default_route_commands(lab, host.name)
        return Change(
            f"the default route is via {wrong}, in place of {host.gateway}",
            do=(ip(self.host_name, default_route(wrong, own_address(host), host.interfaces[0])),),
            undo=(restore(self.host_name, f"route flush default via {wrong}", *routes),),
        )

    def evidence_command(self, network: Network) -> EvidenceCommand:
        route = f"^default via {re.escape(str(self._wrong_gateway(network)))} "
        return EvidenceCommand(self.host_name, "ip route", shows=route)

    def _wrong_gateway(self, network: Network) -> IPv4Address:
        return self.new_gateway or own_address(network.node(self.host_name)).network[-2]


class _Readdressing(_HostFault):
    """Gives a host's first interface another address, and keeps its gateway."""

    @abstractmethod
    def wrong(self, own: IPv4Interface, network: Network) -> IPv4Interface: ...

    async def plan(self, lab: Lab, network: Network) -> Change:
        host = network.node(self.host_name)
        return await change_address(lab, host, self.wrong(own_address(host), network), host.gateway)

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        return [(first_interface(network.node(self.host_name)),)]

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return has_address(self.host_name, self.wrong(own_address(network.node(self.host_name)), network))


class HostIncorrectIp(_Readdressing):
    """A host has another IP address than the one by which it is known."""

    id = "host_incorrect_ip"
    evidence = "Its address differs from the design."
    effect = "Others still send to its planned address, for which nobody answers ARP."
    fix = "Give the host its planned address again."

    incorrect_ip: IPv4Interface | None = Field(None, description="With a prefix length. Default: the next free address")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        """Any address will do for a host behind NAT to which nothing connects."""
        pinged = {check.address for check in network.intent if isinstance(check, Reach)}
        return targets.nodes(network, lambda node: node.is_endpoint and node.interfaces[0].ip in pinged)

    def check_parameters(self, network: Network) -> None:
        if self.incorrect_ip and (not _is_unicast(self.incorrect_ip.ip) or self.incorrect_ip.network.prefixlen == 32):
            raise BadInput(f"{self.id}: incorrect_ip should be a host's address with its prefix length: 10.9.9.9/24")

    def wrong(self, own: IPv4Interface, network: Network) -> IPv4Interface:
        taken = {interface.ip for node in network.nodes for interface in node.addressed}
        free = next(own.ip + step for step in count(1) if str(own.ip + step) not in taken)
        return self.incorrect_ip or IPv4Interface((free, own.network.prefixlen))


class HostIncorrectNetmask(_GatewayFault, _Readdressing):
    """A host has the right IP address with the wrong prefix length."""

    id = "host_incorrect_netmask"
    evidence = "Its prefix length differs from its router's and from the design."
    effect = "With that mask it is wrong about what is on its LAN, and so about how to reach it."
    fix = "Give the address its subnet's prefix length."

    netmask_prefix: int | None = Field(None, ge=1, le=32, description="Default: 8, or less if that is needed to hurt")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        """A wider mask does nothing to a host that only ever leaves its LAN for the Internet."""
        inside = {name for check in network.intent for name in _routed_inside(network, check)}
        return (target for target in super().targets(network) if target["host_name"] in inside)

    def wrong(self, own: IPv4Interface, network: Network) -> IPv4Interface:
        return IPv4Interface((own.ip, self.netmask_prefix or oversized_subnet(own.network, network).prefixlen))


class ArpCachePoisoning(_HostFault):
    """A host's ARP cache maps its gateway, or a server on its LAN, to a false MAC address."""

    id = "arp_cache_poisoning"
    category = "network_under_attack"
    tags = Tags("data_link", ("addressing",))
    fits = "a host that uses a gateway, or that has none and fetches from a server on a bridged LAN"
    evidence = "`ip neighbour` has a permanent entry for that neighbour, with a MAC that isn't the neighbour's."
    effect = "Frames for that neighbour go to a MAC that nobody has, so nothing at or beyond it can be reached."
    fix = "Delete the false ARP entry."

    fake_mac: str = Field(
        "00:11:22:33:44:55", pattern=r"^[0-9a-fA-F][02468aceACE](:[0-9a-fA-F]{2}){5}$", description="A unicast MAC"
    )

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.is_endpoint and _relied_on_neighbour(network, node))

    async def plan(self, lab: Lab, network: Network) -> Change:
        host = network.node(self.host_name)
        address = _relied_on_neighbour(network, host) or ""
        entry = f"{address} dev {host.interfaces[0].name}"
        delete = f"neighbour delete {entry}"
        return Change(
            f"the {'gateway' if host.gateway else 'server'} {address} is at {self.fake_mac}",
            do=(ip(host.name, f"neighbour replace {entry} lladdr {self.fake_mac} nud permanent"),),
            undo=(ip(host.name, (await static_neighbours(lab, host.name)).get(address, delete)),),
        )

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, "ip neighbour", shows=f"{self.fake_mac.lower()} PERMANENT")


def _relied_on_neighbour(network: Network, host: Node) -> str | None:
    """The address of the gateway that a host uses. If it has none, that of a server which it fetches from."""
    if host.gateway:
        return host.gateway if targets.leaves_its_lan(network, host) else None
    if (far := network.peer(host.name, host.interfaces[0].name)) and network.node(far.node).is_programmed:
        return None  # such a switch may forward by IP address, whatever the MAC
    urls = (check.url for check in network.intent if isinstance(check, Fetch) and check.node == host.name)
    addresses = (urlsplit(url).hostname or "" for url in urls)
    return next((each for each in addresses if network.owner(each) and host.interfaces[0].is_on_link(each)), None)


def _is_unicast(address: IPv4Address) -> bool:
    return 0 < address.packed[0] < 224 and not address.is_loopback


def _routed_inside(network: Network, check: Check) -> tuple[str, ...]:
    """Both ends of a ping to another subnet, unless it goes from our own network to an outsider."""
    if not isinstance(check, Reach) or not check.peer or check.link:
        return ()
    source, target = network.node(check.node), network.node(check.peer)
    is_local = source.interfaces[0].is_on_link(check.address)
    return () if is_local or (target.is_external and not source.is_external) else (source.name, target.name)
