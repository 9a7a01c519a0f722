"""Results so far, from the index alone: average scores, breakdowns, and the difference between two runs."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from math import comb
from statistics import fmean

from netdrill.benchmark.report.intervals import Estimate, mean_and_margin, share
from netdrill.benchmark.report.versions import names_by_version
from netdrill.core.shape import SHAPES
from netdrill.core.store.entry import Entry, Scored
from netdrill.core.system.text import counted

Played = tuple[Entry, Scored]

BREAKDOWNS: dict[str, Callable[[Entry, Scored], str]] = {
    "fault family": lambda _, scored: scored.family,
    "scenario": lambda entry, _: entry.label,
    "ticket kind": lambda _, scored: scored.ticket or "no ticket",
    "shape": lambda _, scored: scored.shape or "no shape",
    "agent": lambda _, scored: scored.agent_label,
}

_LEAST_FAULTS = 6  # this many faults must differ in the same direction for a sign test to be significant


@dataclass(frozen=True)
class Comparison:
    """The difference in `solved`, or in `resolved` if both were asked for a repair, between two runs.

    It covers the cases that count in both. Repeats of a case are averaged first.
    """

    pairs: int
    difference: float = 0.0  # the second run minus the first
    margin: float | None = None
    differing_faults: int = 0
    measure: str = "solved"

    @property
    def is_clear(self) -> bool:
        wide = self.margin is None or abs(self.difference) <= self.margin
        return not wide and self.differing_faults >= _LEAST_FAULTS

    @property
    def why_unclear(self) -> str:
        """Why the difference may be chance, as a clause. Empty if it is clear."""
        if self.is_clear:
            return ""
        if abs(self.difference) <= (self.margin or 0):
            return "the interval includes zero"
        return f"the lead is on only {counted(self.differing_faults, 'fault')}, and at least {_LEAST_FAULTS} are needed"

    def verdict(self, first: str, second: str) -> str:
        """Say in a sentence which of two named runs leads, and whether the lead is real."""
        if not self.pairs:
            return f"{first} and {second} have no scored case in common."
        cases = counted(self.pairs, "case")
        if not round(self.difference, 9):
            return f"{first} and {second} are level on the {cases} that both had."
        leader, other = (second, first) if self.difference > 0 else (first, second)
        lead = (
            f"{leader} leads {other} by {abs(self.difference):.2f}{self._margin} in the share {self.measure} of {cases}"
        )
        return (
            f"{lead}, and the lead is real."
            if self.is_clear
            else f"{lead}, but that may be chance: {self.why_unclear}."
        )

    def __str__(self) -> str:
        if not self.pairs:
            return "They have no scored case in common."
        better = (
            f"The {'second' if self.difference > 0 else 'first'} is better: the interval excludes zero, and the lead "
            f"is on {self.differing_faults} faults, where at least {_LEAST_FAULTS} are needed."
        )
        verdict = better if self.is_clear else f"This can't tell them apart: {self.why_unclear}."
        figure = f"{self.difference:+.2f}{self._margin} over {counted(self.pairs, 'pair')}"
        return f"{self.measure.title()}, the second less the first: {figure}. {verdict}"

    @property
    def _margin(self) -> str:
        return "" if self.margin is None else f" ±{self.margin:.2f}"


@dataclass(frozen=True)
class PassRates:
    """How often `k` attempts at one case succeed, over the cases that have at least that many."""

    k: int
    pass_at_k: Estimate  # at least one of them does
    pass_all_k: Estimate  # all of them do, which is written pass^k


def played(entries: Iterable[Entry]) -> list[Played]:
    """List the scored attempts of these sessions, each with its session's entry."""
    return by_version([(entry, scored) for entry in entries for scored in entry.scores])


def by_version(attempts: Sequence[Played]) -> list[Played]:
    """Relabel attempts so that each version of an agent has its own name."""
    names = names_by_version([(scored.agent_label, scored.provenance) for _, scored in attempts])
    return [
        (entry, scored if name == scored.agent_label else replace(scored, agent_label=name))
        for (entry, scored), name in zip(attempts, names, strict=True)
    ]


def solved(attempts: Iterable[Played]) -> Estimate | None:
    """Estimate the share of the attempts that solved their case, among those that count."""
    return share(
        (_cluster(entry, scored), scored.metrics.solved) for entry, scored in attempts if scored.metrics.counts
    )


def means(attempts: Sequence[Played]) -> dict[str, Estimate]:
    """Estimate each average score. Localization and root cause leave out the healthy cases."""
    scores = [(_cluster(entry, scored), scored.metrics) for entry, scored in attempts if scored.metrics.counts]
    found = {
        "solved": solved(attempts),
        "resolved": share((cause, metrics.resolved) for cause, metrics in scores if metrics.resolved is not None),
        "detection": share((cause, metrics.detection_score) for cause, metrics in scores),
        "localize": share((cause, metrics.localization_f1) for cause, metrics in scores if metrics.faulty),
        "root cause": share((cause, metrics.rca_f1) for cause, metrics in scores if metrics.faulty),
    }
    return {name: estimate for name, estimate in found.items() if estimate}


def excluded(attempts: Iterable[Played]) -> Counter[str]:
    """Count the attempts that are excluded from averages, by outcome."""
    return Counter(scored.metrics.outcome for _, scored in attempts if not scored.metrics.counts)


def breakdown(attempts: Iterable[Played], by: str) -> dict[str, Estimate]:
    return grouped(attempts, BREAKDOWNS[by])


def grouped(attempts: Iterable[Played], name_of: Callable[[Entry, Scored], str]) -> dict[str, Estimate]:
    """Estimate the share that is solved in each group of attempts that `name_of` defines."""
    groups: dict[str, list[Played]] = defaultdict(list)
    for attempt in attempts:
        groups[name_of(*attempt)].append(attempt)
    return {name: estimate for name in sorted(groups) if (estimate := solved(groups[name]))}


def by_shape(attempts: Sequence[Played]) -> dict[str, Estimate]:
    """Estimate, for each shape, the share that is resolved, or solved if no repair was asked for."""
    groups = {shape: means([each for each in attempts if each[1].shape == shape]) for shape in SHAPES}
    return {shape: own.get("resolved") or own["solved"] for shape, own in groups.items() if own}


def pass_rates(attempts: Iterable[Played]) -> list[PassRates]:
    """Estimate pass@k and pass^k for each power of two, and for the most attempts that any case has.

    The list is empty if no case was attempted twice. A success is `resolved` if a repair was asked for.
    """
    counting = [each for each in attempts if each[1].metrics.counts]
    results = _results_by_case(counting, "resolved" if _is_on_call(counting) else "solved")
    most, rates = max(map(len, results.values()), default=0), []
    for k in sorted({most, *(2**power for power in range(most.bit_length()))}) if most > 1 else ():
        tallies = [(cluster, len(own), sum(own)) for (cluster, _), own in results.items() if len(own) >= k]
        some = share((cluster, 1 - comb(n - passed, k) / comb(n, k)) for cluster, n, passed in tallies)
        every = share((cluster, comb(passed, k) / comb(n, k)) for cluster, n, passed in tallies)
        assert some
        assert every
        rates.append(PassRates(k, some, every))
    return rates


def compare(first: Iterable[Played], second: Iterable[Played]) -> Comparison:
    sides = [[each for each in side if each[1].metrics.counts] for side in (first, second)]
    measure = "resolved" if all(map(_is_on_call, sides)) else "solved"
    before, after = ({case: fmean(own) for case, own in _results_by_case(side, measure).items()} for side in sides)
    changes = [(cause, after[cause, case] - value) for (cause, case), value in before.items() if (cause, case) in after]
    if not changes:
        return Comparison(0)
    mean, margin = mean_and_margin(changes)
    # Every case differs by the same amount, which says little about other cases, so use the rule of three.
    if margin == 0:
        margin = 3 / len({cluster for cluster, _ in changes})
    margin = margin and min(margin, 1)  # no difference between two shares is larger
    differing = {cluster for cluster, change in changes if change * mean > 0}
    return Comparison(len(changes), mean, margin, len(differing), measure)


def _is_on_call(attempts: Iterable[Played]) -> bool:
    return any(scored.metrics.resolved is not None for _, scored in attempts)


def _results_by_case(attempts: Iterable[Played], measure: str) -> dict[tuple[str, str], list[bool]]:
    results: dict[tuple[str, str], list[bool]] = defaultdict(list)
    for entry, scored in attempts:
        if (value := getattr(scored.metrics, measure)) is not None:
            results[_cluster(entry, scored), scored.case_id].append(value)
    return results


def _cluster(entry: Entry, scored: Scored) -> str:
    """The cluster of an attempt for confidence intervals: its fault, or its lab if the case is healthy."""
    return scored.cause if scored.metrics.faulty else entry.label
