"""Faults in BGP: its sessions, and what is announced."""

import re
from collections.abc import Collection, Iterable
from ipaddress import IPv4Network

from pydantic import Field

from netdrill.core.change import Change
from netdrill.core.checks import Adjacency, Check, Routes, nodes_of
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.features.bgp import Bgp
from netdrill.core.lab import Lab
from netdrill.core.network import DEFAULT_ROUTE, Network, Node, of_version
from netdrill.core.platforms import frr, srl
from netdrill.core.platforms.routers import router
from netdrill.faults import targets
from netdrill.faults.addressing import own_address
from netdrill.faults.iproute import ip


class _BgpFault(Fault):
    category = "misconfiguration"
    tags = Tags("network", ("routing",))


class BgpAsnMisconfig(_BgpFault):
    """A router runs BGP with the wrong local AS number."""

    id = "bgp_asn_misconfig"
    fits = "a BGP router whose AS number a peer expects"
    evidence = "Its `router bgp` line differs from the design and from what its peers expect."
    effect = "Its peers refuse an OPEN from an AS that they don't expect, so no route passes to or from it."
    fix = "Run BGP with the planned AS number."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        strict = (bgp for _, bgp in network.having(Bgp) if not bgp.takes_any_as)
        expected = {peer.node for bgp in strict for peer in bgp.peers}
        return targets.nodes(network, lambda node: node.has(Bgp) and node.name in expected)

    async def plan(self, lab: Lab, network: Network) -> Change:
        return await router(lab, network.node(self.host_name)).set_local_as(self._wrong_asn(network))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        line = f"(router bgp|autonomous-system) {self._wrong_asn(network)}$"
        return _in_config(network.node(self.host_name), shows=line)

    def _wrong_asn(self, network: Network) -> int:
        return network.node(self.host_name).feature(Bgp).asn + 600


class BgpMissingRouteAdvertisement(_BgpFault):
    """A router doesn't announce its own prefixes in BGP, though its sessions are up."""

    id = "bgp_missing_route_advertisement"
    fits = "a BGP router that announces a prefix"
    evidence = "Its configuration has no `network` line for a prefix that the design gives it."
    effect = "Its hosts' packets get out, but no other router has a route for the replies."
    fix = "Add the `network` line."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: _relied_on(network, node))

    async def plan(self, lab: Lab, network: Network) -> Change:
        return await router(lab, network.node(self.host_name)).withdraw_own_prefixes()

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return _in_config(
            network.node(self.host_name), lacks=rf"^  network [\d./]+|match prefix-set {srl.OWN_PREFIXES}$"
        )


class BgpBlackholeRouteLeak(_BgpFault):
    """A router has a blackhole route for a few addresses around a host, and announces it in BGP."""

    id = "bgp_blackhole_route_leak"
    fits = "a BGP router that has a session with no export policy, where a host's prefix is announced"
    evidence = "`ip route` has a blackhole route for a /30, and its configuration a `network` line for that."
    effect = "The longest prefix wins, so other routers send that host's traffic here, to be dropped."
    fix = "Delete the blackhole route, and its `network` line."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        def can_leak(node: Node) -> bool:  # if a filter kept the route in, this would be `host_static_blackhole`
            return node.has(Bgp) and any(not peer.export_policy for peer in node.feature(Bgp).peers)

        return targets.nodes(network, lambda node: can_leak(node) and _hosts_behind(network, *network.nodes))

    async def plan(self, lab: Lab, network: Network) -> Change:
        node, prefix = network.node(self.host_name), self._prefix(network)
        return _blackhole(node, prefix).then(await router(lab, node).announce(prefix))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return _has_blackhole(network.node(self.host_name), self._prefix(network))

    def _prefix(self, network: Network) -> IPv4Network:
        """The /30 around one of the router's hosts, or another router's if it has none."""
        victim = _hosts_behind(network, network.node(self.host_name), *network.nodes)[0]
        return IPv4Network(f"{own_address(victim).ip}/30", strict=False)


class HostStaticBlackhole(_BgpFault):
    """A router has a static blackhole route for a host subnet, and doesn't announce it."""

    id = "host_static_blackhole"
    fits = "a BGP router"
    evidence = "`ip route` has a blackhole route."
    effect = "A static route beats a learned one, so it drops that subnet's traffic. Its sessions stay up."
    fix = "Delete the blackhole route."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.has(Bgp) and _blackhole_candidates(network, node))

    async def plan(self, lab: Lab, network: Network) -> Change:
        node = network.node(self.host_name)
        return _blackhole(node, _blackhole_candidates(network, node)[0])

    def evidence_command(self, network: Network) -> EvidenceCommand:
        node = network.node(self.host_name)
        return _has_blackhole(node, _blackhole_candidates(network, node)[0])


class BgpHijacking(_BgpFault):
    """A router takes a prefix that belongs elsewhere as its own, and announces it in BGP."""

    id = "bgp_hijacking"
    category = "network_under_attack"
    fits = "a BGP router"
    evidence = "Its loopback has the prefix, and its configuration a `network` line that the design lacks."
    effect = "Routers that prefer the false route send the prefix's traffic here, where it goes no further."
    fix = "Remove the prefix from the loopback, and its `network` line."

    target_network: IPv4Network | None = Field(None, description="Default: half of another router's LAN")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.has(Bgp) and _victims(network, node))

    async def plan(self, lab: Lab, network: Network) -> Change:
        return await router(lab, network.node(self.host_name)).announce(self._prefix(network), on_loopback=True)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        line = rf"(network|services prefix) {re.escape(str(self._prefix(network)))}\b"
        return _in_config(network.node(self.host_name), shows=line)

    def _prefix(self, network: Network) -> IPv4Network:
        victim = own_address(_victims(network, network.node(self.host_name))[-1])
        return self.target_network or next(half for half in victim.network.subnets() if victim.ip in half)


class BgpNeighborMissing(_BgpFault):
    """A router's BGP configuration lacks one of its neighbours."""

    id = "bgp_neighbor_missing"
    fits = "a BGP router, and one of its peers"
    evidence = "It has no `neighbor` line for a peer that the design gives it, and that has one for it."
    effect = "It refuses that peer's connections, so no route passes between the two. Its other sessions stay up."
    fix = "Add the neighbour, with its AS number."

    host_name_2: str = Field(description="The peer")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        def peers(node: Node) -> Iterable[Node]:
            return (
                map(network.node, dict.fromkeys(peer.node for peer in node.feature(Bgp).peers)) if node.has(Bgp) else ()
            )

        return targets.pairs(network, peers)

    def must_break(self, check: Check) -> bool:
        ends = (self.host_name, self.host_name_2)
        return isinstance(check, Adjacency) and check.protocol == "BGP" and nodes_of(check) == ends

    async def plan(self, lab: Lab, network: Network) -> Change:
        return await router(lab, network.node(self.host_name)).remove_neighbors(self._addresses(network))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return _in_config(network.node(self.host_name), lacks=f"neighbor {re.escape(self._addresses(network)[0])} ")

    def _addresses(self, network: Network) -> list[str]:
        peers = network.node(self.host_name).feature(Bgp).peers
        return [peer.address for peer in peers if peer.node == self.host_name_2]


def _in_config(node: Node, shows: str = "", lacks: str = "") -> EvidenceCommand:
    """Evidence in a router's running configuration. The pattern must suit both FRR and SR Linux."""
    return EvidenceCommand(node.name, srl.SHOW_CONFIG if node.platform == "srl" else frr.SHOW_CONFIG, shows, lacks)


def _has_blackhole(node: Node, prefix: IPv4Network | str) -> EvidenceCommand:
    if node.platform == "srl":
        return _in_config(node, shows=" blackhole")
    return EvidenceCommand(node.name, "ip route", shows=f"^blackhole {re.escape(str(prefix).removesuffix('/32'))} *$")


def _blackhole(node: Node, prefix: IPv4Network | str) -> Change:
    if node.platform == "srl":
        return srl.blackhole_prefix(node, str(prefix))
    do, undo = (ip(node.name, f"route {verb} blackhole {prefix}") for verb in ("prepend", "delete"))
    return Change(f"{prefix} is routed to a blackhole", (do,), (undo,))


def _hosts_behind(network: Network, *routers: Node) -> list[Node]:
    """The endpoints in the prefixes that these routers announce."""
    announced = [IPv4Network(prefix) for node in routers for prefix in _announced_by(node)]
    hosts = [(host, own_address(host).ip) for host in network.endpoints]
    return [host for prefix in announced for host, address in hosts if address in prefix]


def _victims(network: Network, node: Node) -> list[Node]:
    """The hosts whose addresses a router can take: those that others announce, or else those of its iBGP network."""
    if announced := _hosts_behind(network, *_others(network, node)):
        return announced
    inside = {other.name for other, bgp in network.having(Bgp) if bgp.asn == node.feature(Bgp).asn} - {node.name}
    gateways = ((host, network.owner(host.gateway or "")) for host in network.endpoints)
    return [host for host, gateway in gateways if gateway and gateway.name in inside]


def _announced_by(node: Node) -> list[str]:
    """The IPv4 prefixes that a node announces in BGP."""
    return of_version(4, node.feature(Bgp).announces) if node.has(Bgp) else []


def _others(network: Network, node: Node) -> list[Node]:
    return [other for other in network.nodes if other is not node]


def _routed(network: Network) -> dict[str, Collection[str]]:
    """The prefixes that each router should forward, by router.

    An SR Linux router has no Routes check, so it is taken to forward every announced prefix.
    """
    announced = [prefix for node in network.nodes for prefix in _announced_by(node)]
    on_srl: dict[str, Collection[str]] = {node.name: announced for node in network.nodes if node.platform == "srl"}
    return on_srl | {check.node: check.routes.keys() for check in network.intent if isinstance(check, Routes)}


def _relied_on(network: Network, node: Node) -> bool:
    """Whether another BGP router depends on a prefix that only this router's `network` lines announce."""
    if not node.has(Bgp) or node.feature(Bgp).redistributes:
        return False
    others = _others(network, node)
    its_own = set(_announced_by(node)).difference(*map(_announced_by, others))
    other_routers = {other.name for other in others if other.has(Bgp)}
    return any(its_own.intersection(prefixes) for name, prefixes in _routed(network).items() if name in other_routers)


def _blackhole_candidates(network: Network, node: Node) -> list[str]:
    """The prefixes that a router could blackhole: its own hosts' subnets, and then the others that it forwards."""
    own = {interface.subnet for interface in node.addressed}
    lans = [str(own_address(host).network) for host in _hosts_behind(network, node) if own_address(host).network in own]
    routed = _routed(network).get(node.name, ())
    return lans + [
        p for other in _others(network, node) for p in _announced_by(other) if p in routed and p != DEFAULT_ROUTE
    ]
