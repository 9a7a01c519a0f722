"""The settings that follow from a node's links: those of its kernel, its router id, and whether it switches."""

from dataclasses import replace

from netdrill.core.errors import BadInput
from netdrill.core.features.kubernetes.nodes import Kubelet
from netdrill.core.features.routing import protocols_of
from netdrill.core.features.switching import Switching
from netdrill.core.features.vpn import Tunnel
from netdrill.core.network import Node

SYSTEM = {
    "net.ipv6.conf.all.disable_ipv6": "1",
    "net.ipv4.conf.all.arp_notify": "1",  # a changed MAC is announced
    # A new namespace copies these from the host. Router links aren't announced, so replies from them
    # would fail a reverse-path test.
    "net.ipv4.conf.all.rp_filter": "0",
    "net.ipv4.conf.default.rp_filter": "0",
    "net.ipv4.ip_forward": "0",
    "net.bridge.bridge-nf-call-iptables": "0",  # the net.bridge settings exist only on some machines
    "net.bridge.bridge-nf-call-arptables": "0",
}
# ICMP errors aren't rate-limited, or the checks' pings would use up the errors that an operator's pings should get.
FORWARDING = {"net.ipv4.ip_forward": "1", "net.ipv4.icmp_ratemask": "0"}
IPV6 = {
    "net.ipv6.conf.all.disable_ipv6": "0",
    "net.ipv6.conf.all.accept_dad": "0",  # duplicate address detection would hold each link back for a second
    "net.ipv6.conf.all.accept_ra": "0",
}
IPV6_FORWARDING = {"net.ipv6.conf.all.forwarding": "1"}


def completed(node: Node, *, has_ipv6: bool) -> Node:
    """The node with its kernel settings, its router id, and switching if it has VLAN ports."""
    if not node.interfaces:
        raise BadInput(f"{node.name} has no link")
    forwards = node.role == "router" or node.has(Kubelet) or (node.has(Tunnel) and node.feature(Tunnel).hub)
    # Ping replies that wait for ARP fill a buffer that the ICMP of every namespace on the machine shares.
    sysctls = SYSTEM | {f"net.ipv4.neigh.{i.name}.unres_qlen_bytes": "2400" for i in node.addressed if not i.vlan}
    if switches := any(interface.is_vlan_port for interface in node.interfaces):
        sysctls["net.ipv4.conf.all.arp_ignore"] = "1"  # the kernel too sees a port's frames, and would answer for SVIs
    router_id = node.loopbacks[0].partition("/")[0] if node.loopbacks else next(iter(node.ips), "")
    sysctls |= FORWARDING if forwards else {}
    if (unnumbered := [i for i in node.interfaces if i.is_unnumbered]) or has_ipv6:
        sysctls |= IPV6 | {f"net.ipv6.conf.{i.name}.accept_dad": "0" for i in (*node.addressed, *unnumbered)}
        sysctls |= IPV6_FORWARDING if forwards else {}
    switching = Switching() if switches and not node.has(Switching) else None
    identified = (protocol.with_router_id(router_id) for protocol in protocols_of(node))
    return replace(node, sysctls={**sysctls, **node.sysctls}).with_features(switching, *identified)
