"""Naming the versions of one agent, so that different versions never share a row in a report."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

Provenance = Mapping[str, str]  # see SessionRecord.provenance


def names_by_version(attempts: Sequence[tuple[str, Provenance]]) -> list[str]:
    """Each attempt's agent name, followed by the facts that tell its version from the others: `mine.py code=1a2b3c4d`.

    An agent that has only one version keeps its plain name. Among several, an attempt that lacks the fact in question
    has `none` for it, as when its model never replied.
    """
    names = [name for name, _ in attempts]
    for key in dict.fromkeys(key for _, provenance in attempts for key in provenance):
        values: dict[str, set[str]] = defaultdict(set)
        for name, (_, provenance) in zip(names, attempts, strict=True):
            if key in provenance:
                values[name].add(provenance[key])
        names = [
            f"{name} {key}={provenance.get(key, 'none')}" if len(values[name]) > 1 else name
            for name, (_, provenance) in zip(names, attempts, strict=True)
        ]
    return names
