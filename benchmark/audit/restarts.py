"""Looking for daemons that were restarted or reloaded for a fault, and that aren't in a healthy case."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.system.concurrency import together

# What daemons log when they start or reload. Open vSwitch's routine `starting 10 s ago` doesn't match, nor does the
# `starting signal loop` of the helper that containerd runs when a pod ends.
_START_UP = r"\b(starting:? (?![0-9]|signal loop)|loaded|reload|reconfigur|Configuration Read)"


@dataclass(frozen=True)
class Daemons:
    """What a node's shell can see of the history of its daemons."""

    pids: Mapping[str, frozenset[str]]  # the pids of each command line
    start_ups: Mapping[str, int]  # for each log, the number of lines that report a start or a reload


async def daemons(lab: Lab, network: Network) -> dict[str, Daemons]:
    """Read each node's daemon processes and logged start-ups. A halted node shows none."""

    async def read(node: str) -> Daemons:
        pids: dict[str, frozenset[str]] = {}
        # List the processes twice, to leave out short-lived ones such as this `ps`.
        first, second = [await lab.run(node, ["ps", "-e", "-ww", "-o", "pid=,args="]) for _ in range(2)]
        for line in set(first.stdout.splitlines()) & set(second.stdout.splitlines()):
            pid, command = line.decode(errors="replace").split(maxsplit=1)
            pids[command] = pids.get(command, frozenset()) | {pid}
        counts = await lab.run(node, ["grep", "-rciP", "--include=*.log", _START_UP, "/var/log"])
        rows = (line.rpartition(":") for line in counts.stdout.decode(errors="replace").splitlines())
        return Daemons(pids, {log: int(count) for log, _, count in rows})

    names = [node.name for node in network.nodes]
    return dict(zip(names, await together(map(read, names)), strict=True))


def leaks(
    booted: Mapping[str, Daemons],
    healthy: Mapping[str, Daemons],
    faulty: Mapping[str, Daemons],
    pods: tuple[str, ...] = (),  # see Fault.restarted_pods
) -> Iterator[str]:
    """Yield each restart or reload in which a faulty hand-over differs from a healthy one.

    A restart shows as a new PID, so a daemon or a pod that the fault stops isn't reported.
    """
    for node in faulty:
        first, second, third = booted[node], healthy[node], faulty[node]
        for command in sorted(first.pids.keys() & second.pids.keys() & third.pids.keys()):
            usual, now = second.pids[command] - first.pids[command], third.pids[command] - second.pids[command]
            if bool(now) != bool(usual) and not command.startswith(pods):
                yield f"{node} restarted `{command}` only {'with' if now else 'without'} the fault"
        for log in sorted(second.start_ups.keys() & third.start_ups.keys()):
            if third.start_ups[log] - second.start_ups[log] > second.start_ups[log] - first.start_ups.get(log, 0):
                yield f"{node}:{log} tells of a start or a reload that a healthy case doesn't have"
