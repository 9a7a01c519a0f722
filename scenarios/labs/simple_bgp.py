"""Two routers with one eBGP session: pc1 — router1 — router2 — pc2."""

from netdrill.core.network import Network, Scenario, Size
from netdrill.scenarios.builder import Builder

BRIEF = (
    "Two networks, each with one router and one PC, exchange routes over a single eBGP session. "
    "The PCs should reach each other. By design, the link between the routers is not announced, so a ping "
    "from a router to the far PC gets no reply unless it is sent from the router's LAN address. There is no "
    "DNS, no IPv6, no web server and no route to the Internet."
)


def build(_: Size | None) -> Network:
    lab = Builder("simple_bgp")
    lab.link(lab.router("router1", asn=1), lab.router("router2", asn=2), "193.10.11.0/24")
    lab.host("pc1", router="router1", lan="195.11.14.0/24")
    lab.host("pc2", router="router2", lan="200.1.1.0/24")
    return lab.build(BRIEF)


simple_bgp = Scenario("Two routers, two PCs and one eBGP session", build)
