"""The shortcut of blaming the node that is in the most failing pings."""

import json
from collections import Counter
from collections.abc import Mapping
from typing import Any

from netdrill.agents.connection import Connection
from netdrill.agents.shortcuts.shortcut import Shortcut, Suspect


class WorstPinger(Shortcut):
    """A baseline: blames the node that is in the most failing pings."""

    async def find_suspect(self, connection: Connection) -> Suspect | None:
        return worst_pinger(json.loads(await connection.whole_result("get_reachability", {})))


def worst_pinger(report: Mapping[str, Any]) -> Suspect | None:
    """Pick the node from the result of `get_reachability`. A tie goes to the node that fewer others can reach."""
    as_target = Counter[str](report["failing_by_destination"])
    involved = Counter[str](report["failing_by_source"]) + as_target
    if not involved:
        return None
    node = max(sorted(involved), key=lambda name: (involved[name], as_target[name]))
    return Suspect(node, f"{node} is in {involved[node]} of the {report['failing_pairs']} failing pairs.")
