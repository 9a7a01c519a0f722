"""The tools of a Kubernetes cluster: kubectl, and its list of events."""

import json
import shlex
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from netdrill.core.features.kubernetes.nodes import Cluster
from netdrill.core.lab import DEFAULT_TIMEOUT
from netdrill.core.tools.commands import as_result, output_of, run, words
from netdrill.core.tools.readonly import program_is_read_only
from netdrill.core.tools.tool import Toolset, Workbench


async def kubectl(
    bench: Workbench, args: Annotated[str, Field(description='Such as "get pods --all-namespaces -o wide"')]
) -> str:
    """Run kubectl on the cluster's control plane, as its administrator. There is no shell, so no pipes."""
    node, given = bench.network.having(Cluster)[0][0].name, words(args)
    argv = ["kubectl", *given[given[:1] == ["kubectl"] :]]
    if not program_is_read_only(argv):
        await bench.before_change(f"{node}: {shlex.join(argv)}")
    return await run(bench, node, argv)


async def k8s_list_events(
    bench: Workbench,
    namespace: Annotated[str | None, Field(pattern=r"^[-a-z0-9]{0,63}$", description='By default, "default"')] = None,
    field_selector: Annotated[str | None, Field(max_length=1000, description='Such as "type=Warning"')] = None,
    all_namespaces: Annotated[bool, Field(description="List the events of every namespace")] = False,
    limit: Annotated[int, Field(ge=1, description="The most events to return")] = 100,
) -> object:
    """List the cluster's latest events, the newest first, with the number that there are in all."""
    scope = "--all-namespaces" if all_namespaces else f"--namespace={namespace or 'default'}"
    argv = ["kubectl", "get", "events", scope, f"--field-selector={field_selector or ''}", "--output=json"]
    output = await output_of(bench, bench.network.having(Cluster)[0][0].name, argv)
    if output.code or output.timed_out or output.overflowed:
        return as_result(replace(output, stdout=b""), DEFAULT_TIMEOUT)  # kubectl prints an empty list with its error
    events = sorted(map(_event, json.loads(output.stdout)["items"]), key=lambda event: event["time"], reverse=True)
    return {"total": len(events), "events": events[:limit]}


def _event(event: dict[str, Any]) -> dict[str, Any]:
    """An event's main fields. Some components write the older fields for its time and count, and some the newer."""
    series, subject = event.get("series") or {}, event["involvedObject"]
    times = (series.get("lastObservedTime"), event.get("lastTimestamp"), event.get("eventTime"))
    return {
        "time": next(filter(None, times), event["metadata"]["creationTimestamp"])[:19] + "Z",  # in whole seconds
        "namespace": event["metadata"]["namespace"],
        "object": f"{subject.get('kind')}/{subject.get('name')}",
        **{key: event.get(key, "") for key in ("type", "reason", "message")},
        "count": series.get("count") or event.get("count") or 1,
    }


TOOLS = Toolset(kubectl, k8s_list_events, fits=lambda bench: bool(bench.network.having(Cluster)))
