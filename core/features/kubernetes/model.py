"""What a Kubernetes cluster is planned to run."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Workload:
    """A Deployment, and the Service of its name. Its pods have the label `app`, with that name too."""

    program: str  # that its pods run
    workers: tuple[str, ...]  # one pod runs on each
    address: str  # the Service's cluster IP, at port 80
    target_port: int  # on which its pods listen
    answers: Mapping[str, str]  # by path that the Ingress sends to it, some of the text that it gives
    posts: Mapping[str, str]  # by path, the JSON that it is asked with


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
