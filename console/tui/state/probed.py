"""Node health as a person's own probes have shown it, for walkthroughs, in which the lab's checks are hidden."""

import re
from collections import Counter, defaultdict

from netdrill.core.store.events import ToolCalled, ToolReturned
from netdrill.core.tools.gist import as_json

_PROBES = ("ping_pair", "curl_web_test", "dns_lookup", "iperf_test")
_COMMAND = re.compile(r"\s*(ping|curl|dig|getent)\s[^|;&]*")
_TROUBLE = re.compile(r"\[exit code \d+\]|(?<![\d.])(?!0%)[\d.]+% packet loss|status: (?!NOERROR)[A-Z]|curl: \(")


class ProbeResults:
    """Records whether each probe that involved a node last succeeded."""

    def __init__(self) -> None:
        self._results: dict[str, dict[str, bool]] = defaultdict(dict)  # by node and probe, whether it last worked

    def take(self, call: ToolCalled, result: ToolReturned) -> None:
        if result.status != "ok":
            return
        if call.tool in ("get_reachability", "run_pingmesh_snapshot"):
            for row in as_json(result.output).get("results", ()):
                ends = [row[key] for key in ("src", "dst", "source", "target") if key in row]
                self._note(ends, " ".join(ends), works=row["status"] == "ok")
        elif call.tool == "exec_shell_many":
            if _COMMAND.fullmatch(command := str(call.arguments.get("command"))):
                for group in as_json(result.output).get("results", ()):
                    self._note(group["nodes"], command, works=not _TROUBLE.search(group["output"]))
        elif call.tool in _PROBES or _COMMAND.fullmatch(str(call.arguments.get("command"))):
            self._note(list(call.nodes), str(call), works=not _TROUBLE.search(result.output))

    def counts(self, node: str) -> Counter[bool]:
        """Count a node's probes that worked (True) and that failed (False)."""
        return Counter(self._results.get(node, {}).values())

    def _note(self, nodes: list[str], probe: str, *, works: bool) -> None:
        for node in nodes:
            self._results[node][probe] = works
