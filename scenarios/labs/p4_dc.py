"""Two data-centre labs of P4 switches: a leaf-spine fabric, and one with gateways and a load balancer in front."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product

from netdrill.core.checks import Affinity, Check, Fetch, PathMtu
from netdrill.core.network import Network, Scenario, Size
from netdrill.scenarios.labs.p4clos import Clos, spread, stream_through

_FABRIC_SHAPES = {"s": (2, 4, 2), "m": (4, 8, 4), "l": (8, 16, 4)}  # spines, leaves, and endpoints on each leaf
_TIER_WIDTHS = {"s": 2, "m": 4, "l": 8}

_VIP, _VIP_MTU, _BACKENDS = "20.0.0.1", 1496, ("service_1_1", "service_1_2")
_CORE_MTU = 1600
_STREAM = 96  # packets, so that a port that loses 2% fails its check
_UPLINK_RATE, _UPLINK_QUEUE, _ECN_THRESHOLD = 2000, 512, 8  # packets a second, and packets
_SERVICE_SYSCTLS = {"net.core.somaxconn": "32", "net.ipv4.tcp_syncookies": "0", "net.ipv4.tcp_synack_retries": "2"}


def build_fabric(size: Size | None) -> Network:
    spine_count, leaf_count, endpoints = _FABRIC_SHAPES[size or "s"]
    spines, leaves = _names("spine", spine_count), _names("leaf", leaf_count)
    clos = Clos("p4_dc_fabric", "dc_fabric.p4", [spines, leaves])
    for rack, leaf in enumerate(leaves, start=1):
        clos.host(f"web_{rack}", leaf, f"10.0.{rack}.11", tier=3, serves=True)
        for n in range(1, endpoints):
            clos.host(f"client_{rack}_{n}", leaf, f"10.0.{rack}.{11 + n}", tier=3)
    clos.mesh(spines, leaves)
    for rack, leaf in enumerate(leaves, start=1):
        for switch in (*spines, *(other for other in leaves if other != leaf)):
            clos.route(switch, f"10.0.{rack}.0/24", *([leaf] if switch in spines else spines))
    control = _numbered("172.31.0", {10: leaves, 80: spines})
    clos.out_of_band("fabric_mgr", "172.31.0.101/16", control, tier=0)
    network = clos.build("A routed leaf-spine fabric of P4 switches, with a web server and clients in each rack.")

    checks: list[Check] = []
    for n, leaf in enumerate(leaves):
        client = clos.hosts[leaf][-1]
        servers = [clos.hosts[other][0] for other in leaves[n + 1 :] + leaves[:n]]
        checks += [stream_through(network, client, spine, web) for spine, web in zip(spines, servers, strict=False)]
        checks.append(spread(network, client, servers[0]))
    return replace(network, intent=(*network.intent, *checks))


def build_gateway(size: Size | None) -> Network:
    gateways, spines, leaves = (_names(tier, _TIER_WIDTHS[size or "s"]) for tier in ("gateway", "spine", "leaf"))
    clos = Clos("p4_dc_gateway", "dc_gateway.p4", [gateways, spines, leaves], _CORE_MTU)
    for n, gateway in enumerate(gateways, start=1):
        clos.host(f"client_{n}", gateway, f"192.0.2.{10 + n}", tier=0)
    clos.mesh(gateways, spines)
    clos.mesh(spines, leaves)
    for (rack, leaf), n in product(enumerate(leaves, start=1), (1, 2)):
        clos.host(f"service_{rack}_{n}", leaf, f"10.0.{rack}.{10 + n}", tier=4, serves=True, sysctls=_SERVICE_SYSCTLS)
    homes = {clos.lab.ip(host): edge for edge in (*leaves, *gateways) for host in clos.hosts[edge]}
    for (address, home), switch in product((homes | {_VIP: gateways[0]}).items(), (*gateways, *spines, *leaves)):
        if switch != home:
            clos.route(switch, f"{address}/32", *([home] if switch in spines else spines))
    numbers = {10: gateways, 80: spines, 150: leaves}
    clos.out_of_band("fabric_mgr", "172.30.0.250/24", _numbered("172.30.0", numbers), tier=0)
    clos.out_of_band("collector", "172.29.0.250/24", _numbered("172.29.0", numbers), tier=4, database="int_bucket")
    _add_balancer(clos, gateways[0])
    _add_telemetry(clos, gateways, spines, leaves)
    for gateway, spine in product(gateways, spines):
        port = clos.port(gateway, spine)
        queue = (f"set_queue_rate {_UPLINK_RATE} {port}", f"set_queue_depth {_UPLINK_QUEUE} {port}")
        clos.add_commands(gateway, *queue, f"table_add ecn_threshold mark_above {port} => {_ECN_THRESHOLD}")
    network = clos.build(
        "A data centre of P4 switches. Each client comes in by its own gateway, and reaches the services through the "
        f"spines and leaves. gateway_1 balances http://{_VIP}/ over {' and '.join(_BACKENDS)}, which have that address "
        "on lo and reply directly. Its pool changes several times a second, so it pins each TCP connection to a "
        f"backend, and a connection should survive. Packets to {_VIP} may have {_VIP_MTU} bytes, and a sender of a "
        f"larger one should be told so by ICMP. A gateway's uplink sends {_UPLINK_RATE} packets a second, and should "
        "mark ECN before it has a long queue. Gateways add in-band telemetry to one in 16 of their clients' packets, "
        "whatever its size, and the last switch reports its hops to the collector. There, gateway G, spine S and leaf "
        f"L are the switches G, 100+S and 200+L. Links between switches have an MTU of {_CORE_MTU}."
    )
    return replace(network, intent=(*network.intent, *_gateway_checks(network, clos, gateways, spines, leaves)))


def _add_balancer(clos: Clos, gateway: str) -> None:
    clos.add_commands(
        gateway,
        f"table_add lb_vip balance {_VIP} => {_VIP_MTU}",
        "table_set_default lb_settings configure 256 5 10000",
    )
    for bucket, backend in enumerate(_BACKENDS):
        clos.add_commands(gateway, f"table_add lb_pool use {bucket} => {clos.lab.ip(backend)}")
        clos.lab.plan(backend, startup=f"ip address add {_VIP}/32 dev lo scope host\n")


def _add_telemetry(clos: Clos, gateways: list[str], spines: list[str], leaves: list[str]) -> None:
    collector = clos.lab["collector"].bridges[0]
    for first_id, tier in ((1, gateways), (101, spines), (201, leaves)):
        for switch_id, switch in enumerate(tier, start=first_id):
            clos.add_commands(switch, f"table_set_default int_transit add_hop {switch_id}")
            for neighbour in (*gateways, *leaves) if tier is spines else spines:
                clos.add_commands(switch, f"table_add int_mtu limit {clos.port(switch, neighbour)} => {_CORE_MTU}")
    for switch in (*gateways, *leaves):
        report = f"report {clos.lab[switch].interfaces[-1].ip} {collector.mac} {collector.ip}"
        mirror = f"mirroring_add 1 {clos.port(switch, 'collector')}"
        clos.add_commands(switch, f"table_set_default int_report {report}", mirror)
    for gateway in gateways:
        clos.add_commands(gateway, f"table_add int_source source {clos.port(gateway, clos.hosts[gateway][0])} =>")


def _gateway_checks(
    network: Network, clos: Clos, gateways: list[str], spines: list[str], leaves: list[str]
) -> Iterator[Check]:
    """Streams cross every link in both directions, and each client uses the virtual address."""
    clients = [clos.hosts[gateway][0] for gateway in gateways]
    for (g, client), (s, spine) in product(enumerate(clients), enumerate(spines)):
        service = clos.hosts[leaves[(g + s) % len(leaves)]][s % 2]
        inward = replace(stream_through(network, client, spine, service), packets=_STREAM)
        yield from (inward, replace(inward, needs_ecn=True), replace(inward, collector="collector"))
        yield replace(stream_through(network, service, spine, client), packets=_STREAM)
    for client, leaf in zip(clients, leaves, strict=True):
        service = clos.hosts[leaf][0]
        yield from (spread(network, client, service), spread(network, service, client))
        yield Fetch(node=client, peer=gateways[0], url=f"http://{_VIP}/", text="Article 1 ")
        yield PathMtu(node=client, peer=gateways[0], address=_VIP)
    yield from (Affinity(node=client, peer=gateways[0], address=_VIP) for client in (clients[0], clients[-1]))


def _names(tier: str, width: int) -> list[str]:
    return [f"{tier}_{n + 1}" for n in range(width)]


def _numbered(subnet: str, tiers: Mapping[int, Sequence[str]]) -> dict[str, str]:
    """An address for each switch, counting upward from its tier's number."""
    return {name: f"{subnet}.{n}" for base, names in tiers.items() for n, name in enumerate(names, start=base + 1)}


p4_dc_fabric = Scenario("A leaf-spine fabric of P4 switches with ECMP", build_fabric, ("s", "m", "l"))
p4_dc_gateway = Scenario("P4 gateways with a load balancer, ECN and telemetry", build_gateway, ("s", "m", "l"))
