"""The checks that any lab should pass, derived from its plan."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from ipaddress import IPv4Network
from itertools import permutations, product
from typing import Literal
from urllib.parse import urlsplit

from netdrill.core.checks import (
    Adjacency,
    Blocked,
    Burst,
    Carrier,
    Check,
    DhcpOffer,
    Fetch,
    Reach,
    Resolve,
    Routes,
    VrrpMaster,
)
from netdrill.core.network import Link, Network, Node
from netdrill.scenarios.kubernetes.addresses import api, first_address
from netdrill.scenarios.software.nginx import title

_ALL_PAIRS = 32  # endpoints. With more, each tests a spread of the others
_SPREAD = 8


def intent_of(network: Network, *, shortest_paths: bool) -> tuple[Check, ...]:
    """Every endpoint, every link under load, every session, every equal-cost path, every name, site and lease."""
    checks = (
        *between_all(network),
        *(check for link in network.links for check in _on_link(network, link)),
        *_across_fabric(network),
        *(_paths(network) if shortest_paths else ()),
        *_loopbacks(network),
        *_masters(network),
        *_services(network),
        *_leases(network),
        *_clusters(network),
    )
    return tuple({str(check): check for check in checks}.values())


def between_all(network: Network) -> Iterator[Check]:
    ends, count = network.meshed, len(network.meshed)
    pairs = list(permutations(ends, 2))
    if count > _ALL_PAIRS:
        steps = range(1, count, count // _SPREAD + 1)
        pairs = [(source, ends[(n + step) % count]) for n, source in enumerate(ends) for step in steps]
    for source, target in pairs:
        if address := network.address(target.name, source.name):
            kind = Blocked if network.keeps_apart(source, target) else Reach
            yield kind(node=source.name, peer=target.name, address=address)
            for port, served in ((80, target.website), (53, target.zones)):
                if kind is Blocked and served:
                    yield Blocked(node=source.name, peer=target.name, address=address, port=port)


def _on_link(network: Network, link: Link) -> Iterator[Check]:
    node, peer = network.node(link.b.node), network.node(link.a.node)
    yield Carrier(node=node.name, peer=peer.name, link=str(link), interface=link.b.interface)
    if not node.interface(link.b.interface).address:
        return  # it is crossed on the way from the nodes beyond it
    if address := peer.interface(link.a.interface).ip:
        yield from loaded(node, peer, address, str(link))
    for owner, interface in network.segment(node.name, link.b.interface):
        if interface not in owner.interfaces and interface.ip:
            yield from loaded(node, owner, interface.ip, str(link))
    protocol: Literal["BGP", "OSPF"] = "BGP" if node.bgp else "OSPF"
    if (node.bgp and peer.bgp) or (node.ospf and peer.ospf):
        for here, there in ((link.b, link.a), (link.a, link.b)):  # each end has its own hold timer
            address = network.node(there.node).interface(there.interface).ip or ""
            yield Adjacency(node=here.node, peer=there.node, link=str(link), address=address, protocol=protocol)


def _across_fabric(network: Network) -> Iterator[Check]:
    """OpenFlow and P4 ports have no address. Traffic from each host to the one opposite crosses them all, both ways."""
    hosts = [
        host
        for host in network.endpoints
        if (far := network.peer(host.name, host.interfaces[0].name)) and network.node(far.node).is_programmed
    ]
    for source, target in zip(hosts, hosts[len(hosts) // 2 :] + hosts, strict=False):
        yield from loaded(source, target, target.interfaces[0].ip or "")


def loaded(source: Node, target: Node, address: str, link: str | None = None) -> Iterator[Check]:
    yield Reach(node=source.name, peer=target.name, link=link, address=address, full_size=True)
    yield Burst(node=source.name, peer=target.name, link=link, address=address)


def _paths(network: Network) -> Iterator[Check]:
    """With an AS for each hop, or links of equal cost, the best paths are the shortest ones."""
    routers = {node.name: node for node in network.with_role("router")}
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
        transit = {interface for interface, _ in neighbours[origin.name]}
        lans = [str(interface.subnet) for interface in origin.addressed if interface.name not in transit]
        for name in queue[1:]:
            closer = tuple(interface for interface, there in neighbours[name] if distance[there] < distance[name])
            routes[name] |= dict.fromkeys(lans, closer)
    return (Routes(node=name, routes=routes[name]) for name in routers if routes[name])


def _loopbacks(network: Network) -> Iterator[Check]:
    """From the furthest host, as a router answers its own hosts even for a loopback that is down."""
    for router in (node for node in network.nodes if node.loopbacks):
        hosts = [name for name in network.distances([router.name]) if network.node(name).role == "host"]
        for host, address in product(hosts[-1:], router.loopbacks):
            yield Reach(node=host, peer=router.name, address=address.partition("/")[0])


def _masters(network: Network) -> Iterator[Check]:
    sharing = [(i.vrrp.priority, i.vrrp.address, node.name) for node in network.nodes for i in node.addressed if i.vrrp]
    masters = {address: name for _, address, name in sorted(sharing)}
    return (VrrpMaster(node=name, address=address) for address, name in masters.items())


def _services(network: Network) -> Iterator[Check]:
    clients = network.with_role("host")
    sites = [node for node in network.endpoints if node.website]
    audiences: dict[tuple[str, ...], list[Node]] = defaultdict(list)
    for site in sorted(sites, key=lambda site: bool(site.tunnel)):
        audiences[tuple(client.name for client in clients if network.may_visit(client, site))].append(site)
    visits = [
        *(visit for names, theirs in audiences.items() for visit in _visits(list(map(network.node, names)), theirs)),
        *((site, network.node(name)) for site in sites if site.website for name in site.website.backends),
    ]
    records = {
        f"{name}.{zone}": (server.name, address)
        for server in network.nodes
        for zone, names in server.zones.items()
        for name, address in names.items()
    }
    for client, site in visits:
        assert site.website
        if (name := urlsplit(site.website.url).hostname) in records:
            yield Resolve(node=client.name, peer=records[name][0], name=name, address=records[name][1])
        yield Fetch(node=client.name, peer=site.name, url=site.website.url, text=title(network, site))


def _leases(network: Network) -> Iterator[Check]:
    """One client of each subnet stands for the others."""
    clients = {str(node.interfaces[0].subnet): node for node in reversed(network.nodes) if node.interfaces[0].leased}
    for server in network.nodes:
        for subnet, scope in server.scopes.items():
            if client := clients.get(subnet):
                port = client.interfaces[0]
                settings = " ".join([port.ip or "", str(IPv4Network(subnet).netmask), scope.gateway, *scope.resolvers])
                yield DhcpOffer(node=client.name, peer=server.name, interface=port.name, settings=settings)


def _clusters(network: Network) -> Iterator[Check]:
    """That Nodes are Ready is no check. It would fail a minute after a fault, and count as an agent's harm."""
    for head, cluster in network.clusters.items():
        pods = {n.name: n.kubelet.pod_subnet for n in network.nodes if n.kubelet and n.kubelet.control_plane == head}
        for source, target in permutations(pods, 2):
            yield Reach(node=source, peer=target, address=first_address(pods[target]))
        yield Fetch(node=cluster.dns_worker, peer=head, url=f"{api(network.node(head))}/livez", text="ok")
        for service, workload in cluster.workloads.items():
            name = f"{service}.default.svc.cluster.local"
            yield Resolve(node=cluster.ingress, peer=cluster.dns_worker, name=name, address=workload.address)
            for client, (path, text) in product(network.with_role("host"), workload.answers.items()):
                url = f"http://{cluster.host}{path}"
                yield Fetch(node=client.name, url=url, text=text, post=workload.posts.get(path, ""))


def _visits(clients: Sequence[Node], sites: Sequence[Node]) -> Iterator[tuple[Node, Node]]:
    """Every client visits a site, and every site has two visitors if it can."""
    for n in range(max(len(clients), 2 * len(sites)) if clients and sites else 0):
        yield clients[n % len(clients)], sites[n // 2 % len(sites)]
