"""Three sites on RIP, each with a router on a stick."""

from itertools import combinations

from netdrill.core.features.web import Website
from netdrill.core.network import Network, Scenario, Size
from netdrill.scenarios.builder import Builder

SITES = {"hq": (10, 50), "north": (10, 20), "south": (20, 51)}  # their VLANs
SERVERS = 50

BRIEF = (
    "Three sites, whose routers form a triangle on RIP version 2. Each is a router on a stick: its eth2 is a trunk to "
    "the site's switch, and the gateway of VLAN N is its sub-interface eth2.N. Trunks, access ports and "
    "sub-interfaces are ports of Open vSwitch, on br0. The head office's router has a static default route to the "
    "provider and announces it, and the provider has a static route back for 10.0.0.0/8. Addresses are static. All "
    "PCs and servers should reach each other, and any PC should get any site at once. There is no DNS, no NAT and "
    "no IPv6."
)


def build(_: Size | None) -> Network:
    lab = Builder("three_sites", transit="10.0.0.0/24")
    routers = {site: lab.router(f"router_{site}", tier=1) for site in SITES}
    for a, b in combinations(routers.values(), 2):
        lab.link(a, b)
    for number, (site, vlans) in enumerate(SITES.items(), start=1):
        switch = lab.node(f"switch_{site}", "switch", 2)
        lab.trunk(routers[site], switch, vlans)
        for vlan in vlans:
            lan = lab.vlan(vlan, f"10.{number}.{vlan}.0/24", routers[site], name=f"eth2.{vlan}").on(switch)
            if vlan == SERVERS:
                lab.attach("web_server", lan, "server")
            else:
                lab.attach(f"pc_{site}_{vlan}", lan)
    isp = lab.node("isp", "router", 0, routes={"10.0.0.0/8": "203.0.113.2"}, is_external=True)
    lab.uplink(routers["hq"], isp, "203.0.113.0/30")
    lab.host("internet_server", router=isp, lan="198.51.100.0/24", role="server")
    for server in ("web_server", "internet_server"):
        lab.plan(server, website=Website(f"http://{lab.ip(server)}/"))
    return lab.build(BRIEF, shortest_paths=False)


three_sites = Scenario("Three sites on RIP, each with a router on a stick", build)
