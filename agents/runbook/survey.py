"""Facts about a node that several checks need: its ports, its VLANs, its LAN neighbours and its listening sockets."""

import json
import re
from dataclasses import dataclass
from ipaddress import IPv4Interface, IPv4Network

from netdrill.agents.runbook.context import RunbookContext

_End = tuple[str, str, int | None]  # a node, its interface, and the VLAN tag of a frame that arrives there
_TRANSITIONS_AT_BOOT = 2


@dataclass(frozen=True)
class Port:
    """The observed state of one interface of a node."""

    node: str
    name: str
    enabled: bool
    carrier: bool
    transitions: int
    addresses: tuple[IPv4Interface, ...]
    mac: str
    bridge: str
    mtu: int


async def ports(context: RunbookContext, node: str) -> dict[str, Port]:
    """Return a node's interfaces by name, or an empty dictionary if the node doesn't answer."""
    found = {}
    for block in re.split(
        r"^(?=\d+: )", await context.ask_cached("ip_addr_statistics", host_name=node), flags=re.MULTILINE
    ):
        if head := re.match(r"\d+: ([^:@]+)\S* <([^>]*)> mtu (\d+)(?:.* master (\S+))?", block):
            flags = head[2].split(",")
            transitions = re.search(r"transns\s*\n.* (\d+) *$", block, re.MULTILINE)
            found[head[1]] = Port(
                node=node,
                name=head[1],
                enabled="UP" in flags,
                carrier="LOWER_UP" in flags,
                transitions=int(transitions[1]) if transitions else 0,
                addresses=tuple(map(IPv4Interface, re.findall(r"^ +inet (\S+)", block, re.MULTILINE))),
                mac="".join(re.findall(r"link/ether (\S+)", block)),
                bridge=head[4] or "",
                mtu=int(head[3]),
            )
    return found


async def new_transitions(context: RunbookContext, port: Port) -> int:
    """Return how often a port's carrier has changed: since its oldest sample if there is monitoring, or since boot."""
    oldest = {}
    if await context.has_tool("prometheus_query"):
        query = f"min_over_time(node_network_carrier_changes_total{{node={json.dumps(port.node)}}}[1h])"
        oldest = json.loads(await context.ask_cached("prometheus_query", query=query, limit=1000))["series"]
    counts = (int(count) for series, count in oldest.items() if f"device={json.dumps(port.name)}" in series)
    return port.transitions - next(counts, _TRANSITIONS_AT_BOOT)


async def all_ports(context: RunbookContext) -> list[Port]:
    """Return the ports of every node that answers."""
    return [port for node in context.topology.nodes for port in (await ports(context, node)).values()]


async def is_in_use(context: RunbookContext, prefix: str) -> bool:
    """Whether any node has an address in an IPv4 prefix. A setting for a prefix that nobody is in breaks nothing."""
    subnet = IPv4Network(prefix, strict=False)
    return any(IPv4Interface(known).ip in subnet for known in context.topology.addresses.values()) or any(
        address.ip in subnet for port in await all_ports(context) if port.enabled for address in port.addresses
    )


@dataclass(frozen=True)
class VlanPort:
    """A port, a port-channel or an SVI of a VLAN switch."""

    name: str
    tag: int | None
    trunks: frozenset[int]
    is_svi: bool

    def admits(self, tag: int | None) -> int | None:
        """Return the VLAN that a frame with this tag enters, or None if the port drops it."""
        return self.tag if tag is None else tag if tag in self.trunks else None


async def vlan_ports(context: RunbookContext, node: str) -> dict[str, VlanPort]:
    """Return the VLAN settings of a switch's ports, by interface name."""
    listing = await context.shell(node, "ovs-vsctl show") if node in context.topology.of_kind("vlan") else ""
    found: dict[str, VlanPort] = {}
    for block in re.split(r"^ +Port ", listing.replace('"', ""), flags=re.MULTILINE)[1:]:
        tag, trunks = re.search(r"tag: (\d+)", block), "".join(re.findall(r"trunks: \[(.*)\]", block))
        vlans = frozenset(map(int, re.findall(r"\d+", trunks)))
        port = VlanPort(block.split()[0], int(tag[1]) if tag else None, vlans, "type: internal" in block)
        found |= dict.fromkeys(re.findall(r"Interface (\S+)", block), port)
    return found


async def svis(context: RunbookContext, node: str) -> list[tuple[Port, int]]:
    """Return a switch's SVIs, each with its VLAN."""
    own, members = await ports(context, node), await vlan_ports(context, node)
    return [(own[name], port.tag) for name, port in members.items() if port.is_svi and port.tag and name in own]


async def lan_peers(context: RunbookContext, node: str, interface: str | None = None) -> list[Port]:
    """Return other nodes' addressed ports on the same LAN as `node`, or as one of its interfaces, nearest first."""
    cables, switches, switched = (
        context.topology.cables,
        context.topology.of_kind("switches"),
        await vlan_ports(context, node),
    )
    ends: list[_End] = [
        (*end, None) for name, end in cables[node].items() if interface in (None, name) and name not in switched
    ]
    for svi, vlan in await svis(context, node):
        ends += await _exits(context, node, vlan) if interface in (None, svi.name) else []
    found: list[Port] = []
    crossed: set[tuple[str, object]] = set()
    for far, name, tagged in ends:
        theirs = await ports(context, far)
        if far == node or not (port := theirs.get(name)):
            continue
        if port.addresses:
            found.append(port)
        elif member := (await vlan_ports(context, far)).get(name):
            inside = member.admits(tagged)
            if inside and (far, inside) not in crossed:
                crossed.add((far, inside))
                found += [svi for svi, vlan in await svis(context, far) if vlan == inside and svi.addresses]
                ends += await _exits(context, far, inside)
        elif (port.bridge or far in switches) and (far, port.bridge) not in crossed:
            crossed.add((far, port.bridge))
            found += [bridge for bridge in theirs.values() if bridge.name == port.bridge and bridge.addresses]
            fellows = (p for p in theirs.values() if p is not port and not p.addresses and p.bridge == port.bridge)
            ends += [(*cables[far][fellow.name], tagged) for fellow in fellows if fellow.name in cables[far]]
    return found


async def _exits(context: RunbookContext, switch: str, vlan: int) -> list[_End]:
    return [
        (*context.topology.cables[switch][name], vlan if port.trunks else None)
        for name, port in (await vlan_ports(context, switch)).items()
        if name in context.topology.cables[switch] and vlan in (port.tag, *port.trunks)
    ]


async def routers_on_lan(context: RunbookContext, node: str) -> list[Port]:
    return [port for port in await lan_peers(context, node) if port.node in context.topology.routers]


async def gateways_on_lan(context: RunbookContext, node: str) -> list[str]:
    """Return the routers' addresses on a node's LAN. A /32, such as a VRRP virtual address, comes first."""
    held = [address for port in await routers_on_lan(context, node) for address in port.addresses]
    return [str(address.ip) for address in sorted(held, key=lambda address: address.network.prefixlen != 32)]


async def listening(context: RunbookContext, node: str, protocol: str) -> set[int]:
    """Return the TCP or UDP ports on which a node listens."""
    table = await context.ask_cached("netstat", host_name=node)
    return set(map(int, re.findall(rf"^{protocol}6? +\d+ +\d+ (?!127\.0\.0\.11:)\S+:(\d+) ", table, re.MULTILINE)))


async def ruleset(context: RunbookContext, node: str) -> str:
    return await context.shell(node, "nft --stateless --handle list ruleset")
