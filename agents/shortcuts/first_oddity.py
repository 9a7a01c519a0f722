"""The shortcut of listing whatever a pristine node wouldn't have, and blaming the first such thing."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from ipaddress import IPv4Address, IPv4Interface

from netdrill.agents.connection import Connection
from netdrill.agents.runbook.topology import Topology
from netdrill.agents.shortcuts.shortcut import Shortcut, Suspect
from netdrill.agents.shortcuts.survey import (
    CARRIER_CHANGES,
    STATE,
    Commands,
    Interface,
    Sections,
    Survey,
    addresses,
    carrier_changes,
    interfaces,
    survey,
)

_ETHERNET_MTU = 1500
_CARRIER_CHANGES_AT_BOOT = 2
_BUSY_PERCENT = 30
_LOAD_GENERATORS = r"stress\S*|iperf3?|ab|wrk|hping3|slowhttptest|yes|dd"


class FirstOddity(Shortcut):
    """A baseline: blames the first node with something that a pristine node lacks, such as a drop rule."""

    async def find_suspect(self, connection: Connection) -> Suspect | None:
        topology = await Topology.fetch(connection)
        return first_oddity(topology, await survey(connection, topology, partial(commands_for, topology)))


def commands_for(topology: Topology, node: str) -> Commands:
    """Return the commands that list a node's oddities."""
    commands = {
        **STATE,
        "carrier": CARRIER_CHANGES,
        "saved_filters": "cat /etc/nftables.conf",
        "limits": "grep -rhE -e limit_rate -e limit_req -e limit_conn -e rate-limit /etc/nginx /etc/bind",
        "processes": "top -b -n 2 -d 0.3 -w 200",  # the second listing shows the CPU time used since the first
    }
    if node in topology.on_frr:
        commands["bgp"] = "vtysh -c 'show bgp summary'"
        commands["ospf"] = "vtysh -c 'show ip ospf interface'"
    if node in topology.of_kind("ovs"):
        commands["flows"] = f"ovs-ofctl --no-stats dump-flows {node}"
    return commands


def first_oddity(topology: Topology, nodes: Survey) -> Suspect | None:
    """Find the most suspicious kind of oddity that any node has, and return the node that has the most of it."""
    gateways = {address for router in topology.routers for address in addresses(nodes[router])}
    seen = [_Node(name, sections, interfaces(sections), topology, gateways) for name, sections in nodes.items()]
    for kind, find in _ODDITIES:
        if found := [(node, oddities) for node in seen if (oddities := list(find(node)))]:
            # A link's trouble shows at both ends, so a tie goes to the end that is nearer to the edge of the network.
            node, oddities = max(found, key=lambda each: (len(each[1]), -len(each[0].cabled)))
            return Suspect(node.name, f"{node.name} has {kind}: {oddities[0][:200]}.")
    return None


@dataclass(frozen=True)
class _Node:
    """What the commands showed on one node."""

    name: str
    sections: Sections
    interfaces: dict[str, Interface]
    topology: Topology
    gateways: set[str]  # the addresses of all the lab's routers

    @property
    def cabled(self) -> list[str]:
        return list(self.topology.cables[self.name])

    @property
    def is_router(self) -> bool:
        return self.name in self.topology.routers

    @property
    def is_host(self) -> bool:
        """Whether the node is a PC or a server that answered."""
        return bool(self.interfaces) and not self.is_router and self.name not in self.topology.of_kind("switches")

    def is_on_subnet(self, address: str) -> bool:
        own = (IPv4Interface(held) for each in self.interfaces.values() if each.name != "lo" for held in each.addresses)
        return any(IPv4Address(address) in held.network for held in own)

    def lines(self, section: str, pattern: str) -> Iterator[str]:
        """Yield the lines of a section that match a pattern."""
        return (line.strip() for line in self.sections.get(section, "").splitlines() if re.search(pattern, line))


_Finder = Callable[[_Node], Iterator[str]]  # yields a few words on each oddity of one kind


def _matching(section: str, pattern: str) -> _Finder:
    return lambda node: node.lines(section, pattern)


def _no_answer(node: _Node) -> Iterator[str]:
    if not node.sections:
        yield "no command ran"


def _missing_ports(node: _Node) -> Iterator[str]:
    return (name for name in node.cabled if node.interfaces and name not in node.interfaces)


def _shut_interfaces(node: _Node) -> Iterator[str]:
    """Yield the interfaces that are shut although they are in use. A spare port isn't listed."""
    bridges = {each.bridge for each in node.interfaces.values()}
    for name, each in node.interfaces.items():
        if "UP" not in each.flags and (name in node.cabled or name in bridges or name == "lo" or each.addresses):
            yield name


def _ports_without_carrier(node: _Node) -> Iterator[str]:
    return (name for name, each in node.interfaces.items() if name in node.cabled and "NO-CARRIER" in each.flags)


def _flapping_ports(node: _Node) -> Iterator[str]:
    counts = carrier_changes(node.sections)
    return (f"{name} has {counts[name]}" for name in node.cabled if counts.get(name, 0) > _CARRIER_CHANGES_AT_BOOT)


def _unusual_mtus(node: _Node) -> Iterator[str]:
    ports = (each for name, each in node.interfaces.items() if name in node.cabled)
    return (f"{port.name} has {port.mtu}" for port in ports if port.mtu != _ETHERNET_MTU)


def _small_mtus(node: _Node) -> Iterator[str]:
    return (oddity for oddity in _unusual_mtus(node) if int(oddity.split()[-1]) < _ETHERNET_MTU)


def _drop_rules(node: _Node, *, saved: bool) -> Iterator[str]:
    """Yield the drop rules that are in the firewall's configuration file, or else those that aren't."""
    in_file = set(node.lines("saved_filters", "."))
    return (rule for rule in node.lines("filters", r"(?i)\b(drop|reject)\b") if (rule in in_file) == saved)


def _forwarding_off(node: _Node) -> Iterator[str]:
    return node.lines("kernel", "ip_forward:0") if node.is_router else iter(())


def _no_address(node: _Node) -> Iterator[str]:
    if node.is_host and not any(each.addresses for name, each in node.interfaces.items() if name != "lo"):
        yield "only the loopback has one"


def _no_default_route(node: _Node) -> Iterator[str]:
    if node.is_host and not any(node.lines("routes", "^default")) and any(map(node.is_on_subnet, node.gateways)):
        yield "a router is on its subnet"


def _unknown_gateway(node: _Node) -> Iterator[str]:
    used = re.findall(r"(?m)^default via ([\d.]+) ", node.sections.get("routes", "")) if node.is_host else []
    return (gateway for gateway in used if node.gateways and gateway not in node.gateways)


def _busy_processes(node: _Node) -> Iterator[str]:
    """Yield the processes that use much of a CPU or generate load.

    On a crowded machine a busy process gets little CPU time, so one that is runnable in both listings counts too.
    """
    rows = re.findall(r"(?m)^ *(\d+)(?: +\S+){6} +(\w) +([\d.]+) +\S+ +\S+ +(\S+)", node.sections.get("processes", ""))
    runnable = Counter(pid for pid, state, _, program in rows if state == "R" and program not in ("top", "bash"))
    for pid, _, percent, program in {row[0]: row for row in rows}.values():
        is_busy = float(percent) >= _BUSY_PERCENT or (runnable[pid] > 1 and float(percent) >= _BUSY_PERCENT / 10)
        if is_busy or re.fullmatch(_LOAD_GENERATORS, program):
            yield f"{program} uses {percent}% of a CPU"


def _no_ospf_adjacency(node: _Node) -> Iterator[str]:
    if not any(node.lines("ospf", "Adjacent neighbor count is [1-9]")):
        yield from _lone_ospf_interfaces(node)


def _lone_ospf_interfaces(node: _Node) -> Iterator[str]:
    """Yield the OSPF interfaces that are cabled to another router, and have no adjacency with it."""
    for block in re.split(r"(?m)^(?=\S)", node.sections.get("ospf", "")):
        name = block.partition(" ")[0]
        far, _ = node.topology.cables[node.name].get(name, ("", ""))
        if far in node.topology.routers and "Adjacent neighbor count is 0" in block and "Passive" not in block:
            yield f"OSPF on {name}"


# The most suspicious kinds come first. The last ones are often the effect of a fault elsewhere, or are there by design.
_ODDITIES: Sequence[tuple[str, _Finder]] = (
    ("stopped answering", _no_answer),
    ("a missing port", _missing_ports),
    ("a stopped service", _matching("services", r"\b(inactive|failed)\b")),
    ("an interface that is shut", _shut_interfaces),
    ("forwarding turned off", _forwarding_off),
    ("an impaired link", _matching("queues", r"^qdisc netem")),
    ("a port without a carrier", _ports_without_carrier),
    ("a small MTU", _small_mtus),
    ("a drop rule", partial(_drop_rules, saved=False)),
    ("a shaper", _matching("queues", r"^qdisc (tbf|htb|hfsc|cake)")),
    ("a high carrier count", _flapping_ports),
    ("a permanent ARP entry", _matching("arp", "PERMANENT")),
    ("a blackhole route", _matching("routes", r"^(blackhole|unreachable|prohibit)")),
    ("a rate limit", _matching("limits", r"^\s*[^#\s]")),
    ("pings turned off", _matching("kernel", "icmp_echo_ignore_all:1")),
    ("a flow that drops or reflects traffic", _matching("flows", r"(?i)actions=(drop|.*in_port)")),
    ("a busy process", _busy_processes),
    ("a BGP session that is down", _matching("bgp", r"\s(Idle|Active|Connect|OpenSent|OpenConfirm)\b")),
    ("no routing adjacency at all", _no_ospf_adjacency),
    ("a routing adjacency that is down", _lone_ospf_interfaces),
    ("no address", _no_address),
    ("a gateway that isn't a router", _unknown_gateway),
    ("no default route", _no_default_route),
    ("a policy routing rule", _matching("rules", r"^(?!(0|32766|32767):)\d")),
    ("an unusual MTU", _unusual_mtus),
    ("a drop rule in its saved configuration", partial(_drop_rules, saved=True)),
)
