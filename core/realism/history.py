"""Arranging a lab's oddities as a week of configuration changes."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from netdrill.core.oddity import Draw, Oddity
from netdrill.core.production import PastChange

_WEEK, _HOUR = 7 * 86_400, 3600
_ACCOUNTS = ("netops", "secops", "sysadmin", "automation", "oncall")
_EARLIER, _LATEST = 26, 8  # roll-outs are split into about this many changes, if the lab has enough oddities

_Group = list[tuple[str, Oddity]]  # the nodes of one change, each with its oddity


def past_changes(oddities: Mapping[str, Sequence[Oddity]], draw: Draw) -> tuple[PastChange, ...]:
    """Turn each node's oddities into changes, oldest first.

    The first oddity of every node is in the latest deployment. So whichever node gets a fault, its change has a
    commit to go into, and the list of changes is the same as in a healthy lab.
    """
    earlier = _grouped([(node, each) for node, own in oddities.items() for each in own[1:]], _EARLIER, draw)
    latest = _grouped([(node, own[0]) for node, own in oddities.items() if own], _LATEST, draw)
    ages = [*sorted((draw.randrange(_HOUR, _WEEK) for _ in earlier), reverse=True), *[0] * len(latest)]
    number, changes = draw.randrange(1000, 8000), []
    for group, age in zip([*earlier, *latest], ages, strict=True):
        number += draw.randint(1, 9)
        marks, (_, first) = {node: oddity.marks for node, oddity in sorted(group, key=lambda pair: pair[0])}, group[0]
        changes.append(PastChange(f"CHG-{number}", first.kind, draw.choice(_ACCOUNTS), first.message, marks, age))
    return tuple(changes)


def _grouped(pairs: _Group, wanted: int, draw: Draw) -> list[_Group]:
    """Make one change of the oddities that have the same message, and halve the largest until there are enough."""
    by_message: dict[str, _Group] = defaultdict(list)
    for node, oddity in draw.sample(pairs, len(pairs)):
        by_message[oddity.message].append((node, oddity))
    groups = list(by_message.values())
    while len(groups) < min(wanted, len(pairs)):
        groups.remove(largest := max(groups, key=len))
        groups += [largest[::2], largest[1::2]]
    return draw.sample(groups, len(groups))
