"""The same network with Nokia SR Linux on its routers, configured from their plans. It covers addresses and BGP."""

from dataclasses import replace
from itertools import permutations

from netdrill.core.checks import Adjacency, Burst, Carrier, Check, Reach
from netdrill.core.features.bgp import Bgp
from netdrill.core.features.service import text
from netdrill.core.network import Network, Node
from netdrill.core.platforms import srl

_GROUP = f"{srl.BGP} group fabric"
_TIMERS = ("connect-retry 1", "hold-time 9", "keepalive-interval 3", "minimum-advertisement-interval 1")


def on_srl(network: Network) -> Network:
    """Return the network with its BGP routers converted to SR Linux."""
    nodes = tuple(_converted(node, node.feature(Bgp)) if node.has(Bgp) else node for node in network.nodes)
    return replace(network, nodes=nodes, intent=_intent(network))


def _converted(node: Node, bgp: Bgp) -> Node:
    lines = [line for i in node.addressed for line in srl.address_lines(srl.port_name(i.name), i.address or "")]
    if bgp.announces:
        lines += [*srl.prefix_set_lines(srl.OWN_PREFIXES, bgp.announces), *srl.accept_lines(20, srl.OWN_PREFIXES)]
    settings = [
        "routing-policy policy from-peers default-action policy-result accept",
        f"{srl.EXPORT} default-action policy-result reject",
        f"{srl.EXPORT} statement 10 match protocol bgp",
        f"{srl.EXPORT} statement 10 action policy-result accept",
        f"{srl.BGP} autonomous-system {bgp.asn}",
        f"{srl.BGP} router-id {bgp.router_id}",
        f"{srl.BGP} afi-safi ipv4-unicast admin-state enable",
        f"{_GROUP} import-policy [ from-peers ]",
        f"{_GROUP} export-policy [ {srl.EXPORT.split()[-1]} ]",
        *(f"{_GROUP} timers {timer}" for timer in _TIMERS),
    ]
    for peer in bgp.peers:
        about = ("peer-group fabric", f"peer-as {peer.asn}", f"description {peer.node}")
        settings += [f"{srl.BGP} neighbor {peer.address} {each}" for each in about]
    startup = text(*lines, *(f"set / {setting}" for setting in settings))
    return replace(node, platform="srl", files={srl.STARTUP: startup}, services=(), sysctls={})


def _intent(network: Network) -> tuple[Check, ...]:
    """The network's checks, adapted for SR Linux.

    SR Linux keeps its addresses and routes out of the container's own stack, where packet checks run, so no such check
    starts at a router. The links between routers are loaded from the hosts instead.
    """
    checks = [c for c in network.intent if not network.node(c.node).has(Bgp) or isinstance(c, Carrier | Adjacency)]
    for source, target in permutations(network.endpoints, 2):
        address = target.addressed[0].ip or ""
        checks.append(Reach(node=source.name, peer=target.name, address=address, full_size=True))
        checks.append(Burst(node=source.name, peer=target.name, address=address))
    return tuple(checks)
