"""Faults of a Kubernetes cluster. For a fault in an API object, that object or the control plane is a right answer."""

import json
import re
from collections.abc import Iterable
from itertools import permutations

from pydantic import Field

from netdrill.core.change import Change, Run
from netdrill.core.checks import Check, Resolve
from netdrill.core.errors import BadInput
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.features.kubernetes.model import Workload
from netdrill.core.features.kubernetes.nodes import Cluster, Kubelet
from netdrill.core.lab import Lab, must
from netdrill.core.network import Network
from netdrill.core.resource import Resource
from netdrill.faults import targets
from netdrill.faults.iproute import ip


class _ServiceFault(Fault):
    category = "misconfiguration"
    tags = Tags("transport", ("kubernetes",))
    fits = "a Kubernetes control plane, and one of its Services"

    service_name: str = Field(description="The Service")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        clusters = network.having(Cluster)
        return ({"host_name": head.name, "service_name": name} for head, own in clusters for name in own.workloads)

    def workload(self, network: Network) -> Workload:
        return network.node(self.host_name).feature(Cluster).workloads[self.service_name]

    def patch_service(self, path: str, right: object, wrong: object, summary: str) -> Change:
        """A change that patches the Service's field at `path` from `right` to `wrong`."""
        do, undo = (_patch(self.host_name, f"service/{self.service_name}", path, value) for value in (wrong, right))
        return Change(f"the Service {self.service_name} {summary}", (do,), (undo,))

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        service = Resource.kubernetes(self.host_name, "Service", "default", self.service_name)
        return [(service,), (Resource.node(self.host_name),)]


class K8sServiceSelectorMismatch(_ServiceFault):
    """A Kubernetes Service's selector matches no pod. The device is the control plane."""

    id = "k8s_service_selector_mismatch"
    evidence = "The Service has no endpoints, though its pods run; their labels differ from its selector."
    effect = "Its name resolves, but kube-proxy has no pod to send to, and refuses connections."
    fix = "Give the Service its pods' labels as its selector."

    async def plan(self, lab: Lab, network: Network) -> Change:
        right, wrong = self.service_name, f"{self.service_name}-v2"
        return self.patch_service("/spec/selector", {"app": right}, {"app": wrong}, f"selects app={wrong}")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        command = f"kubectl describe service {self.service_name}"
        return EvidenceCommand(self.host_name, command, shows=f"^Selector: +app={self.service_name}-v2$")


class K8sServiceWrongTargetPort(_ServiceFault):
    """A Kubernetes Service sends to a port on which its pods don't listen. The device is the control plane."""

    id = "k8s_service_wrong_target_port"
    evidence = "The Service has endpoints, but its `targetPort` isn't its pods' `containerPort`."
    effect = "Connections get as far as a pod, which refuses them."
    fix = "Set `targetPort` to the port on which the pods listen."

    target_port: int = Field(8080, ge=1, le=65535, description="The wrong port")

    def check_parameters(self, network: Network) -> None:
        if self.target_port == self.workload(network).target_port:
            raise BadInput(
                f"{self.id}: the pods of {self.service_name} do listen on {self.target_port}; choose another"
            )

    async def plan(self, lab: Lab, network: Network) -> Change:
        right = self.workload(network).target_port
        return self.patch_service(
            "/spec/ports/0/targetPort", right, self.target_port, f"sends to port {self.target_port}"
        )

    def evidence_command(self, network: Network) -> EvidenceCommand:
        command = f"kubectl describe service {self.service_name}"
        return EvidenceCommand(self.host_name, command, shows=f"^TargetPort: +{self.target_port}/")


class K8sDnsDown(Fault):
    """A Kubernetes cluster's DNS has no pod. The device is the control plane."""

    id = "k8s_dns_down"
    category = "end_host_failure"
    tags = Tags("application", ("kubernetes", "dns"))
    fits = "a Kubernetes control plane"
    evidence = "The coredns Deployment has no replicas, so the kube-dns Service has no endpoints."
    effect = "No Service is found by its name, though each still answers at its cluster IP."
    fix = "Scale coredns up again."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.has(Cluster))

    def must_break(self, check: Check) -> bool:
        return isinstance(check, Resolve) and check.name.endswith(".cluster.local")

    async def plan(self, lab: Lab, network: Network) -> Change:
        do, undo = (_patch(self.host_name, "deployment/coredns", "/spec/replicas", n, "kube-system") for n in (0, 1))
        return Change("CoreDNS is scaled to no pod", (do,), (undo,))

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        objects = (("Deployment", "coredns"), ("Service", "kube-dns"))
        accepted = [Resource.kubernetes(self.host_name, kind, "kube-system", name) for kind, name in objects]
        return [(each,) for each in (*accepted, Resource.node(self.host_name))]

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(
            self.host_name, "kubectl get deployments --namespace kube-system", shows=r"^coredns +\d+/0 "
        )


class K8sPodRouteMissing(Fault):
    """A Kubernetes worker has no route to another worker's pods."""

    id = "k8s_pod_route_missing"
    category = "misconfiguration"
    tags = Tags("network", ("kubernetes", "routing"))
    fits = "the workers of a cluster's ingress and its DNS, which every request needs"
    evidence = "`ip route` lacks the other Node's `podCIDR`, which the rest of the workers have."
    effect = "Pods on the two can't talk, either way. Both workers reach each other, and stay Ready."
    fix = "Add the route, as the other workers have it."

    host_name_2: str = Field(description="The worker whose pods it loses")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        ends = ((cluster.ingress, cluster.dns_worker) for _, cluster in network.having(Cluster))
        return ({"host_name": one, "host_name_2": other} for pair in ends for one, other in permutations(pair))

    async def plan(self, lab: Lab, network: Network) -> Change:
        kubelet = network.node(self.host_name_2).feature(Kubelet)
        route = (await must(lab, self.host_name, ["ip", "route", "show", kubelet.pod_subnet], unseen=True)).strip()
        do, undo = (ip(self.host_name, line) for line in (f"route delete {route}", f"route replace {route}"))
        return Change(f"it has no route to {kubelet.pod_subnet}, the pods of {self.host_name_2}", (do,), (undo,))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        subnet = network.node(self.host_name_2).feature(Kubelet).pod_subnet
        return EvidenceCommand(self.host_name, "ip route", lacks=f"^{re.escape(subnet)} ")


def _patch(node: str, what: str, path: str, value: object, namespace: str = "default") -> Run:
    patch = json.dumps([{"op": "replace", "path": path, "value": value}])
    return Run(node, ("kubectl", "patch", what, "--namespace", namespace, "--type", "json", "--patch", patch))
