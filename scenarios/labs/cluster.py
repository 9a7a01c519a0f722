"""Making a Kubernetes cluster out of some of a lab's nodes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from ipaddress import IPv4Network

from netdrill.core.features.kubernetes.model import Workload
from netdrill.core.features.kubernetes.nodes import Cluster, Kubelet
from netdrill.core.features.web import Website
from netdrill.core.network import Network
from netdrill.scenarios.builder import Builder

_PODS, _SERVICES = IPv4Network("10.42.0.0/16"), IPv4Network("10.43.0.0/16")
_DNS, _FIRST_SERVICE, _TARGET_PORT = 10, 101, 8000

BY_DESIGN = (
    "The control plane runs no pods, and only it has kubectl's credentials. Pods on different workers talk over "
    "VXLAN, by static routes. The ingress is the nginx service of one worker, which follows the cluster's Ingresses "
    "and finds Services through the cluster's DNS. That worker holds the site's address on its loopback while "
    "MetalLB's objects advertise it. Every path should answer at once. Every node of the cluster should reach the "
    "API and the cluster IPs, which answer no ping; the control plane has no kube-proxy, and uses the last worker's. "
    "NetworkPolicy is enforced. There is no IPv6 and no route to the Internet."
)


@dataclass(frozen=True)
class App:
    """A Workload that has no address yet. Its program is in core/features/programs."""

    namespace: str
    program: str
    workers: Sequence[str]
    answers: Mapping[str, str] = field(default_factory=dict)
    posts: Mapping[str, str] = field(default_factory=dict)
    labels: Mapping[str, str] = field(default_factory=dict)  # of its pods; by default, its name as `app`

    def workload(self, name: str, address: str) -> Workload:
        workers, labels = tuple(self.workers), self.labels or {"app": name}
        return Workload(self.program, workers, address, _TARGET_PORT, self.answers, self.posts, self.namespace, labels)


@dataclass(frozen=True)
class Blueprint:
    """The layout of a Kubernetes cluster.

    The first worker runs the ingress, at `address`, and the last runs CoreDNS.
    """

    control_plane: str
    workers: Sequence[str]
    host: str
    address: str
    apps: Mapping[str, App]

    def build(self, lab: Builder, brief: str) -> Network:
        """Add the cluster's features to the nodes of `lab`, and finish the lab."""
        workloads = {
            name: app.workload(name, str(_SERVICES[n]))
            for n, (name, app) in enumerate(self.apps.items(), start=_FIRST_SERVICE)
        }
        ingress, dns = self.workers[0], str(_SERVICES[_DNS])
        cluster = Cluster(str(_PODS), str(_SERVICES), dns, self.workers[-1], ingress, self.host, workloads)
        lab.plan(self.control_plane, cluster=cluster)
        for name, subnet in zip(self.workers, list(_PODS.subnets(new_prefix=24))[1:], strict=False):
            lab.plan(name, kubelet=Kubelet(self.control_plane, str(subnet)))
        lab.plan(ingress, website=Website(f"http://{self.host}/"), resolvers=(dns,), loopbacks=(f"{self.address}/32",))
        return lab.build(f"{brief} {BY_DESIGN}")
