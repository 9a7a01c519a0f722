"""Faults of EVPN and VXLAN."""

import re
from collections.abc import Iterable

from pydantic import Field

from netdrill.core.change import Change
from netdrill.core.checks import Adjacency, Check
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.features.bgp import Bgp
from netdrill.core.features.evpn import ADDRESS_FAMILY, PROTOCOL, Evpn, route_target, vxlan_name
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.platforms.frr import SHOW_CONFIG, Frr
from netdrill.faults.iproute import ip


class _TenantFault(Fault):
    category = "misconfiguration"
    tags = Tags("data_link", ("switching", "routing"))
    fits = "a bridge that a VTEP stretches"

    bridge: str = Field(description="The tenant's bridge")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return (
            {"host_name": node.name, "bridge": bridge} for node, evpn in network.having(Evpn) for bridge in evpn.vnis
        )

    def vni(self, network: Network) -> int:
        return network.node(self.host_name).feature(Evpn).vnis[self.bridge]


class EvpnRouteTargetMismatch(_TenantFault):
    """A VTEP imports the wrong route target for a VNI."""

    id = "evpn_route_target_mismatch"
    evidence = (
        "Its `route-target import` for the VNI isn't what the other VTEPs export, and the VNI has no remote VTEP."
    )
    effect = "It has the other VTEPs' routes and installs none, so that tenant's hosts here are cut off."
    fix = "Import the route target that the others export."

    async def plan(self, lab: Lab, network: Network) -> Change:
        right, wrong = (f"route-target import {route_target(self.vni(network) + error)}" for error in (0, 1))
        return await Frr(lab, self.host_name).replace_lines(f"`{wrong}` in place of `{right}`", f"{right}$", wrong)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, SHOW_CONFIG, shows=f"import {route_target(self.vni(network) + 1)}$")


class EvpnVniMismatch(_TenantFault):
    """A VTEP's VXLAN interface for a tenant has another VNI than the other VTEPs use."""

    id = "evpn_vni_mismatch"
    evidence = "`ip -d link` and `show evpn vni` give a VNI that differs from the design."
    effect = "It is alone in that VNI, so that tenant's hosts here are cut off. Every session stays up."
    fix = "Make the VXLAN interface again, with the tenant's VNI."

    async def plan(self, lab: Lab, network: Network) -> Change:
        node, vni = network.node(self.host_name), self.vni(network)
        do, undo = (
            ip(
                node.name,
                f"link delete {vxlan_name(self.bridge)}",
                *node.feature(Evpn).vxlan_commands(node, self.bridge, each),
            )
            for each in (vni + 1, vni)
        )
        return Change(f"{vxlan_name(self.bridge)} has the VNI {vni + 1}, in place of {vni}", (do,), (undo,))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, "ip -details link", shows=f"vxlan id {self.vni(network) + 1} ")


class EvpnAddressFamilyNotActivated(Fault):
    """A router has a BGP neighbour, but hasn't activated it for EVPN."""

    id = "evpn_address_family_not_activated"
    category = "misconfiguration"
    tags = Tags("network", ("routing",))
    fits = "a BGP session that carries EVPN"
    evidence = "Its `l2vpn evpn` address family has no `activate` line for the neighbour."
    effect = "The session is up for the underlay, and carries no tenant's routes, so they depend on the other spines."
    fix = "Activate the neighbour for EVPN."

    neighbor: str = Field(description="The neighbour's address, or the interface of an unnumbered session")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        routers = (node for node, _ in network.having(Evpn))
        return (
            {"host_name": node.name, "neighbor": peer.address} for node in routers for peer in node.feature(Bgp).peers
        )

    def must_break(self, check: Check) -> bool:
        session = (self.host_name, self.neighbor, PROTOCOL)
        return isinstance(check, Adjacency) and (check.node, check.address, check.protocol) == session

    async def plan(self, lab: Lab, network: Network) -> Change:
        summary = f"{self.neighbor} isn't activated for EVPN"
        return await Frr(lab, self.host_name).replace_lines(summary, self._pattern, r"\1")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, SHOW_CONFIG, lacks=self._pattern)

    @property
    def _pattern(self) -> str:
        return rf"(^ {ADDRESS_FAMILY}\n(?:  .*\n)*?)  neighbor {re.escape(self.neighbor)} activate\n"
