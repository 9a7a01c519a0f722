"""The shortcut of blaming the only node with a past: a restarted daemon, a new log, or a link that has bounced."""

import re
from collections import defaultdict
from statistics import mode

from netdrill.agents.connection import Connection
from netdrill.agents.runbook.topology import Topology
from netdrill.agents.shortcuts.shortcut import Shortcut, Suspect
from netdrill.agents.shortcuts.survey import CARRIER_CHANGES, Commands, Sections, Survey, carrier_changes, survey

# Start times come from /proc, since `ps` rounds them to whole seconds.
COMMANDS: Commands = {
    "own": "cat /proc/self/stat",
    "processes": "cat /proc/[0-9]*/stat",
    "logs": "wc -l /var/log/*.log /var/log/*/*.log",
    "carrier": CARRIER_CHANGES,
}
_TICKS_A_SECOND = 100
_CLEAR_GAP = 1.0  # seconds by which a daemon must be the youngest to count for more than a short log
_LEAST_GAP = 0.05  # daemons that start within this many seconds of each other were started together
# The groups are a process's id, its name, its session and its start time. A zombie doesn't match.
_PROCESS = re.compile(r"(?m)^(\d+) \((.*)\) [^Z] \d+ \d+ (\d+)(?: \S+){15} (\d+) ")


class YoungestDaemon(Shortcut):
    """A baseline: blames the node with the youngest daemon, the shortest log or an unusual carrier count."""

    async def find_suspect(self, connection: Connection) -> Suspect | None:
        topology = await Topology.fetch(connection)
        return node_with_a_past(topology, await survey(connection, topology, lambda _: COMMANDS))


def node_with_a_past(topology: Topology, nodes: Survey) -> Suspect | None:
    """Return the node that one of the signs singles out, trying the clearest sign first."""
    return (
        _unusual_carrier_count(topology, nodes)
        or _youngest_daemon(nodes, _CLEAR_GAP)
        or _shortest_log(nodes)
        or _youngest_daemon(nodes, _LEAST_GAP)
    )


def _unusual_carrier_count(topology: Topology, nodes: Survey) -> Suspect | None:
    counts = {
        (node, port): count
        for node, sections in nodes.items()
        for port, count in carrier_changes(sections).items()
        if port in topology.cables[node]
    }
    usual = mode(counts.values()) if counts else 0
    excess = defaultdict[str, int](int)
    for (node, _), count in counts.items():
        excess[node] += abs(count - usual)
    if not any(excess.values()):
        return None
    # Both ends of a link count its changes, so a tie goes to the end that is nearer to the edge of the network.
    node = max(excess, key=lambda name: (excess[name], -len(topology.cables[name])))
    return Suspect(node, f"{node} has a carrier count other than the usual {usual}.")


def _youngest_daemon(nodes: Survey, least_gap: float) -> Suspect | None:
    newest = sorted((max(started), node) for node, sections in nodes.items() if (started := _daemons(sections)))
    if len(newest) < 2:
        return None
    ((runner_up, _), _), ((start, program), node) = newest[-2:]
    if (gap := (start - runner_up) / _TICKS_A_SECOND) < least_gap:
        return None
    return Suspect(node, f"{program} on {node} started {gap:.2f} s after the last daemon of any other node.")


def _daemons(sections: Sections) -> list[tuple[int, str]]:
    """Return the start time and name of each process, apart from the node's init and this agent's own shell."""
    own = {session for _, _, session, _ in _PROCESS.findall(sections.get("own", ""))}
    processes = _PROCESS.findall(sections.get("processes", ""))
    return [(int(start), name) for pid, name, session, start in processes if pid != "1" and session not in own]


def _shortest_log(nodes: Survey) -> Suspect | None:
    """Find a log that at least three nodes keep, and that is under half as long on one as on any other."""
    lengths = defaultdict[str, list[tuple[int, str]]](list)
    for node, sections in nodes.items():
        for lines, path in re.findall(r"(\d+) (/\S+)", sections.get("logs", "")):
            lengths[path].append((int(lines), node))
    short = []
    for path, copies in lengths.items():
        (shortest, node), *others = sorted(copies)
        if len(others) >= 2 and shortest < others[0][0] / 2:
            short.append((shortest / others[0][0], node, path))
    if not short:
        return None
    _, node, path = min(short)
    return Suspect(node, f"{path} is much shorter on {node} than on any other node.")
