"""The addresses of a cluster's components."""

from ipaddress import IPv4Network

from netdrill.core.network import Node

API_PORT = 6443


def api(control_plane: Node) -> str:
    """The URL of a cluster's API server."""
    return f"https://{control_plane.ips[0]}:{API_PORT}"


def site_address(ingress: Node) -> str:
    """The address at which a cluster's ingress worker serves the site."""
    return ingress.loopbacks[0].partition("/")[0]


def first_address(subnet: str) -> str:
    return str(IPv4Network(subnet)[1])
