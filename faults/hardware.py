"""Faults of a router's forwarding hardware, which harm some flows on one port, and show in none of its tables."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import permutations
from typing import ClassVar

from pydantic import Field

from netdrill.core.change import Change
from netdrill.core.checks import Check, Fetch, Reach, Routes, nodes_of
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.features.openflow import OpenFlowRouting
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node, Port
from netdrill.core.resource import Resource
from netdrill.faults.cabling import Impairment, insert_relay, relay_end


class _PortFault(Fault):
    category = "network_node_error"
    tags = Tags("physical", ("link", "filter"))
    fix = "Replace the router's line card."
    repairable = False

    impairment: ClassVar[Impairment]
    kind_of_check: ClassVar[type[Check]]

    intf_name: str = Field(description="The port on which the harmed packets leave")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        routers = [node for node in network.with_role("router") if node.platform != "srl"]
        routers += (node for node, _ in network.having(OpenFlowRouting))
        ports = (Port(node.name, port.name) for node in routers for port in node.interfaces if not port.is_vlan_port)
        routed = cls._routed_out(network)
        crossed = (port for port in ports if port in routed or any(cls._crossing(network, port)))
        return ({"host_name": port.node, "intf_name": port.interface} for port in crossed)

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        """Captures at the two ends can't tell the router's port from its link or from the far end."""
        link = network.link(self.host_name, self.intf_name)
        near, far = Resource.node(self.host_name), Resource.node((link.b if link.a == self._port else link.a).node)
        return [(near,), (far,), (near, far), (Resource.link(link),)]

    def also_changes(self, network: Network) -> Iterable[str]:
        return [relay_end(network, self._port).node]

    def awaited(self, network: Network) -> Iterable[Check]:
        return [self.victims(network)[0]]

    async def plan(self, lab: Lab, network: Network) -> Change:
        _, sender, receiver = self.victims(network)
        summary = f"some flows out of {self.intf_name} are harmed, such as those of {sender.name} and {receiver.name}"
        return await insert_relay(lab, network, self._port, summary, self.impairment, sender.ips[0], receiver.ips[0])

    def victims(self, network: Network) -> tuple[Check, Node, Node]:
        """A check that is sure to fail, and its two nodes: the one on the router's side of the link, and the other."""
        return next(self._crossing(network, self._port), None) or self._routed_out(network)[self._port]

    @property
    def _port(self) -> Port:
        return Port(self.host_name, self.intf_name)

    @classmethod
    def _crossing(cls, network: Network, port: Port) -> Iterator[tuple[Check, Node, Node]]:
        """The checks between hosts that the router forwards, untranslated, with no way round the port."""
        others = tuple(link for link in network.links if port not in (link.a, link.b))
        near_side = replace(network, links=others).distances([port.node])
        for check, near, far in cls._exchanges(network) if len(near_side) < len(network.nodes) else ():
            if near.name in near_side and far.name not in near_side:
                yield check, near, far

    @classmethod
    def _routed_out(cls, network: Network) -> dict[Port, tuple[Check, Node, Node]]:
        """For each port that all the promised routes of some check lead out of, the first such check and its hosts."""
        routes = {check.node: check.routes for check in network.intent if isinstance(check, Routes)}

        @cache
        def ports_towards(subnet: str, router: str) -> frozenset[Port]:
            ways = [
                ports_towards(subnet, far.node) | {Port(router, name)} if far else frozenset[Port]()
                for name in routes.get(router, {}).get(subnet, ())
                for far in [network.peer(router, name)]
            ]
            return frozenset.intersection(*ways) if ways else frozenset()

        found: dict[Port, tuple[Check, Node, Node]] = {}
        gateways = {host.name: network.owner(host.gateway or "") for host in network.endpoints}
        for check, sender, receiver in cls._exchanges(network):
            if gateway := gateways[sender.name]:
                for port in ports_towards(str(receiver.interfaces[0].subnet), gateway.name):
                    found.setdefault(port, (check, sender, receiver))
        return found

    @classmethod
    def _exchanges(cls, network: Network) -> Iterator[tuple[Check, Node, Node]]:
        """The checks between hosts of different subnets, each once for either direction: its sender and receiver."""
        for check in network.intent:
            if isinstance(check, cls.kind_of_check) and check.peer and not check.link:
                for near, far in permutations(map(network.node, nodes_of(check))):
                    is_plain = all(
                        node.is_endpoint and not node.is_external and not node.needs_tun for node in (near, far)
                    )
                    is_routed = is_plain and not near.interfaces[0].is_on_link(far.ips[0])
                    if is_routed and (not isinstance(check, Reach) or check.address in (near.ips[0], far.ips[0])):
                        yield check, near, far


class DeviceFlowBlackhole(_PortFault):
    """A router silently drops a quarter of the flows that it forwards on a port, always the same ones."""

    id = "device_flow_blackhole"
    is_gray = True
    fits = "a router's port that some pings between hosts are sure to cross"
    evidence = "A capture on the router has a flow's packets, and one at the link's far end lacks them."
    effect = "Some pairs of hosts never get a ping through, and one connection in four hangs. The rest lose nothing."
    impairment, kind_of_check = "drop-flows", Reach

    def evidence_command(self, network: Network) -> EvidenceCommand:
        _, sender, receiver = self.victims(network)
        return EvidenceCommand(sender.name, f"ping -c 3 -i 0.2 -W 1 {receiver.ips[0]}", shows="100% packet loss")


class DeviceForwardingPacketCorruption(_PortFault):
    """A router damages the TCP data that it forwards on a port between some hosts. Their pings are unharmed."""

    id = "device_forwarding_packet_corruption"
    is_gray = True
    fits = "a router's port that some of a site's visitors are sure to cross"
    evidence = "`nstat` on the receiving host counts TcpInCsumErrors, and no router counts any error."
    effect = "Connections open, and then hang, as the receiver discards every segment that has data."
    impairment, kind_of_check = "corrupt-flows", Fetch

    def evidence_command(self, network: Network) -> EvidenceCommand:
        *_, receiver = self.victims(network)
        return EvidenceCommand(receiver.name, "nstat -asz TcpInCsumErrors", shows=r"Errors +(\d+)", at_least=1)
