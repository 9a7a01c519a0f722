"""Building a lab of P4 switches from the paths between its hosts. Links and table entries are derived from them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from netdrill.core.features.p4 import P4
from netdrill.core.features.service import program
from netdrill.core.network import Network, Role
from netdrill.core.platforms import bmv2
from netdrill.scenarios.builder import Builder

_BRIEF = (
    "Each switch compiles {program} when its service, {service}, starts, and loads its tables from {commands}. Port N "
    "is eth(N-1). By design, switches have no address, nothing is flooded, a host's switch answers its ARP requests, "
    "and there is no DNS and no IPv6."
)


class Fabric:
    """Builds a lab of P4 switches that all run the program `source`, whose table `forwarding` chooses the port."""

    def __init__(self, name: str, source: str, forwarding: str, tiers: Sequence[Sequence[str]]) -> None:
        self.lab = Builder(name)
        self._program, self._forwarding = source, forwarding
        self._ports: dict[str, list[str]] = defaultdict(list)  # by node, its neighbours in order
        self._addresses: dict[str, str] = {}
        self._entries: dict[str, list[str]] = {}
        self._paths: list[list[str]] = []
        for tier, switches in enumerate(tiers):
            for switch in switches:
                self._entries[self.lab.node(switch, "switch", tier, platform="bmv2")] = []

    def host(self, name: str, switch: str, address: str, role: Role = "host", **plan: Any) -> None:
        """Add a host on a switch. Its MAC is 00:00 followed by its IP address."""
        self.lab.node(name, role, self.lab[switch].tier + 1, **plan)
        self._addresses[name] = address
        self._wire(switch, name, f"{address}/24")
        self.lab.plan(name, interfaces=(replace(self.lab[name].interfaces[0], mac=mac_for(address)),))

    def path(self, *nodes: str) -> None:
        """Add a path from one host to another, and its reverse, with any links that are missing."""
        for a, b in pairwise(nodes):
            if b not in self._ports[a]:
                self._wire(a, b)
        self._paths += [list(nodes), list(reversed(nodes))]

    def hops(self) -> Iterator[tuple[str, int, int, list[str]]]:
        """Yield each switch of each path, with its ingress port, its egress port and the path."""
        for path in self._paths:
            for before, switch, after in zip(path, path[1:], path[2:], strict=False):
                yield switch, self.port(switch, before), self.port(switch, after), path

    def edges(self) -> Iterator[tuple[str, int, str]]:
        """Yield each host's switch, the port on that switch, and the host."""
        return ((self._ports[host][0], self.port(self._ports[host][0], host), host) for host in self._addresses)

    def port(self, switch: str, towards: str) -> int:
        """The number of the switch's port that leads to the node `towards`."""
        return self._ports[switch].index(towards) + 1

    def ip(self, host: str) -> str:
        return self._addresses[host]

    def mac(self, host: str) -> str:
        return mac_for(self.ip(host))

    def add_command(self, switch: str, command: str) -> None:
        """Add a simple_switch_CLI command to those that a switch runs at startup."""
        if command not in self._entries[switch]:
            self._entries[switch].append(command)

    def set_core_mtu(self, mtu: int) -> None:
        """Set the MTU of the links between switches."""
        for switch in self._entries:
            ports = zip(self.lab[switch].interfaces, self._ports[switch], strict=True)
            self.lab.plan(
                switch, interfaces=tuple(replace(i, mtu=mtu) if far in self._entries else i for i, far in ports)
            )

    def build(self, brief: str) -> Network:
        for switch, _, host in self.edges():
            gateway = self.lab[host].gateway
            for address in [gateway] if gateway else self._addresses.values():
                self.add_command(switch, f"table_add arp_reply reply {address} => {mac_for(address)}")
        path, source = f"{bmv2.HOME}/{self._program}", source_of(self._program)
        limits = {name: int(number) for name, number in re.findall(r"#define (\w+) (\d+)", source)}
        for switch, entries in self._entries.items():
            self.lab.plan(switch, p4=P4(path, self._forwarding, tuple(entries), limits), files={path: source})
        return self.lab.build(f"{brief} {_BRIEF.format(program=path, service=bmv2.SERVICE, commands=bmv2.COMMANDS)}")

    def _wire(self, a: str, b: str, b_address: str | None = None) -> None:
        self.lab.wire(a, b, None, b_address)
        self._ports[a].append(b)
        self._ports[b].append(a)


def source_of(name: str) -> str:
    """A program as one file, with the parts that it shares with others in place of their #include."""
    return re.sub(r'#include "(.+)"\n', lambda found: program(found[1]), program(name))


def mac_for(address: str) -> str:
    """The MAC address for an IPv4 address: 00:00 followed by its four octets."""
    return bytes([0, 0, *map(int, address.split("."))]).hex(":")
