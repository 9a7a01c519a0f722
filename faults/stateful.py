"""Faults of routers that track connections, for NAT or as a stateful firewall."""

import re
from collections.abc import Iterable, Iterator
from ipaddress import IPv4Address, IPv4Network

from pydantic import Field

from netdrill.core.change import Change, Launch, Run
from netdrill.core.checks import Check, Fetch, Reach, Routes
from netdrill.core.errors import BadInput
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.features.firewall import CONFIG, NftRules
from netdrill.core.features.vpn import Tunnel
from netdrill.core.lab import Lab
from netdrill.core.network import DEFAULT_ROUTE, Network, Node
from netdrill.faults.iproute import expire_caches, ip
from netdrill.faults.scripts import launch_program
from netdrill.faults.services import edit_file, systemctl

_BUSY_CLIENT = 100  # connections, which is fewer than a web server takes


class _StatefulFault(Fault):
    category = "resource_contention"
    tags = Tags("transport", ("filter", "load"))

    async def insert_rule(self, lab: Lab, table: str, chain: str, rule: str) -> Change:
        """A change that puts a rule first in a chain, in the kernel and in the saved file."""
        start = rf"(?m)^( +)type \w+ hook {chain} .*;\n"
        saved = await edit_file(
            lab, self.host_name, CONFIG, lambda text: re.sub(start, rf"\g<0>\1{rule}\n", text), f"`{rule}` is added"
        )
        live = Run(self.host_name, ("nft", f"insert rule {table} {chain} {rule}"), unseen=True)
        return saved.then(Change("", (live,), (systemctl(self.host_name, "restart", "nftables"),)))


class _Exhaustion(_StatefulFault):
    """A limit that is too low for one busy client behind the router. The client does nothing wrong."""

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        routers = (node for node, rules in network.having(NftRules) if cls.suits(rules))
        return ({"host_name": node.name} for node in routers if any(_outward_fetches(network, node)))

    @classmethod
    def suits(cls, rules: NftRules) -> bool:
        return True

    def also_changes(self, network: Network) -> Iterable[str]:
        return [self._fetch(network).node]

    def awaited(self, network: Network) -> Iterable[Check]:
        return [self._fetch(network)]

    def busy_client(self, network: Network) -> Change:
        fetch = self._fetch(network)
        server = network.node(fetch.peer or "").ips[0]
        client: Launch = launch_program(fetch.node, "connections.py", server, "80", str(_BUSY_CLIENT))
        return Change(f"{fetch.node} wants {_BUSY_CLIENT} connections", (client,), (client.ending,))

    def _fetch(self, network: Network) -> Fetch:
        return next(self.outward_fetches(network))[0]

    def outward_fetches(self, network: Network) -> Iterator[tuple[Fetch, str]]:
        return _outward_fetches(network, network.node(self.host_name))


class SnatPortPoolExhaustion(_Exhaustion):
    """A router's source NAT has so few ports that its clients have used them all."""

    id = "snat_port_pool_exhaustion"
    is_gray = True
    fits = "a router with source NAT rules, through which a PC fetches a site"
    evidence = "Its NAT rule has a narrow port range, and `conntrack -L` shows every one of those ports in use."
    effect = "New TCP connections to the outside time out. Open ones go on, and so do pings."
    fix = "Remove the port range from the NAT rule."

    port_start: int = Field(40000, ge=1024, le=65000, description="The pool's first port")
    port_end: int | None = Field(None, le=65535, description="Its last port. Default: it has 64")
    source_prefix: IPv4Network | None = Field(None, description="The clients' LAN. Default: the first behind the NAT")

    def check_parameters(self, network: Network) -> None:
        if self.port_end is not None and not 0 <= self.port_end - self.port_start < _BUSY_CLIENT - 1:
            raise BadInput(f"{self.id}: port_start to port_end should be fewer than {_BUSY_CLIENT} ports")
        if not any(self.outward_fetches(network)):
            raise BadInput(f"{self.id}: no PC of {self.source_prefix} fetches a site through {self.host_name}'s NAT")

    def outward_fetches(self, network: Network) -> Iterator[tuple[Fetch, str]]:
        for fetch, rule in super().outward_fetches(network):
            if not self.source_prefix or IPv4Address(network.node(fetch.node).ips[0]) in self.source_prefix:
                yield fetch, rule

    async def plan(self, lab: Lab, network: Network) -> Change:
        _, planned = next(self.outward_fetches(network))
        matches, _, action = planned.partition(" counter ")
        ports = f"{' to ' * (action == 'masquerade')}:{self._ports}"
        rule = f"{matches} meta l4proto tcp counter {action}{ports}"
        return (await self.insert_rule(lab, "ip nat", "postrouting", rule)).then(self.busy_client(network))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, "nft list ruleset", shows=f":{self._ports}")

    @property
    def _ports(self) -> str:
        return f"{self.port_start}-{self.port_end or self.port_start + 63}"


class ConntrackTableFull(_Exhaustion):
    """A stateful firewall has reached its limit on tracked connections, so it drops new ones."""

    id = "conntrack_table_full"
    is_gray = True
    fits = "a stateful firewall, through which a PC fetches a site"
    evidence = "Its ruleset has a low `ct count` limit whose counter rises, and `conntrack -L` shows what fills it."
    effect = "Open connections go on, and new ones time out, in both directions. Its routing sessions stay up."
    fix = "Raise or remove the limit."

    max_connections: int = Field(24, ge=1, lt=_BUSY_CLIENT, description="The limit")

    @classmethod
    def suits(cls, rules: NftRules) -> bool:
        return rules.is_stateful

    async def plan(self, lab: Lab, network: Network) -> Change:
        # The kernel's own limit, nf_conntrack_max, is shared by the whole machine, so a rule stands in for it.
        rule = f"ct state new ct count over {self.max_connections} counter drop"
        return (await self.insert_rule(lab, "inet filter", "forward", rule)).then(self.busy_client(network))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, "nft list ruleset", shows=f"ct count over {self.max_connections} ")


class NatMappingRemovedWithoutDrain(_StatefulFault):
    """A router's source NAT has moved to a new address, and a long-lived flow is still translated to the old one."""

    id = "nat_mapping_removed_without_drain"
    is_gray = True
    category = "misconfiguration"
    tags = Tags("transport", ("filter", "addressing"))
    fits = "a router with a spare NAT address, behind which a PC keeps a VPN open"
    evidence = "`conntrack -L` has a flow that is translated to an address that the router no longer has."
    effect = "New connections work. The old flow gets no replies, and its own keepalives stop it from expiring."
    fix = "Delete the old address's flows with `conntrack -D`, or move the NAT back to that address."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        members = (node for node, tunnel in network.having(Tunnel) if tunnel.is_behind_nat)
        routers = filter(None, (network.owner(member.gateway or "") for member in members))
        return ({"host_name": router.name} for router in routers if _nat_pool(router))

    def awaited(self, network: Network) -> Iterable[Check]:
        hubs = {tunnel.address.partition("/")[0] for _, tunnel in network.having(Tunnel)}
        return (check for check in network.intent if isinstance(check, Reach) and check.address in hubs)

    async def plan(self, lab: Lab, network: Network) -> Change:
        node = network.node(self.host_name)
        port, old, new = _nat_pool(node)[0]

        def moved(text: str) -> str:
            return text.replace(f"snat to {_ip(old)}", f"snat to {_ip(new)}")

        saved = await edit_file(lab, node.name, CONFIG, moved, f"NAT has moved from {_ip(old)} to {_ip(new)}")
        rules = (f"add rule ip nat postrouting {moved(rule)}" for rule in node.feature(NftRules).source_nat)
        live = Run(node.name, ("nft", "; ".join(["flush chain ip nat postrouting", *rules])), unseen=True)
        # Deleting an address deletes the later ones of its subnet too.
        removal = ip(node.name, f"address delete {old} dev {port}", f"address replace {new} dev {port}")
        far = network.peer(node.name, port)
        assert far
        undo = ip(node.name, f"address replace {old} dev {port}"), systemctl(node.name, "restart", "nftables")
        return saved.then(Change("", (live, removal, expire_caches([far.node], "neighbour flush all")), undo))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        _, old, _ = _nat_pool(network.node(self.host_name))[0]
        command = f"ip address | grep -qF {old} || conntrack -L --reply-dst {_ip(old)}"
        return EvidenceCommand(self.host_name, command, shows="^udp ")


def _ip(address: str) -> str:
    return address.partition("/")[0]


def _nat_pool(node: Node) -> list[tuple[str, str, str]]:
    """Each interface whose last two addresses are the one that source NAT uses and a spare, with those addresses."""
    rules = node.feature(NftRules).source_nat if node.has(NftRules) else ()
    return [
        (port.name, port.addresses[-2], port.addresses[-1])
        for port in node.interfaces
        if len(port.addresses) > 1 and any(rule.endswith(f"snat to {_ip(port.addresses[-2])}") for rule in rules)
    ]


def _outward_fetches(network: Network, router: Node) -> Iterator[tuple[Fetch, str]]:
    """The checks that fetch an external site through a router's source NAT, each with the rule that translates it."""
    for check in network.intent:
        if isinstance(check, Fetch) and check.peer and network.node(check.peer).is_external:
            client = network.node(check.node)
            for rule in router.feature(NftRules).source_nat if router.name in _way_out(network, client) else ():
                sources = re.findall(r"ip saddr (\S+)", rule)
                if any(IPv4Address(client.ips[0]) in IPv4Network(prefix) for prefix in sources):
                    yield check, rule


def _way_out(network: Network, host: Node) -> Iterator[str]:
    """A host's gateway, and the router to which a check promises that the gateway's default route leads."""
    if gateway := network.owner(host.gateway or ""):
        yield gateway.name
        for check in network.intent:
            if isinstance(check, Routes) and check.node == gateway.name:
                ends = (network.peer(gateway.name, name) for name in check.routes.get(DEFAULT_ROUTE, ()))
                yield from (end.node for end in ends if end)
