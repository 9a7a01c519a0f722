"""Faults in the Service, the Deployment or the NetworkPolicy of a cluster's workload."""

import json
import re
import shlex
from collections.abc import Iterable

from pydantic import Field

from netdrill.core.change import Change, Run
from netdrill.core.errors import BadInput
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Tags, Target
from netdrill.core.features.kubernetes.model import Workload
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.resource import Resource
from netdrill.faults.kubernetes.api import WorkloadFault, kubectl, patch, until, workloads

_PROBE = "/spec/template/spec/containers/0/readinessProbe"
_DEAD_PORT = 8081


class _ServiceFault(WorkloadFault):
    tags = Tags("transport", ("kubernetes",))
    fits = "a Kubernetes control plane, and one of its Services"

    service_name: str = Field(description="The Service")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return ({**place, "service_name": name} for place, name, _ in workloads(network))

    def workload(self, network: Network) -> Workload:
        return self.cluster(network).workloads[self.service_name]

    def patch_service(self, path: str, right: object, wrong: object, summary: str) -> Change:
        name = self.service_name
        return self.replace(f"service/{name}", path, right, wrong, f"the Service {name} {summary}")

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        return self.any_of(self.namespace, ("Service", self.service_name))


class K8sServiceSelectorMismatch(_ServiceFault):
    """A Kubernetes Service's selector matches no pod. The device is the control plane."""

    id = "k8s_service_selector_mismatch"
    evidence = "The Service has no endpoints, though its pods run; their labels differ from its selector."
    effect = "Its name resolves, but kube-proxy has no pod to send to, and refuses connections."
    fix = "Give the Service its pods' labels as its selector."

    async def plan(self, lab: Lab, network: Network) -> Change:
        right = dict(self.workload(network).labels)
        wrong = {key: f"{value}-v2" for key, value in right.items()}
        return self.patch_service("/spec/selector", right, wrong, f"selects {_selector(wrong)}")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return self.description(f"service {self.service_name}", "^Selector: .*-v2$")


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
        right, wrong = self.workload(network).target_port, self.target_port
        return self.patch_service("/spec/ports/0/targetPort", right, wrong, f"sends to port {wrong}")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return self.description(f"service {self.service_name}", f"^TargetPort: +{self.target_port}/")


class _DeploymentFault(WorkloadFault):
    fits = "a Kubernetes control plane, and the Deployment of one of its applications"

    deployment_name: str = Field(description="The Deployment")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return ({**place, "deployment_name": name} for place, name, _ in workloads(network))

    def workload(self, network: Network) -> Workload:
        return self.cluster(network).workloads[self.deployment_name]

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        return self.any_of(self.namespace, ("Deployment", self.deployment_name), ("Service", self.deployment_name))


class K8sDeploymentReplicasZero(_DeploymentFault):
    """A Kubernetes application's Deployment is scaled to no pod. The device is the control plane."""

    id = "k8s_deployment_replicas_zero"
    evidence = "The Deployment wants 0 replicas, and its Service has no endpoints."
    effect = "The Service's name resolves, but kube-proxy has no pod to send to, and refuses connections."
    fix = "Scale the Deployment up again."

    async def plan(self, lab: Lab, network: Network) -> Change:
        name, replicas = self.deployment_name, len(self.workload(network).workers)
        return self.replace(f"deployment/{name}", "/spec/replicas", replicas, 0, f"{name} is scaled to no pod")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return self.description(f"deployment {self.deployment_name}", "^Replicas: +0 desired")


class K8sReadinessProbeMisconfig(_DeploymentFault):
    """A Kubernetes Deployment's readiness probe asks a port on which its pods don't listen. The device is the control
    plane."""

    id = "k8s_readiness_probe_misconfig"
    evidence = "The pods run but are never Ready, and their events show the probe being refused."
    effect = "The Service has no ready endpoint and refuses connections, though each pod answers at its own address."
    fix = "Have the probe ask the port on which the pods listen."

    async def plan(self, lab: Lab, network: Network) -> Change:
        workload, name, place = self.workload(network), self.deployment_name, (self.host_name, self.namespace)
        deployment, replicas = f"deployment/{name}", len(workload.workers)
        pods = f"--selector={_selector(dict(workload.labels))}"
        probe = {"tcpSocket": {"port": _DEAD_PORT}, "periodSeconds": 2}
        # The lab's Services ignore readiness, so that a lost Node changes no traffic. This one must heed it.
        heed, ignore = (patch(*place, f"service/{name}", "/spec/publishNotReadyAddresses", x) for x in (False, True))
        running = kubectl(*place, "get", "pods", pods, "--field-selector=status.phase=Running", "--output=name")
        do = (
            heed,
            patch(*place, deployment, "/spec/replicas", 0),  # a rolling update would keep the old pods serving
            kubectl(*place, "wait", "--for=delete", "pods", pods, "--timeout=50s"),
            patch(*place, deployment, _PROBE, probe),
            scale_up := patch(*place, deployment, "/spec/replicas", replicas),
            until(Run(self.host_name, ("sh", "-c", f"[ $({shlex.join(running.argv)} | wc -l) = {replicas} ]"))),
        )
        rolled_out = kubectl(*place, "rollout", "status", deployment, "--timeout=50s")
        undo = (patch(*place, deployment, _PROBE, None), scale_up, rolled_out, ignore)
        return Change(f"the readiness probe of {name} asks port {_DEAD_PORT}", do, undo)

    def restarted_pods(self) -> tuple[str, ...]:
        programs = f"python3 -SBu /app/server.py {self.deployment_name} ", "nginx -e stderr -c /app/"
        return (*programs, "sleep infinity", "/debian/bin/containerd-shim-runc-v2 ")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return self.description(f"deployment {self.deployment_name}", f"Readiness: +tcp-socket :{_DEAD_PORT} ")


class K8sNetworkPolicyDeny(WorkloadFault):
    """A Kubernetes NetworkPolicy denies all traffic to an application's pods. The device is the control plane."""

    id = "k8s_networkpolicy_deny"
    tags = Tags("network", ("kubernetes", "filter"))
    fits = "a Kubernetes control plane, and the labels of an application's pods"
    evidence = "A NetworkPolicy selects the pods for Ingress, and has no rule that allows any."
    effect = "The pods are Ready and in their Service, but connections to them time out, except from their own worker."
    fix = "Delete the policy, or have it allow the pods' clients."

    pod_selector: str = Field(description="The pods' label, such as app=word")
    policy_name: str = Field(
        "default-deny-ingress", pattern=r"^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$", description="The policy's name"
    )

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return ({**place, "pod_selector": _selector(dict(each.labels))} for place, _, each in workloads(network))

    async def plan(self, lab: Lab, network: Network) -> Change:
        labels = dict(label.split("=") for label in self.pod_selector.split(","))
        policy = {
            "apiVersion": "networking.k8s.io/v1",
            "kind": "NetworkPolicy",
            "metadata": {"name": self.policy_name},
            "spec": {"podSelector": {"matchLabels": labels}, "policyTypes": ["Ingress"]},
        }
        place = self.host_name, self.namespace
        create = kubectl(*place, "create", "--validate=false", "--filename", "-", stdin=json.dumps(policy))
        delete = kubectl(*place, "delete", "networkpolicy", self.policy_name, "--ignore-not-found")
        return Change(f"{self.policy_name} denies all traffic to {self.pod_selector}", (create,), (delete,))

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        return self.any_of(self.namespace, ("NetworkPolicy", self.policy_name))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        denial = rf"PodSelector: +{re.escape(self.pod_selector)}\s+Allowing ingress traffic:\s+<none>"
        return self.description("networkpolicies", denial)


def _selector(labels: dict[str, str]) -> str:
    """Labels as kubectl writes them."""
    return ",".join(f"{key}={value}" for key, value in sorted(labels.items()))
