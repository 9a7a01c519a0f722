"""The `netdrill benchmark` command group, and its `generate` command."""

from pathlib import Path
from typing import Annotated

import typer

from netdrill.console.cli import options, tasks
from netdrill.console.cli.audit import audit
from netdrill.console.cli.batch import run
from netdrill.console.cli.output import listing, note
from netdrill.console.cli.running import command, group
from netdrill.core.errors import BadInput

app = group("Run cases from boot to score.")

app.command()(run)
app.command()(audit)
app.command("list")(tasks.list_)
app.command()(tasks.describe)


@app.command()
@command
async def generate(
    seed: Annotated[int | None, typer.Option("--seed", help="Chooses the targets. Default: 42, as shipped.")] = None,
    folder: Annotated[Path, typer.Option("-o", "--output-dir", help="Where to write them.")] = Path("benchmark"),
    lab: Annotated[
        str | None, typer.Option("--scenario", help="Write one suite, for this lab: a name or a path.")
    ] = None,
    tickets: Annotated[
        bool, typer.Option("--tickets", help="Write `tickets` and `personas`. It boots 128 labs.")
    ] = False,
    name: Annotated[
        str | None, typer.Option("--suite", help="`oncall` writes that suite. It audits every case, for about an hour.")
    ] = None,
    mutations: Annotated[
        int | None,
        typer.Option("--mutations", min=1, max=100_000, help="Write this many generated faults, each proven in a lab."),
    ] = None,
    backend: options.Backend = None,
    as_json: options.Json = False,
) -> None:
    """Write the suites `selected` (a case for each fault), `full` (all that fit) and `nika` (NIKA's part of that)."""
    from netdrill.benchmark import suites
    from netdrill.benchmark.cases.reader import read_suite

    seed, rows = suites.SEED if seed is None else seed, []
    if lab and tickets:
        raise BadInput("--tickets is for the installed labs; run your lab's suite with `--ticket KIND`")
    if mutations and tickets:
        raise BadInput("give --mutations or --tickets, not both; run the mutations with `--ticket KIND`")
    if name and (name.lower() != "oncall" or mutations or tickets):
        raise BadInput(
            "--suite takes only `oncall`, without --mutations or --tickets; the others are written by default"
        )
    if name:
        paths = [await suites.generate_oncall(lab, seed, folder, backend, note)]
    elif mutations:

        def show(kept: int, tried: int) -> None:
            note(f"Kept {kept} of the {tried} mistakes tried; {mutations} are wanted")

        paths = [await suites.generate_mutations(mutations, lab, seed, folder, backend, show)]
    elif lab:
        paths = [await suites.generate_for(lab, seed, folder, backend, note)]
    elif tickets:
        paths = await suites.generate_tickets(seed, folder, backend, lambda done, of: note(f"Proved {done} of {of}"))
    else:
        paths = suites.generate(seed, folder)
    for path in paths:
        suite, batch = read_suite(path)
        rows.append(
            {
                "suite": suite.name,
                "version": suite.version,
                "cases": len(batch),
                "path": str(path),
                "digest": suite.digest,
            }
        )
    listing(rows, as_json)
