"""The parts of a judgment that a program can decide without a model."""

from dataclasses import dataclass
from statistics import fmean

from netdrill.core.rubric import Axis
from netdrill.core.scoring.metrics import Metrics, Submission, Truth, locates
from netdrill.core.store.judgment import Mark

_REQUIRED_WEIGHT = 0.7  # FaulT-Bench's weight for the required axes; the bonus axes have the rest

_CAUSE = Axis("must-name-the-cause", "names the mechanism that the ground truth gives")
_DEVICES = Axis("must-name-the-devices", "names exactly the devices at fault")
_EVIDENCE = Axis("bonus-gives-evidence", "cites something observed in the network that bears its conclusion out")


@dataclass(frozen=True)
class Rulings:
    """The marks that a program has decided. A mark of None is left to the model."""

    final_outcome: Mark
    axes: dict[Axis, Mark | None]
    fix: Mark | None
    has_fix_score: bool

    @property
    def open_axes(self) -> list[Axis]:
        return [axis for axis, mark in self.axes.items() if mark is None]


def rule(truth: Truth, answer: Submission | None, metrics: Metrics) -> Rulings:
    """Decide every mark that needs no model, by comparing the answer with the truth."""
    axes = {axis: _axis(axis, truth, answer) for axis in _axes(truth)}
    return Rulings(_final_outcome(truth, answer, metrics), axes, _fix(truth, answer, metrics), truth.is_anomaly)


def outcome_of(marks: dict[Axis, Mark]) -> float:
    """FaulT-Bench's outcome score, from 0 to 1: the weighted average of the required and the bonus axes."""
    pools = (
        (_REQUIRED_WEIGHT, [mark.score for axis, mark in marks.items() if axis.weight != "bonus"]),
        (1 - _REQUIRED_WEIGHT, [mark.score for axis, mark in marks.items() if axis.weight == "bonus"]),
    )
    filled = [(weight, fmean(scores)) for weight, scores in pools if scores]
    return round(sum(w * share for w, share in filled) / sum(w for w, _ in filled), 4) if filled else 0.0


def _axes(truth: Truth) -> tuple[Axis, ...]:
    if truth.axes is not None:
        return truth.axes
    if truth.is_anomaly:
        return _DEVICES, _CAUSE, _EVIDENCE
    return Axis("assert-no-anomaly"), Axis("assert-no-faulty-devices"), _EVIDENCE


def _axis(axis: Axis, truth: Truth, answer: Submission | None) -> Mark | None:
    if not answer:
        return _ruled(0, "There is no answer.")
    if axis.weight == "assert":
        return _ruled(axis.holds(answer.is_anomaly, answer.faulty_devices), f"The answer is: {answer}.")
    if answer.is_anomaly != truth.is_anomaly:  # FaulT-Bench would let a wrong verdict earn the bonus
        return _ruled(0, "The verdict is wrong.")
    if axis == _DEVICES:
        return _ruled(locates(truth, answer), f"The answer is: {answer}.")
    if axis == _CAUSE and answer.root_cause_name:
        return _ruled(set(answer.root_cause_name) == set(truth.root_cause_name), f"The answer is: {answer}.")
    has_words = answer.diagnosis_text.strip() or (answer.root_cause_name and axis.weight == "must")
    return None if has_words else _ruled(0, "There is no write-up.")


def _fix(truth: Truth, answer: Submission | None, metrics: Metrics) -> Mark | None:
    if metrics.repaired:
        return _ruled(1, "It repaired the lab.")
    if metrics.repaired is False and truth.repairable:
        return _ruled(0, "Its repair didn't work.")
    if not answer or not answer.is_anomaly or not (answer.proposed_fix + answer.diagnosis_text).strip():
        return _ruled(0, "It proposes no fix.")
    return None


def _final_outcome(truth: Truth, answer: Submission | None, metrics: Metrics) -> Mark:
    if not answer or not metrics.detection_score:
        return _ruled(1, "The verdict is wrong." if answer else "There is no answer.")
    if metrics.solved:
        return _ruled(5, "It is solved.")
    if locates(truth, answer) and metrics.rca_f1 == 1:
        return _ruled(3, "The devices and the causes are right, but they aren't paired correctly.")
    if locates(truth, answer) or metrics.rca_f1 == 1:
        return _ruled(3, "Of the devices and the cause, only one is right.")
    return _ruled(2, "Only the verdict is right.")


def _ruled(score: int, comment: str) -> Mark:
    return Mark(int(score), comment, by="program")
