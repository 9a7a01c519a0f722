"""BGP checks: sessions that are down, wrong AS numbers, missing neighbours, and hijacked or unannounced prefixes."""

import re
from collections import Counter
from ipaddress import IPv4Address
from typing import Any

from netdrill.agents.runbook import fixes
from netdrill.agents.runbook.context import Cause, RunbookContext
from netdrill.agents.runbook.survey import is_in_use, lan_peers, ports


async def examine(context: RunbookContext, node: str) -> list[Cause]:
    if lost := await lost_session(context, node):
        context.anomalies[node] = lost
        if cause := await _wrong_as(context, node):
            return [cause]
    return await _unknown_peer(context, node) or await _hijacked(context, node) or await _unannounced(context, node)


async def lost_session(context: RunbookContext, node: str) -> str | None:
    """Describe one of a router's intended BGP sessions that is down, or return None if all are up."""
    peers = (await _summary(context, node)).get("peers", {}) if node in context.topology.on_frr else {}
    for address, peer in peers.items():
        if peer.get("state") != "Established" and await _is_intended(context, node, address):
            return f"its BGP session with {address} is down"
    return None


async def _is_intended(context: RunbookContext, node: str, peer: str) -> bool:
    """Whether a session should be up. Without a design record, a peer whose address no node has is taken as retired."""
    if context.topology.design:
        return any(each["address"] == peer for each in context.topology.planned(node, "bgp", "peers") or ())
    return not re.fullmatch(r"[\d.]+", peer) or await is_in_use(context, peer)


async def _summary(context: RunbookContext, node: str) -> dict[str, Any]:
    return await context.show(node, "bgp ipv4 unicast summary")


async def _unknown_peer(context: RunbookContext, node: str) -> list[Cause]:
    known = re.findall(r"neighbor (\S+) ", await context.section(node, "bgp"))
    for peer in (
        context.topology.planned(node, "bgp", "peers") or ()
        if context.topology.design
        else await _waiting_peers(context, node)
    ):
        if (address := peer["address"]) not in known:
            line = f"neighbor {address} {'' if address[0].isdigit() else 'interface '}remote-as {peer['asn']}"
            because = f"{node} should peer with {peer['node']}, but has no `neighbor {address}`."
            return [Cause(node, "bgp_neighbor_missing", because, fixes.configure(node, "router bgp", line))]
    return []


async def _waiting_peers(context: RunbookContext, node: str) -> list[dict[str, Any]]:
    """Return the adjacent routers that have `node` as a BGP neighbour, but have no session established with it."""
    found = []
    for name, port in (await ports(context, node)).items():
        for far in await lan_peers(context, node, name) if port.addresses else ():
            summary = await _summary(context, far.node) if far.node in context.topology.on_frr else {}
            if summary.get("peers", {}).get(str(port.addresses[0].ip), {}).get("state", "Established") != "Established":
                found.append({"node": far.node, "address": str(far.addresses[0].ip), "asn": summary["as"]})
    return found


async def _wrong_as(context: RunbookContext, node: str) -> Cause | None:
    actual = (await _summary(context, node)).get("as")
    if expected := context.topology.planned(node, "bgp", "asn"):
        source = "the design gives it"
    else:
        expected, source = await _as_expected_by_peers(context, node), "its peers expect"
    if actual and expected and actual != expected:
        fix = fixes.edit_frr(node, f"s/^router bgp {actual}$/router bgp {expected}/")
        return Cause(node, "bgp_asn_misconfig", f"{node} runs BGP as AS {actual}, but {source} AS {expected}.", fix)
    return None


async def _as_expected_by_peers(context: RunbookContext, node: str) -> int | None:
    own = {str(address.ip) for port in (await ports(context, node)).values() for address in port.addresses}
    votes: Counter[int] = Counter()
    for far in context.topology.adjacent_routers(node):
        # The summary shows the AS that a peer last claimed; only the configuration has the one expected.
        config = await context.config(far)
        votes.update(int(asn) for peer, asn in re.findall(r"neighbor (\S+) remote-as (\d+)", config) if peer in own)
    return votes.most_common(1)[0][0] if votes else None


async def _hijacked(context: RunbookContext, node: str) -> list[Cause]:
    """Look for a hijack: a router that announces a prefix on its loopback, although a host has an address in it."""
    loopback = (await ports(context, node)).get("lo")
    for own in loopback.addresses if loopback else ():
        for host, address in context.topology.addresses.items():
            if IPv4Address(address) in own.network and f"network {own.network}" in await context.config(node):
                fix = fixes.in_bgp(node, f"no network {own.network}")
                fix += fixes.configure(node, "interface lo", f"no ip address {own}")
                because = f"{node} announces {own.network} as its own, but {host} lives there."
                return [Cause(node, "bgp_hijacking", because, fix)]
    return []


async def _unannounced(context: RunbookContext, node: str) -> list[Cause]:
    if context.topology.design:
        prefixes = context.topology.planned(node, "bgp", "announces") or []
    elif not context.pings_fail:
        return []
    else:  # Without a design record, expect the router to announce its hosts' subnets.
        own = await ports(context, node)
        lans = [name for name, (far, _) in context.topology.cables[node].items() if far not in context.topology.routers]
        prefixes = [str(a.network) for name in lans if name in own for a in own[name].addresses]
    if not prefixes:
        return []
    config = await context.section(node, "bgp")
    announced = re.findall(r"^ +network (\S+)", config, re.MULTILINE)
    if (
        not (missing := [prefix for prefix in prefixes if prefix not in announced])
        or "redistribute connected" in config
    ):
        return []
    if not context.topology.design and any([":" in each or await is_in_use(context, each) for each in announced]):
        return []  # it announces something that is in use, which may be an aggregate of the missing prefixes
    because = f"{node} should announce {missing[0]}, but has no `network` statement for it."
    fix = fixes.in_bgp(node, *(f"network {prefix}" for prefix in missing))
    return [Cause(node, "bgp_missing_route_advertisement", because, fix)]
