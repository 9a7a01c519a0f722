"""What `run.json` says of a session."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import product
from pathlib import PurePath
from typing import Literal, Self

from netdrill.core.change import Change
from netdrill.core.checks import Failure, Report
from netdrill.core.contract import AgentOptions
from netdrill.core.rubric import Rubric
from netdrill.core.scoring import Finding, Harm, Metrics, Outcome, Repair, Truth
from netdrill.core.store.codec import FORMAT_VERSION
from netdrill.core.store.judgment import Judgment
from netdrill.core.ticket import Ticket

Status = Literal["running", "finished", "error"]
FaultStatus = Literal["pending", "injected", "inject_failed", "verify_failed", "repaired", "ended"]


@dataclass(frozen=True)
class Suite:
    """Which list of cases a case was run from. Results of different ones are never averaged together."""

    name: str
    version: str | None
    digest: str  # of its cases

    def __str__(self) -> str:
        return f"{self.name}{f' v{self.version}' if self.version else ''} ({self.digest.partition(':')[2][:12]})"


@dataclass(frozen=True)
class BatchMark:
    """Which run of many cases a session was part of."""

    id: str
    name: str
    total: int  # its cases


@dataclass(frozen=True)
class JobMark:
    """Which try at a batch's case a session was."""

    key: str  # of the case, the agent, its settings and the trial
    trial: int = 1
    redo: int = 0  # the earlier tries, which were invalid or a provider's error


@dataclass(frozen=True)
class SkillsMark:
    """Which skills an agent could read."""

    source: str  # an installed library's name, or a folder
    digest: str
    names: tuple[str, ...]

    def __str__(self) -> str:
        return f"skills {PurePath(self.source).name} {self.digest[:6]}"


@dataclass(frozen=True, kw_only=True)
class FaultRecord:
    number: int
    problem_name: str
    root_cause_category: str
    definition: str
    injection_params: Mapping[str, object]
    blame: tuple[tuple[str, ...], ...]
    change: Change
    start_time: str
    status: FaultStatus = "pending"
    broken: tuple[Failure, ...] = ()
    disturbed: tuple[str, ...] = ()  # checks that failed during its proof, but not steadily
    evidence: str = ""
    effect: str = ""
    fix: str = ""
    repairable: bool = True
    degrades: bool = False
    end_time: str | None = None

    @property
    def findings(self) -> list[tuple[Finding, ...]]:
        """Each set of findings that counts as naming this fault, the ground truth first."""
        return [tuple(Finding.on_node(node, self.problem_name) for node in nodes) for nodes in self.blame]


@dataclass(frozen=True, kw_only=True)
class AttemptRecord:
    attempt: int
    agent_type: str
    model: str | None = None
    llm_provider: str | None = None
    reasoning_effort: str | None = None
    max_steps: int | None = None
    isolated: bool | None = None  # whether it ran in the sandbox. None for a person, and for an agent in our process
    shown: tuple[str, ...] = ()  # what --share added to the sandbox
    skills: SkillsMark | None = None
    playbook: bool = False
    mcp_servers: tuple[str, ...] = ()  # the user's own
    design_record: bool = True
    shared: bool = False  # another attempt was at the same incident
    faults: tuple[int, ...] = ()
    task_description: str = ""
    ticket: Ticket | None = None
    with_repair: bool = False
    start_time: str
    end_time: str | None = None
    paused_seconds: float = 0.0
    assisted: bool = False  # it was given a hint
    outcome: Outcome | None = None
    reason: str = ""
    fault_gone: bool = False  # at its end, perhaps by the agent's hand
    may_have_changed: bool = True  # false once it has ended, if it only looked
    checks_before: Report | None = None
    checks_after: Report | None = None
    repair: Repair | None = None
    harm: Harm | None = None
    eval_metrics: Metrics | None = None
    llm_judge: Judgment | None = None

    @property
    def seconds(self) -> float:
        """Of one that has ended, less its pauses."""
        taken = datetime.fromisoformat(self.end_time or self.start_time) - datetime.fromisoformat(self.start_time)
        return round(taken.total_seconds() - self.paused_seconds, 2)

    @property
    def settings(self) -> str:
        """Those beyond a bare agent's defaults. Attempts that differ in them are never averaged together."""
        odd = {
            f"effort {self.reasoning_effort}": self.reasoning_effort,
            f"{self.max_steps} steps": self.model and self.max_steps not in (None, AgentOptions.max_steps),
            str(self.skills): self.skills,
            "playbook": self.playbook,
            f"servers {'+'.join(self.mcp_servers)}": self.mcp_servers,
            "not isolated": self.isolated is False,
            "no design": not self.design_record,
            "repair": self.with_repair,
            "assisted": self.assisted,
        }
        return ", ".join(name for name, applies in odd.items() if applies)

    @property
    def verdict(self) -> str:
        return self.eval_metrics.verdict if self.eval_metrics else "in progress"


@dataclass(frozen=True, kw_only=True)
class SessionRecord:
    format_version: int = FORMAT_VERSION
    session_id: str
    scenario_name: str
    scenario_topo_size: str | None
    lab_name: str
    backend: str
    seed: int
    created_at: str
    updated_at: str
    status: Status = "running"
    error: str = ""
    image_digest: str | None = None
    software: Mapping[str, str] = field(default_factory=dict)  # by command, the version that ran
    benchmark_fingerprint: str | None = None
    suite: Suite | None = None
    batch: BatchMark | None = None
    job: JobMark | None = None
    worker: str | None = None  # the machine that ran it, if it was sent to a cluster
    lab_of: str | None = None  # the session that booted its lab, if it was warm
    later_suites: tuple[Suite, ...] = ()  # that have its case too, and whose runs found it done
    scenario_source: str | None = None  # the path of an imported lab
    twin_of: str | None = None  # the session whose incident it repeats
    walkthrough: str | None = None  # the command that gives a person this incident again
    case_problems: tuple[str, ...] = ()  # what its case asked for, which may never have been injected
    rubric: Rubric | None = None
    checks_healthy: Report | None = None
    failures: tuple[FaultRecord, ...] = ()
    attempts: tuple[AttemptRecord, ...] = ()

    @property
    def active_faults(self) -> list[FaultRecord]:
        return [fault for fault in self.failures if fault.status == "injected"]

    @property
    def is_secret(self) -> bool:
        """A person is still to answer, so nothing that is shown may give the truth away."""
        return bool(self.walkthrough) and self.status == "running" and not any(a.outcome for a in self.attempts)

    def with_fault(self, fault: FaultRecord) -> Self:
        return replace(self, failures=(*self.failures[: fault.number - 1], fault, *self.failures[fault.number :]))

    def with_attempt(self, new: AttemptRecord) -> Self:
        return replace(self, attempts=(*self.attempts[: new.attempt - 1], new, *self.attempts[new.attempt :]))

    def truth(self, attempt: AttemptRecord | None = None) -> Truth:
        """As it was for `attempt`, or as it is now."""
        faults = [self.failures[n - 1] for n in attempt.faults] if attempt else self.active_faults
        accepted = [tuple(dict.fromkeys(sum(sets, ()))) for sets in product(*(fault.findings for fault in faults))]
        answers = [tuple(dict.fromkeys(finding.device for finding in findings)) for findings in accepted]
        truth = Truth(
            is_anomaly=bool(faults),
            faulty_devices=answers[0],
            root_cause_name=tuple(dict.fromkeys(fault.problem_name for fault in faults)),
            root_cause_category=as_one([fault.root_cause_category for fault in faults]),
            detailed_cause="; ".join(fault.change.summary for fault in faults),
            accepted_devices=tuple(answers),
            findings=accepted[0],
            accepted_findings=tuple(accepted),
            fix=" ".join(fault.fix for fault in faults).strip(),
            repairable=all(fault.repairable for fault in faults),
        )
        rubric = self.rubric
        return replace(truth, detailed_cause=rubric.truth, fix=rubric.fix, axes=rubric.axes) if rubric else truth

    def problem_names(self, attempt: AttemptRecord | None = None) -> tuple[str, ...]:
        return self.truth(attempt).root_cause_name or self.case_problems


def as_one(names: list[str] | tuple[str, ...]) -> str:
    """NIKA's way to put several faults in one field."""
    return "multiple_faults" if len(names) > 1 else "".join(names)
