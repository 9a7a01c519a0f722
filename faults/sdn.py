"""Faults in an OpenFlow network's flows and in its controller."""

import re
from collections.abc import Iterable

from pydantic import Field

from netdrill.core.change import Change, Run
from netdrill.core.checks import Check
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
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

    mismatched_port: int = Field(6653, ge=1, le=65535, description="The port that it listens on")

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
        return _flow(self.host_name, "priority=100", "drop")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(
            self.host_name, f"ovs-ofctl dump-flows {self.host_name}", shows="priority=100 actions=drop"
        )


class FlowRuleLoop(Fault):
    """Two switches have flows that send packets to each other, until their TTL runs out."""

    id = "flow_rule_loop"
    category = "network_node_error"
    tags = Tags("data_link", ("sdn", "load"))
    fits = "two OpenFlow switches that are neighbours, or that both have hosts"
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
        return [(Resource.node(self.host_name), Resource.node(self.host_name_2))]

    async def plan(self, lab: Lab, network: Network) -> Change:
        a, b = network.node(self.host_name), network.node(self.host_name_2)
        # OpenFlow drops a packet that is sent out of its ingress port, unless the ingress port is cleared first.
        there, back = (
            _flow(
                here.name,
                "priority=100,ip",
                f"dec_ttl,load:0->NXM_OF_IN_PORT[],{_actions_towards(network, here, other)}",
            )
            for here, other in ((a, b), (b, a))
        )
        return there.then(back)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(
            self.host_name, f"ovs-ofctl dump-flows {self.host_name}", shows="priority=100,ip actions=dec_ttl"
        )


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
    hosts = [network.node(name) for name in beyond if network.node(name).is_endpoint]
    between = [name for name in ports if name in beyond]
    return f"mod_dl_dst:{hosts[0].interfaces[0].mac},output:{ports[between[0]]}" if hosts and between else None


def _ports(network: Network, switch: Node) -> dict[str, str]:
    """The names of a switch's data ports, by the neighbour that each leads to."""
    return {far.node: i.name for i in switch.interfaces if not i.address and (far := network.peer(switch.name, i.name))}
