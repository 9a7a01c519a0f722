"""Running a list of read-only commands on every node, with one tool call for each node."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from netdrill.agents.connection import Connection
from netdrill.agents.runbook.topology import Topology
from netdrill.core.system.concurrency import together

Commands = Mapping[str, str]  # shell commands, each under the name of the section that its output becomes
Sections = Mapping[str, str]  # one node's output, by section. It is empty if the node didn't answer
Survey = Mapping[str, Sections]  # by node

_AT_ONCE = 8
_MARK = "@@section"

# The commands that show a Linux node's state.
STATE: Commands = {
    "interfaces": "ip address",
    "routes": "ip route",
    "rules": "ip rule",
    "arp": "ip neighbour show nud permanent",
    "queues": "tc qdisc",
    "filters": "nft --stateless list ruleset",
    "services": "systemctl list-units",
    "kernel": "grep -H . /proc/sys/net/ipv4/ip_forward /proc/sys/net/ipv4/icmp_echo_ignore_all",
}
CARRIER_CHANGES = "grep -H . /sys/class/net/*/carrier_changes"


@dataclass(frozen=True)
class Interface:
    """One interface, as `ip address` shows it."""

    name: str
    flags: frozenset[str]
    mtu: int
    mac: str
    bridge: str
    addresses: tuple[str, ...]  # IPv4, each with its prefix length


async def survey(connection: Connection, topology: Topology, commands_for: Callable[[str], Commands]) -> Survey:
    """Run each node's commands. Errors are discarded, so a program that a node lacks gives an empty section."""

    async def visit(node: str) -> Sections:
        script = "; ".join(f"echo {_MARK} {name}; {each} 2>/dev/null" for name, each in commands_for(node).items())
        try:
            output = await connection.whole_result("exec_shell", {"host_name": node, "command": f"{script}; true"})
        except RuntimeError:
            return {}
        parts = re.split(rf"{_MARK} (\w+)\n", output)
        return dict(zip(parts[1::2], parts[2::2], strict=True))

    nodes = sorted(topology.nodes)
    return dict(zip(nodes, await together(map(visit, nodes), limit=_AT_ONCE), strict=True))


def interfaces(sections: Sections) -> dict[str, Interface]:
    """Parse a node's `interfaces` section."""
    found = {}
    for block in re.split(r"(?m)^(?=\d+: )", sections.get("interfaces", "")):
        if head := re.match(r"\d+: ([^:@]+)\S* <([^>]*)> mtu (\d+)(?:.* master (\S+))?", block):
            found[head[1]] = Interface(
                name=head[1],
                flags=frozenset(head[2].split(",")),
                mtu=int(head[3]),
                mac="".join(re.findall(r"link/ether (\S+)", block)),
                bridge=head[4] or "",
                addresses=tuple(re.findall(r"(?m)^ +inet (\S+)", block)),
            )
    return found


def addresses(sections: Sections) -> set[str]:
    """Return a node's IPv4 addresses, without their prefix lengths."""
    return {address.partition("/")[0] for each in interfaces(sections).values() for address in each.addresses}


def carrier_changes(sections: Sections) -> dict[str, int]:
    """Parse a node's `carrier` section: how often each interface has gained or lost its carrier."""
    counts = re.findall(r"([^/]+)/carrier_changes:(\d+)", sections.get("carrier", ""))
    return {name: int(count) for name, count in counts}
