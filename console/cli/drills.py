"""The `netdrill progress` and `netdrill postmortem` commands, which read the results of drills."""

from typing import Annotated

import typer

from netdrill.console.cli import options
from netdrill.console.cli.output import note, say, say_json
from netdrill.console.cli.running import command
from netdrill.core.errors import unknown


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
