"""A stand-in for SR Linux's `sr_cli`. It keeps a configuration, and refuses whatever its grammar doesn't have.

The grammar is a small part of the YANG models of SR Linux 24.10 (nokia/srlinux-yang-models, v24.10.3). Extend it from
those models, never from netdrill's driver, or it would repeat the driver's mistakes. It runs no protocol, so its state
datastore is the running one, and a `show` command only echoes itself.

The stand-in for Containerlab copies this file into a node, whose minimal Python has no json, shlex or dataclasses.
"""

import marshal
import os
import re
import sys
from collections.abc import Callable, Iterator
from ipaddress import IPv4Address, IPv4Interface, ip_address, ip_network
from typing import Any, NamedTuple

Type = Callable[[str], object]  # converts a word to a value, or raises ValueError
Path = tuple[tuple[Any, ...], ...]  # each step is a node's name, followed by its keys if it is a list entry
Config = dict[Path, Any]  # each leaf's value, and None for each list entry and presence container


class Refused(Exception):
    """A command that is refused, with the message for it."""


class Leaf(NamedTuple):
    type: Type
    # For a reference, the list whose entry it must name: how many steps of its own path to keep, then node names.
    refers_to: tuple[Any, ...] = ()
    many: bool = False  # a leaf-list, which is written `[ a b ]`


class Branch(NamedTuple):
    """A list, if it has keys, and otherwise a presence container. A plain container is a dict of its children."""

    keys: dict[str, Type]
    children: dict[str, Any]
    mandatory: tuple[str, ...] = ()


def matching(pattern: str, then: Type = str) -> Type:
    def convert(word: str) -> object:
        if not re.fullmatch(pattern, word):
            raise ValueError(f"doesn't match {pattern}")
        then(word)
        return word

    return convert


def one_of(words: str) -> Type:
    return matching("|".join(words.split()))


def number(low: int, high: int, *, also: str = "") -> Type:
    """The type of a whole number in a range, or of one of the words in `also`."""

    def convert(word: str) -> object:
        if word not in also.split() and not (re.fullmatch("[0-9]+", word) and low <= int(word) <= high):
            raise ValueError(f"isn't in the range {low}..{high}")
        return int(word) if word.isdigit() else word

    return convert


def _unicast(word: str) -> None:
    if (first := IPv4Interface(word).packed[0]) in (0, 127) or first >= 224:
        raise ValueError("isn't a unicast address")


_NAME = matching(r"(?! )[\w !@#$%^&()|+=`~.,/:;?-]{1,255}")
_INTERFACE = matching(
    r"mgmt0|system0|lo(1?[1-9]?\d|10\d|2[0-4]\d|25[0-5])|ethernet-[1-9]\d?/([1-9]\d?|1[01]\d|12[0-8])"
)
_PREFIX = matching(r".+/\d+", ip_network)
_AS_NUMBER = Leaf(number(1, 2**32 - 1))
_ADMIN_STATE = {"admin-state": Leaf(one_of("enable disable"))}
_COMMON = {**_ADMIN_STATE, "description": Leaf(matching(".{1,255}"))}

_SUBINTERFACE = {
    **_COMMON,
    "ipv4": {**_ADMIN_STATE, "address": Branch({"ip-prefix": matching(r".+/\d+", _unicast)}, {})},
}
_POLICY = {
    "default-action": {"policy-result": Leaf(one_of("accept reject next-policy"))},
    "statement": Branch(
        {"name": _NAME},
        {
            "match": {
                "prefix-set": Leaf(_NAME, (0, "routing-policy", "prefix-set")),
                "protocol": Leaf(one_of("aggregate arp-nd bgp bgp-evpn dhcp host isis local ospfv2 ospfv3 static")),
            },
            "action": {"policy-result": Leaf(one_of("accept reject next-statement next-policy"))},
        },
    ),
}
_PREFIX_SET = {"prefix": Branch({"ip-prefix": _PREFIX, "mask-length-range": matching(r"\d+\.\.\d+|exact")}, {})}
_POLICIES = Leaf(_NAME, (0, "routing-policy", "policy"), many=True)
_GROUP = {
    "import-policy": _POLICIES,
    "export-policy": _POLICIES,
    "peer-as": _AS_NUMBER,
    "timers": {
        "connect-retry": Leaf(number(1, 65535)),
        "hold-time": Leaf(number(3, 65535, also="0")),
        "keepalive-interval": Leaf(number(0, 21845)),
        "minimum-advertisement-interval": Leaf(number(1, 255)),
    },
}
_BGP = {
    **_ADMIN_STATE,
    "autonomous-system": _AS_NUMBER,
    "router-id": Leaf(matching(".+", IPv4Address)),
    "afi-safi": Branch({"afi-safi-name": one_of("ipv4-unicast ipv6-unicast")}, _ADMIN_STATE),
    "group": Branch({"group-name": matching(".{1,64}", _NAME)}, _GROUP),
    "neighbor": Branch(
        {"peer-address": matching(".+", ip_address)},
        {**_COMMON, "peer-as": _AS_NUMBER, "peer-group": Leaf(_NAME, (3, "group"))},
        mandatory=("peer-group",),
    ),
}
_INSTANCE = {
    "interface": Branch({"name": matching(".{1,255}")}, {}),
    "next-hop-groups": {"group": Branch({"name": _NAME}, {"blackhole": Branch({}, {})})},
    "static-routes": {
        "route": Branch({"prefix": _PREFIX}, {"next-hop-group": Leaf(_NAME, (1, "next-hop-groups", "group"))})
    },
    "protocols": {"bgp": Branch({}, _BGP, mandatory=("autonomous-system", "router-id"))},
}
_PORT = {"operator": Leaf(one_of("le ge eq")), "value": Leaf(number(0, 65535, also="bgp domain http https ssh"))}
_ACL_ENTRY = {
    "match": {
        "ipv4": {"protocol": Leaf(number(0, 255, also="icmp igmp tcp udp gre esp ah ospf pim vrrp sctp"))},
        "transport": {"source-port": _PORT, "destination-port": _PORT},
    },
    "action": {"accept": Branch({}, {}), "drop": Branch({}, {})},
}
_ACL_FILTER = {"entry": Branch({"sequence-id": number(0, 65535)}, _ACL_ENTRY)}
SCHEMA = {
    "acl": {"acl-filter": Branch({"name": _NAME, "type": one_of("ipv4")}, _ACL_FILTER)},
    "interface": Branch(
        {"name": _INTERFACE}, {**_COMMON, "subinterface": Branch({"index": number(0, 9999)}, _SUBINTERFACE)}
    ),
    "network-instance": Branch({"name": matching("[^/]{1,247}", _NAME)}, _INSTANCE),
    "routing-policy": {"policy": Branch({"name": _NAME}, _POLICY), "prefix-set": Branch({"name": _NAME}, _PREFIX_SET)},
}
FACTORY: Config = {(("acl",), ("acl-filter", "cpm", "ipv4")): None}

_SHOW = re.compile(
    r"show (version|interface brief|network-instance default (protocols bgp|route-table ipv4-unicast) summary)"
)


def _unknown(word: str, options: Any) -> Refused:
    return Refused(f"Parsing error: Unknown token '{word}'. Options are {sorted(options)}")


def _take(words: list[str], name: str, convert: Type = str) -> Any:
    """Remove the next word, and return it as a value for `name`."""
    if not words:
        raise Refused(f"Parsing error: Missing value for '{name}'")
    word = words.pop(0)
    try:
        return convert(word)
    except ValueError as error:
        raise Refused(f"Parsing error: Wrong value for '{name}': '{word}' {error}") from None


def _children(node: Any) -> dict[str, Any]:
    return node.children if isinstance(node, Branch) else {} if isinstance(node, Leaf) else node


def _node_at(path: Path) -> Any:
    node = SCHEMA
    for name, *_ in path:
        node = _children(node)[name]
    return node


def _take_path(words: list[str]) -> Path:
    """Remove the words of a path, up to a leaf's name. A list's first key is bare, and its others are named."""
    if words[:1] == ["/"]:
        del words[0]
    path: Path = ()
    while words and not isinstance(node := _node_at(path), Leaf):
        if (name := words.pop(0)) not in _children(node):
            raise _unknown(name, _children(node))
        step, child = [name], _children(node)[name]
        for key, convert in child.keys.items() if isinstance(child, Branch) else ():
            if len(step) > 1 and (word := _take(words, key)) != key:
                raise _unknown(word, [key])
            step.append(_take(words, key, convert))
        path += (tuple(step),)
    return path


def _end(words: list[str]) -> None:
    if words:
        raise _unknown(words[0], ["|"])


def _set(config: Config, words: list[str]) -> None:
    path = _take_path(words)
    if isinstance(node := _node_at(path), dict):
        raise Refused(f"Parsing error: Incomplete command. Options are {sorted(node)}")
    if isinstance(node, Leaf) and node.many:
        if len(words) < 3 or (words.pop(0), words.pop()) != ("[", "]"):
            raise Refused(f"Parsing error: Wrong value for '{path[-1][0]}': expected [ value ... ]")
        config[path] = [_take(words, path[-1][0], node.type) for _ in range(len(words))]
    elif isinstance(node, Leaf):
        config[path] = _take(words, path[-1][0], node.type)
    _end(words)
    config.update({path[:n]: None for n in range(len(path) + 1) if isinstance(_node_at(path[:n]), Branch)})


def _below(config: Config, words: list[str]) -> Config:
    """The part of a configuration that is at or below the path in `words`."""
    top = _take_path(words)
    _end(words)
    return {path: value for path, value in config.items() if path[: len(top)] == top}


def _problems(config: Config, path: Path) -> Iterator[str]:
    """What a commit finds wrong at one path: a reference that doesn't resolve, or a constraint that isn't met."""
    node, value = _node_at(path), config[path]
    if isinstance(node, Branch):
        yield from (f"{name} is mandatory" for name in node.mandatory if (*path, (name,)) not in config)
    elif node.refers_to:
        kept, *containers, listed = node.refers_to
        for name in value if node.many else [value]:
            if (*path[:kept], *((each,) for each in containers), (listed, name)) not in config:
                yield f"there is no {listed} {name}"
    match [step[0] for step in path]:
        case ["network-instance", "interface"]:
            interface, _, index = path[1][1].partition(".")
            if not index.isdigit() or (("interface", interface), ("subinterface", int(index))) not in config:
                yield f"there is no subinterface {path[1][1]}"
        case ["network-instance", "protocols", "bgp"] if config.get((*path, ("admin-state",))) != "disable":
            families = [("afi-safi", "ipv4-unicast"), ("afi-safi", "ipv6-unicast")]
            if not any(config.get((*path, family, ("admin-state",))) == "enable" for family in families):
                yield "an address family must be enabled"
        case [*_, "transport", _, "value"]:
            if config.get((*path[:-3], ("ipv4",), ("protocol",))) not in ("tcp", "udp", 6, 17):
                yield "a port needs the protocol TCP or UDP"
        case [*_, "transport", _, "operator"] if (*path[:-1], ("value",)) not in config:
            yield "an operator needs a value"


def _validate(config: Config) -> None:
    for path in config:
        for problem in _problems(config, path):
            where = " ".join(str(word) for step in path for word in step)
            raise Refused(f"Error in / {where}:\n    {problem}\nError: Commit failed")


def _tree(config: Config) -> dict[str, Any]:
    """A configuration in the shape of SR Linux's JSON, with its list entries in the order of their keys."""
    root: dict[str, Any] = {}
    for path in sorted(config):
        here = root
        for depth, (name, *keys) in enumerate(path, 1):
            if isinstance(node := _node_at(path[:depth]), Leaf):
                here[name] = config[path]
            elif keys:
                entries, entry = here.setdefault(name, []), dict(zip(node.keys, keys, strict=True))
                if not entries or not entry.items() <= entries[-1].items():
                    entries.append(entry)
                here = entries[-1]
            else:
                here = here.setdefault(name, {})
    return root


def _json(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_json(key)}: {_json(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_json, value))}]"
    return '"' + re.sub(r'["\\]', r"\\\g<0>", value) + '"' if isinstance(value, str) else str(value)


class Cli:
    """One run of the CLI on a router's configuration."""

    def __init__(self, running: Config, *, editing: bool) -> None:
        self.running = running
        self._candidate = dict(running) if editing else None

    def execute(self, line: str) -> str:
        """Run one command, and return what it prints. `info` always prints JSON."""
        words = [word.strip('"') for word in re.findall(r'"[^"]*"|\S+', line)]
        match words, self._candidate:
            case [], _:
                pass
            case ["show", *_], _ if _SHOW.fullmatch(" ".join(words)):
                return f"{line}\n"
            case ["info", "from", "running" | "state", *path], _:
                path = path[:-3] if path[-3:] == ["|", "as", "json"] else path
                return f"{_json(_tree(_below(self.running, path)))}\n"
            case ["enter", "candidate"], None:
                self._candidate = dict(self.running)
            case ["set", *rest], dict(candidate):
                _set(candidate, rest)
            case ["delete", *rest], dict(candidate) if rest:
                for gone in _below(candidate, rest):
                    del candidate[gone]
            case ["discard", "stay" | "now" as then], dict():
                self._candidate = dict(self.running) if then == "stay" else None
            case ["commit", "stay" | "now" | "save" as then], dict(candidate):
                _validate(candidate)
                said = "Nothing to commit." if candidate == self.running else "All changes have been committed."
                self.running, self._candidate = dict(candidate), candidate if then == "stay" else None
                return f"{said} {'Starting new transaction.' if then == 'stay' else 'Leaving candidate mode.'}\n"
            case _:
                raise Refused(f"Parsing error: Unknown command '{line}'")
        return ""


def main(arguments: list[str]) -> int:
    """Run the command in the arguments, or else a script from stdin, up to its first error."""
    store = os.environ.get("SR_CLI_CONFIG", "/run/sr_cli.config")
    editing = arguments[:1] == ["-ed"]
    command = " ".join(arguments[editing:])
    cli = Cli(load(store), editing=editing)
    for count, line in enumerate([command] if command else sys.stdin.read().splitlines(), 1):
        before = cli.running
        try:
            print(cli.execute(line), end="")
        except Refused as refusal:
            print(refusal if command else f"At line {count}: {refusal}", file=sys.stderr)
            return 1
        if cli.running != before:
            with open(store, "wb") as file:
                marshal.dump(cli.running, file)
    return 0


def load(store: str) -> Config:
    """The running configuration that is kept in a file."""
    if not os.path.exists(store):
        return dict(FACTORY)
    with open(store, "rb") as file:
        return dict(marshal.load(file))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
