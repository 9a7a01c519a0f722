"""Two campuses on OSPF, whose access switches hang from port-channels."""

from netdrill.core.features.web import Website
from netdrill.core.network import Network, Scenario, Size
from netdrill.scenarios.builder import Builder

VLANS = {"staff": 10, "students": 20}

BRIEF = (
    "Two campuses on OSPF area 0, whose routers are linked directly and through a WAN router. On each, a multilayer "
    "switch holds the SVIs of VLAN 10 (staff) and VLAN 20 (students), and reaches its access switch by a trunk on "
    "bond0, a port-channel of two links under LACP. Switching is by Open vSwitch, on br0. The web server is on a LAN "
    "of the WAN router. Addresses are static. All PCs and servers should reach each other, and any PC should get "
    "the site at once. There is no spanning tree, no DNS, no IPv6 and no route to the Internet."
)


def build(_: Size | None) -> Network:
    lab = Builder("two_campuses")
    wan = lab.router("wan_router", area=0)
    web = lab.host("web_server", router=wan, lan="10.0.0.0/24", role="server")
    lab.plan(web, website=Website(f"http://{lab.ip(web)}/"))
    for number, campus in enumerate(("city", "park"), start=1):
        router, core = lab.router(f"router_{campus}", area=0, tier=1), lab.router(f"core_{campus}", area=0, tier=2)
        access = lab.node(f"access_{campus}", "switch", 3)
        lab.link(wan, router)
        lab.link(router, core)
        lab.trunk(core, access, list(VLANS.values()), members=2)
        for users, vlan in VLANS.items():
            lab.attach(f"pc_{campus}_{users}", lab.vlan(vlan, f"10.{number}.{vlan}.0/24", core).on(access))
    lab.link("router_city", "router_park")
    return lab.build(BRIEF)


two_campuses = Scenario("Two campuses on OSPF, with SVIs and port-channels", build)
