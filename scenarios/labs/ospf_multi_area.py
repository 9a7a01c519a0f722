"""OSPF in four areas, with a stub area, a virtual link, and a RIP domain that is redistributed."""

from itertools import combinations

from netdrill.core.features.rip import Rip
from netdrill.core.features.web import Website
from netdrill.core.network import Network, Scenario, Size
from netdrill.scenarios.builder import Builder

AREAS = {"r1": 0, "r2": 0, "r3": 0, "r4": 1, "r5": 2, "r6": 3}
TIERS = {"r1": 0, "r2": 0, "r3": 0, "r4": 1, "r5": 2, "r6": 1}

BRIEF = (
    "Multi-area OSPF. r1, r2 and r3 form the backbone. Area 1 joins r2 and r4. Area 2 joins r4 and r5, and reaches "
    "the backbone by a virtual link between r4 and r2. Area 3, of r3 and r6, is a stub area. r7 speaks only RIP, with "
    "r1, which redistributes each protocol into the other. Router rN has the loopback 10.255.0.N, which is its id, "
    "and which PCs should reach. Addresses are static. All PCs and servers should reach each other, and any PC should "
    "get the site at once. There is no DNS, no IPv6 and no route to the Internet."
)


def build(_: Size | None) -> Network:
    lab = Builder("ospf_multi_area")
    for name, area in AREAS.items():
        lab.router(name, area=area, tier=TIERS[name])
    lab.router("r7", tier=1)
    lab.plan("r1", rip=Rip((), redistributes=("connected", "ospf")))
    for number in range(1, 8):
        lab.loopback(f"r{number}", f"10.255.0.{number}")
    for a, b in (*combinations(("r1", "r2", "r3"), 2), ("r2", "r4"), ("r4", "r5"), ("r3", "r6"), ("r1", "r7")):
        lab.link(a, b)
    lab.ospf("r1", redistributes=("rip",))
    lab.ospf("r2", virtual_links={"10.255.0.4": 1})
    lab.ospf("r4", virtual_links={"10.255.0.2": 1})
    for name in ("r3", "r6"):
        lab.ospf(name, stubs=(3,))
    for number, host in ((5, "pc_area2"), (6, "pc_stub"), (7, "pc_rip")):
        lab.host(host, router=f"r{number}", lan=f"10.{number}.0.0/24")
    web = lab.host("web_server", router="r2", lan="10.2.0.0/24", role="server")
    lab.plan(web, website=Website(f"http://{lab.ip(web)}/"))
    return lab.build(BRIEF, shortest_paths=False)


ospf_multi_area = Scenario("OSPF with a stub area, a virtual link and redistribution from RIP", build)
