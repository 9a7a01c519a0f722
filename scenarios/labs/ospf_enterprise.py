"""A campus on OSPF: a core triangle, distribution routers over access switches, and a server farm."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations, product

from netdrill.core.features.dhcp import Scope
from netdrill.core.features.dns import DnsServer
from netdrill.core.features.web import Website
from netdrill.core.network import Network, Scenario, Size
from netdrill.scenarios.builder import Builder, Lan

WIDTHS = {"s": 1, "m": 2, "l": 4}  # distribution routers under a core, switches under each, and PCs on each
SMALL_PAGE = {"small": 1}  # kB

_CAMPUS = (
    "A campus network on OSPF. Three core routers form a triangle in area 0. The distribution routers under the "
    "first two are in area 1, and each bridges its access switches into one user LAN on br0. The servers share "
    "a LAN on br0 of a router off the third core, in area 0. All PCs and servers should reach each other, and any "
    "PC should get any site at once, by its name in the zone `local`. {} By design, access switches are plain "
    "Linux bridges with no address, and only PCs have a resolver. There is no IPv6 and no route to the Internet."
)
STATIC_BRIEF = _CAMPUS.format("Addresses are static.")
DHCP_BRIEF = _CAMPUS.format(
    "PCs get a reserved address, their gateway and their DNS server by DHCP, through a relay on their distribution "
    "router, and renew every 15 s. One site is a load balancer, whose backends only it can reach."
)


def build_static(size: Size | None) -> Network:
    lab = Builder("ospf_enterprise_static")
    _campus(lab, WIDTHS[size or "s"], "switch_dist", "switch_server_access", leased=False)
    return lab.build(STATIC_BRIEF)


def build_dhcp(size: Size | None) -> Network:
    lab = Builder("ospf_enterprise_dhcp")
    farm, scopes = _campus(lab, WIDTHS[size or "s"], "router_dist", "server_access_router", leased=True)
    _add_balancer_and_dhcp(lab, farm, scopes)
    return lab.build(DHCP_BRIEF)


def build_campus_lan(size: Size | None) -> Network:
    """The campus with DHCP, in which the servers have their router's first ports, and its uplink is the last."""
    lab, width = Builder("campus_lan"), WIDTHS[size or "s"]
    farm, scopes = _campus(lab, width, "router_dist", "server_access_router", leased=True, has_farm_uplink=False)
    _add_balancer_and_dhcp(lab, farm, scopes)
    lab.link("router_core_3", farm.node)
    lab.plan("load_balancer", shared_links=("br0",))
    for name in (*(f"web_server_{n}" for n in range(4)), *lab["load_balancer"].feature(Website).backends):
        lab.plan(name, website=replace(lab[name].feature(Website), downloads=SMALL_PAGE))
    return lab.build(f"{DHCP_BRIEF} Every site also serves /small.")


def _add_balancer_and_dhcp(lab: Builder, farm: Lan, scopes: Mapping[str, Scope]) -> None:
    balancer = lab.attach("load_balancer", farm, "server")
    pool = lab.lan(balancer, "20.200.0.0/24")
    backends = tuple(lab.attach(f"backend_web_{n}", pool, "backend") for n in range(3))
    for backend in backends:
        lab.plan(backend, website=Website(f"http://{lab.ip(backend)}/"))
    lab.plan(balancer, website=Website("http://web99.local/", backends))
    lab.plan(
        "dns_server",
        zones={"local": {**lab["dns_server"].feature(DnsServer).zones["local"], "web99": lab.ip(balancer)}},
    )
    lab.plan(lab.attach("dhcp_server", farm, "server"), scopes=scopes)


def _campus(
    lab: Builder, width: int, dist: str, farm_router: str, *, leased: bool, has_farm_uplink: bool = True
) -> tuple[Lan, dict[str, Scope]]:
    cores = [lab.router(f"router_core_{n}", area=0, tier=0) for n in (1, 2, 3)]
    for pair in combinations(cores, 2):
        lab.link(*pair)
    lab.router(farm_router, area=0, tier=1)
    if has_farm_uplink:
        lab.link(cores[2], farm_router)
    farm = lab.lan(farm_router, "10.200.0.0/24")
    dns = lab.attach("dns_server", farm, "server")
    names, resolvers = {"ns1": lab.ip(dns)}, (lab.ip(dns),)
    for n in range(4):
        web = lab.attach(f"web_server_{n}", farm, "server")
        lab.plan(web, website=Website(f"http://web{n}.local/"))
        names[f"web{n}"] = lab.ip(web)
    lab.plan(dns, zones={"local": names})

    scopes, each = {}, range(1, width + 1)
    for c, d in product((1, 2), each):
        router, subnet = lab.router(f"{dist}_{c}_{d}", area=1, tier=1), f"10.{c}.{d}.0/24"
        lab.link(cores[c - 1], router)
        lan = lab.lan(router, subnet, first=10 if leased else 2)
        scopes[subnet] = Scope(lan.gateway or "", resolvers)
        for a in each:
            access = lab.switch(f"switch_access_{c}_{d}_{a}", lan)
            for h in each:
                lab.plan(lab.attach(f"pc_{c}_{d}_{a}_{h}", access, leased=leased), resolvers=resolvers)
    return farm, scopes


ospf_enterprise_static = Scenario("A campus on OSPF, with DNS and web servers", build_static, sizes=("s", "m", "l"))
ospf_enterprise_dhcp = Scenario("The campus with DHCP and a load balancer", build_dhcp, sizes=("s", "m", "l"))
campus_lan = Scenario("The campus with DHCP, as NIKA 0.2 has it", build_campus_lan, sizes=("s", "m", "l"))
