"""Faults in which two devices share an address. The changed device is a right answer, with or without the other."""

from collections.abc import Iterable

from pydantic import Field

from netdrill.core.change import Change
from netdrill.core.checks import Reach
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.lab import Lab
from netdrill.core.network import Interface, Network, Node
from netdrill.core.resource import Resource
from netdrill.faults import targets
from netdrill.faults.addressing import change_address, first_interface, has_address, own_address
from netdrill.faults.iproute import ip


class _Conflict(Fault):
    host_name_2: str = Field(description="The other node")


class HostIpConflict(_Conflict):
    """A host has been given a duplicate of another host's IP address."""

    id = "host_ip_conflict"
    category = "end_host_failure"
    tags = Tags("network", ("addressing",))
    fits = "two hosts, of which the second takes the first's address"
    evidence = "Two hosts have one address, and the second lacks its own."
    effect = "Nobody answers for its own address any more, and traffic for the other may reach either host."
    fix = "Give the second host its own address and gateway again."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.pairs(network, lambda node: network.endpoints if node.is_endpoint else ())

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        owner, taker = (first_interface(network.node(name)) for name in (self.host_name, self.host_name_2))
        return [(owner, taker), (taker,)]

    async def plan(self, lab: Lab, network: Network) -> Change:
        owner = network.node(self.host_name)
        # By asking for its neighbours again, the owner corrects their caches.
        reminder = Change("", do=(), undo=(ip(owner.name, "neighbour flush all"),))
        takeover = await change_address(lab, network.node(self.host_name_2), own_address(owner), owner.gateway)
        return takeover.then(reminder)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return has_address(self.host_name_2, own_address(network.node(self.host_name)))


class MacAddressConflict(_Conflict):
    """A host has a duplicate of the MAC address of another device on its LAN."""

    id = "mac_address_conflict"
    category = "misconfiguration"
    tags = Tags("data_link", ("addressing",))
    fits = (
        "a host, and another node on its switched LAN whose clash with it a check sees; or any host of a routed fabric"
    )
    evidence = "Two devices on one LAN have the same MAC."
    effect = "Frames for that MAC reach the wrong one of the two, or are taken for the sender's own."
    fix = "Give the host a MAC of its own."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        """The pairs of nodes on a switched LAN whose MAC conflict is sure to fail a check.

        A bridge learns the MAC from whichever of two hosts sent last, so only the traffic between them is sure to fail,
        and a large lab doesn't check every pair. An OpenFlow or P4 switch learns nothing, and always picks the same
        one. A routed fabric's leaf goes on sending to the host's planned MAC, so there any other host's will do.
        """
        tested = {frozenset((check.node, check.peer)) for check in network.intent if isinstance(check, Reach)}

        def partners(host: Node) -> Iterable[Node]:
            far = network.peer(host.name, host.interfaces[0].name)
            learns = far and not network.node(far.node).is_programmed
            for other, _ in _switched_lan(network, host):
                if not (learns and other.is_endpoint) or {host.name, other.name} in tested:
                    yield other

        return targets.pairs(network, partners)

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        taker = first_interface(network.node(self.host_name))
        return [(taker, Resource.node(self.host_name_2)), (taker,)]

    async def plan(self, lab: Lab, network: Network) -> Change:
        port, taken = network.node(self.host_name).interfaces[0], self._taken_mac(network)
        do, undo = (ip(self.host_name, f"link set {port.name} address {mac}") for mac in (taken, port.mac))
        return Change(f"{port.name} has {self.host_name_2}'s MAC, {taken}", (do,), (undo,))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, "ip -brief link", shows=self._taken_mac(network))

    def _taken_mac(self, network: Network) -> str:
        lan = _switched_lan(network, network.node(self.host_name))
        return next(interface.mac for other, interface in lan if other.name == self.host_name_2)


def _switched_lan(network: Network, host: Node) -> list[tuple[Node, Interface]]:
    """The nodes that share a host's switches, each with its interface."""
    far = network.peer(host.name, host.interfaces[0].name)
    if host.is_endpoint and far and targets.is_fabric_router(network.node(far.node)):
        return [(other, other.interfaces[0]) for other in network.endpoints]
    switched = host.is_endpoint and far and not network.node(far.node).interface(far.interface).address
    return network.segment(host.name, host.interfaces[0].name) if switched else []
