"""The network as the task describes it, and as the design record does if there is one."""

import re
from dataclasses import dataclass, field
from typing import Any

from netdrill.core.agent_contract import QUOTE

_LINK = re.compile(r"\(([^\s:(),]+):([^\s,()]+), ([^\s:(),]+):([^\s,()]+)\)")


@dataclass
class Topology:
    groups: dict[str, list[str]]  # by the task's label, in lower case: the nodes of a kind
    sites: dict[str, str]  # by node: the URL that it serves
    cables: dict[str, dict[str, tuple[str, str]]]  # node, interface: the far node and its interface
    design: dict[str, dict[str, Any]] = field(default_factory=dict)
    addresses: dict[str, str] = field(default_factory=dict)  # by which the hosts are known

    @classmethod
    def from_task(cls, task: str) -> "Topology":
        """The ticket is left out. It is hearsay, and the symptoms are measured."""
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

    def called(self, word: str) -> list[str]:
        """The nodes whose label has this word, such as "dns" or "switches"."""
        return [name for label, names in self.groups.items() if word in label.split() for name in names]

    @property
    def routers(self) -> list[str]:
        return self.called("routers")

    @property
    def on_frr(self) -> list[str]:
        return self.called("(frrouting)")

    @property
    def nodes(self) -> list[str]:
        return list(self.cables)

    def neighbours(self, node: str) -> list[str]:
        return list(dict.fromkeys(far for far, _ in self.cables.get(node, {}).values()))

    def routers_beside(self, node: str) -> list[str]:
        return [far for far in self.neighbours(node) if far in self.routers]

    def resolvers(self, node: str) -> list[str]:
        """The addresses of the DNS servers that it should use."""
        servers = [self.addresses[name] for name in self.called("dns") if name in self.addresses]
        return list(self.planned(node, "resolvers") or servers)

    def planned(self, node: str, *path: str) -> Any:
        """A value from the design record, or None."""
        value: Any = self.design.get(node)
        for key in path:
            value = value.get(key) if value else None
        return value
