"""Scoring: a pure function of the truth, the submission and what the agent used and did."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal

from netdrill.core.checks import Failure
from netdrill.core.nika_task import RootCause
from netdrill.core.resource import Resource, identifies, short_name
from netdrill.core.rubric import Axis
from netdrill.core.scoring import nika
from netdrill.core.system.text import one_line

VERSION = 2  # Of the scoring rules. An attempt is always scored by the rules under which it was made.

Outcome = Literal["answered", "no_answer", "agent_error", "provider_error", "invalid", "inert", "unsupported"]
SCORED_OUTCOMES: tuple[Outcome, ...] = ("answered", "no_answer", "agent_error")


@dataclass(frozen=True)
class Finding:
    """One cause, paired with the resource that has it."""

    resource: str  # a Resource's id
    cause: str

    def identifies(self, true: "Finding") -> bool:
        """Whether this finding, from an answer, counts as the `true` one."""
        return self.cause == true.cause and identifies(self.resource, true.resource)


@dataclass(frozen=True)
class Diagnosis:
    """Whether anything is wrong, on which devices, and with which root causes."""

    is_anomaly: bool
    faulty_devices: tuple[str, ...] = ()
    root_cause_name: tuple[str, ...] = ()
    findings: tuple[Finding, ...] = field(default=(), kw_only=True)  # where each cause is, if that was said
    root_causes: tuple[RootCause, ...] | None = field(default=None, kw_only=True)  # the findings, in a case of NIKA 0.2

    @property
    def pairs(self) -> frozenset[Finding]:
        """The findings. If none were given, they are derived from the two lists, provided that there is one cause."""
        if self.findings or len(set(self.root_cause_name)) != 1:
            return frozenset(self.findings)
        return frozenset(Finding(Resource.node(name).id, self.root_cause_name[0]) for name in self.faulty_devices)

    @property
    def is_unpaired(self) -> bool:
        """Whether the diagnosis names several causes without saying which device has which."""
        return len(set(self.root_cause_name)) > 1 and not self.findings

    def __str__(self) -> str:
        if not self.is_anomaly:
            return "healthy"
        if self.findings:
            return " and ".join(f"{cause} on {self._places_of(cause)}" for cause in self.root_cause_name)
        return f"{', '.join(self.root_cause_name) or 'a fault'} on {', '.join(self.faulty_devices) or 'no device'}"

    def _places_of(self, cause: str) -> str:
        return ", ".join(short_name(finding.resource) for finding in self.findings if finding.cause == cause)


@dataclass(frozen=True)
class Submission(Diagnosis):
    """The answer that an agent submits: a diagnosis, with its explanation and proposed fix."""

    diagnosis_text: str = ""
    proposed_fix: str = ""

    def __str__(self) -> str:
        is_only_words = self.is_anomaly and self.diagnosis_text and not (self.faulty_devices or self.root_cause_name)
        return f'"{one_line(self.diagnosis_text)}"' if is_only_words else super().__str__()


@dataclass(frozen=True)
class Truth(Diagnosis):
    """The ground truth of an incident, with the alternative answers that also count as right."""

    root_cause_category: str = ""
    detailed_cause: str = ""
    accepted_devices: tuple[tuple[str, ...], ...] = ()  # sets that are as right as `faulty_devices`
    fix: str = ""
    repairable: bool = True
    mitigable: bool = False  # whether users' traffic can be restored, which is asked for if a repair is impossible
    axes: tuple[Axis, ...] | None = None  # if the case has a rubric
    accepted_findings: tuple[tuple[Finding, ...], ...] = ()  # sets that are as right as `findings`
    equivalent_causes: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by true cause, others as right


@dataclass(frozen=True)
class Repair:
    """What an agent's repair achieved, and how long it took. Format version 1 stored only the first three fields."""

    repaired: bool  # every check holds, and still does after the changed nodes' services have been restarted
    seconds: float  # from the hand-over until every check held, or else until the agent ended
    failures: tuple[Failure, ...] = ()
    mitigated: bool | None = None  # users' traffic works, by any means
    time_to_mitigate: float | None = None  # seconds from the hand-over; 0 if users were never affected
    undone_by_restart: bool = False
    cause_removed: bool | None = None  # None if no fault can be repaired, or one has no evidence command
    change_size: int | None = None  # the configuration lines that differ from the healthy lab's
    repaired_where_possible: bool | None = None  # if only some faults can be repaired, whether they are, for good

    def __str__(self) -> str:
        if self.repaired:
            workaround = ", but the cause is still there" * (self.cause_removed is False)
            return f"Repaired in {self.seconds:.1f} s: every check holds{workaround}"
        verdict = f"Mitigated in {self.time_to_mitigate:.1f} s, but not repaired" if self.mitigated else "Not repaired"
        when = " once the changed nodes' services restart" * self.undone_by_restart
        return f"{verdict}: {self.failures[0].check} fails{when} ({len(self.failures)} in all)"


@dataclass(frozen=True)
class Harm:
    """The checks that an attempt broke, and the commands that may have broken them."""

    checks: tuple[Failure, ...] = ()  # checks that held when the attempt began, and fail at its end
    commands: tuple[str, ...] = ()  # every command that may have changed a node
    transient: tuple[Failure, ...] | None = None  # checks that failed for a while and recovered; None if not measured
    transient_seconds: float = 0.0  # how long any transient failure was seen


@dataclass(frozen=True, kw_only=True)
class Usage:
    """What an attempt consumed. The first five fields count only the diagnosis phase, as NIKA's do."""

    in_tokens: int = 0
    out_tokens: int = 0
    steps: int = 0
    tool_calls: int = 0
    tool_errors: int = 0
    total_tokens: int = 0
    cost_usd: float | None = None  # None if no step had a known price
    hints: int = 0


@dataclass(frozen=True, kw_only=True)
class Metrics(Usage):
    """An attempt's scores, as stored in `eval_metrics.json`."""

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
    repaired: bool | None = None  # None unless there was a fault, and a repair was asked for
    repair_seconds: float | None = None
    time_to_repair: float | None = None  # `repair_seconds`, if it was repaired
    mitigated: bool | None = None  # this and the next three are as in Repair
    time_to_mitigate: float | None = None
    cause_removed: bool | None = None
    change_size: int | None = None
    resolved: bool | None = None  # solved, put right as far as it can be, and without harm. None with no repair asked
    harm: int | None = None  # checks that it left broken. None if that wasn't measured
    transient_harm: int | None = None  # checks that it broke for a while
    scoring_version: int = VERSION
    fault_type_precision: float | None = None  # this and the rest are set only in a case of NIKA 0.2
    fault_type_recall: float | None = None
    fault_type_f1: float | None = None
    score_status: str | None = None

    @property
    def counts(self) -> bool:
        """Whether this attempt counts in average scores, which it does if the agent was responsible for the outcome."""
        return self.outcome in SCORED_OUTCOMES

    @property
    def verdict(self) -> str:
        return "solved" if self.solved else "missed" if self.outcome == "answered" else self.outcome


def score(
    truth: Truth,
    submission: Submission | None,
    usage: Usage,
    outcome: Outcome,
    repair: Repair | None = None,
    harm: Harm | None = None,
    version: int = VERSION,
    *,
    with_repair: bool = False,
) -> Metrics:
    """Compute an attempt's metrics. The submission counts only if the outcome is `answered`."""
    answer = _with_true_causes(truth, submission) if submission and outcome == "answered" else None
    devices, causes = (answer.faulty_devices, answer.root_cause_name) if answer else ((), ())
    detected = answer is not None and answer.is_anomaly == truth.is_anomaly
    where, why = _overlap(devices, truth.faulty_devices), _overlap(causes, truth.root_cause_name)
    solved = answer is not None and detected and _meets(truth, answer)
    by_nika: dict[str, Any] = {}
    if truth.root_causes is not None:
        by_nika |= nika.scores(truth.root_causes, answer.root_causes if answer else None)
        by_nika["score_status"], solved = nika.statuses(outcome)[1], by_nika["rca_f1"] == 1
    repaired = repair.repaired and answer is not None if repair else None
    is_graded = with_repair and version > 1 and harm is not None
    metrics = Metrics(
        detection_score=float(detected),
        localization_accuracy=where.recall,
        localization_precision=where.precision,
        localization_recall=where.recall,
        localization_f1=where.f1,
        rca_accuracy=why.recall,
        rca_precision=why.precision,
        rca_recall=why.recall,
        rca_f1=why.f1,
        solved=solved,
        outcome=outcome,
        faulty=truth.is_anomaly,
        repaired=repaired,
        time_to_repair=repair.seconds if repair and repaired and version > 1 else None,
        mitigated=repair.mitigated if repair else None,
        time_to_mitigate=repair.time_to_mitigate if repair else None,
        cause_removed=repair.cause_removed if repair else None,
        change_size=repair.change_size if repair else None,
        resolved=solved and _is_put_right(truth, repair) and not (harm and harm.checks) if is_graded else None,
        repair_seconds=repair.seconds if repair else None,
        harm=len(harm.checks) if harm else None,
        transient_harm=len(harm.transient) if harm and harm.transient is not None else None,
        scoring_version=version,
        **asdict(usage),
    )
    return replace(metrics, **by_nika)


def _with_true_causes(truth: Truth, answer: Submission) -> Submission:
    """The answer, with each cause that is accepted in place of a true one replaced by that one."""
    accepted = [finding for one in (truth.findings, *truth.accepted_findings) for finding in one]

    def meant(cause: str, resource: str = "") -> str:
        options = [true for true in truth.root_cause_name if cause in (true, *truth.equivalent_causes.get(true, ()))]
        there = (
            true.cause
            for true in accepted
            if resource and true.cause in options and identifies(resource, true.resource)
        )
        return next(there, cause if cause in options or not options else options[0])

    if not any(cause in others for cause in answer.root_cause_name for others in truth.equivalent_causes.values()):
        return answer
    findings = tuple(Finding(each.resource, meant(each.cause, each.resource)) for each in answer.pairs)
    causes = [each.cause for each in findings] or map(meant, answer.root_cause_name)
    return replace(answer, root_cause_name=tuple(dict.fromkeys(causes)), findings=findings)


def _is_put_right(truth: Truth, repair: Repair | None) -> bool:
    """Whether the lab was repaired, or else restored as far as is possible from inside it."""
    if not repair or truth.repairable:
        return not repair or repair.repaired
    return bool(repair.mitigated or not truth.mitigable) and repair.repaired_where_possible is not False


def locates(truth: Truth, answer: Diagnosis) -> bool:
    """Whether an answer names an accepted set of devices, or meets the rubric's asserts if there is a rubric."""
    if truth.axes is not None:
        return all(a.holds(answer.is_anomaly, answer.faulty_devices) for a in truth.axes if a.weight == "assert")
    return set(answer.faulty_devices) in map(set, (truth.faulty_devices, *truth.accepted_devices))


def _meets(truth: Truth, answer: Diagnosis) -> bool:
    if truth.axes is not None:
        return locates(truth, answer)
    # A truth has no findings if the lab is healthy, or if the attempt wasn't asked to pair causes with devices.
    paired = not truth.findings or _findings_agree(truth, answer.pairs)
    return paired and set(answer.root_cause_name) == set(truth.root_cause_name) and locates(truth, answer)


def _findings_agree(truth: Truth, given: frozenset[Finding]) -> bool:
    """Whether the `given` findings cover one of the accepted sets, and none is outside all of them."""
    accepted = (truth.findings, *truth.accepted_findings)
    covered = any(all(any(each.identifies(true) for each in given) for true in one) for one in accepted)
    return covered and all(any(each.identifies(true) for one in accepted for true in one) for each in given)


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
