"""The `netdrill benchmark run` command, which runs one case or a batch of them."""

import contextlib
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from netdrill.console.cli import options, tasks
from netdrill.console.cli.agent import agent_loader_for, attempt_options, check_models, row_of
from netdrill.console.cli.output import Row, listing, note, say_json
from netdrill.console.cli.reports import note_skipped
from netdrill.console.cli.running import command
from netdrill.core import settings
from netdrill.core.errors import BadInput
from netdrill.core.system.text import counted

if TYPE_CHECKING:
    from netdrill.benchmark.batch.ledger import Past
    from netdrill.benchmark.batch.runner import Runner
    from netdrill.benchmark.judge.judge import Judge
    from netdrill.core.case import Case
    from netdrill.core.store.entry import Entry
    from netdrill.core.store.records import Suite

Names = list[str] | None

_BROKEN_OUTCOMES = {"invalid", "provider_error", "agent_error"}


@command
async def run(
    scenario: Annotated[str | None, typer.Argument(help="With --problem, for one case.")] = None,
    problem: Annotated[Names, typer.Option("--problem", help="A fault's id, or `healthy`. Repeatable.")] = None,
    size: Annotated[Names, typer.Option("-s", "--size", help="s, m or l. Default for one case: s.")] = None,
    only: Annotated[
        Names, typer.Option("--scenario", help="Of a suite, only this lab. So filter --problem and -s.")
    ] = None,
    pairs: options.Set = None,
    config: tasks.Config = None,
    release: tasks.Release = None,
    task_ids: tasks.TaskIds = None,
    labs: options.Labs = None,
    seed: options.Seed = None,
    realism: options.CasesRealism = None,
    split: options.Split = None,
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
    repair: options.Repair = False,
    settle_time: options.SettleTime = None,
    judging: Annotated[bool, typer.Option("--judge", help="Have a model judge each attempt.")] = False,
    judge_model: Annotated[str | None, typer.Option("--judge-model", help="Any LiteLLM model name.")] = None,
    judge_provider: Annotated[str | None, typer.Option("--judge-provider", help="As -p.")] = None,
    backend: options.Backend = None,
    result_dir: options.ResultDir = None,
    tag: Annotated[str | None, typer.Option("--session-tag", help="A word for the sessions' ids.")] = None,
    trials: Annotated[
        int | None, typer.Option("--trials", min=1, max=1000, help="Runs of each case. Default: 1, or a release's own.")
    ] = None,
    room: Annotated[
        int | None, typer.Option("--batch-size", min=1, max=4096, help="Labs at a time. Default: what fits.")
    ] = None,
    resume: Annotated[
        bool | None, typer.Option(help="Skip what the results folder has done. Default: yes, but for one case.")
    ] = None,
    case_timeout: options.CaseTimeout = None,
    max_cost: Annotated[
        float | None, typer.Option("--max-cost", min=0, help="Dollars, after which no more cases begin.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="List what would be run, and boot nothing.")] = False,
    no_check: Annotated[bool, typer.Option("--no-check", help="Don't prove the models before booting a lab.")] = False,
    address: Annotated[
        str | None, typer.Option("--ray", help="Run on the Ray cluster at HOST:PORT, or `auto`.")
    ] = None,
    # These two are accepted for NIKA's scripts. netdrill asks nothing here, and goes on after a case fails.
    _yes: Annotated[bool, typer.Option("-y", "--yes", hidden=True)] = False,
    _goes_on: Annotated[bool, typer.Option("--continue-on-error", hidden=True)] = False,
    as_json: options.Json = False,
) -> int:
    """Run one case, or those of a suite or a file, each on a new lab. With neither, the `selected` suite.

    Exits 1 if it stops early, if no case was answered, if any ended as invalid, provider_error or agent_error, or if a
    judgment failed.
    """
    if (judge_model or judge_provider) and not judging:
        raise BadInput("--judge-model and --judge-provider need --judge")
    case_timeout, room = case_timeout or settings.number("CASE_TIMEOUT"), room or settings.number("BATCH_SIZE")
    if config or release or not scenario:
        config, split = tasks.source(config, release, split)
    attempt_opts = replace(
        attempt_options(no_design, time_limit, repair, settle_time, mcp_config, price), case_timeout=case_timeout
    )

    from netdrill.benchmark import cases
    from netdrill.benchmark.cases import nika_release
    from netdrill.core.system.concurrency import off_loop

    suite, batch = await off_loop(lambda: _cases(scenario, problem, size, pairs, config, seed, labs, realism, split))
    attempt_opts = replace(attempt_opts, repair=repair or any(case.repair for case in batch))
    batch = [cases.with_ticket(case, ticket, persona, ticket_text, among_others=bool(suite)) for case in batch]
    if suite:
        suite = replace(suite, digest=cases.digest(batch))
        batch = cases.filtered(batch, [*filter(None, [scenario]), *(only or ())], problem or [], size or [])
    elif only:
        raise BadInput("--scenario filters a suite; one case has its lab already")
    batch = nika_release.with_task_ids(batch, task_ids or ())
    if not trials:
        trials = nika_release.read_split(config, split).trials if config and nika_release.is_release(config) else 1
    tasks.note_differences(batch)

    from netdrill.benchmark.batch import jobs
    from netdrill.benchmark.batch.local import Local
    from netdrill.benchmark.batch.pacing import BatchLimits, limits_on_this_machine
    from netdrill.benchmark.batch.runner import BatchPlan, Runner
    from netdrill.benchmark.judge.judge import Judge
    from netdrill.console.cli.event_printer import EventPrinter
    from netdrill.console.cli.progress import Progress
    from netdrill.core.backends.selection import choose_backend
    from netdrill.core.lifecycle.deployment import SessionOptions
    from netdrill.core.system import extras

    load_participant = agent_loader_for(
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
    )
    participant, backend = await load_participant(), await choose_backend(backend)
    if participant.interactive and (address or (room or 1) > 1):
        raise BadInput(f"{participant.name} needs this terminal, so it takes one case at a time, here")
    judge = await Judge.open(judge_model, judge_provider) if judging else None
    todo = jobs.jobs_for(batch, trials, participant, attempt_opts, backend, suite.version if suite else None)
    if not (todo := [job for job in todo if nika_release.selects(task_ids or (), job.case, job.trial)]):
        raise BadInput(f"--task-id names only trials beyond the {trials} that are run; give --trials")
    failed_judgments: list[str] = []
    alone = len(todo) == 1 and not suite
    plan = BatchPlan(
        todo,
        participant,
        attempt_opts,
        SessionOptions(result_dir, tag, backend=backend, suite=suite),
        limits=BatchLimits(room) if room else limits_on_this_machine(todo, participant, attempt_opts),
        resume=settings.switch("RESUME", default=not alone) if resume is None else resume,
        max_cost=max_cost,
    )
    with EventPrinter() as printer:
        progress = Progress(len(todo), printer, alone=alone or participant.interactive, quiet=as_json)
        runner = Runner(
            plan,
            Local(participant, load_participant, attempt_opts),
            progress,
            partial(_judge_session, judge, failed_judgments) if judge else None,
        )
        if plan.resume and participant.code and runner.is_new_version():
            note(
                f"The files of {participant.name} have changed since its earlier results, so its cases are run again. "
                f"Reports show this version as code={participant.code.digest[:8]}"
            )
        if dry_run:
            return _preview(runner, as_json)
        if not no_check and not all(past.is_settled for past in runner.pasts()):
            await check_models(participant, judge)
        progress.spent = lambda: runner.spent
        async with contextlib.AsyncExitStack() as stack:
            if address:
                await off_loop(lambda: extras.require("ray"))
                from netdrill.benchmark.batch.cluster import joined

                runner.job_runner = cluster = await stack.enter_async_context(
                    joined(address, participant, attempt_opts)
                )
                runner.plan = replace(plan, limits=BatchLimits(room or cluster.room))
            with progress:
                await runner.run()
    if as_json:
        rows = [_row(progress.folders[job.key]) for job in todo if job.key in progress.folders]
        say_json(rows[0] if alone and rows else rows)
    if not alone or progress.found:
        note(f"{progress}" + f". The results folder had {progress.found} already" * bool(progress.found))
    if progress.left:
        stopped = f"stopped with {counted(progress.left, 'case')} to go: {runner.halt}"
        note(f"netdrill: {stopped}. What was done is kept, and the same command resumes")
    outcomes = set(progress.outcomes)
    return 0 if "answered" in outcomes and not (outcomes & _BROKEN_OUTCOMES or failed_judgments or progress.left) else 1


def _cases(
    scenario: str | None,
    problem: Names,
    size: Names,
    pairs: Names,
    config: Path | None,
    seed: int | None,
    labs: Path | None,
    realism: str | None,
    split: str | None,
) -> tuple["Suite | None", list["Case"]]:
    """Return the cases that the arguments name, with their suite if they come from one."""
    from netdrill.benchmark import cases
    from netdrill.benchmark.cases.nika import problems_from
    from netdrill.core.case import Case, locate
    from netdrill.core.production import realism_named

    if config or not scenario:
        from netdrill.benchmark import suites

        if pairs:
            raise BadInput("--set is for one case, as in `benchmark run simple_bgp --problem link_down --set …`")
        return suites.read(config, seed, labs, realism, split)
    if split:
        raise BadInput("--split selects from a suite; give one with --config")
    if not problem or len(size or ()) > 1:
        raise BadInput("give a case, as in `benchmark run simple_bgp --problem link_down`, or a suite with --config")
    given = options.parameters(pairs)
    if (healthy := cases.HEALTHY in problem) and (given or len(problem) > 1):
        raise BadInput("a healthy case has nothing to --set, and no other --problem")
    case = Case(
        locate(scenario), size[0].lower() if size else None, () if healthy else problems_from(problem, given), seed or 0
    )
    cases.validate(case)
    return None, [cases.with_realism_and_ticket(case, realism_named(realism or "clean"))]


def _preview(runner: "Runner", as_json: bool) -> int:
    """List what a batch would do with each case, for `--dry-run`."""
    from netdrill.benchmark import cases
    from netdrill.benchmark.cases import nika

    def action(case: "Case", past: "Past") -> str:
        if past.is_settled:
            return "skip"
        if cases.lab_is_missing(case):
            return "unsupported"
        return "redo" if past.tries else "run"

    rows: list[Row] = [
        {"scenario": job.case.scenario, "size": job.case.size, "problem": nika.problem_of(job.case)}
        | {"ticket": job.case.ticket and job.case.ticket.kind, "trial": job.trial, "action": action(job.case, past)}
        for job, past in zip(runner.plan.jobs, runner.pasts(), strict=True)
    ]
    listing(rows, as_json)
    wanted = sum(row["action"] in ("run", "redo") for row in rows)
    note(f"{wanted} of {counted(len(rows), 'case')} would be run, up to {runner.plan.limits.labs} at a time")
    return 0


async def _judge_session(judge: "Judge", failures: list[str], entry: "Entry") -> float:
    """Judge a session's attempt unless it has been judged already, and return the judgment's cost in dollars.

    The session's id is added to `failures` if the judgment failed.
    """
    from netdrill.benchmark.judge.judge import is_judged
    from netdrill.core.sessions.session import Session

    attempt = (record := entry.folder.record()).attempts[0]
    if not (judgment := attempt.llm_judge) or not is_judged(attempt):
        try:
            entry.folder.verify(record)
        except BadInput as error:
            note_skipped(str(error))
            return 0
        note(str(judgment := await judge.judge(Session(entry), attempt)))
    failures += [entry.session_id] * (judgment.status == "failed")
    return judgment.cost_usd or 0


def _row(path: str) -> Row:
    from netdrill.core.lifecycle.run import Result
    from netdrill.core.sessions.session import Session
    from netdrill.core.store.entry import entry_of
    from netdrill.core.store.folder import Folder

    record = (folder := Folder(Path(path))).record()
    attempt, job = record.attempts[0], record.job
    more = {"trial": job and job.trial, "redo": job and job.redo, "llm_judge": attempt.llm_judge}
    return {**row_of(Result(Session(entry_of(folder, record)), attempt)), **more}
