"""netdrill env"""

from typing import Annotated

import typer

from netdrill.console.cli import options
from netdrill.console.cli.output import listing, say, say_json
from netdrill.console.cli.running import command, group

app = group("List, boot and check labs.")


@app.command("list")
@command
async def list_(as_json: options.Json = False) -> None:
    """List the labs that can be booted."""
    from netdrill.core import registry
    from netdrill.core.case import load_scenario

    scenarios = {name: load_scenario(name) for name in registry.names("scenario")}
    listing([{"name": n, "sizes": s.sizes, "description": s.summary} for n, s in scenarios.items()], as_json)


@app.command()
@command
async def run(
    scenario: Annotated[str, typer.Argument(help="A name from `env list`, or FILE.py:NAME.")],
    size: options.Size = None,
    backend: options.Backend = None,
    result_dir: options.ResultDir = None,
    tag: Annotated[str | None, typer.Option("--instance-tag", help="A word for the session's id.")] = None,
    _: Annotated[bool, typer.Option("--no-redeploy", hidden=True)] = False,  # NIKA's; we never replace a lab
    as_json: options.Json = False,
) -> None:
    """Boot a lab, wait until it is healthy, and leave it running."""
    from netdrill.console.cli.story import Story
    from netdrill.core.case import Case
    from netdrill.core.startup import Filing, new_session, start

    with Story() as story:
        async with new_session(Case(scenario, size), Filing(result_dir, tag, backend=backend), story) as session:
            await start(session)
            await session.detach()
    if as_json:
        say_json({"session_id": session.id, "session_dir": session.entry.session_dir})
    else:
        say(f"session_id={session.id}")


@app.command()
@command
async def ps(as_json: options.Json = False) -> None:
    """List the labs of open sessions."""
    from netdrill.core.events import age
    from netdrill.core.session import list_sessions

    rows = [
        {
            "env_id": session.entry.lab_name,
            "size": session.entry.size,
            "status": await session.state(),
            "age": age(session.entry.created_at),
            "backend": session.entry.backend,
            "session_id": session.id,
        }
        for session in await list_sessions()
    ]
    listing(rows, as_json, empty="No lab is running. Start one with `netdrill env run simple_bgp`.")


@app.command()
@command
async def check(session_id: options.SessionId = None, as_json: options.Json = False) -> int:
    """Run a lab's checks. Exits 1 if any fails."""
    from netdrill.core import incident
    from netdrill.core.session import find_session

    report = await incident.check(await find_session(session_id))
    if as_json:
        say_json({"ok": not report.failures, "total": report.total, "failures": report.failures})
    else:
        for failure in report.failures:
            say(f"FAIL  {failure.check}: {failure.detail}")
        say(str(report))
    return 1 if report.failures else 0
