"""Branches that reach two hubs over WireGuard tunnels across two providers, with BGP, QoS and local breakout."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from ipaddress import IPv4Network
from itertools import permutations, product

from netdrill.core.checks import BgpRoute, Burst, Check, Reach, Routes
from netdrill.core.features import site_tunnels
from netdrill.core.features.bgp import Bgp, BgpPeer
from netdrill.core.features.firewall import NftRules
from netdrill.core.features.policy import RoutingPolicy, in_prefix_list, permit
from netdrill.core.features.routing_tables import RoutingTable
from netdrill.core.features.site_tunnels import FarEnd, SiteTunnels
from netdrill.core.features.vpn import Tunnel
from netdrill.core.features.web import DOWNLOADS, Website
from netdrill.core.network import DEFAULT_ROUTE, Interface, Network, Scenario, Size, mac_of
from netdrill.scenarios.builder import Builder, Lan, addresses

SHAPES = {"s": (2, 1, 8, 2), "m": (4, 2, 16, 3), "l": (8, 4, 32, 4)}  # branches, PCs a LAN, Mbit/s, and those for voice
LANS = {"corp": 10, "server": 20, "iot": 30, "guest": 40}  # the third octet of each, which is also its table
ROUTED, COMPANY = ("corp", "server"), "10.0.0.0/8"
PROVIDERS = ("isp1_core", "isp2_core")
NAT_POOL = ("198.18.1.1/24", "198.18.1.10/24", "198.18.1.11/24")  # the provider's address, and br1_edge's two
VPN_HUB, VPN_MEMBER = "10.99.0.1", "10.99.0.2"

BRIEF = (
    "A company's WAN. The hubs, hq and dc2, and the branches each have an edge router, with a link to each of two "
    "providers. Those route statically, take 10 ms to cross, and carry WireGuard tunnels, each with eBGP and an "
    "MTU of 1420. dc2 and "
    "every branch should send all traffic for other sites through their tunnel `wg_hq`, and hq should answer through "
    "the same tunnel. The other tunnels are backups, and should have their routes ready. Only hubs may give transit. "
    "All corp PCs and servers should reach each other, and a corp PC should get either server's site at once. Each "
    "tunnel is shaped, and has a class for voice, DSCP 46, which should pass between sites without loss. Each LAN is a "
    "bridge on its edge router, with a rule that picks its routing table, in place of a VRF. Guest and IoT LANs aren't "
    "announced. They should reach only themselves and the public servers on isp1, behind NAT, and nothing else should "
    "reach those servers. br1_guest_pc keeps a VPN of its own open to public_vpn. There is no DNS and no IPv6."
)


@dataclass(frozen=True)
class Site:
    name: str
    number: int
    lans: tuple[str, ...]

    @property
    def edge(self) -> str:
        return f"{self.name}_edge"

    @property
    def announced(self) -> tuple[str, ...]:
        return tuple(self.subnet(lan) for lan in self.lans if lan in ROUTED)

    def subnet(self, lan: str) -> str:
        return f"10.{self.number}.{LANS[lan]}.0/24"


@dataclass(frozen=True)
class Overlay:
    """A tunnel from a site to a hub, with its interface at each end."""

    site: Site
    hub: Site
    names: tuple[str, str]
    provider: int

    @property
    def is_primary(self) -> bool:
        return self.names[0] == "wg_hq"


def build(size: Size | None) -> Network:
    lab, (branch_count, pc_count, *rates) = Builder("enterprise_branch"), SHAPES[size or "s"]
    lans = tuple(lan for lan in LANS if lan != "iot" or pc_count > 1)
    hq, dc2 = Site("hq", 0, lans), Site("dc2", 10, lans)
    branches = [Site(f"br{n}", n, tuple(lan for lan in lans if lan != "server")) for n in range(1, branch_count + 1)]
    sites, zones = [hq, dc2, *branches], dict[str, str]()  # the hosts of one zone reach each other
    for provider in PROVIDERS:
        lab.node(provider, "router", 0, is_external=True, delay_ms=10)
    web, vpn = (lab.node(name, "server", -1, is_external=True) for name in ("public_web", "public_vpn"))
    # An edge's ports are one for each LAN, its uplinks, and then those for the LANs' further PCs.
    bridged = {site: _add_lans(lab, site) for site in sites}
    for site in sites:
        zones |= _add_hosts(lab, site, bridged[site], "pc")
    _add_underlay(lab, sites)
    for site, n in product(sites, range(2, pc_count + 1)):
        zones |= _add_hosts(lab, site, {name: lan for name, lan in bridged[site].items() if name != "server"}, f"pc{n}")
    overlays = list(_overlays(hq, dc2, branches))
    for overlay, subnet in zip(overlays, IPv4Network("172.30.0.0/16").subnets(new_prefix=30), strict=False):
        _add_tunnel(lab, overlay, str(subnet), *rates)
    for site in sites:
        _add_policy(lab, site, gives_transit=site in (hq, dc2))
        _add_breakout(lab, site)

    public = lab.lan(PROVIDERS[0], "198.51.100.0/24", first=10)
    for server in (web, vpn):
        lab.join(server, public)
        lab.plan(server, gateway=public.gateway)
    lab.plan(web, website=Website(f"http://{lab.ip(web)}/"))
    lab.plan(vpn, tunnel=Tunnel(f"{VPN_HUB}/24", {"br1_guest_pc": f"{VPN_MEMBER}/32"}, hub=True))
    lab.plan("br1_guest_pc", tunnel=Tunnel(f"{VPN_MEMBER}/24", {vpn: f"{VPN_HUB}/32"}, is_behind_nat=True))
    zones |= dict.fromkeys((web, vpn), "public")

    def reaches(source: str, target: str) -> bool:
        return zones[source] == zones[target] or (zones[target] == "public" and zones[source] != "company")

    apart = (pair for pair in permutations(zones, 2) if not reaches(*pair))
    checks = (*_wan_checks(lab, sites, overlays), Reach(node="br1_guest_pc", peer=vpn, address=VPN_HUB))
    checks += tuple(_zone_checks(lab, zones))
    return lab.build(BRIEF, shortest_paths=False, apart=apart, checks=checks)


def _add_lans(lab: Builder, site: Site) -> dict[str, Lan]:
    """Add a site's edge router, with a bridge for each LAN."""
    lab.router(site.edge, asn=65000 + site.number, tier=1)
    lans = {name: lab.lan(site.edge, site.subnet(name)) for name in site.lans}
    lab.plan(site.edge, shared_links=tuple(lan.bridge for lan in lans.values()))
    lab.bgp(site.edge, announces=site.announced)
    return lans


def _add_hosts(lab: Builder, site: Site, lans: Mapping[str, Lan], pc: str) -> dict[str, str]:
    """Add a host to each of `lans`, and return the zone of each host. A PC's name ends in `pc`."""
    zones: dict[str, str] = {}
    for name, lan in lans.items():
        if name == "server":
            host = lab.attach(f"{site.name}_srv", lan, "server")
            lab.plan(host, website=Website(f"http://{lab.ip(host)}/", kilobytes=32, downloads=DOWNLOADS))
        else:
            host = lab.attach(f"{site.name}_{name}_{pc}", lan)
        if name == "corp":
            # A PC that had learned a path's MTU would offer a smaller MSS, so one large ping could hide a fault.
            lab.plan(host, sysctls={"net.ipv4.route.min_adv_mss": "1460"})
        zones[host] = "company" if name in ROUTED else f"{site.name} {name}"
    return zones


def _add_underlay(lab: Builder, sites: Sequence[Site]) -> None:
    """Link each edge to both providers, with a static route to the other edges' links on each."""
    subnets = IPv4Network("100.64.0.0/16").subnets(new_prefix=30)
    for site in sites:
        for provider in PROVIDERS:
            lab.link(site.edge, provider, str(next(subnets)))
    for site, other in permutations(sites, 2):
        routes = {str(_uplink(lab, other, n).subnet): _provider_address(lab, site, n) for n in range(len(PROVIDERS))}
        lab.plan(site.edge, routes={**lab[site.edge].routes, **routes})


def _uplink(lab: Builder, site: Site, provider: int) -> Interface:
    return lab[site.edge].interfaces[len(site.lans) + provider]


def _provider_address(lab: Builder, site: Site, provider: int) -> str:
    return str(IPv4Network(_uplink(lab, site, provider).subnet)[2])


def _overlays(hq: Site, dc2: Site, branches: Sequence[Site]) -> Iterator[Overlay]:
    for site in (dc2, *branches):
        yield Overlay(site, hq, ("wg_hq", f"wg_{site.name}"), 0)
        yield Overlay(site, hq, ("wg_hq_b", f"wg_{site.name}_b"), 1)
        if site != dc2:
            yield Overlay(site, dc2, ("wg_dc2", f"wg_{site.name}_b"), 0)


def _add_tunnel(lab: Builder, overlay: Overlay, subnet: str, megabits: int, voice_megabits: int) -> None:
    """Add a tunnel's two interfaces, and the BGP session between them."""
    free = addresses(subnet)
    own = {overlay.hub: next(free), overlay.site: next(free)}
    ports = {site: 51820 + len(lab[site.edge].svis) for site in own}
    for near, far, name in zip((overlay.site, overlay.hub), own, overlay.names, strict=True):
        node, endpoint = lab[near.edge], f"{_uplink(lab, far, overlay.provider).ip}:{ports[far]}"
        far_ends: Mapping[str, FarEnd] = node.feature(SiteTunnels).far_ends if node.has(SiteTunnels) else {}
        lab.plan(
            near.edge,
            svis=(*node.svis, Interface(name, mac_of(near.edge, name), (own[near],), mtu=site_tunnels.MTU)),
            site_tunnels=SiteTunnels(
                {**far_ends, name: FarEnd(far.edge, endpoint, ports[near])}, megabits, voice_megabits
            ),
        )
        address, policy = own[far].partition("/")[0], "PRIMARY-IN" if overlay.is_primary else "BACKUP-IN"
        peer = BgpPeer(far.edge, address, 65000 + far.number, import_policy=policy, export_policy="WAN-OUT")
        # If both ends sent first, their WireGuard handshakes could cross, and the next try is five seconds later.
        lab.bgp(near.edge, peers=(*node.feature(Bgp).peers, replace(peer, is_passive=near == overlay.hub)))


def _add_policy(lab: Builder, site: Site, *, gives_transit: bool) -> None:
    company = in_prefix_list("COMPANY")
    lists = {"COMPANY": (f"{COMPANY} le 24",)} | ({} if gives_transit else {"OWN": site.announced})
    maps = {
        "PRIMARY-IN": (permit(company, sets=("local-preference 200",)),),
        "BACKUP-IN": (permit(company, sets=("local-preference 100",)),),
        "WAN-OUT": (permit(company if gives_transit else in_prefix_list("OWN")),),
    }
    lab.policy(site.edge, RoutingPolicy(lists, maps))


def _add_breakout(lab: Builder, site: Site) -> None:
    """Give each LAN its routing table, and translate the guest and IoT LANs' traffic on the link to isp1."""
    uplink, bridges = _uplink(lab, site, 0), dict(zip(site.lans, lab[site.edge].bridges, strict=True))
    outward = {DEFAULT_ROUTE: _provider_address(lab, site, 0), COMPANY: "reject"}
    tables = {bridge.name: RoutingTable(LANS[lan], {} if lan in ROUTED else outward) for lan, bridge in bridges.items()}
    action, local = "masquerade", [lan for lan in site.lans if lan not in ROUTED]
    if site.name == "br1":
        far = next(port for port in lab[PROVIDERS[0]].interfaces if port.subnet == uplink.subnet)
        lab.address(PROVIDERS[0], far.name, NAT_POOL[0])
        lab.address(site.edge, uplink.name, *NAT_POOL[1:])
        action = f"snat to {NAT_POOL[1].partition('/')[0]}"
    rules = NftRules(
        forward=tuple(f'oifname "{bridges[lan].name}" ct state new counter drop' for lan in local),
        source_nat=tuple(f'oifname "{uplink.name}" ip saddr {site.subnet(lan)} counter {action}' for lan in local),
    )
    lab.plan(site.edge, routing_tables=tables, nft_rules=rules)


def _zone_checks(lab: Builder, zones: Mapping[str, str]) -> Iterator[Check]:
    """Each host pings the next one of its zone, and a server beyond its gateway.

    A large lab checks only a sample of all pairs, and most of those are meant to be blocked.
    """
    for host, zone in zones.items():
        members = [name for name in zones if zones[name] == zone]
        following = members[(members.index(host) + 1) % len(members)]
        server = "public_web" if zone != "company" else "dc2_srv" if host.startswith("hq_") else "hq_srv"
        yield from (Reach(node=host, peer=peer, address=lab.ip(peer)) for peer in (following, server) if peer != host)


def _wan_checks(lab: Builder, sites: Sequence[Site], overlays: Sequence[Overlay]) -> Iterator[Check]:
    """The preferred tunnel and its voice class, the routes on every tunnel, and that no branch gives transit."""

    def learns(near: Site, tunnel: str, far: Site, prefix: str, *, never: bool = False) -> BgpRoute:
        own = next(interface for interface in lab[near.edge].svis if interface.name == tunnel)
        address = next(peer.address for peer in lab[near.edge].feature(Bgp).peers if own.is_on_link(peer.address))
        return BgpRoute(node=near.edge, peer=far.edge, prefix=prefix, neighbor=address, is_forbidden=never)

    for overlay in overlays:
        site, hub, (at_site, at_hub) = overlay.site, overlay.hub, overlay.names
        yield from (learns(site, at_site, hub, prefix) for prefix in hub.announced)
        yield from (learns(hub, at_hub, site, prefix) for prefix in site.announced)
        if hub != sites[0]:
            yield learns(hub, at_hub, site, sites[0].announced[0], never=True)
        if overlay.is_primary:
            elsewhere = (prefix for other in sites if other != site for prefix in other.announced)
            yield Routes(node=site.edge, routes=dict.fromkeys(elsewhere, (at_site,)))
            yield Routes(node=hub.edge, routes=dict.fromkeys(site.announced, (at_hub,)))
            caller, called = (f"{each.name}_corp_pc" for each in (site, hub))
            yield Burst(node=caller, peer=called, address=lab.ip(called), dscp=site_tunnels.VOICE_DSCP)


enterprise_branch = Scenario("Branches on WireGuard over two providers, with BGP, QoS and NAT", build, ("s", "m", "l"))
