"""A firewall that blocks traffic between subnets, and source NAT. One nftables service has the rules of both."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from netdrill.core.feature import Feature, Service
from netdrill.core.features.service import program, text
from netdrill.core.network import Network, Node


@dataclass(frozen=True)
class Firewall(Feature):
    key, order, is_single_value = "denied_subnet_pairs", 8, True

    denied: tuple[tuple[str, str], ...]  # pairs of subnets, between which nothing may pass

    def denied_subnet_pairs(self) -> Iterable[tuple[str, str]]:
        return self.denied


@dataclass(frozen=True)
class Nat(Feature):
    key, order, is_single_value = "nat", 9, True

    outside: str  # the interface whose address the others are translated to


@dataclass(frozen=True)
class Nftables(Feature):
    """The service that loads the rules of a node's Firewall and Nat features."""

    key, order = "nftables", 10
    kernel_features = ("nftables", "NAT")

    @classmethod
    def implied(cls, network: Network, node: Node) -> Self | None:
        return cls() if node.has(Firewall) or node.has(Nat) else None

    def services(self, network: Network, node: Node) -> Iterator[Service]:
        drops = [
            f"{family} saddr {source} {family} daddr {destination} counter drop"
            for a, b in (node.feature(Firewall).denied if node.has(Firewall) else ())
            for source, destination in ((a, b), (b, a))
            for family in ["ip6" if ":" in source else "ip"]
        ]
        translations = [f'oifname "{node.feature(Nat).outside}" counter masquerade'] if node.has(Nat) else []
        tables = _table("inet", "filter", "forward", 0, drops) + _table("ip", "nat", "postrouting", 100, translations)
        yield Service("nftables", program("nftables"), {"/etc/nftables.conf": text("flush ruleset", *tables)})


def _table(family: str, kind: str, hook: str, priority: int, rules: list[str]) -> list[str]:
    chain = [f"        {line}" for line in (f"type {kind} hook {hook} priority {priority};", *rules)]
    return ["", f"table {family} {kind} {{", f"    chain {hook} {{", *chain, "    }", "}"] if rules else []
