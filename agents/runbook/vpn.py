"""The WireGuard check: a server must have the key of every host that has the server as its peer."""

from netdrill.agents.runbook import fixes
from netdrill.agents.runbook.context import Cause, RunbookContext
from netdrill.agents.runbook.survey import ports


async def examine(context: RunbookContext, node: str) -> list[Cause]:
    if node not in context.topology.of_kind("vpn"):
        return []
    own, admitted = await _keys(context, node, "public-key"), await _keys(context, node, "peers")
    for host in context.topology.addresses:
        if own & await _keys(context, host, "peers") and not admitted & await _keys(context, host, "public-key"):
            because = f"{host} has {node} as its peer, but {node} doesn't have {host}'s key."
            return [Cause(node, "host_vpn_membership_missing", because, await _admit(context, node, host))]
    return []


async def _admit(context: RunbookContext, server: str, host: str) -> fixes.Fix:
    (served, *_), (tunnel, *_) = [(await context.shell(node, "wg show interfaces")).split() for node in (server, host)]
    path, own = f"/etc/wireguard/{served}.conf", (await ports(context, host))[tunnel].addresses
    entry = [f"PublicKey = {key}" for key in await _keys(context, host, "public-key")]
    entry += [f"AllowedIPs = {address.ip}/32" for address in own]
    fix = fixes.append(server, path, "", "[Peer]", *entry) + fixes.run(server, "wg", "syncconf", served, path)
    return fix + fixes.restart(host, "wireguard")  # otherwise the host keeps using stale session keys


async def _keys(context: RunbookContext, node: str, which: str) -> set[str]:
    return {word for word in (await context.shell(node, f"wg show all {which}")).split() if word.endswith("=")}
