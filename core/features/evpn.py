"""EVPN over VXLAN, which stretches bridges between routers."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from netdrill.core.checks import Burst, Check, Reach
from netdrill.core.features.bgp import Bgp
from netdrill.core.features.routing import FrrFeature, adjacency
from netdrill.core.features.service import text
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node
from netdrill.core.oddity import Draw, Insertion, Oddity
from netdrill.core.platforms.frr import CONFIG, Frr

ADDRESS_FAMILY = "address-family l2vpn evpn"
PROTOCOL = "EVPN"
VXLAN_PORT = 4789


@dataclass(frozen=True)
class Evpn(FrrFeature):
    """EVPN on all of a router's BGP sessions. With `vnis` the router is a VTEP, at its loopback address."""

    key, order = "evpn", 35
    kernel_features = ("VXLAN",)
    show_config = (
        "ip -details -oneline link show type vxlan | "
        r"sed -E 's/^\S+ (\S+): .* (master \S+) .*(vxlan id \S+ local \S+) .*/\1 \2 \3/' | sort"
    )

    vnis: Mapping[str, int] = field(default_factory=dict)  # by bridge

    def startup(self, network: Network, node: Node) -> str:
        return text(*(f"ip {command}" for bridge in self.vnis for command in self.vxlan_commands(node, bridge)))

    def vxlan_commands(self, node: Node, bridge: str, vni: int = 0) -> list[str]:
        """The `ip` commands that make a bridge's VXLAN interface, by default with its planned VNI."""
        name, local = vxlan_name(bridge), node.loopbacks[0].partition("/")[0]
        return [
            f"link add {name} type vxlan id {vni or self.vnis[bridge]} local {local} dstport {VXLAN_PORT} nolearning",
            f"link set {name} master {bridge} addrgenmode none",
            f"link set {name} up",
        ]

    def frr_daemons(self) -> tuple[str, ...]:
        return ()

    def frr_config(self, network: Network, node: Node) -> list[str]:
        return []

    def bgp_config(self, node: Node) -> list[str]:
        lines = [f"  neighbor {peer.address} activate" for peer in node.feature(Bgp).peers]
        lines += ["  advertise-all-vni"] * bool(self.vnis)
        for vni in self.vnis.values():
            lines += _vni_section(vni)
        return [f" {ADDRESS_FAMILY}", *lines, " exit-address-family"]

    def oddities(self, network: Network, node: Node, draw: Draw) -> Iterator[Oddity]:
        """The route targets of a tenant that has no port yet."""
        if self.vnis:
            vni = draw.randrange(5000, 9000)
            section = Insertion(CONFIG, text(*_vni_section(vni)), after="advertise-all-vni")
            yield Oddity(
                kind="unused_vni", message="Reserve a VNI", search_texts=(f"vni {vni}",), insertions=(section,)
            )

    @classmethod
    def checks(cls, network: Network) -> Iterator[Check]:
        """Check each session, and load the path from each port of a stretched bridge to the next one."""
        for node, evpn in network.having(cls):
            yield from (adjacency(network, node, PROTOCOL, p.node, p.address) for p in node.feature(Bgp).peers)
            for port in (port for port in node.interfaces if port.bridge in evpn.vnis):
                end = network.peer(node.name, port.name)
                assert end
                members = network.segment(end.node, end.interface)
                place = next(n for n, (member, _) in enumerate(members) if member.name == end.node)
                target, interface = members[(place + 1) % len(members)]
                for address in filter(None, map(interface.ip_in, (4, 6))):
                    yield Reach(node=end.node, peer=target.name, address=address, full_size=True)
                    yield Burst(node=end.node, peer=target.name, address=address)

    @classmethod
    def session_kinds(cls) -> tuple[str, ...]:
        return (PROTOCOL,)

    async def sessions(self, lab: Lab, node: Node, kind: str) -> dict[str, str | None]:
        peers = (await Frr(lab, node.name).show("bgpd", "bgp neighbors")).items()
        return {name: _state(peer) for name, peer in peers}


def vxlan_name(bridge: str) -> str:
    return f"vx_{bridge.removeprefix('br_')}"


def route_target(vni: int) -> str:
    return f"65000:{vni}"


def _vni_section(vni: int) -> list[str]:
    return [
        f"  vni {vni}",
        *(f"   route-target {way} {route_target(vni)}" for way in ("import", "export")),
        "  exit-vni",
    ]


def _state(peer: Mapping[str, object]) -> str | None:
    """None if a BGP session is up and both ends have offered EVPN on it."""
    match peer:
        case {"neighborCapabilities": {"multiprotocolExtensions": {"l2VpnEvpn": {"advertisedAndReceived": True}}}}:
            return None if peer["bgpState"] == "Established" else str(peer["bgpState"])
    return "not negotiated"
