"""What several layers need to know of a node: its ports, who shares their LANs, and what it listens on."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Interface

from netdrill.agents.runbook.desk import Desk


@dataclass(frozen=True)
class Port:
    node: str
    name: str
    enabled: bool
    carrier: bool
    transitions: int
    addresses: tuple[IPv4Interface, ...]
    mac: str
    bridge: str


async def ports(desk: Desk, node: str) -> dict[str, Port]:
    """Empty if the node doesn't answer."""
    found = {}
    for block in re.split(r"^(?=\d+: )", await desk.recall("ip_addr_statistics", host_name=node), flags=re.MULTILINE):
        if head := re.match(r"\d+: ([^:@]+)\S* <([^>]*)>(?:.* master (\S+))?", block):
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
                bridge=head[3] or "",
            )
    return found


async def beside(desk: Desk, node: str, interface: str | None = None) -> list[Port]:
    """Others' ports with an address, that frames from a node or from one of its interfaces get to. Nearest first."""
    cables, switches = desk.site.cables, desk.site.called("switches")
    ends = [end for name, end in cables[node].items() if interface in (None, name)]
    found, crossed = [], {node}
    for far, name in ends:
        theirs = await ports(desk, far)
        if far == node or not (port := theirs.get(name)):
            continue
        if port.addresses:
            found.append(port)
        elif (port.bridge or far in switches) and far not in crossed:
            crossed.add(far)
            found += [bridge for bridge in theirs.values() if bridge.name == port.bridge and bridge.addresses]
            fellows = (p for p in theirs.values() if p is not port and not p.addresses and p.bridge == port.bridge)
            ends += [cables[far][fellow.name] for fellow in fellows if fellow.name in cables[far]]
    return found


async def routers_beside(desk: Desk, node: str) -> list[Port]:
    return [port for port in await beside(desk, node) if port.node in desk.site.routers]


async def listening(desk: Desk, node: str, protocol: str) -> set[int]:
    table = await desk.recall("netstat", host_name=node)
    return set(map(int, re.findall(rf"^{protocol}6? +\d+ +\d+ (?!127\.0\.0\.11:)\S+:(\d+) ", table, re.MULTILINE)))
