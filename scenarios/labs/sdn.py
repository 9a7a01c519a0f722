"""Open vSwitch fabrics under one OpenFlow controller: a leaf-spine mesh, and a star."""

from itertools import product

from netdrill.core.network import Network, Scenario, Size
from netdrill.scenarios.builder import Builder, Lan, addresses

CLOS_SHAPES = {"s": (1, 2), "m": (2, 4), "l": (4, 8)}  # spines; and leaves, and PCs on each
STAR_ARMS = {"s": 4, "m": 8, "l": 16}
CONTROLLER = "20.0.0.100:6633"

_FABRIC = (
    "An OpenFlow network of Open vSwitch bridges, each named after its node. {} All PCs share one subnet, and "
    f"should reach each other. The controller, os-ken, is at {CONTROLLER}, on a management LAN that joins br0 of the "
    "controller to each switch's last interface. It gives every switch two flows of priority 10 for each PC, for "
    "its MAC and for ARP requests for it, along fixed shortest paths. It renews them every 2 s, and they expire "
    "after 8 s. By design, all else is dropped, PCs have no gateway and can't reach the management LAN, and each "
    "switch's own bridge port is down. There is no DNS, no IPv6 and no web server."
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


def _switch(lab: Builder, name: str, tier: int) -> str:
    return lab.node(name, "switch", tier, platform="ovs", controller=CONTROLLER)


def _control(lab: Builder, switches: list[str]) -> None:
    management = lab.lan(lab.node("controller", "controller", tier=0), "20.0.0.0/24", own=100, first=1)
    for switch in switches:
        lab.wire(management.node, switch, None, next(management.addresses))


sdn_clos = Scenario("A leaf-spine fabric of Open vSwitch under OpenFlow", build_clos, sizes=("s", "m", "l"))
sdn_star = Scenario("A star of Open vSwitch under OpenFlow", build_star, sizes=("s", "m", "l"))
