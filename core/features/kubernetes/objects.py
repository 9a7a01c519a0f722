"""The Kubernetes objects that a cluster starts with: its Nodes, CoreDNS, its workloads and their Ingresses."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import yaml

from netdrill.core.features.kubernetes.controllers import READ_ACCESS
from netdrill.core.features.kubernetes.model import ClusterPlan, Workload
from netdrill.core.features.kubernetes.worker import IMAGE
from netdrill.core.features.service import program
from netdrill.core.network import Node

Object = dict[str, Any]

SYSTEM, METALLB = "kube-system", "metallb-system"  # namespaces
INGRESS_CLASS = "nginx"
POOL = "site"  # the name of the site's IPAddressPool, and of its L2Advertisement
COREFILE = """\
.:53 {
    errors
    loop
    kubernetes cluster.local in-addr.arpa
}
"""

_RBAC, _NETWORKING = "rbac.authorization.k8s.io", "networking.k8s.io/v1"
_NODE_IS_LOST = ("node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable")  # taints


def document(workers: Sequence[tuple[Node, str]], cluster: ClusterPlan) -> str:
    """A cluster's objects of the built-in kinds, as YAML."""
    namespaces = dict.fromkeys((METALLB, *(workload.namespace for workload in cluster.workloads.values())))
    default = {"name": INGRESS_CLASS, "annotations": {"ingressclass.kubernetes.io/is-default-class": "true"}}
    objects = [
        *(_object("v1", "Node", n.name, spec={"podCIDR": pod_subnet}) for n, pod_subnet in workers),
        *(_object("v1", "Namespace", name) for name in namespaces),
        *(each for user, resources in READ_ACCESS.items() for each in _read_access(user, user, *resources)),
        _object(_NETWORKING, "IngressClass", "", metadata=default, spec={"controller": "k8s.io/ingress-nginx"}),
        *_dns(cluster),
    ]
    for name, workload in cluster.workloads.items():
        objects += _in(workload.namespace, _workload(name, workload, cluster))
    objects += [_definition("IPAddressPool", "addresses"), _definition("L2Advertisement", "ipAddressPools")]
    return _as_yaml(objects)


def advertisement(address: str) -> str:
    """MetalLB's objects for the site's address, as YAML. The API takes them once it knows their kinds."""
    specs = {"IPAddressPool": {"addresses": [f"{address}/32"]}, "L2Advertisement": {"ipAddressPools": [POOL]}}
    return _as_yaml(_in(METALLB, (_object("metallb.io/v1beta1", kind, POOL, spec=specs[kind]) for kind in specs)))


def _workload(name: str, workload: Workload, cluster: ClusterPlan) -> Iterator[Object]:
    """A workload's objects. A Python program gets the workload's name and port as arguments."""
    source, port = program(workload.program), str(workload.target_port)
    command, files = ["python3", "-SBu", "/app/server.py", name, port], {"server.py": source}
    if workload.program.endswith(".conf"):
        command = ["nginx", "-e", "stderr", "-c", "/app/nginx.conf"]
        files = {"nginx.conf": source.replace("@PORT@", port).replace("@DNS@", cluster.dns)}
    ports = [{"name": "http", "port": 80, "targetPort": workload.target_port}]
    yield _object("v1", "ServiceAccount", name, automountServiceAccountToken=False)
    yield from _deployment(name, dict(workload.labels), workload.workers, command, files, ports)
    yield _service(name, workload.labels, workload.address, ports)
    backend = {"service": {"name": name, "port": {"number": 80}}}
    if paths := [{"path": path, "pathType": "Prefix", "backend": backend} for path in workload.answers]:
        rule = {"host": cluster.host, "http": {"paths": paths}}
        yield _object(_NETWORKING, "Ingress", name, spec={"ingressClassName": INGRESS_CLASS, "rules": [rule]})


def _dns(cluster: ClusterPlan) -> Iterator[Object]:
    labels, command = {"k8s-app": "kube-dns"}, ["coredns", "-conf", "/app/Corefile"]
    ports = [{"name": f"dns-{name.lower()}", "port": 53, "targetPort": 53, "protocol": name} for name in ("UDP", "TCP")]
    yield from _read_access(
        "coredns", f"system:serviceaccount:{SYSTEM}:coredns", "endpointslices", "services", "namespaces"
    )
    objects = (
        _object("v1", "ServiceAccount", "coredns"),
        *_deployment("coredns", labels, [cluster.dns_worker], command, {"Corefile": COREFILE}, ports),
        _service("kube-dns", labels, cluster.dns, ports),
    )
    yield from _in(SYSTEM, objects)


def _definition(kind: str, field: str) -> Object:
    """The definition of one of MetalLB's kinds, with the only field that is used here: a list of strings."""
    fields = {"type": "object", "properties": {field: {"type": "array", "items": {"type": "string"}}}}
    schema = {"openAPIV3Schema": {"type": "object", "properties": {"spec": fields}}}
    plural = f"{kind.lower()}s"
    spec = {
        "group": "metallb.io",
        "scope": "Namespaced",
        "names": {"kind": kind, "plural": plural},
        "versions": [{"name": "v1beta1", "served": True, "storage": True, "schema": schema}],
    }
    return _object("apiextensions.k8s.io/v1", "CustomResourceDefinition", f"{plural}.metallb.io", spec=spec)


def _deployment(
    name: str,
    labels: dict[str, str],
    workers: Sequence[str],
    command: list[str],
    files: dict[str, str],
    ports: Sequence[Object],
) -> Iterator[Object]:
    """A Deployment whose pods are spread over `workers` and stay on a lost Node, and the ConfigMap of its files."""
    host = "kubernetes.io/hostname"
    allowed = {"nodeSelectorTerms": [{"matchExpressions": [{"key": host, "operator": "In", "values": list(workers)}]}]}
    spread = {"maxSkew": 1, "topologyKey": host, "whenUnsatisfiable": "DoNotSchedule"}
    revision = {"labelSelector": {"matchLabels": labels}, "matchLabelKeys": ["pod-template-hash"]}
    container = {
        "name": name,
        "image": IMAGE,
        "imagePullPolicy": "Never",
        "command": command,
        "ports": [
            {"name": p["name"], "containerPort": p["targetPort"], "protocol": p.get("protocol", "TCP")} for p in ports
        ],
        "volumeMounts": [{"name": volume, "mountPath": f"/{volume}", "readOnly": True} for volume in ("app", "usr")],
    }
    pod = {
        "serviceAccountName": name,
        "terminationGracePeriodSeconds": 1,
        "tolerations": [{"key": key, "operator": "Exists", "effect": "NoExecute"} for key in _NODE_IS_LOST],
        "affinity": {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": allowed}},
        "topologySpreadConstraints": [spread | revision],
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


def _service(name: str, labels: Mapping[str, str], address: str, ports: Sequence[Object]) -> Object:
    """A Service that keeps each client on one pod, even if that pod's Node is lost.

    Otherwise checks would fail at random, or late.
    """
    steady = {"sessionAffinity": "ClientIP", "publishNotReadyAddresses": True}
    spec = {"selector": dict(labels), "clusterIP": address, "ports": ports, **steady}
    return _object("v1", "Service", name, spec=spec)


def _read_access(name: str, user: str, *resources: str) -> Iterator[Object]:
    """A ClusterRole and its binding, which let `user` list and watch `resources`."""
    rules = [{"apiGroups": ["*"], "resources": list(resources), "verbs": ["list", "watch"]}]
    role = {"apiGroup": _RBAC, "kind": "ClusterRole", "name": name}
    yield _object(f"{_RBAC}/v1", "ClusterRole", name, rules=rules)
    yield _object(f"{_RBAC}/v1", "ClusterRoleBinding", name, roleRef=role, subjects=[{"kind": "User", "name": user}])


def _object(version: str, kind: str, name: str, **rest: object) -> Object:
    return {"apiVersion": version, "kind": kind, "metadata": {"name": name}, **rest}


def _in(namespace: str, objects: Iterable[Object]) -> Iterator[Object]:
    return (each | {"metadata": each["metadata"] | {"namespace": namespace}} for each in objects)


def _as_yaml(objects: Iterable[Object]) -> str:
    return "".join(f"---\n{yaml.safe_dump(each, sort_keys=False)}" for each in objects)
