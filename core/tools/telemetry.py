"""Tools that read a production lab's monitoring. The three query tools take NIKA's arguments."""

from typing import Annotated

from pydantic import Field

from netdrill.core.network import Network, Node
from netdrill.core.telemetry import alerts, flows, history, layout, logs, metrics
from netdrill.core.telemetry.service import production_of
from netdrill.core.telemetry.times import Span, iso, seconds_in
from netdrill.core.tools.tool import Toolset, Workbench

_TIME = "ISO 8601, Unix seconds, or -N for N seconds ago"
Start = Annotated[str | float | None, Field(description=_TIME)]
End = Annotated[str | float | None, Field(description="As start_time. Default: now")]
Limit = Annotated[int, Field(ge=1, le=1000, description="The most entries to return")]
Host = Annotated[str | None, Field(description="A node's name. Default: all")]
Filter = Annotated[str | None, Field(description="In nfdump's syntax, as in `proto udp and dst port 53`")]
Part = Annotated[str | None, Field(max_length=200, pattern=r"^[^\x00]*$", description="Any part of it, in either case")]


async def list_alerts(bench: Workbench, limit: Limit = 50) -> dict[str, object]:
    """The monitoring's alerts of the last hour: first those that are firing, which have no `until`. Some are noise."""
    found = await alerts.list_alerts(bench.lab, bench.network)
    rows = [{field: value for field, value in vars(alert).items() if value} for alert in found[:limit]]
    return {"firing": sum(not alert.until for alert in found), "total": len(found), "alerts": rows}


async def syslog_query(
    bench: Workbench,
    host: Host = None,
    program: Part = None,
    contains: Part = None,
    start_time: Start = None,
    end_time: End = None,
    limit: Limit = 50,
) -> str:
    """Search the merged logs of all nodes and services. Gives the newest lines that match, oldest first."""
    span = Span.between(start_time, end_time)
    total, lines = await logs.search(bench.lab, bench.network, span, limit, host or "", program or "", contains or "")
    return "\n".join([f"The newest {len(lines)} of {total} matching lines.", *map(str, lines)])


async def prometheus_query(
    bench: Workbench,
    query: Annotated[str, Field(description=f"PromQL. Every series has the label `node`: {', '.join(metrics.NAMES)}")],
    step: Annotated[str | float | None, Field(description="Seconds, or like 30s. Default: about 30 points")] = None,
    start_time: Start = None,
    end_time: End = None,
    limit: Annotated[int, Field(ge=1, le=1000, description="The most series to give")] = 20,
) -> dict[str, object]:
    """Evaluate PromQL now, or over a range of time if there is a `start_time` or a `step`.

    In a range, each series has a value for each step from `start`, which is null where it has no sample.
    """
    span = Span.between(start_time, end_time)
    if start_time in (None, "") and step in (None, ""):
        found = await metrics.at(bench.lab, bench.network, query, span.end)
        return {"total": len(found), "time": iso(span.end), "series": {s.name: s.latest for s in found[:limit]}}
    graph = await metrics.over(
        bench.lab, bench.network, query, span, None if step in (None, "") else seconds_in(step or 0)
    )
    series = {each.name: graph.values(each) for each in graph.series[:limit]}
    return {"total": len(graph.series), "start": iso(graph.start), "step": graph.step, "series": series}


async def netflow_query(
    bench: Workbench,
    exporter: Annotated[str | None, Field(description="One of get_inventory's flow_exporters. Default: all")] = None,
    filter: Filter = None,  # noqa: A002 - NIKA's name
    aggregate_by: Annotated[
        list[str] | str | None, Field(description=f"Some of {', '.join(flows.FIELDS)}. Default: all")
    ] = None,
    order_by: Annotated[flows.Order, Field(description="What to sort the flows by")] = "bytes",
    start_time: Start = None,
    end_time: End = None,
    limit: Limit = 20,
) -> dict[str, object]:
    """The largest flows that entered the nodes that export flows. Records arrive up to 10 seconds late."""
    fields = aggregate_by.replace(",", " ").split() if isinstance(aggregate_by, str) else aggregate_by or ()
    wanted = flows.FlowQuery(Span.between(start_time, end_time), exporter or "", filter or "", tuple(fields), order_by)
    return {"flows": await flows.top(bench.lab, bench.network, wanted, limit)}


async def list_changes(bench: Workbench, host: Host = None, limit: Limit = 20) -> dict[str, object]:
    """The saved configuration changes of the last week, newest first. An edit that was never saved isn't here."""
    found = await history.entries(bench.lab, bench.network, host or "")
    return {"total": len(found), "changes": [vars(entry) for entry in found[:limit]]}


async def show_change(
    bench: Workbench, change_id: Annotated[str, Field(description="From list_changes")], host: Host = None
) -> str:
    """One configuration change, with its diff."""
    entry, diff = await history.diff(bench.lab, bench.network, change_id, host or "")
    return f"{entry}\n{diff}"


async def get_inventory(
    bench: Workbench, nodes: Annotated[list[str] | None, Field(description="Default: all")] = None
) -> dict[str, object]:
    """Each node's role, services and cabled neighbours as planned, and what the monitoring covers."""
    network, production = bench.network, production_of(bench.network)
    return {
        "nodes": {node.name: _entry(network, node) for node in (map(network.node, nodes) if nodes else network.nodes)},
        "monitoring": {
            "sample_seconds": layout.INTERVAL,
            "probes": [
                f"{each.kind} from {each.source} to {each.subject or each.target}" for each in production.probes
            ],
            "flow_exporters": production.flow_exporters,
            "alert_rules": alerts.RULES,
        },
    }


def _entry(network: Network, node: Node) -> dict[str, object]:
    neighbours = {port.name: str(far) for port in node.interfaces if (far := network.peer(node.name, port.name))}
    entry = {"role": node.role, "platform": node.platform, "services": node.services, "neighbours": neighbours}
    return {field: value for field, value in entry.items() if value}


TOOLS = Toolset(
    list_alerts,
    syslog_query,
    prometheus_query,
    netflow_query,
    list_changes,
    show_change,
    get_inventory,
    fits=lambda bench: bool(bench.network.production),
)
