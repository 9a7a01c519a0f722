"""Booting an imported lab once, to learn its plan and its intent from the state in which it settles."""

import asyncio
import re
import secrets
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations

from netdrill.core.backends.boot import boot
from netdrill.core.backends.selection import choose_backend, load_backend
from netdrill.core.checks import Blocked, Burst, Carrier, Check, Fetch, Reach, Resolve, Routes
from netdrill.core.features import dns
from netdrill.core.features.dns import DnsServer
from netdrill.core.features.routing import RoutingProtocol
from netdrill.core.features.web import Website, may_visit
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node
from netdrill.core.probes.runner import probe
from netdrill.core.system.concurrency import together
from netdrill.core.system.text import one_line
from netdrill.scenarios.imports import observe
from netdrill.scenarios.imports.draft import Draft
from netdrill.scenarios.imports.roles import with_roles
from netdrill.scenarios.imports.standins import Script, bare_network, script_of
from netdrill.scenarios.install import kinds_in
from netdrill.scenarios.intent import load_checks, reachability_checks

_LONGEST = 600  # seconds to wait for a lab that never settles
_NAMES = 3  # the number of DNS names that each host is checked to resolve
_TRACE = r"""set -E; trap 'printf "\036%s\n" $LINENO >&2' ERR; """  # prints each failed command's line number
_BY_THE_SHELL = re.compile(r"/dev/fd/\d+: line (\d+): ")


async def learn(draft: Draft) -> Network:
    """Boot an imported lab, wait for it to converge, and return its Network with the checks that pass in it."""
    bare = bare_network(draft)
    backend = load_backend(await choose_backend())
    await backend.prepare(lambda *_: None, bare)
    lab = await backend.deploy(f"learning-{secrets.token_hex(4)}", bare)
    try:
        stderr = await boot(lab, replace(bare, nodes=tuple(replace(n, startup=_TRACE + n.startup) for n in bare.nodes)))
        failures = [line for name in stderr for line in _failures(script_of(draft.machines[name]), stderr[name])]
        slowest, unsettled = await _settle(lab, bare)
        network = replace(bare, nodes=tuple(await together(observe.with_addresses(lab, node) for node in bare.nodes)))
        nodes = await together(observe.with_features(lab, network, node) for node in network.nodes)
        network = await _with_intent(lab, with_roles(replace(network, nodes=tuple(nodes))))
    finally:
        await lab.close()
    shallow = [] if any(node.ips for node in network.nodes) else ["no node has an IPv4 address: only links are checked"]
    notices = (*bare.notices, *dict.fromkeys(failures), *unsettled, *shallow)
    return replace(network, brief=_brief(draft, network), slowest_timer=slowest, notices=notices)


def _failures(script: Script, stderr: str) -> Iterator[str]:
    """Yield a notice for each startup command that failed, with the file and line that it came from."""

    def place(number: str) -> str:
        return script.lines[min(int(number), len(script.lines)) - 1][1]

    *failed, rest = re.split(r"\x1e(\d+)\n", stderr)
    for message, number in zip(failed[::2], failed[1::2], strict=True):
        if place(number):
            yield f"{place(number)} failed: {one_line(_BY_THE_SHELL.sub('', message), 200) or 'it said nothing'}"
    if fatal := _BY_THE_SHELL.search(rest):  # a mistake of syntax, which may show only at the end of the script
        last = next(written for _, written in reversed(script.lines) if written)
        yield f"{place(fatal[1]) or last} can't be run: {_BY_THE_SHELL.sub('', one_line(rest[fatal.end() :]))}"


async def _settle(lab: Lab, network: Network) -> tuple[float, list[str]]:
    """Wait until routes and sessions have been unchanged for longer than any protocol's update interval.

    Returns the slowest protocol timer, and a notice for anything that didn't converge.
    """
    began = changed = time.monotonic()
    before: list[observe.RoutingState] = []
    while True:
        states = await together(observe.routing_state(lab, node) for node in network.nodes)
        changed, before = changed if states == before else time.monotonic(), states
        down = [
            f"{node.name}'s session with {address} never came up"
            for node, routing_state in zip(network.nodes, states, strict=True)
            for address, trouble in sorted(routing_state.sessions, key=str)
            if trouble
        ]
        slowest = max(routing_state.slowest_timer for routing_state in states)
        pending = down or any(routing_state.electing for routing_state in states)
        if time.monotonic() - changed > max(
            slowest * bool(pending), *(routing_state.quiet_time for routing_state in states)
        ):
            return slowest, down
        if time.monotonic() - began > _LONGEST:
            return slowest, [f"its routes were still changing after {_LONGEST} s"]
        await asyncio.sleep(1 + len(network.nodes) / 20)


async def _with_intent(lab: Lab, network: Network) -> Network:
    """Give the network, as its intent, every candidate check that passes twice in a row.

    Two nodes that can't reach each other are taken to be isolated by design.
    """
    pairs = [
        Reach(node=source.name, peer=target.name, address=network.address(target.name, source.name) or "")
        for source, target in permutations(network.meshed, 2)
    ]
    reaching = set(await _passing(lab, network, pairs))
    network = replace(network, apart=tuple((pair.node, pair.peer or "") for pair in pairs if pair not in reaching))
    ends = {node.name for node in network.endpoints}
    protocols = _protocols_in(network)
    candidates = [
        *(
            check
            for check in reachability_checks(network)
            if not isinstance(check, Blocked) or {check.node, check.peer} <= ends
        ),
        *_links(network),
        *(check for kind in protocols for check in kind.checks(network)),
        *[
            Routes(node=n.name, routes=dict.fromkeys(await observe.prefixes(lab, n), ()))
            for n in network.with_role("router")
        ],
        *_names(network),
        *[check for site in network.endpoints for check in await _visits(lab, network, site)],
    ]
    intent = await _passing(lab, network, list({check.id: check for check in candidates}.values()))
    measured = {check.link for check in intent if isinstance(check, Burst)}
    links = tuple(replace(link, may_idle=str(link) not in measured) for link in network.links)
    return replace(
        network,
        nodes=tuple(_with_observed_records(node, intent) for node in network.nodes),
        links=links,
        intent=tuple(intent),
    )


async def _passing(lab: Lab, network: Network, checks: Sequence[Check]) -> list[Check]:
    """The checks that pass twice in a row."""
    await probe(lab, network, checks)  # it fills the caches of ARP and DNS
    failing = (await probe(lab, network, checks)).failing | (await probe(lab, network, checks)).failing
    return [check for check in checks if check.id not in failing]


def _links(network: Network) -> Iterator[Check]:
    """Candidate checks of each link's carrier, and of full-size pings from each address to the next on its subnet."""
    for link in network.links:
        yield Carrier(node=link.b.node, peer=link.a.node, link=str(link), interface=link.b.interface)
    for node in network.nodes:
        for interface in node.addressed:
            ring = network.segment(node.name, interface.name)
            far, theirs = ring[(ring.index((node, interface)) + 1) % len(ring)]
            cable = str(network.link(node.name, interface.name)) if interface in node.interfaces else None
            yield from load_checks(node, far, theirs.ip or "", cable) if far is not node else ()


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


async def _visits(lab: Lab, network: Network, site: Node) -> list[Check]:
    if not (site.has(Website) and (text := await observe.page_marker(lab, site))):
        return []
    clients = (host for host in network.with_role("host") if may_visit(network, host, site))
    return [Fetch(node=host.name, peer=site.name, url=site.feature(Website).url, text=text) for host in clients]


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
        "Some nodes aren't meant to reach each other." * bool(network.apart),
        f"All {meshed} should reach each other." * (len(network.meshed) > 1 and not network.apart),
        "Each node named hub_… is a plain bridge that stands for one LAN." * bool(draft.hubs),
        "There is no route to the Internet.",
    ]
    return " ".join(filter(None, sentences))


def _protocols_in(network: Network) -> list[type[RoutingProtocol]]:
    return [kind for kind in kinds_in(network) if issubclass(kind, RoutingProtocol)]
