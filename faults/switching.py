"""Faults of switches: their bridges, VLANs, SVIs and port-channels."""

from collections.abc import Callable, Iterable
from ipaddress import IPv4Interface

from pydantic import Field

from netdrill.core.change import Change, Run
from netdrill.core.checks import Burst
from netdrill.core.errors import BadInput
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.lab import Lab
from netdrill.core.network import Interface, Network, Node
from netdrill.core.resource import Resource
from netdrill.faults import targets
from netdrill.faults.addressing import has_address
from netdrill.faults.iproute import ip, is_down, shut_interface


class BridgeDown(Fault):
    """A switch's bridge is down, so it passes no frames, though its ports are up."""

    id = "bridge_down"
    is_alerted = True
    category = "network_node_error"
    tags = Tags("data_link", ("switching", "link"))
    fits = "a switch that is a Linux bridge"
    evidence = "Its bridge interface is DOWN, and every port has its carrier."
    effect = "The hosts on it reach nothing, not even each other, and the far end of each link sees nothing wrong."
    fix = "Bring the bridge up."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        busy = {target["host_name"] for target in targets.busy_interfaces(network)}
        return targets.nodes(network, lambda node: node.role == "switch" and node.bridges and node.name in busy)

    async def plan(self, lab: Lab, network: Network) -> Change:
        return await shut_interface(lab, self.host_name, network.node(self.host_name).bridges[0].name)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return is_down(self.host_name, network.node(self.host_name).bridges[0].name)


class _SviFault(Fault):
    fits = "an SVI, or a router's sub-interface"

    svi: str = Field(description="Its name")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        loaded = {check.address for check in network.intent if isinstance(check, Burst)}
        return (
            {"host_name": n.name, "svi": i.name} for n in network.nodes for i in n.svis if i.vlan and i.ip in loaded
        )

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        return [(Resource.interface(self.host_name, self.svi),)]


class SviDown(_SviFault):
    """A router's interface in a VLAN (an SVI or a sub-interface) is down, though the ports that carry it are up."""

    id = "svi_down"
    is_alerted = True
    category = "link_failure"
    tags = Tags("network", ("switching", "link"))
    evidence = "The SVI is DOWN."
    effect = "Hosts in that VLAN still reach each other, but not this gateway, and its subnet is withdrawn."
    fix = "Bring the SVI up."

    async def plan(self, lab: Lab, network: Network) -> Change:
        return await shut_interface(lab, self.host_name, self.svi)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return is_down(self.host_name, self.svi)


class SviIncorrectIp(_SviFault):
    """A router's interface in a VLAN (an SVI or a sub-interface) has the wrong IP address."""

    id = "svi_incorrect_ip"
    category = "misconfiguration"
    tags = Tags("network", ("switching", "addressing"))
    evidence = "Its address differs from the design, and from the gateway that its hosts use."
    effect = "The subnet is still announced, but nobody answers its hosts at the planned address."
    fix = "Give the SVI its planned address."

    async def plan(self, lab: Lab, network: Network) -> Change:
        right, wrong = self._addresses(network)
        do, undo = (
            ip(self.host_name, f"address flush dev {self.svi}", f"address add {address} dev {self.svi}")
            for address in (wrong, right)
        )
        return Change(f"{self.svi} has {wrong}, in place of {right}", (do,), (undo,))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return has_address(self.host_name, self._addresses(network)[1])

    def _addresses(self, network: Network) -> tuple[IPv4Interface, IPv4Interface]:
        """The SVI's planned address, and the last free one of its subnet."""
        right = IPv4Interface(next(i.address for i in network.node(self.host_name).svis if i.name == self.svi))
        free = (each for each in reversed(list(right.network.hosts())) if not network.owner(str(each)))
        return right, IPv4Interface((next(free, right.network[0]), right.network.prefixlen))


class _PortFault(Fault):
    category = "misconfiguration"
    tags = Tags("data_link", ("switching",))

    port: str = Field(description="The switch's port or port-channel")

    def planned(self, network: Network) -> Interface:
        return next(i for i in network.node(self.host_name).interfaces if self.port == (i.bond or i.name))

    def set_column(self, summary: str, wrong: str, right: str) -> Change:
        """A change that sets a column of the Open vSwitch port to `wrong`, and whose undo sets it to `right`."""
        do, undo = (Run(self.host_name, ("ovs-vsctl", "set", "Port", self.port, value)) for value in (wrong, right))
        return Change(summary, (do,), (undo,))

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        members = [i.name for i in network.node(self.host_name).interfaces if i.bond == self.port]
        return [(Resource.interface(self.host_name, name),) for name in (self.port, *members)]

    def in_column(self, column: str, shows: str = "", lacks: str = "") -> EvidenceCommand:
        """Evidence in a column of the Open vSwitch port."""
        return EvidenceCommand(self.host_name, f"ovs-vsctl get Port {self.port} {column}", shows, lacks)


class TrunkVlanMissing(_PortFault):
    """One end of a trunk doesn't carry one of its VLANs."""

    id = "trunk_vlan_missing"
    fits = "a trunk that isn't blocked, and one of its VLANs"
    evidence = "`ovs-vsctl show` lists fewer `trunks` for the port than the design and the far end do."
    effect = "That VLAN is cut in two at the trunk. The link is up, and its other VLANs work."
    fix = "Add the VLAN to the port's trunks."

    vlan: int = Field(description="The one that is removed")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        def fits(node: Node, port: Interface) -> bool:  # a list with no VLAN left would mean all of them
            return len(port.trunk) > 1 and bool(port.bond or not network.link(node.name, port.name).may_idle)

        return ({**target, "vlan": str(vlan)} for target, port in _ports(network, fits) for vlan in port.trunk)

    async def plan(self, lab: Lab, network: Network) -> Change:
        vlans = self.planned(network).trunk
        wrong, right = (",".join(map(str, each)) for each in ([v for v in vlans if v != self.vlan], vlans))
        return self.set_column(f"{self.port} doesn't carry VLAN {self.vlan}", f"trunks={wrong}", f"trunks={right}")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return self.in_column("trunks", lacks=rf"\b{self.vlan}\b")


class AccessVlanMisconfig(_PortFault):
    """A switch has a host's port in the wrong VLAN."""

    id = "access_vlan_misconfig"
    fits = "an access port"
    evidence = "`ovs-vsctl show` has a `tag` for the port that differs from the design."
    effect = "The host has its carrier, but is on a LAN where its address and its gateway mean nothing."
    fix = "Put the port in its VLAN."

    wrong_vlan: int | None = Field(None, ge=1, le=4094, description="Default: another of the switch's, or else 1")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return (target for target, _ in _ports(network, lambda _, port: bool(port.vlan)))

    def check_parameters(self, network: Network) -> None:
        if self.wrong_vlan == self.planned(network).vlan:
            raise BadInput(f"{self.id}: {self.port} belongs in VLAN {self.wrong_vlan}; choose another wrong_vlan")

    async def plan(self, lab: Lab, network: Network) -> Change:
        right = self.planned(network).vlan
        others = (i.vlan for i in network.node(self.host_name).interfaces if i.vlan and i.vlan != right)
        wrong = self.wrong_vlan or next(others, 1)
        return self.set_column(f"{self.port} is in VLAN {wrong}, in place of {right}", f"tag={wrong}", f"tag={right}")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return self.in_column("tag", lacks=f"^{self.planned(network).vlan}$")


class BondDown(_PortFault):
    """A port-channel passes no traffic, though its links are up, because one end has LACP switched off."""

    id = "bond_down"
    is_alerted = True
    tags = Tags("data_link", ("switching", "link"))
    fits = "a port-channel"
    evidence = "`ovs-appctl bond/show` has `lacp_status: off` here, and at the far end every member is disabled."
    effect = "The far end uses no link that LACP hasn't agreed on, so all VLANs on the port-channel are cut."
    fix = "Set `lacp=active` on the port."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return (target for target, _ in _ports(network, lambda _, port: bool(port.bond)))

    async def plan(self, lab: Lab, network: Network) -> Change:
        return self.set_column(f"{self.port} has `lacp=off`", "lacp=off", "lacp=active")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return self.in_column("lacp", shows="off")


def _ports(network: Network, fits: Callable[[Node, Interface], bool]) -> Iterable[tuple[Target, Interface]]:
    """The VLAN ports that `fits` accepts, each with its target.

    A port-channel is listed once, by one of its members.
    """
    for node in network.nodes:
        ports = {i.bond or i.name: i for i in node.interfaces if i.is_vlan_port and fits(node, i)}
        yield from (({"host_name": node.name, "port": name}, port) for name, port in ports.items())
