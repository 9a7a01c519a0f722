"""The harmless past of a production lab's links: some have bounced, and some have a larger MTU at both ends."""

from collections import defaultdict
from dataclasses import dataclass, field

from netdrill.core.features.routing import StaticRoutes
from netdrill.core.features.service import text
from netdrill.core.network import Link, Network
from netdrill.core.oddity import Draw, Oddity
from netdrill.core.platforms.linux import interface_up_commands

_BOUNCED, _JUMBO = 0.35, 0.3  # the shares of the links that can be


@dataclass
class LinkHistory:
    """What is done to the links, by node."""

    commands: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # for `ip`, first at boot
    oddities: dict[str, list[Oddity]] = field(default_factory=lambda: defaultdict(list))

    def startup(self, node: str) -> str:
        """The shell commands that go before a node's own startup, while none of its daemons is running."""
        return text("ip -batch - <<EOF", *self.commands[node], "EOF") if self.commands[node] else ""


def link_history(network: Network, draw: Draw) -> LinkHistory:
    history, plain = LinkHistory(), [link for link in network.links if _is_plain(network, link)]
    for link in _share(draw, plain, _BOUNCED):
        end = draw.choice((link.a, link.b))
        # A running FRR can miss a quick bounce, after which the kernel has dropped a static route that FRR thinks is
        # installed. So a router with static routes makes the bounce itself, before its FRR starts.
        static = [each for each in (link.a, link.b) if network.node(each.node).has(StaticRoutes)]
        if len(static) > 1:
            continue
        node = network.node((end := static[0] if static else end).node)
        port = node.interface(end.interface)
        bounces = [f"link set {port.name} {state}" for state in ("down", "up")] * draw.randint(1, 2)
        history.commands[node.name] += bounces + ([] if network.imported else interface_up_commands(node, port))
    mtu = draw.choice((1600, 4470, 9000, 9100))
    jumbo = Oddity(kind="mtu", message="Raise the MTU between routers", search_texts=(f" mtu {mtu}",))
    for link in _share(draw, [link for link in plain if _can_be_jumbo(network, link)], _JUMBO):
        for end in (link.a, link.b):
            history.commands[end.node].append(f"link set {end.interface} mtu {mtu}")
            history.oddities[end.node] = [jumbo]
    return history


def _share(draw: Draw, links: list[Link], share: float) -> list[Link]:
    return draw.sample(links, min(max(round(share * len(links)), 1), len(links)))


def _is_plain(network: Network, link: Link) -> bool:
    """Whether a link comes back at once after a bounce. Spanning tree, LACP and vendors' images take their time."""
    ends = [(network.node(end.node), end.interface) for end in (link.a, link.b)]
    return not any(node.platform == "srl" or node.interface(name).is_vlan_port for node, name in ends)


def _can_be_jumbo(network: Network, link: Link) -> bool:
    ends = [(node := network.node(end.node), node.interface(end.interface)) for end in (link.a, link.b)]
    return all(
        node.role == "router" and port.address and not port.mtu and "mtu" not in node.startup for node, port in ends
    )
