"""The routes of a P4 switch that has an action selector, as designed, and the path that they give a flow.

This follows `programs/ecmp.p4`. A handle is the position of its object among the switch's startup commands.
"""

import struct
import zlib
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network
from socket import IPPROTO_ICMP, IPPROTO_UDP

from netdrill.core.checks import STREAM_PORT, Check, Reach, Stream
from netdrill.core.features.p4 import P4
from netdrill.core.network import Network, Node, Port

TABLE, SELECTOR = "ipv4_lpm", "next_hops"
ADD_ROUTE = f"table_indirect_add_with_group {TABLE}"
ADD_MEMBER = f"act_prof_create_member {SELECTOR} forward"
JOIN_GROUP = f"act_prof_add_member_to_group {SELECTOR}"


@dataclass(frozen=True)
class Route:
    """An entry of the routing table."""

    handle: int
    prefix: IPv4Network
    group: int
    members: tuple[int, ...]  # the handles of its group's members
    ports: tuple[int, ...]  # the port of each of them


def routes_of(node: Node) -> tuple[Route, ...]:
    """A switch's routes. There are none if it isn't a P4 switch with an action selector."""
    return _parse(node.feature(P4).entries) if node.has(P4) else ()


def trace(network: Network, source: str, address: str, protocol: int, source_port: int = 0) -> list[tuple[Port, Route]]:
    """Each switch's egress port and route for a host's ping, or for its TCP or UDP flow to STREAM_PORT."""
    host, target = network.node(source), IPv4Address(address)
    port = 0 if protocol == IPPROTO_ICMP else STREAM_PORT
    flow = struct.pack("!HHIIB", source_port, port, int(IPv4Address(host.ips[0])), int(target), protocol)
    hops, flow_hash = list[tuple[Port, Route]](), zlib.crc32(flow) & 0xFFFF
    arrival = network.peer(source, host.interfaces[0].name)
    while arrival:
        switch = network.node(arrival.node)
        if not (matching := [route for route in routes_of(switch) if target in route.prefix]):
            break
        route = max(matching, key=lambda route: route.prefix.prefixlen)
        egress = switch.interfaces[route.ports[flow_hash % len(route.ports)] - 1].name
        hops.append((Port(switch.name, egress), route))
        arrival = network.peer(switch.name, egress)
    return hops


def routes_in_use(network: Network) -> dict[str, list[Route]]:
    """By switch, the routes that some check's packets match. Those with the most paths come first."""
    used: dict[str, set[Route]] = {node.name: set() for node in network.nodes if routes_of(node)}
    for check in network.intent if used else ():
        for port, route in _hops_of(network, check):
            used[port.node].add(route)
    return {name: sorted(routes, key=lambda r: (-len(r.ports), r.handle)) for name, routes in used.items()}


def _hops_of(network: Network, check: Check) -> list[tuple[Port, Route]]:
    if isinstance(check, Stream):
        return trace(network, check.node, check.address, IPPROTO_UDP, check.source_port)
    if isinstance(check, Reach) and network.node(check.node).is_endpoint:
        return trace(network, check.node, check.address, IPPROTO_ICMP)
    return []


@lru_cache(maxsize=128)
def _parse(commands: tuple[str, ...]) -> tuple[Route, ...]:
    def arguments(command: str) -> list[list[str]]:
        return [line.removeprefix(command).split() for line in commands if line.startswith(f"{command} ")]

    ports, joined = [int(port) for _mac, port in arguments(ADD_MEMBER)], arguments(JOIN_GROUP)
    return tuple(
        Route(handle, IPv4Network(prefix), int(group), members, tuple(ports[member] for member in members))
        for handle, (prefix, _arrow, group) in enumerate(arguments(ADD_ROUTE))
        for members in [tuple(sorted(int(member) for member, its_group in joined if its_group == group))]
    )
