"""Two offices on VLANs behind one core, with VRRP, spanning tree, DHCP relay, an ACL and NAT."""

from netdrill.core.features.dhcp import Scope
from netdrill.core.features.switching import Switching
from netdrill.core.features.web import Website
from netdrill.core.network import Network, Scenario, Size
from netdrill.scenarios.builder import Builder

A_STAFF, A_GUESTS, B_STAFF, B_LAB = "10.1.10.0/24", "10.1.20.0/24", "10.2.10.0/24", "10.2.30.0/24"

BRIEF = (
    "A campus of two offices on OSPF area 0. Office A has two multilayer switches, which share the gateways of "
    "VLAN 10 (staff; dist_a1 is the master) and VLAN 20 (guests; dist_a2 is) by VRRP on keepalived. They and "
    "access_a form a triangle of trunks under RSTP, with dist_a1 as the root. Office B has one multilayer switch, "
    "with VLANs 10 and 30. Switching is by Open vSwitch, on br0. PCs get a reserved address, their gateway and their "
    "DNS server by DHCP, through relays on those switches. The servers share a LAN on br0 of the core. The edge "
    "router has a static default route to the provider, announces it, and hides the campus behind NAT. Policy: "
    f"nothing may pass between A's guests ({A_GUESTS}) and B's staff ({B_STAFF}), which the core's nftables rules "
    "enforce, and nothing may come in from the Internet unasked. All other PCs and servers should reach each other "
    "and the Internet, and any PC should get any site at once, by its name in the zone `campus`. By design, only PCs "
    "have a resolver, the provider has no route to the campus, and there is no IPv6."
)


def build(_: Size | None) -> Network:
    lab = Builder("campus_two_offices")
    isp = lab.node("isp", "router", 0, is_external=True)
    edge, core = lab.router("edge", area=0, tier=1), lab.router("core", area=0, tier=2)
    lab.uplink(edge, isp, "203.0.113.0/30")
    lab.link(edge, core)
    lab.plan(edge, nat="eth0")
    lab.plan(core, denied_subnet_pairs=((A_GUESTS, B_STAFF),))
    a1, a2, b = (lab.router(name, area=0, tier=3) for name in ("dist_a1", "dist_a2", "dist_b"))
    for dist in (a1, a2, b):
        lab.link(core, dist)

    access_a, access_b = lab.node("access_a", "switch", 4), lab.node("access_b", "switch", 4)
    for switch, priority in ((a1, 4096), (a2, 8192), (access_a, 32768)):
        lab.plan(switch, switching=Switching(priority))
    lab.trunk(a1, a2, [10, 20])
    lab.trunk(a1, access_a, [10, 20])
    lab.trunk(a2, access_a, [10, 20], blocked=True)
    lab.trunk(b, access_b, [10, 30])
    desks = {
        "pc_a_staff": (A_STAFF, lab.vlan(10, A_STAFF, a1, a2).on(access_a)),
        "pc_a_guest": (A_GUESTS, lab.vlan(20, A_GUESTS, a2, a1).on(access_a)),
        "pc_b_staff": (B_STAFF, lab.vlan(10, B_STAFF, b).on(access_b)),
        "pc_b_lab": (B_LAB, lab.vlan(30, B_LAB, b).on(access_b)),
    }

    farm = lab.lan(core, "10.0.0.0/24")
    dns, dhcp, intranet = (lab.attach(name, farm, "server") for name in ("dns_server", "dhcp_server", "intranet"))
    internet = lab.host("internet_server", router=isp, lan="198.51.100.0/24", role="server")
    lab.plan(internet, is_external=True)
    sites = {"intranet": intranet, "news": internet}
    for name, server in sites.items():
        lab.plan(server, website=Website(f"http://{name}.campus/"))
    lab.plan(dns, zones={"campus": {name: lab.ip(node) for name, node in {"ns1": dns, **sites}.items()}})
    for pc, (_subnet, vlan) in desks.items():
        lab.plan(lab.attach(pc, vlan, leased=True), resolvers=(lab.ip(dns),))
    lab.plan(dhcp, scopes={subnet: Scope(vlan.gateway or "", (lab.ip(dns),)) for subnet, vlan in desks.values()})
    return lab.build(BRIEF, outside=[internet], shortest_paths=False)


campus_two_offices = Scenario("Two offices on VLANs, with VRRP, spanning tree, DHCP relay, an ACL and NAT", build)
