"""Faults in an OpenFlow network's flows and in its controller."""

import re
from collections.abc import Iterable, Mapping
from ipaddress import IPv4Interface
from typing import Self

from pydantic import Field

from netdrill.core.change import Change, Run
from netdrill.core.checks import Check
from netdrill.core.errors import BadInput
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.features.openflow import OpenFlowRouting, OpenFlowSwitch, datapath_id, southbound_port
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node
from netdrill.core.resource import Resource
from netdrill.faults import targets
from netdrill.faults.services import edit_file, is_stopped, stop_service, systemctl

_SERVICE = "os-ken"


class _ControllerFault(Fault):
    category = "network_node_error"
    tags = Tags("application", ("sdn",))
    fits = "an SDN controller"

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.role == "controller")

    def must_break(self, check: Check) -> bool:
        return targets.crosses_fabric(check)


class SdnControllerCrash(_ControllerFault):
    """An SDN controller's process isn't running."""

    id = "sdn_controller_crash"
    evidence = "The os-ken service is inactive, and the switches' flows have expired."
    effect = "Nothing renews the switches' flows, so they expire, and the switches stop forwarding."
    fix = "Start the controller."

    async def plan(self, lab: Lab, network: Network) -> Change:
        return stop_service(self.host_name, _SERVICE)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return is_stopped(self.host_name, _SERVICE)


class SouthboundPortMismatch(_ControllerFault):
    """An SDN controller listens on another port than the one that its switches connect to."""

    id = "southbound_port_mismatch"
    tags = Tags("transport", ("sdn",))
    evidence = "Its configuration and its listening socket have a port that the switches don't name."
    effect = "The switches' connections are refused, so their flows expire and forwarding stops."
    fix = "Have the controller listen on the switches' port."

    mismatched_port: int = Field(6653, ge=1, le=65535, description="The port that it listens on; 6633 if 6653 is right")

    @classmethod
    def at(cls, network: Network, values: Mapping[str, str]) -> Self:
        old_port = {"mismatched_port": "6633"} if southbound_port(network) == 6653 else {}
        return super().at(network, {**old_port, **values})

    def check_parameters(self, network: Network) -> None:
        if self.mismatched_port == southbound_port(network):
            raise BadInput(f"{self.id}: the switches do use port {self.mismatched_port}; choose another")

    async def plan(self, lab: Lab, network: Network) -> Change:
        return await edit_file(
            lab,
            self.host_name,
            "/etc/os-ken/os-ken.conf",
            lambda text: re.sub(r"(?<=ofp_tcp_listen_port = )\d+", str(self.mismatched_port), text),
            f"the controller listens on port {self.mismatched_port}",
            systemctl(self.host_name, "restart", _SERVICE),
        )

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, "ss -ltn", shows=f":{self.mismatched_port} ")


class FlowRuleShadowing(Fault):
    """A switch has a flow of high priority that drops what its other flows should forward."""

    id = "flow_rule_shadowing"
    category = "network_node_error"
    tags = Tags("data_link", ("sdn", "filter"))
    fits = "an OpenFlow switch"
    evidence = "Its table has a drop flow of priority 100, whose counter rises."
    effect = "Only the matching flow of highest priority applies, so the right flows are there but unused."
    fix = "Delete the drop flow."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.platform == "ovs")

    async def plan(self, lab: Lab, network: Network) -> Change:
        return _flow(self.host_name, self._match(network), "drop")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        shows = f"{self._match(network)} actions=drop"
        return EvidenceCommand(self.host_name, f"ovs-ofctl dump-flows {self.host_name}", shows=shows)

    def _match(self, network: Network) -> str:
        rack = _remote_rack(network, self.host_name)
        return f"priority=100,ip,nw_dst={rack}" if rack else "priority=100"


class FlowRuleLoop(Fault):
    """Two switches have flows that send packets to each other, until their TTL runs out."""

    id = "flow_rule_loop"
    category = "network_node_error"
    tags = Tags("data_link", ("sdn", "load"))
    fits = "two OpenFlow switches that are neighbours, or that both have hosts of one subnet"
    evidence = "Each has a flow of priority 100 towards the other, whose counter rises by dozens for each packet."
    effect = "The packets that those flows match never leave the two switches, and so never arrive."
    fix = "Delete the looping flow from both switches."

    host_name_2: str = Field(description="The other switch")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        switches = [node for node in network.nodes if node.platform == "ovs"]
        return targets.pairs(
            network,
            lambda a: (
                b
                for b in switches
                if a in switches and _actions_towards(network, a, b) and _actions_towards(network, b, a)
            ),
        )

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        """In a routed fabric the truth is the first switch, as in NIKA 0.2, and the other will do too."""
        a, b = Resource.node(self.host_name), Resource.node(self.host_name_2)
        return [(a,), (b,), (a, b)] if network.having(OpenFlowRouting) else [(a, b)]

    async def plan(self, lab: Lab, network: Network) -> Change:
        a, b = network.node(self.host_name), network.node(self.host_name_2)
        # OpenFlow drops a packet that is sent out of its ingress port, unless the ingress port is cleared first.
        there, back = (
            _flow(
                here.name,
                self._match(network),
                f"dec_ttl,load:0->NXM_OF_IN_PORT[],{_actions_towards(network, here, other)}",
            )
            for here, other in ((a, b), (b, a))
        )
        return there.then(back)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        shows = f"{self._match(network)} actions=dec_ttl"
        return EvidenceCommand(self.host_name, f"ovs-ofctl dump-flows {self.host_name}", shows=shows)

    def _match(self, network: Network) -> str:
        rack = _remote_rack(network, self.host_name, self.host_name_2)
        return f"priority=100,ip,nw_dst={rack}" if rack else "priority=100,ip"


class SwitchDatapathIdConflict(Fault):
    """An OpenFlow switch has a duplicate of another switch's datapath id."""

    id = "switch_datapath_id_conflict"
    category = "misconfiguration"
    tags = Tags("data_link", ("sdn", "addressing"))
    fits = "two OpenFlow switches, of which the first takes the second's id"
    evidence = "`ovs-ofctl show` gives two switches one dpid, and the controller logs that it refuses the later one."
    effect = "The controller keeps closing the switch's connection, so its flows expire, and it stops forwarding."
    fix = "Give the switch's bridge its own datapath id again."

    host_name_2: str = Field(description="The switch whose id it takes")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        switches = [node for node, _ in network.having(OpenFlowSwitch)]
        return targets.pairs(network, lambda node: switches if node.has(OpenFlowSwitch) else ())

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        taker = Resource.node(self.host_name)
        return [(taker,), (taker, Resource.node(self.host_name_2))]

    async def plan(self, lab: Lab, network: Network) -> Change:
        taken, own = (_dpid(network, name) for name in (self.host_name_2, self.host_name))
        do, undo = (
            Run(self.host_name, ("ovs-vsctl", "set", "Bridge", self.host_name, f"other_config:datapath-id={dpid}"))
            for dpid in (taken, own)
        )
        return Change(f"it has {self.host_name_2}'s datapath id, {taken}", (do,), (undo,))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        shows = f"dpid:{_dpid(network, self.host_name_2)}"
        return EvidenceCommand(self.host_name, f"ovs-ofctl show {self.host_name}", shows=shows)


def _dpid(network: Network, switch: str) -> str:
    return f"{datapath_id(network, network.node(switch)):016x}"


def _remote_rack(network: Network, *switches: str) -> str | None:
    """In a routed fabric, the subnet of the first rack that is on none of these switches."""
    routers = network.having(OpenFlowRouting)
    subnets = (IPv4Interface(routing.address).network for node, routing in routers if node.name not in switches)
    return next((str(subnet) for subnet in subnets if subnet.prefixlen < 32), None)


def _flow(switch: str, match: str, actions: str) -> Change:
    return Change(
        f"{switch} has the flow `{match} actions={actions}`",
        do=(Run(switch, ("ovs-ofctl", "add-flow", switch, f"{match},actions={actions}")),),
        undo=(Run(switch, ("ovs-ofctl", "--strict", "del-flows", switch, match)),),
    )


def _actions_towards(network: Network, here: Node, there: Node) -> str | None:
    """The OpenFlow actions that send a packet to another switch: over their link, or addressed to one of its hosts."""
    ports, beyond = _ports(network, here), _ports(network, there)
    if there.name in ports:
        return f"output:{ports[there.name]}"
    if here.has(OpenFlowRouting):  # the switch between them would route the packet, whatever its MAC
        return None
    hosts = [network.node(name) for name in beyond if network.node(name).is_endpoint]
    between = [name for name in ports if name in beyond]
    return f"mod_dl_dst:{hosts[0].interfaces[0].mac},output:{ports[between[0]]}" if hosts and between else None


def _ports(network: Network, switch: Node) -> dict[str, str]:
    """The names of a switch's data ports, by the neighbour that each leads to."""
    return {far.node: i.name for i in switch.interfaces if not i.address and (far := network.peer(switch.name, i.name))}
