"""Finding the addresses at which the hosts of an imported lab fetch its web sites, whether or not pings pass."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from netdrill.core.checks import Fetch
from netdrill.core.features.service import output_of
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node
from netdrill.core.system.concurrency import together
from netdrill.scenarios.imports.observe import packet_rules

_ADDRESS = r"\d+(?:\.\d+){3}"
_HTTP, _NOT_HTTP, _MOST_PORTS = 80, {22, 53, 179, 443, 953}, 4


class _Service(NamedTuple):
    """A site, or a set of them that a router forwards a port to."""

    peer: str  # the site, or the router if it balances over several
    addresses: tuple[str, ...]  # at which to try it, each with its port unless that is 80
    text: str  # that each of its pages has
    sites: frozenset[str] = frozenset()  # that a router forwards it to


async def visits(lab: Lab, network: Network) -> list[Fetch]:
    """A check for each host and service, at the first of the service's addresses that answers that host."""
    services = [service for own in await together(_served(lab, node) for node in network.nodes) for service in own]
    markers = {service.peer: service.text for service in reversed(services)}
    direct: list[tuple[Node, _Service]] = []  # a balancer may hide the loss of one site, so it visits each itself
    for node in network.nodes if markers else ():
        forwarded = list(_forwarded(network, node, await packet_rules(lab, node), markers))
        balanced = {name for service in forwarded if len(service.sites) > 1 for name in service.sites}
        direct += [(node, service) for service in services if service.peer in balanced and not service.sites]
        services += forwarded

    async def visit(host: Node, service: _Service) -> Fetch | None:
        for address in service.addresses:
            if (page := await _page(lab, host, address)) and service.text in page:
                return Fetch(node=host.name, peer=service.peer, url=f"http://{address}/", text=service.text)
        return None

    clients = network.with_role("host") or network.endpoints
    pairs = [(host, service) for service in services for host in clients if host.name != service.peer]
    return list(filter(None, await together((visit(*pair) for pair in (*pairs, *direct)), limit=8)))


async def _served(lab: Lab, node: Node) -> list[_Service]:
    """A service for each TCP port of a node that answers with a web page, whichever program listens on it."""
    sockets = re.findall(r"(?m)^\S+ +\d+ +\d+ +\[?(\S+?)\]?:(\d+) ", await output_of(lab, node, "ss", "-Hltn"))
    listening = defaultdict[int, list[str]](list)
    for ip, port in sockets:
        if int(port) not in _NOT_HTTP and not ip.startswith(("127.", "::1")):
            listening[int(port)] += node.ips if ip in ("0.0.0.0", "*", "::") else [ip]
    services = []
    for port in sorted(listening)[:_MOST_PORTS]:
        addresses = tuple(_with_port(ip, port) for ip in dict.fromkeys(listening[port]))
        if addresses and (page := await _page(lab, node, addresses[0])):
            marker = _marker_in(page)
            is_fixed = any(marker in text for text in (node.startup, *node.files.values()))  # and not made at each boot
            services.append(_Service(node.name, addresses, marker * is_fixed))
    return services


def _with_port(ip: str, port: int) -> str:
    return (f"[{ip}]" if ":" in ip else ip) + f":{port}" * (port != _HTTP)


def _forwarded(network: Network, node: Node, rules: str, markers: Mapping[str, str]) -> Iterator[_Service]:
    """Yield a service for each address that a node's destination NAT leads to sites from."""
    behind: dict[tuple[str, ...], list[str]] = {}
    for match, target in re.findall(rf"(?m)^(.*)\b(?:dnat (?:ip )?to|DNAT --to-destination) ({_ADDRESS})", rules):
        if (site := network.owner(target)) and site.name in markers:
            port = int(found[1]) if (found := re.search(r"dport (\d+)", match)) else _HTTP
            ips = re.findall(rf"(?:daddr|-d) ({_ADDRESS})", match) or node.ips
            addresses = tuple(_with_port(ip, port) for ip in ips)
            behind.setdefault(addresses, []).append(site.name)
    for addresses, names in behind.items():
        shared = os.path.commonprefix([markers[name] for name in names])  # noqa: RUF071 - texts, not paths
        yield _Service(names[0] if len(set(names)) == 1 else node.name, addresses, shared, frozenset(names))


async def _page(lab: Lab, node: Node, address: str) -> str:
    return await output_of(lab, node, "curl", "--silent", "--fail", "--max-time", "1", f"http://{address}/")


def _marker_in(page: str) -> str:
    """Text that identifies a page: its title, or else its first words."""
    found = re.search(r"<title>[^<\n]{1,80}</title>", page) or re.search(r"\S.{2,80}", re.sub(r"<[^>]*>", "\n", page))
    return found[0].strip() if found else ""
