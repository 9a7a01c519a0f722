"""A data-centre fabric: super-spines over pods of spines and leaves, with a PC on each leaf."""

from netdrill.core.network import Network, Scenario, Size
from netdrill.scenarios.builder import Builder
from netdrill.scenarios.labs.clos import fabric

SHAPES = {"s": (1, 2), "m": (2, 4), "l": (4, 8)}  # pods, and the spines and leaves in each

BRIEF = (
    "A data-centre Clos fabric with eBGP on every router link and equal-cost multipath. Every super-spine "
    "links to every spine, and within a pod every spine links to every leaf. Each leaf announces the LAN of "
    "its PC, and all PCs should reach each other. By design, the super-spines share one AS number, spines "
    "and super-spines announce nothing of their own, and router-to-router links are not announced, so their "
    "addresses answer only direct neighbours, and a ping from a router to a distant PC gets no reply. There "
    "is no DNS, no IPv6, no web server and no route to the Internet."
)


def build(size: Size | None) -> Network:
    pods, width = SHAPES[size or "s"]
    lab = Builder("dc_clos_bgp")
    for pod, leaves in enumerate(fabric(lab, pods, width, width)):
        for n, leaf in enumerate(leaves):
            lab.host(f"pc_{pod}_{n}", router=leaf, lan=f"10.{pod}.{n}.0/24")
    return lab.build(BRIEF)


dc_clos_bgp = Scenario("A three-tier Clos fabric on eBGP", build, sizes=("s", "m", "l"))
