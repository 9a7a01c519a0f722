"""Arranging a lab's oddities as a week of configuration changes."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from netdrill.core.oddity import Draw, Oddity
from netdrill.core.production import Edit, PastChange

_WEEK, _HOUR = 7 * 86_400, 3600
_ACCOUNTS = ("netops", "secops", "sysadmin", "automation", "oncall")
_EARLIER, _LATEST = 26, 8  # roll-outs are split into about this many changes, if the lab has enough oddities
_MEAN_STALE = 12  # entries that a change in the latest deployment removes on the side
_ADDRESS = re.compile(r"(\d+\.\d+\.)(\d+)\.(\d+)")
_MESSAGES = {
    "alter": ("Sync with the address plan", "Correct an entry after the review", "Renumber for the site move"),
    "remove": ("Remove a stale entry", "Clean up after the migration"),
}


class _Entry(NamedTuple):
    """One node's part of a change."""

    node: str
    kind: str
    message: str
    edits: tuple[Edit, ...]


def past_changes(oddities: Mapping[str, Sequence[Oddity]], draw: Draw) -> tuple[PastChange, ...]:
    """Turn each node's oddities into changes, oldest first.

    One oddity of every node is in the latest deployment. So whichever node gets a fault, its change has a commit to go
    into, and the list of changes is the same as in a healthy lab.
    """
    earlier, latest = list[_Entry](), list[_Entry]()
    for node, own in oddities.items():
        newest = next(filter(can_be_newest, own))
        earlier += (_entry(node, oddity, draw) for oddity in own if oddity.search_texts and oddity is not newest)
        latest.append(_with_clean_up(_entry(node, newest, draw), own, draw))
    older, newer = _grouped(earlier, _EARLIER, draw), _grouped(latest, _LATEST, draw)
    ages = [*sorted((draw.randrange(_HOUR, _WEEK) for _ in older), reverse=True), *[0] * len(newer)]
    number, changes = draw.randrange(1000, 8000), []
    for group, age in zip([*older, *newer], ages, strict=True):
        number += draw.randint(1, 9)
        edits, account = {entry.node: entry.edits for entry in group}, draw.choice(_ACCOUNTS)
        changes.append(PastChange(f"CHG-{number}", group[0].kind, account, group[0].message, edits, age))
    return tuple(changes)


def can_be_newest(oddity: Oddity) -> bool:
    """Whether an oddity's change may be in the latest deployment."""
    return bool(oddity.search_texts) and not oddity.raises_alert


def _entry(node: str, oddity: Oddity, draw: Draw) -> _Entry:
    """Faults alter and remove lines, so most changes of an oddity that has an address do that too."""
    if not _has_address(oddity) or draw.random() < 0.25:
        return _Entry(node, oddity.kind, oddity.message, (Edit(oddity.search_texts),))
    edit = _edit_of_address(oddity, draw.choice(("alter", "alter", "remove")), 1, draw)
    return _Entry(node, oddity.kind, draw.choice(_MESSAGES[edit.action]), (edit,))


def _with_clean_up(entry: _Entry, own: Sequence[Oddity], draw: Draw) -> _Entry:
    """Have a change also remove stale entries, up to dozens, so that a fault's lines don't make it the largest."""
    others = [each for each in own if _has_address(each) and each.search_texts != entry.edits[0].search_texts]
    if not others or not (count := min(int(draw.expovariate(1 / _MEAN_STALE)), 6 * _MEAN_STALE)):
        return entry
    return entry._replace(edits=(*entry.edits, _edit_of_address(draw.choice(others), "remove", count, draw)))


def _has_address(oddity: Oddity) -> bool:
    return can_be_newest(oddity) and bool(_ADDRESS.search(oddity.search_texts[0]))


def _edit_of_address(oddity: Oddity, action: Literal["alter", "remove"], count: int, draw: Draw) -> Edit:
    """An edit of lines that had other addresses: in the last octet of a host's, or in the third of a prefix."""
    [(start, third, last), *_] = _ADDRESS.findall(oddity.search_texts[0])
    form, own = (f"{start}{{}}.", third) if last == "0" else (f"{start}{third}.{{}}", last)
    octets = sorted(draw.sample([octet for octet in range(100, 255) if str(octet) != own], count))
    return Edit(oddity.search_texts, action, form.format(own), tuple(map(form.format, octets)))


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
