"""The same lab under other names and addresses, so that no answer to its cases matches a published one as text.

`internet_edge@k3f9` is `internet_edge`, with the node names and private addresses that the tag `k3f9` gives it.
"""

import random
import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from functools import partial
from ipaddress import IPv4Address, IPv4Interface, IPv4Network
from typing import Any

from netdrill.core.case import build_network, is_installed_lab, load_scenario
from netdrill.core.errors import BadInput
from netdrill.core.network import Network, Scenario, Size
from netdrill.scenarios.install import install

_NAME = re.compile(r"(?P<lab>[^@]+)@(?P<tag>[a-z0-9]{1,16})")
_SITES = (
    "ams",
    "arn",
    "bom",
    "cdg",
    "dub",
    "fra",
    "gru",
    "iad",
    "jnb",
    "lhr",
    "nrt",
    "ord",
    "sin",
    "sjc",
    "syd",
    "yyz",
)
# The bits of each private block that may be flipped. Flipping the same bits everywhere keeps every prefix whole.
_BLOCKS = {"10.0.0.0/8": 0x7F7F00, "172.16.0.0/12": 0x077F00, "192.168.0.0/16": 0x7F00, "100.64.0.0/10": 0x1F7F00}
_ADDRESS = re.compile(r"(?<![\d.])\d{1,3}(?:\.\d{1,3}){3}(?:/\d{1,2})?(?!\.?\d)")
_NEVER_NODES = ("role", "zones", "features")  # fields whose words may equal a node's name, and aren't one


def named(name: str) -> Scenario | None:
    """The lab for a name of the form LAB@TAG, or None for any other name."""
    if not (found := _NAME.fullmatch(name)) or not is_installed_lab(found["lab"]):
        return None
    original = load_scenario(found["lab"])
    return Scenario(original.summary, partial(_build, name, found["lab"]), original.sizes)


def without_tag(name: str) -> str:
    """The LAB of a name of the form LAB@TAG. Any other name is returned unchanged."""
    return found["lab"] if (found := _NAME.fullmatch(name)) else name


def _build(name: str, lab: str, size: Size | None) -> Network:
    network = build_network(lab, size)
    plan = replace(network, nodes=tuple(replace(node, files={}, startup="", services=()) for node in network.nodes))
    if install(plan) != network or any(node.is_programmed or node.is_clustered for node in network.nodes):
        raise BadInput(f"{lab} can't be renamed, because it has programs or files with its names and addresses in them")
    renaming = _Renaming(network, random.Random(name))
    return replace(install(renaming.of(plan)), name=name, brief=renaming.in_prose(network.brief))


class _Renaming:
    """One choice of new names and addresses for a network."""

    def __init__(self, network: Network, dice: random.Random) -> None:
        site = f"{dice.choice(_SITES)}{dice.randrange(1, 10)}"
        self._names = {node.name: f"{site}_{node.name}" for node in network.nodes}
        self._flips = {IPv4Network(block): dice.getrandbits(32) & bits | 0x100 for block, bits in _BLOCKS.items()}
        self._ipv6 = f"fd{dice.randrange(1, 256):02x}:"

    def of(self, value: Any, *, has_names: bool = True) -> Any:
        """A copy of any part of a network's plan, with the new names and addresses."""
        if is_dataclass(value) and not isinstance(value, type):
            parts = {each.name: self._of_field(each.name, getattr(value, each.name)) for each in fields(value)}
            return replace(value, **parts)
        if isinstance(value, Mapping):
            return {
                self.of(key, has_names=has_names): self.of(item, has_names=has_names) for key, item in value.items()
            }
        if isinstance(value, tuple):
            return tuple(self.of(item, has_names=has_names) for item in value)
        if isinstance(value, str):
            return self._names[value] if has_names and value in self._names else self._readdressed(value)
        return value

    def in_prose(self, text: str) -> str:
        """A description with the new addresses and names. A name that is an ordinary word, like `core`, is kept."""
        return self._readdressed(re.sub(r"\w*[\d_]\w*", lambda word: self._names.get(word[0], word[0]), text))

    def _of_field(self, name: str, value: Any) -> Any:
        if name == "link" and value:
            return re.sub(r"(?:^|(?<=--))[\w-]+?(?=:)", lambda node: self._names[node[0]], value)
        return self.of(value, has_names=name not in _NEVER_NODES)

    def _readdressed(self, text: str) -> str:
        return _ADDRESS.sub(self._address, text).replace("fd00:", self._ipv6)

    def _address(self, found: re.Match[str]) -> str:
        old = IPv4Interface(found[0])
        new = IPv4Address(int(old.ip) ^ next((flip for block, flip in self._flips.items() if old.ip in block), 0))
        if "/" not in found[0]:
            return str(new)
        address = IPv4Interface((new, old.network.prefixlen))
        return str(address.network if old.ip == old.network.network_address else address)
