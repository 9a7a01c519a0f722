"""The `netdrill env` commands, which list, boot and check labs."""

from typing import Annotated

import typer

from netdrill.console.cli import options
from netdrill.console.cli.output import listing, note, print_notices, say, say_json
from netdrill.console.cli.running import command, group
from netdrill.core.errors import BadInput

_LAB = "A name from `env list`; a Kathará folder, a .clab.yml or a lab's YAML; or FILE.py:NAME."

app = group("List, boot and check labs.")


@app.command("list")
@command
async def list_(as_json: options.Json = False) -> None:
    """List the labs that can be booted."""
    from netdrill.core import registry
    from netdrill.core.case import load_scenario

    scenarios = {name: load_scenario(name) for name in registry.names("scenario")}
    listing([{"name": n, "sizes": s.sizes, "description": s.summary} for n, s in scenarios.items()], as_json)
    if not as_json:
        note("ISP backbones are made from a name, such as isp_abilene, isp_geant_ospf_ebgp or isp_polska_ibgp_rr.")


@app.command()
@command
async def run(
    scenario: Annotated[str, typer.Argument(help=_LAB)],
    size: options.Size = None,
    igp: Annotated[str | None, typer.Option("--igp", help="For an isp_ lab: isis or ospf.")] = None,
    bgp_mode: Annotated[str | None, typer.Option("--bgp-mode", help="For an isp_ lab: none, ibgp_rr or ebgp.")] = None,
    realism: options.Realism = "clean",
    seed: Annotated[int, typer.Option("--seed", help="Chooses a production lab's oddities and history.")] = 0,
    backend: options.Backend = None,
    result_dir: options.ResultDir = None,
    tag: Annotated[str | None, typer.Option("--instance-tag", help="A word for the session's id.")] = None,
    # Accepted for NIKA's scripts. It has no effect, since netdrill never replaces a running lab.
    _: Annotated[bool, typer.Option("--no-redeploy", hidden=True)] = False,
    as_json: options.Json = False,
) -> None:
    """Boot a lab, wait until it is healthy, and leave it running."""
    from netdrill.console.cli.event_printer import EventPrinter
    from netdrill.core.case import Case
    from netdrill.core.lifecycle.deployment import SessionOptions, new_session, start
    from netdrill.core.production import realism_named

    if igp or bgp_mode:
        from netdrill.benchmark.cases.nika_rows import lab_named

        scenario = lab_named(scenario, igp, bgp_mode)
    case = Case(scenario, size, seed=seed, realism=realism_named(realism))
    with EventPrinter() as printer:
        async with new_session(case, SessionOptions(result_dir, tag, backend=backend), printer) as session:
            print_notices(session.network)
            await start(session)
            await session.detach()
    if as_json:
        say_json({"session_id": session.id, "session_dir": session.entry.session_dir})
    else:
        say(f"session_id={session.id}")


@app.command()
@command
async def intent(
    scenario: Annotated[str, typer.Argument(help=_LAB)],
    size: options.Size = None,
    write: Annotated[bool, typer.Option("--write", help="Save it beside the lab, to be edited and then used.")] = False,
    as_json: options.Json = False,
) -> None:
    """Print a lab's intent: its brief, its nodes' roles and the checks that it must pass."""
    from netdrill.core.case import build_network, load_scenario
    from netdrill.core.system.concurrency import off_loop
    from netdrill.core.system.files import write_atomically
    from netdrill.scenarios.imports import intentfile

    path = load_scenario(scenario).intent_file
    if write and not path:
        raise BadInput(f"{scenario} isn't a lab of your own files, so its intent can't be replaced")
    if write and path and path.exists():
        raise BadInput(f"{path} exists, and is in use; delete it to start afresh")
    print_notices(network := await off_loop(lambda: build_network(scenario, size)))
    if write and path:
        try:
            write_atomically(path, intentfile.text(network))
        except OSError as error:
            raise BadInput(f"can't write {path}: {error.strerror}") from None
        note(f"Wrote {len(network.intent)} checks to {path}")
    if as_json:
        say_json(intentfile.document(network))
    elif not write:
        say(intentfile.text(network).rstrip())


@app.command()
@command
async def lint(scenario: Annotated[str, typer.Argument(help=_LAB)], as_json: options.Json = False) -> None:
    """Read a lab's files without booting it, and list what would be passed over, stood in for or needed.

    Exits 2, with the file and the line, if the lab would be refused. Only a boot shows what FRR rejects.
    """
    from netdrill.core.case import build_network, load_scenario

    notices = find() if (find := load_scenario(scenario).lint) else build_network(scenario).notices
    listing([{"notice": each} for each in notices], as_json, empty="Nothing was found that shows without a boot.")


@app.command()
@command
async def ps(as_json: options.Json = False) -> None:
    """List the labs of open sessions."""
    from netdrill.core.sessions.session import list_sessions
    from netdrill.core.store.events import age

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
    from netdrill.core.lifecycle import injection
    from netdrill.core.sessions.session import find_session

    report = await injection.check(await find_session(session_id))
    if as_json:
        say_json({"ok": not report.failures, "total": report.total, "failures": report.failures})
    else:
        for failure in report.failures:
            say(f"FAIL  {failure.check}: {failure.detail}")
        say(str(report))
    return 1 if report.failures else 0
