"""A Kubernetes cluster in one pod of a BGP fat tree, and a client two providers away from the other pod."""

from itertools import product

from netdrill.core.network import Network, Scenario, Size
from netdrill.scenarios.builder import Builder
from netdrill.scenarios.labs.cluster import App, Blueprint

SITE = "101.0.0.1"
RACKS = {1: ("controller", "worker1", "worker2"), 2: ("worker3", "worker4", "worker5")}  # by leaf of the first pod

BRIEF = (
    "A fat tree of two pods, with eBGP on every router link and equal-cost multipath. A Kubernetes cluster is on the "
    "first pod's leaves, and the second pod leads out to a client, through dc_exit and two providers. The cluster "
    f"serves /word and /weather of datacenter.com at {SITE}, which leaf_1_1 routes to worker1 and announces. Their "
    "pods are in the namespaces word-ns and weather-ns. The client and the servers should all reach each other. "
    "By design, the cores share an AS number, as do each pod's "
    "spines, and router-to-router links are not announced, so their addresses answer only direct neighbours, and a "
    "ping from a router to a distant host gets no reply."
)

CLUSTER = Blueprint(
    control_plane="controller",
    workers=[f"worker{n}" for n in range(1, 6)],
    host="datacenter.com",
    address=SITE,
    apps={
        "word": App("word-ns", "small_service.py", ["worker2", "worker3"], {"/word": '"word"'}),
        "weather": App("weather-ns", "small_service.py", ["worker3", "worker4"], {"/weather": '"weather"'}),
    },
)


def build(size: Size | None) -> Network:
    lab = Builder("k8s_lab")
    cores = [lab.router(f"core_1_{n}", asn=64518, tier=0) for n in (1, 2)]
    for pod, asn in ((1, 64512), (2, 64515)):
        spines = [lab.router(f"spine_{pod}_{n}", asn=asn + 2, tier=1) for n in (1, 2)]
        leaves = [lab.router(f"leaf_{pod}_{n}", asn=asn + n - 1, tier=2) for n in (1, 2)]
        for upper, lower in (*product(cores, spines), *product(spines, leaves)):
            lab.link(upper, lower)
    for name, asn, tier in (("dc_exit", 64519, 3), ("as1r1", 1, 4), ("as2r1", 2, 5)):
        lab.router(name, asn=asn, tier=tier)
    for upper, lower in (("leaf_2_1", "dc_exit"), ("leaf_2_2", "dc_exit"), ("dc_exit", "as1r1"), ("as1r1", "as2r1")):
        lab.link(upper, lower)
    lab.host("client", router="as2r1", lan="3.0.0.0/24")
    for leaf, servers in RACKS.items():
        for n, name in enumerate(servers, start=1):
            lab.host(name, router=f"leaf_1_{leaf}", lan=f"201.{leaf}.{n}.0/24", role="server")
    lab.announce("leaf_1_1", f"{SITE}/32", via=lab.ip("worker1"))
    return CLUSTER.build(lab, BRIEF)


k8s_lab = Scenario("Kubernetes on a BGP fat tree, with an ingress and two services", build)
