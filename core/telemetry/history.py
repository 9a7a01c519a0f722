"""The history of the lab's configurations, in git, with a folder for each node, as Oxidized keeps it.

The week before the boot is simulated: each earlier version is the real configuration with the later changes' edits
undone. The latest deployment has a commit for every node. The history is written again at each injection, from the real
configuration of the nodes that the faults changed. So a fault's change is part of a commit that a healthy lab has too.
"""

import json
import random
import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from netdrill.core.errors import unknown
from netdrill.core.lab import OUTSIDE, Lab, must
from netdrill.core.network import Network
from netdrill.core.production import PastChange
from netdrill.core.system.concurrency import together
from netdrill.core.telemetry import configs, layout
from netdrill.core.telemetry.configs import Config
from netdrill.core.telemetry.service import production_of, query
from netdrill.core.telemetry.times import iso

_GIT = ("git", f"--git-dir={layout.HISTORY}", "-c", "core.quotePath=false")
_IMPORT = f"""
[ -d {layout.HISTORY} ] || git init --quiet --bare --template= {layout.HISTORY}
{" ".join(_GIT)} fast-import --quiet --force
"""
_MAIN, _HEALTHY = "refs/heads/main", "refs/heads/healthy"
_FIRST = PastChange("CHG-1", "", "oxidized", "Import the configurations", {}, 8 * 86_400)


@dataclass(frozen=True)
class ChangeEntry:
    """One commit of the history."""

    id: str
    time: str
    account: str
    message: str
    devices: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.id} at {self.time} by {self.account}: {self.message}\nDevices: {', '.join(self.devices)}\n"


async def begin(lab: Lab, network: Network) -> None:
    """Read every node's configuration, and write the history that leads up to it."""
    changes, now = production_of(network).changes, time.time()
    current = await _read(lab, network, dict.fromkeys(name for change in changes for name in change.edits))
    first, *versions = _versions(changes, current)
    commits = (_commit(_HEALTHY, change, now, own) for change, own in zip(changes, versions, strict=True))
    await _import(lab, [_commit(_HEALTHY, _FIRST, now, first), *commits, f"reset {_MAIN}\nfrom {_HEALTHY}\n"])


async def deploy(
    lab: Lab, network: Network, changed: Collection[str], moment: float, backdated: Collection[str] = ()
) -> None:
    """Write the history again, with the latest deployment at `moment`, and the `changed` nodes as they are now.

    What has changed on a node goes into its commit in that deployment or, if it is `backdated`, into an earlier one.
    """
    production = production_of(network)
    changes = production.changes
    booted, versions = await _healthy_trees(lab, changes)
    known = {name for change in changes for name in change.edits}
    _, *faulty = _versions(changes, await _read(lab, network, known.intersection(changed)))
    for name in known.intersection(changed):
        places = [place for place, change in enumerate(changes) if name in change.edits]
        # If the fault removed the lines of a later change, backdating it would leave that change with an empty diff.
        emptied = [later for before, later in pairwise(places) if faulty[before][name] == faulty[later][name]]
        *earlier, latest = (place for place in places if place >= max(emptied, default=0))
        start = random.Random(f"{production.seed}/{name}").choice(earlier) if earlier and name in backdated else latest
        for place in places[places.index(start) :]:
            versions[place][name] = faulty[place][name]
    commits = (_commit(_MAIN, c, booted if c.age else moment, own) for c, own in zip(changes, versions, strict=True))
    await _import(lab, [f"reset {_MAIN}\nfrom {_HEALTHY}~{len(changes)}\n", *commits])


async def append(lab: Lab, network: Network, changed: Collection[str]) -> None:
    """Add a commit with these nodes as they are now. It borrows the account and the message of an earlier change."""
    changes = production_of(network).changes
    number = int((await entries(lab, network))[0].id.removeprefix("CHG-")) + 1
    change = replace(random.Random(number).choice(changes), id=f"CHG-{number}", age=0)
    if versions := await _read(lab, network, {name for each in changes for name in each.edits}.intersection(changed)):
        await _import(lab, [f"reset {_MAIN}\nfrom {_MAIN}^0\n", _commit(_MAIN, change, time.time(), versions)])


def _versions(changes: Sequence[PastChange], current: Mapping[str, Config]) -> list[dict[str, Config]]:
    """The nodes' configurations before all the changes, and then those that each change left on the nodes it edited."""
    state, found = dict(current), []
    for change in reversed(changes):
        found.append(edited := {name: state[name] for name in change.edits if name in state})
        state |= {name: configs.before(config, change.edits[name]) for name, config in edited.items()}
    return [state, *reversed(found)]


async def _healthy_trees(lab: Lab, changes: Sequence[PastChange]) -> tuple[float, list[dict[str, Config | str]]]:
    """When the history was begun, and for each change, the hash of the stored tree of each node that it edited."""
    paths = (f"{_HEALTHY}~{back}:{name}\n" for back, change in enumerate(reversed(changes)) for name in change.edits)
    began, listing = await together(
        [
            must(lab, OUTSIDE, [*_GIT, "log", "-1", "--format=%at", _HEALTHY], unseen=True),
            must(lab, OUTSIDE, [*_GIT, "cat-file", "--batch-check=%(objectname)"], stdin="".join(paths), unseen=True),
        ]
    )
    hashes = iter(listing.split())
    trees: list[dict[str, Config | str]] = [{name: next(hashes) for name in each.edits} for each in reversed(changes)]
    return float(began), trees[::-1]


async def entries(lab: Lab, network: Network, host: str = "") -> list[ChangeEntry]:
    """The changes, newest first. With `host`, only those that were made on that node."""
    production_of(network)
    name = host and network.node(host).name
    log = await query(lab, [*_GIT, "log", "--format=%at%x09%an%x09%s%x09%b%x00", _MAIN])
    found = []
    for row in log.stdout.decode().split("\0")[:-1]:
        moment, account, subject, devices = row.strip().split("\t")
        number, _, message = subject.partition(" ")
        found.append(ChangeEntry(number, iso(float(moment)), account, message, tuple(devices.split()[1:])))
    return [entry for entry in found if not name or name in entry.devices]


async def diff(lab: Lab, network: Network, change_id: str, host: str = "") -> tuple[ChangeEntry, str]:
    """One change, and its unified diff. With `host`, the diff is of that node alone."""
    known = await entries(lab, network)
    places = {entry.id: place for place, entry in enumerate(known)}
    if (place := places.get(wanted := change_id.strip().upper(), places.get(f"CHG-{wanted}"))) is None:
        raise unknown("change", change_id, places)
    paths = ["--", network.node(host).name] if host else []
    options = ("--format=", "--unified=2", "--no-renames")
    shown = await query(lab, [*_GIT, "--literal-pathspecs", "show", *options, f"{_MAIN}~{place}", *paths])
    lines = shown.stdout.decode(errors="replace").splitlines(keepends=True)
    return known[place], "".join(line for line in lines if not line.startswith(("diff --git ", "index ", "new file ")))


async def _read(lab: Lab, network: Network, names: Collection[str]) -> dict[str, Config]:
    read = await together((configs.read(lab, network, network.node(name)) for name in names), limit=8)
    return dict(zip(names, read, strict=True))


async def _import(lab: Lab, stream: list[str]) -> None:
    await must(lab, OUTSIDE, ["sh", "-c", _IMPORT], stdin="".join(stream), unseen=True)


def _commit(branch: str, change: PastChange, now: float, versions: Mapping[str, Config | str]) -> str:
    """A commit for `git fast-import`. Each node's version is its configuration, or the hash of a stored tree."""
    message = f"{change.id} {change.message}\n\nDevices: {' '.join(sorted(versions))}\n"
    committer = f"committer {change.account} <{change.account}@example.net> {int(now - change.age)} +0000\n"
    files = (line for name, version in versions.items() for line in _file_commands(name, version))
    return "".join([f"commit {branch}\n", committer, _data(message), *files])


def _file_commands(node: str, version: Config | str) -> Iterator[str]:
    if isinstance(version, str):
        yield f"M 040000 {version} {node}\n"
    else:
        for path, content in version.items():
            yield f"M 100644 inline {json.dumps(f'{node}/{path}', ensure_ascii=False)}\n{_data(content)}"


def _data(text: str) -> str:
    return f"data {len(text.encode(errors='replace'))}\n{text}\n"
