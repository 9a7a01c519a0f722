"""A college: three routers in a chain on RIP, each with two switched departments."""

from itertools import pairwise

from netdrill.core.features.web import Website
from netdrill.core.network import Network, Scenario, Size
from netdrill.scenarios.builder import Builder

BUILDINGS = {"east": ("physics", "maths"), "main": ("office", "servers"), "west": ("arts", "library")}

BRIEF = (
    "A college on RIP version 2. The routers of three buildings form a chain, and each has two departments: a LAN on "
    "one of its bridges, which leads to that department's switch. Addresses are static. All PCs and servers should "
    "reach each other, and any PC should get the portal at once, by its name in the zone `college`. By design, the "
    "switches are plain Linux bridges with no address, and only PCs have a resolver. There is no IPv6 and no route "
    "to the Internet."
)


def build(_: Size | None) -> Network:
    lab = Builder("college_rip", transit="10.0.0.0/24")
    routers = {building: lab.router(f"router_{building}") for building in BUILDINGS}
    for a, b in pairwise(routers.values()):
        lab.link(a, b)
    departments = [(routers[building], name) for building, names in BUILDINGS.items() for name in names]
    lans = {
        name: lab.switch(f"switch_{name}", lab.lan(router, f"192.168.{number}.0/24"))
        for number, (router, name) in enumerate(departments, start=1)
    }
    dns, web = (lab.attach(name, lans["servers"], "server") for name in ("dns_server", "web_server"))
    lab.plan(web, website=Website("http://portal.college/"))
    lab.plan(dns, zones={"college": {"ns1": lab.ip(dns), "portal": lab.ip(web)}})
    for name in ("physics_1", "physics_2", "maths_1", "office_1", "arts_1", "library_1"):
        lab.plan(lab.attach(f"pc_{name}", lans[name.partition("_")[0]]), resolvers=(lab.ip(dns),))
    return lab.build(BRIEF)


college_rip = Scenario("A college on RIP, with a switch for each department", build)
