"""A DNS server, on BIND. If other servers have other zones, it has a private root zone that delegates to them."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Self

from netdrill.core.feature import Feature, Service
from netdrill.core.features.service import daemons, output_of, text
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node
from netdrill.core.oddity import Draw, Insertion, Oddity

_SOA = "SOA {} hostmaster 1 3600 600 86400 0"


@dataclass(frozen=True)
class DnsServer(Feature):
    """A DNS server that is authoritative for its zones."""

    key, order, is_single_value = "zones", 80, True

    zones: Mapping[str, Mapping[str, str]]  # by zone and name, an address

    def heading(self) -> str:
        return "DNS Servers"

    def services(self, network: Network, node: Node) -> Iterator[Service]:
        zones = {zone: _zone(names) for zone, names in self.zones.items()}
        if shared := any(other.zones.keys() - self.zones.keys() for _, other in network.having(DnsServer)):
            zones["."] = _root(network, node)
        paths = {zone: f"/etc/bind/db.{'root' if zone == '.' else zone}" for zone in zones}
        options = (
            'directory "/var/cache/bind"',
            "pid-file none",
            "session-keyfile none",
            "listen-on-v6 { none; }",
            "dnssec-validation no",
            "notify no",
            "max-cache-size 4m",
            "servfail-ttl 0",
            *(("recursion yes", "allow-recursion { any; }") if shared else ("recursion no",)),
        )
        configuration = text(
            "options {",
            *(f"    {option};" for option in options),
            "};",
            "controls { };",
            *(f'zone "{zone}" {{ type primary; file "{path}"; }};' for zone, path in paths.items()),
        )
        files = {"/etc/bind/named.conf": configuration} | {paths[zone]: content for zone, content in zones.items()}
        yield service(files)

    def oddities(self, network: Network, node: Node, draw: Draw) -> Iterator[Oddity]:
        """A record for a machine that is gone."""
        if paths := [path for zone in self.zones if (path := f"/etc/bind/db.{zone}") in node.files]:
            line = f"{draw.choice(('old-www', 'staging', 'intranet2'))} IN A {draw.unused_address()}"
            record = Insertion(draw.choice(paths), text(line))
            yield Oddity(
                kind="stale_dns_record", message="Add a DNS record", search_texts=(line,), insertions=(record,)
            )

    @classmethod
    async def observe(cls, lab: Lab, network: Network, node: Node) -> Self | None:
        """The zones are read from their files, as BIND refuses to transfer one unless it is told to allow that."""
        configuration = await output_of(lab, node, "named-checkconf", "-p") if "named" in node.services else ""
        zones = {
            zone: _addresses_in(zone, await output_of(lab, node, "named-compilezone", "-q", "-o", "-", zone, path))
            for zone, path in zone_files(configuration).items()
        }
        return cls(zones) if zones else None


def zone_files(configuration: str) -> dict[str, str]:
    """The path of each primary zone's file, by the zone's name, from the text of BIND's configuration."""
    directory = re.search(r'\bdirectory\s+"([^"]+)"', configuration)
    _, *parts = re.split(r'\bzone\s+"([^"]+?)\.?"', configuration)
    return {
        zone: posixpath.join(directory[1] if directory else "/var/cache/bind", path[1])
        for zone, settings in zip(parts[::2], parts[1::2], strict=True)
        if re.search(r"\btype\s+(master|primary)\b", settings) and (path := re.search(r'\bfile\s+"([^"]+)"', settings))
    }


def records(network: Network, client: Node) -> dict[str, tuple[str, str]]:
    """The server and the address of each full name in the network's zones. With split DNS, the client's own wins."""
    return {
        f"{name}.{zone}": (node.name, address)
        for node, server in sorted(
            network.having(DnsServer), key=lambda pair: bool({*pair[0].ips} & {*client.resolvers})
        )
        for zone, names in server.zones.items()
        for name, address in names.items()
    }


def service(files: Mapping[str, str]) -> Service:
    """The `named` service, with these configuration and zone files."""
    return daemons("named", ["mkdir -p /var/cache/bind", "launch named -g -4 -n 1", "await listening 53"], files)


def _zone(names: Mapping[str, str]) -> str:
    """A zone file. The first name is the server's own. Nothing is cached, so a change is seen at once."""
    server = next(iter(names))
    lines = (f"{name} IN A {address}" for name, address in names.items())
    return text("$TTL 0", f"@ IN {_SOA.format(server)}", f"@ IN NS {server}", *lines)


def _root(network: Network, node: Node) -> str:
    lines = ["$TTL 0", f"@ IN {_SOA.format('ns')}", "@ IN NS ns", f"ns IN A {node.interfaces[0].ip}"]
    for _, server in network.having(DnsServer):
        for zone, names in server.zones.items():
            name, address = next(iter(names.items()))
            lines += [f"{zone} IN NS {name}.{zone}", f"{name}.{zone} IN A {address}"]
    return text(*lines)


def _addresses_in(zone: str, records: str) -> dict[str, str]:
    """The A records in a zone's listing, by name. A name that has several addresses is left out."""
    found = re.findall(rf"(?mi)^([\w.-]+)\.{re.escape(zone)}\.\s.*\sA\s+(\S+)$", records)
    counts = Counter(name for name, _ in found)
    return {name: address for name, address in found if counts[name] == 1}
