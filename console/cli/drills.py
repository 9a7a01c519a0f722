"""The `netdrill drill` commands, and `netdrill progress` and `postmortem`, which read the results of drills."""

from pathlib import Path
from typing import Annotated

import typer

from netdrill.console.cli import options
from netdrill.console.cli.output import listing, note, say, say_json
from netdrill.console.cli.running import command, group
from netdrill.core.errors import unknown

app = group("Record, check and list drills of your own.")


@app.command()
@command
async def record(
    output: Annotated[Path, typer.Option("-o", "--output", help="The drill file to write.")],
    causes: Annotated[list[str] | None, typer.Option("--cause", help="A right answer. Default: a guess.")] = None,
    session_id: options.SessionId = None,
) -> None:
    """Save what you have broken in a running lab as a drill, with its undo, and prove both on a second lab.

    It records edits of the files in /etc that the lab has, FRR's running configuration, nftables rules, stopped
    services, ports' state, MTU and addresses, static routes and ARP entries, simple shapers and the commonest sysctls.
    Anything else can be written in the file as a `run` step.
    """
    from netdrill.benchmark.drills.recording import recorder
    from netdrill.core.sessions.session import find_session

    drill = await recorder.record(await find_session(session_id), output, causes or (), note)
    note(f"Wrote {output}. Its answer is {drill.answer.causes[0]}; check that, and its ticket.")


@app.command()
@command
async def check(
    drill: Annotated[str, typer.Argument(help="A drill file, or a drill of the course.")],
    backend: options.Backend = None,
) -> None:
    """Prove that a drill's change breaks the lab, and that its undo restores it. This doesn't print its cause."""
    from netdrill.benchmark.cases.drill_file import course, read_drill
    from netdrill.benchmark.drills.recording import recorder
    from netdrill.core.system.concurrency import off_loop

    read = await off_loop(lambda: read_drill(Path(drill) if Path(drill).exists() else course().get(drill, Path(drill))))
    await recorder.check(read.case, backend, say)


@app.command("list")
@command
async def list_(as_json: options.Json = False) -> None:
    """List the course: the drills that come with netdrill, from easy to hard."""
    from netdrill.benchmark.cases.drill_file import course, read_drill

    drills = map(read_drill, course().values())
    listing([{"name": each.name, "lab": each.case.scenario, "title": each.title} for each in drills], as_json)


@command
async def progress(
    person: Annotated[str | None, typer.Argument(help="One person, whose drills are listed too.")] = None,
    as_json: options.Json = False,
) -> None:
    """Show each person's times to mitigate and repair, their trend and weak areas, and a drill to take next."""
    from netdrill.benchmark.drills.progress import progress_of
    from netdrill.console.progress_text import NOBODY, described
    from netdrill.core.sessions.session import list_sessions

    everyone = progress_of(session.entry for session in await list_sessions(everything=True))
    if person and person not in everyone:
        raise unknown("person", person, everyone, "the finished drills")
    shown = [everyone[person]] if person else list(everyone.values())
    if as_json:
        say_json([{**vars(each), "suggestion": each.suggestion()} for each in shown])
    elif shown:
        say("\n\n".join(described(each, with_drills=bool(person)) for each in shown))
    else:
        note(NOBODY)


@command
async def postmortem(
    session: Annotated[str, typer.Argument(help="A session's id, or its results folder.")],
    html: Annotated[bool, typer.Option("--html", help="Print a page of HTML in place of Markdown.")] = False,
) -> None:
    """Print the post-mortem of a session's last attempt."""
    from netdrill.benchmark.drills.postmortem.writer import post_mortem_of
    from netdrill.core.sessions.session import find_results, list_sessions

    entry = await find_results(session)
    twins = [each.folder for each in await list_sessions(everything=True) if each.entry.twin_of == entry.session_id]
    document = post_mortem_of(entry.folder, twins)
    say(document.html() if html else document.markdown().rstrip())
