"""What the faults of a cluster's API objects share: their base classes, and steps that run kubectl."""

import json
import shlex
from collections.abc import Iterable, Iterator

from pydantic import Field

from netdrill.core.change import Change, Run
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.features.kubernetes.model import Workload
from netdrill.core.features.kubernetes.nodes import Cluster
from netdrill.core.network import Network
from netdrill.core.resource import Resource
from netdrill.faults import targets


class ClusterFault(Fault):
    """A fault that is made through the API. `host_name` is the control plane."""

    category = "misconfiguration"
    fits = "a Kubernetes control plane"

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.has(Cluster))

    def cluster(self, network: Network) -> Cluster:
        return network.node(self.host_name).feature(Cluster)

    def any_of(self, namespace: str, *objects: tuple[str, str]) -> list[tuple[Resource, ...]]:
        """The answers that name one of these objects, each a kind and a name, or else the control plane."""
        named = (Resource.kubernetes(self.host_name, kind, namespace, name) for kind, name in objects)
        return [(each,) for each in (*named, Resource.node(self.host_name))]


class WorkloadFault(ClusterFault):
    """A fault in one of a workload's objects."""

    tags = Tags("application", ("kubernetes",))

    namespace: str = Field(description="The object's namespace")

    def replace(self, what: str, path: str, right: object, wrong: object, summary: str) -> Change:
        """A change that patches the field at `path` of the object `what` from `right` to `wrong`."""
        do, undo = (patch(self.host_name, self.namespace, what, path, value) for value in (wrong, right))
        return Change(summary, (do,), (undo,))

    def description(self, what: str, shows: str) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, f"kubectl describe {what} --namespace {self.namespace}", shows=shows)


def workloads(network: Network) -> Iterator[tuple[Target, str, Workload]]:
    """Each workload of a network, after the start of a target for it and its name."""
    for head, cluster in network.having(Cluster):
        for name, workload in cluster.workloads.items():
            yield {"host_name": head.name, "namespace": workload.namespace}, name, workload


def kubectl(node: str, namespace: str, *arguments: str, stdin: str = "") -> Run:
    return Run(node, ("kubectl", *arguments, "--namespace", namespace), stdin)


def patch(node: str, namespace: str, what: str, path: str, value: object) -> Run:
    """A step that sets the field at a JSON pointer, whether or not the field is there."""
    operations = json.dumps([{"op": "add", "path": path, "value": value}])
    return kubectl(node, namespace, "patch", what, "--type", "json", "--patch", operations)


def until(step: Run) -> Run:
    """A step that repeats another's command until it succeeds, to wait for a controller. It has a step's time limit."""
    return Run(step.node, ("sh", "-c", f"until {shlex.join(step.argv)}; do sleep 0.1; done"))
