"""netdrill benchmark"""

from pathlib import Path
from typing import Annotated

import typer

from netdrill.console.cli import options
from netdrill.console.cli.audit import audit
from netdrill.console.cli.batch import run
from netdrill.console.cli.output import listing, note
from netdrill.console.cli.running import command, group

app = group("Run cases from boot to score.")

app.command()(run)
app.command()(audit)


@app.command()
@command
async def generate(
    seed: Annotated[int | None, typer.Option("--seed", help="Chooses the targets. Default: 42, as shipped.")] = None,
    folder: Annotated[Path, typer.Option("-o", "--output-dir", help="Where to write them.")] = Path("benchmark"),
    tickets: Annotated[
        bool, typer.Option("--tickets", help="Write `tickets` and `personas`. It boots 128 labs.")
    ] = False,
    backend: options.Backend = None,
    as_json: options.Json = False,
) -> None:
    """Write the suites `selected` (a case for each fault) and `full` (each lab, size and fault that fit)."""
    from netdrill.benchmark import suites
    from netdrill.benchmark.casefile import read_suite

    seed, rows = suites.SEED if seed is None else seed, []
    if tickets:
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
