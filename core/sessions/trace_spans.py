"""An attempt as OpenTelemetry spans, named by the GenAI conventions."""

import json
import logging
import os

from opentelemetry import trace
from opentelemetry.context import Context
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor, SpanExportResult
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from netdrill.core.sessions.trace_export import Collector
from netdrill.core.store import events
from netdrill.core.store.folder import Folder
from netdrill.core.store.records import AttemptRecord
from netdrill.core.system import codec

Attributes = dict[str, str | int | float | bool | None]

_TIMEOUT = 5  # seconds
_AT_ONCE = 100  # spans per request, which keeps a request under a collector's usual 4 MB
_MAKERS = {"gpt-": "openai", "claude-": "anthropic", "gemini-": "gemini", "deepseek-": "deepseek"}
_CONVENTIONAL_NAMES = {
    "azure": "azure.ai.openai",
    "bedrock": "aws.bedrock",
    "gemini": "gcp.gemini",
    "mistral": "mistral_ai",
    "vertex_ai": "gcp.vertex_ai",
    "xai": "x_ai",
}

logging.getLogger("opentelemetry").addHandler(logging.NullHandler())  # a failure is reported once, as an event


def send(folder: Folder, attempt: AttemptRecord, collector: Collector) -> bool:
    """Convert an attempt to spans and export them. Return whether the collector accepted them all."""
    made = InMemorySpanExporter()
    service = Resource.create({"service.name": os.environ.get("OTEL_SERVICE_NAME") or "netdrill"})
    provider = TracerProvider(resource=service, shutdown_on_exit=False)
    provider.add_span_processor(SimpleSpanProcessor(made))
    _record_spans(provider.get_tracer("netdrill"), folder, attempt)
    spans, exporter = (
        made.get_finished_spans(),
        OTLPSpanExporter(collector.url, headers=collector.headers, timeout=_TIMEOUT),
    )
    try:
        parts = (spans[start : start + _AT_ONCE] for start in range(0, len(spans), _AT_ONCE))
        return all(exporter.export(part) is SpanExportResult.SUCCESS for part in parts)
    except (OSError, ValueError):
        return False
    finally:
        exporter.shutdown()  # type: ignore[no-untyped-call]


def _provider_name(attempt: AttemptRecord) -> str:
    """The model provider's name, which the GenAI conventions require.

    It comes from -p, or else from the model name's prefix, or else from the maker of the model's family.
    """
    prefix, slash, _ = (model := attempt.model or "").partition("/")
    maker = next((maker for start, maker in _MAKERS.items() if model.startswith(start)), "unknown")
    name = attempt.llm_provider or (prefix if slash else maker if model else "netdrill")
    return _CONVENTIONAL_NAMES.get(name, name)


def _record_spans(tracer: trace.Tracer, folder: Folder, attempt: AttemptRecord) -> None:
    def span(name: str, parent: Context, start: str, end: str, attributes: Attributes, failed: bool = False) -> Context:
        given = {key: value for key, value in attributes.items() if value is not None}
        given |= {"gen_ai.operation.name": name.partition(" ")[0], "session.id": record.session_id}
        made = tracer.start_span(name, parent, attributes=given, start_time=int(events.moment(start) * 1e9))
        made.set_status(trace.StatusCode.ERROR if failed else trace.StatusCode.UNSET)
        made.end(int(events.moment(end) * 1e9))
        return trace.set_span_in_context(made)

    record, metrics = folder.record(), attempt.eval_metrics
    about: Attributes = {
        "gen_ai.agent.name": attempt.agent_type,
        "gen_ai.provider.name": _provider_name(attempt),
        "input.value": attempt.task_description,
        "output.value": codec.dumps(folder.submission(attempt.attempt)),
        "netdrill.scenario": record.scenario_name,
        "netdrill.problems": ",".join(record.problem_names(attempt)),
        "netdrill.attempt": attempt.attempt,
        "netdrill.outcome": attempt.outcome,
        "netdrill.solved": metrics.solved if metrics else None,
        "netdrill.isolated": attempt.isolated,
    }
    since, end = attempt.start_time, attempt.end_time or attempt.start_time
    root = span(f"invoke_agent {attempt.agent_type}", Context(), since, end, about, attempt.outcome != "answered")
    calls: dict[int, events.ToolCalled] = {}
    for event in folder.transcript(attempt.attempt):
        match event:
            case events.Reasoned():
                about = {
                    "gen_ai.provider.name": _provider_name(attempt),
                    "gen_ai.request.model": attempt.model,
                    "gen_ai.response.model": event.model,
                    "gen_ai.usage.input_tokens": event.input_tokens,
                    "gen_ai.usage.output_tokens": event.output_tokens,
                    "gen_ai.usage.cost": event.cost_usd,
                    "output.value": event.text,
                    "netdrill.phase": event.phase,
                }
                span(f"chat {attempt.model or ''}".strip(), root, since, event.timestamp, about)
            case events.ToolCalled():
                calls[event.call] = event
            case events.ToolReturned():
                call = calls.pop(event.call)
                about = {
                    "gen_ai.tool.name": call.tool,
                    "input.value": json.dumps(call.arguments),
                    "output.value": event.output,
                    "netdrill.phase": event.phase,
                }
                span(f"execute_tool {call.tool}", root, call.timestamp, event.timestamp, about, event.status != "ok")
        since = event.timestamp
