"""What a node is meant to do: its routing, its switching and its services."""

from collections.abc import Mapping
from dataclasses import dataclass, field

DEFAULT = "0.0.0.0/0"


@dataclass(frozen=True)
class BgpPeer:
    node: str
    address: str  # or, on an unnumbered link, the interface that leads to it
    asn: int


@dataclass(frozen=True)
class Bgp:
    asn: int
    router_id: str
    peers: tuple[BgpPeer, ...] = ()
    announces: tuple[str, ...] = ()
    redistributes: tuple[str, ...] = ()
    takes_any_as: bool = False  # its peers are `remote-as external`


@dataclass(frozen=True)
class Ospf:
    router_id: str
    areas: Mapping[str, int]  # by subnet
    neighbours: Mapping[str, str] = field(default_factory=dict)  # by address, the node
    stubs: tuple[int, ...] = ()  # areas
    virtual_links: Mapping[str, int] = field(default_factory=dict)  # by the far router's id, the area that it crosses
    redistributes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Rip:
    networks: tuple[str, ...]
    redistributes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Switching:
    """VLANs and port-channels, on Open vSwitch."""

    rstp_priority: int | None = None  # None if it runs no spanning tree


@dataclass(frozen=True)
class P4:
    """What a P4 switch runs. Port N is the interface eth(N - 1)."""

    program: str  # the path of its source
    forwarding: str  # the table that chooses the port
    entries: tuple[str, ...]  # commands of simple_switch_CLI
    limits: Mapping[str, int]  # the numbers that its source defines


@dataclass(frozen=True)
class Vrrp:
    """A gateway address that two routers share. The higher priority holds it."""

    address: str
    group: int
    priority: int


@dataclass(frozen=True)
class Scope:
    """What a DHCP server hands out on one subnet."""

    gateway: str
    resolvers: tuple[str, ...]


@dataclass(frozen=True)
class Website:
    url: str
    backends: tuple[str, ...] = ()  # the nodes that it balances over
    kilobytes: int = 4  # of its page, roughly


@dataclass(frozen=True)
class Tunnel:
    """A WireGuard interface. Its hub has every member as a peer, and a member only the hub."""

    address: str
    peers: Mapping[str, str]  # by node: the addresses that it may send from
    hub: bool = False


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
class Cluster:
    """What a Kubernetes control plane runs."""

    pod_subnet: str
    service_subnet: str
    dns: str  # the cluster IP of CoreDNS
    dns_worker: str
    ingress: str  # the worker whose nginx serves the Ingress
    host: str  # the Ingress's name
    workloads: Mapping[str, Workload]


@dataclass(frozen=True)
class Kubelet:
    """A worker of a Kubernetes cluster. It has a route to each other worker's pods."""

    control_plane: str
    pod_subnet: str
