"""A worker: containerd, the kubelet and kube-proxy, and a VXLAN overlay to the other workers' pods."""

import json
from collections.abc import Iterator, Sequence

import yaml

from netdrill.core.feature import Service
from netdrill.core.features.kubernetes import pki
from netdrill.core.features.kubernetes.access import AUTHORITY, HOME, credentials, daemon, key_of
from netdrill.core.features.kubernetes.addresses import first_address
from netdrill.core.features.kubernetes.model import ClusterPlan
from netdrill.core.features.service import program, text
from netdrill.core.network import Node, mac_of

IMAGE = "localhost/base:1"
OVERLAY = "vxlan0"

_MTU = 1450
_SOCKET = "/run/containerd/containerd.sock"
_CONTAINERD = f"""\
version = 2
[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "{IMAGE}"
disable_cgroup = true
disable_apparmor = true
disable_hugetlb_controller = true
restrict_oom_score_adj = true
cni.bin_dir = "/usr/lib/cni"
containerd.snapshotter = "native"
containerd.runtimes.runc.runtime_type = "io.containerd.runc.v2"
containerd.runtimes.runc.options.BinaryName = "/usr/local/bin/rootless-runc"
containerd.runtimes.runc.options.NoNewKeyring = true
"""


def services(node: Node, pod_subnet: str, control_plane: Node, cluster: ClusterPlan) -> Iterator[Service]:
    ipam = {"type": "host-local", "subnet": pod_subnet, "routes": [{"dst": "0.0.0.0/0"}]}
    plugins = [{"type": "ptp", "mtu": _MTU, "ipam": ipam}]  # a bridge would need br_netfilter of the host's kernel
    files = {
        "/etc/containerd/config.toml": _CONTAINERD,
        "/etc/cni/net.d/pods.conflist": json.dumps({"cniVersion": "0.4.0", "name": "pods", "plugins": plugins}),
        "/usr/local/bin/rootless-runc": program("rootless-runc"),
        "/usr/local/bin/build-base-image": program("build-base-image"),
    }
    yield daemon("containerd", {"log-level": "warn"}, files, f"await test -S {_SOCKET}")

    settings = {
        "apiVersion": "kubelet.config.k8s.io/v1beta1",
        "kind": "KubeletConfiguration",
        "featureGates": {"KubeletInUserNamespace": True},
        "cgroupsPerQOS": False,
        "enforceNodeAllocatable": [],
        "failSwapOn": False,
        "evictionHard": {},  # eviction would be based on the whole machine's resources
        "localStorageCapacityIsolation": False,
        "makeIPTablesUtilChains": False,
        "clusterDNS": [cluster.dns],
        "clusterDomain": "cluster.local",
        "resolvConf": "",
        "authentication": {"x509": {"clientCAFile": AUTHORITY}},
        **dict.fromkeys(("tlsCertFile", "tlsPrivateKeyFile"), key_of("kubelet")),
    }
    identity = pki.identity(f"system:node:{node.name}", "system:nodes", [node.ips[0]])
    files = credentials(control_plane, "kubelet", identity) | {"/etc/machine-id": _machine_id(node)}
    files[f"{HOME}/kubelet.yaml"] = yaml.safe_dump(settings)
    flags = {"config": f"{HOME}/kubelet.yaml", "kubeconfig": f"{HOME}/kubelet.conf", "node-ip": node.ips[0]}
    yield daemon("kubelet", dict(flags), files)

    proxy_flags: dict[str, object] = {"kubeconfig": f"{HOME}/kube-proxy.conf", "proxy-mode": "nftables"}
    proxy_flags |= {"cluster-cidr": cluster.pod_subnet, "conntrack-max-per-core": 0}  # a node can't set kernel limits
    proxy_flags |= dict.fromkeys(("conntrack-tcp-timeout-established", "conntrack-tcp-timeout-close-wait"), "0s")
    yield daemon("kube-proxy", proxy_flags, credentials(control_plane, "kube-proxy", pki.identity("system:kube-proxy")))


def startup(workers: Sequence[tuple[Node, str]], node: Node, cluster: ClusterPlan, ready: str) -> str:
    """A worker's startup script. It sets up mounts, the overlay and the pod image, and then runs `ready`."""
    rule = f"ip saddr {cluster.pod_subnet} ip daddr != {cluster.pod_subnet} masquerade"
    return text(
        "set -e",
        "mount --make-rshared /",
        "mkdir -p /var/lib/containerd /var/lib/kubelet",
        *(f"mount -t tmpfs -o size=128m tmpfs /var/lib/{name}" for name in ("containerd", "kubelet")),
        "mount -t cgroup2 -o ro none /sys/fs/cgroup",  # the kubelet won't start without this mount
        *_overlay(workers, node, cluster),
        f"nft 'table ip pods {{ chain leaving {{ type nat hook postrouting priority srcnat; {rule}; }}; }}'",
        "systemctl start containerd",
        f"build-base-image {IMAGE} | ctr --namespace k8s.io images import --snapshotter native -",
        ready,  # wait for the API server, or the kubelet would back off
    )


def route_to_services(node: Node, through: Node, pod_subnet: str, cluster: ClusterPlan) -> str:
    """Commands that let a node with no kube-proxy reach Services: over the overlay, by the worker `through`.

    That worker's kube-proxy translates the packets, and the replies come back outside the overlay.
    """
    return text(*_tunnel(node), *_route(cluster.service_subnet, through, pod_subnet))


def _overlay(workers: Sequence[tuple[Node, str]], node: Node, cluster: ClusterPlan) -> Iterator[str]:
    """The VXLAN overlay to the `workers`, each with its pods' subnet. Like Flannel's, it never floods or learns."""
    yield from _tunnel(node)
    for other, pod_subnet in workers:
        if other.name == node.name:
            yield f"ip address add {first_address(pod_subnet)}/32 dev {OVERLAY}"
        else:
            yield from _route(pod_subnet, other, pod_subnet)
    yield f"ip route add {cluster.service_subnet} dev {OVERLAY}"  # a packet needs a route before kube-proxy sees it


def _tunnel(node: Node) -> Iterator[str]:
    tunnel = "type vxlan id 1 dstport 4789 nolearning"
    yield f"ip link add {OVERLAY} address {mac_of(node.name, OVERLAY)} mtu {_MTU} up {tunnel}"
    yield f"ethtool --offload {OVERLAY} tx off"


def _route(prefix: str, worker: Node, pod_subnet: str) -> Iterator[str]:
    """Route a prefix over the overlay to a worker, whose address there is the first of its pods' subnet."""
    hop, mac = first_address(pod_subnet), mac_of(worker.name, OVERLAY)
    yield f"bridge fdb add {mac} dev {OVERLAY} dst {worker.ips[0]}"
    yield f"ip neighbour add {hop} lladdr {mac} dev {OVERLAY} nud permanent"
    yield f"ip route add {prefix} via {hop} dev {OVERLAY} onlink"


def _machine_id(node: Node) -> str:
    return mac_of(node.name, "").replace(":", "").zfill(32) + "\n"
