"""Looking for traces of an injection in all that a node's shell can read."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from netdrill.core.background import together
from netdrill.core.change import Write
from netdrill.core.lab import Lab, must
from netdrill.core.session import Session
from netdrill.core.store.records import FaultRecord

_EFFECTS = re.compile(r"/(run|var/log|var/tmp)(/|$)")  # where running daemons keep their state and logs
_WRITTEN = ("/etc", "/root", "/run", "/tmp", "/var")  # whose files are read, as well as listed


@dataclass(frozen=True)
class Snapshot:
    times: Mapping[str, str]  # by path
    contents: Mapping[str, str]  # by path: a size, or a digest
    processes: frozenset[str]
    environment: str
    mentions: frozenset[str]  # the files in which a telling word is written


def telling(words: Iterable[str]) -> str:
    """A pattern for our own name and the faults' ids, with - for _ too."""
    return "|".join(re.escape(word).replace("_", "[-_]") for word in ("netdrill", *words))


async def snapshots(session: Session, pattern: str) -> dict[str, Snapshot]:
    names = [node.name for node in session.network.nodes]
    return dict(zip(names, await together((_snapshot(session.lab, n, pattern) for n in names), limit=4), strict=True))


def leaks(
    before: Mapping[str, Snapshot], after: Mapping[str, Snapshot], faults: list[FaultRecord], pattern: str
) -> Iterator[str]:
    """A fault may change the content of the files that it declares, and nothing else but daemons' state."""
    declared = {(step.node, step.path) for fault in faults for step in fault.change.do if isinstance(step, Write)}
    for node, now in after.items():
        then = before[node]
        for path in sorted(path for path in then.times.keys() | now.times.keys() if not _EFFECTS.match(path)):
            if path not in then.times or path not in now.times:
                yield f"{node}:{path} {'appeared' if path in now.times else 'vanished'}"
            elif now.times[path] != then.times[path]:
                yield f"{node}:{path} has a fresh time"
            elif now.contents[path] != then.contents[path] and (node, path) not in declared:
                yield f"{node}:{path} changed"
        yield from (f"{node} has a new process: {command}" for command in sorted(now.processes - then.processes))
        if now.environment != then.environment:
            yield f"{node} has a changed environment"
        named = [text for text in (*now.times, *now.processes, now.environment) if re.search(pattern, text, re.I)]
        yield from (f"{node} gives a name away in {place}" for place in sorted({*named, *now.mentions}))


async def _snapshot(lab: Lab, node: str, pattern: str) -> Snapshot:
    # A file that a daemon removes meanwhile makes these complain, so their exit codes say nothing.
    async def lines(*argv: str) -> list[str]:
        return (await lab.run(node, argv, timeout=120)).stdout.decode(errors="replace").splitlines()

    listing = [line.split(" ", 2) for line in await lines("find", "/", "-xdev", "-printf", r"%T@ %s %p\n")]
    digests = await lines("find", "/etc", "/root", "/tmp", "-xdev", "-type", "f", "-exec", "md5sum", "{}", "+")
    commands = (await must(lab, node, ["ps", "-e", "-ww", "-o", "args="])).splitlines()
    return Snapshot(
        times={path: time for time, _, path in listing},
        contents={path: size for _, size, path in listing} | {line[34:]: line[:32] for line in digests},
        processes=frozenset(commands),
        environment=await must(lab, node, ["env"]),
        mentions=frozenset(await lines("grep", "-rIliE", "--devices=skip", pattern, *_WRITTEN)),
    )
