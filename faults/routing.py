"""Faults of a router as a whole: its daemons, forwarding, default route, loopback, NAT and VRRP."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Interface

from netdrill.core.change import Change, Run
from netdrill.core.checks import Reach, Routes, VrrpMaster, nodes_of
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.features.evpn import Evpn
from netdrill.core.features.firewall import Nat
from netdrill.core.features.routing import static_routes_of
from netdrill.core.lab import Lab, must
from netdrill.core.network import DEFAULT_ROUTE, Network, Node, of_version
from netdrill.core.platforms.frr import SHOW_CONFIG, Frr
from netdrill.core.resource import Resource
from netdrill.faults import targets
from netdrill.faults.iproute import ip, is_down, restore, set_sysctl, shut_interface
from netdrill.faults.kernel_routes import default_route_commands
from netdrill.faults.services import edit_file, is_stopped, stop_service, systemctl


class FrrServiceDown(Fault):
    """A router's FRR routing daemons aren't running."""

    id = "frr_service_down"
    is_alerted = True
    category = "network_node_error"
    tags = Tags("network", ("routing",))
    fits = "a router that runs FRR"
    evidence = "The frr service is inactive, and vtysh reaches no daemon."
    effect = "Its routes leave the kernel, and its neighbours withdraw theirs through it. Its links stay up."
    fix = "Start FRR."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.platform == "frr")

    async def plan(self, lab: Lab, network: Network) -> Change:
        return stop_service(self.host_name, "frr")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return is_stopped(self.host_name, "frr")


class IpForwardingDisabled(Fault):
    """A router doesn't forward packets, though its links and routing protocols are up."""

    id = "ip_forwarding_disabled"
    category = "misconfiguration"
    tags = Tags("network", ("routing", "filter"))
    fits = "a router that some traffic has no way round"
    evidence = "net.ipv4.ip_forward is 0."
    effect = "It answers pings and keeps its routes, so its neighbours go on sending it traffic, which it drops."
    fix = "Set net.ipv4.ip_forward to 1."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        """SR Linux doesn't forward through the kernel, and a VTEP only bridges."""

        def routes(node: Node) -> bool:
            is_vtep = node.has(Evpn) and bool(node.feature(Evpn).vnis)
            return node.role == "router" and node.platform != "srl" and not is_vtep

        return targets.nodes(network, lambda node: routes(node) and _is_crossed(network, node))

    async def plan(self, lab: Lab, network: Network) -> Change:
        return set_sysctl(self.host_name, "net.ipv4.ip_forward", "0", "1", "forwarding is off")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, "sysctl net.ipv4.ip_forward", shows="= 0$")


class DefaultRouteMissing(Fault):
    """A router has lost its static default route."""

    id = "default_route_missing"
    category = "misconfiguration"
    tags = Tags("network", ("routing",))
    fits = "a router with a static default route"
    evidence = "It has no route to 0.0.0.0/0, which the design gives it."
    effect = "What it has no other route for is unreachable, for it and for all that it led out. Inside, all works."
    fix = "Add the default route."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(
            network, lambda n: n.role == "router" and (n.gateway or DEFAULT_ROUTE in static_routes_of(n))
        )

    async def plan(self, lab: Lab, network: Network) -> Change:
        if not (gateway := network.node(self.host_name).gateway):
            line = rf"^ip route {re.escape(DEFAULT_ROUTE)} .*\n"
            return await Frr(lab, self.host_name).replace_lines("its static default route is removed", line, "")
        do = ip(self.host_name, f"route delete default via {gateway}")
        undo = restore(self.host_name, *await default_route_commands(lab, self.host_name))
        return Change(f"the default route via {gateway} is removed", (do,), (undo,))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        if network.node(self.host_name).gateway:
            return EvidenceCommand(self.host_name, "ip route", lacks="^default ")
        return EvidenceCommand(self.host_name, SHOW_CONFIG, lacks=f"^ip route {re.escape(DEFAULT_ROUTE)} ")


class LoopbackDown(Fault):
    """A router's loopback interface is down, so its loopback address can't be reached."""

    id = "loopback_down"
    is_alerted = True
    category = "link_failure"
    tags = Tags("network", ("routing",))
    fits = "a router whose loopback address is announced"
    evidence = "Its interface lo is DOWN."
    effect = "Its routing protocol withdraws the address. Traffic through the router still passes."
    fix = "Bring lo up."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        pinged = {check.address for check in network.intent if isinstance(check, Reach)}
        routed = {prefix for check in network.intent if isinstance(check, Routes) for prefix in check.routes}

        def is_known(address: IPv4Interface) -> bool:
            return str(address.ip) in pinged or str(address.network) in routed

        return targets.nodes(
            network,
            lambda n: n.platform == "frr" and any(is_known(IPv4Interface(a)) for a in of_version(4, n.loopbacks)),
        )

    async def plan(self, lab: Lab, network: Network) -> Change:
        return await shut_interface(lab, self.host_name, "lo")

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        return [(Resource.interface(self.host_name, "lo"),)]

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return is_down(self.host_name, "lo")


class NatRuleMissing(Fault):
    """A border router doesn't translate private addresses, so replies from outside can't find their way back."""

    id = "nat_rule_missing"
    category = "misconfiguration"
    tags = Tags("network", ("filter",))
    fits = "a router that does NAT"
    evidence = "Its ruleset has no `masquerade`, and packets leave it with their private source."
    effect = "The router itself reaches the outside, and nothing behind it does. Inside, all works."
    fix = "Add the `masquerade` rule."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.has(Nat))

    async def plan(self, lab: Lab, network: Network) -> Change:
        """Remove the masquerade rule from the file and from the kernel.

        The file isn't reloaded, because that would be logged and would reset the other rules' counters.
        """
        if "nftables" not in network.node(self.host_name).services:
            return await self._in_the_kernel(lab)
        saved = await edit_file(
            lab,
            self.host_name,
            "/etc/nftables.conf",
            lambda text: re.sub(r"(?m)^.*\bmasquerade\n", "", text),
            "the `masquerade` rule is removed",
        )
        delete = Run(self.host_name, ("nft", "flush chain ip nat postrouting"), unseen=True)
        return saved.then(Change("", do=(delete,), undo=(systemctl(self.host_name, "restart", "nftables"),)))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, "nft list ruleset", lacks="(?i)masquerade")

    async def _in_the_kernel(self, lab: Lab) -> Change:
        """Remove a rule that an imported lab's startup made, with whichever of iptables and nft made it."""
        rules = (await lab.run(self.host_name, ["iptables-save", "-t", "nat"], unseen=True)).stdout.decode()
        load: tuple[str, ...] = ("iptables-restore",)
        if "MASQUERADE" not in rules:
            rules = "flush ruleset\n" + await must(lab, self.host_name, ["nft", "list", "ruleset"], unseen=True)
            load = ("nft", "--file", "-")
        without = re.sub(r"(?im)^.*\bmasquerade\b.*\n", "", rules)
        do, undo = (Run(self.host_name, load, text, unseen=True) for text in (without, rules))
        return Change("the `masquerade` rule is removed", (do,), (undo,))


class VrrpServiceDown(Fault):
    """The VRRP daemon of a gateway's master isn't running."""

    id = "vrrp_service_down"
    is_alerted = True
    category = "network_node_error"
    tags = Tags("network", ("routing",))
    fits = "a VRRP master"
    evidence = "The keepalived service is inactive, and the other router has the gateway's address."
    effect = "Its backup takes over, so users notice nothing, and their gateway has no spare any more."
    fix = "Start keepalived."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.check_sources(network, VrrpMaster, lambda node: "keepalived" in node.services)

    async def plan(self, lab: Lab, network: Network) -> Change:
        return stop_service(self.host_name, "keepalived")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return is_stopped(self.host_name, "keepalived")


def _is_crossed(network: Network, node: Node) -> bool:
    """Whether checked traffic must cross a router: it is a host's gateway, or the only path between two nodes."""
    held = {*node.ips, *(c.address for c in network.intent if isinstance(c, VrrpMaster) and c.node == node.name)}
    if any(host.gateway in held and targets.leaves_its_lan(network, host) for host in network.endpoints):
        return True
    pings = [check for check in network.intent if isinstance(check, Reach) and node.name not in nodes_of(check)]
    near = {source: network.distances([source], without=node.name) for source in {check.node for check in pings}}
    return any(check.peer not in near[check.node] for check in pings if check.peer)
