"""What a Kubernetes cluster is planned to run."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Workload:
    """A Deployment and a Service with the same name, and an Ingress with it too if there are `answers`."""

    program: str  # the file name of what its pods run: a Python program, or a .conf for nginx
    workers: tuple[str, ...]  # one pod runs on each
    address: str  # the Service's cluster IP, at port 80
    target_port: int  # the port on which its pods listen
    answers: Mapping[str, str]  # for each Ingress path, text that the response must contain
    posts: Mapping[str, str]  # for each path that takes a POST, the JSON body to send
    namespace: str = "default"
    labels: Mapping[str, str] = field(default_factory=dict)  # of its pods, and the selector of its Service


@dataclass(frozen=True)
class ClusterPlan:
    """The addresses, workloads and ingress of one cluster."""

    pod_subnet: str
    service_subnet: str
    dns: str  # the cluster IP of CoreDNS
    dns_worker: str
    ingress: str  # the worker whose nginx serves the Ingress
    host: str  # the Ingress's name
    workloads: Mapping[str, Workload]
