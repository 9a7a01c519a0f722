"""Reading the addresses, routes, protocols and services of a running node of an imported lab."""

import re
from dataclasses import replace
from ipaddress import ip_network
from typing import Any

from netdrill.core.feature import installed_features
from netdrill.core.features import vrrp
from netdrill.core.features.service import output_of
from netdrill.core.lab import Lab, read_file
from netdrill.core.network import DEFAULT_ROUTE, Interface, Network, Node
from netdrill.core.platforms.frr import CONFIG
from netdrill.core.platforms.linux import DHCP_ROUTE_PROTOCOL, MANUAL_ROUTE_PROTOCOLS
from netdrill.core.probes.stacks import table

_USUAL_MTU = 1500


async def with_addresses(lab: Lab, node: Node) -> Node:
    """Return the node with the addresses, bridges, static routes and resolvers that it has in the running lab."""
    links = {link["ifname"]: link for link in await table(lab, node.name, "-details", "address") if link}
    kinds = {name: link.get("linkinfo", {}).get("info_kind") for name, link in links.items()}
    client = re.search(r"(?m)^ *launch dhclient .*apply-lease (.*)", node.files.get("/etc/init.d/dhclient", ""))
    leased = [name for name in client[1].split() if _addresses(links.get(name, {}))] if client else []
    groups = await vrrp.groups_on(lab, node)
    shared = {group.address for group in groups.values()}

    def interface(name: str) -> Interface:
        link = links.get(name, {})
        bridge = link.get("master") if kinds.get(link.get("master")) == "bridge" else None
        vlan = link["linkinfo"]["info_data"]["id"] if kinds.get(name) == "vlan" else None
        own = [address for address in _addresses(link) if address.partition("/")[0] not in shared]
        addresses = (*(own or _addresses(link) * (name in groups)), *_addresses(link, "inet6"))
        mtu = link.get("mtu") if link.get("mtu") != _USUAL_MTU and addresses else None
        mac = link.get("address", "")
        return Interface(name, mac, addresses, bridge, name in leased, vlan=vlan, vrrp=groups.get(name), mtu=mtu)

    cabled = {port.name: replace(interface(port.name), mac=port.mac) for port in node.interfaces}
    made = [interface(name) for name in links if name not in (*cabled, "lo")]
    static = {
        route["dst"]: route["gateway"]
        for route in reversed(await table(lab, node.name, "-Numeric", "-details", "route"))
        if "gateway" in route and route["protocol"] in (*MANUAL_ROUTE_PROTOCOLS, DHCP_ROUTE_PROTOCOL)
    }
    static |= {
        "::/0" if route["dst"] == "default" else route["dst"]: _ipv6_next_hop(route)
        for route in await table(lab, node.name, "-Numeric", "-details", "-6", "route")
        if "gateway" in route and route["protocol"] in MANUAL_ROUTE_PROTOCOLS
    }
    resolvers = re.findall(r"(?m)^nameserver +([\d.]+)", await output_of(lab, node, "cat", "/etc/resolv.conf"))
    return replace(
        node,
        interfaces=tuple(sorted(cabled.values(), key=lambda port: not port.address)),  # a host is known by its first
        bridges=tuple(i for i in made if kinds[i.name] == "bridge"),
        svis=tuple(i for i in made if kinds[i.name] != "bridge" and i.address),
        loopbacks=tuple(a for a in (*_addresses(links["lo"]), *_addresses(links["lo"], "inet6")) if a[:4] != "127."),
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
    """The prefixes that a node has a route for, other than IPv6's link-local one."""
    found = [
        ip_network(default if route["dst"] == "default" else route["dst"])
        for family, default in (("-4", DEFAULT_ROUTE), ("-6", "::/0"))
        for route in await table(lab, node.name, family, "route")
        if ("dev" in route or "nexthops" in route) and "linkdown" not in route.get("flags", ())
    ]
    return list(dict.fromkeys(str(prefix) for prefix in found if prefix.version == 4 or not prefix.is_link_local))


async def packet_rules(lab: Lab, node: Node) -> str:
    """A node's filter and NAT rules, as nft and iptables print them."""
    legacy = "; iptables-legacy -S; iptables-legacy -t nat -S"  # on a node that doesn't use it, it would load modules
    script = "nft list ruleset; iptables-save" + legacy * ("iptables-legacy" in node.startup)
    return await output_of(lab, node, "sh", "-c", script)


def _ipv6_next_hop(route: dict[str, Any]) -> str:
    return f"{route['gateway']}%{route['dev']}" if route["gateway"].startswith("fe80:") else str(route["gateway"])


def _addresses(link: dict[str, Any], family: str = "inet") -> list[str]:
    """A link's addresses of one family, without IPv6's link-local and temporary ones. Static ones hide the others."""
    found = [a for a in link.get("addr_info", ()) if a.get("family") == family and not a.get("temporary")]
    found = [address for address in found if family == "inet" or address.get("scope") == "global"]
    static = [address for address in found if not address.get("dynamic")]
    return [f"{address['local']}/{address['prefixlen']}" for address in static or found]
