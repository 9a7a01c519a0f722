"""Faults in BGP policy, which leave every session up."""

import re
from collections.abc import Iterable

from netdrill.core.change import Change
from netdrill.core.checks import BgpRoute
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.features.bgp import Bgp, BgpPeer
from netdrill.core.features.policy import RoutingPolicy
from netdrill.core.features.rpki import RpkiCache, RpkiClient
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node
from netdrill.core.platforms.frr import SHOW_CONFIG, Frr
from netdrill.faults.bgp_sessions import SessionFault, is_external, sessions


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
