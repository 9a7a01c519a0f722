"""The summary of a session that the index stores and listings show."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from netdrill.core.scoring.metrics import Metrics
from netdrill.core.store.folder import Folder
from netdrill.core.store.records import AttemptRecord, BatchMark, SessionRecord, Status, as_one


@dataclass(frozen=True, kw_only=True)
class Scored:
    """The summary of an attempt that has ended and been scored."""

    attempt: int
    case_id: str
    agent_label: str  # the agent, its model and its settings
    provenance: Mapping[str, str]  # see SessionRecord.provenance
    cause: str
    family: str
    ticket: str | None  # the ticket's kind
    shape: str | None = None
    person: str | None = None
    metrics: Metrics


@dataclass(frozen=True, kw_only=True)
class Entry:
    """One session's row in the index."""

    session_id: str
    session_dir: str
    scenario: str
    size: str | None
    lab_name: str
    backend: str
    status: Status
    created_at: str
    updated_at: str
    batch: BatchMark | None
    job: str | None  # the key of its job in a batch
    worker: str | None
    lab_of: str | None
    twin_of: str | None
    secret: bool  # whether the truth is hidden, in which case `faults` is empty
    faults: tuple[str, ...]
    agent: str | None  # of the latest attempt
    attempting: bool
    scores: tuple[Scored, ...]

    @property
    def label(self) -> str:
        return f"{self.scenario}/{self.size}" if self.size else self.scenario

    @property
    def folder(self) -> Folder:
        return Folder(Path(self.session_dir))


def entry_of(folder: Folder, record: SessionRecord) -> Entry:
    latest = record.attempts[-1] if record.attempts else None
    return Entry(
        session_id=record.session_id,
        session_dir=str(folder.path),
        scenario=record.scenario_name,
        size=record.scenario_topo_size,
        lab_name=record.lab_name,
        backend=record.backend,
        status=record.status,
        created_at=record.created_at,
        updated_at=record.updated_at,
        batch=record.batch,
        job=record.job.key if record.job else None,
        worker=record.worker,
        lab_of=record.lab_of,
        twin_of=record.twin_of,
        secret=record.is_secret,
        faults=() if record.is_secret else tuple(fault.problem_name for fault in record.active_faults),
        agent=latest.agent_type if latest else None,
        attempting=bool(latest and not latest.outcome),
        scores=tuple(_scored(record, a, a.eval_metrics) for a in record.attempts if a.eval_metrics),
    )


def parse_entry(text: str) -> Entry:
    row = json.loads(text)  # parsed by hand, since building a validator would take a tenth of `exec`'s time
    scores = tuple(Scored(**each | {"metrics": Metrics(**each["metrics"])}) for each in row["scores"])
    batch = row["batch"] and BatchMark(**row["batch"])
    return Entry(**row | {"faults": tuple(row["faults"]), "scores": scores, "batch": batch})


def _scored(record: SessionRecord, attempt: AttemptRecord, metrics: Metrics) -> Scored:
    cause = as_one(record.problem_names(attempt)) or "healthy"
    return Scored(
        attempt=attempt.attempt,
        case_id=attempt.case_id,
        agent_label=attempt.agent_label,
        provenance=record.provenance(attempt),
        cause=cause,
        family=record.truth(attempt).root_cause_category or ("healthy" if cause == "healthy" else "unknown"),
        ticket=attempt.ticket.kind if attempt.ticket else None,
        shape=record.shape,
        person=attempt.person,
        metrics=metrics,
    )
