"""A meshed office behind a gateway, server zones outside it, RIP throughout, and a WireGuard overlay."""

from itertools import combinations

from netdrill.core.features.vpn import Tunnel
from netdrill.core.features.web import Website
from netdrill.core.network import Network, Scenario, Size
from netdrill.scenarios.builder import Builder

SHAPES = {"s": (2, 1, 2), "m": (4, 2, 4), "l": (8, 4, 8)}  # inside routers, zones, and web servers in each
HUB = "vpn_server_1"
MEMBERS = {"pc1": "172.16.1.11", "web_server_1_1": "172.16.1.21", "web_server_1_2": "172.16.1.22"}

BRIEF = (
    "A small internet on RIP. The inside routers are fully meshed, each with one PC, and the first two link to "
    "a gateway router. Each external router links to the gateway, and bridges a zone of web servers on br0. All "
    f"PCs and servers should reach each other. {HUB} is the hub of a WireGuard VPN on wg0, 172.16.1.0/24, whose "
    f"members are {', '.join(MEMBERS)}. By design, the members' sites are served only over the VPN, so only to "
    "members; any PC should get any other site at once. There is no DNS, no IPv6 and no route to the Internet."
)


def build(size: Size | None) -> Network:
    routers, zones, servers = SHAPES[size or "s"]
    lab = Builder("rip_small_internet_vpn", transit="192.168.0.0/16")
    inside = [lab.router(f"router{n + 1}", tier=1) for n in range(routers)]
    for a, b in combinations(inside, 2):
        lab.link(a, b)
    for n, router in enumerate(inside):
        lab.plan(lab.host(f"pc{n + 1}", router=router, lan=f"10.0.{n}.0/24"), tier=0)
    gateway = lab.router("gateway_router", tier=2)
    for router in inside[:2]:
        lab.link(router, gateway)
    for zone in range(1, zones + 1):
        lab.link(gateway, external := lab.router(f"external_router_{zone}", tier=3))
        lan = lab.lan(external, f"20.0.{zone - 1}.0/24")
        if zone == 1:
            lab.attach(HUB, lan, "server")
        for n in range(1, servers + 1):
            web = lab.attach(f"web_server_{zone}_{n}", lan, "server")
            lab.plan(web, website=Website(f"http://{MEMBERS.get(web, lab.ip(web))}/"))

    lab.plan(HUB, tunnel=Tunnel("172.16.1.1/24", {name: f"{ip}/32" for name, ip in MEMBERS.items()}, hub=True))
    for name, ip in MEMBERS.items():
        lab.plan(name, tunnel=Tunnel(f"{ip}/24", {HUB: "172.16.1.0/24"}))
    return lab.build(BRIEF)


rip_small_internet_vpn = Scenario("A small internet on RIP, with a WireGuard VPN", build, sizes=("s", "m", "l"))
