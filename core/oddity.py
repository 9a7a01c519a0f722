"""Oddities: harmless settings that look like the evidence of a fault, as every long-lived network has."""

import random
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from ipaddress import IPv4Network

from netdrill.core.checks import Check
from netdrill.core.production import Exchange

_PRIVATE = tuple(map(IPv4Network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10")))
_PREFIX = re.compile(r"\b(\d{1,3}\.\d{1,3}\.\d{1,3})\.\d{1,3}(?:/(\d{1,2}))?")


@dataclass(frozen=True)
class Insertion:
    """Text that is added to a node's file: after the first line that reads `after`, or at the end if that is empty."""

    path: str
    text: str
    after: str = ""

    def fits(self, files: Mapping[str, str]) -> bool:
        """Whether the line that it follows is there. An imported node may be configured in another way."""
        return not self.after or self.after in map(str.strip, files.get(self.path, "").splitlines())

    def applied_to(self, content: str) -> str:
        lines = content.splitlines()
        place = [*map(str.strip, lines)].index(self.after) + 1 if self.after else len(lines)
        return "".join(f"{line}\n" for line in (*lines[:place], *self.text.splitlines(), *lines[place:]))


@dataclass(frozen=True, kw_only=True)
class Oddity:
    """One harmless setting of one node, and the entry that it has in the configuration history."""

    kind: str  # each kind that fits a lab appears in it at least once
    message: str  # of its change. Oddities with the same message may be one change, made on several nodes
    search_texts: tuple[str, ...]  # found only in its lines of the node's configuration; none if it has no lines
    insertions: tuple[Insertion, ...] = ()
    commands: tuple[str, ...] = ()  # shell commands, run at boot after the node's own startup
    services: tuple[str, ...] = ()  # to start at boot
    checks: tuple[Check, ...] = ()  # that fail if it is removed
    at_deployment: tuple[str, ...] = ()  # shell commands, run whenever a fault is injected or could have been
    probes: tuple[Exchange, ...] = ()  # that the monitoring has for it
    raises_alert: bool = False  # if so, its change can't be dated later than its alert, which fires from the boot


class Draw(random.Random):
    """The seeded choices with which oddities are made. It also hands out addresses that the lab doesn't use."""

    def __init__(self, seed: str, texts: Iterable[str]) -> None:
        """Any address or prefix that is written in one of the `texts` counts as used."""
        super().__init__(seed)
        written = {(start, min(int(length or 24), 24)) for text in texts for start, length in _PREFIX.findall(text)}
        self._used = {
            IPv4Network(f"{start}.0/{length}", strict=False)
            for start, length in written
            if length >= 12 and all(part == str(int(part)) and int(part) < 256 for part in start.split("."))
        }
        self._given: set[IPv4Network] = set()

    def unused_prefix(self) -> IPv4Network:
        """A private /24 that overlaps nothing in the lab, and that hasn't been handed out before."""
        while True:
            block = self.choice(_PRIVATE)
            prefix = IPv4Network((int(block[self.randrange(block.num_addresses)]), 24), strict=False)
            covering = (prefix.supernet(new_prefix=length) for length in range(12, 25))
            if prefix not in self._given and self._used.isdisjoint(covering):
                self._given.add(prefix)
                return prefix

    def unused_address(self) -> str:
        """An address in a prefix of its own, from `unused_prefix`."""
        return str(self.unused_prefix()[self.randrange(100, 250)])

    def mac(self) -> str:
        return "02:" + self.randbytes(5).hex(":")
