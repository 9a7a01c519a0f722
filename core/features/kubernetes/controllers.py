"""The small controllers that stand in for a cluster's add-ons: NetworkPolicy, the ingress and MetalLB."""

from collections.abc import Iterator

from netdrill.core.feature import Service
from netdrill.core.features.kubernetes import access, pki
from netdrill.core.features.kubernetes.addresses import api, site_address
from netdrill.core.features.kubernetes.model import ClusterPlan
from netdrill.core.features.service import daemons, program
from netdrill.core.network import Node

# The resources that each controller may list and watch. Its name is also its service's, and its user's in the API.
READ_ACCESS = {
    "policy-controller": ("networkpolicies", "pods", "namespaces"),
    "ingress-controller": ("ingresses",),
    "address-speaker": ("ipaddresspools", "l2advertisements"),
}


def services(node: Node, control_plane: Node, cluster: ClusterPlan) -> Iterator[Service]:
    """The controllers that a worker runs."""
    yield _controller("policy-controller", control_plane, node.name)
    if node.name == cluster.ingress:
        yield _controller("ingress-controller", control_plane, cluster.dns)
        yield _controller("address-speaker", control_plane, site_address(node))


def _controller(name: str, control_plane: Node, argument: str) -> Service:
    key = access.key_of(name)
    files = {
        f"/usr/local/bin/{name}": program(f"{name.replace('-', '_')}.py"),
        "/usr/local/bin/kube_watch.py": program("kube_watch.py"),
        key: pki.identity(name),
    }
    return daemons(name, [f"launch {name} {api(control_plane)} {access.AUTHORITY} {key} {argument}"], files)
