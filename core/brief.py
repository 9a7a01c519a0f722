"""What an operator is told. It is made from the Network alone, so it reads the same whatever is injected."""

from netdrill.core.network import Network, Node, Role

_LABELS: dict[Role, str] = {"host": "PCs", "router": "Routers (FRRouting)"}
_REQUEST = (
    "Find out whether anything is wrong with this network; it may be healthy. If something is, find the "
    "devices that are at fault and the root cause. Only diagnose: don't change or repair anything. "
    "To answer, choose causes from `list_avail_problems` and call `submit`."
)


def task_text(network: Network, *, design_record: bool) -> str:
    lines = [f"Network Description: {network.brief}"]
    for role, label in _LABELS.items():
        if nodes := network.with_role(role):
            lines.append(f"{label}: {', '.join(node.name for node in nodes)}")
    lines.append("Topology: " + ", ".join(f"({link.a}, {link.b})" for link in network.links))
    if design_record:
        lines.append("The address plan and AS numbers, as designed, are in `get_design_record`.")
    return "\n".join([*lines, "", _REQUEST])


def design_of(network: Network, node: Node) -> dict[str, object]:
    design: dict[str, object] = {
        "role": node.role,
        "interfaces": {
            interface.name: {"address": interface.address, "link_to": str(network.peer(node.name, interface.name))}
            for interface in node.interfaces
        },
        "gateway": node.gateway,
        "services": node.services,
        "bgp": node.bgp,
    }
    return {key: value for key, value in design.items() if value}
