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
        changes = json.loads(await connection.whole_result("list_changes", {}))["changes"]
        if not (newest := next((change for change in changes if change["devices"]), None)):
            return None
        changed = Counter[str]()
        if len(newest["devices"]) > 1:
            changed = changed_lines(await connection.whole_result("show_change", {"change_id": newest["id"]}))
        device = max(newest["devices"], key=lambda name: changed[name])
        return Suspect(device, f"The newest change, {newest['id']}, was made to {device}.")


def changed_lines(diff: str) -> Counter[str]:
    """Count the lines that a unified diff adds or removes on each device. A path's first folder is the device."""
    counts = Counter[str]()
    device = ""
    for line in diff.splitlines():
        if header := re.match(r"(?:--- a|\+\+\+ b)/([^/]+)/", line):
            device = header[1]
        elif device and line.startswith(("+", "-")) and line not in ("--- /dev/null", "+++ /dev/null"):
            counts[device] += 1
    return counts
