"""The `netdrill agent` and `netdrill mcp` commands, which hand a session to an agent or to an outside MCP client."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from netdrill.console.cli import options
from netdrill.console.cli.output import Row, listing, note, say, say_json
from netdrill.console.cli.running import command, group, on_signal
from netdrill.console.invitation import invitation
from netdrill.core.errors import BadInput, ProviderError

if TYPE_CHECKING:
    from netdrill.benchmark.judge.judge import Judge
    from netdrill.core.agent_contract import Assignment, ModelCheck
    from netdrill.core.attempts.options import AttemptOptions
    from netdrill.core.attempts.participant import Participant
    from netdrill.core.lifecycle.run import Result
    from netdrill.core.sessions.session import Session
    from netdrill.core.ticket import Ticket

app = group("List, check and run agents.")
mcp = group("Let an outside MCP client diagnose a session.")


@app.command("list")
@command
async def list_(as_json: options.Json = False) -> None:
    """List the agents, and any package, program or key that each still needs."""
    from netdrill.core.attempts.agent_loader import describe_agents

    listing(describe_agents(), as_json, columns=("name", "ready", "lacks", "description"))


@app.command()
@command
async def check(
    model: options.Model = None,
    provider: options.Provider = None,
    effort: options.Effort = None,
    temperature: options.Temperature = None,
    sampling_seed: options.SamplingSeed = None,
    agent: Annotated[str, typer.Option("-a", "--agent", help="The agent whose model and key to use.")] = "llm",
    as_json: options.Json = False,
) -> int:
    """Prove that a model works, with two cheap turns and a tool call. No lab is booted. Exits 1 if it doesn't."""
    from dataclasses import asdict

    from netdrill.core.agent_contract import Checkable
    from netdrill.core.attempts.agent_loader import load_agent

    participant = await load_agent(
        agent,
        model=model,
        provider=provider,
        reasoning_effort=effort,
        temperature=temperature,
        sampling_seed=sampling_seed,
    )
    note(f"Checking {participant.options.model or participant.name}")
    try:
        passed = await participant.agent.check() if isinstance(participant.agent, Checkable) else None
    except ProviderError as error:
        if as_json:
            say_json({"ok": False, "error": str(error), "model": participant.options.model})
        raise
    if not passed:
        raise BadInput(f"{participant.name} can't be checked: a check needs llm or an adapter, a model's id and a key")
    if as_json:
        say_json({"ok": True, "error": "", **asdict(passed)})
    else:
        say(f"{passed.model} called the tool and read its result. {_usage(passed)}")
    return 0


async def check_models(participant: "Participant", judge: "Judge | None") -> None:
    """Check that the agent's and the judge's models work, before a batch boots a lab. Raises ProviderError if not."""
    from netdrill.core.agent_contract import Checkable

    for role, user in (("agent", participant.agent), ("judge", judge)):
        if not isinstance(user, Checkable):
            continue
        note(f"Checking the {role}'s model")
        try:
            passed = await user.check()
        except ProviderError as error:
            raise ProviderError(
                f"the {role}'s model failed its check, so no lab was booted: {str(error).rstrip('.')}. "
                "--no-check skips the check"
            ) from None
        note(f"{passed.model} works. {_usage(passed)}" if passed else "It can't be checked, so the batch goes ahead")


def _usage(passed: "ModelCheck") -> str:
    served = f"It answered as {passed.served_model}. " if passed.served_model else ""
    return f"{served}The check took {passed.total_tokens} tokens" + (
        f", ${passed.cost_usd:.4f}." if passed.cost_usd else "."
    )


@app.command()
@command
async def run(
    agent: options.Agent = None,
    model: options.Model = None,
    provider: options.Provider = None,
    max_steps: options.MaxSteps = None,
    effort: options.Effort = None,
    temperature: options.Temperature = None,
    sampling_seed: options.SamplingSeed = None,
    price: options.Price = None,
    skills: options.Skills = None,
    no_skills: options.NoSkills = False,
    playbook: options.Playbook = False,
    no_sandbox: options.NoSandbox = False,
    share: options.Share = None,
    mcp_config: options.McpConfig = None,
    no_design: options.NoDesign = False,
    time_limit: options.TimeLimit = None,
    ticket: options.Ticket = "",
    persona: options.Persona = "",
    ticket_text: options.TicketText = "",
    seed: options.TicketSeed = 0,
    repair: options.Repair = False,
    settle_time: options.SettleTime = None,
    paused: Annotated[
        bool, typer.Option("--paused", help="Hold its first call, until `.` or `p` is pressed in a console.")
    ] = False,
    twin: Annotated[
        bool, typer.Option("--twin", help="On a new lab with the session's incident and ticket. It may be closed.")
    ] = False,
    session_id: options.SessionId = None,
    as_json: options.Json = False,
) -> int:
    """Hand a session to an agent, and score its answer. Exits 1 if it gives none."""
    from netdrill.core.sessions.session import find_session

    session = await find_session(session_id, live=not twin)
    attempt_opts = replace(
        attempt_options(no_design, time_limit, repair, settle_time, mcp_config, price), paused=paused
    )
    if twin and (ticket or persona or ticket_text):
        raise BadInput("a twin gets the ticket of the session's last attempt; leave the ticket's flags out")

    from netdrill.benchmark.cases.twins import twin_of
    from netdrill.console.cli.event_printer import EventPrinter
    from netdrill.console.cli.progress import verdict_of
    from netdrill.core.lifecycle.run import run_attempt, run_case

    participant = await agent_loader_for(
        agent,
        model,
        provider,
        effort,
        temperature,
        sampling_seed,
        max_steps,
        skills,
        no_skills,
        playbook,
        no_sandbox,
        share,
    )()
    with EventPrinter() as session.listener:
        if twin:
            case, session_options = twin_of(session)
            result = await run_case(
                case, participant, attempt_opts, session_options=session_options, listener=session.listener
            )
        else:
            written_ticket = await _ticket(session, ticket, persona, ticket_text, seed)
            result = await run_attempt(session, participant, attempt_opts, written_ticket)
    if as_json:
        say_json(row_of(result))
    else:
        say(f"session_id={result.session_id} attempt={result.attempt.attempt} {verdict_of(result.metrics)}")
    return 0 if result.outcome == "answered" else 1


@mcp.command()
@command
async def serve(
    name: Annotated[str, typer.Option("--name", help="What to call the client in the results.")] = "mcp",
    mcp_config: options.McpConfig = None,
    no_design: options.NoDesign = False,
    time_limit: options.TimeLimit = None,
    ticket: options.Ticket = "",
    persona: options.Persona = "",
    ticket_text: options.TicketText = "",
    seed: options.TicketSeed = 0,
    repair: options.Repair = False,
    settle_time: options.SettleTime = None,
    session_id: options.SessionId = None,
    as_json: options.Json = False,
) -> int:
    """Open an attempt, print its address and token, and serve until a submission (or a repair) or a signal."""
    import asyncio

    from netdrill.console.cli.event_printer import EventPrinter
    from netdrill.core.attempts.external_client import outside_client
    from netdrill.core.lifecycle.run import run_attempt
    from netdrill.core.sessions.session import find_session

    leave = asyncio.Event()

    def announce(assignment: "Assignment") -> None:
        on_signal(lambda _: leave.set())
        if as_json:
            say_json({"url": assignment.url, "token": assignment.token, "task": assignment.task}, one_line=True)
        else:
            say(invitation(assignment.url, assignment.token, assignment.task))

    session, attempt_opts = (
        await find_session(session_id),
        attempt_options(no_design, time_limit, repair, settle_time, mcp_config),
    )
    written_ticket = await _ticket(session, ticket, persona, ticket_text, seed)
    with EventPrinter() as session.listener:
        result = await run_attempt(session, outside_client(name, announce, leave), attempt_opts, written_ticket)
    return 0 if result.outcome == "answered" or leave.is_set() else 1


def agent_loader_for(
    name: str | None,
    model: str | None,
    provider: str | None,
    effort: str | None,
    temperature: float | None,
    sampling_seed: int | None,
    max_steps: int | None,
    skills: str | None,
    no_skills: bool,
    playbook: bool,
    no_sandbox: bool,
    share: list[str] | None,
) -> "Callable[[], Awaitable[Participant]]":
    """Return a function that loads the agent that the command's flags describe."""
    from netdrill.core.attempts.agent_loader import load_agent

    if skills and no_skills:
        raise BadInput("give --skills or --no-skills, and not both")
    return lambda: load_agent(
        name,
        model=model,
        provider=provider,
        reasoning_effort=effort,
        temperature=temperature,
        sampling_seed=sampling_seed,
        max_steps=max_steps,
        skills=False if no_skills else skills,
        playbook=playbook,
        sandbox=not no_sandbox,
        share=share or (),
    )


def attempt_options(
    no_design: bool,
    time_limit: float | None,
    repair: bool,
    settle_time: float | None,
    mcp_config: Path | None,
    price: str | None = None,
) -> "AttemptOptions":
    """Build an attempt's options from the command's flags."""
    from netdrill.core import settings
    from netdrill.core.attempts.options import AttemptOptions, Price
    from netdrill.core.sessions.trace_export import collectors
    from netdrill.core.tools.servers import read_servers

    collectors()  # report bad tracing settings before any lab boots
    if settle_time and not repair:
        raise BadInput("--settle-time is for a repair; add --repair")
    if price is not None and not re.fullmatch(r" *\$?\d{0,6}\.?\d+ *, *\$?\d{0,6}\.?\d+ *", price):
        raise BadInput(f"--price takes the dollars for a million tokens in and out, such as 0.15,0.6, not {price!r}")
    return AttemptOptions(
        not no_design,
        time_limit or settings.number("TIME_LIMIT") or AttemptOptions.time_limit,
        repair=repair,
        settle_time=settle_time,
        servers=read_servers(mcp_config),
        price=Price(*map(float, price.replace("$", "").split(","))) if price else None,
    )


async def _ticket(session: "Session", kind: str, persona: str, text: str, seed: int) -> "Ticket | None":
    """Write the ticket that the flags ask for, or return None if they ask for none."""
    if kind.lower() in ("", "none") and not (persona or text):
        return None

    from netdrill.benchmark.cases import ticket_for
    from netdrill.benchmark.tickets.writer import for_session

    return await for_session(
        session, ticket_for(bool(session.folder.record().active_faults), kind, persona, text), seed
    )


def row_of(result: "Result") -> Row:
    """Return an attempt's result as the object that `--json` prints."""
    folder, attempt = result.session.folder, result.attempt
    return {
        "session_id": result.session_id,
        "session_dir": str(result.session_dir),
        "scenario": result.session.entry.scenario,
        "topo_size": result.session.entry.size,
        "problems": folder.record().problem_names(attempt),
        "attempt": attempt.attempt,
        "agent": attempt.agent_type,
        "model": attempt.model,
        "isolated": attempt.isolated,
        "outcome": result.outcome,
        "reason": result.reason,
        "solved": result.solved,
        "ticket": attempt.ticket,
        "repair": attempt.repair,
        "harm": attempt.harm,
        "submission": folder.submission(attempt.attempt),
        "ground_truth": folder.truth(attempt.attempt),
        "eval_metrics": attempt.eval_metrics,
    }
