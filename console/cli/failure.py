"""The `netdrill failure` commands, which list, inject and revert faults."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from netdrill.console.cli import options
from netdrill.console.cli.output import Row, listing, note, say, say_json
from netdrill.console.cli.running import command, group

if TYPE_CHECKING:
    from netdrill.core.store.records import FaultRecord

app = group("List, inject and revert faults.")

_COLUMNS = ("problem_name", "status", "broken_checks", "injection_params")


@app.command("list")
@command
async def list_(as_json: options.Json = False) -> None:
    """List the faults' ids."""
    from netdrill.core import registry
    from netdrill.core.fault import load_fault

    if as_json:
        faults = map(load_fault, registry.names("fault"))
        say_json(
            [
                {"id": f.id, "category": f.category, "definition": f.definition(), "repairable": f.repairable}
                for f in faults
            ]
        )
    else:
        say("\n".join(registry.names("fault")))


@app.command()
@command
async def describe(problem: str, as_json: options.Json = False) -> None:
    """Show what a fault does, and its parameters."""
    from netdrill.core.fault import load_fault

    fault = load_fault(problem)
    schema, example = fault.model_json_schema(), f"netdrill failure inject {problem} --set host_name=NODE"
    facts = {"category": fault.category, "fits": fault.fits, "evidence": fault.evidence, "fix": fault.fix}
    if as_json:
        say_json(
            {
                "id": fault.id,
                "definition": fault.definition(),
                **facts,
                "tags": fault.tags and asdict(fault.tags),
                "repairable": fault.repairable,
                "example": example,
                "schema": schema,
            }
        )
        return
    facts |= {
        "fix": fault.fix + " That can't be done from inside the lab." * (not fault.repairable),
        "tags": str(fault.tags or "none"),
        "example": example,
    }
    say("\n".join([f"{fault.id}: {fault.definition()}", "", *(f"{k:<9} {v}" for k, v in facts.items()), ""]))
    rows = [
        {"parameter": name, "default": field.get("default", "from the seed"), "meaning": field.get("description")}
        for name, field in schema["properties"].items()
    ]
    listing(rows, as_json=False)


@app.command()
@command
async def inject(
    problems: Annotated[list[str], typer.Argument(help="Ids from `failure list`, or FILE.py:NAME.")],
    pairs: options.Set = None,
    seed: options.Seed = None,
    session_id: options.SessionId = None,
    as_json: options.Json = False,
) -> None:
    """Inject faults, and prove that each breaks a check. With several, use --set FAULT.KEY=VALUE."""
    from netdrill.benchmark.cases.nika import problems_from
    from netdrill.console.cli.event_printer import EventPrinter
    from netdrill.core.case import resolve_beside
    from netdrill.core.lifecycle import injection, production
    from netdrill.core.sessions.session import find_session

    wanted = problems_from(problems, options.parameters(pairs))
    session = await find_session(session_id)
    taken = injection.nodes_touched_by(session.folder.record().active_faults)
    faults = await injection.injection_order(session, resolve_beside(wanted, session.network, seed or 0, taken))
    with EventPrinter() as session.listener:
        records = [await injection.inject(session, fault) for fault in faults]
    await production.take_sample(session.lab, session.network)
    listing([_row(record) for record in records], as_json, columns=_COLUMNS)


@app.command()
@command
async def revert(session_id: options.SessionId = None, as_json: options.Json = False) -> int:
    """Undo a session's faults, and wait until it is healthy. Exits 1 if it doesn't recover."""
    from netdrill.console.cli.event_printer import EventPrinter
    from netdrill.core.lifecycle import injection, production
    from netdrill.core.sessions.session import find_session

    session = await find_session(session_id)
    with EventPrinter() as session.listener:
        faults, report = await injection.revert(session)
    await production.take_sample(session.lab, session.network)
    if not faults:
        note("There was no fault to revert.")
    if as_json:
        say_json({"reverted": [f.problem_name for f in faults], "ok": not report.failures, "failures": report.failures})
    else:
        say(str(report) + ("; `netdrill env check` lists the others" if report.failures else ""))
    return 1 if report.failures else 0


@app.command()
@command
async def ps(session_id: options.SessionId = None, as_json: options.Json = False) -> None:
    """List a session's faults."""
    from netdrill.core.sessions.session import find_session

    record = (await find_session(session_id, live=False)).folder.record()
    listing([_row(fault) for fault in record.failures], as_json, columns=_COLUMNS, empty="No fault has been injected.")


def _row(fault: "FaultRecord") -> Row:
    return {
        "problem_name": fault.problem_name,
        "root_cause_category": fault.root_cause_category,
        "status": fault.status,
        "injection_params": fault.injection_params,
        "change": fault.change.summary,
        "broken_checks": len(fault.broken),
        "start_time": fault.start_time,
        "end_time": fault.end_time,
    }
