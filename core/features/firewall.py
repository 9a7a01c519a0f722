"""A firewall that blocks traffic between subnets, source NAT, and rules of any other kind. One service loads all."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from netdrill.core.feature import Feature, Service
from netdrill.core.features.service import output_of, program, text
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node

CONFIG = "/etc/nftables.conf"

_PRIORITIES = {"prerouting": -100, "forward": 0, "postrouting": 100}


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

    @classmethod
    async def observe(cls, lab: Lab, network: Network, node: Node) -> Self | None:
        rules = await output_of(lab, node, "nft", "list", "ruleset") if len(node.addressed) > 1 else ""
        found = re.search(r'(?i)\boif(?:name)? "([^"]+)".*\bmasquerade\b', rules)
        return cls(found[1]) if found else None


@dataclass(frozen=True)
class NftRules(Feature):
    """Rules in nftables' own syntax, for a stateful firewall or for NAT that the other features can't describe."""

    key, order = "nft_rules", 7

    forward: tuple[str, ...] = ()
    destination_nat: tuple[str, ...] = ()
    source_nat: tuple[str, ...] = ()

    @property
    def is_stateful(self) -> bool:
        """Whether it drops the packets of a connection whose start it hasn't seen."""
        return any(rule.startswith("ct state invalid") for rule in self.forward)

    def design(self) -> object:
        """A design record says what the rules must achieve, in the lab's description, and not how they are written."""
        return None


@dataclass(frozen=True)
class Nftables(Feature):
    """The service that loads the rules of a node's Firewall, Nat and NftRules features."""

    key, order = "nftables", 10
    kernel_features = ("nftables", "NAT")

    @classmethod
    def implied(cls, network: Network, node: Node) -> Self | None:
        return cls() if node.has(Firewall) or node.has(Nat) or node.has(NftRules) else None

    def services(self, network: Network, node: Node) -> Iterator[Service]:
        drops = [
            f"{family} saddr {source} {family} daddr {destination} counter drop"
            for a, b in (node.feature(Firewall).denied if node.has(Firewall) else ())
            for source, destination in ((a, b), (b, a))
            for family in ["ip6" if ":" in source else "ip"]
        ]
        translations = [f'oifname "{node.feature(Nat).outside}" counter masquerade'] if node.has(Nat) else []
        own = node.feature(NftRules) if node.has(NftRules) else NftRules()
        tables = [
            *_table("inet", "filter", forward=(*drops, *own.forward)),
            *_table("ip", "nat", prerouting=own.destination_nat, postrouting=(*own.source_nat, *translations)),
        ]
        yield Service("nftables", program("nftables"), {CONFIG: text("flush ruleset", *tables)})


def _table(family: str, kind: str, **rules_by_hook: tuple[str, ...]) -> list[str]:
    lines = []
    for hook, rules in rules_by_hook.items():
        chain = (f"        {line}" for line in (f"type {kind} hook {hook} priority {_PRIORITIES[hook]};", *rules))
        lines += [f"    chain {hook} {{", *chain, "    }"] if rules else []
    return ["", f"table {family} {kind} {{", *lines, "}"] if lines else []
