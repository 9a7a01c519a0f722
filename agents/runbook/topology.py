"""The network as the task describes it, and as the design record does if there is one."""

import re
from dataclasses import dataclass, field
from typing import Any

from netdrill.core.agent_contract import QUOTE

_LINK = re.compile(r"\(([^\s:(),]+):([^\s,()]+), ([^\s:(),]+):([^\s,()]+)\)")


@dataclass
class Topology:
    """The lab's nodes, cables and web sites, with its design record if the agent may read it."""

    groups: dict[str, list[str]]  # the nodes of each kind, by the task's label for it in lower case
    sites: dict[str, str]  # the URL that each web server serves
    cables: dict[str, dict[str, tuple[str, str]]]  # by node and interface, the far node and its interface
    design: dict[str, dict[str, Any]] = field(default_factory=dict)
    addresses: dict[str, str] = field(default_factory=dict)  # each host's address, as the reachability report gives it

    @classmethod
    def from_task(cls, task: str) -> "Topology":
        """Parse the topology from the task's text. The ticket is ignored, since it may be wrong."""
        task = "\n".join(line for line in task.split("\n") if not line.startswith(QUOTE))
        cables: dict[str, dict[str, tuple[str, str]]] = {}
        for a, a_port, b, b_port in _LINK.findall(task):
            cables.setdefault(a, {})[a_port] = (b, b_port)
            cables.setdefault(b, {})[b_port] = (a, a_port)
        groups = {
            label.lower(): [name for name in names.split(", ") if name in cables]
            for label, names in re.findall(r"^([^:\n]+): (.+)$", task, re.MULTILINE)
        }
        return cls(groups, {node: url for url, node in re.findall(r"(https?://\S+) \((\S+)\)", task)}, cables)

    def of_kind(self, word: str) -> list[str]:
        """Return the nodes whose label in the task contains `word`, such as "dns" or "switches"."""
        return [name for label, names in self.groups.items() if word in label.split() for name in names]

    @property
    def routers(self) -> list[str]:
        return self.of_kind("routers")

    @property
    def on_frr(self) -> list[str]:
        return self.of_kind("(frrouting)")

    @property
    def nodes(self) -> list[str]:
        return list(self.cables)

    def neighbours(self, node: str) -> list[str]:
        return list(dict.fromkeys(far for far, _ in self.cables.get(node, {}).values()))

    def adjacent_routers(self, node: str) -> list[str]:
        return [far for far in self.neighbours(node) if far in self.routers]

    def resolvers(self, node: str) -> list[str]:
        """Return the addresses of the DNS servers that a node should use."""
        servers = [self.addresses[name] for name in self.of_kind("dns") if name in self.addresses]
        return list(self.planned(node, "resolvers") or servers)

    def planned(self, node: str, *path: str) -> Any:
        """Return the value at `path` in a node's design record, or None if there is none."""
        value: Any = self.design.get(node)
        for key in path:
            value = value.get(key) if value else None
        return value
