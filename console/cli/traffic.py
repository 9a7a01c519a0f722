"""The `netdrill traffic` commands, which put load on a running lab."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from netdrill.console.cli import options
from netdrill.console.cli.output import listing, say, say_json
from netdrill.console.cli.running import command, group
from netdrill.core.errors import BadInput

if TYPE_CHECKING:
    from netdrill.core.sessions.session import Session

app = group("Put load on a running lab.")
run = group("Run one type of traffic.")
app.add_typer(run, name="run")

LabName = Annotated[str | None, typer.Option("--lab", help="Choose the open session by its lab.")]
Size = Annotated[str | None, typer.Option("-s", "--size", help="Choose the open session by its size.")]
Background = Annotated[bool, typer.Option(help="Return at once, and let the flows run out.")]

_UNITS = {"K": 1e3, "M": 1e6}


@app.command("list")
@command
async def list_(as_json: options.Json = False) -> None:
    """List the types of traffic."""
    listing(
        [{"type": each.__name__, "summary": (each.__doc__ or "").partition("\n")[0]} for each in (od, web)], as_json
    )


@run.command()
@command
async def od(
    matrix: Annotated[Path | None, typer.Option("--od-json", help="A file of {source: {target: rate}}.")] = None,
    mesh: Annotated[float | None, typer.Option("--mesh-mbps", help="This rate between every two PCs.")] = None,
    sink: Annotated[str | None, typer.Option("--all-to-host", help="Every PC sends here, at --mbps.")] = None,
    mbps: Annotated[float | None, typer.Option("--mbps", help="With --all-to-host.")] = None,
    interval: Annotated[int, typer.Option(min=1, max=3600, help="Seconds of traffic.")] = 5,
    unit: Annotated[Literal["K", "M"], typer.Option(case_sensitive=False, help="Of the rates, in bit/s.")] = "M",
    udp: Annotated[bool, typer.Option(help="Or TCP.")] = True,
    server_args: Annotated[str, typer.Option(help="More options for iperf3's servers.")] = "",
    client_args: Annotated[str, typer.Option(help="More options for iperf3's clients.")] = "",
    background: Background = False,
    lab: LabName = None,
    size: Size = None,
    session_id: options.SessionId = None,
    as_json: Annotated[bool, typer.Option("--json", help="It always prints JSON.")] = True,
) -> int:
    """iperf3 flows from origins to destinations.

    Prints what each achieved, and exits 1 if any couldn't run.
    """
    from netdrill.core.tools.commands import words
    from netdrill.core.traffic import flows

    if [matrix, mesh, sink].count(None) != 2 or (sink is None) != (mbps is None):
        raise BadInput("give one of --od-json FILE, --mesh-mbps N, or --all-to-host NODE with --mbps N")
    session = await _session(session_id, lab, size)
    if matrix:
        plan = flows.read_matrix(matrix, _UNITS[unit])
    elif sink is not None:
        plan = flows.all_to(session.network, sink, (mbps or 0) * _UNITS[unit])
    else:
        plan = flows.mesh(session.network, (mesh or 0) * _UNITS[unit])
    flow_options = flows.FlowOptions(interval, udp, words(server_args), words(client_args))
    if background:
        await flows.start(session.lab, session.network, plan, flow_options)
        say_json({"started": [f"{flow.source} -> {flow.target}" for flow in plan]})
        return 0
    say_json(rows := await flows.run(session.lab, session.network, plan, flow_options))
    return 1 if any(row["error"] for row in rows) else 0


@run.command()
@command
async def web(
    request_delay_min: Annotated[float, typer.Option(min=0, max=3600, help="Seconds between pages.")] = 1.0,
    request_delay_max: Annotated[float, typer.Option(min=0, max=3600)] = 5.0,
    pages_min: Annotated[int, typer.Option(min=1, help="Pages in a visit.")] = 3,
    pages_max: Annotated[int, typer.Option(min=1)] = 10,
    loop: Annotated[bool, typer.Option(help="Go on until Ctrl-C, or make one visit from each PC.")] = True,
    background: Annotated[bool, typer.Option(hidden=True)] = False,
    lab: LabName = None,
    size: Size = None,
    session_id: options.SessionId = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each page.")] = False,
) -> int:
    """PCs browse the lab's sites with ApacheBench.

    Prints a line for each page, and exits 1 if any failed.
    """
    from netdrill.core.traffic.browsing import BrowsingOptions, Page, browse

    if background:
        raise BadInput("web traffic runs in the foreground only; leave --background out")
    session, failed = await _session(session_id, lab, size), False

    def show(page: Page) -> None:
        nonlocal failed
        failed |= bool(page.error)
        if as_json:
            say_json(page, one_line=True)
        else:
            say(f"{page.client} {page.url} {page.error or f'{page.milliseconds:.1f} ms'}")

    await browse(
        session.lab,
        session.network,
        BrowsingOptions((pages_min, pages_max), (request_delay_min, request_delay_max), loop),
        show,
    )
    return int(failed)


async def _session(session_id: str | None, lab: str | None, size: str | None) -> "Session":
    from netdrill.core.sessions.session import find_session, list_sessions

    if session_id or not (lab or size):
        return await find_session(session_id)
    matching = [
        session.id
        for session in await list_sessions()
        if lab in (None, session.entry.scenario, session.folder.record().lab_name)
        and (not size or size.lower() == session.entry.size)
    ]
    if len(matching) != 1:
        wanted = " ".join(filter(None, (lab, size)))
        raise BadInput(
            f"{len(matching)} open sessions match {wanted!r}; see `netdrill session ps`, and give --session_id"
        )
    return await find_session(matching[0])
