"""The `netdrill logs`, `metrics`, `changes` and `alerts` commands, which read a production lab's monitoring."""

import math
from typing import Annotated

import typer

from netdrill.console.cli import options
from netdrill.console.cli.output import Row, listing, note, say, say_json
from netdrill.console.cli.running import command

_TIMES = "A duration such as 5m for that long ago, or a time such as 2026-01-31T12:00:00Z."
_BARS = "▁▂▃▄▅▆▇█"

Node = Annotated[str, typer.Option("--node", show_default=False, help="Only this node's.")]
Since = Annotated[str, typer.Option("--since", show_default=False, help=_TIMES)]
Until = Annotated[str, typer.Option("--until", show_default=False, help="As --since. Default: now.")]


@command
async def logs(
    text: Annotated[str, typer.Argument(show_default=False, help="Only lines that contain this, in any case.")] = "",
    node: Node = "",
    program: Annotated[str, typer.Option("--program", show_default=False, help="Such as bgpd or named.")] = "",
    since: Since = "",
    until: Until = "",
    limit: Annotated[int, typer.Option("-n", "--lines", min=1, max=10_000, help="The newest this many.")] = 50,
    session_id: options.SessionId = None,
    as_json: options.Json = False,
) -> None:
    """Search the merged logs of a production lab."""
    from netdrill.core.sessions.session import find_session
    from netdrill.core.telemetry.logs import search
    from netdrill.core.telemetry.times import Span

    span, session = Span.between(since, until), await find_session(session_id)
    total, lines = await search(session.lab, session.network, span, limit, node, program, text)
    if as_json:
        say_json(lines)
    elif lines:
        say("\n".join(map(str, lines)))
    if total > len(lines) or not total:
        note(f"These are the newest {limit} of {total} lines; -n shows more." if total else "No line matches.")


@command
async def metrics(
    query: Annotated[str, typer.Argument(show_default=False, help="In PromQL. Without it, list the metrics.")] = "",
    since: Annotated[str, typer.Option("--since", show_default=False, help=f"Draw a graph. {_TIMES}")] = "",
    until: Until = "",
    step: Annotated[str, typer.Option("--step", show_default=False, help="Between a graph's points, as in 10s.")] = "",
    session_id: options.SessionId = None,
    as_json: options.Json = False,
) -> None:
    """Query a production lab's metrics in PromQL, as in `netdrill metrics 'probe_success == 0'`."""
    from netdrill.core.sessions.session import find_session
    from netdrill.core.telemetry.metrics import NAMES, at, over
    from netdrill.core.telemetry.times import Span, iso, seconds_in

    if not query:
        listing([{"metric": name} for name in NAMES], as_json)
        return
    span, session = Span.between(since, until), await find_session(session_id)
    if not (since or step):
        found = await at(session.lab, session.network, query, span.end)
        rows: list[Row] = [{"series": each.name, "labels": each.labels, "value": each.latest} for each in found]
        listing(rows, as_json, columns=("series", "value"), empty="No series matches.")
        return
    graph = await over(session.lab, session.network, query, span, seconds_in(step) if step else None)
    axis = {"start": iso(graph.start), "step": graph.step}
    rows = [{"series": s.name, "labels": s.labels, **axis, **_summary(graph.values(s))} for s in graph.series]
    listing(rows, as_json, columns=("series", "min", "max", "last", "graph"), empty="No series matches.")
    if rows and not as_json:
        note(f"From {iso(graph.start)}, with {graph.step:g} s between points.")


@command
async def changes(
    change: Annotated[str, typer.Argument(show_default=False, help="A change's id, to show its diff.")] = "",
    node: Node = "",
    session_id: options.SessionId = None,
    as_json: options.Json = False,
) -> None:
    """List a production lab's configuration changes, newest first, or show one."""
    from netdrill.core.sessions.session import find_session
    from netdrill.core.telemetry import history

    session = await find_session(session_id)
    if not change:
        found = await history.entries(session.lab, session.network, node)
        listing([vars(entry) for entry in found], as_json, empty="There are no changes.")
        return
    entry, diff = await history.diff(session.lab, session.network, change, node)
    if as_json:
        say_json(vars(entry) | {"diff": diff})
    else:
        say(f"{entry}\n{diff}".rstrip())


@command
async def alerts(session_id: options.SessionId = None, as_json: options.Json = False) -> None:
    """List a production lab's alerts of the last hour. Those that are firing come first."""
    from netdrill.core.sessions.session import find_session
    from netdrill.core.telemetry.alerts import list_alerts

    session = await find_session(session_id)
    found = await list_alerts(session.lab, session.network)
    rows = [{"state": "ended" if alert.until else "firing", **vars(alert)} for alert in found]
    listing(rows, as_json, empty="There are no alerts.")


def _summary(values: list[float | None]) -> dict[str, object]:
    """A series' extremes, and its graph in one line of bars. A gap is a dot."""
    known = [value for value in values if value is not None] or [0]
    low, high = min(known), max(known)
    heights = (None if value is None else (value / 2 - low / 2) / (high / 2 - low / 2 or 1) for value in values)
    bars = "".join("·" if height is None else _BARS[math.floor(height * (len(_BARS) - 1))] for height in heights)
    return {"values": values, "min": low, "max": high, "last": known[-1], "graph": bars}
