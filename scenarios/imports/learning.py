"""Booting an imported lab once, to learn its plan and its intent from the state in which it settles."""

import asyncio
import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import permutations
from typing import NoReturn

from netdrill.core.backends.boot import boot
from netdrill.core.backends.selection import choose_backend, load_backend
from netdrill.core.checks import Blocked, Burst, Carrier, Check, Reach, Resolve, Routes, nodes_of
from netdrill.core.errors import some
from netdrill.core.features import dhcp, dns
from netdrill.core.features.dhcp import DhcpServer
from netdrill.core.features.dns import DnsServer
from netdrill.core.features.routing import RoutingProtocol
from netdrill.core.features.vpn import WgQuick
from netdrill.core.features.vrrp import VrrpRouter
from netdrill.core.features.web import Website
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node
from netdrill.core.probes.runner import probe
from netdrill.core.system.concurrency import first_of, together
from netdrill.core.system.text import one_line
from netdrill.scenarios.imports import observe
from netdrill.scenarios.imports.convergence import REPORT_EVERY, wait_until_settled
from netdrill.scenarios.imports.draft import Draft
from netdrill.scenarios.imports.isolation import unexplained
from netdrill.scenarios.imports.policy_checks import policy_effects
from netdrill.scenarios.imports.roles import with_roles
from netdrill.scenarios.imports.standins import bare_network
from netdrill.scenarios.imports.startup_errors import TRACE, failures, mistakes_in_output
from netdrill.scenarios.imports.visits import visits
from netdrill.scenarios.install import kinds_in
from netdrill.scenarios.intent import load_checks, reachability_checks

_NAMES = 3  # the number of DNS names that each host is checked to resolve
_HANDSHAKE_RETRY = 6  # seconds after which WireGuard has sent a lost first handshake again
_MOST_IPV6_HOSTS = 32  # among which every pair is tried


async def learn(draft: Draft, tell: Callable[[str], None]) -> Network:
    """Boot an imported lab, wait for it to converge, and return its Network with the checks that pass in it.

    `tell` is given a line now and then, on what is being waited for.
    """
    bare = bare_network(draft)
    backend = load_backend(await choose_backend())
    await backend.prepare(lambda *_: None, bare)
    lab = await backend.deploy(f"learning-{secrets.token_hex(4)}", bare)
    try:
        traced = replace(bare, nodes=tuple(replace(node, startup=TRACE + node.startup) for node in bare.nodes))
        stderr = await first_of(boot(lab, traced), _watch_boot(lab, draft, bare, tell))
        await _failures(lab, draft, bare, stderr)  # so that a lab is refused without waiting for it to converge
        slowest, unsettled = await wait_until_settled(lab, bare, tell)
        failed = await _failures(lab, draft, bare, stderr)  # a program in the background may have failed since
        network = replace(bare, nodes=tuple(await together(observe.with_addresses(lab, node) for node in bare.nodes)))
        nodes = await together(observe.with_features(lab, network, node) for node in network.nodes)
        network = replace(network, nodes=tuple(_with_leases(network, node) for node in nodes))
        network, unreachable = await _with_intent(lab, with_roles(network))
    finally:
        await lab.close()
    has_addresses = any(
        port.addresses for node in network.nodes for port in (*node.interfaces, *node.bridges, *node.svis)
    )
    problems = [] if has_addresses else ["no node has an address: only links are checked"]
    if unreachable:
        pairs = some([f"{ping.node} to {ping.peer}" for ping in unreachable])
        problems.append(f"pings fail from {pairs}, and no filter or policy explains it, so the lab may be broken")
    notices = (*bare.notices, *dict.fromkeys(failed), *unsettled, *problems)
    return replace(network, brief=_brief(draft, network), slowest_timer=slowest, notices=notices)


async def _watch_boot(lab: Lab, draft: Draft, network: Network, tell: Callable[[str], None]) -> NoReturn:
    """Refuse a lab as soon as it shows a reason, since its other nodes may be waiting for the part that is missing."""
    while True:
        await asyncio.sleep(REPORT_EVERY)
        await _failures(lab, draft, network, {node.name: "" for node in network.nodes})
        tell("Waiting for the nodes' startup commands to finish")


async def _failures(lab: Lab, draft: Draft, network: Network, stderr: Mapping[str, str]) -> list[str]:
    """A notice for each startup command that has failed. Raises an error for one that the lab can't do without."""
    stdout = await together(mistakes_in_output(lab, node) for node in network.nodes)
    printed = {node.name: own + stderr[node.name] for node, own in zip(network.nodes, stdout, strict=True)}
    return [line for name in printed for line in failures(draft.machines[name], printed[name])]


def _with_leases(network: Network, node: Node) -> Node:
    """Have a DHCP server start with the leases that it has given, so that every boot has the same addresses."""
    if not node.has(DhcpServer):
        return node
    return replace(node, files={**node.files, dhcp.LEASES: dhcp.leases_of(network, node.feature(DhcpServer))})


async def _with_intent(lab: Lab, network: Network) -> tuple[Network, list[Reach]]:
    """Give the network, as its intent, every candidate check that passes twice in a row.

    Also returns the pings that fail for no reason that can be seen. Those hosts aren't promised to stay apart.
    """
    pairs = [
        Reach(node=source.name, peer=target.name, address=network.address(target.name, source.name) or "")
        for source, target in permutations(network.meshed, 2)
    ]
    reaching, ends = set(await _passing(lab, network, pairs)), {node.name for node in network.endpoints}
    failing = [pair for pair in pairs if pair not in reaching]
    network = replace(network, apart=tuple((pair.node, pair.peer or "") for pair in failing))
    unreachable = await unexplained(lab, network, [pair for pair in failing if {pair.node, pair.peer} <= ends])
    doubtful = {(pair.node, pair.peer) for pair in unreachable}
    candidates = [
        *(
            check
            for check in reachability_checks(network)
            if not isinstance(check, Blocked) or ({check.node, check.peer} <= ends and nodes_of(check) not in doubtful)
        ),
        *_over_ipv6(network),
        *_links(network),
        *(check for kind in _protocols_in(network) for check in kind.checks(network)),
        *DhcpServer.checks(network),
        *VrrpRouter.checks(network),
        *await _routes(lab, network),
        *_names(network),
        *await visits(lab, network),
    ]
    intent = await _passing(lab, network, list({check.id: check for check in candidates}.values()))
    measured = {check.link for check in intent if isinstance(check, Burst)}
    links = tuple(replace(link, may_idle=str(link) not in measured) for link in network.links)
    nodes = tuple(_with_observed_records(node, intent) for node in network.nodes)
    return replace(network, nodes=nodes, links=links, intent=tuple(intent)), unreachable


async def _routes(lab: Lab, network: Network) -> list[Check]:
    """Candidate checks that each router has its routes, by the paths that policy prefers, and that policy holds."""
    policy, checks = await policy_effects(lab, network), list[Check]()
    for router in network.with_role("router"):
        preferred = policy.preferred.get(router.name, {})
        routes = {prefix: preferred.get(prefix, ()) for prefix in await observe.prefixes(lab, router)}
        checks.append(Routes(node=router.name, routes=routes))
    return [*checks, *policy.checks]


def _over_ipv6(network: Network) -> Iterator[Check]:
    """Candidate pings between the nodes that have an IPv6 address on just one port, which needn't have IPv4 too."""
    addresses = {node.name: [ip for port in node.interfaces if (ip := port.ip_in(6))] for node in network.nodes}
    hosts = [name for name, own in addresses.items() if len(own) == 1]
    hosts = hosts if len(hosts) > 1 else [name for name, own in addresses.items() if own]
    for source, target in permutations(hosts[:_MOST_IPV6_HOSTS], 2):
        yield Reach(node=source, peer=target, address=addresses[target][0])


async def _passing(lab: Lab, network: Network, checks: Sequence[Check]) -> list[Check]:
    """The checks that pass twice in a row."""
    await probe(lab, network, checks)  # it fills the caches of ARP and DNS
    if network.having(WgQuick):
        await asyncio.sleep(_HANDSHAKE_RETRY)
        await probe(lab, network, checks)
    failing = (await probe(lab, network, checks)).failing | (await probe(lab, network, checks)).failing
    return [check for check in checks if check.id not in failing]


def _links(network: Network) -> Iterator[Check]:
    """Candidate checks of each link's carrier, and of full-size pings from each address to the next on its subnet.

    A tunnel may be too narrow for those, so it gets a small ping too.
    """
    for link in network.links:
        yield Carrier(node=link.b.node, peer=link.a.node, link=str(link), interface=link.b.interface)
    for node in network.nodes:
        for interface in node.addressed:
            ring = network.segment(node.name, interface.name)
            far, theirs = ring[(ring.index((node, interface)) + 1) % len(ring)]
            cable = str(network.link(node.name, interface.name)) if interface in node.interfaces else None
            if far is not node:
                yield from load_checks(node, far, theirs.ip or "", cable)
                yield from [Reach(node=node.name, peer=far.name, address=theirs.ip or "")] * (interface in node.svis)


def _names(network: Network) -> Iterator[Check]:
    """Candidate checks that hosts resolve the names of the lab's own nodes, with the web servers' names first."""
    for host in network.endpoints:
        if host.resolvers and (resolver := network.owner(host.resolvers[0])):
            records = [
                (not owner.has(Website), name, address)
                for name, (_, address) in dns.records(network, host).items()
                if (owner := network.owner(address))
            ]
            for _, name, address in sorted(set(records))[:_NAMES]:
                yield Resolve(node=host.name, peer=resolver.name, name=name, address=address)


def _with_observed_records(node: Node, intent: Sequence[Check]) -> Node:
    """Add to a DNS server's zones the answers that its clients get, even if another server is authoritative."""
    zones = {zone: dict(names) for zone, names in node.feature(DnsServer).zones.items()} if node.has(DnsServer) else {}
    for check in (check for check in intent if isinstance(check, Resolve) and check.peer == node.name):
        label, _, zone = check.name.partition(".")
        zones.setdefault(zone, {})[label] = check.address
    return node.with_features(DnsServer(zones)) if zones else node


def _brief(draft: Draft, network: Network) -> str:
    spoken = [kind.name for kind in _protocols_in(network)]
    meshed = " and ".join(sorted({f"{node.role}s" for node in network.meshed}))
    sentences = [
        one_line(draft.description, 300).rstrip(".") + "." if draft.description.strip() else "",
        f"Routing is by {' and '.join(spoken)}." if spoken else "There is no routing protocol.",
        "Some nodes aren't meant to reach each other." * any(isinstance(check, Blocked) for check in network.intent),
        f"All {meshed} should reach each other." * (len(network.meshed) > 1 and not network.apart),
        "Each node named hub_… is a hub that stands for one LAN." * bool(draft.hubs),
        "There is no route to the Internet.",
    ]
    return " ".join(filter(None, sentences))


def _protocols_in(network: Network) -> list[type[RoutingProtocol]]:
    return [kind for kind in kinds_in(network) if issubclass(kind, RoutingProtocol)]
