"""WireGuard: does a server know every host that takes it for a peer?"""

from netdrill.agents.runbook.desk import Cause, Desk


async def examine(desk: Desk, node: str) -> list[Cause]:
    if node not in desk.site.called("vpn"):
        return []
    own, admitted = await _keys(desk, node, "public-key"), await _keys(desk, node, "peers")
    for host in desk.site.addresses:
        if own & await _keys(desk, host, "peers") and not admitted & await _keys(desk, host, "public-key"):
            because = f"{host} has {node} as its peer, but {node} doesn't have {host}'s key."
            return [Cause(node, "host_vpn_membership_missing", because)]
    return []


async def _keys(desk: Desk, node: str, which: str) -> set[str]:
    return {word for word in (await desk.shell(node, f"wg show all {which}")).split() if word.endswith("=")}
