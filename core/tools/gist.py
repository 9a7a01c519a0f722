"""Summarizing a tool's result in a few words."""

import json
import re
from typing import Any

from netdrill.core.store.events import ToolCalled, ToolReturned
from netdrill.core.system.text import counted, one_line

_EXIT_CODE = re.compile(r"\[exit code (\d+)\]$")


def gist(call: ToolCalled, result: ToolReturned) -> str:
    """Summarize a tool's result for a timeline, such as `100% packet loss` or `12 lines`."""
    text = result.output.strip()
    if result.status != "ok":
        return one_line(text, 200)
    if call.tool == "get_reachability" and (report := as_json(text)):
        return f"{report['failing_pairs']} of {counted(report['pairs'], 'pair')} fail"
    if call.tool == "exec_shell_many" and (groups := as_json(text).get("results")):
        nodes = sum(len(group["nodes"]) for group in groups)
        return f"{counted(len(groups), 'output')} from {counted(nodes, 'node')}"
    if call.tool == "list_alerts" and (report := as_json(text)):
        return f"{counted(report['firing'], 'alert')} firing"
    if loss := re.search(r"(?<!\S)[\d.]+% packet loss", text[-300:]):
        return loss[0]
    if code := _EXIT_CODE.search(text[-20:]):
        return f"exit code {code[1]}"
    if lines := text.count("\n"):
        return counted(lines + 1, "line")
    return f"{len(text):,} characters" if len(text) > 80 else one_line(text) or "nothing"


def as_json(text: str) -> dict[str, Any]:
    """Parse a JSON object. Return an empty dict for anything else, such as a result that was cut."""
    try:
        report = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return report if isinstance(report, dict) else {}
