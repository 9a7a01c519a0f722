"""The events of a drill that has a reporter or a facilitator."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from netdrill.core.store.events import AttemptEvent

Speaker = Literal["trainee", "reporter", "facilitator"]


@dataclass(frozen=True, kw_only=True)
class Said(AttemptEvent):
    """A message between the trainee and the ticket's reporter or the facilitator."""

    name = "said"
    speaker: Speaker
    text: str
    is_diagnosis: bool = False  # the trainee's answer in their own words, which the facilitator is to judge

    def __str__(self) -> str:
        return f"{self.speaker.title()}{', answering' * self.is_diagnosis}: {self.text}"


@dataclass(frozen=True, kw_only=True)
class DiagnosisJudged(AttemptEvent):
    """The facilitator's verdict on a diagnosis that was given in words."""

    name = "diagnosis_judged"
    text: str
    is_accepted: bool
    says_healthy: bool = False  # of a wrong answer, whether it was that nothing is wrong

    def __str__(self) -> str:
        return f"The facilitator {'accepted' if self.is_accepted else 'rejected'} the answer."


@dataclass(frozen=True, kw_only=True)
class FaultOrdered(AttemptEvent):
    """The facilitator asked for a further fault. The trainee's console never shows this."""

    name = "fault_ordered"
    fault: str
    parameters: Mapping[str, object]

    def __str__(self) -> str:
        return f"The facilitator is adding {self.fault}"
