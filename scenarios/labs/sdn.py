"""Open vSwitch fabrics under one OpenFlow controller: a leaf-spine mesh, switched or routed, and a star."""

from collections.abc import Iterator
from itertools import cycle, product

from netdrill.core.checks import Check
from netdrill.core.features.openflow import GATEWAY_MAC, REST_PORT, OpenFlowRouting
from netdrill.core.features.web import DOWNLOADS, Website
from netdrill.core.network import Link, Network, Port, Scenario, Size
from netdrill.scenarios.builder import Builder, Lan, addresses
from netdrill.scenarios.intent import load_checks

CLOS_SHAPES = {"s": (1, 2), "m": (2, 4), "l": (4, 8)}  # spines; and leaves, and PCs on each
STAR_ARMS = {"s": 4, "m": 8, "l": 16}
CONTROLLER = "20.0.0.100:6633"
ROUTED_SHAPES = {"s": (2, 4, 1), "m": (4, 8, 3), "l": (8, 16, 3)}  # spines, leaves, and the clients on each leaf
ONOS = "172.31.0.100"

_FABRIC = (
    "An OpenFlow network of Open vSwitch bridges, each named after its node. {} All PCs share one subnet, and "
    f"should reach each other. The controller, os-ken, is at {CONTROLLER}, on a management LAN that joins br0 of the "
    "controller to each switch's last interface. It gives every switch two flows of priority 10 for each PC, for "
    "its MAC and for ARP requests for it, along fixed shortest paths. It renews them every 2 s, and they expire "
    "after 8 s. By design, all else is dropped, PCs have no gateway and can't reach the management LAN, and each "
    "switch's own bridge port is down. There is no DNS, no IPv6 and no web server."
)
ROUTED_BRIEF = (
    "A routed leaf-spine fabric of Open vSwitch bridges, each named after its node. Every spine links to every leaf. "
    "Leaf L has the rack 10.0.L.0/24, with a web server and clients. Their gateway is .1, and its MAC, "
    f"{GATEWAY_MAC}, is a permanent neighbour entry. All of them should reach each other, and a client should get any "
    "site at once, by its address. Sites also serve /small.bin and /large.bin. The controller on onos is os-ken, which "
    f"stands in for ONOS: it has OpenFlow 1.3 at {ONOS}:6653, and ONOS's REST paths on port {REST_PORT}. Its control "
    "network joins br0 of fabric_mgr to each switch's last interface. It gives every switch flows of priority 10 and "
    "20, and every leaf a SELECT group over the spines. It renews the flows every 2 s, and they expire after 8 s. "
    "Flows answer pings for a rack's own gateway, and for 10.255.0.S on spine S. By design, all else is dropped, "
    "switches send no ICMP errors, so traceroute shows no hops, and hosts can't reach the control network. There is no "
    "DNS and no IPv6."
)


def build_clos(size: Size | None) -> Network:
    height, width = CLOS_SHAPES[size or "s"]
    lab, free = Builder("sdn_clos"), addresses("10.0.0.0/24")
    spines = [_switch(lab, f"spine_{n + 1}", tier=1) for n in range(height)]
    leaves = [_switch(lab, f"leaf_{n + 1}", tier=2) for n in range(width)]
    for j, k in product(range(width), repeat=2):
        lab.attach(f"pc_{j + 1}_{k + 1}", Lan(leaves[j], free))
    for spine, leaf in product(spines, leaves):
        lab.wire(spine, leaf)
    _control(lab, [*spines, *leaves])
    return lab.build(_FABRIC.format("Every spine links to every leaf, and PCs are on the leaves."))


def build_star(size: Size | None) -> Network:
    lab, free = Builder("sdn_star"), addresses("10.0.0.0/24")
    hub = _switch(lab, "switch_0", tier=1)
    edges = [_switch(lab, f"switch_{n + 1}", tier=2) for n in range(STAR_ARMS[size or "s"])]
    for n, edge in enumerate(edges):
        lab.attach(f"pc{n + 1}", Lan(edge, free))
        lab.wire(hub, edge)
    _control(lab, [hub, *edges])
    return lab.build(_FABRIC.format("One switch is the hub, and each of the others has one PC."))


def build_routed_clos(size: Size | None) -> Network:
    height, width, clients = ROUTED_SHAPES[size or "s"]
    lab, controller = Builder("sdn_l3_clos"), f"{ONOS}:6653"
    spines = {n: _switch(lab, f"spine_{n}", 1, controller) for n in range(1, height + 1)}
    leaves = {n: _switch(lab, f"leaf_{n}", 2, controller) for n in range(1, width + 1)}
    for n, spine in spines.items():
        lab.plan(spine, openflow_routing=OpenFlowRouting(0x2000 + n, f"10.255.0.{n}/32"))
    racks = {leaf: _add_rack(lab, leaf, n, clients) for n, leaf in leaves.items()}
    for spine, leaf in product(spines.values(), racks):
        lab.wire(spine, leaf)

    manager = lab.node("fabric_mgr", "device", 0, shared_links=("br0",))
    lab.lan(manager, "172.31.0.0/16", own=101)
    lab.wire(manager, lab.node("onos", "controller", 0), None, f"{ONOS}/16")
    for first, switches in ((80, spines), (10, leaves)):
        for n, switch in switches.items():
            lab.wire(manager, switch, None, f"172.31.0.{first + n}/16")
    return lab.build(ROUTED_BRIEF, checks=_uplink_checks(lab, list(spines.values()), racks))


def _add_rack(lab: Builder, leaf: str, number: int, clients: int) -> list[str]:
    """Add a leaf's web server and clients, and return their names."""
    gateway = f"10.0.{number}.1"
    lab.plan(leaf, openflow_routing=OpenFlowRouting(0x1000 + number, f"{gateway}/24"))
    rack = Lan(leaf, addresses(f"10.0.{number}.0/24", first=11), gateway)
    web = lab.attach(f"web_{number}", rack, "server")
    lab.plan(web, website=Website(f"http://{lab.ip(web)}/", downloads=DOWNLOADS))
    hosts = [web, *(lab.attach(f"client_{number}_{k + 1}", rack) for k in range(clients))]
    for host in hosts:
        lab.plan(host, startup=f"ip neighbour replace {gateway} lladdr {GATEWAY_MAC} dev eth0\n")
    return hosts


def _uplink_checks(lab: Builder, spines: list[str], racks: dict[str, list[str]]) -> Iterator[Check]:
    """Checks that load each leaf's link to each spine. Between hosts, a hash chooses the link, and may miss some."""
    for n, (leaf, hosts) in enumerate(racks.items()):
        for spine, uplink, host in zip(spines, lab[leaf].interfaces[len(hosts) :], cycle(hosts)):
            link = Link(Port(leaf, uplink.name), Port(spine, lab[spine].interfaces[n].name))
            address = lab[spine].feature(OpenFlowRouting).address.partition("/")[0]
            yield from load_checks(lab[host], lab[spine], address, str(link))


def _switch(lab: Builder, name: str, tier: int, controller: str = CONTROLLER) -> str:
    return lab.node(name, "switch", tier, platform="ovs", controller=controller)


def _control(lab: Builder, switches: list[str]) -> None:
    management = lab.lan(lab.node("controller", "controller", tier=0), "20.0.0.0/24", own=100, first=1)
    for switch in switches:
        lab.wire(management.node, switch, None, next(management.addresses))


sdn_clos = Scenario("A leaf-spine fabric of Open vSwitch under OpenFlow", build_clos, sizes=("s", "m", "l"))
sdn_l3_clos = Scenario("A routed leaf-spine fabric under OpenFlow, with ECMP", build_routed_clos, sizes=("s", "m", "l"))
sdn_star = Scenario("A star of Open vSwitch under OpenFlow", build_star, sizes=("s", "m", "l"))
