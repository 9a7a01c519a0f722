"""Faults that break IPv6 and leave IPv4 alone."""

from collections.abc import Iterable

from netdrill.core.change import Change
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node
from netdrill.faults import targets
from netdrill.faults.iproute import ip, restore, set_sysctl
from netdrill.faults.kernel_routes import default_route_commands

_DEFAULT_ROUTE, _FORWARDING = "::/0", "net.ipv6.conf.all.forwarding"


class Ipv6ForwardingDisabled(Fault):
    """A router forwards IPv4, but not IPv6."""

    id = "ipv6_forwarding_disabled"
    is_gray = True
    category = "misconfiguration"
    tags = Tags("network", ("routing", "filter"))
    fits = "the IPv6 gateway of a host"
    evidence = f"{_FORWARDING} is 0."
    effect = "It answers IPv6 pings itself, and drops what it should pass on. Programs that use IPv4 notice nothing."
    fix = f"Set {_FORWARDING} to 1."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        gateways = {host.routes[_DEFAULT_ROUTE] for host in network.nodes if _uses_gateway(network, host)}
        return targets.nodes(network, lambda node: gateways.intersection(node.ips))

    async def plan(self, lab: Lab, network: Network) -> Change:
        return set_sysctl(self.host_name, _FORWARDING, "0", "1", "IPv6 forwarding is off")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, f"sysctl {_FORWARDING}", shows="= 0$")


class Ipv6DefaultRouteMissing(Fault):
    """A dual-stack host has no IPv6 default route."""

    id = "ipv6_default_route_missing"
    is_gray = True
    category = "end_host_failure"
    tags = Tags("network", ("addressing",))
    fits = "a dual-stack host that uses a gateway"
    evidence = "`ip -6 route` has no default route."
    effect = "Over IPv6 it reaches only its own LAN, and can't reply beyond it. IPv4 works."
    fix = "Add the IPv6 default route."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: _uses_gateway(network, node))

    async def plan(self, lab: Lab, network: Network) -> Change:
        route = f"{_DEFAULT_ROUTE} via {network.node(self.host_name).routes[_DEFAULT_ROUTE]}"
        do = ip(self.host_name, f"route delete {route}")
        undo = restore(self.host_name, *await default_route_commands(lab, self.host_name, "-6"))
        return Change(f"the route {route} is removed", (do,), (undo,))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, "ip -6 route", lacks="^default ")


def _uses_gateway(network: Network, host: Node) -> bool:
    return host.is_endpoint and _DEFAULT_ROUTE in host.routes and targets.leaves_its_lan(network, host)
