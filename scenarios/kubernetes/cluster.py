"""Making a cluster of some of a drawing's nodes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from ipaddress import IPv4Network
from itertools import permutations

from netdrill.core.checks import Check, Fetch, Reach, Resolve
from netdrill.core.network import Network, Node
from netdrill.core.plans import Cluster, Kubelet, Website, Workload
from netdrill.scenarios.builder import Builder
from netdrill.scenarios.kubernetes import objects
from netdrill.scenarios.kubernetes.access import api, first_address
from netdrill.scenarios.kubernetes.control import startup as control_startup
from netdrill.scenarios.kubernetes.worker import startup as worker_startup
from netdrill.scenarios.software import naming
from netdrill.scenarios.software.service import program

_PODS, _SERVICES = IPv4Network("10.42.0.0/16"), IPv4Network("10.43.0.0/16")
_DNS, _FIRST_SERVICE, _TARGET_PORT = 10, 101, 8000
_PATIENCE = 120  # seconds, for the API to come up on a busy machine

BY_DESIGN = (
    "The control plane runs no pods, and only it has kubectl's credentials. Pods on different workers talk over "
    "VXLAN, by static routes. The ingress is the nginx service of one worker, which holds the site's address on its "
    "loopback, follows the cluster's Ingress and finds Services through the cluster's DNS. Every path should answer "
    "at once. Cluster IPs answer no ping. There is no IPv6 and no route to the Internet."
)


@dataclass(frozen=True)
class App:
    program: str  # in scenarios/programs
    workers: Sequence[str]
    answers: Mapping[str, str] = field(default_factory=dict)  # by path of the site, some of the text that it gives
    posts: Mapping[str, str] = field(default_factory=dict)  # by path, the JSON that it is asked with


@dataclass(frozen=True)
class Blueprint:
    """The first worker has the ingress, at `address`, and the last has CoreDNS."""

    control_plane: str
    workers: Sequence[str]
    client: str
    host: str
    address: str
    apps: Mapping[str, App]

    def build(self, lab: Builder, brief: str) -> Network:
        cluster = self._plan(lab)
        network = lab.build(f"{brief} {BY_DESIGN}")
        nodes = tuple(replace(node, startup=self._startup(network, node, cluster)) for node in network.nodes)
        return replace(network, nodes=nodes, intent=(*network.intent, *self._promises(network, cluster)))

    def _plan(self, lab: Builder) -> Cluster:
        workloads = {
            name: Workload(tuple(app.workers), str(_SERVICES[number]), _TARGET_PORT, tuple(app.answers))
            for number, (name, app) in enumerate(self.apps.items(), start=_FIRST_SERVICE)
        }
        ingress, dns = self.workers[0], str(_SERVICES[_DNS])
        cluster = Cluster(str(_PODS), str(_SERVICES), dns, self.workers[-1], ingress, workloads)
        lab.plan(self.control_plane, cluster=cluster)
        for name, subnet in zip(self.workers, list(_PODS.subnets(new_prefix=24))[1:], strict=False):
            lab.plan(name, kubelet=Kubelet(self.control_plane, str(subnet)))
        lab.plan(ingress, website=Website(f"http://{self.host}/"), resolvers=(dns,), loopbacks=(f"{self.address}/32",))
        hosts = naming(self.client)["/etc/hosts"] + f"{self.address} {self.host}\n"
        lab.plan(self.client, files={"/etc/hosts": hosts})
        return cluster

    def _startup(self, network: Network, node: Node, cluster: Cluster) -> str:
        asking = f"curl --silent --fail --max-time 5 {api(network.node(self.control_plane))}/readyz"
        ready = (
            f"timeout {_PATIENCE} sh -c 'until {asking}; do sleep 0.5; done' ||\n"
            f"    {{ echo the Kubernetes API on {self.control_plane} never became ready >&2; exit 1; }}"
        )
        if node.cluster:
            programs = {name: program(app.program) for name, app in self.apps.items()}
            return control_startup(objects.document(network, cluster, self.host, programs), ready)
        return worker_startup(network, node, cluster, ready) if node.kubelet else node.startup

    def _promises(self, network: Network, cluster: Cluster) -> Iterator[Check]:
        """That Nodes are Ready is not one. It would fail a minute after a fault, and count as an agent's harm."""
        for source, target in permutations(map(network.node, self.workers), 2):
            assert target.kubelet
            yield Reach(node=source.name, peer=target.name, address=first_address(target.kubelet.pod_subnet))
        url = f"{api(network.node(self.control_plane))}/livez"
        yield Fetch(node=self.workers[-1], peer=self.control_plane, url=url, text="ok")
        for name, app in self.apps.items():
            address = cluster.workloads[name].address
            yield Resolve(
                node=cluster.ingress, peer=cluster.dns_worker, name=f"{name}.default.svc.cluster.local", address=address
            )
            for path, text in app.answers.items():
                yield Fetch(node=self.client, url=f"http://{self.host}{path}", text=text, post=app.posts.get(path, ""))
