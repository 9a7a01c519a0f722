"""Faults in name resolution."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address

from pydantic import Field

from netdrill.core.change import Change
from netdrill.core.checks import Resolve
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.features.dns import DnsServer, zone_files
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node, Port
from netdrill.core.resource import Resource
from netdrill.faults import targets
from netdrill.faults.addressing import first_interface
from netdrill.faults.cabling import insert_relay, node_or_its_link, relay_end
from netdrill.faults.services import edit_file, is_stopped, stop_service, systemctl


class _DnsServerFault(Fault):
    tags = Tags("application", ("dns",))
    fits = "a DNS server"

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.dns_servers(network)


class DnsServiceDown(_DnsServerFault):
    """A DNS server's daemon isn't running."""

    id = "dns_service_down"
    is_alerted = True
    category = "link_failure"
    evidence = "The named service is inactive, and nothing listens on port 53."
    effect = "Queries are refused at once, so names fail while addresses work."
    fix = "Start named."

    async def plan(self, lab: Lab, network: Network) -> Change:
        return stop_service(self.host_name, "named")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return is_stopped(self.host_name, "named")


class DnsLookupLatency(_DnsServerFault):
    """A DNS server's answers are right, but reach its clients late."""

    id = "dns_lookup_latency"
    category = "resource_contention"
    tags = Tags("application", ("dns", "link", "load"))
    evidence = "A look-up takes much longer than a ping to the server. Its link has bounced once."
    effect = "Every visit by name waits for the look-up first, while a visit by address is as quick as ever."
    fix = "Replace the link to the DNS server, which holds its answers back."
    repairable = False
    degrades = True

    delay_ms: int = Field(1000, ge=1, le=60_000, description="How late")

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        return [*node_or_its_link(network, self.host_name), (first_interface(network.node(self.host_name)),)]

    def also_changes(self, network: Network) -> Iterable[str]:
        return [relay_end(network, self._port(network)).node]

    async def plan(self, lab: Lab, network: Network) -> Change:
        summary = f"DNS answers are {self.delay_ms} ms late"
        return await insert_relay(lab, network, self._port(network), summary, "delay-dns", self.delay_ms / 1000)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        asking = next(c for c in network.intent if isinstance(c, Resolve) and c.peer == self.host_name)
        command = f"dig {asking.name}"
        return EvidenceCommand(asking.node, command, shows=r"Query time: (\d+)", at_least=self.delay_ms * 0.9)

    def _port(self, network: Network) -> Port:
        return Port(self.host_name, network.node(self.host_name).interfaces[0].name)


class DnsRecordError(Fault):
    """A DNS server gives the wrong address for a name."""

    id = "dns_record_error"
    category = "end_host_failure"
    tags = Tags("application", ("dns",))
    fits = "a site's name on the DNS server that holds its zone"
    evidence = "The zone file's A record differs from the design."
    effect = "Look-ups succeed, and send clients to an address where the site isn't."
    fix = "Correct the record in the zone file, and have named load it."

    target_website: str = Field(description="The name, without its zone")
    target_domain: str = Field(description="The zone")
    wrong_ip: IPv4Address | None = Field(None, description="Default: the address of the first PC")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        used = {(check.peer, check.name) for check in network.intent if isinstance(check, Resolve)}
        return (
            {"host_name": server.name, "target_website": name, "target_domain": zone}
            for server in network.nodes
            if server.has(DnsServer)
            for zone, names in server.feature(DnsServer).zones.items()
            for name in names
            if (server.name, f"{name}.{zone}") in used
            and _record(name, zone).search(server.files.get(_zone_file(server, zone), ""))
        )

    async def plan(self, lab: Lab, network: Network) -> Change:
        wrong = self._wrong_address(network)
        record = _record(self.target_website, self.target_domain)
        return await edit_file(
            lab,
            self.host_name,
            _zone_file(network.node(self.host_name), self.target_domain),
            lambda zone: record.sub(rf"\1 {wrong}", zone),
            f"{self.target_website}.{self.target_domain} is at {wrong}",
            systemctl(self.host_name, "restart", "named"),
        )

    def evidence_command(self, network: Network) -> EvidenceCommand:
        name = f"{self.target_website}.{self.target_domain}"
        command = f"dig +short @{network.node(self.host_name).ips[0]} {name}"
        return EvidenceCommand(self.host_name, command, shows=f"^{re.escape(self._wrong_address(network))}$")

    def _wrong_address(self, network: Network) -> str:
        return str(self.wrong_ip or network.with_role("host")[0].interfaces[0].ip)


class HostIncorrectDns(Fault):
    """A host is set to use the wrong DNS server."""

    id = "host_incorrect_dns"
    category = "end_host_failure"
    tags = Tags("application", ("dns",))
    fits = "a host with a resolver"
    evidence = "Its /etc/resolv.conf differs from the design, and from its DHCP lease if it has one."
    effect = "It asks an address that doesn't answer, so names fail for this host alone, while addresses work."
    fix = "Put the right server in /etc/resolv.conf."

    fake_dns_ip: IPv4Address = Field(IPv4Address("8.8.8.8"), description="The server that it uses")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.check_sources(network, Resolve, lambda node: node.resolvers)

    async def plan(self, lab: Lab, network: Network) -> Change:
        line = f"nameserver {self.fake_dns_ip}"

        def edit(text: str) -> str:
            return re.sub(r"(?m)^nameserver.*\n?", "", text.rstrip("\n") + "\n") + f"{line}\n"

        return await edit_file(lab, self.host_name, "/etc/resolv.conf", edit, f"its resolver is `{line}`")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, "cat /etc/resolv.conf", shows=f" {re.escape(str(self.fake_dns_ip))}$")


def _record(name: str, zone: str) -> re.Pattern[str]:
    """Matches a name's A record, whether the name is relative or whole, and with or without a TTL and a class."""
    owner = rf"{re.escape(name)}(?:\.{re.escape(zone)}\.)?"
    return re.compile(rf"^([ \t]*{owner}(?:[ \t]+(?:\d+\w?|IN)){{0,2}}[ \t]+A)\s+\S+", re.MULTILINE)


def _zone_file(server: Node, zone: str) -> str:
    """The path that the server's configuration gives for a zone's file. Empty if it gives none."""
    return zone_files("\n".join(text for path, text in server.files.items() if "named.conf" in path)).get(zone, "")
