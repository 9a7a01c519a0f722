"""The oddities that any Linux node can have. Each feature supplies those of its own software."""

import re
from collections.abc import Callable, Iterator

from netdrill.core.checks import Blocked, Reach
from netdrill.core.features.dns import DnsServer
from netdrill.core.features.firewall import Nftables
from netdrill.core.features.service import text
from netdrill.core.features.web import Website
from netdrill.core.network import Interface, Network, Node, mac_of
from netdrill.core.oddity import Draw, Insertion, Oddity

SYSCTLS = {  # harmless values of each
    "net.ipv4.conf.all.accept_source_route": ("1",),
    "net.ipv4.conf.all.secure_redirects": ("0",),
    "net.ipv4.icmp_ignore_bogus_error_responses": ("0",),
    "net.ipv4.ip_default_ttl": ("96", "128", "255"),
    "net.ipv4.tcp_keepalive_time": ("300", "600", "1800"),
}

_UNUSED_SERVICES = {23: "Telnet", 111: "RPC", 139: "NetBIOS", 445: "SMB", 1433: "SQL Server", 3389: "RDP", 5900: "VNC"}
_FILTER_MATCHES = (
    "ip protocol icmp",
    "tcp dport 179",
    "tcp sport 179",
    "ip protocol 89",
    "udp dport 53",
    "tcp dport 80",
    "meta length >= 1200",
)
_OLD_MACHINES = ("backup01", "old-wiki", "build3", "printer2", "nas-legacy", "jump01", "ntp-old", "kiosk")


def oddities(network: Network, node: Node, draw: Draw) -> Iterator[Oddity]:
    """Yield one oddity of each kind that would be harmless on the node."""
    for kind in _KINDS:
        yield from kind(network, node, draw)


def _port_filter(network: Network, node: Node, draw: Draw) -> Iterator[Oddity]:
    """A filter against a service that the node doesn't offer. A check keeps it from being removed."""
    ports = dict(_UNUSED_SERVICES)
    if not network.imported:  # an imported node may serve anything
        ports |= {179: "BGP"} if node.is_endpoint else {} if node.has(Website) else {80: "HTTP"}
        ports |= {} if node.has(DnsServer) else {53: "DNS"}
    unmentioned = [port for port in ports if not re.search(rf"(?<![\w.]){port}\b", node.startup)]
    pings = [c for c in network.intent if isinstance(c, Reach) and c.peer == node.name and "." in c.address]
    pings = [check for check in pings if check.address in node.ips]
    if pings and unmentioned and _may_filter(network, node):
        port, ping = draw.choice(unmentioned), draw.choice(pings)
        check = Blocked(node=ping.node, peer=node.name, address=ping.address, port=port, is_dropped=True)
        message = f"Security policy: block {ports[port]} where it isn't offered"
        yield _filter(
            node, "port_filter", message, "inet", "input", f"tcp dport {port}", f"dport {port} counter", check
        )


def _source_filter(network: Network, node: Node, draw: Draw) -> Iterator[Oddity]:
    if _may_filter(network, node):
        prefix, hook = draw.unused_prefix(), draw.choice(("input", "forward") if node.role == "router" else ("input",))
        message = draw.choice(("Drop traffic from the quarantined range", "Tighten filters after the audit"))
        match = f"{draw.choice(_FILTER_MATCHES)} ip saddr {prefix}"
        yield _filter(node, "source_filter", message, "inet", hook, match, str(prefix))


def _arp_filter(network: Network, node: Node, draw: Draw) -> Iterator[Oddity]:
    if _may_filter(network, node):
        mac = draw.mac()
        yield _filter(
            node, "arp_filter", "Ignore ARP from a rogue device", "arp", "input", f"arp saddr ether {mac}", mac
        )


def _may_filter(network: Network, node: Node) -> bool:
    """Whether rules can be added. An imported node's own rules may have the same table, with other chains."""
    return not (network.imported and re.search(r"nft|iptables", node.startup))


def _filter(
    node: Node, kind: str, message: str, family: str, hook: str, match: str, search_text: str, *checks: Blocked
) -> Oddity:
    lines = (
        f"add table {family} filter",
        f"add chain {family} filter {hook} {{ type filter hook {hook} priority 0; }}",
        f"add rule {family} filter {hook} {match} counter drop",
    )
    if node.has(Nftables):  # its service flushes every rule that isn't in its file
        saved = Insertion("/etc/nftables.conf", text("", *lines))
        return Oddity(kind=kind, message=message, search_texts=(search_text,), insertions=(saved,), checks=checks)
    return Oddity(
        kind=kind, message=message, search_texts=(search_text,), commands=(f"nft '{'; '.join(lines)}'",), checks=checks
    )


def _shaper(network: Network, node: Node, draw: Draw) -> Iterator[Oddity]:
    if not (network.imported and re.search(r"\btc\b", node.startup)) and node.interfaces:
        port, rate = draw.choice(node.interfaces).name, draw.choice(("400mbit", "800mbit", "1gbit", "2500mbit"))
        command = f"tc qdisc replace dev {port} root handle 1: tbf rate {rate} burst 1mb limit 2mb"
        yield Oddity(
            kind="shaper", message="Shape to the contracted rate", search_texts=("qdisc tbf",), commands=(command,)
        )


def _spare_ports(network: Network, node: Node, draw: Draw) -> Iterator[Oddity]:
    """Two ports with no cable. One is shut, and the other may have been left up, with an old MTU and address."""
    highest = max(map(int, re.findall(r"\beth(\d+)", " ".join([node.startup, *_names(node)]))), default=-1)
    shut, other = (f"eth{highest + step}" for step in draw.sample((1, 2), 2))
    ends = (f"name {name} address {mac_of(node.name, name)}" for name in (shut, other))
    commands = [f"link add {' type veth peer '.join(ends)}"]
    commands += [f"link set {shut} mtu {draw.choice((1280, 1400, 1492))}"] * draw.randrange(2)
    commands += [f"address add {draw.unused_address()}/24 dev {shut}"] * draw.randrange(2)
    commands += [f"link set {other} up"] * draw.randrange(2)
    commands += [f"link set {shut} {state}" for state in ("up", "down")] * draw.randrange(5)
    message = draw.choice(("Add a spare network card", "Keep the old uplink's ports as spares"))
    search_texts = (f"interface {shut}", f"interface {other}")
    yield Oddity(
        kind="spare_port", message=message, search_texts=search_texts, commands=(_ip(*commands),), raises_alert=True
    )


def _blackhole(network: Network, node: Node, draw: Draw) -> Iterator[Oddity]:
    if node.role == "router":
        prefix = draw.unused_prefix()
        message = draw.choice(("Discard traffic for an unassigned block", "Null-route the closed site's range"))
        yield Oddity(
            kind="blackhole",
            message=message,
            search_texts=(str(prefix),),
            commands=(f"ip route add blackhole {prefix}",),
        )


def _old_route(network: Network, node: Node, draw: Draw) -> Iterator[Oddity]:
    """A route to a retired subnet, by a next hop that is gone too."""
    for port, hop in _free_neighbour(network, node, draw):
        prefix = draw.unused_prefix()
        command = f"ip route add {prefix} via {hop} dev {port.name}"
        yield Oddity(
            kind="old_route", message="Add a route to the test lab", search_texts=(str(prefix),), commands=(command,)
        )


def _static_arp(network: Network, node: Node, draw: Draw) -> Iterator[Oddity]:
    """A permanent ARP entry, with the gateway's true MAC or for a device that is switched off."""
    gateway = network.owner(node.gateway) if node.gateway and not network.imported else None
    entries = [(port, address, draw.mac()) for port, address in _free_neighbour(network, node, draw)]
    if gateway and node.is_endpoint and not node.interfaces[0].leased:
        own = node.interfaces[0]
        entries = [(own, i.ip, i.mac) for i in gateway.addressed if i.ip and i.ip == node.gateway] or entries
    for port, address, mac in entries:
        command = f"ip neighbour replace {address} lladdr {mac} dev {port.name} nud permanent"
        yield Oddity(
            kind="static_arp", message="Pin an ARP entry", search_texts=(f"arp {address} ",), commands=(command,)
        )


def _free_neighbour(network: Network, node: Node, draw: Draw) -> Iterator[tuple[Interface, str]]:
    """Yield one of the node's LAN ports with an address there that nobody has, or nothing if it has no LAN."""
    lans = [(i, i.subnet) for i in node.interfaces if i.subnet and i.subnet.prefixlen <= 24 and not i.leased]
    if lans:
        port, subnet = draw.choice(lans)
        if not network.owner(address := str(subnet[draw.randrange(200, 240)])):
            yield port, address


def _sysctl(network: Network, node: Node, draw: Draw) -> Iterator[Oddity]:
    name = draw.choice(list(SYSCTLS))
    command = f"sysctl -qw {name}={draw.choice(SYSCTLS[name])} 2>/dev/null || :"  # a container may have it read-only
    yield Oddity(kind="sysctl", message="Apply the kernel tuning baseline", search_texts=(name,), commands=(command,))


def _hosts_entry(network: Network, node: Node, draw: Draw) -> Iterator[Oddity]:
    line = f"{draw.unused_address()} {draw.choice(_OLD_MACHINES)}"
    entry = Insertion("/etc/hosts", text(line))
    yield Oddity(kind="hosts_entry", message="Add a name to /etc/hosts", search_texts=(line,), insertions=(entry,))


def _ip(*commands: str) -> str:
    return f"ip -batch - <<EOF\n{text(*commands)}EOF"


def _names(node: Node) -> list[str]:
    return [interface.name for interface in (*node.interfaces, *node.bridges, *node.svis)]


_KINDS: tuple[Callable[[Network, Node, Draw], Iterator[Oddity]], ...] = (
    _port_filter,
    _source_filter,
    _arp_filter,
    _shaper,
    _spare_ports,
    _blackhole,
    _old_route,
    _static_arp,
    _sysctl,
    _hosts_entry,
)
