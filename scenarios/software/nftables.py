"""A firewall's rules, from the subnets that it is to keep apart."""

from collections.abc import Iterator

from netdrill.core.network import Network, Node
from netdrill.scenarios.software.service import Service, program, text


def services(network: Network, node: Node) -> Iterator[Service]:
    if not node.separates:
        return
    ways = (way for a, b in node.separates for way in ((a, b), (b, a)))
    rules = text(
        "flush ruleset",
        "",
        "table inet filter {",
        "    chain forward {",
        "        type filter hook forward priority 0;",
        *(f"        ip saddr {source} ip daddr {destination} counter drop" for source, destination in ways),
        "    }",
        "}",
    )
    yield Service("nftables", program("nftables"), {"/etc/nftables.conf": rules})
