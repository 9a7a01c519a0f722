"""BIND. Where several servers share out the zones, each also holds a private root that leads it to the others."""

from collections.abc import Iterator, Mapping

from netdrill.core.network import Network, Node
from netdrill.scenarios.software.service import Service, daemons, text

_SOA = "SOA {} hostmaster 1 3600 600 86400 0"


def services(network: Network, node: Node) -> Iterator[Service]:
    if not node.zones:
        return
    zones = {zone: _zone(names) for zone, names in node.zones.items()}
    if shared := any(other.zones and other is not node for other in network.nodes):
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
    files = {"/etc/bind/named.conf": configuration} | {paths[zone]: records for zone, records in zones.items()}
    yield service(files)


def service(files: Mapping[str, str]) -> Service:
    return daemons("named", ["mkdir -p /var/cache/bind", "launch named -g -4 -n 1", "await listening 53"], files)


def _zone(names: Mapping[str, str]) -> str:
    """Its first name is the server's own. Nothing is cached, so a change is seen at once."""
    server = next(iter(names))
    records = (f"{name} IN A {address}" for name, address in names.items())
    return text("$TTL 0", f"@ IN {_SOA.format(server)}", f"@ IN NS {server}", *records)


def _root(network: Network, node: Node) -> str:
    lines = ["$TTL 0", f"@ IN {_SOA.format('ns')}", "@ IN NS ns", f"ns IN A {node.interfaces[0].ip}"]
    for server in network.nodes:
        for zone, names in server.zones.items():
            name, address = next(iter(names.items()))
            lines += [f"{zone} IN NS {name}.{zone}", f"{name}.{zone} IN A {address}"]
    return text(*lines)
