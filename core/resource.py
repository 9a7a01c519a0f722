"""Resources: the parts of a network that can have a fault. Their kinds and ids are NIKA's."""

from dataclasses import dataclass
from typing import Self

from netdrill.core.network import Link

_KINDS = ("node", "interface", "link", "k8s")


@dataclass(frozen=True)
class Resource:
    """A node, an interface, a link or a Kubernetes object."""

    id: str  # node/r1, interface/r1/eth0, link/r1:eth0--r2:eth1 or k8s/Service/default/web
    nodes: tuple[str, ...]  # the devices that stand for it in a list of faulty devices

    @classmethod
    def node(cls, name: str) -> Self:
        return cls(f"node/{name}", (name,))

    @classmethod
    def interface(cls, node: str, name: str) -> Self:
        return cls(f"interface/{node}/{name}", (node,))

    @classmethod
    def link(cls, link: Link) -> Self:
        return cls(f"link/{link}", (link.a.node, link.b.node))

    @classmethod
    def kubernetes(cls, control_plane: str, kind: str, namespace: str, name: str) -> Self:
        return cls(f"k8s/{kind}/{namespace}/{name}", (control_plane,))


def nodes_behind(resources: tuple[Resource, ...]) -> tuple[str, ...]:
    """The devices that stand for these resources, without repeats."""
    return tuple(dict.fromkeys(node for resource in resources for node in resource.nodes))


def full_id(name: str) -> str:
    """Expand a resource's short name, `r1`, `r1:eth0` or `r1:eth0--r2:eth1`, to its id. An id is returned unchanged."""
    kind, slash, _ = name.partition("/")
    if slash and kind in _KINDS:
        return name
    node, colon, rest = name.partition(":")
    if ":" in rest:
        return f"link/{name}"
    return f"interface/{node}/{rest}" if colon else f"node/{name}"


def short_name(resource_id: str) -> str:
    """A resource's name as an engineer would write it, which is the inverse of `full_id`."""
    kind, _, rest = resource_id.partition("/")
    return resource_id if kind == "k8s" else rest.replace("/", ":", 1)


def identifies(given_id: str, true_id: str) -> bool:
    """Whether an answer's resource identifies the true one: it is the same, or one is an interface of the other."""
    return given_id == true_id or _is_interface_of(given_id, true_id) or _is_interface_of(true_id, given_id)


def _is_interface_of(interface_id: str, node_id: str) -> bool:
    kind, _, node = node_id.partition("/")
    return kind == "node" and interface_id.startswith(f"interface/{node}/")
