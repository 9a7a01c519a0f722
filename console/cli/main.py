"""netdrill"""

import gc
import sys
from typing import Annotated

import typer

from netdrill.console.cli import agent, benchmark, env, evaluate, failure, node, options, session, traffic
from netdrill.console.cli.output import listing, note, say_json
from netdrill.console.cli.running import command
from netdrill.core.errors import BadInput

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
        console(readonly)


@command
async def console(readonly: bool) -> int | None:
    if not _on_a_terminal():
        raise BadInput("the console needs a terminal; `netdrill --help` lists the commands that don't")
    from netdrill.console.tui.app import ConsoleApp

    return await ConsoleApp(readonly=readonly).run_to_end()


@app.command()
@command
async def demo(
    seed: Annotated[int | None, typer.Option("--seed", help="Chooses the fault. Default: at random.")] = None,
    backend: options.Backend = None,
    result_dir: options.ResultDir = None,
    as_json: options.Json = False,
) -> int | None:
    """Watch the runbook agent solve a random fault. Needs no key.

    Opens the console; without a terminal, or with --json, prints the story and exits 0 if it was solved.
    """
    import random

    from netdrill.benchmark.demo import demo_case
    from netdrill.core.startup import Filing

    case, filing = demo_case(random.randrange(10_000) if seed is None else seed), Filing(result_dir, backend=backend)
    if _on_a_terminal() and not as_json:
        from netdrill.console.tui.app import ConsoleApp

        return await ConsoleApp(demo=(case, filing)).run_to_end()

    from netdrill.console.cli.story import Story
    from netdrill.core.entrant import load_agent
    from netdrill.core.trial import run_case

    with Story(sys.stderr if as_json else sys.stdout) as story:
        result = await run_case(case, await load_agent("runbook"), filing=filing, listener=story)
    if as_json:
        say_json(agent.row_of(result))
    note(f"The record is in {result.session_dir}. For the same incident again: netdrill demo --seed {case.seed}")
    return 0 if result.solved else 1


@app.command()
@command
async def doctor(backend: options.Backend = None, as_json: options.Json = False) -> int:
    """Check that this machine can run labs. Exits 1 if it can't."""
    from netdrill.core.doctor import examine

    findings = await examine(backend)
    rows = [
        {"status": "FAIL" if f.fatal else "warn" if f.remedy else "ok", "check": f.subject, "detail": f.detail}
        | {"remedy": f.remedy}
        for f in findings
    ]
    listing(rows, as_json, columns=("status", "check", "detail"))
    for finding in findings:
        if finding.remedy and not as_json:
            note(f"\n{finding.subject}: {finding.remedy}")
    return 1 if any(finding.fatal for finding in findings) else 0


app.command("exec", context_settings={"ignore_unknown_options": True})(node.exec_)
app.command("shell")(node.shell)
app.add_typer(env.app, name="env")
app.add_typer(session.app, name="session")
app.add_typer(failure.app, name="failure")
app.add_typer(traffic.app, name="traffic")
app.add_typer(agent.app, name="agent")
app.add_typer(agent.mcp, name="mcp")
app.add_typer(benchmark.app, name="benchmark")
app.add_typer(evaluate.app, name="eval")


def _on_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]  # for a locale that lacks our arrows
    # Most commands are little but imports. Collecting garbage through those, and again at exit, is a fifth of `exec`.
    gc.set_threshold(50_000)
    try:
        app(prog_name="netdrill")
    finally:
        gc.freeze()
