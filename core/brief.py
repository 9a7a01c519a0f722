"""What an operator is told. It is made from the Network alone, so it reads the same whatever is injected."""

from collections.abc import Callable

from netdrill.core.network import Network, Node

_LABELS: dict[str, Callable[[Node], object]] = {
    "PCs": lambda node: node.role == "host",
    "DNS Servers": lambda node: node.zones,
    "DHCP Servers": lambda node: node.scopes,
    "Web Servers": lambda node: node.website and not node.website.backends,
    "Load Balancers": lambda node: node.website and node.website.backends,
    "VPN Servers": lambda node: node.tunnel and node.tunnel.hub,
    "SDN Controllers": lambda node: node.role == "controller",
    "OVS switches": lambda node: node.platform == "ovs",
    "Switches": lambda node: node.role == "switch" and not node.platform,
    "Routers (FRRouting)": lambda node: node.role == "router",
}
_PLANS = (
    "gateway",
    "resolvers",
    "services",
    "bgp",
    "ospf",
    "rip",
    "controller",
    "zones",
    "scopes",
    "website",
    "tunnel",
)
_REQUEST = (
    "Find out whether anything is wrong with this network; it may be healthy. If something is, find the "
    "devices that are at fault and the root cause. Only diagnose: don't change or repair anything. "
    "To answer, choose causes from `list_avail_problems` and call `submit`."
)


def task_text(network: Network, *, design_record: bool) -> str:
    lines = [f"Network Description: {network.brief}"]
    for label, fits in _LABELS.items():
        if names := [node.name for node in network.nodes if fits(node)]:
            lines.append(f"{label}: {', '.join(names)}")
    if sites := [f"{node.website.url} ({node.name})" for node in network.nodes if node.website]:
        lines.append(f"Web sites: {', '.join(sites)}")
    lines.append("Topology: " + ", ".join(f"({link.a}, {link.b})" for link in network.links))
    if design_record:
        lines.append("The address plan, protocols and services, as designed, are in `get_design_record`.")
    return "\n".join([*lines, "", _REQUEST])


def design_of(network: Network, node: Node) -> dict[str, object]:
    interfaces = {
        i.name: _given(address=i.address, by_dhcp=i.leased, bridge=i.bridge, link_to=far and str(far))
        for i in (*node.interfaces, *node.bridges)
        for far in [network.peer(node.name, i.name)]
    }
    return _given(role=node.role, interfaces=interfaces, **{plan: getattr(node, plan) for plan in _PLANS})


def _given(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}
