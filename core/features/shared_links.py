"""Shared links, which have more than two ends. Every link here is a cable, so a Linux bridge stands for one."""

from dataclasses import dataclass

from netdrill.core.feature import Feature
from netdrill.core.network import Network, Port
from netdrill.core.resource import Resource


@dataclass(frozen=True)
class SharedLinks(Feature):
    """The bridges of a node that each stand for one shared link.

    If such a bridge has an address, the node is on the link too, and the bridge's first port is its end.
    """

    key, order, is_single_value = "shared_links", 5, True

    bridges: tuple[str, ...]

    def design(self) -> object:
        return None  # the record already has the bridges and their ports


def shared_link_at(network: Network, port: Port) -> Resource | None:
    """The shared link that a port's cable is a part of, named by all of its ends. None for any other cable."""
    for end in filter(None, (port, network.peer(port.node, port.interface))):
        node = network.node(end.node)
        bridge = node.interface(end.interface).bridge
        if node.has(SharedLinks) and bridge in node.feature(SharedLinks).bridges:
            members = [each.name for each in node.interfaces if each.bridge == bridge]
            ends = [far for name in members if (far := network.peer(node.name, name))]
            ends += [Port(node.name, members[0]) for each in node.addressed if each.name == bridge]
            return Resource(f"link/{'--'.join(sorted(map(str, ends)))}", tuple(each.node for each in ends))
    return None


def parts_of_shared_links(network: Network) -> frozenset[str]:
    """The ids of the cables and bridge ports that only make up a shared link, and that NIKA's lab therefore lacks."""
    parts = set()
    for link in network.links:
        if (shared := shared_link_at(network, link.a)) and shared.id != Resource.link(link).id:
            ends = shared.id.removeprefix("link/").split("--")
            parts.add(Resource.link(link).id)
            parts.update(
                Resource.interface(end.node, end.interface).id for end in (link.a, link.b) if str(end) not in ends
            )
    return frozenset(parts)
