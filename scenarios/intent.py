"""The checks that any routed lab should pass, derived from its plan."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations

from netdrill.core.checks import Adjacency, Carrier, Check, Paths, Reach
from netdrill.core.network import Network


def routed_intent(network: Network) -> tuple[Check, ...]:
    """Every pair of hosts, every link at full packet size, every BGP session and every equal-cost path."""
    return (*_between_hosts(network), *_on_links(network), *_paths(network))


def _between_hosts(network: Network) -> Iterator[Check]:
    for source, target in permutations(network.with_role("host"), 2):
        if address := network.address(target.name, source.name):
            yield Reach(node=source.name, peer=target.name, address=address)


def _on_links(network: Network) -> Iterator[Check]:
    for link in network.links:
        node, peer = network.node(link.b.node), network.node(link.a.node)
        yield Carrier(node=node.name, peer=peer.name, link=str(link), interface=link.b.interface)
        if address := peer.interface(link.a.interface).ip:
            yield Reach(node=node.name, peer=peer.name, link=str(link), address=address, full_size=True)
        for here, there in ((link.b, link.a), (link.a, link.b)):  # each end has its own hold timer
            if node.bgp and peer.bgp and (address := network.node(there.node).interface(there.interface).ip):
                yield Adjacency(node=here.node, peer=there.node, link=str(link), address=address)


def _paths(network: Network) -> Iterator[Check]:
    """With an AS for each hop, BGP's best paths are the shortest ones."""
    routers = {node.name: node for node in network.nodes if node.bgp}
    neighbours = {
        name: [
            (i.name, end.node) for i in node.interfaces if (end := network.peer(name, i.name)) and end.node in routers
        ]
        for name, node in routers.items()
    }
    routes: dict[str, dict[str, tuple[str, ...]]] = defaultdict(dict)
    for origin in routers.values():
        distance, queue = {origin.name: 0}, [origin.name]
        for here in queue:
            for _, there in neighbours[here]:
                if there not in distance:
                    distance[there] = distance[here] + 1
                    queue.append(there)
        for name in queue[1:]:
            closer = tuple(interface for interface, there in neighbours[name] if distance[there] < distance[name])
            routes[name] |= dict.fromkeys(origin.bgp.announces if origin.bgp else (), closer)
    return (Paths(node=name, routes=routes[name]) for name in routers if routes[name])
