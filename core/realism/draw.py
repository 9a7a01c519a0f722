"""Drawing the production version of a lab. Only the lab and the seed are known here, and never the fault."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from netdrill.core import registry
from netdrill.core.features.service import text
from netdrill.core.network import Network, Node
from netdrill.core.oddity import Draw, Oddity
from netdrill.core.production import Production, Realism, realism_named
from netdrill.core.realism import events, exchanges, files, linux
from netdrill.core.realism.history import can_be_newest, past_changes
from netdrill.core.realism.links import link_history
from netdrill.core.system import codec

_FEWEST_IN_A_LAB, _FEWEST_ON_A_NODE = 30, 3  # oddities
_NODES_WITH_EACH_KIND = 2


def with_realism(network: Network, realism: Realism, seed: int) -> Network:
    """Return a clean network as it is, or with the oddities, history, traffic and monitoring that `seed` gives it."""
    if realism_named(realism) == "clean":
        return network
    draw = Draw(f"production/{network.name}/{seed}", [codec.dumps(network)])
    # A vendor's image takes no files of ours, and a node that has no login has no history that could be seen.
    editable = [node for node in network.nodes if node.platform != "srl" and node.name not in network.limits.no_login]
    chosen = _choose({node.name: _candidates(network, node, draw) for node in editable}, draw)
    links = link_history(network, draw)
    nodes = (
        _with_oddities(network, node, chosen[node.name], links.startup(node.name), draw)
        if node.name in chosen
        else node
        for node in network.nodes
    )
    checks = (check for own in chosen.values() for oddity in own for check in oddity.checks)
    intent = {check.id: check for check in (*network.intent, *checks)}
    network = replace(network, nodes=tuple(nodes), intent=tuple(intent.values()))
    changes = past_changes({name: [*own, *links.oddities[name]] for name, own in chosen.items()}, draw)
    traffic, probes = exchanges.traffic(network, draw), exchanges.probes(network, draw)
    probes += tuple(probe for own in chosen.values() for oddity in own for probe in oddity.probes)
    scripts = {name: text(*(line for oddity in own for line in oddity.at_deployment)) for name, own in chosen.items()}
    scripts = {name: script for name, script in scripts.items() if script}
    production = Production(seed, changes, traffic, probes, exchanges.flow_exporters(network, draw), scripts)
    return replace(network, production=production)


def _candidates(network: Network, node: Node, draw: Draw) -> list[Oddity]:
    found = [*linux.oddities(network, node, draw), *events.oddities(node, draw)]
    for feature in node.features.values():
        with registry.blaming(feature.key):
            found += feature.oddities(network, node, draw)
    return [oddity for oddity in found if all(insertion.fits(node.files) for insertion in oddity.insertions)]


def _choose(candidates: Mapping[str, Sequence[Oddity]], draw: Draw) -> dict[str, list[Oddity]]:
    """Pick each node's oddities, in random order, so that every kind is on some nodes and every node has a few."""
    by_kind: dict[str, list[tuple[str, Oddity]]] = defaultdict(list)
    for name, own in candidates.items():
        for oddity in own:
            by_kind[oddity.kind].append((name, oddity))
    chosen: dict[str, list[Oddity]] = {name: [] for name in candidates}
    for places in by_kind.values():
        for name, oddity in draw.sample(places, min(_NODES_WITH_EACH_KIND, len(places))):
            chosen[name].append(oddity)
    fewest = max(_FEWEST_ON_A_NODE, _FEWEST_IN_A_LAB // max(len(chosen), 1))
    for name, own in chosen.items():
        others = [oddity for oddity in candidates[name] if oddity not in own]
        own += draw.sample(others, len(others))[: max(fewest - len(own), 0)]
        if not any(map(can_be_newest, own)):
            own.append(draw.choice(list(filter(can_be_newest, others))))
        draw.shuffle(own)
    return chosen


def _with_oddities(network: Network, node: Node, oddities: Sequence[Oddity], first: str, draw: Draw) -> Node:
    """Put oddities into a node's files and startup. The shell commands `first` run before its own startup."""
    contents = files.varied(node.files, draw, reorder=not network.imported)
    for insertion in (insertion for oddity in oddities for insertion in oddity.insertions):
        contents[insertion.path] = insertion.applied_to(contents.get(insertion.path, ""))
    commands = [command for oddity in oddities for command in oddity.commands]
    last = text("", "( set -e", *commands, ")") if commands else ""
    services = (*node.services, *(service for oddity in oddities for service in oddity.services))
    return replace(node, files=contents, startup=first + node.startup + last, services=services)
