"""Choosing a production lab's background traffic and monitoring probes, from the checks of its intent."""

import re
from collections.abc import Iterator
from ipaddress import IPv4Address
from urllib.parse import urlsplit

from netdrill.core.checks import Blocked, Fetch, Reach, Resolve
from netdrill.core.features import dns
from netdrill.core.network import Network
from netdrill.core.oddity import Draw
from netdrill.core.production import Exchange

_TRAFFIC = {"web": 12, "dns": 12, "bulk": 12, "scan": 32}  # the most pairs of each kind
_PROBES = {"ping": 8, "web": 3, "dns": 2}
_EXPORTERS = 4
_BULK_PORT = 873  # rsync's


def traffic(network: Network, draw: Draw) -> tuple[Exchange, ...]:
    """Background traffic between pairs for which the intent promises that it works, and scans of filtered ports."""
    return _sample(network, draw, _TRAFFIC)


def probes(network: Network, draw: Draw) -> tuple[Exchange, ...]:
    """What monitoring probes. It is a small part of the intent, as it is in life."""
    return _sample(network, draw, _PROBES)


def flow_exporters(network: Network, draw: Draw) -> tuple[str, ...]:
    """The nodes whose incoming packets are recorded as flows: the servers' first routers, and then the PCs'."""
    rank = {"server": 0, "host": 1}
    hosts = sorted(draw.sample(network.endpoints, len(network.endpoints)), key=lambda node: rank[node.role])
    first_hops = (
        next((name for name in network.distances([host.name]) if network.node(name).role == "router"), host.name)
        for host in hosts
    )
    names = dict.fromkeys([*first_hops, *(node.name for node in network.with_role("router"))])
    return tuple(names)[:_EXPORTERS]


def _sample(network: Network, draw: Draw, most: dict[str, int]) -> tuple[Exchange, ...]:
    """Pick some exchanges of each kind, reaching every target once before any target twice."""
    everything, chosen = list(_exchanges(network)), list[Exchange]()
    draw.shuffle(everything)
    for kind, limit in most.items():
        of_kind = [exchange for exchange in everything if exchange.kind == kind]
        one_each = {exchange.target: exchange for exchange in of_kind}
        chosen += list(dict.fromkeys([*one_each.values(), *of_kind]))[:limit]
    return tuple(chosen)


def _exchanges(network: Network) -> Iterator[Exchange]:
    for check in network.intent:
        source, target = network.node(check.node), check.peer or ""
        match check:
            case Reach(full_size=False, address=address) if target and "." in address:
                yield Exchange("ping", source.name, target, address)
                if source.is_endpoint and address in network.node(target).ips:
                    yield Exchange("bulk", source.name, target, address, _BULK_PORT)
            case Blocked(is_dropped=True, address=address, port=int(port)):
                yield Exchange("scan", source.name, target, address, port)
            case Resolve(name=name, address=answer) if source.resolvers and "." in answer:
                yield Exchange("dns", source.name, target, source.resolvers[0], 53, name, answer)
            case Fetch(url=url, post="") if (parts := urlsplit(url)).scheme == "http":
                host = parts.hostname or ""
                listed = re.search(rf"(?m)^([\d.]+) .*\b{re.escape(host)}\b", source.files.get("/etc/hosts", ""))
                _, address = dns.records(network, source).get(host, ("", listed[1] if listed else host))
                if _is_ipv4(address):
                    yield Exchange("web", source.name, target, address, parts.port or 80, url)


def _is_ipv4(text: str) -> bool:
    try:
        IPv4Address(text)
    except ValueError:
        return False
    return True
