"""The nodes of a Kubernetes cluster: its control plane, and its workers."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations, product

from netdrill.core.checks import Check, Fetch, Reach, Resolve
from netdrill.core.feature import Feature, Service
from netdrill.core.features.kubernetes import control, controllers, objects, worker
from netdrill.core.features.kubernetes.addresses import api, first_address, site_address
from netdrill.core.features.kubernetes.model import ClusterPlan
from netdrill.core.network import Network, Node

INOTIFY_INSTANCES = 7  # that each node of a cluster uses

_PACKAGES = (
    *("busybox-static", "containerd", "containernetworking-plugins", "libpython3-stdlib"),
    *("conda-forge::coredns=1.8", "conda-forge::etcd=3.4"),
    *("conda-forge::kubernetes-client=1.34", "conda-forge::kubernetes-server=1.34"),
)
_TIMEOUT = 120  # seconds, for the API to come up on a busy machine


@dataclass(frozen=True)
class Cluster(ClusterPlan, Feature):
    """The control plane of a Kubernetes cluster. It runs no pods."""

    key, order, is_kubernetes = "cluster", 120, True

    def heading(self) -> str:
        return "Kubernetes control plane"

    def packages(self) -> tuple[str, ...]:
        return _PACKAGES

    def services(self, network: Network, node: Node) -> Iterator[Service]:
        return control.services(node, self)

    def startup(self, network: Network, node: Node) -> str:
        workers, ingress = _workers(network, node), network.node(self.ingress)
        overlay = worker.route_to_services(node, *workers[-1], self)
        advertisement = objects.advertisement(site_address(ingress))
        return control.startup(objects.document(workers, self), advertisement, overlay, _await_api(node))

    @classmethod
    def host_entries(cls, network: Network, node: Node) -> str:
        """Give each PC an /etc/hosts entry for each cluster's Ingress."""
        sites = [site for _, site in network.having(cls)] if node.role == "host" else []
        return "".join(f"{site_address(network.node(site.ingress))} {site.host}\n" for site in sites)

    @classmethod
    def checks(cls, network: Network) -> Iterator[Check]:
        """Check the pod network, the API server, a cluster IP from every node, the cluster's DNS and each Ingress path.

        Node readiness isn't checked, because it would fail a minute after a fault and count as an agent's harm.
        """
        for head, cluster in network.having(cls):
            workers = _workers(network, head)
            for (source, _), (target, pod_subnet) in permutations(workers, 2):
                yield Reach(node=source.name, peer=target.name, address=first_address(pod_subnet))
            for node, _ in workers:
                yield Fetch(node=node.name, peer=head.name, url=f"{api(head)}/livez", text="ok")
            for node in (head, *(node for node, _ in workers)):
                yield cluster.service_check(node.name)
            for service, workload in cluster.workloads.items():
                name = f"{service}.{workload.namespace}.svc.cluster.local"
                yield Resolve(node=cluster.ingress, peer=cluster.dns_worker, name=name, address=workload.address)
                for client, (path, text) in product(network.with_role("host"), workload.answers.items()):
                    url = f"http://{cluster.host}{path}"
                    yield Fetch(node=client.name, url=url, text=text, post=workload.posts.get(path, ""))

    def service_check(self, node: str) -> Fetch:
        """The check that a node of the cluster can use a cluster IP: that of the first workload with a page."""
        return next(
            Fetch(node=node, url=f"http://{workload.address}{path}", text=text, post=workload.posts.get(path, ""))
            for workload in self.workloads.values()
            for path, text in workload.answers.items()
        )

    def design(self) -> object:
        """The design record's entry. It omits the text that the checks look for, because a repair could fake that."""
        workloads = {
            name: {"namespace": w.namespace, "labels": w.labels, "workers": w.workers}
            | {"address": w.address, "target_port": w.target_port}
            | ({"paths": list(w.answers)} if w.answers else {})
            for name, w in self.workloads.items()
        }
        return vars(self) | {"workloads": workloads}


@dataclass(frozen=True)
class Kubelet(Feature):
    """A Kubernetes worker. It routes to the other workers' pods, and enforces NetworkPolicy. One runs the ingress."""

    key, order, is_kubernetes = "kubelet", 121, True
    kernel_features = ("bridge", "NAT", "nftables", "VXLAN")

    control_plane: str
    pod_subnet: str

    def heading(self) -> str:
        return "Kubernetes workers"

    def packages(self) -> tuple[str, ...]:
        return _PACKAGES

    def services(self, network: Network, node: Node) -> Iterator[Service]:
        cluster = (head := network.node(self.control_plane)).feature(Cluster)
        yield from worker.services(node, self.pod_subnet, head, cluster)
        yield from controllers.services(node, head, cluster)

    def startup(self, network: Network, node: Node) -> str:
        head = network.node(self.control_plane)
        return worker.startup(_workers(network, head), node, head.feature(Cluster), _await_api(head))


def _workers(network: Network, control_plane: Node) -> list[tuple[Node, str]]:
    """Each worker of a cluster, with the subnet of its pods."""
    return [(node, own.pod_subnet) for node, own in network.having(Kubelet) if own.control_plane == control_plane.name]


def _await_api(control_plane: Node) -> str:
    request = f"curl --silent --fail --max-time 5 {api(control_plane)}/readyz"
    return (
        f"timeout {_TIMEOUT} sh -c 'until {request}; do sleep 0.5; done' ||\n"
        f"    {{ echo the Kubernetes API on {control_plane.name} never became ready >&2; exit 1; }}"
    )
