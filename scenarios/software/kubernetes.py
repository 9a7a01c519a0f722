"""The daemons of a Kubernetes cluster, and the controller that keeps an nginx in step with its Ingress."""

from collections.abc import Iterator

from netdrill.core.network import Network, Node
from netdrill.scenarios.kubernetes import access, control, objects, pki, worker
from netdrill.scenarios.software.service import Service, daemons, program

_PACKAGES = (
    *("busybox-static", "containerd", "containernetworking-plugins", "libpython3-stdlib"),
    *("conda-forge::coredns=1.8", "conda-forge::etcd=3.4"),
    *("conda-forge::kubernetes-client=1.34", "conda-forge::kubernetes-server=1.34"),
)


def packages(node: Node) -> tuple[str, ...]:
    return _PACKAGES if node.is_clustered else ()


def services(network: Network, node: Node) -> Iterator[Service]:
    if node.cluster:
        yield from control.services(node, node.cluster)
    if not node.kubelet:
        return
    head = network.node(node.kubelet.control_plane)
    assert head.cluster
    yield from worker.services(node, node.kubelet, head, head.cluster)
    if node.name == head.cluster.ingress:
        key = access.key_of(objects.INGRESS_USER)
        files = {"/usr/local/bin/ingress-controller": program("ingress_controller.py")}
        files[key] = pki.identity(objects.INGRESS_USER)
        start = f"launch ingress-controller {access.api(head)} {access.AUTHORITY} {key} {head.cluster.dns}"
        yield daemons("ingress-controller", [start], files)
