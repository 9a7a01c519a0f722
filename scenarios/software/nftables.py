"""A firewall's rules, from the subnets that it is to keep apart, and its address translation."""

from collections.abc import Iterator

from netdrill.core.network import Network, Node
from netdrill.scenarios.software.service import Service, program, text


def services(network: Network, node: Node) -> Iterator[Service]:
    ways = (way for a, b in node.separates for way in ((a, b), (b, a)))
    drops = [f"ip saddr {source} ip daddr {destination} counter drop" for source, destination in ways]
    hiding = [f'oifname "{node.nat}" counter masquerade'] * bool(node.nat)
    if tables := _table("inet", "filter", "forward", 0, drops) + _table("ip", "nat", "postrouting", 100, hiding):
        yield Service("nftables", program("nftables"), {"/etc/nftables.conf": text("flush ruleset", *tables)})


def _table(family: str, kind: str, hook: str, priority: int, rules: list[str]) -> list[str]:
    chain = [f"        {line}" for line in (f"type {kind} hook {hook} priority {priority};", *rules)]
    return ["", f"table {family} {kind} {{", f"    chain {hook} {{", *chain, "    }", "}"] if rules else []
