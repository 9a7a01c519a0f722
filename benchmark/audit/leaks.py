"""Looking for traces of an injection in everything that a node's shell can read."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime

from netdrill.core.change import Launch, Write
from netdrill.core.errors import LabError
from netdrill.core.lab import UNRESPONSIVE, Lab, must
from netdrill.core.network import Node
from netdrill.core.sessions.session import Session
from netdrill.core.store.events import LabReady
from netdrill.core.store.records import FaultRecord
from netdrill.core.system.concurrency import together

_STATEFUL_DAEMONS = "cni|containerd|dhcp|etcd|frr|influxdb|kubelet|nginx|openvswitch"
_STATE = re.compile(
    rf"/(run|var/log|var/tmp|var/cache/bind|var/lib/({_STATEFUL_DAEMONS}))(/|$)"
)  # daemons' state and logs
_LEASED = "/etc/resolv.conf"  # a DHCP client writes it
_READ = """words=$1; shift; md5sum -- "$@" | sed 's/^/digest /'; grep -IliE -- "$words" "$@" | sed 's/^/mention - /'"""


@dataclass(frozen=True)
class Snapshot:
    """The files, processes and environment that a node's shell can see at one moment."""

    times: Mapping[str, str]  # modification times, by path
    contents: Mapping[str, str]  # a hash of each file's content, by path
    processes: frozenset[str]
    environment: str
    mentions: frozenset[str]  # the files that contain a word that would give the fault away
    leased: bool
    since: float  # when the lab was made


def giveaway_pattern(words: Iterable[str]) -> str:
    """A regular expression for the words that would give a fault away: `netdrill` and the faults' ids.

    An id also matches with - for _. It mustn't be followed by a letter, because switches have a `bond_downdelay`.
    """
    return "|".join(["netdrill", *(re.escape(word).replace("_", "[-_]") + "([^a-z]|$)" for word in words)])


async def snapshots(session: Session, pattern: str) -> dict[str, Snapshot]:
    """Take a snapshot of every node, except the halted ones, where there is nothing to read."""
    nodes, since = session.network.nodes, _deployed_at(session)
    taken = await together((_snapshot(session.lab, node, pattern, since) for node in nodes), limit=4)
    return {node.name: snapshot for node, snapshot in zip(nodes, taken, strict=True) if snapshot}


def leaks(
    before: Mapping[str, Snapshot],
    after: Mapping[str, Snapshot],
    faults: list[FaultRecord],
    pattern: str,
    pods: tuple[str, ...] = (),  # see Fault.restarted_pods
) -> Iterator[str]:
    """Yield each difference between two sets of snapshots that could reveal the injection.

    A fault may change the content of the files that it declares, and run the processes that it declares.
    """
    steps = [step for fault in faults for step in fault.change.do]
    declared = {(step.node, step.path) for step in steps if isinstance(step, Write)}
    launched = {(step.node, step.command_line) for step in steps if isinstance(step, Launch)}
    for node, now in after.items():
        then = before[node]
        for path in sorted(path for path in then.times.keys() | now.times.keys() if not _STATE.match(path)):
            if path == _LEASED and now.leased:
                continue
            if path not in then.times and (node, path) in declared and float(now.times[path]) < now.since:
                continue  # a file of the image, rewritten with its time kept
            if path not in then.times or path not in now.times:
                yield f"{node}:{path} {'appeared' if path in now.times else 'vanished'}"
            elif now.times[path] != then.times[path]:
                yield f"{node}:{path} has a fresh time"
            elif now.contents.get(path) != then.contents.get(path) and (node, path) not in declared:
                yield f"{node}:{path} changed"
        new = (command for command in sorted(now.processes - then.processes) if (node, command) not in launched)
        yield from (f"{node} has a new process: {command}" for command in new if not command.startswith(pods))
        if now.environment != then.environment:
            yield f"{node} has a changed environment"
        named = [text for text in (*now.times, *now.processes, now.environment) if re.search(pattern, text, re.I)]
        yield from (f"{node} gives a name away in {place}" for place in sorted({*named, *now.mentions}))


def _deployed_at(session: Session) -> float:
    """The time when the lab's deployment began. The session is older if it had to wait for the node image."""
    ready = next(event for event in session.folder.follow().news() if isinstance(event, LabReady))
    return datetime.fromisoformat(ready.timestamp).timestamp() - ready.seconds


async def _snapshot(lab: Lab, node: Node, pattern: str, since: float) -> Snapshot | None:
    if (system := await lab.run(node.name, ["stat", "--file-system", "--format=%T", "/"])).code == UNRESPONSIVE:
        return None

    async def processes() -> frozenset[str]:
        return frozenset((await must(lab, node.name, ["ps", "-e", "-ww", "-o", "args="])).splitlines())

    # Find everything that was written since the lab was made. An overlay copies up every folder above such a file, so
    # the search needn't enter the other folders, which are most of the image.
    untouched = ("!", "-newerct", f"@{since}", *["-prune"] * (system.text.strip() == "overlayfs"))
    written = ("(", "!", "-type", "d", "-o", "-newermt", f"@{since}", ")", "-printf", r"time %T@ %p\n")
    reading = ("-type", "f", "-exec", "sh", "-c", _READ, "sh", pattern, "{}", "+")
    at_first = await processes()
    # `find` fails if a daemon removes a file meanwhile, so its exit code is ignored.
    found = await lab.run(node.name, ["find", "/", "-xdev", *untouched, "-o", *written, *reading], timeout=120)
    facts: dict[str, dict[str, str]] = {"time": {}, "digest": {}, "mention": {}}
    for line in found.stdout.decode(errors="replace").splitlines():
        if fact := re.fullmatch(r"(time|digest|mention) (\S*) +(/.*)", line):
            facts[fact[1]][fact[3]] = fact[2]
    if not facts["digest"]:
        raise LabError(f"{node.name}'s files couldn't be read: {found.text[:200]}")
    return Snapshot(
        since=since,
        times=facts["time"],
        contents=facts["digest"],
        processes=at_first & await processes(),  # leaves out short-lived ones, such as a lease's script
        environment=await must(lab, node.name, ["env"]),
        mentions=frozenset(facts["mention"]),
        leased=any(interface.leased for interface in node.interfaces),
    )
