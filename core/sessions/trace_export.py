"""Sending an attempt that has ended to Langfuse or an OpenTelemetry collector, as one trace."""

import base64
import os
from dataclasses import dataclass, field

from netdrill.core import settings
from netdrill.core.errors import BadInput
from netdrill.core.sessions.session import Session
from netdrill.core.store import events
from netdrill.core.store.records import AttemptRecord
from netdrill.core.system.concurrency import off_loop, preload

_LANGFUSE_KEYS = ("LANGFUSE_PUBLIC_KEY", "LANGFUSE_SECRET_KEY")


@dataclass(frozen=True)
class Collector:
    name: str
    url: str | None = None  # if None, the exporter reads the OTEL_ variables itself
    headers: dict[str, str] | None = field(default=None, repr=False)


def collectors() -> list[Collector]:
    """The trace collectors that the settings enable."""
    settings.export_dotenv()
    found = []
    is_off = (
        os.environ.get("OTEL_SDK_DISABLED", "").lower() == "true" or os.environ.get("OTEL_TRACES_EXPORTER") == "none"
    )
    if not is_off and settings.first_of("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", "OTEL_EXPORTER_OTLP_ENDPOINT"):
        found.append(Collector("the OpenTelemetry collector"))
    if settings.switch("LANGFUSE_ENABLED", default=False):
        if missing := [name for name in _LANGFUSE_KEYS if not os.environ.get(name)]:
            raise BadInput(f"Langfuse is switched on, and needs {' and '.join(missing)} in the environment or in .env")
        host = settings.first_of("LANGFUSE_BASE_URL", "LANGFUSE_HOST") or "https://cloud.langfuse.com"
        pair = base64.b64encode(":".join(os.environ[name] for name in _LANGFUSE_KEYS).encode()).decode()
        url = f"{host.rstrip('/')}/api/public/otel/v1/traces"
        # Without the version, Langfuse shows a trace many minutes late.
        headers = {"Authorization": f"Basic {pair}", "x-langfuse-ingestion-version": "4"}
        found.append(Collector("Langfuse", url, headers))
    return found


async def export_trace(session: Session, attempt: AttemptRecord) -> None:
    """Send an attempt's trace to each collector. A failure is recorded as an event, and never affects the score."""
    try:
        wanted = collectors()
    except BadInput as error:
        session.emit(events.TraceLost(reason=str(error)))
        return
    for collector in wanted:
        spans = await preload("netdrill.core.sessions.trace_spans")
        if not await off_loop(lambda: spans.send(session.folder, attempt, collector)):  # noqa: B023 - awaited at once
            session.emit(events.TraceLost(reason=f"{collector.name} didn't take it"))
