"""The shortcut of blaming the device whose configuration was changed last."""

import json
import re
from collections import Counter

from netdrill.agents.connection import Connection
from netdrill.agents.shortcuts.shortcut import Shortcut, Suspect


class LastChange(Shortcut):
    """A baseline: blames the device of the newest configuration change."""

    async def find_suspect(self, connection: Connection) -> Suspect | None:
        if all(tool.name != "list_changes" for tool in await connection.tools()):
            return None
        changes = json.loads(await connection.whole_result("list_changes", {"limit": 100}))["changes"]
        if not (changes := [change for change in changes if change["devices"]]):
            return None
        newest = [change for change in changes if change["time"] == changes[0]["time"]]
        diffs = "".join([await connection.whole_result("show_change", {"change_id": each["id"]}) for each in newest])
        # An edit that takes a line away is more suspicious than one that only adds.
        removed, changed = changed_lines(diffs, ("-",)), changed_lines(diffs)
        devices = (name for change in newest for name in change["devices"])
        device = max(devices, key=lambda name: (removed[name] > 0, changed[name]))
        return Suspect(device, f"Of the newest changes, the largest was made to {device}.")


def changed_lines(diff: str, signs: tuple[str, ...] = ("+", "-")) -> Counter[str]:
    """Count the lines that a unified diff adds or removes on each device. A path's first folder is the device."""
    counts = Counter[str]()
    device = ""
    for line in diff.splitlines():
        if header := re.match(r"(?:--- a|\+\+\+ b)/([^/]+)/", line):
            device = header[1]
        elif device and line.startswith(signs) and line not in ("--- /dev/null", "+++ /dev/null"):
            counts[device] += 1
    return counts
