"""The commands that open the console: plain `netdrill`, `demo`, `walkthrough`, `replay` and `web`."""

import os
import sys
from dataclasses import replace
from functools import partial
from typing import Annotated

import typer

from netdrill.console.cli import agent, options
from netdrill.console.cli.output import note, say, say_json
from netdrill.console.cli.running import command
from netdrill.core.errors import BadInput


@command
async def console(readonly: bool) -> int | None:
    _need_a_terminal()
    from netdrill.console.tui.app import ConsoleApp

    return await ConsoleApp(readonly=readonly).run_to_end()


@command
async def demo(
    seed: Annotated[int | None, typer.Option("--seed", help="Chooses the fault. Default: at random.")] = None,
    realism: options.Realism = "clean",
    backend: options.Backend = None,
    result_dir: options.ResultDir = None,
    as_json: options.Json = False,
) -> int | None:
    """Watch the runbook agent solve a random fault. Needs no key.

    Opens the console. Without a terminal, or with --json, it prints the events instead, and exits 0 if the fault was
    solved.
    """
    import random

    from netdrill.benchmark.drills.demo import demo_case
    from netdrill.core.lifecycle.deployment import SessionOptions
    from netdrill.core.production import realism_named

    case = replace(demo_case(random.randrange(10_000) if seed is None else seed), realism=realism_named(realism))
    session_options = SessionOptions(result_dir, backend=backend)
    if _on_a_terminal() and not as_json:
        from netdrill.console.tui.actions import labs
        from netdrill.console.tui.app import ConsoleApp

        return await ConsoleApp(opening=partial(labs.demo, case=case, session_options=session_options)).run_to_end()

    from netdrill.console.cli.event_printer import EventPrinter
    from netdrill.core.attempts.agent_loader import load_agent
    from netdrill.core.lifecycle.run import run_case

    with EventPrinter(sys.stderr if as_json else sys.stdout) as printer:
        result = await run_case(case, await load_agent("runbook"), session_options=session_options, listener=printer)
    if as_json:
        say_json(agent.row_of(result))
    again = f"netdrill demo --seed {case.seed}" + f" --realism {case.realism}" * (case.realism != "clean")
    note(f"The record is in {result.session_dir}. For the same incident again: {again}")
    return 0 if result.solved else 1


@command
async def walkthrough(
    scenario: Annotated[
        str | None, typer.Argument(help="A lab, a drill file or a drill of the course. Default: any lab.")
    ] = None,
    seed: Annotated[int | None, typer.Option("--seed", min=0, help="The same seed gives the same incident.")] = None,
    difficulty: Annotated[str | None, typer.Option("--difficulty", help="easy, medium, hard or surprise.")] = None,
    person: Annotated[str | None, typer.Option("--as", help="Who takes it. Default: your login.")] = None,
    realism: Annotated[
        str | None, typer.Option("--realism", help="production, which is the default, or clean.")
    ] = None,
    backend: options.Backend = None,
    result_dir: options.ResultDir = None,
) -> int | None:
    """Take an incident yourself: read the ticket, probe, answer, repair, and read the debrief."""
    from netdrill.benchmark.cases.drill_file import find_drill, read_drill
    from netdrill.benchmark.drills import levels
    from netdrill.benchmark.drills.progress import fresh_seed
    from netdrill.core.attempts.participant import person_named
    from netdrill.core.case import load_scenario
    from netdrill.core.lifecycle.deployment import SessionOptions
    from netdrill.core.production import realism_named
    from netdrill.core.system.concurrency import off_loop

    chosen_realism = realism_named(realism) if realism else None
    session_options = SessionOptions(result_dir, backend=backend)
    if file := find_drill(scenario) if scenario else None:
        if difficulty or seed is not None:
            raise BadInput("a drill has its own seed and difficulty; leave those options out")
        await off_loop(lambda: read_drill(file, chosen_realism))
    elif scenario:
        load_scenario(scenario)
    if difficulty and seed is not None:
        raise BadInput(f"a seed has its own difficulty, and {seed} is {levels.level_of(seed)}; give only one of them")
    person = person_named(person)
    seed = await fresh_seed(difficulty.lower(), scenario, person) if difficulty else seed
    _need_a_terminal()
    from netdrill.console.tui.actions import drills
    from netdrill.console.tui.app import ConsoleApp

    opening = partial(drills.walk_through, scenario=scenario, seed=seed, person=person, file=file)
    opening = partial(opening, session_options=session_options, realism=chosen_realism)
    return await ConsoleApp(opening=opening).run_to_end()


@command
async def replay(session: Annotated[str, typer.Argument(help="A session's id, or its results folder.")]) -> int | None:
    """Play a session's events back in the console. It needs no lab."""
    from netdrill.core.sessions.session import find_results

    entry = await find_results(session)
    _need_a_terminal()
    from netdrill.console.tui.actions import viewing
    from netdrill.console.tui.app import ConsoleApp

    return await ConsoleApp(opening=partial(viewing.replay, entry=entry)).run_to_end()


@command
async def web(
    port: Annotated[int, typer.Option("--port", min=0, max=65535, help="Default: any that is free.")] = 0,
    readonly: Annotated[bool, typer.Option("--readonly", help="Only to watch.")] = False,
) -> None:
    """Serve the console to a browser on this machine. The address includes a secret, since the console opens shells."""
    import asyncio

    from netdrill.console.cli.running import on_signal
    from netdrill.core.system import extras

    extras.require("web")
    from netdrill.console.web import serve

    leave = asyncio.Event()
    on_signal(lambda _: leave.set())
    async with serve(port, readonly=readonly) as address:
        say(address)
        note("Whoever has this address can do all that the console can. Ctrl-C ends it.")
        await leave.wait()


def _on_a_terminal() -> bool:
    return (sys.stdin.isatty() and sys.stdout.isatty()) or "web_driver" in os.environ.get("TEXTUAL_DRIVER", "")


def _need_a_terminal() -> None:
    if not _on_a_terminal():
        raise BadInput("the console needs a terminal; `netdrill --help` lists the commands that don't")
