"""Reading the addresses, routes, protocols and services of a running node of an imported lab."""

import re
from dataclasses import dataclass, replace
from ipaddress import IPv4Interface
from typing import Any

from netdrill.core.feature import installed_features
from netdrill.core.features.ospf import interface_states
from netdrill.core.features.service import output_of
from netdrill.core.lab import Lab, read_file
from netdrill.core.network import DEFAULT_ROUTE, Interface, Network, Node
from netdrill.core.platforms.frr import CONFIG, Frr, section_of
from netdrill.core.probes.stacks import table

_RIP_UPDATES, _BGP_RETRY, _OSPF_FLOODING = 35, 120, 15  # seconds


@dataclass(frozen=True)
class RoutingState:
    """A snapshot of a node's routes and sessions, which change while its protocols converge."""

    routes: frozenset[str]
    sessions: frozenset[tuple[str, str | None]]
    electing: bool  # whether OSPF is still electing a designated router
    slowest_timer: float
    quiet_time: float  # the seconds for which nothing may change although it hasn't converged


async def routing_state(lab: Lab, node: Node) -> RoutingState:
    """Read a node's current routes, sessions and protocol timers."""
    routes = frozenset(map(str, await table(lab, node.name, "route")))
    if CONFIG not in node.files:
        return RoutingState(routes, frozenset(), False, 0, 2)
    frr = Frr(lab, node.name)
    sessions = frozenset((await frr.sessions("BGP") | await frr.sessions("OSPF")).items())
    ospf, peers = (await interface_states(frr)).values(), (await frr.show("bgpd", "bgp neighbors")).values()
    rip = _RIP_UPDATES * bool(section_of(await output_of(lab, node, "cat", CONFIG), "rip"))
    timers = [rip, *(state.get("timerDeadSecs", 0) + _OSPF_FLOODING for state in ospf)]
    timers += [max(peer.get("bgpTimerHoldTimeMsecs", 0) / 1000, _BGP_RETRY) for peer in peers if isinstance(peer, dict)]
    electing = any(state.get("state") == "Waiting" for state in ospf)
    return RoutingState(routes, sessions, electing, max(timers), max(rip, _OSPF_FLOODING if ospf else 6))


async def with_addresses(lab: Lab, node: Node) -> Node:
    """Return the node with the addresses, bridges, static routes and resolvers that it has in the running lab."""
    links = {link["ifname"]: link for link in await table(lab, node.name, "-details", "address") if link}
    kinds = {name: link.get("linkinfo", {}).get("info_kind") for name, link in links.items()}

    def interface(name: str) -> Interface:
        link = links.get(name, {})
        bridge = link.get("master") if kinds.get(link.get("master")) == "bridge" else None
        vlan = link["linkinfo"]["info_data"]["id"] if kinds.get(name) == "vlan" else None
        return Interface(name, link.get("address", ""), tuple(_addresses(link)[:1]), bridge, vlan=vlan)

    cabled = {port.name: replace(interface(port.name), mac=port.mac) for port in node.interfaces}
    made = [interface(name) for name in links if name not in (*cabled, "lo")]
    static = {
        route["dst"]: route["gateway"]
        for route in reversed(await table(lab, node.name, "route"))
        if "gateway" in route and route.get("protocol", "boot") == "boot"
    }
    resolvers = re.findall(r"(?m)^nameserver +([\d.]+)", await output_of(lab, node, "cat", "/etc/resolv.conf"))
    return replace(
        node,
        interfaces=tuple(sorted(cabled.values(), key=lambda port: not port.address)),  # a host is known by its first
        bridges=tuple(i for i in made if kinds[i.name] == "bridge"),
        svis=tuple(i for i in made if kinds[i.name] != "bridge" and i.address),
        loopbacks=tuple(address for address in _addresses(links["lo"]) if not address.startswith("127.")),
        gateway=static.pop("default", None),
        routes=static,
        resolvers=tuple(resolvers),
    )


async def with_features(lab: Lab, network: Network, node: Node) -> Node:
    """Return the node with its running services, and with every feature that is observed on it.

    A router's FRR file is replaced by the one that FRR saved, since that is the text that faults will edit.
    `network` must already have every node's addresses.
    """
    units = await output_of(lab, node, "systemctl", "list-units")
    services = tuple(re.findall(r"(?m)^(\S+)\.service +active$", units))
    node = replace(node, services=services)
    if "frr" in services:
        node = replace(node, platform="frr", files={**node.files, CONFIG: await read_file(lab, node.name, CONFIG)})
    return node.with_features(*[await kind.observe(lab, network, node) for kind in installed_features()])


async def prefixes(lab: Lab, node: Node) -> list[str]:
    """The IPv4 prefixes that a node has a route for."""
    routes = [route for route in await table(lab, node.name, "route") if "dev" in route or "nexthops" in route]
    return list(dict.fromkeys(DEFAULT_ROUTE if r["dst"] == "default" else str(IPv4Interface(r["dst"])) for r in routes))


async def page_marker(lab: Lab, node: Node) -> str:
    """Text that identifies a node's front page: its title, or else its first words. Empty if it serves no page."""
    page = await output_of(lab, node, "curl", "--silent", "--fail", "--max-time", "2", "http://127.0.0.1/")
    found = re.search(r"<title>[^<\n]{1,80}</title>", page) or re.search(r"\S.{2,80}", re.sub(r"<[^>]*>", "\n", page))
    return found[0].strip() if found else ""


def _addresses(link: dict[str, Any]) -> list[str]:
    return [f"{a['local']}/{a['prefixlen']}" for a in link.get("addr_info", ()) if a.get("family") == "inet"]
