"""The text of the task that an agent or a person is given.

Apart from the ticket, it is made from the Network alone, so it reads the same whatever is injected.
"""

from collections.abc import Callable

from netdrill.core.agent_contract import QUOTE
from netdrill.core.network import Network, Node

_LABELS: dict[str, Callable[[Node], object]] = {
    "PCs": lambda node: node.role == "host",
    "DNS Servers": lambda node: node.zones,
    "DHCP Servers": lambda node: node.scopes,
    "Web Servers": lambda node: node.website and not node.website.backends,
    "Load Balancers": lambda node: node.website and node.website.backends,
    "VPN Servers": lambda node: node.tunnel and node.tunnel.hub,
    "SDN Controllers": lambda node: node.role == "controller",
    "Telemetry Servers": lambda node: node.database,
    "Kubernetes control plane": lambda node: node.cluster,
    "Kubernetes workers": lambda node: node.kubelet,
    "BMV2 switches": lambda node: node.p4,
    "OVS switches": lambda node: node.platform == "ovs",
    "Switches": lambda node: node.role == "switch" and not (node.platform or node.switching),
    "VLAN switches (Open vSwitch)": lambda node: node.switching,
    "Routers (FRRouting)": lambda node: node.role == "router" and node.platform == "frr",
    "Routers (SR Linux)": lambda node: node.platform == "srl",
    "Routers (static routes)": lambda node: node.role == "router" and not node.platform,
    "Other devices": lambda node: node.role == "device",
}
_REQUEST = (
    "Find out whether anything is wrong with this network; it may be healthy. If something is, find the "
    "devices that are at fault and the root cause. "
)
_ANSWER = (
    "To answer, choose causes from `list_avail_problems` and call `submit`. If there is more than one cause, say "
    "which device has which in `findings`."
)
_DIAGNOSE = f"Only diagnose: don't change or repair anything. {_ANSWER}"
_REPAIR = (
    f"Change nothing while you diagnose. {_ANSWER} Then repair what is wrong, so that the whole network works as "
    "described, and what must be blocked stays blocked. Last, call `finish_repair`."
)


def task_text(network: Network, *, design_record: bool, ticket: str = "", repair: bool = False) -> str:
    lines = [f"Network Description: {network.brief}"]
    for label, fits in _LABELS.items():
        if names := [node.name for node in network.nodes if fits(node)]:
            lines.append(f"{label}: {', '.join(names)}")
    if sites := [f"{node.website.url} ({node.name})" for node in network.nodes if node.website]:
        lines.append(f"Web sites: {', '.join(sites)}")
    lines.append("Topology: " + ", ".join(f"({link.a}, {link.b})" for link in network.links))
    if design_record:
        lines.append("The address plan, protocols and services, as designed, are in `get_design_record`.")
    if ticket:  # every line is quoted, so that none can pass for the task's own
        lines += ["", "This ticket has come in:", *(QUOTE + line for line in ticket.splitlines())]
    return "\n".join([*lines, "", _REQUEST + (_REPAIR if repair else _DIAGNOSE)])
