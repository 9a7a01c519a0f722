"""Scoring: a pure function of the truth, the submission and what the agent used."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Literal

VERSION = 1

Outcome = Literal["answered", "no_answer", "agent_error", "provider_error", "invalid", "inert", "unsupported"]
IN_THE_MEANS: tuple[Outcome, ...] = ("answered", "no_answer", "agent_error")


@dataclass(frozen=True)
class Submission:
    is_anomaly: bool
    faulty_devices: tuple[str, ...] = ()
    root_cause_name: tuple[str, ...] = ()

    def __str__(self) -> str:
        if not self.is_anomaly:
            return "healthy"
        return f"{', '.join(self.root_cause_name) or 'a fault'} on {', '.join(self.faulty_devices) or 'no device'}"


@dataclass(frozen=True)
class Truth(Submission):
    root_cause_category: str = ""
    detailed_cause: str = ""
    accepted_devices: tuple[tuple[str, ...], ...] = ()  # sets that are as right as `faulty_devices`


@dataclass(frozen=True, kw_only=True)
class Usage:
    """The first five count the diagnosis phase alone, as NIKA's do."""

    in_tokens: int = 0
    out_tokens: int = 0
    steps: int = 0
    tool_calls: int = 0
    tool_errors: int = 0
    total_tokens: int = 0
    cost_usd: float | None = None  # None if no step had a known price


@dataclass(frozen=True, kw_only=True)
class Metrics(Usage):
    detection_score: float
    localization_accuracy: float
    localization_precision: float
    localization_recall: float
    localization_f1: float
    rca_accuracy: float
    rca_precision: float
    rca_recall: float
    rca_f1: float
    solved: bool
    outcome: Outcome
    faulty: bool  # False for a healthy case, which has nothing to localize
    scoring_version: int = VERSION

    @property
    def counts(self) -> bool:
        """Whether it is in the means: the outcome was the agent's doing."""
        return self.outcome in IN_THE_MEANS

    @property
    def verdict(self) -> str:
        return "solved" if self.solved else "missed" if self.outcome == "answered" else self.outcome


def score(truth: Truth, submission: Submission | None, usage: Usage, outcome: Outcome) -> Metrics:
    answer = submission if outcome == "answered" else None
    devices, causes = (answer.faulty_devices, answer.root_cause_name) if answer else ((), ())
    detected = answer is not None and answer.is_anomaly == truth.is_anomaly
    located = any(set(devices) == set(right) for right in (truth.faulty_devices, *truth.accepted_devices))
    where, why = _overlap(devices, truth.faulty_devices), _overlap(causes, truth.root_cause_name)
    return Metrics(
        detection_score=float(detected),
        localization_accuracy=where.recall,
        localization_precision=where.precision,
        localization_recall=where.recall,
        localization_f1=where.f1,
        rca_accuracy=why.recall,
        rca_precision=why.precision,
        rca_recall=why.recall,
        rca_f1=why.f1,
        solved=detected and located and set(causes) == set(truth.root_cause_name),
        outcome=outcome,
        faulty=truth.is_anomaly,
        **asdict(usage),
    )


@dataclass(frozen=True)
class _Overlap:
    precision: float = 0.0
    recall: float = 0.0
    f1: float = 0.0


def _overlap(submitted: Iterable[str], true: Iterable[str]) -> _Overlap:
    guesses, answers = set(submitted), set(true)
    if not (hits := len(guesses & answers)):
        return _Overlap()
    precision, recall = hits / len(guesses), hits / len(answers)
    return _Overlap(round(precision, 4), round(recall, 4), round(2 * precision * recall / (precision + recall), 4))
