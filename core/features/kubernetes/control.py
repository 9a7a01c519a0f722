"""The control plane: etcd, the API server, the controller manager and the scheduler. It runs no pods."""

from collections.abc import Iterator

from netdrill.core.feature import Service
from netdrill.core.features.kubernetes import pki
from netdrill.core.features.kubernetes.access import AUTHORITY, HOME, credentials, daemon, key_of
from netdrill.core.features.kubernetes.addresses import API_PORT, first_address
from netdrill.core.features.kubernetes.model import ClusterPlan
from netdrill.core.network import Node

_ETCD = "http://127.0.0.1:2379"
_TOKENS = key_of("tokens")
_EDITABLE = "services,deployments,ingresses,configmaps,nodes,l2advertisements"  # the kinds that faults change


def services(node: Node, cluster: ClusterPlan) -> Iterator[Service]:
    flags: dict[str, object] = {"data-dir": "/var/lib/etcd/data", "logger": "zap", "log-level": "warn"}
    flags |= dict.fromkeys(("listen-client-urls", "advertise-client-urls"), _ETCD)
    flags |= {"listen-peer-urls": "http://127.0.0.1:2380", "heartbeat-interval": 40, "election-timeout": 200}
    yield daemon("etcd", flags, {}, "await listening 2379")

    names = (node.ips[0], first_address(cluster.service_subnet), "kubernetes.default.svc")
    files = credentials(node, "admin", pki.identity("admin", "system:masters"), "/root/.kube/config")
    files |= {key_of("apiserver"): pki.identity("kube-apiserver", names=names), _TOKENS: pki.token_key()}
    flags = {
        "advertise-address": node.ips[0],
        "secure-port": API_PORT,
        "etcd-servers": _ETCD,
        "service-cluster-ip-range": cluster.service_subnet,
        "authorization-mode": "Node,RBAC",
        "service-account-issuer": "https://kubernetes.default.svc",
        "kubelet-preferred-address-types": "InternalIP",
        **dict.fromkeys(("client-ca-file", "kubelet-certificate-authority"), AUTHORITY),
        **dict.fromkeys(("tls-cert-file", "tls-private-key-file"), key_of("apiserver")),
        **dict.fromkeys(("kubelet-client-certificate", "kubelet-client-key"), key_of("admin")),
        **dict.fromkeys(("service-account-key-file", "service-account-signing-key-file"), _TOKENS),
    }
    yield daemon("kube-apiserver", flags, files, f"await listening {API_PORT}")

    more: dict[str, object] = {"root-ca-file": AUTHORITY, "node-monitor-period": "1s", "kube-api-qps": 100}
    for name, group, own in (("kube-controller-manager", "system:masters", more), ("kube-scheduler", "", {})):
        flags = {"kubeconfig": f"{HOME}/{name}.conf", "leader-elect": "false", "secure-port": 0, **own}
        yield daemon(name, flags, credentials(node, name, pki.identity(f"system:{name}", group)))


def startup(objects: str, custom_objects: str, overlay: str, ready: str) -> str:
    """The control plane's startup script, which ends when every pod is running.

    The objects come on standard input, so that no file holds a clean copy. Their managed fields are cleared, because
    those would show which object was changed last, and in which field.
    """
    return f"""\
set -e
mkdir -p /var/lib/etcd /run/kubectl
mount -t tmpfs -o size=256m tmpfs /var/lib/etcd
ln -s /run/kubectl /root/.kube/cache
{overlay}systemctl start etcd kube-apiserver
{ready}
systemctl start kube-controller-manager kube-scheduler
kubectl apply --server-side --validate=false --filename - <<'END_OF_OBJECTS'
{objects}END_OF_OBJECTS
kubectl wait customresourcedefinitions --all --for=condition=Established --timeout=240s
kubectl apply --server-side --validate=false --filename - <<'END_OF_OBJECTS'
{custom_objects}END_OF_OBJECTS
kubectl get {_EDITABLE} --all-namespaces --output json |
    kubectl patch --filename - --type merge --patch '{{"metadata": {{"managedFields": [{{}}]}}}}'
kubectl wait deployment --all --all-namespaces --for=condition=Available --timeout=240s
"""
