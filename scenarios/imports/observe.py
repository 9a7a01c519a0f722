"""Reading a running node's plan off it: its addresses, routes, protocols and services."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from ipaddress import IPv4Address, IPv4Interface
from typing import Any

from netdrill.core.lab import Lab
from netdrill.core.network import Interface, Network, Node
from netdrill.core.plans import DEFAULT, Bgp, BgpPeer, Ospf, Rip, Website
from netdrill.core.platforms.frr import CONFIG, Frr, section_of
from netdrill.core.probes.runner import table

_RIP_UPDATES, _BGP_RETRY, _OSPF_FLOODING = 35, 120, 15  # seconds
_ZONES = """named-checkconf -l | while read -r zone _ _ kind; do case $kind in master | primary)
echo "zone $zone"; dig @127.0.0.1 +noall +answer +time=2 +tries=1 "$zone" AXFR ;; esac; done"""


@dataclass(frozen=True)
class Pulse:
    """What changes while a node's protocols converge."""

    routes: frozenset[str]
    sessions: frozenset[tuple[str, str | None]]
    electing: bool  # a designated router
    slowest_timer: float
    quiet_time: float  # for which it may be silent, and yet not done


async def pulse(lab: Lab, node: Node) -> Pulse:
    routes = frozenset(map(str, await table(lab, node.name, "route")))
    if CONFIG not in node.files:
        return Pulse(routes, frozenset(), False, 0, 2)
    frr = Frr(lab, node.name)
    sessions = frozenset((await frr.sessions("BGP") | await frr.sessions("OSPF")).items())
    ospf, peers = (await _ospf_interfaces(frr)).values(), (await frr.show("bgpd", "bgp neighbors")).values()
    rip = _RIP_UPDATES * bool(section_of(await _output(lab, node, "cat", CONFIG), "rip"))
    timers = [rip, *(state.get("timerDeadSecs", 0) + _OSPF_FLOODING for state in ospf)]
    timers += [max(peer.get("bgpTimerHoldTimeMsecs", 0) / 1000, _BGP_RETRY) for peer in peers if isinstance(peer, dict)]
    electing = any(state.get("state") == "Waiting" for state in ospf)
    return Pulse(routes, sessions, electing, max(timers), max(rip, _OSPF_FLOODING if ospf else 6))


async def addressing(lab: Lab, node: Node) -> Node:
    links = {link["ifname"]: link for link in await table(lab, node.name, "-details", "address") if link}
    kinds = {name: link.get("linkinfo", {}).get("info_kind") for name, link in links.items()}

    def interface(name: str) -> Interface:
        link = links.get(name, {})
        bridge = link.get("master") if kinds.get(link.get("master")) == "bridge" else None
        vlan = link["linkinfo"]["info_data"]["id"] if kinds.get(name) == "vlan" else None
        return Interface(name, link.get("address", ""), next(iter(_addresses(link)), None), bridge, vlan=vlan)

    cabled = {port.name: replace(interface(port.name), mac=port.mac) for port in node.interfaces}
    made = [interface(name) for name in links if name not in (*cabled, "lo")]
    static = {
        route["dst"]: route["gateway"]
        for route in reversed(await table(lab, node.name, "route"))
        if "gateway" in route and route.get("protocol", "boot") == "boot"
    }
    resolvers = re.findall(r"(?m)^nameserver +([\d.]+)", await _output(lab, node, "cat", "/etc/resolv.conf"))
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


async def duties(lab: Lab, network: Network, node: Node) -> Node:
    """`network` has every node's addresses."""
    units = await _output(lab, node, "systemctl", "list-units")
    node = replace(node, services=tuple(re.findall(r"(?m)^(\S+)\.service +active$", units)))
    if "nginx" in node.services and node.interfaces[0].ip:
        node = replace(node, website=Website(f"http://{node.interfaces[0].ip}/"))
    if "named" in node.services:
        node = replace(node, zones=_zones(await _output(lab, node, "sh", "-c", _ZONES)))
    if "frr" not in node.services:
        return node
    frr, config = Frr(lab, node.name), await _output(lab, node, "cat", CONFIG)
    rip = section_of(config, "rip")
    return replace(
        node,
        platform="frr",
        static_routes=dict(re.findall(r"(?m)^ip route (\S+) (\S+)", config)),
        bgp=await _bgp(frr, network, section_of(config, "bgp")),
        ospf=await _ospf(frr, network, section_of(config, "ospf")),
        rip=Rip(tuple(re.findall(r"(?m)^ network (\S+)", rip)), _sources(rip)) if rip else None,
    )


async def prefixes(lab: Lab, node: Node) -> list[str]:
    """Those that it forwards."""
    routes = [route for route in await table(lab, node.name, "route") if "dev" in route or "nexthops" in route]
    return list(dict.fromkeys(DEFAULT if r["dst"] == "default" else str(IPv4Interface(r["dst"])) for r in routes))


async def page_mark(lab: Lab, node: Node) -> str:
    """A piece of its front page, by which that is known."""
    page = await _output(lab, node, "curl", "--silent", "--fail", "--max-time", "2", "http://127.0.0.1/")
    found = re.search(r"<title>[^<\n]{1,80}</title>", page) or re.search(r"\S.{2,80}", re.sub(r"<[^>]*>", "\n", page))
    return found[0].strip() if found else ""


async def _bgp(frr: Frr, network: Network, section: str) -> Bgp | None:
    if not section:
        return None
    summary, peers = await frr.show("bgpd", "bgp ipv4 unicast summary"), []
    for address, peer in summary.get("peers", {}).items():
        far = network.owner(address) or ((end := network.peer(frr.node, address)) and network.node(end.node))
        if far and peer["state"] == "Established":
            peers.append(BgpPeer(far.name, address, peer["remoteAs"]))
    announces = tuple(re.findall(r"(?m)^  network ([\d./]+)(?: |$)", section))
    asn, lax = int(section.split()[2]), set(re.findall(r"remote-as (\w+)", section)) == {"external"}
    return Bgp(asn, summary.get("routerId", ""), tuple(peers), announces, _sources(section), takes_any_as=lax)


async def _ospf(frr: Frr, network: Network, section: str) -> Ospf | None:
    if not section:
        return None
    states, sessions = (await _ospf_interfaces(frr)).values(), await frr.sessions("OSPF")
    areas = {
        str(IPv4Interface((s["ipAddress"], s["ipAddressPrefixlen"])).network): _area(s["area"].split()[0])
        for s in states
    }
    return Ospf(
        next((state.get("routerId", "") for state in states), ""),
        areas,
        neighbours={ip: far.name for ip, wrong in sessions.items() if not wrong and (far := network.owner(ip))},
        stubs=tuple(map(_area, re.findall(r"(?m)^ area (\S+) stub", section))),
        virtual_links={far: _area(area) for area, far in re.findall(r"(?m)^ area (\S+) virtual-link (\S+)", section)},
        redistributes=_sources(section),
    )


async def _ospf_interfaces(frr: Frr) -> dict[str, dict[str, Any]]:
    listed = (await frr.show("ospfd", "ip ospf interface")).get("interfaces", {})
    return {name: state for name, state in listed.items() if "ipAddress" in state and not name.startswith("VLINK")}


def _area(spelled: str) -> int:
    return int(spelled) if spelled.isdecimal() else int(IPv4Address(spelled))


def _sources(section: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(re.findall(r"(?m)^ +redistribute (\w+)", section)))


def _zones(listing: str) -> dict[str, dict[str, str]]:
    """A name with several addresses promises none of them."""
    zones: dict[str, dict[str, str]] = {}
    for zone, _, lines in (part.partition("\n") for part in re.split(r"(?m)^zone ", listing)[1:]):
        records = re.findall(rf"(?mi)^([\w.-]+)\.{re.escape(zone)}\.\s.*\sA\s+(\S+)$", lines)
        counts = Counter(name for name, _ in records)
        zones[zone] = {name: address for name, address in records if counts[name] == 1}
    return zones


def _addresses(link: dict[str, Any]) -> list[str]:
    return [f"{a['local']}/{a['prefixlen']}" for a in link.get("addr_info", ()) if a.get("family") == "inet"]


async def _output(lab: Lab, node: Node, *argv: str) -> str:
    return (await lab.run(node.name, argv, timeout=60)).stdout.decode(errors="replace")
