"""The daemons of a Kubernetes cluster, and the controller that keeps an nginx in step with its Ingress."""

from collections.abc import Iterator

from netdrill.core.network import Network, Node
from netdrill.scenarios.kubernetes import access, control, objects, pki, worker
from netdrill.scenarios.kubernetes.addresses import api
from netdrill.scenarios.software.service import Service, daemons, program

_PACKAGES = (
    *("busybox-static", "containerd", "containernetworking-plugins", "libpython3-stdlib"),
    *("conda-forge::coredns=1.8", "conda-forge::etcd=3.4"),
    *("conda-forge::kubernetes-client=1.34", "conda-forge::kubernetes-server=1.34"),
)
_TIMEOUT = 120  # seconds, for the API to come up on a busy machine


def packages(node: Node) -> tuple[str, ...]:
    return _PACKAGES if node.is_clustered else ()


def services(network: Network, node: Node) -> Iterator[Service]:
    if node.cluster:
        yield from control.services(node, node.cluster)
    if not node.kubelet:
        return
    head, cluster = network.node(node.kubelet.control_plane), network.clusters[node.kubelet.control_plane]
    yield from worker.services(node, node.kubelet, head, cluster)
    if node.name == cluster.ingress:
        key = access.key_of(objects.INGRESS_USER)
        files = {"/usr/local/bin/ingress-controller": program("ingress_controller.py")}
        files[key] = pki.identity(objects.INGRESS_USER)
        start = f"launch ingress-controller {api(head)} {access.AUTHORITY} {key} {cluster.dns}"
        yield daemons("ingress-controller", [start], files)


def hosts(network: Network, node: Node) -> str:
    """Lines for /etc/hosts, by which PCs know the sites."""
    sites = network.clusters.values() if node.role == "host" else ()
    return "".join(f"{network.node(site.ingress).loopbacks[0].partition('/')[0]} {site.host}\n" for site in sites)


def startup(network: Network, node: Node) -> str:
    if node.cluster:
        return control.startup(objects.document(network, node.cluster), _await_api(node))
    if node.kubelet:
        head = network.node(node.kubelet.control_plane)
        return worker.startup(network, node, network.clusters[head.name], _await_api(head))
    return ""


def _await_api(control_plane: Node) -> str:
    asking = f"curl --silent --fail --max-time 5 {api(control_plane)}/readyz"
    return (
        f"timeout {_TIMEOUT} sh -c 'until {asking}; do sleep 0.5; done' ||\n"
        f"    {{ echo the Kubernetes API on {control_plane.name} never became ready >&2; exit 1; }}"
    )
