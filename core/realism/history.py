"""Arranging a lab's oddities as a week of configuration changes."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from netdrill.core.oddity import Draw, Oddity
from netdrill.core.production import Edit, PastChange

_WEEK, _HOUR = 7 * 86_400, 3600
_ACCOUNTS = ("netops", "secops", "sysadmin", "automation", "oncall")
_EARLIER, _LATEST = 26, 8  # roll-outs are split into about this many changes, if the lab has enough oddities
_MESSAGES = {
    "alter": ("Sync with the address plan", "Correct an entry after the review", "Renumber for the site move"),
    "remove": ("Remove a stale entry", "Clean up after the migration"),
}


class _Entry(NamedTuple):
    """One node's part of a change."""

    node: str
    kind: str
    message: str
    edit: Edit


def past_changes(oddities: Mapping[str, Sequence[Oddity]], draw: Draw) -> tuple[PastChange, ...]:
    """Turn each node's oddities into changes, oldest first.

    One oddity of every node is in the latest deployment. So whichever node gets a fault, its change has a commit to go
    into, and the list of changes is the same as in a healthy lab.
    """
    earlier, latest = list[_Entry](), list[_Entry]()
    for node, own in oddities.items():
        newest = next(filter(can_be_newest, own))
        for oddity in (oddity for oddity in own if oddity.search_texts):
            (latest if oddity is newest else earlier).append(_entry(node, oddity, draw))
    older, newer = _grouped(earlier, _EARLIER, draw), _grouped(latest, _LATEST, draw)
    ages = [*sorted((draw.randrange(_HOUR, _WEEK) for _ in older), reverse=True), *[0] * len(newer)]
    number, changes = draw.randrange(1000, 8000), []
    for group, age in zip([*older, *newer], ages, strict=True):
        number += draw.randint(1, 9)
        edits, account = {entry.node: entry.edit for entry in group}, draw.choice(_ACCOUNTS)
        changes.append(PastChange(f"CHG-{number}", group[0].kind, account, group[0].message, edits, age))
    return tuple(changes)


def can_be_newest(oddity: Oddity) -> bool:
    """Whether an oddity's change may be in the latest deployment."""
    return bool(oddity.search_texts) and not oddity.raises_alert


def _entry(node: str, oddity: Oddity, draw: Draw) -> _Entry:
    """Faults alter and remove lines, so most changes of an oddity that has an address do that too."""
    found = re.search(r"(\d+\.\d+\.)(\d+)\.(\d+)", oddity.search_texts[0])
    if not found or oddity.raises_alert or draw.random() < 0.25:
        return _Entry(node, oddity.kind, oddity.message, Edit(oddity.search_texts))
    start, third, last, slip = found[1], int(found[2]), int(found[3]), draw.randint(2, 15)
    addresses = (found[0], f"{start}{third}.{last ^ slip}") if last else (f"{start}{third}.", f"{start}{third ^ slip}.")
    edit = Edit(oddity.search_texts, draw.choice(("alter", "alter", "remove")), *addresses)
    return _Entry(node, oddity.kind, draw.choice(_MESSAGES[edit.action]), edit)


def _grouped(entries: list[_Entry], wanted: int, draw: Draw) -> list[list[_Entry]]:
    """Make one change of the entries with the same kind and message, and halve the largest until there are enough."""
    alike: dict[tuple[str, str], list[_Entry]] = defaultdict(list)
    for entry in draw.sample(entries, len(entries)):
        alike[entry.kind, entry.message].append(entry)
    groups = list(alike.values())
    while len(groups) < min(wanted, len(entries)):
        groups.remove(largest := max(groups, key=len))
        groups += [largest[::2], largest[1::2]]
    return draw.sample(groups, len(groups))
