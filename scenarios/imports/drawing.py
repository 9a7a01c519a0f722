"""Reading netdrill's own YAML lab format: routers, links and LANs. Addresses, routing and checks are derived."""

from collections.abc import Iterator
from ipaddress import IPv4Network
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import BeforeValidator, ConfigDict, Field

from netdrill.core.errors import BadInput, some, unknown
from netdrill.core.features.firewall import Firewall
from netdrill.core.features.web import Website
from netdrill.core.network import Network, Scenario
from netdrill.core.system.text import one_line, read_user_file
from netdrill.core.system.yaml_models import StrictModel, schema_of, validated
from netdrill.core.system.yaml_nodes import at, reading, within
from netdrill.scenarios.builder import Builder
from netdrill.scenarios.imports.draft import lab_name
from netdrill.scenarios.imports.netlab.topology import is_topology
from netdrill.scenarios.imports.scenario import SIZE_LIMIT, from_file

_TRANSIT, _ZONE = IPv4Network("172.16.0.0/16"), "lab"
_MOST = 250
_ADVICE = {
    "string_pattern_mismatch": "{}: a name is a letter, then letters, digits, _ and -",
    "ip_v4_network": "{} should be a subnet's own address and its length, as in 192.168.9.0/24",
}

Name = Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_-]{0,62}$")]
Pair = Annotated[list[Name], Field(min_length=2, max_length=2)]


class Lan(StrictModel):
    """A switched subnet on one router, which is its gateway."""

    router: Name
    subnet: IPv4Network | None = Field(None, description="Default: 10.N.0.0/24 for the Nth LAN")
    hosts: list[Name] = Field([], max_length=_MOST)
    web_servers: list[Name] = Field([], max_length=_MOST)
    dns_server: Name | None = Field(None, description="It has the zone `lab`, and every host asks it. A lab has one")


class Drawing(StrictModel):
    """A lab for netdrill."""

    model_config = ConfigDict(title="netdrill lab")

    name: Name | None = Field(None, description="Default: the file's")
    brief: str = Field("", description="What an operator is told, before what is derived")
    routing: Annotated[Literal["ospf", "bgp", "rip"], BeforeValidator(lambda word: str(word).lower())] = Field(
        "ospf", description="OSPF has one area, and BGP an AS for each router"
    )
    routers: list[Name] = Field(min_length=1, max_length=_MOST)
    links: list[Pair] = Field([], description="Pairs of routers", max_length=4 * _MOST)
    lans: dict[Name, Lan] = Field(min_length=1, max_length=_MOST)
    separate: list[Pair] = Field([], description="Pairs of LANs between which nothing may pass")


def schema() -> dict[str, Any]:
    """The JSON Schema of the YAML lab format."""
    return schema_of(Drawing)


def importer(path: Path) -> Scenario | None:
    """The Scenario of a YAML lab file. None if `path` isn't a YAML file, or is one of netlab's."""
    if not (path.is_file() and path.suffix.lower() in (".yml", ".yaml")) or is_topology(path):
        return None
    return from_file(path, path.with_suffix(".intent.yaml"), lambda: read(path))


def read(path: Path) -> Network:
    with reading(path, read_user_file(path, SIZE_LIMIT, "a lab"), "`routers:` and `lans:`") as document:
        drawing = validated(Drawing, document, {"lans": Lan}, _ADVICE)
        lab = Builder(drawing.name or lab_name(path.stem), transit=str(_TRANSIT))
        _routers(lab, drawing, document)
        subnets = _lans(lab, drawing, document)
        for number, names in enumerate(drawing.separate):
            with at(within(document, "separate", number), "separate"):
                _separate(lab, drawing, subnets, names)
        with at(within(document, "routers"), "routers"):
            network = lab.build(" ".join(filter(None, _brief(drawing, subnets))))
            joined = network.distances(drawing.routers[:1])
            if cut_off := [name for name in drawing.routers if name not in joined]:
                raise BadInput(f"no `links` lead from {drawing.routers[0]} to {some(cut_off)}")
        return network


def _routers(lab: Builder, drawing: Drawing, document: yaml.Node) -> None:
    for number, name in enumerate(drawing.routers):
        with at(within(document, "routers", number), "routers"):
            asn, area = 65001 + number if drawing.routing == "bgp" else None, 0 if drawing.routing == "ospf" else None
            lab.router(name, asn=asn, area=area, tier=int(any(lan.router == name for lan in drawing.lans.values())))
    for number, (a, b) in enumerate(drawing.links):
        with at(within(document, "links", number), "links"):
            if a == b:
                raise BadInput(f"{a} can't be linked to itself")
            lab.link(a, b)


def _lans(lab: Builder, drawing: Drawing, document: yaml.Node) -> dict[str, IPv4Network]:
    subnets: dict[str, IPv4Network] = {}
    sites: dict[str, str] = {}  # by DNS label
    resolver = ""
    for number, (name, lan) in enumerate(drawing.lans.items(), start=1):
        with at(within(document, "lans", name), name):
            subnet = lan.subnet or IPv4Network(f"10.{number}.0.0/24")
            _validate(subnet, {**subnets, "the routers' links": _TRANSIT})
            if lan.router not in drawing.routers:
                raise unknown("router", lan.router, drawing.routers)
            if resolver and lan.dns_server:
                raise BadInput(f"the lab has a DNS server already, {resolver}")
            servers = [*filter(None, [lan.dns_server]), *lan.web_servers]
            if not (servers or lan.hosts):
                raise BadInput("a LAN needs `hosts`, `web_servers` or a `dns_server`")
            subnets[name], plugs, resolver = subnet, lab.lan(lan.router, str(subnet)), lan.dns_server or resolver
            for member in (*lan.hosts, *servers):
                lab.attach(member, plugs, "server" if member in servers else "host")
            for server in lan.web_servers:
                if (label := server.lower().replace("_", "-").strip("-")) in sites:
                    raise BadInput(f"{sites[label]} and {server} would both be {label}.{_ZONE}; rename one")
                sites[label] = server
    _publish(lab, drawing, sites, resolver)
    return subnets


def _validate(subnet: IPv4Network, taken: dict[str, IPv4Network]) -> None:
    if not 16 <= subnet.prefixlen <= 29 or not 0 < subnet[0].packed[0] < 224 or subnet.is_loopback:
        raise BadInput(f"{subnet} should be a unicast subnet from /16 to /29")
    for other in (name for name, theirs in taken.items() if subnet.overlaps(theirs)):
        raise BadInput(f"{subnet} overlaps {taken[other]}, of {other}; give another `subnet`")


def _publish(lab: Builder, drawing: Drawing, sites: dict[str, str], resolver: str) -> None:
    """Set up the web sites and, if the lab has a DNS server, its zone and the hosts' resolvers."""
    for label, server in sites.items():
        lab.plan(server, website=Website(f"http://{f'{label}.{_ZONE}' if resolver else lab.ip(server)}/"))
    if resolver:
        lab.plan(resolver, zones={_ZONE: {label: lab.ip(node) for label, node in {"ns1": resolver, **sites}.items()}})
        for host in (host for lan in drawing.lans.values() for host in lan.hosts):
            lab.plan(host, resolvers=(lab.ip(resolver),))


def _separate(lab: Builder, drawing: Drawing, subnets: dict[str, IPv4Network], names: list[str]) -> None:
    for name in (name for name in names if name not in subnets):
        raise unknown("LAN", name, subnets)
    first, second = (drawing.lans[name] for name in names)
    if first is second:
        raise BadInput(f"{names[0]} can't be kept from itself")
    if (first.dns_server and second.hosts) or (second.dns_server and first.hosts):
        raise BadInput("that would keep hosts from the DNS server; put it on a LAN that all may reach")
    denied = lab[first.router].feature(Firewall).denied if lab[first.router].has(Firewall) else ()
    lab.plan(first.router, denied_subnet_pairs=(*denied, (str(subnets[names[0]]), str(subnets[names[1]]))))


def _brief(drawing: Drawing, subnets: dict[str, IPv4Network]) -> Iterator[str]:
    yield one_line(drawing.brief, 2000)
    yield {"ospf": "Routing is by OSPF, in area 0.", "bgp": "Routing is by eBGP.", "rip": "Routing is by RIP."}[
        drawing.routing
    ]
    yield f"Each LAN is a bridge in its router: {', '.join(f'{name} is {subnet}' for name, subnet in subnets.items())}."
    for a, b in drawing.separate:
        yield f"Policy: nothing may pass between {a} and {b}, which {drawing.lans[a].router}'s nftables rules enforce."
    yield f"All {'other ' * bool(drawing.separate)}PCs and servers should reach each other."
    yield "Addresses are static. There is no IPv6 and no route to the Internet."
