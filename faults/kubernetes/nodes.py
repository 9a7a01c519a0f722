"""Faults of a cluster's nodes: their packet filters, their overlay and their taints."""

import re
from abc import abstractmethod
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from itertools import permutations
from typing import ClassVar
from urllib.parse import urlsplit

from pydantic import Field

from netdrill.core.change import Change, Run
from netdrill.core.checks import Check, Fetch
from netdrill.core.errors import BadInput
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.features.kubernetes.addresses import API_PORT, first_address
from netdrill.core.features.kubernetes.nodes import Cluster, Kubelet
from netdrill.core.features.kubernetes.worker import OVERLAY
from netdrill.core.lab import Lab, must
from netdrill.core.network import Network, Node, mac_of
from netdrill.faults import targets
from netdrill.faults.iproute import ip

_TABLE = "inet filter"
_LABEL = r"[A-Za-z0-9]([-\w.]{0,61}[A-Za-z0-9])?"


class _NodeFault(Fault):
    category = "misconfiguration"

    def control_plane(self, network: Network) -> Node:
        node = network.node(self.host_name)
        return node if node.has(Cluster) else network.node(node.feature(Kubelet).control_plane)

    def cluster(self, network: Network) -> Cluster:
        return self.control_plane(network).feature(Cluster)


class NodeFilter(_NodeFault):
    """A fault whose rules drop packets on a cluster's node, before kube-proxy translates their addresses."""

    evidence = "`nft list table inet filter` shows the rules, and their counters rise."
    fix = "Delete those rules, and leave kube-proxy's in place."

    hooks: ClassVar[tuple[str, ...]] = ("prerouting", "output")

    @abstractmethod
    def matches(self, network: Network) -> list[str]:
        """The nftables matches of the packets to drop."""

    async def plan(self, lab: Lab, network: Network) -> Change:
        listing = await lab.run(self.host_name, ["nft", "list", "table", *_TABLE.split()], timeout=60, unseen=True)
        matches, script = self.matches(network), [f"add table {_TABLE}"]
        for hook in self.hooks:
            script.append(f"add chain {_TABLE} raw_{hook} {{ type filter hook {hook} priority raw; }}")
            script += [f"add rule {_TABLE} raw_{hook} {match} counter drop" for match in matches]
        restore = [f"add table {_TABLE}", f"delete table {_TABLE}", listing.stdout.decode()]
        do, undo = (
            Run(self.host_name, ("nft", "--file", "-"), "\n".join(lines) + "\n", unseen=True)
            for lines in (script, restore)
        )
        return Change(f"nftables drops `{'` and `'.join(matches)}`", (do,), (undo,))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        rule = re.escape(self.matches(network)[0])
        return EvidenceCommand(self.host_name, f"nft list table {_TABLE}", shows=f"{rule} counter .* drop")


class K8sClusteripRoutingBroken(NodeFilter):
    """A Kubernetes node drops packets to the Services' cluster IPs, though it reaches other nodes."""

    id = "k8s_clusterip_routing_broken"
    tags = Tags("network", ("kubernetes", "filter"))
    fits = "a node of a Kubernetes cluster"
    effect = "From that node and its pods, every Service times out, the cluster's DNS too. The Services have endpoints."

    service_cidr: IPv4Network | None = Field(None, description="The addresses to drop; by default, all the Services'")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.is_clustered)

    def check_parameters(self, network: Network) -> None:
        cluster, given = self.cluster(network), self.service_cidr
        used = IPv4Address(urlsplit(cluster.service_check(self.host_name).url).hostname)
        if given and not (used in given and given.subnet_of(IPv4Network(cluster.service_subnet))):
            raise BadInput(f"{self.id}: service_cidr should be within {cluster.service_subnet}, and contain {used}")

    def awaited(self, network: Network) -> Iterable[Check]:
        return [self.cluster(network).service_check(self.host_name)]

    def matches(self, network: Network) -> list[str]:
        return [f"ip daddr {self.service_cidr or self.cluster(network).service_subnet}".removesuffix("/32")]


class K8sWorkerApiserverPartition(NodeFilter):
    """A Kubernetes worker drops its own packets to the API server, though it reaches the control plane otherwise."""

    id = "k8s_worker_apiserver_partition"
    tags = Tags("transport", ("kubernetes", "filter"))
    fits = "a Kubernetes worker"
    hooks = ("output",)
    effect = "The worker follows no change in the cluster, and is NotReady within a minute. Its pods go on serving."

    apiserver_port: int = Field(API_PORT, description="The API server's TCP port")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.has(Kubelet))

    def check_parameters(self, network: Network) -> None:
        if self.apiserver_port != API_PORT:
            raise BadInput(f"{self.id}: the API server listens on {API_PORT}, and not on {self.apiserver_port}")

    def must_break(self, check: Check) -> bool:
        return isinstance(check, Fetch) and check.node == self.host_name and urlsplit(check.url).port == API_PORT

    def matches(self, network: Network) -> list[str]:
        return [f"ip daddr {self.control_plane(network).ips[0]} tcp dport {self.apiserver_port}"]


class K8sPodRouteMissing(_NodeFault):
    """A Kubernetes worker has no route to another worker's pods."""

    id = "k8s_pod_route_missing"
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


class K8sVxlanNeighborStale(_NodeFault):
    """A Kubernetes worker has a wrong MAC address for another worker's end of the VXLAN overlay."""

    id = "k8s_vxlan_neighbor_stale"
    tags = Tags("data_link", ("kubernetes", "addressing"))
    fits = "two workers of a Kubernetes cluster"
    evidence = "`ip neighbour` has a MAC for the other worker that isn't its vxlan0's, and isn't in `bridge fdb`."
    effect = "Pods on the two can't talk, either way. Both workers have their routes, reach each other, and stay Ready."
    fix = "Replace the neighbour entry, with the MAC of the other worker's vxlan0."

    peer_name: str = Field(description="The worker whose MAC it has wrong")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        pairs = permutations(network.having(Kubelet), 2)
        return (
            {"host_name": node.name, "peer_name": peer.name}
            for (node, own), (peer, other) in pairs
            if own.control_plane == other.control_plane
        )

    async def plan(self, lab: Lab, network: Network) -> Change:
        hop = first_address(network.node(self.peer_name).feature(Kubelet).pod_subnet)
        do, undo = (
            ip(self.host_name, f"neighbour replace {hop} lladdr {mac} dev {OVERLAY} nud permanent")
            for mac in (self._stale_mac, mac_of(self.peer_name, OVERLAY))
        )
        return Change(f"it has {self._stale_mac} for {hop}, which is {self.peer_name}", (do,), (undo,))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, f"ip neighbour show dev {OVERLAY}", shows=self._stale_mac)

    @property
    def _stale_mac(self) -> str:
        return mac_of(self.peer_name, "vxlan1")


class K8sNodeNoexecuteTaint(_NodeFault):
    """A Kubernetes worker has a NoExecute taint, which has evicted a pod that can run nowhere else."""

    id = "k8s_node_noexecute_taint"
    tags = Tags("system", ("kubernetes",))
    fits = "a worker that is the only place for an application or for the cluster's DNS"
    evidence = "The Node has the taint, and the replacement pod is Pending because it doesn't tolerate it."
    effect = "The worker is Ready but runs no pods, so a Service has no endpoints."
    fix = "Remove the taint."

    taint_key: str = Field("maintenance", pattern=rf"^([-a-z0-9.]+/)?{_LABEL}$", description="The taint's key")
    taint_value: str = Field("true", pattern=f"^{_LABEL}$", description="The taint's value")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        clusters = [cluster for _, cluster in network.having(Cluster)]
        pinned = {each.workers[0] for own in clusters for each in own.workloads.values() if len(each.workers) == 1}
        return targets.nodes(network, lambda node: node.name in pinned | {own.dns_worker for own in clusters})

    def also_changes(self, network: Network) -> Iterable[str]:
        return [self.control_plane(network).name]

    async def plan(self, lab: Lab, network: Network) -> Change:
        head, taint = self.control_plane(network).name, ("kubectl", "taint", "node", self.host_name)
        # A pod serves for a moment after its eviction, so wait until the worker has none.
        pods = ("pods", "--all-namespaces", f"--field-selector=spec.nodeName={self.host_name}")
        evicted = Run(head, ("kubectl", "wait", "--for=delete", *pods, "--timeout=50s"))
        do, undo = Run(head, (*taint, self._taint)), Run(head, (*taint, f"{self._taint}-"))
        return Change(f"it has the taint {self._taint}", (do, evicted), (undo,))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        command = f"kubectl describe node {self.host_name}"
        return EvidenceCommand(self.control_plane(network).name, command, shows=re.escape(self._taint))

    @property
    def _taint(self) -> str:
        return f"{self.taint_key}={self.taint_value}:NoExecute"
