"""A router's FRR configuration, from its plan."""

from collections.abc import Iterator
from ipaddress import IPv4Address

from netdrill.core.network import Network, Node
from netdrill.core.plans import DEFAULT, Bgp, Ospf, Rip
from netdrill.scenarios.software.service import Service, program, text

# FRR 8.4 doesn't put a next hop back into its kernel group when a link returns, which loses a path for good.
OWN_NEXT_HOPS = "no zebra nexthop kernel enable"

_OSPF_TIMERS = ("hello-interval 1", "dead-interval 8", "retransmit-interval 1")


def services(network: Network, node: Node) -> Iterator[Service]:
    if node.platform != "frr":
        return
    lines = ["frr defaults datacenter", f"hostname {node.name}", OWN_NEXT_HOPS, "!"]
    lines += [f"ip route {prefix} {hop}" for prefix, hop in node.static_routes.items()]
    lines += _bgp(network, node, node.bgp) if node.bgp else []
    lines += _ospf(node, node.ospf) if node.ospf else []
    lines += _rip(network, node, node.rip) if node.rip else []
    daemons = {"zebra": True, "staticd": node.static_routes, "bgpd": node.bgp, "ospfd": node.ospf, "ripd": node.rip}
    files = {
        "/etc/frr/daemons": text(*(f"{daemon}=yes" for daemon, wanted in daemons.items() if wanted)),
        "/etc/frr/vtysh.conf": "service integrated-vtysh-config\n",
        "/etc/frr/frr.conf": text(*lines),
    }
    if node.rip:
        files["/etc/frr/after-start"] = program("ask_rip_neighbours.py")
    yield Service("frr", program("frr"), files)


def _bgp(network: Network, node: Node, bgp: Bgp) -> list[str]:
    lines = [
        f"router bgp {bgp.asn}",
        f" bgp router-id {bgp.router_id}",
        " bgp network import-check",
        " coalesce-time 0",
        " bgp bestpath as-path multipath-relax",
    ]
    for peer in bgp.peers:
        lines += [
            f" neighbor {peer.address} remote-as {peer.asn}",
            f" neighbor {peer.address} description {peer.node}",
            f" neighbor {peer.address} timers connect 1",
        ]
    family = [f"  network {prefix}" for prefix in bgp.announces]
    if any(
        other is not node and other.bgp and other.bgp.asn == bgp.asn and other.bgp.announces for other in network.nodes
    ):
        family += [f"  neighbor {peer.address} allowas-in origin" for peer in bgp.peers]  # or those look like loops
    if family:
        lines += [" address-family ipv4 unicast", *family, " exit-address-family"]
    return [*lines, "exit"]


def _ospf(node: Node, ospf: Ospf) -> list[str]:
    lines = []
    for interface in (i for i in node.addressed if i.subnet and str(i.subnet) in ospf.areas):
        shared = any(IPv4Address(address) in (interface.subnet or ()) for address in ospf.neighbours)
        settings = ("network point-to-point", *_OSPF_TIMERS) if shared else ("passive",)
        lines += [f"interface {interface.name}", *(f" ip ospf {each}" for each in (*settings, "cost 10")), "exit", "!"]
    timers = "hello-interval 1 retransmit-interval 1 dead-interval 8"
    return [
        *lines,
        "router ospf",
        f" ospf router-id {ospf.router_id}",
        " log-adjacency-changes",
        " timers throttle spf 10 20 200",
        " timers throttle lsa all 50",
        " timers lsa min-arrival 0",
        # Otherwise it becomes a border router when its virtual link comes up, in mid-SPF, and FRR 8.4 may crash.
        *[" ospf abr-type standard"] * bool(ospf.virtual_links),
        *(f" area {area} stub" for area in ospf.stubs),
        *(f" network {subnet} area {area}" for subnet, area in ospf.areas.items()),
        *(f" area {area} virtual-link {far} {timers}" for far, area in ospf.virtual_links.items()),
        *_passed_on(node, ospf.redistributes),
        "exit",
    ]


def _rip(network: Network, node: Node, rip: Rip) -> list[str]:
    ends = ((interface.name, network.peer(node.name, interface.name)) for interface in node.addressed)
    return [
        "router rip",
        " version 2",
        " allow-ecmp",
        " timers basic 5 20 10",
        *(f" passive-interface {name}" for name, far in ends if not far or not network.node(far.node).rip),
        *(f" network {subnet}" for subnet in rip.networks),
        *_passed_on(node, rip.redistributes),
        "exit",
    ]


def _passed_on(node: Node, sources: tuple[str, ...]) -> list[str]:
    """A router that has a static default route is the others' way out."""
    return [f" redistribute {s}" for s in sources] + [" default-information originate"] * (
        DEFAULT in node.static_routes
    )
