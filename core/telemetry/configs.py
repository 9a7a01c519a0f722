"""Reading a node's configuration for the history: its files in /etc, and its kernel's settings as text."""

import re
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import groupby
from typing import Any

from netdrill.core.features.service import text
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node
from netdrill.core.platforms.linux import SHOW_MANUAL_SETTINGS, manual_settings
from netdrill.core.production import Edit
from netdrill.core.realism.linux import SYSCTLS

Config = dict[str, str]  # the text of each file, by its path without the leading slash

RUNNING = "running-config"

_LARGEST_FILE, _MOST_FILES = 64 << 10, 32
_READ = r"""
ip -json -batch -
printf '\0'; tc qdisc show; printf '\0'; nft --stateless list $1 2>/dev/null; printf '\0'; eval "$2"
for path in "${@:3}"; do printf '\0'; IFS= read -rd '' content <"$path"; printf %s "$content"; content=; done
"""
_SETTINGS = ("net.ipv4.ip_forward", *SYSCTLS)
_SECRET = re.compile(r"(?m)^(\s*PrivateKey *= *).*")
_CLOSERS = ("}", "exit")


async def read(lab: Lab, network: Network, node: Node) -> Config:
    """Read what is configured on a node. What DHCP, VRRP and routing protocols have set is left out."""
    paths = [path for path, content in node.files.items() if is_config(path, content)][:_MOST_FILES]
    rules = "table inet filter" if node.is_clustered else "ruleset"  # a cluster's proxy keeps rewriting its own
    commands = "\n".join(feature.show_config for feature in node.features.values())
    sysctls = [f"/proc/sys/{name.replace('.', '/')}" for name in _SETTINGS]
    script = ["bash", "-c", _READ, "bash", rules, commands, *sysctls, *paths]
    output = await lab.run(node.name, script, stdin=SHOW_MANUAL_SETTINGS, timeout=60)
    tables, queues, filters, others, *contents = output.stdout.decode(errors="replace").split("\0")
    links, routes, neighbours = manual_settings(tables)
    static = (each for each in neighbours if "protocol" not in each)  # FRR adds permanent entries for EVPN and BGP
    lines = [
        *(f"sysctl {name}={value.strip()}" for name, value in zip(_SETTINGS, contents, strict=False)),
        *(line for link in sorted(links, key=lambda link: link["ifname"]) for line in _interface(network, node, link)),
        *(_route(route) for route in routes if not any(port.leased for port in node.interfaces)),
        *sorted(f"arp {each['dst']} {each.get('lladdr')} {each['dev']}" for each in static),
        *(re.sub(r" refcnt \d+", "", line).strip() for line in queues.splitlines() if "noqueue" not in line),
        *_rules(filters),
        *map(str.strip, others.splitlines()),
    ]
    files = zip(paths, contents[len(_SETTINGS) :], strict=True)
    return {RUNNING: text(*lines)} | {path[1:]: _SECRET.sub(r"\1<removed>", content) for path, content in files}


def before(config: Config, edits: Sequence[Edit]) -> Config:
    """The configuration as it was before a past change made these edits."""
    edited = {path: reduce(_before, reversed(edits), content) for path, content in config.items()}
    return {path: content for path, content in edited.items() if content}


def _before(content: str, edit: Edit) -> str:
    if not any(wanted in content for wanted in edit.search_texts):
        return content
    parts = []
    for is_edited, run in groupby(_flagged(content, edit.search_texts), key=lambda pair: pair[0]):
        lines = text(*(line for _, line in run))
        old_lines = "".join(lines.replace(edit.address, old) for old in edit.old_addresses)
        parts.append({"add": "", "alter": old_lines, "remove": lines + old_lines}[edit.action] if is_edited else lines)
    return "".join(parts)


def _flagged(content: str, search_texts: Sequence[str]) -> Iterator[tuple[bool, str]]:
    """Yield each line, with whether it has one of the texts or is in the block of a line that has."""
    depth = None  # the indentation of the line that began the present block
    # A text that ends in a digit mustn't match a longer number, as `eth1` would `eth10`.
    pattern = "|".join(re.escape(wanted) + r"(?!\d)" * wanted[-1].isdigit() for wanted in search_texts)
    for line in content.splitlines():
        indent = len(line) - len(line.lstrip())
        if depth is not None and indent > depth:
            yield True, line
            continue
        is_closer, is_found = indent == depth and line.strip() in _CLOSERS, bool(re.search(pattern, line))
        depth = indent if is_found else None
        yield is_found or is_closer, line


def is_config(path: str, content: str) -> bool:
    """Whether a node's file is configuration, and not a program or a key."""
    is_secret = "PRIVATE KEY" in content or path.startswith("/etc/kubernetes/")
    is_program = content.startswith("#!") or path.endswith(".py")
    return path.startswith("/etc/") and len(content) <= _LARGEST_FILE and not (is_secret or is_program)


def _interface(network: Network, node: Node, link: dict[str, Any]) -> Iterator[str]:
    planned = {port.name: port for port in (*node.interfaces, *node.bridges, *node.svis)}
    port = planned.get(name := link["ifname"])
    if not (port or name == "lo" or re.fullmatch(r"eth\d+", name)):
        return  # a daemon has made it
    yield f"interface {name}"
    if port in node.interfaces:
        yield f" mac-address {link['address']}"
    if link["mtu"] != 1500 and name != "lo":
        yield f" mtu {link['mtu']}"
    for address in link["addr_info"] if not (port and port.leased) else ():
        is_virtual = port and port.vrrp and port.vrrp.address == address["local"]
        if address["scope"] == "global" and not is_virtual:
            yield f" ip address {address['local']}/{address['prefixlen']}"
    if "UP" not in link["flags"]:
        yield " shutdown"


def _route(route: dict[str, Any]) -> str:
    words = ("ip route", route["dst"], route.get("type"), route.get("gateway"), route.get("dev"))
    return " ".join(filter(None, words))


def _rules(ruleset: str) -> Iterator[str]:
    """Yield each nftables rule, and each policy of dropping, on one line with its table and chain."""
    table = chain = ""
    for line in map(str.strip, ruleset.splitlines()):
        if line.startswith("table "):
            table = line[6:-2]
        elif line.startswith("chain "):
            chain = line[6:-2]
        elif line not in ("", "}") and not line.endswith("policy accept;"):
            yield f"nft {table} {chain} {line}"
