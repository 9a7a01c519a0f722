"""Faults on the way into a cluster: in an Ingress, or in the advertisement of the site's address."""

from collections.abc import Iterable

from pydantic import Field

from netdrill.core.change import Change, Run
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Tags, Target
from netdrill.core.features.kubernetes.objects import INGRESS_CLASS, METALLB, POOL
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.resource import Resource
from netdrill.faults.kubernetes.api import ClusterFault, WorkloadFault, kubectl, patch, until, workloads
from netdrill.faults.services import systemctl

_LOCATIONS = "/run/ingress/locations.conf"  # the ingress controller writes it
_ANNOTATION = "nginx.ingress.kubernetes.io"


class _IngressFault(WorkloadFault):
    tags = Tags("application", ("kubernetes", "web"))
    fits = "a Kubernetes control plane, and one of its Ingresses"

    ingress_name: str = Field(description="The Ingress")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return ({**place, "ingress_name": name} for place, name, workload in workloads(network) if workload.answers)

    def also_changes(self, network: Network) -> Iterable[str]:
        return [self.cluster(network).ingress]

    def without_reload(self, network: Network, change: Change, is_written: tuple[str, ...]) -> Change:
        """Have nginx take the change in the restart that every case has, since it would log a reload.

        `is_written` is a command that succeeds once the ingress controller has followed the change.
        """
        worker = self.cluster(network).ingress
        stop, restart, start = (systemctl(worker, action, "nginx") for action in ("stop", "restart", "start"))
        return Change(
            change.summary, (stop, *change.do, until(Run(worker, is_written)), restart), (start, *change.undo)
        )


class K8sIngressClassMismatch(_IngressFault):
    """A Kubernetes Ingress names a class that no controller serves. The device is the control plane."""

    id = "k8s_ingress_class_mismatch"
    evidence = "The Ingress's class isn't among the cluster's IngressClasses, and nginx has no location for its paths."
    effect = "Its paths give 404, though its Service answers at its cluster IP."
    fix = "Set `ingressClassName` to the class of the cluster's controller."

    async def plan(self, lab: Lab, network: Network) -> Change:
        name, summary = self.ingress_name, f"the Ingress {self.ingress_name} is of the class traefik"
        change = self.replace(f"ingress/{name}", "/spec/ingressClassName", INGRESS_CLASS, "traefik", summary)
        return self.without_reload(
            network, change, ("sh", "-c", f"! grep -qF ' {name}.{self.namespace}.' {_LOCATIONS}")
        )

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        return self.any_of(self.namespace, ("Ingress", self.ingress_name))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return self.description(f"ingress {self.ingress_name}", "^Ingress Class: +traefik$")


class K8sIngressRateLimitMisconfig(_IngressFault):
    """A Kubernetes Ingress allows each client far too few requests a minute. The device is the control plane."""

    id = "k8s_ingress_rate_limit_misconfig"
    degrades = True
    evidence = "The Ingress has a low `limit-rpm` annotation, and nginx logs that it is limiting requests."
    effect = "A client's first requests pass and the rest get 503, though the Service answers at its cluster IP."
    fix = "Remove the annotation, or raise the limit."

    async def plan(self, lab: Lab, network: Network) -> Change:
        # The burst is smaller than a check's run of requests, so the check fails however long the client was idle.
        keys = [f"{_ANNOTATION}/limit-rpm", f"{_ANNOTATION}/limit-burst-multiplier"]
        do, undo = (
            kubectl(self.host_name, self.namespace, "annotate", "--overwrite", "ingress", self.ingress_name, *edits)
            for edits in ([f"{key}=1" for key in keys], [f"{key}-" for key in keys])
        )
        change = Change(f"the Ingress {self.ingress_name} allows 1 request a minute", (do,), (undo,))
        return self.without_reload(network, change, ("grep", "-q", "limit_req", _LOCATIONS))

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        return self.any_of(self.namespace, ("Ingress", self.ingress_name))[::-1]  # NIKA's truth is the control plane

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return self.description(f"ingress {self.ingress_name}", "/limit-rpm: 1$")


class LbAdvertisementMissing(ClusterFault):
    """A Kubernetes cluster's load balancer address isn't advertised, since MetalLB's advertisement names no real pool.
    The device is the control plane."""

    id = "lb_advertisement_missing"
    tags = Tags("network", ("kubernetes", "addressing"))
    evidence = "The L2Advertisement names a pool that isn't among the IPAddressPools, and no worker has the address."
    effect = "The site's address is dead, though its Services answer inside the cluster."
    fix = "Have the advertisement name the pool that holds the address."

    async def plan(self, lab: Lab, network: Network) -> Change:
        do, undo = (
            patch(self.host_name, METALLB, f"l2advertisement/{POOL}", "/spec/ipAddressPools", [pool])
            for pool in ("public", POOL)
        )
        return Change("MetalLB advertises the pool public, which doesn't exist", (do,), (undo,))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        command = f"kubectl get l2advertisements,ipaddresspools --namespace {METALLB} --output yaml"
        return EvidenceCommand(self.host_name, command, shows="^ +- public$")
