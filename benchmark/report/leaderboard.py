"""Leaderboards: agents side by side on one suite, with the trivial baselines."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from netdrill.agents import baselines
from netdrill.benchmark.report import standings
from netdrill.benchmark.report.intervals import Estimate
from netdrill.benchmark.report.standings import PassRates, Played
from netdrill.benchmark.report.stored import Stored
from netdrill.core.agent_contract import AgentOptions
from netdrill.core.scoring.metrics import Submission, Usage, score
from netdrill.core.shape import SHAPES

BASELINES: dict[str, type[baselines.Baseline]] = {
    "always_fault": baselines.AlwaysFault,
    "always_healthy": baselines.AlwaysHealthy,
    "believe_ticket": baselines.BelieveTicket,
}


@dataclass(frozen=True)
class Standing:
    """One agent's row on a leaderboard."""

    agent_label: str
    means: dict[str, Estimate]
    balanced_detection: float | None
    cost_usd: float | None  # the mean, if every attempt that used a model has a price
    tool_calls: float | None
    excluded: Counter[str]
    by_fault: dict[str, Estimate]
    by_shape: dict[str, Estimate]  # of `resolved` if a repair was asked for, and otherwise of `solved`
    pass_rates: list[PassRates]
    baseline: bool = False  # a baseline isn't run: its fixed answers are scored on the same cases

    @property
    def solved(self) -> Estimate | None:
        return self.means.get("solved")

    @property
    def headline(self) -> Estimate | None:
        """The score by which agents are ranked."""
        return self.means.get("resolved") or self.solved


@dataclass(frozen=True)
class Board:
    """The leaderboard of one suite."""

    suite: str
    standings: list[Standing]  # the best first, and then the baselines
    attempts: list[Stored]
    cases: int
    verdict: str  # a sentence on whether the first agent's lead is real

    @property
    def title(self) -> str:
        return self.suite or "Practice sessions, outside any suite"

    @property
    def agents(self) -> list[Standing]:
        return [standing for standing in self.standings if not standing.baseline]

    @property
    def measure(self) -> str:
        """The name of the score by which its agents are ranked."""
        return "resolved" if any("resolved" in standing.means for standing in self.agents) else "solved"

    @property
    def faults(self) -> list[str]:
        """The faults that the agents faced, hardest first."""
        agents = self.agents
        names = sorted({name for standing in agents for name in standing.by_fault})
        return sorted(names, key=lambda name: fmean(s.by_fault[name].mean for s in agents if name in s.by_fault))

    @property
    def shapes(self) -> list[str]:
        """The shapes that its cases have."""
        return [shape for shape in SHAPES if any(shape in standing.by_shape for standing in self.standings)]

    @property
    def is_uneven(self) -> bool:
        """Whether some agent has no score for a case that another has."""
        scored: dict[str, set[str]] = {standing.agent_label: set() for standing in self.agents}
        for each in self.attempts:
            if each.scored.metrics.counts:
                scored[each.scored.agent_label].add(each.scored.case_id)
        return any(len(cases) < self.cases for cases in scored.values())


def boards(attempts: Iterable[Stored]) -> list[Board]:
    """Build one leaderboard for each suite, since results of different suites are never mixed. Practice comes last."""
    suites: dict[str, list[Stored]] = defaultdict(list)
    for each in attempts:
        for suite in each.suites:
            suites[suite].append(each)
    return [_board(suite, own) for suite, own in sorted(suites.items(), key=lambda pair: (not pair[0], pair[0]))]


def _board(suite: str, attempts: list[Stored]) -> Board:
    agents: dict[str, list[Played]] = defaultdict(list)
    for each in attempts:
        agents[each.scored.agent_label].append(each.played)
    ranked = sorted((_standing(name, played) for name, played in agents.items()), key=_rank)
    cases = {each.scored.case_id: each for each in attempts if each.scored.metrics.counts}
    trivial = {name: played for name, played in _trivial(list(cases.values())).items() if name not in agents}
    rows = [replace(_standing(name, played), baseline=True) for name, played in trivial.items()]
    contenders = [each.agent_label for each in (*ranked, *sorted(rows, key=_rank)) if each.headline]
    return Board(suite, ranked + rows, attempts, len(cases), _verdict(contenders, agents | trivial))


def _rank(standing: Standing) -> tuple[float, float, str]:
    """The best score goes first, and of equal scores the surer one."""
    score = standing.headline
    return (-score.mean, -score.low, standing.agent_label) if score else (1, 1, standing.agent_label)


def _verdict(contenders: Sequence[str], played: Mapping[str, Sequence[Played]]) -> str:
    """Compare the best agent with the next one, or with the best baseline if it is the only agent."""
    if len(contenders) < 2:
        return "No attempt was scored."
    first, second, *_ = contenders
    return standings.compare(played[first], played[second]).verdict(first, second)


def _standing(agent_label: str, played: Sequence[Played]) -> Standing:
    counted = [scored.metrics for _, scored in played if scored.metrics.counts]
    sides = [[metrics.detection_score for metrics in counted if metrics.faulty == side] for side in (True, False)]
    priced = counted and all(metrics.cost_usd is not None or not metrics.total_tokens for metrics in counted)
    return Standing(
        agent_label,
        standings.means(played),
        fmean(map(fmean, sides)) if all(sides) else None,
        fmean(metrics.cost_usd or 0 for metrics in counted) if priced else None,
        fmean(metrics.tool_calls for metrics in counted) if counted else None,
        standings.excluded(played),
        standings.grouped(played, lambda _, scored: scored.cause),
        standings.by_shape(played),
        standings.pass_rates(played),
    )


def _trivial(cases: Sequence[Stored]) -> dict[str, list[Played]]:
    played: dict[str, list[Played]] = defaultdict(list)
    for each in cases:
        folder, number = each.entry.folder, each.scored.attempt
        record = folder.record()
        attempt = record.attempts[number - 1]
        ticket = attempt.ticket.text if attempt.ticket else ""
        nodes = [node.name for node in folder.network().nodes] if ticket else []
        for name, kind in BASELINES.items():
            is_anomaly, devices = kind(AgentOptions()).answer(ticket, nodes)
            metrics = score(record.truth(attempt), Submission(is_anomaly, tuple(devices)), Usage(), "answered")
            played[name].append((each.entry, replace(each.scored, metrics=metrics)))
    if not any(each.scored.ticket for each in cases):
        played.pop("believe_ticket", None)
    return played
