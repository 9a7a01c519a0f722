"""Short forms that the command line and the app share."""

import json
from datetime import datetime

from netdrill.core.events import ToolCalled, ToolReturned
from netdrill.core.text import counted


def gist(call: ToolCalled, result: ToolReturned) -> str:
    """A tool's result in a few words."""
    text = result.output.strip()
    if result.status != "ok":
        return text
    if call.tool == "get_reachability" and (report := _json(text)):
        return f"{report['failing_pairs']} of {counted(report['pairs'], 'pair')} fail"
    lines = text.splitlines()
    if call.tool == "ping_pair" and (losses := [line for line in lines if "packet loss" in line]):
        return losses[0]
    if len(lines) > 1:
        return counted(len(lines), "line")
    return f"{len(text):,} characters" if len(text) > 80 else text or "nothing"


def age(timestamp: str) -> str:
    seconds = (datetime.now().astimezone() - datetime.fromisoformat(timestamp)).total_seconds()
    for unit, size in (("d", 86_400), ("h", 3600), ("m", 60)):
        if seconds >= size:
            return f"{seconds // size:.0f}{unit}"
    return f"{max(seconds, 0):.0f}s"


def _json(text: str) -> dict[str, int] | None:
    try:
        report: dict[str, int] = json.loads(text)
    except ValueError:
        return None
    return report
