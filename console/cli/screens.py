"""The commands that open the console, in a terminal or in a browser."""

import os
import shlex
import shutil
import sys
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from netdrill.console.cli import agent, options
from netdrill.console.cli.output import listing, note, say, say_json
from netdrill.console.cli.running import command, on_signal
from netdrill.console.hosting.protocol import Demo, Drill, Launch, Replay
from netdrill.core.errors import BadInput

if TYPE_CHECKING:
    from contextlib import AbstractContextManager
    from socket import socket

    from netdrill.console.hosting.web import ConsoleFinder

_RELOAD_TIME = 30  # seconds for which a page's console waits for the page to come back, even if it has no work

Port = Annotated[int, typer.Option("--port", min=0, max=65535, help="For a browser. Default: any that is free.")]


@command
async def console(readonly: bool) -> int:
    return await _open(Launch("viewer" if readonly else "operator"))


@command
async def demo(
    seed: Annotated[int | None, typer.Option("--seed", help="Chooses the fault. Default: at random.")] = None,
    realism: options.Realism = "clean",
    backend: options.Backend = None,
    result_dir: options.ResultDir = None,
    as_json: options.Json = False,
) -> int:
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
        return await _open(Launch(opening=Demo(case, session_options)))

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
    in_browser: Annotated[
        bool, typer.Option("--web", help="Print one address for the trainee and another for a facilitator.")
    ] = False,
    port: Port = 0,
    backend: options.Backend = None,
    result_dir: options.ResultDir = None,
) -> int | None:
    """Take an incident yourself: read the ticket, probe, answer, repair, and read the debrief.

    If the terminal is closed, the drill pauses, and the same command resumes it.
    """
    from netdrill.benchmark.cases.drill_file import find_drill, read_drill
    from netdrill.benchmark.drills import levels
    from netdrill.benchmark.drills.progress import fresh_seed
    from netdrill.core.attempts.participant import person_named
    from netdrill.core.case import load_scenario
    from netdrill.core.lifecycle.deployment import SessionOptions
    from netdrill.core.production import realism_named
    from netdrill.core.system.concurrency import off_loop

    chosen_realism = realism_named(realism) if realism else None
    if file := find_drill(scenario) if scenario else None:
        if difficulty or seed is not None:
            raise BadInput("a drill has its own seed and difficulty; leave those options out")
        await off_loop(lambda: read_drill(file, chosen_realism))
    elif scenario:
        load_scenario(scenario)
    if difficulty and seed is not None:
        raise BadInput(f"a seed has its own difficulty, and {seed} is {levels.level_of(seed)}; give only one of them")
    if in_browser and not (file or difficulty or seed is not None):
        raise BadInput("with --web, the trainee doesn't choose the incident; give a drill, --difficulty or --seed")
    person = person_named(person)
    seed = await fresh_seed(difficulty.lower(), scenario, person) if difficulty else seed
    drill = Drill(scenario, seed, SessionOptions(result_dir, backend=backend), chosen_realism, person, file)
    return await (_serve_drill(drill, port) if in_browser else _open(Launch(opening=drill)))


@command
async def facilitate(
    session: Annotated[str | None, typer.Argument(help="A drill's session. Default: the newest drill.")] = None,
    in_browser: Annotated[bool, typer.Option("--web", help="Print an address for a browser.")] = False,
    port: Port = 0,
) -> int | None:
    """Run somebody's drill: see its truth and their steps, send messages, add a fault, and judge an answer."""
    from netdrill.core.sessions.session import find_session

    launch = Launch("facilitator", session_id=session and (await find_session(session, live=False)).id)
    return await (_serve_console(launch, port) if in_browser else _open(launch))


@command
async def resume(
    name: Annotated[str | None, typer.Argument(metavar="[ID]", help="Needed only if there are several.")] = None,
    only_list: Annotated[bool, typer.Option("--list", help="List them, and open none.")] = False,
    as_json: options.Json = False,
) -> int:
    """Go back to a console that has a drill or shells open. If another screen still shows it, take it over."""
    import time

    from netdrill.console.hosting import consoles
    from netdrill.core.errors import unknown
    from netdrill.core.system.text import rough

    found = {each.id: each for each in await consoles.with_work()}
    if only_list or as_json or (len(found) > 1 and not name):
        screens = {i: f"none for {rough(time.time() - c.detached_at)}" for i, c in found.items() if c.detached_at}
        rows = [
            {"id": i, "person": c.person, "work": c.work, "screen": screens.get(i, "open")} for i, c in found.items()
        ]
        listing(rows, as_json, empty="No console has a drill or a shell open.")
        if only_list or as_json:
            return 0
        raise BadInput("there are several consoles; give the id of one")
    if not found:
        raise BadInput("no console has a drill or a shell open; `netdrill` opens a new one")
    if name and name not in found:
        raise unknown("console", name, found)
    _need_a_terminal()
    return await _show(name or next(iter(found)))


@command
async def replay(session: Annotated[str, typer.Argument(help="A session's id, or its results folder.")]) -> int:
    """Play a session's events back in the console. It needs no lab."""
    from netdrill.core.sessions.session import find_results

    return await _open(Launch(opening=Replay(await find_results(session))))


@command
async def web(
    port: Port = 0, readonly: Annotated[bool, typer.Option("--readonly", help="Only to watch.")] = False
) -> None:
    """Serve the console to a browser on this machine. The address includes a secret, since the console opens shells."""
    await _serve_console(Launch("viewer" if readonly else "operator"), port)


async def _open(launch: Launch) -> int:
    _need_a_terminal()
    columns, rows = shutil.get_terminal_size()
    return await _show(await _console_for(replace(launch, size=(columns, rows))))


async def _show(name: str) -> int:
    from netdrill.console.hosting import terminal

    farewell = await terminal.show(name)
    if farewell.message:
        note(f"{'netdrill: ' * bool(farewell.code)}{farewell.message}")
    return farewell.code


async def _console_for(launch: Launch) -> str:
    from netdrill.console.hosting import consoles

    launch = replace(launch, command=shlex.join(map(_identity, sys.argv[1:])))
    return await consoles.resume_or_start(launch, lambda resumed: note(f"Going back to {resumed.work}."))


def _identity(argument: str) -> str:
    """An argument, in a form that differs if it names a file or a lab of another folder, or a file that was edited."""
    if os.path.isfile(argument):
        return f"{os.path.realpath(argument)} {os.path.getmtime(argument)}"
    return os.path.realpath(argument) if os.path.isdir(argument) else argument


async def _serve_console(launch: Launch, port: int) -> None:
    with _listening_for_browsers(port) as listener:
        await _serve(listener, {"": partial(_console_for, replace(launch, grace=_RELOAD_TIME))})


async def _serve_drill(drill: Drill, port: int) -> None:
    """Serve one drill. Its lab boots at once, and its clock starts when the trainee opens their address."""
    from netdrill.console.hosting import consoles

    async def for_trainee() -> str:
        return trainee

    async def for_facilitator() -> str:
        status = await consoles.status_of(trainee)
        session_id = status.session_id if status else None
        return await _console_for(Launch("facilitator", session_id=session_id, grace=_RELOAD_TIME))

    with _listening_for_browsers(port) as listener:
        trainee = await _console_for(Launch("trainee", drill, grace=_RELOAD_TIME))
        async with consoles.reserved(trainee):
            await _serve(listener, {"trainee": for_trainee, "facilitator": for_facilitator})


def _listening_for_browsers(port: int) -> "AbstractContextManager[socket]":
    from netdrill.core.system import extras
    from netdrill.core.system.local_server import listening

    extras.require("web")
    os.environ.update(TERM="xterm-256color", COLORTERM="truecolor")  # what a page's terminal can do
    return listening(port)


async def _serve(listener: "socket", finders: "dict[str, ConsoleFinder]") -> None:
    """Print an address for each named user, and serve them until a signal."""
    import asyncio

    from netdrill.console.hosting.web import serve

    leave = asyncio.Event()
    on_signal(lambda _: leave.set())
    async with serve(listener, list(finders.values())) as addresses:
        say("\n".join(f"{user:<12} {address}".lstrip() for user, address in zip(finders, addresses, strict=True)))
        note("Whoever has an address can do all that its console can. Ctrl-C stops serving, and a drill then pauses.")
        await leave.wait()


def _on_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _need_a_terminal() -> None:
    if not _on_a_terminal():
        raise BadInput("the console needs a terminal; `netdrill --help` lists the commands that don't")
