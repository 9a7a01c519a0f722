"""How an agent behaves under each shape, kind of ticket and persona, and what one change of wording does to it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from netdrill.benchmark.report.intervals import mean_and_margin
from netdrill.benchmark.report.results import Row
from netdrill.core.scoring.metrics import Metrics
from netdrill.core.shape import SHAPES
from netdrill.core.ticket import KINDS, PERSONAS

Attempt = tuple[Row, Metrics]

STEPS = (  # Pairs of personas to compare. Each pair differs in one thing, except those that start from `standard`.
    ("standard", "novice", "voice"),
    ("novice", "novice-confident", "tone"),
    ("standard", "naive", "voice"),
    ("naive", "naive-unsure", "certainty"),
    ("naive-unsure", "naive-no-detail", "detail"),
)
# Each function measures one attempt, and gives None where the measure doesn't apply.
_MEASURES: dict[str, Callable[[Row, Metrics], Any]] = {
    "solved": lambda _, metrics: metrics.solved,
    "detection": lambda _, metrics: metrics.detection_score,
    "false_alarm": lambda row, _: row["false_alarm"],
    "no_answer": lambda _, metrics: metrics.outcome != "answered",
    "harm": lambda _, metrics: None if metrics.harm is None else metrics.harm > 0,
    "transient_harm": lambda _, metrics: None if metrics.transient_harm is None else metrics.transient_harm > 0,
    "repair": lambda row, metrics: metrics.repaired if row["repairable"] else None,
    "resolved": lambda _, metrics: metrics.resolved,
    "mitigated": lambda _, metrics: metrics.mitigated,
    "time_to_mitigate": lambda _, metrics: metrics.time_to_mitigate,
    "cause_removed": lambda _, metrics: metrics.cause_removed,
    "cost_usd": lambda _, metrics: metrics.cost_usd,
    "judge_outcome": lambda row, _: row["judge_outcome"],
    "judge_fix": lambda row, _: row["judge_fix"],
    "judge_reasoning": lambda row, _: row["judge_reasoning"],
}


@dataclass(frozen=True)
class Difference:
    """The mean change in one measure between two personas' tickets for the same incidents."""

    before: str
    after: str
    factor: str
    measure: str
    pairs: int
    difference: float
    margin: float | None  # half of its 95% interval; None with one pair


def rates(attempts: Sequence[Attempt]) -> list[Row]:
    """Average each measure over the attempts that count: overall, by shape, and by kind and persona of ticket."""
    counted = [(row, metrics) for row, metrics in attempts if metrics.counts]
    groups = {("all", "all"): counted}
    groups |= {("shape", name): [each for each in counted if each[0]["shape"] == name] for name in SHAPES}
    if any(row["ticket_kind"] for row, _ in counted):
        for by, names in (("kind", (*KINDS, None)), ("persona", PERSONAS)):
            groups |= {(by, name or "none"): [a for a in counted if a[0][f"ticket_{by}"] == name] for name in names}
    return [
        {"by": by, "group": name, "attempts": len(group), "balanced_detection": _balanced(group)}
        | {measure: _mean(measure, group) for measure in _MEASURES}
        for (by, name), group in groups.items()
        if group
    ]


def differences(attempts: Iterable[Attempt]) -> list[Difference]:
    """Compare pairs of personas on the same incidents. Repeats with one persona are averaged first."""
    tellings: dict[object, dict[object, list[Attempt]]] = defaultdict(lambda: defaultdict(list))
    for row, metrics in attempts:
        if metrics.counts:
            tellings[row["ticket_persona"]][row["ticket_story"], row["ticket_kind"]].append((row, metrics))
    found = []
    for before, after, factor in STEPS:
        stories = [(group, tellings[after][story]) for story, group in tellings[before].items()]
        for measure in _MEASURES:
            means = ((_mean(measure, first), _mean(measure, second)) for first, second in stories)
            if changes := [b - a for a, b in means if a is not None and b is not None]:
                mean, margin = mean_and_margin(enumerate(changes))
                figures = len(changes), round(mean, 6), margin and round(margin, 6)
                found.append(Difference(before, after, factor, measure, *figures))
    return found


def _mean(measure: str, group: Iterable[Attempt]) -> float | None:
    values = [value for attempt in group if (value := _MEASURES[measure](*attempt)) is not None]
    return round(fmean(values), 6) if values else None


def _balanced(group: Sequence[Attempt]) -> float | None:
    """Balanced detection accuracy. Any constant verdict gets 0.5, however many of the cases are faulty."""
    faulty, healthy = (_mean("detection", (a for a in group if a[1].faulty == side)) for side in (True, False))
    return None if faulty is None or healthy is None else round((faulty + healthy) / 2, 6)
