"""netdrill benchmark"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from netdrill.console.cli import options
from netdrill.console.cli.agent import row_of, terms, verdict_of
from netdrill.console.cli.audit import audit
from netdrill.console.cli.output import listing, note, say, say_json
from netdrill.console.cli.running import command, group
from netdrill.core.errors import BadInput

if TYPE_CHECKING:
    from netdrill.core.case import Case

app = group("Run cases from boot to score.")

app.command()(audit)

_BREAKDOWNS = {"invalid", "provider_error", "agent_error"}


@app.command()
@command
async def run(
    scenario: Annotated[str | None, typer.Argument(help="With --problem, for one case.")] = None,
    problem: Annotated[str | None, typer.Option("--problem", help="A fault's id, or `healthy`.")] = None,
    size: options.Size = None,
    pairs: options.Set = None,
    config: Annotated[Path | None, typer.Option("--config", help="A YAML file of cases, or `full`.")] = None,
    seed: options.Seed = None,
    agent: options.Agent = None,
    model: options.Model = None,
    provider: options.Provider = None,
    max_steps: options.MaxSteps = None,
    effort: options.Effort = None,
    no_design: options.NoDesign = False,
    time_limit: options.TimeLimit = None,
    backend: options.Backend = None,
    result_dir: options.ResultDir = None,
    tag: Annotated[str | None, typer.Option("--session-tag", help="A word for the sessions' ids.")] = None,
    as_json: options.Json = False,
) -> int:
    """Run one case, or every case in a file, each on a new lab. With neither, the `selected` suite.

    Exits 1 if no case was answered, or if any ended as invalid, provider_error or agent_error.
    """
    if config and (scenario or problem or size or pairs):
        raise BadInput("--config names the cases itself; leave out the scenario, --problem, --size and --set")
    suite = None
    if not (scenario or problem or size or pairs):
        from netdrill.benchmark.casefile import read_suite
        from netdrill.benchmark.suites import locate, path_of

        suite, batch = read_suite(locate(config) if config else path_of("selected"), seed)
    elif scenario and problem:
        batch = [_one_case(scenario, size, problem, options.parameters(pairs), seed or 0)]
    else:
        raise BadInput("give a case, as in `benchmark run simple_bgp --problem link_down`, or a file with --config")

    from netdrill.benchmark.nika import problem_of
    from netdrill.benchmark.results import Tally
    from netdrill.benchmark.runner import run_cases
    from netdrill.console.cli.story import Story
    from netdrill.core.entrant import load_agent
    from netdrill.core.startup import Filing

    entrant = await load_agent(agent, model=model, provider=provider, reasoning_effort=effort, max_steps=max_steps)
    filing, rows, scores = Filing(result_dir, tag, backend=backend, suite=suite), [], []
    with Story(calls=not suite) as story:
        results = run_cases(batch, entrant, terms(no_design, time_limit), filing, story)
        async for case, result in results:
            rows.append(row_of(result))
            scores.append(result.metrics)
            if not as_json:
                names = f"session_id={result.session_id} scenario={case.scenario} problem={problem_of(case)}"
                say(f"benchmark_done {names} session_dir={result.session_dir} {verdict_of(result)}")
            if suite:
                note(f"[{len(rows)}/{len(batch)}] {Tally.of(scores)}\n")
    if as_json:
        say_json(rows if suite else rows[0])
    outcomes = {metrics.outcome for metrics in scores}
    return 0 if "answered" in outcomes and not outcomes & _BREAKDOWNS else 1


@app.command()
@command
async def generate(
    seed: Annotated[int | None, typer.Option("--seed", help="Chooses the targets. Default: 42, as shipped.")] = None,
    folder: Annotated[Path, typer.Option("-o", "--output-dir", help="Where to write them.")] = Path("benchmark"),
    as_json: options.Json = False,
) -> None:
    """Write the suites `selected` (a case for each fault) and `full` (each lab, size and fault that fit)."""
    from netdrill.benchmark import suites
    from netdrill.benchmark.casefile import read_suite

    rows = []
    for path in suites.generate(suites.SEED if seed is None else seed, folder):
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


def _one_case(scenario: str, size: str | None, problem: str, given: dict[str, str], seed: int) -> "Case":
    from netdrill.benchmark import cases
    from netdrill.core.case import Case, problems_from

    if problem == cases.HEALTHY and given:
        raise BadInput("a healthy case has nothing to --set")
    case = Case(
        scenario, size and size.lower(), () if problem == cases.HEALTHY else problems_from([problem], given), seed
    )
    cases.validate(case)
    return case
