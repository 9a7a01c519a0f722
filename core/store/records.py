"""The records of a session, its faults and its attempts, as stored in `run.json`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import product
from pathlib import PurePath
from typing import Literal, Self, TypeVar

from netdrill.core.agent_contract import AgentOptions
from netdrill.core.change import Change, Run
from netdrill.core.checks import Failure, Report
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Tags
from netdrill.core.nika_task import NikaTask, our_id
from netdrill.core.production import Realism
from netdrill.core.resource import Resource, nodes_behind
from netdrill.core.rubric import Rubric
from netdrill.core.scoring.metrics import VERSION, Finding, Harm, Metrics, Outcome, Repair, Truth
from netdrill.core.shape import Shape
from netdrill.core.sight import Sight
from netdrill.core.store.judgment import Judgment
from netdrill.core.system.codec import FORMAT_VERSION
from netdrill.core.system.digests import digest
from netdrill.core.ticket import Ticket

Status = Literal["running", "finished", "error"]
FaultStatus = Literal["pending", "injected", "inject_failed", "verify_failed", "repaired", "ended"]

T = TypeVar("T")

# Fields of AttemptOptions.
LIMITS = ("time_limit", "case_timeout", "settle_time", "max_tool_calls", "tool_time_limit", "result_bytes")


@dataclass(frozen=True)
class Suite:
    """Identifies the suite that a case was run from. Results of different suites are never averaged together."""

    name: str
    version: str | None
    digest: str  # a hash of its cases

    def __str__(self) -> str:
        return f"{self.name}{f' v{self.version}' if self.version else ''} ({self.digest.partition(':')[2][:12]})"


@dataclass(frozen=True)
class BatchMark:
    """Identifies the batch that a session was part of."""

    id: str
    name: str
    total: int  # the number of cases in the batch


@dataclass(frozen=True)
class JobMark:
    """Identifies the job of a batch that a session ran, and which try at that job it was."""

    key: str  # identifies the case, the agent, its settings and the trial
    trial: int = 1
    redo: int = 0  # the number of earlier tries, which were invalid or ended in a provider's error


@dataclass(frozen=True)
class SkillsMark:
    """Identifies the skills that an agent could read."""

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
    digest: str  # see Fault.digest
    resources: tuple[tuple[Resource, ...], ...]  # see Fault.resources
    change: Change
    start_time: str
    status: FaultStatus = "pending"
    broken: tuple[Failure, ...] = ()
    disturbed: tuple[str, ...] = ()  # checks that failed during its proof, but not steadily
    equivalent_causes: tuple[str, ...] = ()  # that an answer may name in its place
    tags: Tags | None = None
    evidence: str = ""
    evidence_command: EvidenceCommand | None = None
    effect: str = ""
    fix: str = ""
    hints: tuple[str, ...] = ()
    lesson: str = ""
    repairable: bool = True
    mitigation: tuple[Run, ...] = ()  # see Fault.mitigation. It is emptied if it turns out not to work
    degrades: bool = False
    end_time: str | None = None

    @property
    def target(self) -> str:
        """The fault's target node, with the interface if there is one, as in `pc1:eth0`."""
        return ":".join(str(value) for key, value in self.injection_params.items() if key in ("host_name", "intf_name"))

    @property
    def findings(self) -> list[tuple[Finding, ...]]:
        """Each set of findings that counts as naming this fault, the ground truth first."""
        return [tuple(Finding(each.id, self.problem_name) for each in accepted) for accepted in self.resources]

    @property
    def root_cause_nodes(self) -> list[tuple[str, ...]]:
        """Each set of devices that counts as locating this fault, the ground truth first."""
        distinct: dict[frozenset[str], tuple[str, ...]] = {}
        for nodes in map(nodes_behind, self.resources):
            distinct.setdefault(frozenset(nodes), nodes)
        return list(distinct.values())


@dataclass(frozen=True, kw_only=True)
class AttemptRecord:
    attempt: int
    case_id: str  # see SessionRecord.case_id
    netdrill_version: str
    scoring_version: int = VERSION
    agent_type: str
    person: str | None = None  # the name of the person who made it, if one did
    agent_digest: str | None = None  # a hash of its code, and of the files that it was given
    model: str | None = None
    served_models: tuple[str, ...] = ()  # the model ids in the service's replies, in the order of first use
    llm_provider: str | None = None
    reasoning_effort: str | None = None
    temperature: float | None = None
    sampling_seed: int | None = None
    max_steps: int | None = None
    limits: Mapping[str, float] = field(default_factory=dict)  # on time, calls and the size of results
    causes: tuple[str, ...] = ()  # the root causes that it could choose from
    # Whether it ran in the sandbox. None for a person, and for an agent inside netdrill's process.
    isolated: bool | None = None
    shown: tuple[str, ...] = ()  # what --share added to the sandbox
    skills: SkillsMark | None = None
    playbook: bool = False
    mcp_servers: tuple[str, ...] = ()  # the names of the user's own MCP servers
    mcp_digest: str | None = None  # a hash of those servers' commands and scripts
    design_record: bool = True
    shared: bool = False  # the lab had served another attempt, whose traces this one could have read
    # Whether it overlapped another attempt on its lab, as format version 1 allowed. If so, its harm isn't scored.
    overlapped: bool = False
    faults: tuple[int, ...] = ()
    task_description: str = ""
    ticket: Ticket | None = None
    with_repair: bool = False
    start_time: str
    end_time: str | None = None
    paused_seconds: float = 0.0
    assisted: bool = False  # it was given a hint
    judged_by_facilitator: bool = False  # its diagnosis was given in words, which a person marked right or wrong
    outcome: Outcome | None = None
    reason: str = ""
    interrupted: bool = False  # netdrill was stopped or killed, or ran out of disk, before the attempt was over
    fault_gone: bool = False  # the fault was gone at the end, perhaps because the agent removed it
    may_have_changed: bool = True  # false once it has ended, if it ran only read-only commands
    checks_before: Report | None = None
    checks_after: Report | None = None
    repair: Repair | None = None
    harm: Harm | None = None
    eval_metrics: Metrics | None = None
    llm_judge: Judgment | None = None

    @property
    def seconds(self) -> float:
        """The duration of an attempt that has ended, without its pauses."""
        taken = datetime.fromisoformat(self.end_time or self.start_time) - datetime.fromisoformat(self.start_time)
        return round(taken.total_seconds() - self.paused_seconds, 2)

    @property
    def settings(self) -> str:
        """The settings that differ from the defaults, as text. Attempts that differ in them are averaged apart."""
        odd = {
            f"effort {self.reasoning_effort}": self.reasoning_effort,
            f"temperature {self.temperature}": self.temperature is not None,
            f"sampling seed {self.sampling_seed}": self.sampling_seed is not None,
            f"{self.max_steps} steps": self.model and self.max_steps not in (None, AgentOptions.max_steps),
            str(self.skills): self.skills,
            "playbook": self.playbook,
            f"servers {'+'.join(self.mcp_servers)}": self.mcp_servers,
            "not isolated": self.isolated is False,
            "no design": not self.design_record,
            "repair": self.with_repair,
            "assisted": self.assisted,
            "judged by a facilitator": self.judged_by_facilitator,
            "shared lab": self.shared,
        }
        return ", ".join(name for name, applies in odd.items() if applies)

    @property
    def agent_label(self) -> str:
        """The agent's name in reports, with its model and settings."""
        return " ".join(
            filter(None, (self.agent_type, self.person, self.model, self.settings and f"({self.settings})"))
        )

    @property
    def reward(self) -> float | None:
        """1 if the attempt solved the case and left no harm, and otherwise 0. None if it is excluded or unknown.

        If a repair was asked for, the case must have been resolved.
        """
        if not (metrics := self.eval_metrics) or not metrics.counts or (metrics.harm is None and self.may_have_changed):
            return None
        if metrics.solved and not self.is_fully_graded:
            return None
        return float(metrics.solved and not metrics.harm and metrics.resolved is not False)

    @property
    def is_fully_graded(self) -> bool:
        """False if the attempt was cut short after its diagnosis, before its repair or possible harm was measured."""
        return bool(self.checks_after or not (self.may_have_changed or (self.with_repair and self.faults)))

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
    realism: Realism = "clean"
    sight: Sight = "full"
    shape: Shape | None = None
    error: str = ""
    image_digest: str | None = None
    software: Mapping[str, str] = field(default_factory=dict)  # the version of each command that ran
    benchmark_fingerprint: str | None = None
    suite: Suite | None = None
    batch: BatchMark | None = None
    job: JobMark | None = None
    worker: str | None = None  # the machine that ran it, if it was sent to a cluster
    lab_of: str | None = None  # the name under which its lab runs, if that was booted ahead of the session
    later_suites: tuple[Suite, ...] = ()  # other suites that have the same case, and whose runs reused this result
    scenario_source: str | None = None  # the path of an imported lab
    lab_digest: str | None = None  # a hash of the network, for a lab that doesn't ship with netdrill
    listed_causes: tuple[str, ...] | None = None  # the installed faults that its suite offers, if not all
    extra_causes: Mapping[str, str] = field(default_factory=dict)  # offered besides the installed faults
    twin_of: str | None = None  # the session whose incident it repeats
    walkthrough: str | None = None  # the command that gives a person this incident again
    case_problems: tuple[str, ...] = ()  # the faults that its case asked for, which may never have been injected
    rubric: Rubric | None = None
    nika_task: NikaTask | None = None
    checks_healthy: Report | None = None
    failures: tuple[FaultRecord, ...] = ()
    attempts: tuple[AttemptRecord, ...] = ()

    @property
    def active_faults(self) -> list[FaultRecord]:
        return [fault for fault in self.failures if fault.status == "injected"]

    @property
    def is_secret(self) -> bool:
        """Whether this is a walkthrough that a person has yet to answer, so that displays must hide the truth."""
        return bool(self.walkthrough) and self.status == "running" and not any(a.outcome for a in self.attempts)

    def with_fault(self, fault: FaultRecord) -> Self:
        return replace(self, failures=(*self.failures[: fault.number - 1], fault, *self.failures[fault.number :]))

    def with_attempt(self, new: AttemptRecord) -> Self:
        return replace(self, attempts=(*self.attempts[: new.attempt - 1], new, *self.attempts[new.attempt :]))

    def case_id(self, fault_digests: Iterable[str], ticket: Ticket | None) -> str:
        """The stable id of the case that these faults and this ticket make on the session's lab."""
        lab, axes = self.lab_digest or self.scenario_name, self.rubric and self.rubric.axes
        lab += "" if self.realism == "clean" else f" as {self.realism}"
        lab += "" if self.sight == "full" else f" with {self.sight} sight"
        lab += f" as {self.nika_task.task_id}" if self.nika_task else ""
        return case_id(lab, self.scenario_topo_size, self.seed, fault_digests, ticket, axes)

    def provenance(self, attempt: AttemptRecord) -> dict[str, str]:
        """The versions, hashes and limits behind an attempt's result, besides its agent, model and settings."""
        facts = {
            "netdrill": attempt.netdrill_version,
            "scoring": attempt.scoring_version,
            "code": attempt.agent_digest and attempt.agent_digest[:8],
            "served": attempt.model and next(iter(attempt.served_models), None),
            "provider": attempt.llm_provider or "default",
            "causes": attempt.causes and digest(attempt.causes)[:8],
            "servers": attempt.mcp_digest and attempt.mcp_digest[:8],
            "backend": self.backend,
            "realism": self.realism,
            **{name: f"{attempt.limits[name]:g}" if name in attempt.limits else "none" for name in LIMITS},
        }
        return {name: str(value) for name, value in facts.items() if value}

    def faults_of(self, attempt: AttemptRecord) -> list[FaultRecord]:
        return [self.failures[number - 1] for number in attempt.faults]

    def target(self, attempt: AttemptRecord) -> str | None:
        """The targets of an attempt's faults, as in `pc1:eth0+router2`. None for a healthy case."""
        return "+".join(fault.target for fault in self.faults_of(attempt)) or None

    def truth(self, attempt: AttemptRecord | None = None) -> Truth:
        """The ground truth for `attempt`, or for the faults that are active now if no attempt is given."""
        faults = self.faults_of(attempt) if attempt else self.active_faults
        accepted = _combinations(fault.findings for fault in faults)
        answers = _combinations(fault.root_cause_nodes for fault in faults)
        truth = Truth(
            is_anomaly=bool(faults),
            faulty_devices=answers[0],
            root_cause_name=tuple(dict.fromkeys(fault.problem_name for fault in faults)),
            root_cause_category=as_one([fault.root_cause_category for fault in faults]),
            detailed_cause="; ".join(fault.change.summary for fault in faults),
            accepted_devices=tuple(answers),
            findings=accepted[0],
            accepted_findings=tuple(accepted),
            equivalent_causes={
                fault.problem_name: fault.equivalent_causes for fault in faults if fault.equivalent_causes
            },
            fix=" ".join(fault.fix for fault in faults).strip(),
            repairable=all(fault.repairable for fault in faults),
            mitigable=all(fault.repairable or fault.mitigation for fault in faults),
        )
        if task := self.nika_task:
            causes = task.root_causes if faults else ()
            findings = tuple(Finding(each.resource_id, our_id(each.fault_type)) for each in causes)
            return replace(truth, root_causes=causes, findings=findings, equivalent_causes={})
        rubric = self.rubric
        return replace(truth, detailed_cause=rubric.truth, fix=rubric.fix, axes=rubric.axes) if rubric else truth

    def problem_names(self, attempt: AttemptRecord | None = None) -> tuple[str, ...]:
        return self.truth(attempt).root_cause_name or self.case_problems


def _combinations(choices: Iterable[list[tuple[T, ...]]]) -> list[tuple[T, ...]]:
    """Every way to take one accepted set from each fault, each merged into one set."""
    return [tuple(dict.fromkeys(sum(sets, ()))) for sets in product(*choices)]


def case_id(
    lab: str, size: str | None, seed: int, fault_digests: Iterable[str], ticket: Ticket | None, axes: object
) -> str:
    """A hash of everything that defines a case.

    It is the same on every machine, in every suite and in later releases.
    """
    told = ticket and (ticket.kind, ticket.persona, [] if ticket.generated else ticket.text.split())
    return digest(lab, size, seed, sorted(fault_digests), told, axes)


def as_one(names: list[str] | tuple[str, ...]) -> str:
    """Fit a list of faults into one field as NIKA does: the only name, or `multiple_faults`."""
    return "multiple_faults" if len(names) > 1 else "".join(names)
