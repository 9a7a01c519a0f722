"""Building an ISP lab: a router for each node of a graph, a PC on each, an IGP, and one of the BGP designs."""

from ipaddress import IPv4Address, IPv4Network

from netdrill.core.features.isis import Isis
from netdrill.core.features.ospf import Ospf
from netdrill.core.network import Network, Size
from netdrill.scenarios.builder import Builder
from netdrill.scenarios.labs.isp import bgp_designs, graphs

_LOOPBACKS, _STUBS = IPv4Address("10.255.0.1"), IPv4Network("10.254.0.0/16")

_BRIEF = (
    "An ISP backbone. Its IGP is {igp}, with the same metric on every link, so traffic should use all the shortest "
    "paths. Each router has a loopback in 10.255.0.0/24, and a PC named after it on a /30 of 10.254.0.0/16. {promises} "
    "There is no DNS, no IPv6 and no route to the Internet."
)


def build(name: str, graph_name: str, igp: str, bgp: str | None, _: Size | None) -> Network:
    graph, lab = graphs.load(graph_name), Builder(name, transit="10.0.0.0/16")
    regions = graph.regions(3 if bgp and bgp.startswith("ebgp") else 1)
    depths = graph.hops_from(graph.routers[:1])
    for number, router in enumerate(graph.routers):
        loopback = _LOOPBACKS + number
        net = f"49.0001.0000.{loopback.packed.hex('.', 2)}.00"
        lab.router(router, Ospf() if igp == "OSPF" else Isis(net), tier=2 * depths[router])
        lab.loopback(router, str(loopback))
    for a, b in graph.links:
        lab.link(a, b, passive=regions[a] != regions[b])
    for router, stub in zip(graph.routers, _STUBS.subnets(new_prefix=30), strict=False):
        lab.host(f"pc_{router}", router=router, lan=str(stub))
    design = bgp_designs.DESIGNS[bgp](lab, graph, regions)
    members = {node: regions[router] for router in graph.routers for node in (router, f"pc_{router}")}
    apart = [(a, b) for a in members for b in members if members[a] != members[b]]
    return lab.build(_BRIEF.format(igp=igp, promises=design.promises), apart=apart, checks=design.checks)
