"""Faults in the settings of one BGP session, on FRR."""

import re
from collections.abc import Iterable, Iterator
from ipaddress import IPv4Network
from itertools import islice
from typing import ClassVar

from pydantic import Field

from netdrill.core.change import Change
from netdrill.core.checks import Adjacency, Check
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.features.bgp import Bgp, BgpPeer
from netdrill.core.features.policy import RoutingPolicy
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node
from netdrill.core.platforms.frr import CONFIG, SHOW_CONFIG, Frr
from netdrill.core.resource import Resource
from netdrill.faults.iproute import ip

IPV4_FAMILY = r"^ address-family ipv4 unicast$"

_FLOOD = IPv4Network("198.19.0.0/16")


def sessions(network: Network) -> Iterator[tuple[Node, BgpPeer]]:
    """Each end of each numbered IPv4 session that is written out in an FRR router's configuration."""
    for node, bgp in network.having(Bgp):
        config = node.files.get(CONFIG, "") if node.platform == "frr" else ""
        for peer in bgp.peers:
            if "." in peer.address and f"\n neighbor {peer.address} remote-as " in config:
                yield node, peer


def is_external(node: Node, peer: BgpPeer) -> bool:
    return peer.asn != node.feature(Bgp).asn


class SessionFault(Fault):
    """The base of faults that concern one of a router's BGP neighbours."""

    category = "misconfiguration"
    tags = Tags("network", ("routing",))
    fits = "a BGP session of an FRR router"
    ends_session: ClassVar[bool] = True

    neighbor_ip: str = Field(description="The neighbour's address")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        fitting = ((node, peer) for node, peer in sessions(network) if cls.suits(network, node, peer))
        return ({"host_name": node.name, "neighbor_ip": peer.address} for node, peer in fitting)

    @classmethod
    def suits(cls, network: Network, node: Node, peer: BgpPeer) -> bool:
        return True

    def must_break(self, check: Check) -> bool:
        is_own = isinstance(check, Adjacency) and (check.node, check.address) == (self.host_name, self.neighbor_ip)
        return self.ends_session and is_own

    def peer(self, network: Network) -> BgpPeer:
        return next(p for p in network.node(self.host_name).feature(Bgp).peers if p.address == self.neighbor_ip)

    async def add_setting(self, lab: Lab, setting: str) -> Change:
        """Add a line for the neighbour, after its `remote-as`, and reset the session."""
        line = f"neighbor {self.neighbor_ip} {setting}"
        place = rf"^ neighbor {re.escape(self.neighbor_ip)} remote-as .*$"
        added, reset = rf"\g<0>\n {line}", [f"do clear bgp {self.neighbor_ip}"]
        return await Frr(lab, self.host_name).replace_lines(f"`{line}` is added", place, added, then=reset)

    def has_setting(self, setting: str) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, SHOW_CONFIG, shows=rf"neighbor {re.escape(self.neighbor_ip)} {setting}")


class BgpMd5PasswordMismatch(SessionFault):
    """A router has a TCP MD5 password for a BGP session, and its neighbour has another or none."""

    id = "bgp_md5_password_mismatch"
    tags = Tags("transport", ("routing",))
    evidence = "It has a `password` line for the neighbour, and `nstat` counts TCPMD5NotFound."
    effect = "Each side discards the other's TCP segments, so the session never connects, though pings pass."
    fix = "Remove the password."

    async def plan(self, lab: Lab, network: Network) -> Change:
        return await self.add_setting(lab, "password Sp1ne-2024")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return self.has_setting("password")


class BgpTtlSecurityMismatch(SessionFault):
    """A router requires TTL security on an eBGP session, and its neighbour doesn't use it."""

    id = "bgp_ttl_security_mismatch"
    fits = "an eBGP session of an FRR router"
    evidence = "It has a `ttl-security` line for the neighbour, and `nstat` counts TCPMinTTLDrop."
    effect = "The neighbour sends with a TTL of 1, and the router accepts only 255, so no OPEN arrives."
    fix = "Remove `ttl-security`."

    @classmethod
    def suits(cls, network: Network, node: Node, peer: BgpPeer) -> bool:
        return is_external(node, peer)

    async def plan(self, lab: Lab, network: Network) -> Change:
        return await self.add_setting(lab, "ttl-security hops 1")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return self.has_setting("ttl-security")


class BgpAddressFamilyNotActivated(SessionFault):
    """A router has a BGP neighbour, but hasn't activated it for IPv4."""

    id = "bgp_address_family_not_activated"
    evidence = "Its IPv4 address family has `no neighbor … activate`."
    effect = "The two ends have no address family in common, so they exchange no routes."
    fix = "Activate the neighbour."

    @classmethod
    def suits(cls, network: Network, node: Node, peer: BgpPeer) -> bool:
        return bool(re.search(IPV4_FAMILY, node.files[CONFIG], re.MULTILINE))

    async def plan(self, lab: Lab, network: Network) -> Change:
        line = f"no neighbor {self.neighbor_ip} activate"
        return await Frr(lab, self.host_name).replace_lines(f"`{line}` is added", IPV4_FAMILY, rf"\g<0>\n  {line}")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, SHOW_CONFIG, shows=f"no neighbor {re.escape(self.neighbor_ip)} activate")


class BgpMaxPrefixExceeded(SessionFault):
    """A BGP neighbour announces more prefixes than a router's limit for it allows. Name either router, or both."""

    id = "bgp_max_prefix_exceeded"
    fits = "an eBGP session with a prefix-list at both ends"
    evidence = "The session is `Idle (PfxCt)`, and the neighbour announces dozens of /24s of 198.19.0.0/16."
    effect = "The router ends the session at its limit, and keeps it down until it is cleared by hand."
    fix = "Withdraw the extra prefixes, remove the limit, and clear the session."

    maximum_prefix: int = Field(10, ge=1, le=200, description="The router's limit")
    flood_count: int = Field(40, ge=1, le=256, description="The prefixes that the neighbour adds")

    @classmethod
    def suits(cls, network: Network, node: Node, peer: BgpPeer) -> bool:
        lists = (_accepting_list(node, peer.import_policy), _exporting_list(network, node, peer))
        return is_external(node, peer) and all(lists)

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        receiver, sender = Resource.node(self.host_name), Resource.node(self.peer(network).node)
        return [(receiver, sender), (receiver,), (sender,)]

    async def plan(self, lab: Lab, network: Network) -> Change:
        node, peer = network.node(self.host_name), self.peer(network)
        limit = f"neighbor {self.neighbor_ip} maximum-prefix {self.maximum_prefix}"
        prefixes = list(islice(_FLOOD.subnets(new_prefix=24), self.flood_count))

        async def edit(router: str, summary: str, prefix_list: str, lines: Iterable[str]) -> Change:
            added = "".join(f"\n  {line}" for line in lines)
            entry = f"ip prefix-list {prefix_list} seq 900 permit {_FLOOD} le 24"
            return await Frr(lab, router).replace_lines(
                summary, rf"(?s)^router bgp .*?{IPV4_FAMILY}", rf"{entry}\n\g<0>{added}"
            )

        limiting = await edit(node.name, f"`{limit}` is added", _accepting_list(node, peer.import_policy), [limit])
        add, delete = (
            ip(peer.node, *(f"route {verb} blackhole {p}" for p in prefixes)) for verb in ("add", "flush type")
        )
        summary, networks = f"{peer.node} announces {len(prefixes)} more prefixes", (f"network {p}" for p in prefixes)
        flooding = await edit(peer.node, summary, _exporting_list(network, node, peer), networks)
        return limiting.then(Change("", (add,), (delete,))).then(flooding)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, "vtysh -c 'show bgp summary'", shows=r"\(PfxCt\)")


def _accepting_list(node: Node, route_map: str) -> str:
    """The name of the prefix-list by which the last clause of a route-map accepts routes, if there is one."""
    clause = node.feature(RoutingPolicy).route_maps[route_map][-1] if route_map else None
    return "".join(re.findall(r"ip address prefix-list (\S+)", " ".join(clause.matches))) if clause else ""


def _exporting_list(network: Network, node: Node, peer: BgpPeer) -> str:
    far = network.node(peer.node)
    return _accepting_list(far, next((p.export_policy for p in far.feature(Bgp).peers if p.node == node.name), ""))
