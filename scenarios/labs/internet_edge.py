r"""A company's Internet edge, with two providers, a pair of stateful firewalls, a load balancer and split DNS.

                isp_a — edge_1 — firewall_1
              /           |                 \
    internet              |                  core — staff and servers
              \           |                 /
                isp_b — edge_2 — firewall_2
"""

from collections.abc import Iterator
from itertools import product

from netdrill.core.checks import BgpRoute, Blocked, Check, Fetch, Resolve, Routes
from netdrill.core.features.bgp import Bgp
from netdrill.core.features.firewall import NftRules
from netdrill.core.features.policy import Clause, RoutingPolicy, deny, in_prefix_list, permit
from netdrill.core.features.web import Website
from netdrill.core.network import DEFAULT_ROUTE, Network, Scenario, Size
from netdrill.scenarios.builder import Builder

OUR_AS, BACKUP_COMMUNITY = 64496, "64502:80"
BLOCK, SERVICES, PUBLIC_WEB, PUBLIC_DNS = "203.0.113.0/24", "203.0.113.0/25", "203.0.113.80", "203.0.113.53"
STAFF, SERVERS, FAR_LAN = "10.10.0.0/24", "10.20.0.0/24", "198.51.100.0/24"
ZONE, SHOP = "shop.example", "www.shop.example"
PATHS = (("isp_a", "edge_1", "firewall_1"), ("isp_b", "edge_2", "firewall_2"))  # the primary, and the backup
PREFIX_LISTS = {
    "DEFAULT": (DEFAULT_ROUTE,),
    "BLOCK": (BLOCK,),
    "PUBLIC": (f"{BLOCK} le 32",),
    "INSIDE": ("10.0.0.0/8 le 24", SERVICES),
}

BRIEF = (
    f"A company's Internet edge, on BGP throughout. edge_1 and edge_2 are in AS {OUR_AS}, and announce {BLOCK} to "
    "their providers, isp_a and isp_b. They must announce nothing else, and give no transit. The main path is isp_a, "
    "edge_1, firewall_1 and the core, and all traffic should use it, in both directions. The path over isp_b, edge_2 "
    "and firewall_2 is the backup, and should have its routes ready; isp_b treats a route with the community "
    f"{BACKUP_COMMUNITY} as a last resort. The firewalls are stateful, and share no state. They translate {PUBLIC_WEB} "
    f"to the load balancer and {PUBLIC_DNS} to the public DNS server, and hide the staff behind their own loopback "
    "addresses. Private prefixes must not be announced beyond them. Policy: from outside, only HTTPS to the load "
    "balancer and DNS over UDP may come in, and only the staff may go out. Everything inside should reach all else "
    f"inside. DNS is split: for {SHOP}, the staff's resolver gives the load balancer's private address, and the public "
    f"one, which outside users ask, gives {PUBLIC_WEB}. Every PC should get https://{SHOP}/ and the partner's site at "
    "once, and the staff the intranet too. By design, links between routers aren't announced, and there is no IPv6."
)


def build(_: Size | None) -> Network:
    lab = Builder("internet_edge", transit="172.16.0.0/24")
    internet = lab.router("internet", asn=64500)
    core = lab.router("core", asn=65100, tier=4)
    for number, (isp, edge, firewall) in enumerate(PATHS, start=1):
        lab.link(internet, lab.router(isp, asn=64500 + number, tier=1), f"100.64.0.{4 * number}/30")
        lab.link(isp, lab.router(edge, asn=OUR_AS, tier=2), f"100.64.1.{4 * number}/30")
        lab.link(edge, lab.router(firewall, asn=65100 + number, tier=3))
        lab.link(firewall, core)
        lab.loopback(firewall, f"203.0.113.{200 + number}")
        lab.announce(edge, BLOCK, via="blackhole")
    lab.link("edge_1", "edge_2")
    for near, far in (("edge_1", "edge_2"), ("edge_2", "edge_1")):
        lab.peer(near, far, source=lab[near].interfaces[-1].ip)
    lab.announce(internet, DEFAULT_ROUTE, via="blackhole")
    lab.announce(core, SERVICES, via="blackhole")
    _add_policy(lab)

    far_lan, staff_lan, farm = lab.lan(internet, FAR_LAN), lab.lan(core, STAFF), lab.lan(core, SERVERS)
    customers = [lab.attach("customer_1", far_lan), lab.host("customer_2", router="isp_b", lan="192.0.2.0/24")]
    partner = lab.attach("partner_web", far_lan, "server")
    staff = [lab.attach(f"staff_pc_{n}", staff_lan) for n in (1, 2)]
    names = ("load_balancer", "intranet_web", "inside_dns", "public_dns")
    balancer, intranet, inside_dns, public_dns = servers = [lab.attach(name, farm, "server") for name in names]
    backends = tuple(lab.attach(f"shop_web_{n}", farm, "backend") for n in (1, 2))
    for server in (*backends, partner):
        lab.plan(server, website=Website(f"http://{lab.ip(server)}/"))
    lab.plan(balancer, website=Website(f"https://{SHOP}/", backends))
    lab.plan(intranet, website=Website(f"http://intranet.{ZONE}/"))
    inside_names = {"ns1": inside_dns, "www": balancer, "intranet": intranet}
    lab.plan(inside_dns, zones={ZONE: {name: lab.ip(node) for name, node in inside_names.items()}})
    lab.plan(public_dns, zones={ZONE: {"ns1": PUBLIC_DNS, "www": PUBLIC_WEB}})
    for pc in (*staff, *customers):
        lab.plan(pc, resolvers=(lab.ip(inside_dns) if pc in staff else PUBLIC_DNS,))
    for *_path, firewall in PATHS:
        lab.plan(firewall, nft_rules=_firewall_rules(lab.loopback_of(firewall), lab.ip(balancer), lab.ip(public_dns)))
    for name in (internet, "isp_a", "isp_b", partner, *customers):
        lab.plan(name, is_external=True)

    outside = [partner, *customers]
    checks = (*_routing_checks(lab), *(check for pc in customers for check in _public_checks(pc, balancer, public_dns)))
    return lab.build(BRIEF, outside=outside, shortest_paths=False, apart=product(servers, outside), checks=checks)


def _add_policy(lab: Builder) -> None:
    def apply(router: str, neighbour: str, direction: str, *clauses: Clause) -> None:
        """Filter what a router accepts `FROM` a neighbour, or announces `TO` it."""
        name = f"{direction}-{neighbour.upper().replace('_', '-')}"
        matches = [match for clause in clauses for match in clause.matches]
        lists = {key: entries for key, entries in PREFIX_LISTS.items() if in_prefix_list(key) in matches}
        lab.policy(router, RoutingPolicy(lists, {name: clauses}))
        lab.peer(router, neighbour, **{"import_policy" if direction == "FROM" else "export_policy": name})

    default, block, public, inside = map(in_prefix_list, PREFIX_LISTS)
    as_backup = (f"community {BACKUP_COMMUNITY}", f"as-path prepend {OUR_AS} {OUR_AS}")
    for (isp, edge, firewall), preference, marks in zip(PATHS, (200, 100), ((), as_backup), strict=True):
        preferred = (f"local-preference {preference}",)
        apply(edge, isp, "FROM", deny(public), permit(sets=preferred))
        apply(edge, isp, "TO", permit(block, sets=marks))
        apply(edge, firewall, "FROM", permit(sets=preferred))
        apply(edge, firewall, "TO", permit(default))
        apply(firewall, edge, "TO", permit(public))
        apply("core", firewall, "FROM", permit(default, sets=preferred))
        apply("core", firewall, "TO", permit(inside))
    # Only isp_a filters its customer's routes, so isp_b passes on whatever is leaked to it.
    for_customers = ("local-preference 200",)
    apply("isp_a", "edge_1", "FROM", permit(block, sets=for_customers))
    apply(
        "isp_b", "edge_2", "FROM", permit("community BACKUP", sets=("local-preference 80",)), permit(sets=for_customers)
    )
    lab.policy("isp_b", RoutingPolicy(community_lists={"BACKUP": (BACKUP_COMMUNITY,)}))


def _firewall_rules(own_address: str, balancer: str, dns: str) -> NftRules:
    """The rules of a firewall, whose eth0 is outside and eth1 inside."""
    return NftRules(
        forward=(
            "ct state invalid counter drop",
            "ct state established,related counter accept",
            f'iifname "eth1" ip saddr {STAFF} counter accept',
            f'iifname "eth0" ip daddr {balancer} tcp dport 443 counter accept',
            f'iifname "eth0" ip daddr {dns} udp dport 53 counter accept',
            "counter drop",
        ),
        destination_nat=(
            f'iifname "eth0" ip daddr {PUBLIC_WEB} counter dnat to {balancer}',
            f'iifname "eth0" ip daddr {PUBLIC_DNS} counter dnat to {dns}',
        ),
        source_nat=(f'oifname "eth0" ip saddr 10.0.0.0/8 counter snat to {own_address}',),
    )


def _public_checks(customer: str, balancer: str, dns: str) -> Iterator[Check]:
    yield Resolve(node=customer, peer=dns, name=SHOP, address=PUBLIC_WEB)
    yield Fetch(node=customer, peer=balancer, url=f"https://{SHOP}/", text=f"<title>{SHOP}</title>")
    yield Blocked(node=customer, peer=balancer, address=PUBLIC_WEB, port=22, is_dropped=True)
    yield Blocked(node=customer, peer=dns, address=PUBLIC_DNS, port=22, is_dropped=True)


def _routing_checks(lab: Builder) -> Iterator[Check]:
    """The preferred path, the backup's routes, and what must not be announced."""

    def address(router: str, neighbour: str) -> str:
        return next(peer.address for peer in lab[router].feature(Bgp).peers if peer.node == neighbour)

    def learns(router: str, prefix: str, neighbour: str, *, never: bool = False) -> BgpRoute:
        return BgpRoute(
            node=router, peer=neighbour, prefix=prefix, neighbor=address(router, neighbour), is_forbidden=never
        )

    for router, prefix, neighbour in (
        ("core", DEFAULT_ROUTE, "firewall_1"),
        ("edge_1", DEFAULT_ROUTE, "isp_a"),
        ("edge_1", SERVICES, "firewall_1"),
        ("edge_2", DEFAULT_ROUTE, "edge_1"),
        ("edge_2", SERVICES, "edge_1"),
        ("internet", BLOCK, "isp_a"),
        ("isp_b", BLOCK, "internet"),
    ):
        port = next(i.name for i in lab[router].interfaces if i.is_on_link(address(router, neighbour)))
        yield Routes(node=router, routes={prefix: (port,)})
    for isp, edge, firewall in PATHS:
        yield from (learns(edge, DEFAULT_ROUTE, isp), learns("core", DEFAULT_ROUTE, firewall))
        yield from (learns(isp, BLOCK, edge), learns(edge, SERVICES, firewall))
        for private in (STAFF, SERVERS):
            yield from (learns(firewall, private, "core"), learns(edge, private, firewall, never=True))
    yield from (learns("isp_b", prefix, "edge_2", never=True) for prefix in (FAR_LAN, SERVICES))


internet_edge = Scenario("An Internet edge with two providers, a firewall pair, NAT, TLS and split DNS", build)
