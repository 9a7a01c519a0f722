"""A lab's nodes, web sites and links: the tool that gives them as data, and the source of the task's list of them."""

from collections import defaultdict

from netdrill.core.features.web import Website
from netdrill.core.network import Network, Node
from netdrill.core.tools.tool import Toolset, Workbench

_ROUTERS = {"frr": "Routers (FRRouting)", "srl": "Routers (SR Linux)", None: "Routers (static routes)"}  # by platform
_ROLES = {"host": "PCs", "controller": "SDN Controllers", "device": "Other devices"}


async def get_topology(bench: Workbench) -> dict[str, object]:
    """The task's lists of nodes, web sites and links, as JSON. It doesn't show their current state."""
    network = bench.network
    return {
        "nodes": nodes_by_heading(network),
        "web_sites": web_sites(network),
        "links": [
            {
                "node": link.a.node,
                "interface": link.a.interface,
                "peer": link.b.node,
                "peer_interface": link.b.interface,
            }
            for link in network.links
        ],
    }


def nodes_by_heading(network: Network) -> dict[str, list[str]]:
    """The names of the nodes under each heading, such as "PCs" or "DNS Servers". A node may be under several."""
    listed: dict[str, list[str]] = defaultdict(list)
    for node in network.nodes:
        for heading in _headings(node):
            listed[heading].append(node.name)
    return dict(listed) | (
        {"Nodes on which you have no login": [*denied]} if (denied := network.limits.no_login) else {}
    )


def web_sites(network: Network) -> dict[str, str]:
    """The URL that each web server serves, by node."""
    return {node.name: site.url for node, site in network.having(Website)}


def _headings(node: Node) -> list[str]:
    """The headings under which a node is listed: one for its role, and one for each of its features."""
    by_feature = [heading for feature in node.features.values() if (heading := feature.heading())]
    if node.role == "switch":
        return by_feature or ["Switches"]
    by_role = _ROUTERS.get(node.platform) if node.role == "router" else _ROLES.get(node.role)
    return [by_role, *by_feature] if by_role else by_feature


TOOLS = Toolset(get_topology)
