"""The `netdrill eval` commands, which score, judge, summarise and delete stored results."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from netdrill.console.cli import options, reports
from netdrill.console.cli.output import Row, listing, note, say, say_json
from netdrill.console.cli.running import command, confirm, group
from netdrill.core.errors import BadInput
from netdrill.core.system.text import counted

if TYPE_CHECKING:
    from netdrill.core.store.folder import Folder
    from netdrill.core.store.records import AttemptRecord, SessionRecord

app = group("Score and summarise results.")

for each in (reports.report, reports.compare, reports.export):
    app.command()(each)

Names = list[str] | None

_JUDGED_AT_ONCE = 4


@app.command()
@command
async def metrics(
    session_id: Annotated[str | None, typer.Option("--session_id", help="Default: all in the folder.")] = None,
    result_dir: options.ResultDir = None,
    as_json: options.Json = False,
) -> None:
    """Score attempts again from their stored records, and show the scores."""
    from netdrill.benchmark.report.results import rescore
    from netdrill.core import settings
    from netdrill.core.system.codec import shallow

    home = settings.result_dir(result_dir)
    rows: list[Row] = [
        {"session_id": folder.path.name, "attempt": a.attempt, "agent": a.agent_type, **shallow(a.eval_metrics)}
        for folder in await _folders(home, session_id)
        for a in await rescore(folder)
    ]
    if not rows:
        raise BadInput(f"no attempt has ended in {session_id or home}; make one with `netdrill agent run`")
    columns = ("session_id", "attempt", "agent", "outcome", "solved", "detection_score", "localization_f1", "rca_f1")
    listing(rows, as_json, columns=columns)


@app.command()
@command
async def judge(
    model: Annotated[str | None, typer.Option("-m", "--model", help="Default: NETDRILL_JUDGE_MODEL.")] = None,
    provider: options.Provider = None,
    redo: Annotated[bool, typer.Option("--redo", help="Also those that have a judgment.")] = False,
    session_id: Annotated[str | None, typer.Option("--session_id", help="Default: all in the folder.")] = None,
    result_dir: options.ResultDir = None,
    as_json: options.Json = False,
) -> int:
    """Have a model judge the attempts that have no judgment, or a failed one. Exits 1 if any fails."""
    from netdrill.benchmark.judge.judge import Judge, is_judged
    from netdrill.core import settings
    from netdrill.core.sessions.session import Session
    from netdrill.core.store.entry import entry_of
    from netdrill.core.system.codec import shallow
    from netdrill.core.system.concurrency import together

    home = settings.result_dir(result_dir)
    attempts = [
        (Session(entry_of(folder, record)), attempt)
        for folder in await _folders(home, session_id)
        for record in [folder.record()]
        for attempt in record.attempts
        if attempt.eval_metrics and attempt.eval_metrics.counts
    ]
    if not attempts:
        raise BadInput(
            f"no attempt in {session_id or home} counts in average scores; make one with `netdrill agent run`"
        )
    bench = await Judge.open(model, provider)

    async def row_of(session: Session, attempt: "AttemptRecord") -> Row:
        if not (judgment := attempt.llm_judge) or redo or not is_judged(attempt):
            judgment = await bench.judge(session, attempt)
            note(f"{session.id}: {judgment}")
        overall, fix = judgment.scores.get("overall_score"), judgment.fix
        brief = {} if as_json else {"overall": overall and overall.score, "fix": fix and fix.score}
        return {"session_id": session.id, "attempt": attempt.attempt, **shallow(judgment), **brief}

    rows = await together((row_of(*pair) for pair in attempts), limit=_JUDGED_AT_ONCE)
    listing(
        rows, as_json, columns=("session_id", "attempt", "model", "status", "overall", "outcome", "fix", "reasoning")
    )
    return 1 if any(row["status"] == "failed" for row in rows) else 0


@app.command()
@command
async def summary(
    output: Annotated[Path | None, typer.Option("-o", "--output", help="Default: in the folder's 0_summary.")] = None,
    result_dir: options.ResultDir = None,
    problem: Annotated[Names, typer.Option("-p", "--problem", help="Only this fault. Filters are repeatable.")] = None,
    env: Annotated[Names, typer.Option("-e", "--env", help="Only this lab.")] = None,
    category: Annotated[Names, typer.Option("-c", "--category", help="Only this category of fault.")] = None,
    session_id: Annotated[Names, typer.Option("--session_id", help="Only this session.")] = None,
    agent: Annotated[Names, typer.Option("-a", "--agent", help="Only this agent.")] = None,
    model: Annotated[Names, typer.Option("--model", help="Only this model.")] = None,
    rates: Annotated[bool, typer.Option("--rates", help="With --json, print the rates in place of the rows.")] = False,
    as_json: options.Json = False,
) -> None:
    """Write a CSV with a row for each attempt, and show each agent's means and rates on each suite."""
    from netdrill.benchmark.report import results
    from netdrill.benchmark.report.stored import gathered
    from netdrill.console.cli import rates as shown
    from netdrill.core import settings

    home = settings.result_dir(result_dir)
    filters = {"root_cause_name": problem, "net_env": env, "root_cause_category": category}
    filters |= {"session_id": session_id, "agent_type": agent, "model": model}
    every = gathered(home, results.rows_in, reports.note_skipped)
    chosen = [
        (row, score) for row, score in every if all(not want or row[key] in want for key, want in filters.items())
    ]
    if not chosen:
        raise BadInput(
            f"none of the {len(every)} attempts matches the filters" if every else f"no attempt has ended in {home}"
        )
    path = output or home / results.SUMMARY
    if path.is_dir():
        raise BadInput(f"{path} is a folder; --output takes the name of a file")
    results.write_csv(path, (row for row, _ in chosen))
    if as_json:
        say_json(shown.as_data(chosen) if rates else [row for row, _ in chosen])
    else:
        shown.show(chosen)
    note(f"Wrote {counted(len(chosen), 'row')} to {path}")


@app.command()
@command
async def clean(
    result_dir: options.ResultDir = None,
    yes: options.Yes = False,
    force: Annotated[bool, typer.Option("--force", help="Close and delete running sessions too.")] = False,
    as_json: options.Json = False,
) -> None:
    """Delete the sessions in a results folder, and their summary. Other files stay."""
    from netdrill.benchmark.report import results
    from netdrill.core import settings
    from netdrill.core.sessions.session import Session
    from netdrill.core.store.entry import entry_of

    home = settings.result_dir(result_dir)
    sessions = [Session(entry_of(folder, record)) for folder, record in _readable(home)]
    if not force and (running := [s.id for s in sessions if await s.state() in ("running", "starting")]):
        raise BadInput(f"still running: {', '.join(running)}; close them first, or add --force")
    if sessions:
        await confirm(f"Delete the results of {counted(len(sessions), 'session')} in {home}?", yes)
    await results.delete(sessions, home)
    if as_json:
        say_json([{"session_id": session.id} for session in sessions])
    else:
        say(f"Deleted {counted(len(sessions), 'session')}")


async def _folders(home: Path, session_id: str | None) -> list["Folder"]:
    """Return the folder of the named session, or else all the session folders under `home`.

    A damaged folder is skipped with a note, unless it was asked for by name, in which case it is an error.
    """
    from netdrill.core.sessions.session import find_session
    from netdrill.core.store.folder import Folder

    if not session_id:
        return [folder for folder, _ in _readable(home, whole=True)]
    if not (folder := Folder(home / Path(session_id).name)).exists():
        folder = (await find_session(session_id, live=False)).folder
    folder.verify(folder.record())
    return [folder]


def _readable(home: Path, *, whole: bool = False) -> Iterator[tuple["Folder", "SessionRecord"]]:
    """Yield each session folder with its record, skipping unreadable ones. `whole` also verifies the folder's files."""
    from netdrill.core.store.folder import folders_in

    for folder in folders_in(home):
        try:
            record = folder.record()
            if whole:
                folder.verify(record)
        except BadInput as error:
            reports.note_skipped(str(error))
        else:
            yield folder, record
