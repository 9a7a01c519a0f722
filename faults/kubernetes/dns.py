"""Faults of a cluster's DNS."""

from collections.abc import Iterable

from netdrill.core.change import Change, Run
from netdrill.core.checks import Check, Resolve
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Tags, Target
from netdrill.core.features.kubernetes.nodes import Cluster, Kubelet
from netdrill.core.features.kubernetes.objects import COREFILE, SYSTEM
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.resource import Resource
from netdrill.faults.kubernetes.api import ClusterFault, kubectl, patch, until
from netdrill.faults.kubernetes.nodes import NodeFilter

_PODS = "--selector=k8s-app=kube-dns"
_DEPLOYMENT, _SERVICE = ("Deployment", "coredns"), ("Service", "kube-dns")


def _is_cluster_lookup(check: Check) -> bool:
    return isinstance(check, Resolve) and check.name.endswith(".cluster.local")


class K8sDnsDown(ClusterFault):
    """A Kubernetes cluster's DNS has no pod. The device is the control plane."""

    id = "k8s_dns_down"
    category = "end_host_failure"
    tags = Tags("application", ("kubernetes", "dns"))
    evidence = "The coredns Deployment has no replicas, so the kube-dns Service has no endpoints."
    effect = "No Service is found by its name, though each still answers at its cluster IP."
    fix = "Scale coredns up again."

    def must_break(self, check: Check) -> bool:
        return _is_cluster_lookup(check)

    async def plan(self, lab: Lab, network: Network) -> Change:
        do, undo = (patch(self.host_name, SYSTEM, "deployment/coredns", "/spec/replicas", n) for n in (0, 1))
        return Change("CoreDNS is scaled to no pod", (do,), (undo,))

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        return self.any_of(SYSTEM, _DEPLOYMENT, _SERVICE)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        command = f"kubectl get deployments --namespace {SYSTEM}"
        return EvidenceCommand(self.host_name, command, shows=r"^coredns +\d+/0 ")


class K8sCorednsForwardLoop(ClusterFault):
    """A Kubernetes cluster's CoreDNS forwards to itself, and keeps crashing. The device is the control plane."""

    id = "k8s_coredns_forward_loop"
    tags = Tags("application", ("kubernetes", "dns"))
    evidence = "The coredns pod is in CrashLoopBackOff, its log reports a loop, and its Corefile forwards to 127.0.0.1."
    effect = "CoreDNS exits as soon as it finds the loop, so no Service is found by its name."
    fix = "Remove the `forward` line from the coredns ConfigMap, and delete the pod."

    def must_break(self, check: Check) -> bool:
        return _is_cluster_lookup(check)

    async def plan(self, lab: Lab, network: Network) -> Change:
        place, worker = (self.host_name, SYSTEM), self.cluster(network).dns_worker
        wrong, right = (
            patch(*place, "configmap/coredns", "/data/Corefile", text)
            for text in (COREFILE.replace("}", "    forward . 127.0.0.1\n}"), COREFILE)
        )
        # The kubelet refreshes a ConfigMap's files once a minute, or when their pod changes.
        touch = f"for edit in seen=yes seen-; do kubectl annotate pods {_PODS} -n {SYSTEM} --overwrite $edit; done"
        is_mounted = "grep -qs forward /var/lib/kubelet/pods/*/volumes/*configmap/app/Corefile"
        has_crashed = f"kubectl logs {_PODS} -n {SYSTEM} | grep -q 'Loop .* detected'"
        do = (
            wrong,
            Run(self.host_name, ("sh", "-c", touch)),
            until(Run(worker, ("sh", "-c", is_mounted))),
            Run(worker, ("pkill", "--exact", "coredns")),
            until(Run(self.host_name, ("sh", "-c", has_crashed))),
        )
        return Change("CoreDNS forwards to itself", do, (right, kubectl(*place, "delete", "pods", _PODS)))

    def restarted_pods(self) -> tuple[str, ...]:
        return ("coredns -conf ",)

    def also_changes(self, network: Network) -> Iterable[str]:
        return [self.cluster(network).dns_worker]

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        return self.any_of(SYSTEM, ("ConfigMap", "coredns"), _DEPLOYMENT, _SERVICE)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        command = f"kubectl describe configmap coredns --namespace {SYSTEM}"
        return EvidenceCommand(self.host_name, command, shows=r"forward \. 127\.0\.0\.1")


class K8sCorednsIsolated(NodeFilter):
    """A packet filter on a Kubernetes node drops queries to the cluster's DNS, whose pod is healthy."""

    id = "k8s_coredns_isolated"
    tags = Tags("transport", ("kubernetes", "filter", "dns"))
    fits = "the worker that runs a cluster's DNS"
    effect = "Look-ups time out, though CoreDNS is Ready and answers pings, and each Service answers at its cluster IP."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return ({"host_name": cluster.dns_worker} for _, cluster in network.having(Cluster))

    def must_break(self, check: Check) -> bool:
        return _is_cluster_lookup(check)

    def matches(self, network: Network) -> list[str]:
        addresses = self.cluster(network).dns, network.node(self.host_name).feature(Kubelet).pod_subnet
        return [f"ip daddr {address} {protocol} dport 53" for address in addresses for protocol in ("udp", "tcp")]

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        head = self.control_plane(network).name
        service = Resource.kubernetes(head, "Service", SYSTEM, "kube-dns")
        return [(service,), (Resource.node(self.host_name),), (Resource.node(head),)]

    def also_changes(self, network: Network) -> Iterable[str]:
        return [self.host_name]
