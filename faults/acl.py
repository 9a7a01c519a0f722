"""Packet filters that drop what they shouldn't."""

import re
from collections.abc import Iterable, Mapping
from typing import ClassVar, Self

from pydantic import Field

from netdrill.core.change import Change, Run
from netdrill.core.checks import Adjacency, Check, Fetch, nodes_of
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.features.evpn import VXLAN_PORT, Evpn
from netdrill.core.features.openflow import southbound_port
from netdrill.core.features.site_tunnels import SiteTunnels
from netdrill.core.features.web import Website
from netdrill.core.lab import Lab
from netdrill.core.network import Network, of_version
from netdrill.core.platforms import srl
from netdrill.faults import p4_commands, targets
from netdrill.faults.iproute import expire_caches, ip, restore, static_neighbours

_HOOKS = {"inet": ("input", "forward", "output"), "arp": ("input", "output")}


class _AclBlock(Fault):
    category = "misconfiguration"
    tags = Tags("network", ("filter",))
    fits = "a node with an address"
    evidence = "`nft list ruleset` shows the rule, and its counter rises."
    fix = "Delete that rule, and leave the device's other rules in place."

    table_family: ClassVar[str] = "inet"
    matches: ClassVar[tuple[str, ...]]
    ends_sessions: ClassVar[tuple[str, ...]] = ()  # of these protocols

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.pinged(network)

    def must_break(self, check: Check) -> bool:
        is_session = isinstance(check, Adjacency) and check.protocol in self.ends_sessions
        return is_session and self.host_name in nodes_of(check)

    def rules(self) -> list[tuple[str, str]]:
        """The rules to add, each as an nftables hook and the match that is dropped there."""
        return [(hook, match) for hook in _HOOKS[self.table_family] for match in self.matches]

    async def plan(self, lab: Lab, network: Network) -> Change:
        table = f"{self.table_family} filter"
        listing = await lab.run(self.host_name, ["nft", "list", "table", *table.split()], timeout=60, unseen=True)
        before = listing.stdout.decode()  # nothing, if there is no such table
        script = [f"add table {table}"]
        for hook in _HOOKS[self.table_family]:
            script.append(f"add chain {table} {hook} {{ type filter hook {hook} priority 0; }}")
        script += [f"insert rule {table} {hook} {match} counter drop" for hook, match in self.rules()]
        return Change(
            f"nftables drops `{'` and `'.join(dict.fromkeys(match for _, match in self.rules()))}`",
            do=(self._nft("\n".join(script)),),
            undo=(self._nft(f"add table {table}\ndelete table {table}\n{before}"),),
        )

    def evidence_command(self, network: Network) -> EvidenceCommand:
        _, match = self.rules()[0]
        command = "nft --numeric-protocol list ruleset" if match[-1].isdigit() else "nft list ruleset"
        return EvidenceCommand(self.host_name, command, shows=f"{re.escape(match)} counter .* drop")

    def _nft(self, script: str) -> Run:
        return Run(self.host_name, ("nft", "--file", "-"), script + "\n", unseen=True)


class IcmpAclBlock(_AclBlock):
    """A packet filter on a device drops ICMP."""

    id = "icmp_acl_block"
    matches = ("ip protocol icmp",)
    effect = "Pings fail, though TCP and UDP pass, so the network looks more broken than it is."


class ArpAclBlock(_AclBlock):
    """A packet filter on a device drops ARP, so that it can't resolve its neighbours."""

    id = "arp_acl_block"
    tags = Tags("data_link", ("filter", "addressing"))
    table_family = "arp"
    matches = ("arp operation { request, reply }",)
    ends_sessions = ("BGP",)  # on a point-to-point link, OSPF sends everything by multicast
    effect = "With no MAC address for any neighbour, it can send nothing, though its links are up."

    async def plan(self, lab: Lab, network: Network) -> Change:
        flush, static = "neighbour flush all nud all", await static_neighbours(lab, self.host_name)
        unused = (command for address, command in static.items() if not network.owner(address))
        do, undo = ip(self.host_name, flush, *unused), restore(self.host_name, flush, *static.values())
        return (await super().plan(lab, network)).then(Change("", (do,), (undo,)))


class BgpAclBlock(_AclBlock):
    """A packet filter on a router drops BGP's TCP port, 179."""

    id = "bgp_acl_block"
    tags = Tags("transport", ("filter", "routing"))
    fits = "a BGP router"
    matches = ("tcp sport 179", "tcp dport 179")
    ends_sessions = ("BGP",)
    effect = "Keepalives stop, so its sessions time out and their routes are withdrawn. Its links still pass pings."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.routers_running(network, "BGP")

    async def plan(self, lab: Lab, network: Network) -> Change:
        on_srl = network.node(self.host_name).platform == "srl"  # SR Linux's packets bypass nftables
        return srl.drop_tcp_port(self.host_name, 179) if on_srl else await super().plan(lab, network)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        if network.node(self.host_name).platform == "srl":
            return EvidenceCommand(self.host_name, srl.SHOW_CONFIG, shows="cpm type ipv4 entry 4 action drop")
        return super().evidence_command(network)


class OspfAclBlock(_AclBlock):
    """A packet filter on a router drops the OSPF protocol."""

    id = "ospf_acl_block"
    tags = Tags("network", ("filter", "routing"))
    fits = "an OSPF router"
    matches = ("ip protocol 89",)
    ends_sessions = ("OSPF",)
    effect = "Hellos stop, so its adjacencies time out and their routes are withdrawn. Its links still pass pings."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.routers_running(network, "OSPF")


class DnsPortBlocked(_AclBlock):
    """A packet filter on a DNS server drops port 53."""

    id = "dns_port_blocked"
    tags = Tags("transport", ("filter", "dns"))
    fits = "a DNS server"
    matches = ("udp dport 53", "tcp dport 53")
    effect = "Queries time out, so names fail. The server still answers pings, and its daemon is running."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.dns_servers(network)


class HttpAclBlock(_AclBlock):
    """A packet filter on a device drops HTTP's TCP port, 80."""

    id = "http_acl_block"
    tags = Tags("transport", ("filter",))
    fits = "a web client or server"
    matches = ("tcp dport 80",)
    effect = "Connections to web servers time out, while pings and look-ups work."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        fetches = (check for check in network.intent if isinstance(check, Fetch) and check.url.startswith("http:"))
        plain = {name for check in fetches for name in nodes_of(check)}
        return [
            *(target for target in targets.web_clients(network) if target["host_name"] in plain),
            *targets.nodes(network, lambda node: node.is_endpoint and node.has(Website) and node.name in plain),
        ]


class SouthboundPortBlock(_AclBlock):
    """A packet filter on an SDN controller drops the OpenFlow port, so that its switches can't connect."""

    id = "southbound_port_block"
    category = "network_node_error"
    tags = Tags("transport", ("filter", "sdn"))
    fits = "an SDN controller"
    effect = "The controller runs, but can't renew the switches' flows, so they expire and forwarding stops."

    southbound_port: int = Field(6633, ge=1, le=65535, description="The TCP port to drop. Default: the switches'")

    @classmethod
    def at(cls, network: Network, values: Mapping[str, str]) -> Self:
        return super().at(network, {"southbound_port": str(southbound_port(network)), **values})

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.role == "controller")

    def must_break(self, check: Check) -> bool:
        return targets.crosses_fabric(check)

    def rules(self) -> list[tuple[str, str]]:
        return [("input", f"tcp dport {self.southbound_port}")]


class LinkFragmentationDisabled(_AclBlock):
    """A device drops the large packets that it sends, as on a path that can't fragment them; small ones pass."""

    id = "link_fragmentation_disabled"
    category = "link_failure"
    tags = Tags("network", ("filter", "link", "mtu"))
    effect = "Pings and handshakes are small, and work. Transfers stall at their first full packet."

    mtu: int = Field(100, ge=1, le=1500, description="Packets of this many bytes or more are dropped")

    def rules(self) -> list[tuple[str, str]]:
        return [(hook, f"meta length >= {self.mtu}") for hook in ("forward", "output")]


class IcmpFragNeededFilterMisconfiguration(_AclBlock):
    """A packet filter on a router drops ICMP's "fragmentation needed", so that path MTU discovery fails."""

    id = "icmp_frag_needed_filter_misconfiguration"
    is_gray = True
    tags = Tags("network", ("filter", "mtu"))
    fits = "a web server's gateway that has a tunnel with a small MTU, or a P4 gateway"
    matches = ("icmp type destination-unreachable icmp code 4",)
    effect = "Senders never learn that their packets are too large. Pings and handshakes work, and pages hang."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        gateways = {server.gateway for server in network.endpoints if targets.web_server(server)}
        in_p4 = p4_commands.icmp_gateways(network)
        return targets.nodes(
            network, lambda node: node.name in in_p4 or (node.has(SiteTunnels) and gateways.intersection(node.ips))
        )

    async def plan(self, lab: Lab, network: Network) -> Change:
        forget = expire_caches((host.name for host in network.endpoints), "route flush cache")
        if network.node(self.host_name).platform == "bmv2":  # its packets bypass nftables
            return (await p4_commands.deny_icmp(lab, self.host_name, 3, 4)).then(Change("", (forget,), ()))
        return (await super().plan(lab, network)).then(Change("", (forget,), ()))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        if network.node(self.host_name).platform == "bmv2":
            return p4_commands.cli_output(self.host_name, "table_dump icmp_acl", shows="deny")
        return super().evidence_command(network)


class Ipv6NeighborDiscoveryBlocked(_AclBlock):
    """A packet filter on a device drops IPv6 neighbour discovery."""

    id = "ipv6_neighbor_discovery_blocked"
    is_gray = True
    tags = Tags("network", ("filter", "addressing"))
    fits = "a node with an IPv6 address that runs no routing protocol"
    matches = ("icmpv6 type { nd-neighbor-solicit, nd-neighbor-advert }",)
    effect = "It can't resolve its neighbours' IPv6 addresses, nor they its own. IPv4 has ARP, and works."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: not node.platform and of_version(6, node.ips))

    async def plan(self, lab: Lab, network: Network) -> Change:
        flush = ip(self.host_name, "neighbour flush to ::/0")
        return (await super().plan(lab, network)).then(Change("", (flush,), (flush,)))


class VxlanPortBlocked(_AclBlock):
    """A packet filter on a VTEP drops VXLAN's UDP port, 4789."""

    id = "vxlan_port_blocked"
    tags = Tags("transport", ("filter", "switching"))
    fits = "a VTEP"
    matches = (f"udp dport {VXLAN_PORT}",)
    effect = "Every tenant's hosts on it are cut off, while the underlay and EVPN have all their routes."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.has(Evpn) and node.feature(Evpn).vnis)
