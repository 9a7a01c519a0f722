"""The data-centre fabric with a DNS server and web servers in each pod, and a client on each super-spine."""

from collections.abc import Mapping

from netdrill.core.features.web import DOWNLOADS, Website
from netdrill.core.network import Network, Scenario, Size
from netdrill.scenarios.builder import Builder
from netdrill.scenarios.labs.clos import fabric

SHAPES = {"s": (1, 2, 2), "m": (2, 4, 4), "l": (4, 4, 8)}  # pods, and the spines and leaves in each
WIDE_SHAPES = SHAPES | {"l": (4, 8, 8)}

BRIEF = (
    "A data-centre Clos fabric with eBGP on every router link and equal-cost multipath. Every super-spine "
    "links to every spine, and within a pod every spine links to every leaf. Each pod has a DNS server, which "
    "holds the pod's zone and resolves the others, and web servers. A client on each super-spine uses the DNS "
    "server of its own number, and should get any site at once. All clients and servers should reach each other. "
    "By design, the super-spines share one AS number, servers have no resolver, and router-to-router links are "
    "not announced, so their addresses answer only direct neighbours, and a ping from a router to a distant host "
    "gets no reply. There is no IPv6 and no route to the Internet."
)


def build(size: Size | None) -> Network:
    return _drawn("dc_clos_service", SHAPES[size or "s"], {}).build(BRIEF)


def build_with_downloads(size: Size | None) -> Network:
    lab = _drawn("dc_clos", WIDE_SHAPES[size or "s"], DOWNLOADS)
    return lab.build(f"{BRIEF} Every site also serves /small.bin and /large.bin.")


def _drawn(name: str, shape: tuple[int, int, int], downloads: Mapping[str, int]) -> Builder:
    lab = Builder(name)
    for pod, (first, *leaves) in enumerate(fabric(lab, *shape)):
        dns = lab.host(f"dns_pod{pod}", router=first, lan=f"10.{pod}.0.0/24", role="server")
        names = {f"ns{pod}": lab.ip(dns)}
        for n, leaf in enumerate(leaves):
            web = lab.host(f"webserver{n}_pod{pod}", router=leaf, lan=f"10.{pod}.{n + 1}.0/24", role="server")
            lab.plan(web, website=Website(f"http://web{n}.pod{pod}/", downloads=downloads))
            names[f"web{n}"] = lab.ip(web)
        lab.plan(dns, zones={f"pod{pod}": names})
        client = lab.host(f"client_{pod}", router=f"super_spine_router_{pod}", lan=f"192.168.{pod}.0/24")
        lab.plan(client, resolvers=(lab.ip(dns),), tier=-1)
    return lab


dc_clos_service = Scenario("The Clos fabric with DNS, web servers and clients", build, sizes=("s", "m", "l"))
dc_clos = Scenario("The Clos fabric with services, as NIKA 0.2 has it", build_with_downloads, sizes=("s", "m", "l"))
