"""Comparing nodes' configurations, to find which of them an attempt changed and how far they are from healthy."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.platforms import frr
from netdrill.core.system.concurrency import together
from netdrill.core.telemetry import configs

ConfigLines = Mapping[str, Sequence[str]]  # by node, each line with its file and its section

_COMMENTS = ("#", "!", ";", "//")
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


def _significant(content: str) -> Iterable[str]:
    """Yield the lines that aren't blank or comments. An interface's lines are labelled with it."""
    interface = ""
    for line in content.splitlines():
        interface = interface if line.startswith(" ") else line if line.startswith("interface ") else ""
        if (words := " ".join(line.split())) and not words.startswith(_COMMENTS) and words != "exit":
            yield words if line == interface else f"{interface} {words}".lstrip()
