"""Looking up the resource that an answer names, in the lab's design alone, so that no error can hint at a fault."""

from netdrill.core.errors import BadInput, unknown
from netdrill.core.features.kubernetes.nodes import Cluster
from netdrill.core.features.kubernetes.resources import live_resources
from netdrill.core.features.shared_links import parts_of_shared_links, shared_link_at
from netdrill.core.features.vpn import Tunnel
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node
from netdrill.core.platforms import ovs
from netdrill.core.resource import Resource, full_id

_KUBERNETES_KINDS = ("ConfigMap", "Deployment", "Ingress", "NetworkPolicy", "Pod", "Service")


def find_resource(network: Network, name: str) -> Resource:
    """The resource with this id or short name. Raises BadInput if the network has none."""
    kind, _, rest = full_id(name).partition("/")
    if kind == "link":
        return _link(network, rest)
    if kind == "k8s":
        return _kubernetes_object(network, rest)
    if kind == "node":
        return Resource.node(network.node(rest).name)
    owner, _, interface = rest.partition("/")
    if interface not in (names := _interface_names(network.node(owner))):
        raise unknown("interface", interface, names, owner)
    return Resource.interface(owner, interface)


async def catalogue(lab: Lab, network: Network) -> list[Resource]:
    """Every resource that an answer to a case of NIKA 0.2 may name."""
    ports = ((node.name, port.name) for node in network.nodes for port in (*node.interfaces, *node.svis))
    resources = [
        *(Resource.node(node.name) for node in network.nodes),
        *(Resource.interface(*port) for port in ports),
        *map(Resource.link, network.links),
        *dict.fromkeys(filter(None, (shared_link_at(network, link.a) for link in network.links))),
        *await live_resources(lab, network),
    ]
    hidden = parts_of_shared_links(network)
    return [resource for resource in resources if resource.id not in hidden]


def _interface_names(node: Node) -> list[str]:
    names = [interface.name for interface in (*node.interfaces, *node.bridges, *node.svis)]
    names += dict.fromkeys(interface.bond for interface in node.interfaces if interface.bond)
    names += [ovs.BRIDGE] * any(interface.is_vlan_port for interface in node.interfaces)
    return [*names, *["wg0"] * node.has(Tunnel), "lo"]


def _link(network: Network, ends: str) -> Resource:
    for link in network.links:
        if ends in (f"{link.a}--{link.b}", f"{link.b}--{link.a}"):
            return Resource.link(link)
    raise unknown("link", ends, map(str, network.links), network.name)


def _kubernetes_object(network: Network, path: str) -> Resource:
    if not (clusters := network.having(Cluster)):
        raise BadInput(f"{network.name} has no Kubernetes cluster; name a node, an interface or a link")
    kind, *names = path.split("/")
    if len(names) != 2 or not all(0 < len(name) < 254 for name in names):
        raise BadInput("write a Kubernetes object as k8s/KIND/NAMESPACE/NAME, such as k8s/Service/default/web")
    for known in _KUBERNETES_KINDS:
        if known.lower() == kind.lower():
            return Resource.kubernetes(clusters[0][0].name, known, *names)
    raise unknown("kind of Kubernetes object", kind, _KUBERNETES_KINDS)
