"""An office with a firewall: staff PCs — office_router — edge_firewall — a guest, a DMZ and a payroll server."""

from netdrill.core.features.web import Website
from netdrill.core.network import Network, Scenario, Size
from netdrill.scenarios.builder import Builder

STAFF, GUESTS, DMZ, PAYROLL = "10.1.0.0/24", "10.2.0.0/24", "10.3.0.0/24", "10.4.0.0/24"

BRIEF = (
    "An office on OSPF. Staff PCs share a LAN on br0 of the office router. The firewall joins that router to a "
    "guest LAN, a payroll server, and a DMZ on br0 with a DNS server and a web server. Policy: nothing may pass "
    f"between the guests ({GUESTS}) and the staff ({STAFF}) or payroll ({PAYROLL}), which the firewall's nftables "
    "rules enforce. All other PCs and servers should reach each other, and a PC should at once get any site that "
    "it may reach, by its name in the zone `office`. By design, only PCs have a resolver. There is no IPv6 and no "
    "route to the Internet."
)


def build(_: Size | None) -> Network:
    lab = Builder("office_firewall")
    firewall, router = lab.router("edge_firewall", area=0), lab.router("office_router", area=0, tier=1)
    lab.link(firewall, router)
    dmz, staff = lab.lan(firewall, DMZ), lab.lan(router, STAFF)
    dns = lab.attach("dns_server", dmz, "server")
    sites = {
        "www": lab.attach("web_server", dmz, "server"),
        "payroll": lab.host("payroll_server", router=firewall, lan=PAYROLL, role="server"),
    }
    for name, server in sites.items():
        lab.plan(server, website=Website(f"http://{name}.office/"))
    lab.plan(dns, zones={"office": {name: lab.ip(node) for name, node in {"ns1": dns, **sites}.items()}})
    for pc in (
        *(lab.attach(f"staff_pc_{n}", staff) for n in (1, 2)),
        lab.host("guest_pc", router=firewall, lan=GUESTS),
    ):
        lab.plan(pc, resolvers=(lab.ip(dns),))
    lab.plan(firewall, denied_subnet_pairs=((GUESTS, STAFF), (GUESTS, PAYROLL)))
    return lab.build(BRIEF)


office_firewall = Scenario("An office whose firewall keeps guests from staff and payroll", build)
