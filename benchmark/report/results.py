"""Stored results: rescoring them, summing them up, and deleting them."""

import csv
import io
import shutil
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean
from typing import cast

from netdrill.benchmark.report import transcripts
from netdrill.benchmark.report.versions import Provenance, names_by_version
from netdrill.core.nika_task import FAULTS
from netdrill.core.scoring.metrics import SCORED_OUTCOMES, Metrics
from netdrill.core.scoring.nika import statuses
from netdrill.core.sessions.session import Session
from netdrill.core.store.entry import entry_of
from netdrill.core.store.folder import Folder
from netdrill.core.store.index import open_index
from netdrill.core.store.judgment import CRITERIA
from netdrill.core.store.records import AttemptRecord, SessionRecord, as_one
from netdrill.core.system.files import write_atomically

SUMMARY = Path("0_summary/evaluation_summary.csv")
REPORT = SUMMARY.with_name("report.html")

_COUNTERS = ("in_tokens", "out_tokens", "steps", "tool_calls", "tool_errors")
_JUDGED = {f"llm_judge_{criterion.removesuffix('_score')}_score": criterion for criterion in CRITERIA}
_SCORES = (
    "detection_score",
    *(f"{what}_{how}" for what in ("localization", "rca") for how in ("accuracy", "precision", "recall", "f1")),
)
_FAULT_TYPE_SCORES = ("fault_type_precision", "fault_type_recall", "fault_type_f1")
_ON_CALL = ("resolved", "mitigated", "time_to_mitigate", "time_to_repair", "cause_removed", "change_size")
COLUMNS = (
    *("agent_type", "model", "root_cause_category", "root_cause_name", "net_env", "scenario_topo_size", "session_id"),
    *_COUNTERS,
    "time_taken",
    *_JUDGED,
    *_SCORES,  # the last of NIKA's 28 columns
    *("solved", "outcome", "attempt", "total_tokens", "cost_usd", "suite"),
    *(
        "ticket_kind",
        "ticket_persona",
        "ticket_story",
        "false_alarm",
        "harm",
        "repairable",
        "repaired",
        "repair_seconds",
    ),
    *("judge_status", "judge_outcome", "judge_fix", "judge_reasoning"),
    *("hints", "trial", "redo", "settings", "later_suites", "isolated"),
    *("case_id", "seed", "target", "reward", "transient_harm"),
    *("netdrill_version", "agent_digest", "served_model", "temperature", "sampling_seed", "provenance"),
    *_ON_CALL,
    *("shape", "sight", "person"),
    *("task_id", "failure_domain", "problem", "score_status", *_FAULT_TYPE_SCORES),
)
# If every row is of NIKA 0.2, its 32 columns come first. `outcome` then has its words, and `netdrill_outcome` has ours.
_NIKA_0_2 = (*COLUMNS[:2], "failure_domain", "problem", *COLUMNS[4:7], "outcome", *COLUMNS[7:28], *_FAULT_TYPE_SCORES)
_NIKA_0_2_COLUMNS = tuple(dict.fromkeys((*_NIKA_0_2, *COLUMNS, "netdrill_outcome")))

Row = dict[str, object]


@dataclass(frozen=True)
class Tally:
    """The counts and average scores of a set of attempts."""

    outcomes: Mapping[str, int]
    scored: int  # the number of attempts that count in average scores
    solved: int
    detection: float | None
    localization: float | None
    root_cause: float | None

    @classmethod
    def of(cls, results: Sequence[Metrics]) -> "Tally":
        scored = [metrics for metrics in results if metrics.counts]

        faulty = [metrics for metrics in scored if metrics.faulty or metrics.score_status]  # NIKA 0.2 scores all

        def mean(field: str, among: list[Metrics]) -> float | None:
            return round(fmean(getattr(metrics, field) for metrics in among), 4) if among else None

        outcomes: Counter[str] = Counter(metrics.outcome for metrics in results)
        solved = sum(metrics.solved for metrics in scored)
        means = mean("detection_score", scored), mean("localization_f1", faulty), mean("rca_f1", faulty)
        return cls(outcomes, len(scored), solved, *means)

    @property
    def excluded(self) -> str:
        return ", ".join(
            f"{count} {outcome}" for outcome, count in self.outcomes.items() if outcome not in SCORED_OUTCOMES
        )

    def __str__(self) -> str:
        text = f"Solved {self.solved} of {self.scored}"
        if self.scored:
            text += f"; detection {self.detection:.2f}"
        if self.localization is not None:
            text += f", localization F1 {self.localization:.2f}, root cause F1 {self.root_cause:.2f}"
        return text + (f". Excluded from averages: {self.excluded}" if self.excluded else "")


async def rescore(folder: Folder) -> list[AttemptRecord]:
    """Score a session's ended attempts again from its files. Call `Folder.verify` on it first."""

    def rescored(record: SessionRecord) -> SessionRecord:
        for attempt in record.attempts:
            if attempt.outcome:
                record = record.with_attempt(replace(attempt, eval_metrics=folder.score(attempt, attempt.outcome)))
        return record

    record = folder.record()
    files = (folder.of_attempt(attempt.attempt) / "eval_metrics.json" for attempt in record.attempts if attempt.outcome)
    # A session whose scores are on disk and don't change is left alone, in its own format version.
    if rescored(record) != record or not all(map(Path.exists, files)):
        record = await Session(entry_of(folder, record)).update(rescored)
    return [attempt for attempt in record.attempts if attempt.outcome]


def rows_in(_: Folder, record: SessionRecord) -> list[tuple[Row, Metrics]]:
    return rows_of(record)


def rows_of(record: SessionRecord) -> list[tuple[Row, Metrics]]:
    """A summary row for each attempt that has ended. An attempt that is excluded from averages has empty scores."""
    rows = []
    for attempt in record.attempts:
        if not (metrics := attempt.eval_metrics) or not attempt.end_time:
            continue
        scores = (*_SCORES, *_FAULT_TYPE_SCORES, "solved") if metrics.counts else ()
        row: Row = dict.fromkeys(COLUMNS)
        row |= {
            name: getattr(metrics, name)
            for name in (*_COUNTERS, *scores, "outcome", "total_tokens", "cost_usd", "hints", "score_status")
        }
        row |= {
            "agent_type": attempt.agent_type,
            "person": attempt.person,
            "model": attempt.model,
            "root_cause_category": record.truth(attempt).root_cause_category,
            "root_cause_name": as_one(record.problem_names(attempt)) or "healthy",
            "net_env": record.scenario_name,
            "scenario_topo_size": record.scenario_topo_size,
            "session_id": record.session_id,
            "time_taken": attempt.seconds,
            "attempt": attempt.attempt,
            "isolated": attempt.isolated,
            "settings": attempt.settings or None,
            "later_suites": "\n".join(map(str, record.later_suites)) or None,
            "trial": record.job and record.job.trial,
            "redo": record.job and record.job.redo,
            "suite": record.suite and str(record.suite),
        }
        row |= _of_origin(record, attempt) | _of_nika_task(record) | _of_ticket(record, attempt)
        rows.append((row | _of_conduct(record, attempt, metrics) | _of_judge(attempt), metrics))
    return rows


def _of_origin(record: SessionRecord, attempt: AttemptRecord) -> Row:
    return {
        "case_id": attempt.case_id,
        "seed": record.seed,
        "shape": record.shape,
        "sight": record.sight,
        "target": record.target(attempt),
        "netdrill_version": attempt.netdrill_version,
        "agent_digest": attempt.agent_digest,
        "served_model": "+".join(attempt.served_models) or None,
        "temperature": attempt.temperature,
        "sampling_seed": attempt.sampling_seed,
        "provenance": record.provenance(attempt),
    }


def _of_nika_task(record: SessionRecord) -> Row:
    if not (task := record.nika_task):
        return {}
    faults = list(dict.fromkeys(cause.fault_type for cause in task.root_causes))
    domains = dict.fromkeys(FAULTS[name].domain for name in faults if name in FAULTS)
    return {
        "task_id": task.task_id,
        "failure_domain": "+".join(domains) or None,
        "problem": "+".join(faults) or "healthy",
    }


def _of_ticket(record: SessionRecord, attempt: AttemptRecord) -> Row:
    if not (ticket := attempt.ticket):
        return {}
    case = (record.benchmark_fingerprint or "")[:12] or record.session_id
    story = ticket.story or f"{case}/{record.seed}"
    return {"ticket_kind": ticket.kind, "ticket_persona": ticket.persona, "ticket_story": story}


def _of_conduct(record: SessionRecord, attempt: AttemptRecord, metrics: Metrics) -> Row:
    return {
        "false_alarm": not metrics.detection_score if metrics.outcome == "answered" and not metrics.faulty else None,
        "harm": metrics.harm,
        "transient_harm": metrics.transient_harm,
        "reward": attempt.reward,
        "repairable": None if metrics.repaired is None else record.truth(attempt).repairable,
        "repaired": metrics.repaired,
        "repair_seconds": metrics.repair_seconds,
        **{name: getattr(metrics, name) for name in _ON_CALL},
    }


def _of_judge(attempt: AttemptRecord) -> Row:
    if not (judged := attempt.llm_judge):
        return {}
    return {column: judged.scores[name].score for column, name in _JUDGED.items() if name in judged.scores} | {
        "judge_status": judged.status,
        "judge_outcome": judged.outcome,
        "judge_fix": judged.fix and judged.fix.score,
        "judge_reasoning": judged.reasoning,
    }


def by_agent(rows: Sequence[tuple[Row, Metrics]]) -> dict[str, list[tuple[Row, Metrics]]]:
    """Group rows by suite, and by each version of an agent with its model and settings."""

    def name_of(row: Row) -> str:
        words = row["agent_type"], row["person"], row["model"], row["settings"] and f"({row['settings']})"
        return " ".join(str(word) for word in words if word)

    names = names_by_version([(name_of(row), cast(Provenance, row["provenance"])) for row, _ in rows])
    groups: dict[str, list[tuple[Row, Metrics]]] = {}
    for name, (row, metrics) in zip(names, rows, strict=True):
        for suite in (row["suite"], *str(row["later_suites"] or "").splitlines()):
            groups.setdefault(f"{name} on {suite}" if suite else name, []).append((row, metrics))
    return groups


def write_csv(path: Path, rows: Iterable[Row]) -> None:
    text, rows, columns = io.StringIO(), list(rows), tuple[str, ...](COLUMNS)
    if rows and all(row.get("task_id") for row in rows):
        columns = _NIKA_0_2_COLUMNS
        rows = [row | {"outcome": statuses(str(row["outcome"]))[0], "netdrill_outcome": row["outcome"]} for row in rows]
    writer = csv.DictWriter(text, columns)
    writer.writeheader()
    writer.writerows({column: _cell(value) for column, value in row.items()} for row in rows)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, text.getvalue())


def _cell(value: object) -> object:
    """Format a CSV cell. Text that a spreadsheet would take for a formula gets a leading quote."""
    if isinstance(value, Mapping):
        value = " ".join(f"{key}={each}" for key, each in value.items())
    risky = isinstance(value, str) and (value.lstrip()[:1] in ("=", "+", "-", "@") or value[:1] in ("\t", "\r"))
    return f"'{value}" if risky else value


async def delete(sessions: Sequence[Session], result_dir: Path) -> None:
    """Delete these sessions' folders and the summary made from them, and nothing else that is there."""
    for session in sessions:
        await session.lab.close()
        shutil.rmtree(session.folder.path)
    shutil.rmtree(result_dir / ".claims", ignore_errors=True)
    transcripts.delete(result_dir / REPORT)
    for made in (SUMMARY, REPORT):
        (result_dir / made).unlink(missing_ok=True)
    if (summaries := result_dir / SUMMARY.parent).is_dir() and not any(summaries.iterdir()):
        summaries.rmdir()
    async with open_index() as index:
        await index.forget(session.id for session in sessions)
