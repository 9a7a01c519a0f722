#!/usr/bin/python3 -SB
"""Enforces the cluster's NetworkPolicies on one worker's pods, with nftables.

It filters what the worker forwards, after kube-proxy has translated a Service's address. So a pod and its own worker
can always talk, as Kubernetes specifies.

Its arguments are the API's address, the authority's certificate, its own, and the worker's name.
"""

import ipaddress
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from kube_watch import follow  # type: ignore[import-not-found]

Object = dict[str, Any]

TABLE = "ip pod_policy"
# For each direction: the key of a rule's peers, and the header fields that hold the pod's address and the peer's.
DIRECTIONS = {"ingress": ("from", "daddr", "saddr"), "egress": ("to", "saddr", "daddr")}


def selects(selector: Object, target: Object) -> bool:
    """Whether a label selector matches an object. An empty selector matches all."""
    labels = target["metadata"].get("labels", {})

    def holds(expression: Object) -> bool:
        key, operator = expression["key"], expression["operator"]
        found = labels.get(key) in expression["values"] if operator in ("In", "NotIn") else key in labels
        return found == (operator in ("In", "Exists"))

    has_labels = selector.get("matchLabels", {}).items() <= labels.items()
    return has_labels and all(map(holds, selector.get("matchExpressions", ())))


def port_matches(port: Object, listeners: list[Object]) -> Iterator[str]:
    """The nftables matches for one port of a rule. A named port is looked up in each of the `listeners`."""
    protocol, number = port["protocol"].lower(), port.get("port")
    if number is None:
        yield f"meta l4proto {protocol}"
    elif isinstance(number, int):
        last = port.get("endPort", number)
        yield f"{protocol} dport {number}" + f"-{last}" * (last > number)
    else:
        for pod in listeners:
            for own in (each for container in pod["spec"]["containers"] for each in container.get("ports", ())):
                if (own.get("name"), own["protocol"]) == (number, port["protocol"]):
                    yield f"ip daddr {pod['status']['podIP']} {protocol} dport {own['containerPort']}"


@dataclass
class Cluster:
    """The objects that decide which traffic is allowed."""

    policies: list[Object]
    pods: list[Object]  # those that have an address of their own
    namespaces: list[Object]

    def ruleset(self, worker: str) -> str:
        """The nftables table for a worker. Each direction has a chain, because a packet must pass both."""
        lines = [f"table {TABLE} {{"]
        for direction in DIRECTIONS:
            lines += [f"chain {direction}_rules {{", "type filter hook forward priority filter;"]
            lines.append("ct state established,related accept")
            for pod in (pod for pod in self.pods if pod["spec"].get("nodeName") == worker):
                lines += self._pod_rules(pod, direction)
            lines.append("}")
        return "\n".join([*lines, "}\n"])

    def _pod_rules(self, pod: Object, direction: str) -> Iterator[str]:
        """Accept what any policy that selects the pod allows, and drop the rest. With no such policy, drop nothing."""
        namespace = pod["metadata"]["namespace"]
        peers_key, own_field, peer_field = DIRECTIONS[direction]
        own = f"ip {own_field} {pod['status']['podIP']}"
        specs = [
            policy["spec"]
            for policy in self.policies
            if policy["metadata"]["namespace"] == namespace and direction.title() in policy["spec"]["policyTypes"]
            if selects(policy["spec"].get("podSelector", {}), pod)
        ]
        listeners = [pod] if direction == "ingress" else self.pods
        for rule in (rule for spec in specs for rule in spec.get(direction, ())):
            peers = [m for peer in rule.get(peers_key, ()) for m in self._peer_matches(peer, namespace, peer_field)]
            ports = [m for port in rule.get("ports", ()) for m in port_matches(port, listeners)]
            for peer in peers if rule.get(peers_key) else [""]:
                yield from (f"{own} {peer} {port} accept" for port in (ports if rule.get("ports") else [""]))
        if specs:
            yield f"{own} counter drop"

    def _peer_matches(self, peer: Object, namespace: str, field: str) -> Iterator[str]:
        if block := peer.get("ipBlock"):
            whole, *holes = (ipaddress.ip_network(each, False) for each in (block["cidr"], *block.get("except", ())))
            if whole.version == 4:
                yield " ".join([f"ip {field} {whole}", *(f"ip {field} != {hole}" for hole in holes)])
            return
        names = {namespace}
        if "namespaceSelector" in peer:
            names = {each["metadata"]["name"] for each in self.namespaces if selects(peer["namespaceSelector"], each)}
        for pod in self.pods:
            if pod["metadata"]["namespace"] in names and selects(peer.get("podSelector", {}), pod):
                yield f"ip {field} {pod['status']['podIP']}"


def has_own_address(pod: Object) -> bool:
    is_live = pod["status"].get("phase") in ("Pending", "Running")  # another pod may have a finished one's address
    return is_live and "podIP" in pod["status"] and not pod["spec"].get("hostNetwork")


def main() -> None:
    applied = ""

    def enforce(policies: list[Object], pods: list[Object], namespaces: list[Object]) -> None:
        nonlocal applied
        wanted = Cluster(policies, list(filter(has_own_address, pods)), namespaces).ruleset(sys.argv[4])
        script = f"add table {TABLE}\ndelete table {TABLE}\n{wanted}"  # one transaction, so no packet slips through
        if wanted != applied and not subprocess.run(["nft", "--file", "-"], input=script, text=True).returncode:
            applied = wanted

    follow(["/apis/networking.k8s.io/v1/networkpolicies", "/api/v1/pods", "/api/v1/namespaces"], enforce)


if __name__ == "__main__":
    main()
