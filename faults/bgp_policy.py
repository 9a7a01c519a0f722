"""Faults in BGP policy, which leave every session up."""

import re
from collections.abc import Iterable

from pydantic import Field

from netdrill.core.change import Change
from netdrill.core.checks import BgpRoute
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.features.bgp import Bgp, BgpPeer
from netdrill.core.features.firewall import NftRules
from netdrill.core.features.policy import RoutingPolicy, in_prefix_list
from netdrill.core.features.rpki import RpkiCache, RpkiClient
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node
from netdrill.core.platforms.frr import SHOW_CONFIG, Frr
from netdrill.faults.bgp_sessions import SessionFault, is_external, sessions

_TOP_PREFERENCE = 300


class BgpSessionPolicyMissing(Fault):
    """A router requires a policy on its eBGP sessions, and has none, so they are up but carry no routes."""

    id = "bgp_session_policy_missing"
    category = "misconfiguration"
    tags = Tags("network", ("routing",))
    fits = "an FRR router whose eBGP sessions have no route-maps"
    evidence = "It has `bgp ebgp-requires-policy`, and `show bgp summary` says `(Policy)`."
    effect = "With no policy it accepts nothing and announces nothing, as RFC 8212 requires."
    fix = "Set `no bgp ebgp-requires-policy`, or give the sessions route-maps."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        bare = (node for node, peer in sessions(network) if is_external(node, peer) and not node.has(RoutingPolicy))
        return ({"host_name": name} for name in dict.fromkeys(node.name for node in bare if not network.imported))

    async def plan(self, lab: Lab, network: Network) -> Change:
        line = "bgp ebgp-requires-policy"
        return await Frr(lab, self.host_name).replace_lines(
            f"`{line}` is added", r"^router bgp \d+$", rf"\g<0>\n {line}", then=["do clear bgp * soft"]
        )

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, SHOW_CONFIG, shows="^ bgp ebgp-requires-policy")


class BgpBlackholeCommunityLeak(SessionFault):
    """A router tags healthy prefixes with a neighbour's blackhole community, so that their traffic is discarded."""

    id = "bgp_blackhole_community_leak"
    fits = "a session with a neighbour that offers blackholing"
    ends_session = False
    evidence = "Its export route-map has `set community`, and the neighbour's routes from it end in a blackhole."
    effect = "The neighbour prefers the tagged routes, and points them at a discard route. The cause is an AS away."
    fix = "Remove `set community` from the export route-map."

    @classmethod
    def suits(cls, network: Network, node: Node, peer: BgpPeer) -> bool:
        is_own_map = sum(each.export_policy == peer.export_policy for each in node.feature(Bgp).peers) == 1
        return bool(peer.export_policy and is_own_map and _blackhole_communities(network.node(peer.node)))

    async def plan(self, lab: Lab, network: Network) -> Change:
        peer = self.peer(network)
        line = f"set community {_blackhole_communities(network.node(peer.node))[0]}"
        clause = rf"^route-map {re.escape(peer.export_policy)} permit \d+$"
        summary = f"{peer.export_policy} has `{line}`"
        return await Frr(lab, self.host_name).replace_lines(summary, clause, rf"\g<0>\n {line}")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        community = _blackhole_communities(network.node(self.peer(network).node))[0]
        return EvidenceCommand(self.host_name, SHOW_CONFIG, shows=f"^ set community {community}")


class BgpRpkiInvalidRouteLeak(Fault):
    """A router announces prefixes to other ASes that RPKI doesn't authorize its AS to originate."""

    id = "bgp_rpki_invalid_route_leak"
    category = "misconfiguration"
    tags = Tags("network", ("routing",))
    fits = "a border router that must not announce a signed prefix"
    evidence = "Its export route-map lacks the `deny` clause, and its neighbours have the prefixes."
    effect = "Routers that validate origins drop the routes, and the others accept them."
    fix = "Put back the clause that denies those prefixes."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        signed = {prefix for _, cache in network.having(RpkiCache) for prefix in cache.origins}
        barred = (c for c in network.intent if isinstance(c, BgpRoute) and c.is_forbidden and c.prefix in signed)
        senders = dict.fromkeys(check.peer for check in barred if not network.node(check.node).has(RpkiClient))
        return ({"host_name": name} for name in senders if name and network.node(name).has(RoutingPolicy))

    async def plan(self, lab: Lab, network: Network) -> Change:
        name = self._export_map(network)
        clause = rf"^route-map {re.escape(name)} deny \d+\n( .*\n)*exit\n"
        return await Frr(lab, self.host_name).replace_lines(f"{name} has no `deny` clause", clause, "")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, SHOW_CONFIG, lacks=f"^route-map {self._export_map(network)} deny")

    def _export_map(self, network: Network) -> str:
        return next(
            peer.export_policy for peer in network.node(self.host_name).feature(Bgp).peers if peer.export_policy
        )


def _blackhole_communities(node: Node) -> tuple[str, ...]:
    return node.feature(RoutingPolicy).community_lists.get("BLACKHOLE", ()) if node.has(RoutingPolicy) else ()


class BgpRouteLeak(SessionFault):
    """A router has no export policy for a BGP neighbour, and so announces routes that it should keep to itself."""

    id = "bgp_route_leak"
    fits = "a session over which some prefix must not be announced"
    ends_session = False
    evidence = "The neighbour has no `route-map … out`, and has learned routes from it that the design forbids."
    effect = "The neighbour may prefer the leaked routes, and send it traffic that should never pass through it."
    fix = "Apply the export route-map to the neighbour again."

    @classmethod
    def suits(cls, network: Network, node: Node, peer: BgpPeer) -> bool:
        port = next((port for port in node.addressed if port.is_on_link(peer.address)), None)
        barred = (check for check in network.intent if isinstance(check, BgpRoute) and check.is_forbidden)
        is_barred = any(port and (check.node, check.neighbor) == (peer.node, port.ip) for check in barred)
        return bool(peer.export_policy and is_barred and not network.having(RpkiCache))  # which has a fault of its own

    async def plan(self, lab: Lab, network: Network) -> Change:
        summary = f"{self.neighbor_ip} has no export route-map"
        return await Frr(lab, self.host_name).replace_lines(summary, rf"{self._line}\n", "")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, SHOW_CONFIG, lacks=self._line)

    @property
    def _line(self) -> str:
        return rf"^  neighbor {re.escape(self.neighbor_ip)} route-map \S+ out$"


class BgpPrefixListLengthMismatch(Fault):
    """A prefix-list of a router's import policy matches only its exact prefix, and not the longer ones within it."""

    id = "bgp_prefix_list_length_mismatch"
    category = "misconfiguration"
    tags = Tags("network", ("routing",))
    fits = "a router that accepts routes by a prefix-list with `le`"
    evidence = "The prefix-list's entry has no `le`, and its sessions are up with no prefix accepted."
    effect = "It rejects every route that its neighbours send, and they still have its own."
    fix = "Give the entry its `le` again."

    prefix_list: str = Field(description="Its name")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        for node, policy in network.having(RoutingPolicy):
            imports = {peer.import_policy for peer in node.feature(Bgp).peers} - {""} if node.has(Bgp) else ()
            accepting = [
                m for name in imports for c in policy.route_maps[name] if c.action == "permit" for m in c.matches
            ]
            for name, entries in policy.prefix_lists.items():
                if in_prefix_list(name) in accepting and re.fullmatch(r"\S+ le \d+", entries[0]):
                    yield {"host_name": node.name, "prefix_list": name}

    async def plan(self, lab: Lab, network: Network) -> Change:
        summary = f"the prefix-list {self.prefix_list} has no `le`"
        return await Frr(lab, self.host_name).replace_lines(summary, rf"({self._entry(network)}) le \d+$", r"\1")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, SHOW_CONFIG, shows=f"{self._entry(network)}$")

    def _entry(self, network: Network) -> str:
        prefix = network.node(self.host_name).feature(RoutingPolicy).prefix_lists[self.prefix_list][0].split()[0]
        return rf"^ip prefix-list {re.escape(self.prefix_list)} seq \d+ permit {re.escape(prefix)}"


class FirewallAsymmetricPath(SessionFault):
    """A router sends traffic through one stateful firewall, while the other direction goes through its partner.

    The router is the answer, and not a firewall.
    """

    id = "firewall_asymmetric_path"
    is_gray = True
    tags = Tags("network", ("routing", "filter"))
    fits = "a router's session with a standby firewall"
    ends_session = False
    evidence = "It prefers the standby's routes, and a firewall counts packets that belong to no connection."
    effect = "Neither firewall sees both directions of a connection, so they drop it, though their rules are right."
    fix = "Give the standby's routes their lower local preference again."

    @classmethod
    def suits(cls, network: Network, node: Node, peer: BgpPeer) -> bool:
        preferences = [_firewall_preference(network, *session) for session in sessions(network)]
        return 0 < _firewall_preference(network, node, peer) < max(preferences)

    async def plan(self, lab: Lab, network: Network) -> Change:
        summary = f"{self.peer(network).import_policy} sets the local preference {_TOP_PREFERENCE}"
        setting = rf"({self._setting(network)})\d+"
        return await Frr(lab, self.host_name).replace_lines(summary, setting, rf"\g<1>{_TOP_PREFERENCE}")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, SHOW_CONFIG, shows=f"{self._setting(network)}{_TOP_PREFERENCE}$")

    def _setting(self, network: Network) -> str:
        return (
            rf"^route-map {re.escape(self.peer(network).import_policy)} permit \d+\n(?: .*\n)*? set local-preference "
        )


def _firewall_preference(network: Network, node: Node, peer: BgpPeer) -> int:
    """The local preference that a router gives to a neighbour's routes, if that is a stateful firewall, or else 0."""
    far = network.node(peer.node)
    if not (peer.import_policy and far.has(NftRules) and far.feature(NftRules).is_stateful):
        return 0
    settings = node.feature(RoutingPolicy).route_maps[peer.import_policy][-1].sets
    return next((int(each.split()[1]) for each in settings if each.startswith("local-preference ")), 0)
