"""Faults in which a router forwards otherwise than its routing software says."""

import re
from collections.abc import Iterable, Iterator

from pydantic import Field

from netdrill.core.change import Change
from netdrill.core.checks import Routes
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node, of_version
from netdrill.core.probes.stacks import table
from netdrill.faults.iproute import ip
from netdrill.faults.services import systemctl


class RibFibInconsistency(Fault):
    """A router's kernel forwards a prefix to another next hop than the one in its routing software's table."""

    id = "rib_fib_inconsistency"
    category = "network_node_error"
    tags = Tags("network", ("routing",))
    fits = "an FRR router with a checked route, and another neighbour"
    evidence = "`ip route` and FRR's `show ip route` give different next hops for the prefix."
    effect = "Traffic for it takes a wrong path or loops, while every table of the routing protocols is right."
    fix = "Have FRR install its routes again, by restarting it."

    prefix: str = Field(description="The prefix")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        for check in network.intent:
            if isinstance(check, Routes) and (node := network.node(check.node)).platform == "frr":
                for prefix in of_version(4, check.routes):
                    if check.routes[prefix] and any(_other_hops(network, node, check.routes[prefix])):
                        yield {"host_name": node.name, "prefix": prefix}

    async def plan(self, lab: Lab, network: Network) -> Change:
        hop, [route, *_] = self._wrong_hop(network), await table(lab, self.host_name, "route", "show", self.prefix)
        # FRR takes a route with its own protocol number for one that it installed, and so doesn't notice the change.
        wrong = f"route replace {self.prefix} via {hop} proto {route['protocol']} metric {route.get('metric', 0)}"
        undo = ip(self.host_name, f"route flush {self.prefix}"), systemctl(self.host_name, "restart", "frr")
        return Change(f"the kernel sends {self.prefix} to {hop}", (ip(self.host_name, wrong),), undo)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        shows = rf"via {re.escape(self._wrong_hop(network))} "
        return EvidenceCommand(self.host_name, f"ip route show {self.prefix}", shows=shows)

    def _wrong_hop(self, network: Network) -> str:
        check = next(each for each in network.intent if isinstance(each, Routes) and each.node == self.host_name)
        return next(_other_hops(network, network.node(self.host_name), check.routes[self.prefix]))


def _other_hops(network: Network, node: Node, right: tuple[str, ...]) -> Iterator[str]:
    """The addresses of a router's neighbours on its other interfaces."""
    for port in node.interfaces:
        far = network.peer(node.name, port.name)
        if (
            port.address
            and port.name not in right
            and far
            and (hop := network.node(far.node).interface(far.interface).ip)
        ):
            yield hop
