"""Node health as a person's own probes have shown it, for walkthroughs, in which the lab's checks are hidden."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

from netdrill.console.tui.readable import MESH_TOOLS
from netdrill.core.store.events import ToolCalled, ToolReturned
from netdrill.core.tools.gist import as_json

_PROBES = ("ping_pair", "curl_web_test", "dns_lookup", "iperf_test")
_COMMAND = re.compile(r"\s*(ping|curl|dig|getent)\s[^|;&]*")
_TROUBLE = re.compile(r"\[exit code \d+\]|(?<![\d.])(?!0%)[\d.]+% packet loss|status: (?!NOERROR)[A-Z]|curl: \(")


class ProbeResults:
    """Records whether each probe that involved a node last succeeded."""

    def __init__(self) -> None:
        self._results: dict[str, dict[str, bool]] = defaultdict(dict)  # by node and probe, whether it last worked
        self._mesh: dict[str, Counter[bool]] = {}  # by node, its pairs in the last mesh that was too large to list

    def take(self, call: ToolCalled, result: ToolReturned) -> None:
        if result.status != "ok":
            return
        if call.tool in MESH_TOOLS:
            for row in (report := as_json(result.output)).get("results", ()):
                ends = [row[key] for key in ("src", "dst", "source", "target") if key in row]
                self._note(ends, " ".join(ends), works=row["status"] == "ok")
            if not any(call.arguments.values()) and report.get("pairs", 0) > len(report.get("results", ())):
                self._note_whole_mesh(report)
        elif call.tool == "exec_shell_many":
            if _COMMAND.fullmatch(command := str(call.arguments.get("command"))):
                for group in as_json(result.output).get("results", ()):
                    self._note(group["nodes"], command, works=not _TROUBLE.search(group["output"]))
        elif call.tool in _PROBES or _COMMAND.fullmatch(str(call.arguments.get("command"))):
            self._note(list(call.nodes), str(call), works=not _TROUBLE.search(result.output))

    def counts(self, node: str) -> Counter[bool]:
        """Count a node's probes that worked (True) and that failed (False)."""
        return Counter(self._results.get(node, {}).values()) + self._mesh.get(node, Counter())

    def _note_whole_mesh(self, report: Mapping[str, Any]) -> None:
        """Take in a whole mesh that lists only its first rows. Each host is taken to have as many pairs."""
        failing = Counter(report["failing_by_source"]) + Counter(report["failing_by_destination"])
        share = 2 * report["pairs"] // max(len(report["hosts"]), 1)
        for host in report["hosts"]:
            self._results.pop(host, None)
            self._mesh[host] = +Counter({False: failing[host], True: share - failing[host]})

    def _note(self, nodes: list[str], probe: str, *, works: bool) -> None:
        for node in nodes:
            self._results[node][probe] = works
