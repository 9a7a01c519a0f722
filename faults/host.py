"""Faults in a host's own addressing."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Interface

from pydantic import Field

from netdrill.core.change import Change
from netdrill.core.errors import BadInput
from netdrill.core.fault import Fault, Target
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.faults import targets
from netdrill.faults.iproute import ip, routes_through


class HostMissingIp(Fault):
    """A host's interface has no IP address."""

    id = "host_missing_ip"
    category = "end_host_failure"
    fits = "a host's interface"
    evidence = "The interface is up and has no address."

    intf_name: str = Field("eth0", description="Its interface")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.interfaces(network, lambda node: node.role == "host")

    async def plan(self, lab: Lab, network: Network) -> Change:
        address = network.node(self.host_name).interface(self.intf_name).address
        routes = await routes_through(lab, self.host_name, self.intf_name)
        return Change(
            f"{address} is removed from {self.intf_name}",
            do=(ip(self.host_name, f"address flush dev {self.intf_name}"),),
            undo=(ip(self.host_name, f"address replace {address} dev {self.intf_name}", *routes),),
        )


class HostIncorrectGateway(Fault):
    """A host's default route points at the wrong address."""

    id = "host_incorrect_gateway"
    category = "end_host_failure"
    fits = "a host with a gateway"
    evidence = "The default route names an address that isn't the router's."

    new_gateway: IPv4Address | None = Field(None, description="Default: the last address of the host's subnet")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.role == "host" and node.gateway)

    def vet(self, network: Network) -> None:
        own, wrong = IPv4Interface(network.node(self.host_name).interfaces[0].address), self.new_gateway
        unicast = wrong and 0 < wrong.packed[0] < 224 and not wrong.is_loopback
        if wrong and (not unicast or wrong in (own.ip, own.network[0], own.network[-1])):
            raise BadInput(f"{self.id}: {wrong} can't be a gateway of {self.host_name}; choose another new_gateway")

    async def plan(self, lab: Lab, network: Network) -> Change:
        host = network.node(self.host_name)
        port = host.interfaces[0]
        subnet = IPv4Interface(port.address).network
        wrong = self.new_gateway or subnet[-2]
        onlink = "" if wrong in subnet else " onlink"
        return Change(
            f"the default route is via {wrong}, in place of {host.gateway}",
            do=(ip(self.host_name, f"route replace default via {wrong} dev {port.name}{onlink}"),),
            undo=(ip(self.host_name, f"route replace default via {host.gateway}"),),
        )
