"""The judge's assessment of an attempt, as stored in `llm_judge.json`.

The first three fields after `status` are NIKA's.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

CRITERIA = ("relevance", "correctness", "efficiency", "clarity", "final_outcome", "overall_score")

Decider = Literal["program", "model"]


@dataclass(frozen=True)
class Mark:
    """The score for one criterion, with the reason and who decided it."""

    score: int | float
    comment: str
    by: Decider = "model"


@dataclass(frozen=True, kw_only=True)
class Judgment:
    status: Literal["judged", "failed"]
    scores: Mapping[str, Mark] = field(default_factory=dict)  # by criterion, from 1 to 5
    overall_evaluation: str = ""
    reasoning_for_overall_score: str = ""
    outcome: float | None = None  # this and the next two are FaulT-Bench's scores, from 0 to 1
    fix: Mark | None = None  # None for a healthy case
    reasoning: float | None = None
    axes: Mapping[str, Mark] = field(default_factory=dict)  # the marks behind `outcome`, each 0 or 1
    reasoning_marks: Mapping[str, Mark] = field(default_factory=dict)  # the marks behind `reasoning`, from 0 to 10
    model: str
    error: str = ""
    total_tokens: int = 0
    cost_usd: float | None = None

    def __str__(self) -> str:
        if self.status == "failed":
            return f"The judgment failed, and `netdrill eval judge` will try again: {self.error}"
        fix = f", fix {self.fix.score:g}" if self.fix else ""
        overall = self.scores["overall_score"].score
        return f"Judged: overall {overall} of 5; outcome {self.outcome:.2f}{fix}, reasoning {self.reasoning:.2f}"
