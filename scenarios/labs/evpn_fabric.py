"""A leaf-spine fabric with unnumbered BGP, BFD and EVPN over VXLAN, and two dual-stack tenants that stay apart."""

from collections.abc import Sequence
from itertools import product

from netdrill.core.checks import Routes
from netdrill.core.features.bfd import Bfd
from netdrill.core.features.evpn import Evpn
from netdrill.core.features.web import Website
from netdrill.core.network import Interface, Network, Scenario, Size, mac_of
from netdrill.scenarios.builder import Builder, Lan, addresses

SHAPES = {"s": (2, 2), "m": (2, 4), "l": (4, 8)}  # spines, and leaves with hosts
TENANTS = {"red": (110, "10.10.0.0/24"), "blue": (120, "10.20.0.0/24")}  # each one's VNI and subnet
SHARED = "10.30.0.0/24"

BRIEF = (
    "A leaf-spine fabric. Every leaf links to every spine, with unnumbered eBGP, BFD and an MTU of 9000, and should "
    "reach the other leaves' loopbacks over all the spines. Those loopbacks are VXLAN tunnel endpoints, and every BGP "
    "session also carries EVPN. Each tenant is one subnet, stretched over a bridge on every leaf: "
    + ", and ".join(f"{name} is VNI {vni} on br_{name}, with {subnet}" for name, (vni, subnet) in TENANTS.items())
    + ". The gateway is a router on the border leaf. It has a port in each tenant, and a LAN of shared servers on br0. "
    "All PCs and servers have IPv4 and IPv6, and should reach their own tenant and the shared servers over both, with "
    "full-size packets. A PC should at once get any site that it may reach, by its name in the zone `fabric`. Policy: "
    "nothing may pass between the tenants, which the gateway's nftables rules enforce. By design, no PC or server can "
    "reach a leaf or a spine, only PCs have a resolver, web and DNS use IPv4, and there is no route to the Internet."
)


def build(size: Size | None) -> Network:
    lab, (spine_count, leaf_count) = Builder("evpn_fabric", ipv6="fd00::/32"), SHAPES[size or "s"]
    spines = [lab.router(f"spine_{n}", asn=65100 + n) for n in range(1, spine_count + 1)]
    names = [*(f"leaf_{n}" for n in range(1, leaf_count + 1)), "border_leaf"]
    *leaves, border = vteps = [lab.router(name, asn=65200 + n, tier=1) for n, name in enumerate(names, start=1)]
    for leaf, spine in product(vteps, spines):
        lab.unnumbered(spine, leaf, mtu=9000)
    for number, router in enumerate((*spines, *vteps), start=1):
        lab.loopback(router, f"10.255.0.{number}")
        lab.plan(router, bfd=Bfd(), evpn=Evpn())
    for leaf in vteps:
        vnis = {f"br_{name}": vni for name, (vni, _) in TENANTS.items()}
        lab.plan(leaf, evpn=Evpn(vnis), bridges=tuple(Interface(bridge, mac_of(leaf, bridge)) for bridge in vnis))

    gateway, pcs, sites = lab.node("gateway", "router", 2), list[str](), dict[str, str]()
    for name, (_, subnet) in TENANTS.items():
        lan = Lan(border, addresses(subnet), next(addresses(subnet)).partition("/")[0], f"br_{name}")
        lab.join(gateway, lan)
        pcs += [lab.attach(f"{name}_pc_{n}", lan.on(leaf)) for n, leaf in enumerate(leaves, start=1)]
        sites[name] = lab.attach(f"{name}_web", lan.on(leaves[-len(sites)]), "server")
    lab.plan(gateway, denied_subnet_pairs=(tuple(subnet for _, subnet in TENANTS.values()),))
    shared = lab.lan(gateway, SHARED)
    dns, sites["portal"] = (lab.attach(name, shared, "server") for name in ("dns_server", "portal_web"))
    lab.plan(dns, zones={"fabric": {name: lab.ip(node) for name, node in {"ns1": dns, **sites}.items()}})
    for name, server in sites.items():
        lab.plan(server, website=Website(f"http://{name}.fabric/"))
    for pc in pcs:
        lab.plan(pc, resolvers=(lab.ip(dns),))

    apart = product((*pcs, dns, *sites.values()), (*spines, *vteps))
    return lab.build(BRIEF, shortest_paths=False, apart=apart, checks=_underlay_routes(lab, spines, vteps))


def _underlay_routes(lab: Builder, spines: Sequence[str], vteps: Sequence[str]) -> list[Routes]:
    """Checks that a leaf reaches each other leaf over every spine, and that a spine reaches each directly."""
    prefixes, uplinks = [lab[leaf].loopbacks[0] for leaf in vteps], tuple(f"eth{n}" for n in range(len(spines)))
    return [
        *(Routes(node=leaf, routes={p: uplinks for p in prefixes if p not in lab[leaf].loopbacks}) for leaf in vteps),
        *(Routes(node=spine, routes={p: (f"eth{n}",) for n, p in enumerate(prefixes)}) for spine in spines),
    ]


evpn_fabric = Scenario("A leaf-spine fabric with EVPN over VXLAN, and two dual-stack tenants", build, ("s", "m", "l"))
