"""The entry point of the `netdrill` command, where all the subcommands are registered."""

import gc
import sys
from typing import Annotated

import typer

from netdrill.console.cli import (
    agent,
    benchmark,
    drills,
    env,
    evaluate,
    failure,
    image,
    node,
    options,
    screens,
    session,
    simulator,
    telemetry,
    traffic,
)
from netdrill.console.cli.output import listing, note
from netdrill.console.cli.running import command

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"token_normalize_func": lambda flag: flag.replace("_", "-")},
)


@app.callback(invoke_without_command=True)
def root(
    context: typer.Context,
    readonly: Annotated[bool, typer.Option("--readonly", help="Open the console only to watch.")] = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Fire drills on real network stacks: boot a lab, break it, and score the diagnosis.

    With no command, opens the operator console. New here? Try `netdrill demo`.
    """
    if version:
        from importlib.metadata import version as installed

        print(f"netdrill {installed('netdrill')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        screens.console(readonly)


@app.command()
@command
async def doctor(backend: options.Backend = None, as_json: options.Json = False) -> int:
    """Check that this machine can run labs. Exits 1 if it can't."""
    from netdrill.core.backends.doctor import examine

    prerequisites = await examine(backend)
    rows = [
        {"status": "FAIL" if f.fatal else "warn" if f.remedy else "ok", "check": f.subject, "detail": f.detail}
        | {"remedy": f.remedy}
        for f in prerequisites
    ]
    listing(rows, as_json, columns=("status", "check", "detail"))
    for prerequisite in prerequisites:
        if prerequisite.remedy and not as_json:
            note(f"\n{prerequisite.subject}: {prerequisite.remedy}")
    return 1 if any(prerequisite.fatal for prerequisite in prerequisites) else 0


for screen in (screens.demo, screens.walkthrough, screens.facilitate, screens.resume, screens.replay, screens.web):
    app.command()(screen)
app.command()(drills.progress)
app.command()(drills.postmortem)
app.command("exec", context_settings={"ignore_unknown_options": True})(node.exec_)
app.command("shell")(node.shell)
for reading in (telemetry.alerts, telemetry.logs, telemetry.metrics, telemetry.changes):
    app.command()(reading)
app.add_typer(drills.app, name="drill")
app.add_typer(env.app, name="env")
app.add_typer(session.app, name="session")
app.add_typer(failure.app, name="failure")
app.add_typer(traffic.app, name="traffic")
app.add_typer(agent.app, name="agent")
app.add_typer(agent.mcp, name="mcp")
app.add_typer(benchmark.app, name="benchmark")
app.add_typer(evaluate.app, name="eval")
app.add_typer(image.app, name="image")
app.add_typer(simulator.app, name="simulator")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # Some locales can't encode the arrows that we print.
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    # Most commands spend their time on imports. Garbage collection during those, and again at exit, would take a fifth
    # of the run time of `exec`.
    gc.set_threshold(50_000)
    try:
        app(prog_name="netdrill")
    finally:
        gc.freeze()
