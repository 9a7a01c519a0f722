"""The `netdrill benchmark audit` command, which checks that cases work as intended."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from netdrill.console.cli import options, tasks
from netdrill.console.cli.output import Row, listing, note
from netdrill.console.cli.running import command
from netdrill.core.errors import BadInput

if TYPE_CHECKING:
    from netdrill.benchmark.audit.examine import Audit

Names = list[str] | None


@command
async def audit(
    config: Annotated[Path | None, typer.Option("--config", help="Default: each fault on each lab.")] = None,
    release: tasks.Release = None,
    task_ids: tasks.TaskIds = None,
    scenario: Annotated[
        Names, typer.Option("--scenario", help="Only this lab, by name or path. Filters are repeatable.")
    ] = None,
    problem: Annotated[Names, typer.Option("--problem", help="Only this fault.")] = None,
    size: Annotated[Names, typer.Option("-s", "--size", help="Only this size. Without --config, s.")] = None,
    labs: options.Labs = None,
    seed: options.Seed = None,
    realism: options.CasesRealism = None,
    split: options.Split = None,
    jobs: Annotated[int, typer.Option("--batch-size", min=1, max=64, help="Labs at a time.")] = 2,
    resume: Annotated[bool, typer.Option(help="Skip cases that have passed in this results folder.")] = True,
    backend: options.Backend = None,
    result_dir: options.ResultDir = None,
    as_json: options.Json = False,
) -> int:
    """Check that each case works as intended. Exits 1 if any fails.

    The lab must start healthy, and the fault must break a check that is still broken after every tool has run. The
    answer must not leak to the agent, the fault's evidence command must show it, and the revert must restore the lab.
    A case that asks for a repair must also give a reason to look, accept every answer that its evidence allows, and be
    resolved by a known repair.
    The `solved` column is the runbook agent's result, which doesn't decide whether a case passes.
    """
    from netdrill.benchmark import cases, suites
    from netdrill.benchmark.audit.batch import audit_all
    from netdrill.benchmark.audit.examine import stages_of
    from netdrill.benchmark.cases.nika import problem_of
    from netdrill.benchmark.cases.nika_release import with_task_ids
    from netdrill.core.lifecycle.deployment import SessionOptions
    from netdrill.core.production import realism_named
    from netdrill.core.system.concurrency import off_loop

    sizes = [word.lower() for word in size or ()]
    if config or release:
        path, split = tasks.source(config, release, split)
        _, every = await off_loop(lambda: suites.read(path, seed, labs, realism, split))
    elif split:
        raise BadInput("--split selects from a suite; give one with --config")
    else:
        drawn = suites.full(suites.SEED if seed is None else seed, sizes or ["s"], scenario or ())
        every = await off_loop(
            lambda: [cases.with_realism_and_ticket(case, realism_named(realism or "clean")) for case in drawn]
        )
    batch = cases.filtered(with_task_ids(every, task_ids or ()), scenario or [], problem or [], sizes)
    stages = stages_of(batch[0])

    def row_of(done: "Audit") -> Row:
        case = {"scenario": done.case.scenario, "size": done.case.size, "problem": problem_of(done.case)}
        rest = {
            "solved": done.solved,
            "passed": done.passed,
            "complaints": done.complaints,
            "session_id": done.session_id,
        }
        return {**case, **{stage: done.stages.get(stage) for stage in stages}, **rest}

    def tell(done: "Audit") -> None:
        name = " ".join(filter(None, (done.case.scenario, done.case.size, problem_of(done.case))))
        note(f"{name}: {'; '.join(done.complaints) or 'passed'}")

    audits = await audit_all(batch, SessionOptions(result_dir, backend=backend), tell, jobs=jobs, resume=resume)
    listing([row_of(done) for done in audits], as_json, columns=("scenario", "size", "problem", *stages, "solved"))
    passed = sum(done.passed for done in audits)
    note(f"{passed} of {len(audits)} passed; the runbook agent solved {sum(bool(done.solved) for done in audits)}")
    return 0 if passed == len(audits) else 1
