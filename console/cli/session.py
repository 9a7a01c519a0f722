"""The `netdrill session` commands, which list, inspect and close sessions."""

from typing import TYPE_CHECKING, Annotated

import typer

from netdrill.console.cli import options
from netdrill.console.cli.output import Row, listing, note, say, say_json
from netdrill.console.cli.running import command, confirm, group
from netdrill.core.errors import LabError, NetdrillError
from netdrill.core.system.text import counted

if TYPE_CHECKING:
    from netdrill.core.sessions.session import Session

app = group("List, inspect and close sessions.")

Which = Annotated[str | None, typer.Argument(metavar="[SESSION]", help="The same as --session_id.")]


@app.command()
@command
async def ps(
    everything: Annotated[bool, typer.Option("-a", "--all", help="Closed ones too.")] = False,
    as_json: options.Json = False,
) -> None:
    """List sessions."""
    from netdrill.core.sessions.session import list_sessions

    rows = [
        {
            "session_id": session.id,
            "env_id": session.entry.lab_name,
            "lab": session.entry.label,
            "status": await session.state(),
            "failures": len(session.entry.faults),
            "agent": session.entry.agent,
            "outcome": session.entry.scores[-1].metrics.outcome if session.entry.scores else None,
            "solved": session.entry.scores[-1].metrics.solved if session.entry.scores else None,
            "session_dir": session.entry.session_dir,
        }
        for session in await list_sessions(everything=everything)
    ]
    columns = ("session_id", "lab", "status", "failures", "agent", "outcome", "solved")
    listing(rows, as_json, columns=columns, empty="No session is open. Start one with `netdrill env run simple_bgp`.")


@app.command()
@command
async def inspect(
    which: Which = None,
    session_id: options.SessionId = None,
    containers: Annotated[bool, typer.Option("-c", "--containers", help="List its nodes too.")] = False,
    as_json: options.Json = False,
) -> None:
    """Show a session's record. It includes the faults."""
    from netdrill.core.sessions.session import find_session

    session = await find_session(session_id or which, live=False)
    record, state = session.folder.record(), await session.state()
    nodes = await _nodes(session) if containers else []
    if as_json:
        view = session.folder.run_view(record, record.attempts[0] if record.attempts else None)
        say_json(view | {"status": state} | ({"containers": nodes} if containers else {}))
        return
    facts = [
        ("session", session.id),
        ("lab", f"{session.entry.label} on the {record.backend} backend"),
        ("status", f"{state}: {record.error}" if record.error else state),
        ("created", record.created_at),
        ("image", record.image_digest or "-"),
        ("results", session.entry.session_dir),
        *(("fault", f"{f.problem_name} on {f.target}, {f.status}: {f.change.summary}") for f in record.failures),
        *((f"attempt {a.attempt}", f"{a.agent_type}: {a.verdict}") for a in record.attempts),
    ]
    say("\n".join(f"{name:<10} {value}" for name, value in facts))
    if containers:
        say("")
        listing(nodes, as_json=False)


@app.command()
@command
async def containers(which: Which = None, session_id: options.SessionId = None, as_json: options.Json = False) -> None:
    """List a session's nodes."""
    from netdrill.core.sessions.session import find_session

    listing(await _nodes(await find_session(session_id or which, live=False)), as_json)


@app.command()
@command
async def close(
    which: Which = None, session_id: options.SessionId = None, yes: options.Yes = False, as_json: options.Json = False
) -> None:
    """End a session's lab, and keep its results."""
    from netdrill.core.sessions.session import find_closable

    session = await find_closable(session_id or which)
    await confirm(f"Close {session.id} ({session.entry.label})?", yes)
    await _close([session], as_json)


@app.command()
@command
async def wipe(yes: options.Yes = False, as_json: options.Json = False) -> None:
    """Close every open session. Results are kept."""
    from netdrill.core.sessions.session import closable_sessions

    if sessions := await closable_sessions():
        await confirm(f"Close {counted(len(sessions), 'session')}?", yes)
    else:
        note("No session is open.")
    await _close(sessions, as_json)


@app.command()
@command
async def reindex(result_dir: options.ResultDir = None, as_json: options.Json = False) -> None:
    """Add a results folder's sessions to the index, as after moving it."""
    from netdrill.core import settings
    from netdrill.core.store.index import open_index

    async with open_index() as index:
        count = await index.adopt(settings.result_dir(result_dir))
    if as_json:
        say_json({"indexed": count})
    else:
        say(f"Indexed {counted(count, 'session')}")


async def _close(sessions: list["Session"], as_json: bool) -> None:
    """Close sessions. All the labs are ended before anything is printed or raised, as a full disk can break either."""
    errors: dict[Session, str] = {}
    for session in sessions:
        try:
            await session.close()
        except (NetdrillError, OSError) as error:
            ended = not isinstance(error, LabError) and not await session.lab.alive()
            what = "has ended, but that couldn't be recorded" if ended else "couldn't be ended"
            errors[session] = f"the lab of {session.id} {what}: {error}"
    closed = [session for session in sessions if session not in errors]
    if as_json:
        say_json([{"session_id": session.id, "status": session.entry.status} for session in closed])
    elif closed:
        say("\n".join(f"Closed {session.id}" for session in closed))
    if errors:
        raise NetdrillError("\n".join([*errors.values(), "Repeat this command once that has been put right."]))


async def _nodes(session: "Session") -> list[Row]:
    state, digest = await session.state(), session.folder.record().image_digest
    return [
        {
            "name": node.name,
            "role": node.role,
            "status": state if state in ("running", "starting") else "exited",
            "image": digest and digest[:19],
            "addresses": [interface.address for interface in node.interfaces if interface.address],
        }
        for node in session.network.nodes
    ]
