"""The shortcut of comparing nodes that should be alike, and blaming the one that differs most."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial

from netdrill.agents.connection import Connection
from netdrill.agents.runbook.topology import Topology
from netdrill.agents.shortcuts.shortcut import Shortcut, Suspect
from netdrill.agents.shortcuts.survey import STATE, Commands, Sections, Survey, addresses, interfaces, survey

_Line = tuple[str, str]  # the file or section that a line is from, and its masked text
_Lines = set[_Line]

_FOLDERS = ("bind", "dhcp", "keepalived", "nginx", "p4", "wireguard")
_FILES = ("/etc/resolv.conf", "/etc/frr/daemons", *(f"/etc/{folder}/*" for folder in _FOLDERS))
_ADDRESS = r"\b\d+\.\d+\.\d+\.\d+\b"
_UNREMARKABLE = r"[0-9a-f-]{36}|qdisc (noqueue|pfifo_fast) .*|\S+ +active"  # a UUID, a default queue, a running service
# The weights of a line that only one node in the lab has, of a common line that a node lacks, and of other differences.
_UNIQUE, _MISSING, _FAINT = 1.0, 0.7, 0.25
_LEAST_SCORE = 0.5
# What rightly differs between siblings, and the text that replaces it.
_MASKS = (
    (r"^\s*(#|!|//).*", ""),  # a comment
    (r"\b([0-9a-f]{2}:){5}[0-9a-f]{2}\b", "MAC"),
    (r"\b[0-9a-f]{1,4}:[0-9a-f:]*:[0-9a-f]*", "ADDRESS6"),
    (_ADDRESS, "ADDRESS"),
    (r"[\w+/]{43}=", "KEY"),
    (r"\b(router bgp|remote-as|local-as|seq|priority|virtual_router_id|refcnt|seed|nhid) \d+", r"\1 N"),
    (r"(?<= )\d+(?= .*=>| =>)|(?<==> ).*", "N"),  # the keys and values of a P4 table's entry
    (r"^(qdisc \S+) \w+:", r"\1"),
    (r"\b(eth|e\d+-|br|bond|vlan|wg)\d+\b", "PORT"),
    (r"(?<=[A-Za-z_])\d+", "N"),  # the number in a name
    (r"\s+", " "),
)


class OddSibling(Shortcut):
    """A baseline: blames the node whose configuration differs most from that of the others in its role."""

    async def find_suspect(self, connection: Connection) -> Suspect | None:
        topology = await Topology.fetch(connection)
        return odd_sibling(topology, await survey(connection, topology, partial(commands_for, topology)))


def commands_for(topology: Topology, node: str) -> Commands:
    """Return the commands that show a node's configuration files, its running configuration and its state."""
    commands = {**STATE, "files": f"tail -v -n +1 {' '.join(_FILES)}"}
    if node in topology.on_frr:
        commands["frr"] = "vtysh -c 'show running-config'"
    if node in topology.of_kind("ovs"):
        commands["flows"] = f"ovs-ofctl --no-stats dump-flows {node}"
        commands["controller"] = f"ovs-vsctl get-controller {node}"
    if node in topology.of_kind("vlan"):
        commands["vlans"] = "ovs-vsctl show"
    return commands


def odd_sibling(topology: Topology, nodes: Survey) -> Suspect | None:
    """Return the node that differs most from its siblings, or None if none differs enough.

    Each file or section is compared on its own. Its weight is shared among the siblings that differ as much there,
    because a file that is different everywhere singles nobody out.
    """
    in_use = {address for sections in nodes.values() for address in addresses(sections)}
    names = re.compile(rf"\b({'|'.join(map(re.escape, sorted(nodes, key=len, reverse=True)))})\b")
    lines = {node: _masked(sections, names, in_use) for node, sections in nodes.items()}
    holders = Counter(line for own in lines.values() for line in own)
    siblings = {node: _siblings(topology, node) for node in nodes}
    differences = {}
    for node, others in siblings.items():
        found = _differences(lines[node], [lines[each] for each in others], holders)
        # Nodes of different roles can share their kind of state, but not their configuration.
        same_role = all(_role(topology, each) == _role(topology, node) for each in others)
        differences[node] = {source: each for source, each in found.items() if same_role or source in STATE}
    ranked = []
    for node, by_source in differences.items():
        scores = []
        for source, (weight, text) in by_source.items():
            rivals = sum(differences[each].get(source, (0, ""))[0] >= weight for each in siblings[node])
            scores.append((weight / (1 + rivals), source, text))
        if scores and max(scores)[0] >= _LEAST_SCORE:
            ranked.append((max(scores), sum(score for score, _, _ in scores), node))
    if not ranked:
        return None
    (_, source, text), _, node = max(ranked, key=lambda each: (each[0][0], each[1]))
    return Suspect(node, f"{node} differs most from its siblings. In {source} it {text[:200]}")


def _role(topology: Topology, node: str) -> list[str]:
    return [heading for heading, members in topology.groups.items() if node in members]


def _siblings(topology: Topology, node: str) -> list[str]:
    """Return the other nodes that are most like a node.

    The closest have the same role, the same name apart from its numbers, and as many ports. Failing those, any of the
    same role will do, and failing those, any other routers, switches or hosts, whichever the node is.
    """
    routers, switches = topology.routers, topology.of_kind("switches")

    def traits(name: str) -> tuple[object, ...]:
        stem = re.sub(r"\d+|(?<=[_-])[a-z](?![a-z])", "", name)
        family = "router" if name in routers else "switch" if name in switches else "host"
        return family, _role(topology, name), stem, len(topology.cables[name])

    own, others = traits(node), {name: traits(name) for name in sorted(topology.nodes) if name != node}
    closest_first = ([name for name, theirs in others.items() if theirs[:n] == own[:n]] for n in (4, 2, 1))
    return next(filter(None, closest_first), [])


def _differences(own: _Lines, siblings: list[_Lines], holders: Counter[_Line]) -> dict[str, tuple[float, str]]:
    """Return the weightiest difference in each file or section, with a few words on it.

    `holders` counts the nodes of the whole lab that have each line. Two siblings differ from each other equally, so
    the rest of the lab decides which of them is the odd one.
    """
    if siblings and not own:
        return dict.fromkeys(STATE, (2 * _UNIQUE, "shows nothing"))
    found: dict[str, tuple[float, str]] = {}
    sources = [{source for source, _ in lines} for lines in (own, *siblings)]
    for line in sorted(own.union(*siblings)):
        source, text = line
        # Only nodes that run the same software can be expected to have the same file.
        peers = [
            each for each, has in zip(siblings, sources[1:], strict=True) if each and (source in has or source in STATE)
        ]
        if not peers or not (source in sources[0] or source in STATE):
            continue
        if line in own and not any(line in peer for peer in peers):
            weight, words = (_UNIQUE if holders[line] == 1 else _FAINT), f"has: {text}"
        elif line not in own and all(line in peer for peer in peers):
            weight, words = (_MISSING if holders[line] > 1 else _FAINT), f"lacks: {text}"
        else:
            continue
        weight *= 1 + min(len(peers), 4) / 10  # the more siblings agree, the odder the one that doesn't
        found[source] = max(found.get(source, (0.0, "")), (weight, words))
    return found


def _masked(sections: Sections, names: re.Pattern[str], in_use: set[str]) -> _Lines:
    """Return a node's lines, with names, addresses and the like replaced by placeholders."""

    def mask(text: str) -> str:
        if re.match("default via|nameserver", text):
            text = re.sub(_ADDRESS, lambda address: "NODE" if address[0] in in_use else "UNUSED_ADDRESS", text)
        text = names.sub("NODE", text)
        for pattern, placeholder in _MASKS:
            text = re.sub(pattern, placeholder, text)
        return text.strip()

    return {(source, masked) for source, text in _lines(sections) if (masked := mask(text))}


def _lines(sections: Sections) -> Iterator[_Line]:
    """Yield the lines to compare. Learned routes and the matches of flows are left out, as they vary by place."""
    for name, each in interfaces(sections).items():
        if each.addresses or each.bridge or "UP" in each.flags or name == "lo" or name.startswith("eth"):
            state = "shut" if "UP" not in each.flags else "no carrier" if "NO-CARRIER" in each.flags else "up"
            yield "interfaces", f"an interface that is {state}"
        if name.startswith("eth"):
            yield "interfaces", f"mtu {each.mtu}"
    held = [address for name, each in interfaces(sections).items() if name != "lo" for address in each.addresses]
    if len(held) == 1:  # the prefix lengths of a node with several addresses depend on its place
        yield "addresses", held[0]
    elif sections and not held:
        yield "interfaces", "no address"
    flows = re.findall(r"(priority=\d+).* (actions=[A-Za-z_]+)", sections.get("flows", ""))
    yield from (("flows", " ".join(kind)) for kind in set(flows))
    for section, output in sections.items():
        source = section
        for line in output.splitlines():
            if section == "files" and (header := re.fullmatch(r"==> (.*) <==", line)):
                source = header[1]
            elif section == "routes":
                if not re.search(r"^\s|proto (kernel|bgp|ospf|rip|isis)", line):
                    yield source, line
            elif section not in ("interfaces", "flows") and not re.fullmatch(_UNREMARKABLE, line):
                yield source, line
