"""Comparing nodes' configurations, to find which of them an attempt changed and how far they are from healthy."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.platforms import frr
from netdrill.core.scoring.incident_log import ConfigDiff
from netdrill.core.system.concurrency import together
from netdrill.core.telemetry import configs

ConfigLines = Mapping[str, Sequence[str]]  # by node, each line with its file and its section


class Configs(NamedTuple):
    """The nodes' configurations at three moments of an incident."""

    healthy: ConfigLines
    handed_over: ConfigLines
    final: ConfigLines


_COMMENTS = ("#", "!", ";", "//")
_NOT_FILES = {configs.RUNNING: "the kernel's settings", frr.CONFIG[1:]: "FRR's running configuration"}
_RUNNING_CONFIG = ("vtysh", "--histfile", "/dev/null", "-c", "show running-config")


async def read(lab: Lab, network: Network, names: Iterable[str]) -> ConfigLines:
    """Read the nodes' configurations. A node that doesn't answer is left out.

    Of FRR, the running configuration is read, since saving it rewrites every line of the file.
    """

    async def lines_of(name: str) -> list[str]:
        try:
            config = await configs.read(lab, network, network.node(name))
        except ValueError:  # it is halted, or its tools have been broken
            return []
        if network.node(name).platform == "frr":
            running = await lab.run(name, _RUNNING_CONFIG, timeout=60)
            config[frr.CONFIG[1:]] = running.stdout.decode(errors="replace")
        return [f"{path}: {line}" for path, content in config.items() for line in _significant(content)]

    names = list(names)
    found = await together(map(lines_of, names), limit=8)
    return {name: lines for name, lines in zip(names, found, strict=True) if lines}


def differences(before: ConfigLines, after: ConfigLines) -> dict[str, int]:
    """The number of lines that were added or removed, for each node that has any. An altered line counts twice."""
    counts = {}
    for name in before.keys() & after.keys():
        old, new = Counter(before[name]), Counter(after[name])
        counts[name] = (old - new).total() + (new - old).total()
    return {name: count for name, count in sorted(counts.items()) if count}


def diffs(before: ConfigLines, after: ConfigLines) -> tuple[ConfigDiff, ...]:
    """The lines that were removed and added, for each file that has any.

    A file that either side lacks is left out, as the running configuration of a router that has stopped is.
    """
    found = []
    for name in sorted(before.keys() & after.keys()):
        old, new = _by_file(before[name]), _by_file(after[name])
        for file in (file for file in old if file in new and old[file] != new[file]):
            removed, added = tuple((old[file] - new[file]).elements()), tuple((new[file] - old[file]).elements())
            found.append(ConfigDiff(name, _NOT_FILES.get(file, f"/{file}"), removed, added))
    return tuple(found)


def _by_file(lines: Sequence[str]) -> dict[str, Counter[str]]:
    files: dict[str, Counter[str]] = defaultdict(Counter)
    for file, _, line in (each.partition(": ") for each in lines):
        files[file][line] += 1
    return files


def _significant(content: str) -> Iterable[str]:
    """Yield the lines that aren't blank or comments. An interface's lines are labelled with it."""
    interface = ""
    for line in content.splitlines():
        interface = interface if line.startswith(" ") else line if line.startswith("interface ") else ""
        if (words := " ".join(line.split())) and not words.startswith(_COMMENTS) and words != "exit":
            yield words if line == interface else f"{interface} {words}".lstrip()
