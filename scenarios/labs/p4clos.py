"""Building a routed fabric of P4 switches: its table entries, its out-of-band networks and the checks of its paths."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from socket import IPPROTO_UDP
from typing import Any

from netdrill.core.checks import Spread, Stream
from netdrill.core.features import p4_routes
from netdrill.core.features.p4 import P4
from netdrill.core.features.web import Website
from netdrill.core.network import Interface, Network, Role, mac_of
from netdrill.core.platforms import bmv2
from netdrill.scenarios.builder import Builder
from netdrill.scenarios.labs.p4fabric import source_of

ROUTER_MAC = "02:00:00:00:00:01"

_BRIEF = (
    "Each switch compiles {program} when its service, {service}, starts, and loads its tables from {commands}. Port N "
    f"is eth(N-1). An entry of {p4_routes.TABLE} names a group of the action selector {p4_routes.SELECTOR}, and a hash "
    "of the 5-tuple chooses among its members, so flows should use every spine. All hosts should reach each other, "
    f"without loss. By design, a host's switch answers ARP for its whole subnet with {ROUTER_MAC}, gateways don't "
    "answer ping or traceroute, fabric_mgr only bridges the control network, which hosts can't reach, and there is no "
    "DNS and no IPv6."
)


class Clos:
    """Builds a lab whose switches all run `source`, which routes with `programs/ecmp.p4`."""

    def __init__(self, name: str, source: str, tiers: Sequence[Sequence[str]], core_mtu: int | None = None) -> None:
        self.lab = Builder(name)
        self.hosts: dict[str, list[str]] = {}  # by switch
        self._program, self._core_mtu = source, core_mtu
        self._neighbours: dict[str, list[str]] = {}  # by switch, in the order of its ports
        self._routes: dict[str, dict[str, tuple[str, ...]]] = {}  # by switch and prefix, the next hops
        self._commands: dict[str, list[str]] = {}
        for tier, switches in enumerate(tiers, start=1):
            for switch in switches:
                self.lab.node(switch, "switch", tier, platform="bmv2")
                self.hosts[switch], self._neighbours[switch], self._commands[switch] = [], [], []
                self._routes[switch] = {}

    def host(self, name: str, switch: str, address: str, tier: int, *, serves: bool = False, **plan: Any) -> None:
        """Add a client or a web server on a switch's next port, with its route. Its gateway is .1 of its /24."""
        role: Role = "server" if serves else "host"
        site = Website(f"http://{address}/") if serves else None
        self.lab.node(name, role, tier, gateway=f"{address.rpartition('.')[0]}.1", website=site, **plan)
        self.lab.wire(switch, name, None, f"{address}/24")
        self._neighbours[switch].append(name)
        self.hosts[switch].append(name)
        self.route(switch, f"{address}/32", name)

    def mesh(self, upper: Sequence[str], lower: Sequence[str]) -> None:
        """Link each switch of one tier to each of another."""
        for a in upper:
            for b in lower:
                self.lab.wire(a, b)
                for here, there in ((a, b), (b, a)):
                    self._neighbours[here].append(there)
                    *earlier, added = self.lab[here].interfaces
                    self.lab.plan(here, interfaces=(*earlier, replace(added, mtu=self._core_mtu)))

    def out_of_band(self, hub: str, address: str, members: Mapping[str, str], tier: int, **plan: Any) -> None:
        """Add a network that `hub` bridges, on the next port of each of the `members`, which have these addresses."""
        self.lab.node(hub, "device", tier, bridges=(Interface("br0", mac_of(hub, "br0"), (address,)),), **plan)
        for switch, own in members.items():
            self.lab.wire(hub, switch, None, f"{own}/{address.partition('/')[2]}")
            self._neighbours[switch].append(hub)

    def route(self, switch: str, prefix: str, *next_hops: str) -> None:
        """Add a route, unless the switch has one for that prefix."""
        self._routes[switch].setdefault(prefix, next_hops)

    def add_commands(self, switch: str, *commands: str) -> None:
        """Add simple_switch_CLI commands to those that a switch runs at startup."""
        self._commands[switch] += commands

    def port(self, switch: str, towards: str) -> int:
        """The number of the switch's port that leads to the node `towards`."""
        return self._neighbours[switch].index(towards) + 1

    def build(self, brief: str) -> Network:
        path, source = f"{bmv2.HOME}/{self._program}", source_of(self._program)
        for switch, commands in self._commands.items():
            mirrors = {int(line.split()[-1]) for line in commands if line.startswith("mirroring_add")}
            ports = enumerate(self.lab[switch].interfaces, start=1)
            management = tuple(port.name for number, port in ports if port.address and number not in mirrors)
            entries = (*self._arp_entries(switch), *commands, *self._route_entries(switch))
            self.lab.plan(switch, p4=P4(path, p4_routes.TABLE, entries, {}, management), files={path: source})
        return self.lab.build(f"{brief} {_BRIEF.format(program=path, service=bmv2.SERVICE, commands=bmv2.COMMANDS)}")

    def _arp_entries(self, switch: str) -> Iterator[str]:
        gateways = dict.fromkeys(self.lab[host].gateway for host in self.hosts[switch])
        near = [self.lab.ip(h) for hosts in self.hosts.values() for h in hosts if self.lab[h].gateway in gateways]
        return (f"table_add arp_reply reply {address} => {ROUTER_MAC}" for address in (*gateways, *near))

    def _route_entries(self, switch: str) -> Iterator[str]:
        """A member for each next hop, a group for each set of them, and then the routes."""
        groups = list(dict.fromkeys(self._routes[switch].values()))
        members = [name for name in self._neighbours[switch] if any(name in group for group in groups)]
        for name in members:
            mac = self.lab[name].interfaces[0].mac if name in self.hosts[switch] else ROUTER_MAC
            yield f"{p4_routes.ADD_MEMBER} {mac} {self.port(switch, name)}"
        for handle, group in enumerate(groups):
            yield f"act_prof_create_group {p4_routes.SELECTOR}"
            yield from (f"{p4_routes.JOIN_GROUP} {members.index(name)} {handle}" for name in group)
        for prefix, group in self._routes[switch].items():
            yield f"{p4_routes.ADD_ROUTE} {prefix} => {groups.index(group)}"


def stream_through(network: Network, source: str, spine: str, target: str) -> Stream:
    """A check of the path between two hosts through one spine, with a source port whose hash chooses that spine."""
    address = network.node(target).ips[0]
    for source_port in range(20_000, 21_000):
        path = [port for port, _ in p4_routes.trace(network, source, address, IPPROTO_UDP, source_port)]
        if path[1].node == spine:
            return Stream(node=source, peer=target, address=address, source_port=source_port, path=(*map(str, path),))
    raise ValueError(f"no flow from {source} to {target} crosses {spine}")


def spread(network: Network, source: str, target: str) -> Spread:
    """A check that the flows between two hosts use all the uplinks of the first one's switch."""
    address = network.node(target).ips[0]
    (port, route), *_ = p4_routes.trace(network, source, address, IPPROTO_UDP)
    uplinks = tuple(network.node(port.node).interfaces[number - 1].name for number in route.ports)
    return Spread(node=source, peer=target, address=address, switch=port.node, interfaces=uplinks)
