"""The Services and NetworkPolicies of a running lab, as resources that an answer can name."""

from netdrill.core.features.kubernetes.nodes import Cluster
from netdrill.core.features.kubernetes.objects import SYSTEM
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.resource import Resource

_LIST = (
    *("kubectl", "get", "services,networkpolicies", "--all-namespaces", "--no-headers", "--request-timeout=5s"),
    "--output=custom-columns=:kind,:metadata.namespace,:metadata.name",
)


async def live_resources(lab: Lab, network: Network) -> list[Resource]:
    """The Services and NetworkPolicies of the lab's clusters, in the order of their ids. Empty if it has no cluster.

    If a fault keeps the API from answering, the planned Services are listed, so that the list doesn't hint at it.
    """
    found = []
    for head, cluster in network.having(Cluster):
        output = await lab.run(head.name, _LIST, timeout=10)
        rows = _planned(cluster) if output.code else [line.split() for line in output.stdout.decode().splitlines()]
        found += [Resource.kubernetes(head.name, *row) for row in rows]
    return sorted(found, key=lambda resource: resource.id)


def _planned(cluster: Cluster) -> list[list[str]]:
    own = (["Service", workload.namespace, name] for name, workload in cluster.workloads.items())
    return [["Service", "default", "kubernetes"], ["Service", SYSTEM, "kube-dns"], *own]
