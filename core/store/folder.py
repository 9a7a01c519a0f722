"""A session's results folder, which is the authoritative record. Its layout follows NIKA's."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from netdrill.core.errors import BadInput
from netdrill.core.scoring.incident_log import IncidentLog
from netdrill.core.scoring.metrics import SCORED_OUTCOMES, Metrics, Outcome, Submission, Truth, Usage, score
from netdrill.core.store import events, journal
from netdrill.core.store.events import AttemptEvent, Event
from netdrill.core.store.migrations import migrate_network, migrate_record
from netdrill.core.store.records import AttemptRecord, SessionRecord, as_one
from netdrill.core.system import codec

if TYPE_CHECKING:
    from netdrill.core.network import Network

_HANDOVER_CONFIGS = ".handover_configs.json"


@dataclass(frozen=True)
class _Configs:
    nodes: Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Folder:
    """Reads and writes the files in one session's results folder."""

    path: Path

    def exists(self) -> bool:
        return (self.path / "run.json").exists()

    def of_attempt(self, number: int) -> Path:
        return self.path if number == 1 else self.path / "attempts" / str(number)

    def agent_log(self, attempt: int) -> Path:
        """The path of the file that holds the output of an agent that is a command."""
        return self.of_attempt(attempt) / "agent.log"

    def record(self) -> SessionRecord:
        return codec.load(SessionRecord, self.path / "run.json", migrate_record)

    def save_record(self, record: SessionRecord, previous: SessionRecord | None = None) -> None:
        """Write run.json, and each attempt's files that are derived from the record.

        The ground truth is rewritten from the faults until the attempt has ended, and is then left as it is. If only
        attempts have changed since the `previous` record, the folders of the other attempts aren't written again.
        """
        unchanged: tuple[AttemptRecord, ...] = ()
        if previous and replace(previous, attempts=record.attempts, updated_at=record.updated_at) == record:
            unchanged = previous.attempts[1:]  # the first attempt's run.json is the session's record
        for attempt in reversed([each for each in record.attempts or (None,) if each not in unchanged]):
            home = self.of_attempt(attempt.attempt if attempt else 1)
            home.mkdir(parents=True, exist_ok=True)
            if not (attempt and attempt.outcome and (home / "ground_truth.json").exists()):
                codec.save(home / "ground_truth.json", record.truth(attempt))
            if attempt and attempt.eval_metrics:
                codec.save(home / "eval_metrics.json", attempt.eval_metrics)
            if attempt and attempt.llm_judge:
                codec.save(home / "llm_judge.json", attempt.llm_judge)
            codec.save(home / "run.json", self.run_view(record, attempt))

    def run_view(self, record: SessionRecord, attempt: AttemptRecord | None) -> dict[str, object]:
        """The record, with one attempt's fields and NIKA's derived ones at the top level."""
        size = record.scenario_topo_size
        return {
            **codec.shallow(record),
            "session_dir": str(self.path),
            "scenario_params": {"lab_name": record.lab_name, "backend": record.backend, "topo_size": size},
            "problem_names": record.problem_names(attempt),
            "root_cause_name": as_one(record.problem_names(attempt)),
            "root_cause_category": record.truth(attempt).root_cause_category,
            **(codec.shallow(attempt) if attempt else {"outcome": None}),
        }

    def network(self) -> "Network":
        from netdrill.core.network import Network

        return codec.load(Network, self.path / "network.json", migrate_network)

    def save_network(self, network: "Network") -> None:
        codec.save(self.path / "network.json", {"format_version": codec.FORMAT_VERSION, **codec.shallow(network)})

    def healthy_configs(self) -> Mapping[str, Sequence[str]]:
        """The configuration lines that each faulty node had before its fault."""
        return _configs_in(self.path / "healthy_configs.json")

    def save_healthy_configs(self, nodes: Mapping[str, Sequence[str]]) -> None:
        codec.save(self.path / "healthy_configs.json", _Configs({**self.healthy_configs(), **nodes}))

    def handover_configs(self) -> Mapping[str, Sequence[str]]:
        """Each node's configuration lines at the hand-over. They are kept only during an attempt at a repair."""
        return _configs_in(self.path / _HANDOVER_CONFIGS)

    def save_handover_configs(self, nodes: Mapping[str, Sequence[str]]) -> None:
        codec.save(self.path / _HANDOVER_CONFIGS, _Configs(nodes))

    def remove_handover_configs(self) -> None:
        (self.path / _HANDOVER_CONFIGS).unlink(missing_ok=True)

    def incident_log(self, attempt: int) -> IncidentLog | None:
        path = self.of_attempt(attempt) / "incident_log.json"
        return codec.load(IncidentLog, path) if path.exists() else None

    def save_incident_log(self, attempt: int, log: IncidentLog) -> None:
        codec.save(self.of_attempt(attempt) / "incident_log.json", log)

    def has_submission(self, attempt: int) -> bool:
        return (self.of_attempt(attempt) / "submission.json").exists()

    def submission(self, attempt: int) -> Submission | None:
        path = self.of_attempt(attempt) / "submission.json"
        return codec.load(Submission, path) if self.has_submission(attempt) else None

    def save_submission(self, attempt: int, submission: Submission) -> None:
        codec.save(self.of_attempt(attempt) / "submission.json", submission)

    def truth(self, attempt: int) -> Truth:
        return codec.load(Truth, self.of_attempt(attempt) / "ground_truth.json")

    def append(self, event: Event) -> None:
        journal.append(self.path / "events.jsonl", event)
        if isinstance(event, AttemptEvent) and (message := _as_message(event)):
            head = {"timestamp": event.timestamp, "agent": event.phase, "event": event.name}
            journal.append_line(self.of_attempt(event.attempt) / "messages.jsonl", head | message)

    def follow(self, offset: int = 0) -> journal.Reader:
        return journal.Reader(self.path / "events.jsonl", offset)

    def event_at(self, offset: int) -> Event | None:
        return next((event for _, event in self.follow(offset)), None)

    def transcript(self, attempt: int) -> list[AttemptEvent]:
        return [e for e in self.follow().news() if isinstance(e, AttemptEvent) and e.attempt == attempt]

    def usage(self, attempt: int) -> Usage:
        return _usage(self.transcript(attempt))

    def score(self, attempt: AttemptRecord, outcome: Outcome) -> Metrics:
        """Score an attempt from the stored files alone."""
        number, counts = attempt.attempt, outcome in SCORED_OUTCOMES
        repair, harm = (attempt.repair, None if attempt.overlapped else attempt.harm) if counts else (None, None)
        truth, submission, usage = self.truth(number), self.submission(number), self.usage(number)
        version = attempt.scoring_version
        return score(truth, submission, usage, outcome, repair, harm, version, with_repair=attempt.with_repair)

    def whole_transcript(self, attempt: AttemptRecord) -> list[AttemptEvent]:
        """The transcript of an attempt that has ended. Raises BadInput if part of it has been lost."""
        transcript, scored = self.transcript(attempt.attempt), attempt.eval_metrics or Usage()
        usage, kinds = _usage(transcript), Counter(map(type, transcript))
        if (
            not kinds[events.AttemptEnded]
            or usage.tool_calls < scored.tool_calls
            or usage.steps < scored.steps
            or (kinds[events.ToolCalled] and not kinds[events.AttemptStarted])
        ):
            raise BadInput(f"{self.path / 'events.jsonl'} is damaged: part of attempt {attempt.attempt} is missing")
        return transcript

    def verify(self, record: SessionRecord) -> None:
        """Raise BadInput if a file that an ended attempt's score depends on is missing or damaged."""
        for attempt in record.attempts:
            if attempt.outcome:
                self.truth(attempt.attempt)
                if not self.submission(attempt.attempt) and attempt.outcome == "answered":
                    raise BadInput(f"{self.of_attempt(attempt.attempt) / 'submission.json'} is missing")
                self.whole_transcript(attempt)


def folders_in(result_dir: Path) -> list[Folder]:
    if not result_dir.is_dir():
        raise BadInput(f"there is no results folder {result_dir}; name one with --result_dir")
    found = {path.parent for name in ("run.json", "events.jsonl") for path in result_dir.glob(f"*/{name}")}
    return [Folder(path) for path in sorted(found)]


def _configs_in(path: Path) -> Mapping[str, Sequence[str]]:
    return codec.load(_Configs, path).nodes if path.exists() else {}


def _usage(own: list[AttemptEvent]) -> Usage:
    diagnosis = [event for event in own if event.phase == "diagnosis"]
    steps = [event for event in diagnosis if isinstance(event, events.Reasoned)]
    all_steps = [event for event in own if isinstance(event, events.Reasoned)]
    prices = [step.cost_usd for step in all_steps if step.cost_usd is not None]
    return Usage(
        in_tokens=sum(step.input_tokens for step in steps),
        out_tokens=sum(step.output_tokens for step in steps),
        steps=len(steps),
        tool_calls=sum(isinstance(event, events.ToolCalled) for event in diagnosis),
        tool_errors=sum(isinstance(event, events.ToolReturned) and event.status != "ok" for event in diagnosis),
        total_tokens=sum(step.input_tokens + step.output_tokens for step in all_steps),
        cost_usd=round(sum(prices), 8) if prices else None,
        hints=sum(isinstance(event, events.Hinted) for event in own),
    )


def _as_message(event: AttemptEvent) -> dict[str, object] | None:
    """An event as a line of NIKA's messages.jsonl."""
    match event:
        case events.Reasoned():
            tokens = {"input_tokens": event.input_tokens, "output_tokens": event.output_tokens}
            return {"text": event.text, "usage_metadata": tokens, "cost_usd": event.cost_usd}
        case events.AgentWarning():
            return {"error": event.text}
        case events.Hinted():
            return {"text": event.text}
        case events.ToolCalled():
            return {"call": event.call, "tool": {"name": event.tool}, "input": event.arguments}
        case events.ToolReturned(status="ok"):
            return {"call": event.call, "output": event.output, "output_type": "str"}
        case events.ToolReturned():
            return {"event": "tool_error", "call": event.call, "error": event.output}
    return None
