"""The Kubernetes objects that a cluster starts with: its Nodes, CoreDNS, its workloads and its Ingress."""

from collections.abc import Iterator, Sequence
from typing import Any

import yaml

from netdrill.core.features.kubernetes.model import ClusterPlan
from netdrill.core.features.kubernetes.worker import IMAGE
from netdrill.core.features.service import program
from netdrill.core.network import Node

Object = dict[str, Any]

INGRESS_USER = "ingress-controller"

_SYSTEM, _RBAC = "kube-system", "rbac.authorization.k8s.io"
_COREFILE = """\
.:53 {
    errors
    kubernetes cluster.local in-addr.arpa
}
"""


def document(workers: Sequence[tuple[Node, str]], cluster: ClusterPlan) -> str:
    """All of a cluster's objects, as YAML. Each workload's program gets the workload's name and port as arguments."""
    objects = [
        *(_object("v1", "Node", n.name, spec={"podCIDR": pod_subnet}) for n, pod_subnet in workers),
        *_dns(cluster),
        *_ingress(cluster),
    ]
    for name, workload in cluster.workloads.items():
        command = ["python3", "-SBu", "/app/server.py", name, str(workload.target_port)]
        ports = [{"name": "http", "port": 80, "targetPort": workload.target_port}]
        files = {"server.py": program(workload.program)}
        objects += [
            _object("v1", "ServiceAccount", name, automountServiceAccountToken=False),
            *_deployment(name, {"app": name}, workload.workers, command, files, ports),
            _service(name, {"app": name}, workload.address, ports),
        ]
    return "".join(f"---\n{yaml.safe_dump(each, sort_keys=False)}" for each in objects)


def _dns(cluster: ClusterPlan) -> Iterator[Object]:
    labels, command = {"k8s-app": "kube-dns"}, ["coredns", "-conf", "/app/Corefile"]
    ports = [{"name": f"dns-{name.lower()}", "port": 53, "targetPort": 53, "protocol": name} for name in ("UDP", "TCP")]
    yield from _read_access(
        "coredns", f"system:serviceaccount:{_SYSTEM}:coredns", "endpointslices", "services", "namespaces"
    )
    for each in (
        _object("v1", "ServiceAccount", "coredns"),
        *_deployment("coredns", labels, [cluster.dns_worker], command, {"Corefile": _COREFILE}, ports),
        _service("kube-dns", labels, cluster.dns, ports),
    ):
        yield each | {"metadata": each["metadata"] | {"namespace": _SYSTEM}}


def _ingress(cluster: ClusterPlan) -> Iterator[Object]:
    paths = [
        {"path": path, "pathType": "Prefix", "backend": {"service": {"name": name, "port": {"number": 80}}}}
        for name, workload in cluster.workloads.items()
        for path in workload.answers
    ]
    yield from _read_access(INGRESS_USER, INGRESS_USER, "ingresses")
    rule = {"host": cluster.host, "http": {"paths": paths}}
    yield _object("networking.k8s.io/v1", "Ingress", "site", spec={"rules": [rule]})


def _deployment(
    name: str,
    labels: dict[str, str],
    workers: Sequence[str],
    command: list[str],
    files: dict[str, str],
    ports: Sequence[Object],
) -> Iterator[Object]:
    """A Deployment whose pods are spread over `workers` and are never evicted, and the ConfigMap of its files."""
    host = "kubernetes.io/hostname"
    allowed = {"nodeSelectorTerms": [{"matchExpressions": [{"key": host, "operator": "In", "values": list(workers)}]}]}
    spread = {"maxSkew": 1, "topologyKey": host, "whenUnsatisfiable": "DoNotSchedule"}
    container = {
        "name": name,
        "image": IMAGE,
        "imagePullPolicy": "Never",
        "command": command,
        "ports": [{"containerPort": port["targetPort"], "protocol": port.get("protocol", "TCP")} for port in ports],
        "volumeMounts": [{"name": volume, "mountPath": f"/{volume}", "readOnly": True} for volume in ("app", "usr")],
    }
    pod = {
        "serviceAccountName": name,
        "terminationGracePeriodSeconds": 1,
        "tolerations": [{"operator": "Exists", "effect": "NoExecute"}],
        "affinity": {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": allowed}},
        "topologySpreadConstraints": [spread | {"labelSelector": {"matchLabels": labels}}],
        "containers": [container],
        "volumes": [{"name": "app", "configMap": {"name": name}}, {"name": "usr", "hostPath": {"path": "/usr"}}],
    }
    spec = {
        "replicas": len(workers),
        "strategy": {"rollingUpdate": {"maxUnavailable": 0}},  # so it is Available only with all its pods
        "selector": {"matchLabels": labels},
        "template": {"metadata": {"labels": labels}, "spec": pod},
    }
    yield _object("v1", "ConfigMap", name, data=files)
    yield _object("apps/v1", "Deployment", name, spec=spec)


def _service(name: str, labels: dict[str, str], address: str, ports: Sequence[Object]) -> Object:
    """A Service that keeps each client on one pod, even if that pod's Node is lost.

    Otherwise checks would fail at random, or late.
    """
    steady = {"sessionAffinity": "ClientIP", "publishNotReadyAddresses": True}
    return _object("v1", "Service", name, spec={"selector": labels, "clusterIP": address, "ports": ports, **steady})


def _read_access(name: str, user: str, *resources: str) -> Iterator[Object]:
    """A ClusterRole and its binding, which let `user` list and watch `resources`."""
    rules = [{"apiGroups": ["*"], "resources": list(resources), "verbs": ["list", "watch"]}]
    role = {"apiGroup": _RBAC, "kind": "ClusterRole", "name": name}
    yield _object(f"{_RBAC}/v1", "ClusterRole", name, rules=rules)
    yield _object(f"{_RBAC}/v1", "ClusterRoleBinding", name, roleRef=role, subjects=[{"kind": "User", "name": user}])


def _object(version: str, kind: str, name: str, **rest: object) -> Object:
    return {"apiVersion": version, "kind": kind, "metadata": {"name": name}, **rest}
