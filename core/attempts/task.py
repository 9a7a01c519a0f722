"""The text of the task that an agent or a person is given.

Apart from the ticket, it is made from the Network alone, so it reads the same whatever is injected.
"""

from collections import defaultdict

from netdrill.core.agent_contract import QUOTE
from netdrill.core.features.web import Website
from netdrill.core.network import Network, Node

_ROUTERS = {"frr": "Routers (FRRouting)", "srl": "Routers (SR Linux)", None: "Routers (static routes)"}  # by platform
_ROLES = {"host": "PCs", "controller": "SDN Controllers", "device": "Other devices"}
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
    listed: dict[str, list[str]] = defaultdict(list)
    for node in network.nodes:
        for heading in _headings(node):
            listed[heading].append(node.name)
    lines += (f"{heading}: {', '.join(names)}" for heading, names in listed.items())
    if sites := [f"{site.url} ({node.name})" for node, site in network.having(Website)]:
        lines.append(f"Web sites: {', '.join(sites)}")
    lines.append("Topology: " + ", ".join(f"({link.a}, {link.b})" for link in network.links))
    if design_record:
        lines.append("The address plan, protocols and services, as designed, are in `get_design_record`.")
    if ticket:  # every line is quoted, so that none can pass for the task's own
        lines += ["", "This ticket has come in:", *(QUOTE + line for line in ticket.splitlines())]
    return "\n".join([*lines, "", _REQUEST + (_REPAIR if repair else _DIAGNOSE)])


def _headings(node: Node) -> list[str]:
    """The headings under which the task lists a node: one for its role, and one for each of its features."""
    by_feature = [heading for feature in node.features.values() if (heading := feature.heading())]
    if node.role == "switch":
        return by_feature or ["Switches"]
    by_role = _ROUTERS.get(node.platform) if node.role == "router" else _ROLES.get(node.role)
    return [by_role, *by_feature] if by_role else by_feature
