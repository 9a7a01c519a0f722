"""BGP: sessions over links, and internal sessions between loopbacks, with route reflection."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from netdrill.core.checks import Check
from netdrill.core.features.routing import (
    RoutedLink,
    RoutingProtocol,
    ToIpv6,
    adjacency,
    frr_config_of,
    frr_features_of,
    redistributed_in,
    without_empty,
)
from netdrill.core.features.service import text
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node, of_version
from netdrill.core.oddity import Draw, Insertion, Oddity
from netdrill.core.platforms.frr import CONFIG, Frr, section_of


@dataclass(frozen=True)
class BgpPeer:
    """A BGP neighbour of a router."""

    node: str
    address: str  # or, on an unnumbered link, the interface that leads to it
    asn: int
    source: str | None = None  # our own loopback address, for a session between loopbacks
    is_client: bool = False  # whether the peer is a route-reflector client of this router
    import_policy: str = ""  # the name of a route-map in the router's RoutingPolicy
    export_policy: str = ""
    is_passive: bool = False  # the router waits for the peer to connect

    @property
    def is_unnumbered(self) -> bool:
        """Whether the session runs between IPv6 link-local addresses, and carries both address families."""
        return self.address[0].isalpha() and ":" not in self.address


@dataclass(frozen=True)
class Bgp(RoutingProtocol):
    """A router's BGP settings."""

    key, order, name, is_interior = "bgp", 31, "BGP", False
    route_map_settings = ("bgp route-map delay-timer 1",)  # bgpd starts no session until this has run out; it is 5 s

    asn: int
    router_id: str = ""
    peers: tuple[BgpPeer, ...] = ()
    announces: tuple[str, ...] = ()
    redistributes: tuple[str, ...] = ()
    takes_any_as: bool = False  # its peers are `remote-as external`
    resolves_any_next_hop: bool = False  # an eBGP route's next hop needn't be on the link, as blackholing requires

    def is_border_with(self, far: Self) -> bool:
        return far.asn != self.asn

    def with_link(self, link: RoutedLink, far: Self) -> Self:
        return self.with_peer(BgpPeer(link.far_node, link.far_address, far.asn))

    def with_peer(self, peer: BgpPeer) -> Self:
        return replace(self, peers=(*self.peers, peer))

    def with_prefix(self, prefix: str) -> Self:
        return replace(self, announces=(*self.announces, prefix))

    def with_router_id(self, router_id: str) -> Self:
        return replace(self, router_id=router_id)

    def with_ipv6(self, to_ipv6: ToIpv6) -> Self:
        """Add an IPv6 session beside each IPv4 session, and announce the IPv6 counterpart of each prefix."""
        numbered = (peer for peer in self.peers if not peer.is_unnumbered)
        peers = (replace(p, address=to_ipv6(p.address), source=p.source and to_ipv6(p.source)) for p in numbered)
        return replace(self, peers=(*self.peers, *peers), announces=(*self.announces, *map(to_ipv6, self.announces)))

    def frr_daemons(self) -> tuple[str, ...]:
        return ("bgpd",)

    def frr_config(self, network: Network, node: Node) -> list[str]:
        lines = [
            f"router bgp {self.asn}",
            f" bgp router-id {self.router_id}",
            " bgp network import-check",
            " coalesce-time 0",
            " bgp bestpath as-path multipath-relax",
            *[" bgp disable-ebgp-connected-route-check"] * self.resolves_any_next_hop,
        ]
        for peer in self.peers:
            settings = [f"{'interface ' * peer.is_unnumbered}remote-as {peer.asn}"]
            settings += [f"description {peer.node}", "timers connect 1"]
            settings += [f"update-source {peer.source}"] if peer.source else []
            settings += ["passive"] * peer.is_passive
            lines += (f" neighbor {peer.address} {setting}" for setting in settings)
        # Prefixes from another router of our AS would look like a loop when an external peer passes them on.
        shares_as = any(o is not node and bgp.asn == self.asn and bgp.announces for o, bgp in network.having(Bgp))
        shares_as &= not any(peer.source for peer in self.peers)  # with iBGP, they come from inside
        for version in (4, 6):
            if family := self._address_family(version, shares_as):
                lines += [f" address-family ipv{version} unicast", *family, " exit-address-family"]
        return [*lines, *(line for part in frr_features_of(node) for line in part.bgp_config(node)), "exit"]

    def _address_family(self, version: int, shares_as: bool) -> list[str]:
        lines = [f"  network {prefix}" for prefix in of_version(version, self.announces)]
        for peer in self.peers:
            if not (peer.is_unnumbered or of_version(version, [peer.address])):
                lines += [f"  no neighbor {peer.address} activate"] if version == 4 else []  # IPv4 is on by default
                continue
            wanted = {
                "activate": version == 6,
                "allowas-in origin": shares_as and not peer.source,
                "next-hop-self": peer.source,
                "route-reflector-client": peer.is_client,
                f"route-map {peer.import_policy} in": peer.import_policy,
                f"route-map {peer.export_policy} out": peer.export_policy,
            }
            lines += (f"  neighbor {peer.address} {setting}" for setting, applies in wanted.items() if applies)
        return lines

    @classmethod
    def checks(cls, network: Network) -> Iterator[Check]:
        for node, bgp in network.having(cls):
            yield from (adjacency(network, node, cls.name, peer.node, peer.address) for peer in bgp.peers)

    def oddities(self, network: Network, node: Node, draw: Draw) -> Iterator[Oddity]:
        """A retired peer whose session stays down, and an aggregate that is announced from a blackhole route."""
        yield from super().oddities(network, node, draw)
        peer, prefix = draw.unused_address(), draw.unused_prefix()
        settings = [f"remote-as {draw.randrange(64512, 65000)}", *["shutdown"] * draw.randrange(2)]
        settings.append(f"description {draw.choice(('old-transit', 'partner', 'dr-site'))}")
        lines = text(*(f" neighbor {peer} {each}" for each in settings))
        yield Oddity(
            kind="retired_bgp_peer",
            message="Add a BGP peer for a circuit that is on order",
            search_texts=(f"neighbor {peer} ",),
            insertions=(Insertion(CONFIG, lines, after=f"router bgp {self.asn}"),),
            raises_alert=True,
        )
        yield Oddity(
            kind="bgp_aggregate",
            message="Announce a reserved block",
            search_texts=(str(prefix),),
            insertions=(Insertion(CONFIG, f"  network {prefix}", after="address-family ipv4 unicast"),),
            commands=(f"ip route add blackhole {prefix}",),
        )

    def design(self) -> object:
        return without_empty(self) | ({"peers": [*map(without_empty, self.peers)]} if self.peers else {})

    @classmethod
    async def observe(cls, lab: Lab, network: Network, node: Node) -> Self | None:
        if not (section := section_of(config := await frr_config_of(lab, node), "bgp")):
            return None
        families, peers = await Frr(lab, node.name).show("bgpd", "bgp summary"), {}
        for family in (families.get(name, {}) for name in ("ipv4Unicast", "ipv6Unicast")):
            for address, peer in family.get("peers", {}).items():
                far = network.owner(address) or ((end := network.peer(node.name, address)) and network.node(end.node))
                if far and peer["state"] == "Established":
                    peers[address] = _with_route_maps(BgpPeer(far.name, address, peer["remoteAs"]), config)
        router_id = next((family["routerId"] for family in families.values() if "routerId" in family), "")
        announces = tuple(re.findall(r"(?m)^  network ([\da-f.:/]+)(?: |$)", section))
        asn, any_as = int(section.split()[2]), set(re.findall(r"remote-as (\w+)", section)) == {"external"}
        return cls(asn, router_id, tuple(peers.values()), announces, redistributed_in(section), any_as)


def _with_route_maps(peer: BgpPeer, config: str) -> BgpPeer:
    """The peer with the route-maps that a router's configuration both applies to it and defines."""
    applied = re.findall(rf"(?m)^  neighbor {re.escape(peer.address)} route-map (\S+) (in|out)$", config)
    names = {direction: name for name, direction in reversed(applied) if f"\nroute-map {name} " in config}
    return replace(peer, import_policy=names.get("in", ""), export_policy=names.get("out", ""))
