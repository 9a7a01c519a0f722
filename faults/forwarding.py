"""Faults in which a router forwards otherwise than its routing software says."""

import re
from collections.abc import Iterable, Iterator

from pydantic import Field

from netdrill.core.change import Change
from netdrill.core.checks import Routes
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.features.routing_tables import RoutingTables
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
        hop = re.escape(self._wrong_hop(network))
        command = f"ip route show {self.prefix}; vtysh -c 'show ip route {self.prefix}'"
        return EvidenceCommand(self.host_name, command, shows=rf"(?s)via {hop} dev (?!.*\* {hop},)")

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


class VrfRouteTargetMismatch(Fault):
    """A router puts a LAN's traffic in the wrong VRF, so that it is routed by another LAN's table."""

    id = "vrf_route_target_mismatch"
    category = "misconfiguration"
    tags = Tags("network", ("routing",))
    fits = "a LAN of a router whose LANs have different routing tables"
    evidence = "`ip rule` has the LAN look up another table than the design gives it."
    effect = "The LAN's packets miss the routes that they need, though the main table and every session are right."
    fix = "Have the LAN's rule look up its own table."

    lan: str = Field(description="The LAN's interface")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        routers = network.having(RoutingTables)
        return ({"host_name": n.name, "lan": lan} for n, own in routers for lan in own.tables if _unlike(own, lan))

    async def plan(self, lab: Lab, network: Network) -> Change:
        right, wrong = self._rules(network)
        priority = " ".join(right.split()[:2])
        do, undo = (ip(self.host_name, f"rule flush {priority}", f"rule add {rule}") for rule in (wrong, right))
        return Change(f"its rule is `{wrong}`", (do,), (undo,))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, "ip rule", shows=f"{self._rules(network)[1].split(maxsplit=2)[2]}$")

    def _rules(self, network: Network) -> tuple[str, str]:
        tables = network.node(self.host_name).feature(RoutingTables)
        return tables.rule(self.lan), tables.rule(self.lan, like=_unlike(tables, self.lan)[-1])


def _unlike(tables: RoutingTables, lan: str) -> list[str]:
    """The LANs whose tables have other routes than this one's."""
    return [other for other, table in tables.tables.items() if table.next_hops != tables.tables[lan].next_hops]
